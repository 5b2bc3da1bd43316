//! The two registers after start-up, when nothing feeds back from y.
//!
//! Each register is kept as the stream of bits that passes through it, so that a tap is an offset into memory.
//! Only the NFSR is serial. The LFSR and y take 128 clocks a step, in vectors, while the NFSR waits on its own results.

use super::BLOCK_BYTES;
use super::functions::{Register, f, g_high, g_low, y};
use crate::vector::Vector;

/// 128 clocks, as bytes of a stream.
const STEP: usize = Vector::BYTES;
/// Each message bit takes two clocks.
const STREAM_BYTES: usize = 2 * BLOCK_BYTES;
/// Squaring the LFSR's polynomial doubles the distance between its taps. After three squarings f holds between whole
/// bytes of the stream, and needs 128 of them.
const LFSR_AHEAD: usize = 128;
/// The NFSR runs ahead of y, because a vector load waits when it straddles stores that are still under way.
const NFSR_AHEAD: usize = 2 * STEP;

pub struct Generator {
    lfsr: [u8; STREAM_BYTES + LFSR_AHEAD],
    nfsr: [u8; STREAM_BYTES + NFSR_AHEAD],
}

impl Generator {
    pub const EMPTY: Self = Self { lfsr: [0; _], nfsr: [0; _] };

    pub fn load(&mut self, mut lfsr: Register, mut nfsr: Register) {
        for word in self.lfsr[..LFSR_AHEAD].as_chunks_mut().0 {
            *word = (lfsr.tap(0) as u32).to_le_bytes();
            lfsr.shift_in(f(|cell| lfsr.tap(cell)));
        }
        self.nfsr[..STEP].copy_from_slice(&nfsr.cells());
        for at in (0..NFSR_AHEAD - STEP).step_by(8) {
            self.step_nfsr(&mut nfsr, at);
        }
    }

    /// Writes the next keystream bits and authentication bits: as many of each, and at most a block.
    pub fn fill(&mut self, keystream: &mut [[u8; STEP]], authentication: &mut [[u8; STEP]]) {
        let steps = 2 * keystream.len().min(BLOCK_BYTES / STEP);
        let mut nfsr = Register::new(Vector::load(&self.nfsr, NFSR_AHEAD - STEP).to_bytes());
        for at in (0..steps).map(|step| step * STEP) {
            let (s, b) = (&self.lfsr[at..][..LFSR_AHEAD], &self.nfsr[at..][..NFSR_AHEAD]);
            let (y, f) =
                (y(|cell| Vector::bits(s, cell), |cell| Vector::bits(b, cell)), f(|byte| Vector::load(s, byte)));
            // These cells of the NFSR have left it, so y can wait in their place.
            y.store(&mut self.nfsr, at);
            f.store(&mut self.lfsr, at + LFSR_AHEAD);
            self.step_nfsr(&mut nfsr, at + NFSR_AHEAD - STEP);
            self.step_nfsr(&mut nfsr, at + NFSR_AHEAD - STEP + 8);
        }
        unzip(&self.nfsr[..steps * STEP], keystream, authentication);
        self.lfsr.copy_within(steps * STEP..steps * STEP + LFSR_AHEAD, 0);
        self.nfsr.copy_within(steps * STEP..steps * STEP + NFSR_AHEAD, 0);
    }

    /// Runs the NFSR, whose cell 0 is at byte `at` of the streams, for 64 clocks.
    #[inline(always)]
    fn step_nfsr(&mut self, nfsr: &mut Register, at: usize) {
        // The second lane is the first one 32 clocks later.
        let [from_0, from_32, from_64] = nfsr.0;
        let windows = [Vector::new([from_0, from_32]), Vector::new([from_32, from_64])];
        let low = g_low(|cell| windows[cell / 32] >> (cell % 32) as u32);
        for (low, s0) in low.lanes().into_iter().zip(self.lfsr[at..][..8].as_chunks().0) {
            nfsr.shift_in(u64::from(u32::from_le_bytes(*s0)) ^ low ^ g_high(*nfsr));
        }
        self.nfsr[at + STEP..][..8].copy_from_slice(&nfsr.0[2].to_le_bytes());
    }
}

/// Parts the even bits of a stream from the odd bits.
fn unzip(stream: &[u8], even_bits: &mut [[u8; STEP]], odd_bits: &mut [[u8; STEP]]) {
    // Told the values, V8 would build these vectors again in every turn of the loop.
    let masks = core::hint::black_box([0x0f, 0x33, 0x55].map(|byte| Vector::from_bytes(&[byte; STEP])));
    for (pair, (even_out, odd_out)) in
        stream.as_chunks::<{ 2 * STEP }>().0.iter().zip(even_bits.iter_mut().zip(odd_bits))
    {
        let (mut even, mut odd) = Vector::load(pair, 0).unzip_bytes(Vector::load(pair, STEP));
        // Each exchange moves one more bit of a position's number between "which vector" and "where in the byte".
        for (mask, distance) in masks.into_iter().zip([4, 2, 1]) {
            let difference = (even >> distance ^ odd) & mask;
            (even, odd) = (even ^ difference << distance, odd ^ difference);
        }
        (*even_out, *odd_out) = (even.to_bytes(), odd.to_bytes());
    }
}
