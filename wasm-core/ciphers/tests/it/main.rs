mod oracles;
mod published;
mod refusals;

use proptest::test_runner::{Config, RngSeed};
use shiftscope_ciphers::{Direction, Error, MAX_TAG_BYTES, Session, Setup, find};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(128), failure_persistence: None, ..Config::default() }
}

/// Runs a message through a session: first pieces of the given lengths, as far as they fit, and then the rest.
fn run(id: &str, direction: Direction, setup: Setup, input: &[u8], pieces: &[usize]) -> Result<Vec<u8>, Error> {
    let cipher = find(id).unwrap();
    let mut session = Session::start(cipher, direction, setup, || panic!("{id} has no code in this crate"))?;
    let mut buffer = [input, &[0; MAX_TAG_BYTES]].concat();
    let mut done = 0;
    for &piece in pieces {
        if done + piece + cipher.tag_bytes <= input.len() {
            session.update(&mut buffer[done..][..piece])?;
            done += piece;
        }
    }
    let last = session.finish(&mut buffer[done..], input.len() - done)?;
    buffer.truncate(done + last);
    Ok(buffer)
}
