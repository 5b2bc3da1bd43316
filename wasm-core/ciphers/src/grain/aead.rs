//! Grain behind RustCrypto's `aead` traits.

use aead::consts::{U8, U12, U16};
use aead::inout::InOutBuf;
use aead::{AeadCore, AeadInOut, Error, Key, KeyInit, KeySizeUser, Nonce, Tag, TagPosition};
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::{Grain, Version};
use crate::session::verify;
use crate::{Direction, Engine};

/// Version 1, of the hardware paper and NIST's first two rounds: 384 start-up clocks.
pub type Grain128AeadV1 = Grain128Aead<1>;

/// Version 2, the NIST finalist: 512 start-up clocks.
///
/// ```
/// use shiftscope_ciphers::Grain128AeadV2;
/// use shiftscope_ciphers::aead::{AeadInOut, KeyInit, Nonce};
///
/// let grain = Grain128AeadV2::new(&core::array::from_fn(|i| i as u8).into());
/// let nonce = Nonce::<Grain128AeadV2>::from_fn(|i| i as u8);
/// let mut data = *b"A";
/// let tag = grain.encrypt_inout_detached(&nonce, b"", data.as_mut_slice().into()).unwrap();
/// assert_eq!(data, [0x60]);
/// assert_eq!(tag, [0x0c, 0x95, 0xfc, 0xa4, 0xb1, 0xca, 0x07, 0x1e]);
/// ```
pub type Grain128AeadV2 = Grain128Aead<2>;

pub struct Grain128Aead<const VERSION: u8> {
    key: Zeroizing<[u8; 16]>,
}

impl<const VERSION: u8> Grain128Aead<VERSION> {
    const VERSION: Version = if VERSION == 1 { Version::V1 } else { Version::V2 };
}

impl<const VERSION: u8> KeySizeUser for Grain128Aead<VERSION> {
    type KeySize = U16;
}

impl<const VERSION: u8> KeyInit for Grain128Aead<VERSION> {
    fn new(key: &Key<Self>) -> Self {
        Self { key: Zeroizing::new(key.0) }
    }
}

impl<const VERSION: u8> AeadCore for Grain128Aead<VERSION> {
    type NonceSize = U12;
    type TagSize = U8;
    const TAG_POSITION: TagPosition = TagPosition::Postfix;
}

impl<const VERSION: u8> AeadInOut for Grain128Aead<VERSION> {
    fn encrypt_inout_detached(&self, nonce: &Nonce<Self>, ad: &[u8], buffer: InOutBuf<u8>) -> aead::Result<Tag<Self>> {
        let (mut grain, mut tag) = (Grain::EMPTY, Tag::<Self>::default());
        grain.start(Self::VERSION, &self.key, nonce.as_ref(), ad);
        grain.process(Direction::Encrypt, buffer.into_out_with_copied_in()).map_err(|_| Error)?;
        grain.write_tag(&mut tag);
        Ok(tag)
    }

    fn decrypt_inout_detached(
        &self,
        nonce: &Nonce<Self>,
        ad: &[u8],
        buffer: InOutBuf<u8>,
        tag: &Tag<Self>,
    ) -> aead::Result<()> {
        let (mut grain, data) = (Grain::EMPTY, buffer.into_out_with_copied_in());
        grain.start(Self::VERSION, &self.key, nonce.as_ref(), ad);
        grain.process(Direction::Decrypt, data).and_then(|()| verify(&mut grain, tag, data)).map_err(|_| Error)
    }
}

impl<const VERSION: u8> ZeroizeOnDrop for Grain128Aead<VERSION> {}
