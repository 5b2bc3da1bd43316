//! Trivium (De Cannière and Preneel), 64 clocks at a time, in the byte order of the eSTREAM vectors.

use cipher::consts::{U8, U10};
use cipher::{InOutBuf, Iv, IvSizeUser, Key, KeyIvInit, KeySizeUser, StreamCipher, StreamCipherError};
use zeroize::ZeroizeOnDrop;

use crate::vector::Vector;

const WARM_UP_CLOCKS: usize = 4 * 288;

/// ```
/// use shiftscope_ciphers::Trivium;
/// use shiftscope_ciphers::cipher::{KeyIvInit, StreamCipher};
///
/// let key = [0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0];
/// let mut data = [0; 4];
/// Trivium::new(&key.into(), &[0; 10].into()).apply_keystream(&mut data);
/// assert_eq!(data, [0x38, 0xeb, 0x86, 0xff]);
/// ```
pub struct Trivium {
    registers: Registers,
    /// The latest word of keystream, of which the last `spare_bytes` are unused.
    word: [u8; 8],
    spare_bytes: usize,
}

/// The last 128 bits to enter each of A, B and C. The newest bit, cell 1, is on top.
#[derive(Clone, Copy)]
struct Registers([Vector; 3]);

impl Registers {
    fn new(bits: [u128; 3]) -> Self {
        Self(bits.map(|bits| Vector::from_bytes(&bits.to_le_bytes())))
    }

    /// No tap is nearer than cell 66 of its register, so the next 64 clocks read only cells that exist now.
    #[inline(always)]
    fn next_word(&mut self) -> u64 {
        let [a, b, c] = self.0;
        // The specification numbers the cells straight through the three registers.
        let s = |cell: u32| match cell {
            ..=93 => tap(a, cell),
            94..=177 => tap(b, cell - 93),
            178.. => tap(c, cell - 177),
        };
        let shift_in = |register: Vector, entering| register.shuffle::<2, 3, 4, 6>(entering);
        let (t1, t2, t3) = (s(66) ^ s(93), s(162) ^ s(177), s(243) ^ s(288));
        self.0 = [
            shift_in(a, t3 ^ s(286) & s(287) ^ s(69)),
            shift_in(b, t1 ^ s(91) & s(92) ^ s(171)),
            shift_in(c, t2 ^ s(175) & s(176) ^ s(264)),
        ];
        let z = t1 ^ t2 ^ t3;
        z.shuffle::<0, 2, 0, 2>(z).lanes()[0]
    }
}

/// A cell's next 64 values, 32 in the low half of each lane. Lanes that overlap let one shift find both halves.
#[inline(always)]
fn tap(register: Vector, cell: u32) -> Vector {
    match 128 - cell {
        first @ ..32 => register.shuffle::<0, 1, 1, 2>(register) >> first,
        first => register.shuffle::<1, 2, 2, 3>(register) >> (first - 32),
    }
}

impl Trivium {
    /// Takes an IV of up to 10 bytes. A shorter one counts as having zeros in front.
    pub(crate) fn with_short_iv(key: &[u8; 10], iv: &[u8]) -> Self {
        // Read as a little-endian number, the key or IV has its top bit in cell 1.
        let load = |bytes: &[u8]| bytes.iter().fold(0, |bits: u128, &byte| bits >> 8 | u128::from(byte) << 120);
        let mut registers = Registers::new([load(key), load(iv), 0b111 << (128 - 111)]);
        for _ in 0..WARM_UP_CLOCKS / 64 {
            registers.next_word();
        }
        Self { registers, word: [0; 8], spare_bytes: 0 }
    }

    fn apply_spare(&mut self, mut data: InOutBuf<u8>) {
        data.xor_in2out(&self.word[8 - self.spare_bytes..][..data.len()]);
        self.spare_bytes -= data.len();
    }
}

impl StreamCipher for Trivium {
    // The designers allow 2^64 bits, which would take decades to reach.
    fn check_remaining(&self, _: usize) -> Result<(), StreamCipherError> {
        Ok(())
    }

    fn unchecked_apply_keystream_inout(&mut self, data: InOutBuf<u8>) {
        let head_bytes = self.spare_bytes.min(data.len());
        let (head, rest) = data.split_at(head_bytes);
        self.apply_spare(head);

        let (words, tail) = rest.into_chunks::<U8>();
        // A local copy stays in machine registers.
        let mut registers = self.registers;
        for mut word in words {
            *word.get_out() = (u64::from_le_bytes(word.get_in().0) ^ registers.next_word()).to_le_bytes().into();
        }
        self.registers = registers;

        if !tail.is_empty() {
            (self.word, self.spare_bytes) = (self.registers.next_word().to_le_bytes(), 8);
            self.apply_spare(tail);
        }
    }

    fn unchecked_write_keystream(&mut self, buffer: &mut [u8]) {
        buffer.fill(0);
        self.unchecked_apply_keystream(buffer);
    }
}

impl KeySizeUser for Trivium {
    type KeySize = U10;
}

impl IvSizeUser for Trivium {
    type IvSize = U10;
}

impl KeyIvInit for Trivium {
    fn new(key: &Key<Self>, iv: &Iv<Self>) -> Self {
        Self::with_short_iv(key.as_ref(), iv)
    }
}

impl Drop for Trivium {
    fn drop(&mut self) {
        (self.registers, self.word) = (Registers::new([0; 3]), [0; 8]);
        zeroize::optimization_barrier(self);
    }
}

impl ZeroizeOnDrop for Trivium {}
