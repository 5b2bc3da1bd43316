//! PRESENT-80 and PRESENT-128 (Bogdanov et al., CHES 2007), one block at a time. Keys and blocks are big-endian.
//!
//! The S-box is computed on all sixteen nibbles at once rather than looked up, so no index depends on a secret.

use zeroize::Zeroizing;

use crate::{Direction, Engine, Error};

const ROUNDS: usize = 31;
const SBOX: [u8; 16] = [0xc, 5, 6, 0xb, 9, 0, 0xa, 0xd, 3, 0xe, 0xf, 8, 4, 7, 1, 2];
const FORWARD: [u8; 16] = normal_form(SBOX);
const BACKWARD: [u8; 16] = normal_form(inverse(SBOX));
const NIBBLE_ONES: u64 = 0x1111_1111_1111_1111;

/// The permutation moves bit j to 16j mod 63, which rotates the six bits of j by two places. Each step exchanges
/// two of those six: the bits under the mask change places with those the distance above them.
const EXCHANGES: [(u64, u32); 4] =
    [(0x0a0a_0a0a_0a0a_0a0a, 3), (0x00cc_00cc_00cc_00cc, 6), (0x0000_f0f0_0000_f0f0, 12), (0x0000_0000_ff00_ff00, 24)];

pub(crate) struct Present {
    round_keys: Zeroizing<[u64; ROUNDS + 1]>,
}

impl Present {
    /// `key` has 10 or 16 bytes.
    pub fn new(key: &[u8]) -> Self {
        // The register sits at the top of 128 bits, so its top 64 are in the same place for both sizes.
        let mut bytes = Zeroizing::new([0; 16]);
        bytes[..key.len()].copy_from_slice(key);
        let mut register = Zeroizing::new(u128::from_be_bytes(*bytes));
        let bits = 8 * key.len();
        let (substituted, counter_at) = if bits == 80 { (0xf << 124, 48 + 15) } else { (0xff << 120, 62) };

        let mut round_keys = Zeroizing::new([0; ROUNDS + 1]);
        for (round, round_key) in (1..).zip(round_keys.iter_mut()) {
            *round_key = (*register >> 64) as u64;
            let rotated = (*register << 61 | *register >> (bits - 61)) & u128::MAX << (128 - bits);
            let top = u128::from(substitute(&FORWARD, (rotated >> 64) as u64)) << 64;
            *register = (rotated & !substituted | top & substituted) ^ round << counter_at;
        }
        Self { round_keys }
    }

    fn encrypt(&self, block: u64) -> u64 {
        let round = |block, key: &u64| EXCHANGES.iter().fold(substitute(&FORWARD, block ^ key), exchange);
        self.round_keys[..ROUNDS].iter().fold(block, round) ^ self.round_keys[ROUNDS]
    }

    fn decrypt(&self, block: u64) -> u64 {
        let round = |block, key: &u64| substitute(&BACKWARD, EXCHANGES.iter().rfold(block, exchange)) ^ key;
        self.round_keys[..ROUNDS].iter().rfold(block ^ self.round_keys[ROUNDS], round)
    }
}

impl Engine for Present {
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error> {
        for bytes in data.as_chunks_mut().0 {
            let block = u64::from_be_bytes(*bytes);
            *bytes = match direction {
                Direction::Encrypt => self.encrypt(block),
                Direction::Decrypt => self.decrypt(block),
            }
            .to_be_bytes();
        }
        Ok(())
    }
}

fn exchange(block: u64, &(mask, distance): &(u64, u32)) -> u64 {
    let difference = (block ^ block >> distance) & mask;
    block ^ difference ^ difference << distance
}

/// Applies an S-box, given in its normal form, to every nibble.
#[inline(always)]
fn substitute(normal_form: &[u8; 16], block: u64) -> u64 {
    (0..16).fold(0, |sum, term| {
        let factors = (0..4).filter(|bit| term >> bit & 1 == 1);
        let product = factors.fold(NIBBLE_ONES, |product, bit| product & block >> bit);
        sum ^ (product * u64::from(normal_form[term]))
    })
}

/// The algebraic normal form: entry `t` has the output bits that contain the product of the input bits set in `t`.
const fn normal_form(mut table: [u8; 16]) -> [u8; 16] {
    let mut step = 0;
    while step < 4 * 16 {
        let (bit, term) = (1 << (step / 16), step % 16);
        if term & bit != 0 {
            table[term] ^= table[term ^ bit];
        }
        step += 1;
    }
    table
}

const fn inverse(table: [u8; 16]) -> [u8; 16] {
    let (mut inverse, mut input) = ([0; 16], 0);
    while input < 16 {
        inverse[table[input] as usize] = input as u8;
        input += 1;
    }
    inverse
}
