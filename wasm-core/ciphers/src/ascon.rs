//! Ascon-AEAD128 (NIST SP 800-232) on RustCrypto's permutation. Their own mode needs the whole message at once.
//!
//! Bytes map to words little-endian.

use ascon::State;
use zeroize::Zeroizing;

use crate::{Direction, Engine, Error};

const INITIAL_VALUE: u64 = 0x0000_1000_808c_0001;
const RATE_BYTES: usize = 16;

pub(crate) struct Ascon {
    state: State,
    key: Zeroizing<[u64; 2]>,
    /// How many bytes of the rate the message has used.
    position: usize,
}

impl Ascon {
    pub fn new(key: &[u8; 16], nonce: &[u8; 16], associated_data: &[u8]) -> Self {
        let (key, nonce) = (Zeroizing::new(words(key)), words(nonce));
        let mut ascon = Self { state: State::new(INITIAL_VALUE, key[0], key[1], nonce[0], nonce[1]), key, position: 0 };
        ascon.state.permute_12();
        ascon.add_key(3);
        if !associated_data.is_empty() {
            let (blocks, tail) = associated_data.as_chunks();
            for &(mut block) in blocks {
                ascon.process_block(Direction::Encrypt, &mut block);
            }
            for &(mut byte) in tail {
                ascon.process_byte(Direction::Encrypt, &mut byte);
            }
            ascon.pad();
            ascon.next_block();
        }
        ascon.state[4] ^= 1 << 63;
        ascon
    }

    fn add_key(&mut self, word: usize) {
        self.state[word] ^= self.key[0];
        self.state[word + 1] ^= self.key[1];
    }

    fn pad(&mut self) {
        self.state[self.position / 8] ^= 1 << (self.position % 8 * 8);
    }

    fn next_block(&mut self) {
        self.state.permute_8();
        self.position = 0;
    }

    fn process_block(&mut self, direction: Direction, block: &mut [u8; RATE_BYTES]) {
        for (word, bytes) in block.as_chunks_mut().0.iter_mut().enumerate() {
            let input = u64::from_le_bytes(*bytes);
            let output = self.state[word] ^ input;
            self.state[word] = if direction == Direction::Encrypt { output } else { input };
            *bytes = output.to_le_bytes();
        }
        self.next_block();
    }

    fn process_byte(&mut self, direction: Direction, byte: &mut u8) {
        let (word, shift) = (self.position / 8, self.position % 8 * 8);
        let output = *byte ^ (self.state[word] >> shift) as u8;
        let plaintext = if direction == Direction::Encrypt { *byte } else { output };
        self.state[word] ^= u64::from(plaintext) << shift;
        *byte = output;
        self.position += 1;
        if self.position == RATE_BYTES {
            self.next_block();
        }
    }
}

impl Engine for Ascon {
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error> {
        let (head, rest) = data.split_at_mut(data.len().min((RATE_BYTES - self.position) % RATE_BYTES));
        let (blocks, tail) = rest.as_chunks_mut();
        head.iter_mut().for_each(|byte| self.process_byte(direction, byte));
        blocks.iter_mut().for_each(|block| self.process_block(direction, block));
        tail.iter_mut().for_each(|byte| self.process_byte(direction, byte));
        Ok(())
    }

    fn write_tag(&mut self, tag: &mut [u8]) {
        self.pad();
        self.add_key(2);
        self.state.permute_12();
        self.add_key(3);
        tag[..8].copy_from_slice(&self.state[3].to_le_bytes());
        tag[8..].copy_from_slice(&self.state[4].to_le_bytes());
    }
}

fn words(bytes: &[u8; 16]) -> [u64; 2] {
    let both = u128::from_le_bytes(*bytes);
    [both as u64, (both >> 64) as u64]
}
