//! How fast one flipped input bit spreads through the state.

use super::cipher::states;
use super::schedule::Schedule;
use crate::random::Random;

/// The mean share of the 128 state bits that differ, at the input and after each operation, between two blocks that
/// differ in one bit. Each trial draws a new key and block. `flip` counts through the key and then the block,
/// most significant bit first.
pub fn diffusion(key_bytes: usize, flip: usize, trials: usize, seed: u64) -> Option<Vec<f32>> {
    let mut random = Random::new(seed);
    let mut totals = vec![0; 4 * Schedule::new(&vec![0; key_bytes])?.rounds() + 1];
    let run = |bytes: &[u8]| {
        let (key, &block) = bytes.split_last_chunk()?;
        Some(states(&Schedule::new(key)?, block, false))
    };
    for _ in 0..trials {
        let mut bytes: Vec<u8> = (0..key_bytes + 16).map(|_| random.word() as u8).collect();
        let first = run(&bytes)?;
        *bytes.get_mut(flip / 8)? ^= 0x80 >> (flip % 8);
        for ((total, a), b) in totals.iter_mut().zip(first).zip(run(&bytes)?) {
            *total += (u128::from_le_bytes(a) ^ u128::from_le_bytes(b)).count_ones();
        }
    }
    Some(totals.into_iter().map(|total| total as f32 / (128 * trials) as f32).collect())
}
