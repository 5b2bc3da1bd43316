//! The small experiments behind the lessons.

mod generator;
mod lfsr;
mod masking;
mod massey;

pub use generator::{BITS_PER_CYCLE, lfsr_masks, trivium_masks};
pub use lfsr::Lfsr;
pub use masking::{LeakTest, MaskedAnd, leak_test, masked_and};
pub use massey::{Attack, attack};
