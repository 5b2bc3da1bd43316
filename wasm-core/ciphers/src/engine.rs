//! What every cipher looks like once it has its key: something that takes a message piece by piece.

use cipher::StreamCipher;

use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Encrypt,
    Decrypt,
}

/// Everything a cipher needs before the message.
#[derive(Clone, Copy, Default)]
pub struct Setup<'a> {
    pub key: &'a [u8],
    pub iv: &'a [u8],
    pub associated_data: &'a [u8],
}

/// A keyed cipher part-way through one message.
pub trait Engine {
    /// Encrypts or decrypts the next piece of the message in place.
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error>;

    /// Ends the message. A cipher without authentication has no tag to write.
    fn write_tag(&mut self, _tag: &mut [u8]) {}
}

/// A plain stream cipher, which does the same in both directions.
pub(crate) struct Xor<C>(pub C);

impl<C: StreamCipher> Engine for Xor<C> {
    fn process(&mut self, _: Direction, data: &mut [u8]) -> Result<(), Error> {
        self.0.try_apply_keystream(data).map_err(|_| Error::TooLong)
    }
}

/// Views bytes as an array, once the catalogue has checked their length.
pub(crate) fn checked<const N: usize>(bytes: &[u8]) -> &[u8; N] {
    bytes.try_into().expect("the catalogue checks lengths")
}
