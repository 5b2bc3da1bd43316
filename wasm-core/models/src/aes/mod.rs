//! AES as FIPS 197 writes it, one operation at a time, with the origin of every byte.
//!
//! This is for looking at. It indexes tables by secrets, so it leaks through timing.

mod cipher;
mod diffusion;
mod field;
mod mode;
mod operation;
mod schedule;

pub use cipher::{AesStep, steps};
pub use diffusion::diffusion;
pub use field::{INVERSE_SBOX, SBOX};
pub use mode::{AesAction, AesPart, AesRun, AesStage, Mode, Request, run};
pub use operation::{AesOperation, AesOrigin, AesProduct};
pub use schedule::{AesWord, Schedule};

/// Sixteen bytes. As a state they fill the columns in turn: byte `4c + r` is row `r` of column `c`.
pub type Block = [u8; 16];

fn xor<const N: usize>(a: [u8; N], b: [u8; N]) -> [u8; N] {
    std::array::from_fn(|i| a[i] ^ b[i])
}

#[cfg(test)]
mod tests;
