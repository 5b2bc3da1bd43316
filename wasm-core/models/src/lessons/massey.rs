//! The Berlekamp–Massey algorithm (Massey, "Shift-register synthesis and BCH decoding", 1969), used as an attack.

use serde::Serialize;
use tsify::Tsify;

use super::Lfsr;

/// What an eavesdropper makes of the start of a keystream.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Attack {
    /// The shortest LFSR that gives the bits seen.
    pub cells: usize,
    pub taps: Vec<usize>,
    /// That length after each bit seen: the linear complexity profile.
    pub profile: Vec<usize>,
    /// That LFSR's output, as long as the whole keystream.
    pub predicted: Vec<u8>,
    /// How many of the unseen bits it gets wrong.
    pub wrong: usize,
}

/// Fits an LFSR to the first `seen` bits of `keystream`, one 0 or 1 to a byte, and has it predict the rest.
pub fn attack(keystream: &[u8], seen: usize) -> Option<Attack> {
    let bits = keystream.get(..seen)?;
    // Coefficient i of a polynomial says whether the bit i clocks back is in the feedback.
    let mut current = vec![0; seen + 1];
    current[0] = 1;
    let mut earlier = current.clone();
    let (mut cells, mut since_earlier) = (0, 1);
    let mut profile = Vec::new();
    for n in 0..seen {
        let mispredicted = (0..=cells).fold(0, |sum, i| sum ^ (current[i] & bits[n - i])) == 1;
        if mispredicted {
            // The earlier register also failed once. Adding it, shifted to fail here, cancels the error.
            let before = current.clone();
            current[since_earlier..].iter_mut().zip(&earlier).for_each(|(bit, other)| *bit ^= other);
            if 2 * cells <= n {
                (cells, earlier, since_earlier) = (n + 1 - cells, before, 0);
            }
        }
        since_earlier += 1;
        profile.push(cells);
    }
    let taps: Vec<_> = (0..cells).filter(|cell| current[cells - cell] == 1).collect();
    let predicted = Lfsr::new(taps.clone(), bits[..cells].to_vec())?.bits(keystream.len());
    let wrong = predicted.iter().zip(keystream).filter(|(guess, bit)| guess != bit).count();
    Some(Attack { cells, taps, profile, predicted, wrong })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn random_bits(random: &mut Random, count: usize) -> Vec<u8> {
        (0..count).map(|_| random.word() as u8 & 1).collect()
    }

    #[test]
    fn twice_the_length_predicts_any_lfsr() {
        let mut random = Random::new(7);
        for cells in (1..=40).cycle().take(400) {
            let taps = (0..cells).filter(|_| random.word() & 1 == 1).collect();
            let keystream = Lfsr::new(taps, random_bits(&mut random, cells)).unwrap().bits(200);
            let found = attack(&keystream, 2 * cells).unwrap();
            assert!(found.cells <= cells);
            assert_eq!(found.predicted, keystream);
        }
    }

    #[test]
    fn it_finds_the_taps_of_grains_lfsr() {
        let taps = vec![0, 7, 38, 70, 81, 96];
        let keystream = Lfsr::new(taps.clone(), random_bits(&mut Random::new(1), 128)).unwrap().bits(300);
        assert_eq!(attack(&keystream, 256).unwrap().taps, taps);
    }

    #[test]
    fn random_bits_need_half_their_number_of_cells_and_stay_unpredictable() {
        let keystream = random_bits(&mut Random::new(3), 2000);
        let found = attack(&keystream, 1000).unwrap();
        assert_eq!(found.predicted[..1000], keystream[..1000]);
        assert!(found.cells.abs_diff(500) < 8 && found.wrong.abs_diff(500) < 64);
    }

    #[test]
    fn it_copes_with_seeing_nothing_or_a_late_one() {
        assert_eq!(attack(&[1, 0, 1], 0).unwrap().wrong, 2);
        assert_eq!(attack(&[0, 0, 0, 1], 4).unwrap().profile, [0, 0, 0, 4]);
        assert!(attack(&[1], 2).is_none());
    }
}
