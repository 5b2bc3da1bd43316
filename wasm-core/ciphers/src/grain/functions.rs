//! Grain's three functions over many clocks at once. `s(i)` and `b(i)` give a cell's values over those clocks.

use core::ops::{BitAnd, BitXor};

pub trait Clocks: Copy + BitAnd<Output = Self> + BitXor<Output = Self> {}

impl<T: Copy + BitAnd<Output = T> + BitXor<Output = T>> Clocks for T {}

/// The LFSR's feedback.
#[inline(always)]
pub fn f<T: Clocks>(s: impl Fn(usize) -> T) -> T {
    s(0) ^ s(7) ^ s(38) ^ s(70) ^ s(81) ^ s(96)
}

// The pre-output is y = h + y_linear.

#[inline(always)]
pub fn h<T: Clocks>(s: impl Fn(usize) -> T, b: impl Fn(usize) -> T) -> T {
    b(12) & (s(8) ^ b(95) & s(94)) ^ s(13) & s(20) ^ b(95) & s(42) ^ s(60) & s(79)
}

#[inline(always)]
pub fn y_linear<T: Clocks>(s: impl Fn(usize) -> T, b: impl Fn(usize) -> T) -> T {
    s(93) ^ b(2) ^ b(15) ^ b(36) ^ b(45) ^ b(64) ^ b(73) ^ b(89)
}

// The NFSR's feedback is g = s0 + g_low + g_high.

/// The terms of g below cell 32, which the present state fixes for the next 96 clocks.
#[inline(always)]
pub fn g_low<T: Clocks>(b: impl Fn(usize) -> T) -> T {
    b(0) ^ b(26) ^ b(11) & b(13) ^ b(17) & b(18) ^ b(22) & b(24) & b(25)
}

/// The other terms, for the next 32 clocks. They set the cipher's speed, so they share their shifts.
#[inline(always)]
pub fn g_high(Register([from_0, from_32, from_64]): Register) -> u64 {
    let four_apart = from_64 & from_64 >> 4;
    let b27b59_b91 = (from_0 & from_32 ^ from_64) >> 27;
    let b56_b88b92b93b95 = (from_32 ^ four_apart & (from_64 & from_64 >> 2) >> 5) >> 24;
    let b70b78b82 = (from_64 & four_apart >> 8) >> 6;
    let b68b84 = (from_64 & from_64 >> 16) >> 4;
    let b61b65 = (from_32 >> 28 & from_64) >> 1;
    let b40b48 = (from_32 & from_32 >> 8) >> 8;
    let b3b67 = (from_0 & from_64) >> 3;
    let b96 = from_64 >> 32;
    b40b48 ^ b96 ^ b3b67 ^ b61b65 ^ b27b59_b91 ^ b68b84 ^ b70b78b82 ^ b56_b88b92b93b95
}

/// A 128-cell register as overlapping windows of 64 cells, from cells 0, 32 and 64.
///
/// No tap lies above cell 96, so the next 32 clocks read only cells that exist now, and one shift finds any tap.
/// Those clocks are the low half of a word, the earliest in bit 0; the high half is never used.
#[derive(Clone, Copy)]
pub struct Register(pub [u64; 3]);

impl Register {
    #[inline(always)]
    pub fn new(cells: [u8; 16]) -> Self {
        let cells = u128::from_le_bytes(cells);
        Self([cells as u64, (cells >> 32) as u64, (cells >> 64) as u64])
    }

    pub fn cells(self) -> [u8; 16] {
        (u128::from(self.0[2]) << 64 | u128::from(self.0[0])).to_le_bytes()
    }

    #[inline(always)]
    pub fn tap(self, cell: usize) -> u64 {
        let window = (cell / 32).min(2);
        self.0[window] >> (cell - 32 * window)
    }

    #[inline(always)]
    pub fn shift_in(&mut self, word: u64) {
        let [_, middle, top] = self.0;
        self.0 = [middle, top, top >> 32 | word << 32];
    }
}
