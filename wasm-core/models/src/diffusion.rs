//! How a flipped bit spreads, averaged over random keys and IVs, 64 pairs of runs at a time.

use std::sync::Arc;

use crate::random::Random;
use crate::{Design, Error, Machine, Source};

/// Each list has one share, from 0 to 1, for each clock from 0.
#[derive(Clone, Debug, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diffusion {
    pub keys: usize,
    pub start_up_clocks: usize,
    /// The share of cells that differ, leaving out registers that only store the key or IV.
    pub state: Vec<f32>,
    /// The share of keys for which the output differs.
    pub output: Vec<f32>,
}

/// The curves go on this long after start-up, to show the first keystream bits.
const CLOCKS_AFTER_START_UP: usize = 128;

/// Flips one key or IV bit under at least `keys` random keys and IVs.
pub fn diffusion(design: &Design, flip: Source, iv_bytes: usize, keys: usize, seed: u64) -> Result<Diffusion, Error> {
    design.check_lengths(&vec![0; design.key_bytes], &vec![0; iv_bytes])?;
    let design = Arc::new(design.clone());
    let mixed: Vec<_> = design.registers.iter().filter(|r| !r.storage).map(|r| r.cells()).collect();
    let start_up_clocks = design.start_up(iv_bytes).clocks() as usize;
    let mut state = vec![0; start_up_clocks + CLOCKS_AFTER_START_UP];
    let mut output = state.clone();
    let mut random = Random::new(seed);
    let batches = keys.div_ceil(64).max(1);

    for _ in 0..batches {
        let [mut key, mut iv] =
            [design.key_bytes, iv_bytes].map(|bytes| (0..8 * bytes).map(|_| random.word()).collect::<Vec<_>>());
        let mut first = Machine::from_bits(design.clone(), key.clone(), iv.clone());
        match flip {
            Source::Key(bit) => *key.get_mut(bit).ok_or(Error::NoSuchBit(bit))? ^= !0,
            Source::Iv(bit) => *iv.get_mut(bit).ok_or(Error::NoSuchBit(bit))? ^= !0,
            Source::Zero | Source::One => {}
        }
        let mut second = Machine::from_bits(design.clone(), key, iv);
        for (state, output) in state.iter_mut().zip(&mut output) {
            for cells in &mixed {
                let pairs = first.cells()[cells.clone()].iter().zip(&second.cells()[cells.clone()]);
                *state += pairs.map(|(a, b)| (a ^ b).count_ones()).sum::<u32>();
            }
            *output += (first.step() ^ second.step()).count_ones();
        }
    }

    let keys = 64 * batches;
    let shares = |counts: Vec<u32>, of: usize| counts.into_iter().map(|count| count as f32 / of as f32).collect();
    let cells: usize = mixed.iter().map(|cells| cells.len()).sum();
    Ok(Diffusion { keys, start_up_clocks, state: shares(state, keys * cells), output: shares(output, keys) })
}
