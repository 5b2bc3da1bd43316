//! 128 bits as two 64-bit lanes, which shift separately: simd128 in WebAssembly, and plain integers everywhere else.

#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
#[cfg_attr(not(target_feature = "simd128"), path = "portable.rs")]
mod lanes;

pub use lanes::Vector;

impl Vector {
    pub const BYTES: usize = 16;

    /// The 16 bytes from `offset`, little-endian.
    #[inline(always)]
    pub fn load(bytes: &[u8], offset: usize) -> Self {
        Self::from_bytes(bytes[offset..][..Self::BYTES].try_into().expect("the slice has this length"))
    }

    #[inline(always)]
    pub fn store(self, bytes: &mut [u8], offset: usize) {
        bytes[offset..][..Self::BYTES].copy_from_slice(&self.to_bytes());
    }

    /// The 128 bits from bit `first` of a stream that is packed from bit 0 up.
    #[inline(always)]
    pub fn bits(stream: &[u8], first: usize) -> Self {
        if first.is_multiple_of(8) {
            return Self::load(stream, first / 8);
        }
        let (offset, shift) = (first / 64 * 8, first as u32 % 64);
        Self::load(stream, offset) >> shift ^ Self::load(stream, offset + 8) << (64 - shift)
    }
}
