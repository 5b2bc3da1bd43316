//! The operations of a round. Each is defined by where one byte of its result comes from, so the explanation that
//! a reader sees is the calculation itself.

use serde::Serialize;
use tsify::Tsify;

use super::Block;
use super::field::{INVERSE_SBOX, RECIPROCALS, SBOX, double, multiply};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub enum AesOperation {
    SubBytes,
    ShiftRows,
    MixColumns,
    AddRoundKey,
    InvSubBytes,
    InvShiftRows,
    InvMixColumns,
}

/// How one byte came to be. `from` is a position in the state before the operation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AesOrigin {
    /// `halfway` lies between the S-box's two halves: the reciprocal, then the affine map.
    Substitute {
        from: usize,
        halfway: u8,
    },
    Shift {
        from: usize,
    },
    Mix {
        terms: [AesProduct; 4],
    },
    AddKey {
        from: usize,
        key: u8,
    },
}

/// One of the four terms whose XOR is a byte of a mixed column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct AesProduct {
    pub from: usize,
    pub factor: u8,
    /// The byte times 1, 2, 4 and 8. The bits of `factor` pick those that sum to `product`.
    pub doublings: [u8; 4],
    pub product: u8,
}

impl AesOperation {
    /// Byte `index` of the result, and its origin.
    pub fn byte(self, state: &Block, round_key: &Block, index: usize) -> (u8, AesOrigin) {
        let (row, column) = (index % 4, index / 4);
        let (from, byte) = (index, state[index]);
        let shift = |by: usize| {
            let from = 4 * ((column + by) % 4) + row;
            (state[from], AesOrigin::Shift { from })
        };
        match self {
            Self::SubBytes => {
                let halfway = RECIPROCALS[usize::from(byte)];
                (SBOX[usize::from(byte)], AesOrigin::Substitute { from, halfway })
            }
            Self::InvSubBytes => {
                let value = INVERSE_SBOX[usize::from(byte)];
                let halfway = RECIPROCALS[usize::from(value)];
                (value, AesOrigin::Substitute { from, halfway })
            }
            Self::ShiftRows => shift(row),
            Self::InvShiftRows => shift(4 - row),
            Self::MixColumns => mix(state, row, column, [0x02, 0x03, 0x01, 0x01]),
            Self::InvMixColumns => mix(state, row, column, [0x0e, 0x0b, 0x0d, 0x09]),
            Self::AddRoundKey => {
                let key = round_key[index];
                (byte ^ key, AesOrigin::AddKey { from, key })
            }
        }
    }

    pub fn apply(self, state: &Block, round_key: &Block) -> Block {
        std::array::from_fn(|index| self.byte(state, round_key, index).0)
    }
}

/// Each row of the matrix is the one above it, rotated right.
fn mix(state: &Block, row: usize, column: usize, top_row: [u8; 4]) -> (u8, AesOrigin) {
    let terms: [AesProduct; 4] = std::array::from_fn(|r| {
        let from = 4 * column + r;
        let (byte, factor) = (state[from], top_row[(r + 4 - row) % 4]);
        let doublings = [byte, double(byte), double(double(byte)), double(double(double(byte)))];
        AesProduct { from, factor, doublings, product: multiply(byte, factor) }
    });
    (terms.iter().fold(0, |sum, term| sum ^ term.product), AesOrigin::Mix { terms })
}
