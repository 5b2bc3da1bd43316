//! A simulated leak test of the masked sum of products in section 4 of Cassiers et al. (2024).

use serde::Serialize;
use tsify::Tsify;

use super::BITS_PER_CYCLE;
use crate::random::Random;

/// Every wire of the two-share AND of Ishai, Sahai and Wagner. Each pair XORs to the value it stands for.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
pub struct MaskedAnd {
    pub x: [u8; 2],
    pub y: [u8; 2],
    /// `x0 y0`, `x0 y1`, `x1 y0` and `x1 y1`.
    pub products: [u8; 4],
    /// The two products of unlike shares, each with the mask added.
    pub covered: [u8; 2],
    pub z: [u8; 2],
}

/// `x` AND `y`, split so that their first shares are `x0` and `y0`, and refreshed by `mask`. All are single bits.
pub fn masked_and(x: u8, y: u8, x0: u8, y0: u8, mask: u8) -> MaskedAnd {
    let (x1, y1) = (x ^ x0, y ^ y0);
    let products = [x0 & y0, x0 & y1, x1 & y0, x1 & y1];
    let covered = [products[1] ^ mask, products[2] ^ mask];
    let z = [products[0] ^ covered[0], products[3] ^ covered[1]];
    MaskedAnd { x: [x0, x1], y: [y0, y1], products, covered, z }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeakTest {
    /// Welch's t after each trace; 0 until both groups have a variance.
    pub t: Vec<f32>,
    /// The XOR of the three masks in each trace.
    pub mask_sums: Vec<u8>,
    pub fixed_mean: f32,
    pub random_mean: f32,
}

/// Measures the first share of x₁y₁ + x₂y₂ + x₃y₃, plus noise of standard deviation `noise`, once for each cycle of
/// the generator that made `masks`. The three ANDs take their masks from the bits of that cycle at `positions`. Traces alternate between
/// y = 000 and a random y; x and all shares are fresh in each.
pub fn leak_test(masks: &[u8], positions: &[usize], noise: f32, seed: u64) -> Option<LeakTest> {
    let mut random = Random::new(seed);
    let mut groups = [Moments::default(); 2];
    let (mut t, mut mask_sums) = (Vec::new(), Vec::new());
    for (trace, bits) in masks.chunks(BITS_PER_CYCLE).enumerate() {
        let is_random = trace % 2;
        let (mut share, mut mask_sum) = (0, 0);
        for &position in positions {
            let [x, y, x0, y0, ..] = random.word().to_le_bytes().map(|byte| byte & 1);
            let mask = *bits.get(position)?;
            share ^= masked_and(x, y & is_random as u8, x0, y0, mask).z[0];
            mask_sum ^= mask;
        }
        groups[is_random].add(f32::from(share) + noise * normal(&mut random));
        mask_sums.push(mask_sum);
        let [fixed, varied] = groups;
        let spread = (fixed.variance_of_mean() + varied.variance_of_mean()).sqrt();
        t.push(if spread > 0.0 { (varied.mean - fixed.mean) / spread } else { 0.0 });
    }
    Some(LeakTest { t, mask_sums, fixed_mean: groups[0].mean, random_mean: groups[1].mean })
}

/// A running mean and variance (Welford).
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f32,
    mean: f32,
    squares: f32,
}

impl Moments {
    fn add(&mut self, value: f32) {
        let distance = value - self.mean;
        self.count += 1.0;
        self.mean += distance / self.count;
        self.squares += distance * (value - self.mean);
    }

    /// Not a number until there are two values.
    fn variance_of_mean(self) -> f32 {
        self.squares / (self.count - 1.0) / self.count
    }
}

/// Twelve uniform values sum to a variance of one and a nearly normal shape, with no logarithm or cosine to link in.
fn normal(random: &mut Random) -> f32 {
    (0..12).map(|_| f32::from(random.word() as u16) / 65535.0).sum::<f32>() - 6.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::{lfsr_masks, trivium_masks};

    #[test]
    fn the_shares_of_the_result_xor_to_the_and() {
        for wires in 0..32 {
            let [x, y, x0, y0, mask] = std::array::from_fn(|i| wires >> i & 1);
            let [z0, z1] = masked_and(x, y, x0, y0, mask).z;
            assert_eq!(z0 ^ z1, x & y);
        }
    }

    fn with_the_63_cell_lfsr(positions: &[usize], seed: u64) -> LeakTest {
        leak_test(&lfsr_masks(2000, seed).unwrap(), positions, 1.0, seed).unwrap()
    }

    #[test]
    fn masks_that_the_feedback_ties_together_cancel_and_leak() {
        for seed in 0..10 {
            let test = with_the_63_cell_lfsr(&[0, 1, 63], seed);
            assert!(test.mask_sums.iter().all(|&sum| sum == 0));
            // The share is 0 when y = 000 and 1 with probability 7/16 otherwise, so t is near 9.2, give or take 1.
            assert!((test.t[1999] - 9.2).abs() < 3.5, "t = {}", test.t[1999]);
        }
    }

    #[test]
    fn independent_masks_do_not_leak() {
        for seed in 0..10 {
            assert!(with_the_63_cell_lfsr(&[0, 1, 62], seed).t[1999].abs() < 4.5);
            let with_trivium = leak_test(&trivium_masks(2000, seed).unwrap(), &[0, 1, 63], 1.0, seed).unwrap();
            assert!(with_trivium.t.iter().skip(20).all(|t| t.abs() < 4.5));
        }
    }
}
