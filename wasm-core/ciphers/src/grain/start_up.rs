//! Loading and initialisation, 32 clocks at a time.

use super::functions::{Register, f, g_high, g_low, h, y_linear};

/// The two versions differ only here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    V1,
    V2,
}

/// The cipher after its last start-up clock.
pub struct Started {
    pub lfsr: Register,
    pub nfsr: Register,
    pub accumulator: u64,
    pub shift_register: u64,
}

pub fn start_up(version: Version, key: &[u8; 16], nonce: &[u8; 12]) -> Started {
    let mut padded_nonce = (u128::MAX >> 1).to_le_bytes();
    padded_nonce[..12].copy_from_slice(nonce);
    let (mut lfsr, mut nfsr) = (Register::new(padded_nonce), Register::new(*key));
    let key_word = |index: usize| u64::from(u32::from_le_bytes(key.as_chunks().0[index]));

    let mixing_words = if version == Version::V1 { 256 / 32 } else { 384 / 32 };
    let mut last_128 = 0;
    for word in 0..mixing_words + 128 / 32 {
        let (s, b) = (move |cell| lfsr.tap(cell), move |cell| nfsr.tap(cell));
        let y = h(s, b) ^ y_linear(s, b);
        let (into_lfsr, into_nfsr) = match (version, word) {
            // Version 1 brings the key back into the LFSR while it fills the authenticator.
            (Version::V1, 8..) => (key_word(word - 8), 0),
            // Version 2 brings half into each register as the mixing ends, and fills the authenticator afterwards.
            (Version::V2, 10..12) => (y ^ key_word(word - 8), y ^ key_word(word - 10)),
            (Version::V2, 12..) => (0, 0),
            _ => (y, y),
        };
        nfsr.shift_in(s(0) ^ g_low(b) ^ g_high(nfsr) ^ into_nfsr);
        lfsr.shift_in(f(s) ^ into_lfsr);
        last_128 = last_128 >> 32 | u128::from(y) << 96;
    }
    Started { lfsr, nfsr, accumulator: last_128 as u64, shift_register: (last_128 >> 64) as u64 }
}
