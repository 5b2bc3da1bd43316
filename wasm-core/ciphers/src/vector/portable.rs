use core::array::from_fn;
use core::ops::{BitAnd, BitXor, Shl, Shr};

#[derive(Clone, Copy)]
pub struct Vector([u64; 2]);

impl Vector {
    pub fn new(lanes: [u64; 2]) -> Self {
        Self(lanes)
    }

    pub fn lanes(self) -> [u64; 2] {
        self.0
    }

    pub fn from_bytes(bytes: &[u8; 16]) -> Self {
        Self(from_fn(|lane| u64::from_le_bytes(bytes.as_chunks().0[lane])))
    }

    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.0[1]) << 64 | u128::from(self.0[0])).to_le_bytes()
    }

    /// Picks four 32-bit words: 0 to 3 are this vector's, and 4 to 7 the other's.
    pub fn shuffle<const A: usize, const B: usize, const C: usize, const D: usize>(self, other: Self) -> Self {
        let word = |index: usize| [self.0, other.0].as_flattened()[index / 2] >> (index % 2 * 32) & 0xffff_ffff;
        Self([word(A) | word(B) << 32, word(C) | word(D) << 32])
    }

    /// The even bytes of both vectors, and the odd bytes.
    pub fn unzip_bytes(self, next: Self) -> (Self, Self) {
        let bytes = [self.to_bytes(), next.to_bytes()];
        let every_other = |first: usize| Self::from_bytes(&from_fn(|index| bytes.as_flattened()[2 * index + first]));
        (every_other(0), every_other(1))
    }

    /// Bit i is the parity of vector i.
    pub fn parities(vectors: [Self; 8]) -> u8 {
        vectors.iter().rfold(0, |byte, Self([low, high])| byte << 1 | (low ^ high).count_ones() as u8 & 1)
    }
}

impl BitXor for Vector {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self([self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]])
    }
}

impl BitAnd for Vector {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Shl<u32> for Vector {
    type Output = Self;
    fn shl(self, bits: u32) -> Self {
        Self([self.0[0] << bits, self.0[1] << bits])
    }
}

impl Shr<u32> for Vector {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self([self.0[0] >> bits, self.0[1] >> bits])
    }
}
