//! A linear-feedback shift register of any length, wired as Grain's is: cell 0 is the output, every cell moves down
//! by one, and the XOR of the tapped cells enters at the top.

#[derive(Clone, Debug)]
pub struct Lfsr {
    taps: Vec<usize>,
    seed: Vec<u8>,
}

impl Lfsr {
    /// Longer registers have cycles too long to walk.
    pub const MOST_CELLS_FOR_A_PERIOD: usize = 20;

    /// `seed` has one 0 or 1 for each cell. `None` if a tap lies outside the register.
    pub fn new(taps: Vec<usize>, seed: Vec<u8>) -> Option<Self> {
        taps.iter().all(|&tap| tap < seed.len()).then_some(Self { taps, seed })
    }

    /// The first `count` output bits. The state at clock t is the run of them that starts at t.
    pub fn bits(&self, count: usize) -> Vec<u8> {
        let mut bits = self.seed.clone();
        while bits.len() < count {
            let state = &bits[bits.len() - self.seed.len()..];
            bits.push(self.taps.iter().fold(0, |sum, &tap| sum ^ state[tap]));
        }
        bits.truncate(count);
        bits
    }

    /// The length of the cycle that the register ends up in.
    pub fn period(&self) -> Option<usize> {
        let cells = self.seed.len();
        if !(1..=Self::MOST_CELLS_FOR_A_PERIOD).contains(&cells) {
            return None;
        }
        // Without a tap on cell 0 the seed may never come back, but after one pass the register is on its cycle.
        let bits = self.bits(2 * cells + (1 << cells));
        let mut states = bits[cells..].windows(cells);
        let first = states.next()?;
        states.position(|state| state == first).map(|clocks| clocks + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lfsr(taps: &[usize], seed: &[u8]) -> Lfsr {
        Lfsr::new(taps.to_vec(), seed.to_vec()).unwrap()
    }

    #[test]
    fn a_primitive_polynomial_visits_every_state_but_zero() {
        let x4_x_1 = lfsr(&[0, 1], &[1, 0, 0, 0]);
        assert_eq!(x4_x_1.bits(15), [1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1]);
        assert_eq!(x4_x_1.period(), Some(15));
    }

    #[test]
    fn sixteen_of_the_eight_cell_registers_have_the_longest_period() {
        // There are φ(255) / 8 primitive polynomials of degree 8.
        let taps = |mask: usize| (0..8).filter(|cell| mask >> cell & 1 == 1).collect::<Vec<_>>();
        assert_eq!((0..256).filter(|&mask| lfsr(&taps(mask), &[1; 8]).period() == Some(255)).count(), 16);
    }

    #[test]
    fn degenerate_registers_still_have_a_period() {
        assert_eq!(lfsr(&[0, 1], &[0; 4]).period(), Some(1));
        assert_eq!(lfsr(&[], &[1; 4]).period(), Some(1));
        assert_eq!(lfsr(&[2, 3], &[1, 1, 0, 1]).period(), Some(3));
        assert!(Lfsr::new(vec![4], vec![1; 4]).is_none());
    }
}
