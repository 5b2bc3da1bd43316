//! Grain's two registers, 32 clocks at a time. Bit 0 of a word is the earliest clock.

use zeroize::Zeroize;

use super::Version;

/// A 128-cell register as overlapping windows: cells 0..64, 32..96 and 64..128.
///
/// No tap lies above cell 96, so the next 32 clocks read only cells that exist now, and one shift finds any tap.
#[derive(Clone, Copy)]
struct Register([u64; 3]);

impl Register {
    fn new(cells: u128) -> Self {
        Self([cells as u64, (cells >> 32) as u64, (cells >> 64) as u64])
    }

    /// A cell's values over the next 32 clocks, in the low half.
    #[inline(always)]
    fn tap(&self, cell: usize) -> u64 {
        let window = (cell / 32).min(2);
        self.0[window] >> (cell - 32 * window)
    }

    #[inline(always)]
    fn shift_in(&mut self, word: u64) {
        let [_, middle, top] = self.0;
        self.0 = [middle, top, top >> 32 | word << 32];
    }
}

#[derive(Clone, Copy)]
pub struct Generator {
    lfsr: Register,
    nfsr: Register,
}

impl Generator {
    /// Loads and initialises the cipher. Also returns the first accumulator and shift register.
    pub fn start(version: Version, key: &[u8; 16], nonce: &[u8; 12]) -> (Self, [u64; 2]) {
        let mut padded_nonce = (u128::MAX >> 1).to_le_bytes();
        padded_nonce[..12].copy_from_slice(nonce);
        let key = u128::from_le_bytes(*key);
        let key_word = |index: usize| (key >> (32 * index)) as u32;
        let mut generator = Self { lfsr: Register::new(u128::from_le_bytes(padded_nonce)), nfsr: Register::new(key) };

        let mixing_words = if version == Version::V1 { 8 } else { 12 };
        for word in 0..mixing_words {
            // The last 64 of version 2's mixing clocks bring the key back, half into each register.
            let (high_key, low_key) = if word < 10 { (0, 0) } else { (key_word(word - 8), key_word(word - 10)) };
            let y = generator.output();
            generator.clock(y ^ high_key, y ^ low_key);
        }
        let mut authenticator = [0; 2];
        for word in 0..4 {
            authenticator[word / 2] |= u64::from(generator.output()) << (word % 2 * 32);
            // Version 1 brings it back here instead, all into the LFSR.
            generator.clock(if version == Version::V1 { key_word(word) } else { 0 }, 0);
        }
        (generator, authenticator)
    }

    /// Runs 128 clocks, and returns the keystream bits and the authentication bits that alternate in them.
    pub fn next_unit(&mut self) -> (u64, u64) {
        let mut next_64 = || {
            let mut y = 0;
            for half in 0..2 {
                y |= u64::from(self.output()) << (32 * half);
                self.clock(0, 0);
            }
            unzip(y)
        };
        let (first, second) = (next_64(), next_64());
        (first & 0xffff_ffff | second << 32, first >> 32 | second & !0xffff_ffff)
    }

    #[inline(always)]
    fn output(&self) -> u32 {
        let (s, b) = (|cell| self.lfsr.tap(cell), |cell| self.nfsr.tap(cell));
        let h = b(12) & s(8) ^ s(13) & s(20) ^ b(95) & s(42) ^ s(60) & s(79) ^ b(12) & b(95) & s(94);
        (h ^ s(93) ^ b(2) ^ b(15) ^ b(36) ^ b(45) ^ b(64) ^ b(73) ^ b(89)) as u32
    }

    #[inline(always)]
    fn clock(&mut self, into_lfsr: u32, into_nfsr: u32) {
        let (s, b) = (|cell| self.lfsr.tap(cell), |cell| self.nfsr.tap(cell));
        let f = s(0) ^ s(7) ^ s(38) ^ s(70) ^ s(81) ^ s(96);
        let linear = s(0) ^ b(0) ^ b(26) ^ b(56) ^ b(91) ^ b(96);
        let pairs = b(3) & b(67)
            ^ b(11) & b(13)
            ^ b(17) & b(18)
            ^ b(27) & b(59)
            ^ b(40) & b(48)
            ^ b(61) & b(65)
            ^ b(68) & b(84);
        let longer = b(22) & b(24) & b(25) ^ b(70) & b(78) & b(82) ^ b(88) & b(92) & b(93) & b(95);
        self.lfsr.shift_in(f ^ u64::from(into_lfsr));
        self.nfsr.shift_in(linear ^ pairs ^ longer ^ u64::from(into_nfsr));
    }

    pub fn wipe(&mut self) {
        self.lfsr.0.zeroize();
        self.nfsr.0.zeroize();
    }
}

/// Moves the even bits to the low half and the odd bits to the high half.
fn unzip(bits: u64) -> u64 {
    const STEPS: [(u64, u32); 5] = [
        (0x2222_2222_2222_2222, 1),
        (0x0c0c_0c0c_0c0c_0c0c, 2),
        (0x00f0_00f0_00f0_00f0, 4),
        (0x0000_ff00_0000_ff00, 8),
        (0x0000_0000_ffff_0000, 16),
    ];
    STEPS.iter().fold(bits, |bits, &(mask, distance)| {
        let difference = (bits ^ bits >> distance) & mask;
        bits ^ difference ^ difference << distance
    })
}
