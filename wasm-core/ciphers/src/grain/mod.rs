//! Grain-128AEAD (Hell, Johansson, Meier, Sönnerup, Yoshida and Maximov). Every byte is read from bit 0 up.
//!
//! Work is done in units of 8 message bytes, which is 128 clocks. No branch or index depends on a secret.

mod aead;
mod generator;

use zeroize::Zeroize;

pub use self::aead::{Grain128AeadV1, Grain128AeadV2};
use self::generator::Generator;
use crate::{Direction, Engine, Error};

/// The two versions differ only in their start-up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    V1,
    V2,
}

pub(crate) struct Grain {
    generator: Generator,
    accumulator: u64,
    /// The shift register as it was when this unit began, then the 64 bits that enter it during the unit.
    register: [u64; 2],
    keystream: u64,
    /// The unit's plaintext so far.
    plaintext: u64,
    used_bytes: usize,
}

impl Grain {
    pub fn new(version: Version, key: &[u8; 16], nonce: &[u8; 12], associated_data: &[u8]) -> Self {
        let (mut generator, [accumulator, register]) = Generator::start(version, key, nonce);
        let (keystream, entering) = generator.next_unit();
        let mut grain =
            Self { generator, accumulator, register: [register, entering], keystream, plaintext: 0, used_bytes: 0 };
        // The length is in DER: one byte below 128, otherwise a count of bytes and then those, big-endian.
        let length = associated_data.len() as u64;
        let digits = &length.to_be_bytes()[(length | 1).leading_zeros() as usize / 8..];
        let count: &[u8] = if length < 128 { &[] } else { &[0x80 + digits.len() as u8] };
        for &(mut byte) in count.iter().chain(digits).chain(associated_data) {
            grain.process_byte(Direction::Encrypt, &mut byte);
        }
        grain
    }

    fn process_byte(&mut self, direction: Direction, byte: &mut u8) {
        let shift = 8 * self.used_bytes;
        let output = *byte ^ (self.keystream >> shift) as u8;
        self.plaintext |= u64::from(if direction == Direction::Encrypt { *byte } else { output }) << shift;
        *byte = output;
        self.used_bytes += 1;
        if self.used_bytes == 8 {
            self.next_unit();
        }
    }

    fn next_unit(&mut self) {
        self.accumulate();
        self.register[0] = self.register[1];
        (self.keystream, self.register[1]) = self.generator.next_unit();
        (self.plaintext, self.used_bytes) = (0, 0);
    }

    fn accumulate(&mut self) {
        let register = u128::from(self.register[1]) << 64 | u128::from(self.register[0]);
        for bit in 0..64 {
            self.accumulator ^= (register >> bit) as u64 & (self.plaintext >> bit & 1).wrapping_neg();
        }
    }
}

impl Engine for Grain {
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error> {
        data.iter_mut().for_each(|byte| self.process_byte(direction, byte));
        Ok(())
    }

    fn write_tag(&mut self, tag: &mut [u8]) {
        self.plaintext |= 1 << (8 * self.used_bytes);
        self.accumulate();
        tag.copy_from_slice(&self.accumulator.to_le_bytes());
    }
}

impl Drop for Grain {
    fn drop(&mut self) {
        self.generator.wipe();
        self.register.zeroize();
        for word in [&mut self.accumulator, &mut self.keystream, &mut self.plaintext] {
            word.zeroize();
        }
    }
}
