use core::arch::wasm32::*;
use core::ops::{BitAnd, BitXor, Shl, Shr};

#[derive(Clone, Copy)]
pub struct Vector(v128);

impl Vector {
    pub fn new([low, high]: [u64; 2]) -> Self {
        Self(u64x2(low, high))
    }

    pub fn lanes(self) -> [u64; 2] {
        [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)]
    }

    #[allow(unsafe_code, reason = "there is no safe way to load a vector")]
    pub fn from_bytes(bytes: &[u8; 16]) -> Self {
        // SAFETY: the reference covers the 16 bytes, and the load needs no alignment.
        Self(unsafe { v128_load(bytes.as_ptr().cast()) })
    }

    #[allow(unsafe_code, reason = "there is no safe way to store a vector")]
    pub fn to_bytes(self) -> [u8; 16] {
        let mut bytes = [0; 16];
        // SAFETY: as for the load.
        unsafe { v128_store(bytes.as_mut_ptr().cast(), self.0) };
        bytes
    }

    /// Picks four 32-bit words: 0 to 3 are this vector's, and 4 to 7 the other's.
    pub fn shuffle<const A: usize, const B: usize, const C: usize, const D: usize>(self, other: Self) -> Self {
        Self(u32x4_shuffle::<A, B, C, D>(self.0, other.0))
    }

    /// The even bytes of both vectors, and the odd bytes.
    pub fn unzip_bytes(self, next: Self) -> (Self, Self) {
        let narrow = |half: fn(v128) -> v128| Self(u8x16_narrow_i16x8(half(self.0), half(next.0)));
        (narrow(|pairs| u16x8_shr(u16x8_shl(pairs, 8), 8)), narrow(|pairs| u16x8_shr(pairs, 8)))
    }

    /// Bit i is the parity of vector i.
    #[inline(always)]
    pub fn parities(vectors: [Self; 8]) -> u8 {
        // Interleaves two vectors and folds the result in half. After three rounds each has one 16-bit lane left.
        let merge = |a, b| {
            let low = u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b);
            v128_xor(low, u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b))
        };
        let pair = |first: usize| merge(vectors[first].0, vectors[first + 4].0);
        let lanes = merge(merge(pair(0), pair(2)), merge(pair(1), pair(3)));
        i16x8_bitmask([8, 4, 2, 1].into_iter().fold(lanes, |lanes, bits| v128_xor(lanes, u16x8_shl(lanes, bits))))
    }
}

impl BitXor for Vector {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
}

impl BitAnd for Vector {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
}

impl Shl<u32> for Vector {
    type Output = Self;
    fn shl(self, bits: u32) -> Self {
        Self(u64x2_shl(self.0, bits))
    }
}

impl Shr<u32> for Vector {
    type Output = Self;
    fn shr(self, bits: u32) -> Self {
        Self(u64x2_shr(self.0, bits))
    }
}
