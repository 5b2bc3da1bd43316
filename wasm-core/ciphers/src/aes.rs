//! AES in four modes, on RustCrypto's bitsliced block cipher.

use alloc::boxed::Box;

use aes::{Aes128, Aes128Enc, Aes192, Aes192Enc, Aes256, Aes256Enc, Block};
use cipher::consts::U16;
use cipher::{BlockCipherDecrypt, BlockCipherEncrypt, InnerIvInit, KeyInit, KeyIvInit, StreamCipher};
use ctr::{Ctr32BE, Ctr128BE, CtrCore};
use ghash::{GHash, universal_hash::UniversalHash};
use ofb::Ofb;
use zeroize::Zeroizing;

use crate::engine::{Xor, checked};
use crate::{Direction, Engine, Error, Setup};

pub(crate) fn ecb(Setup { key, .. }: Setup) -> Box<dyn Engine> {
    match key.len() {
        16 => Box::new(Ecb(Aes128::new(checked(key).into()))),
        24 => Box::new(Ecb(Aes192::new(checked(key).into()))),
        _ => Box::new(Ecb(Aes256::new(checked(key).into()))),
    }
}

pub(crate) fn ctr(setup: Setup) -> Box<dyn Engine> {
    match setup.key.len() {
        16 => stream::<Ctr128BE<Aes128Enc>>(setup),
        24 => stream::<Ctr128BE<Aes192Enc>>(setup),
        _ => stream::<Ctr128BE<Aes256Enc>>(setup),
    }
}

pub(crate) fn ofb(setup: Setup) -> Box<dyn Engine> {
    match setup.key.len() {
        16 => stream::<Ofb<Aes128Enc>>(setup),
        24 => stream::<Ofb<Aes192Enc>>(setup),
        _ => stream::<Ofb<Aes256Enc>>(setup),
    }
}

pub(crate) fn gcm(setup: Setup) -> Box<dyn Engine> {
    match setup.key.len() {
        16 => Box::new(Gcm::new(Aes128Enc::new(checked(setup.key).into()), setup)),
        24 => Box::new(Gcm::new(Aes192Enc::new(checked(setup.key).into()), setup)),
        _ => Box::new(Gcm::new(Aes256Enc::new(checked(setup.key).into()), setup)),
    }
}

fn stream<C: KeyIvInit + StreamCipher + 'static>(setup: Setup) -> Box<dyn Engine> {
    Box::new(Xor(C::new_from_slices(setup.key, setup.iv).expect("the catalogue checks lengths")))
}

struct Ecb<C>(C);

impl<C: BlockCipherEncrypt<BlockSize = U16> + BlockCipherDecrypt> Engine for Ecb<C> {
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error> {
        let (blocks, _) = Block::slice_as_chunks_mut(data);
        match direction {
            Direction::Encrypt => self.0.encrypt_blocks(blocks),
            Direction::Decrypt => self.0.decrypt_blocks(blocks),
        }
        Ok(())
    }
}

/// GCM (NIST SP 800-38D). RustCrypto's `aes-gcm` needs the whole message at once and fixes the length of the IV.
struct Gcm {
    keystream: Box<dyn Engine>,
    hash: GHash,
    tag_mask: Zeroizing<[u8; 16]>,
    /// Ciphertext that does not yet fill a block.
    pending: Block,
    associated_bytes: u64,
    message_bytes: u64,
}

impl Gcm {
    /// Past this the 32-bit counter would come round to a value already used (section 5.2.1.1).
    const MAX_MESSAGE_BYTES: u64 = (1 << 36) - 32;

    fn new<C: BlockCipherEncrypt<BlockSize = U16> + 'static>(aes: C, setup: Setup) -> Self {
        let mut hash_key = Zeroizing::new([0; 16]);
        aes.encrypt_block((&mut *hash_key).into());
        let mut hash = GHash::new((&*hash_key).into());

        let counter = first_counter(&hash, setup.iv);
        let mut keystream = Ctr32BE::from_core(CtrCore::inner_iv_init(aes, &counter));
        let mut tag_mask = Zeroizing::new([0; 16]);
        keystream.apply_keystream(&mut *tag_mask);

        hash.update_padded(setup.associated_data);
        Self {
            keystream: Box::new(Xor(keystream)),
            hash,
            tag_mask,
            pending: Block::default(),
            associated_bytes: setup.associated_data.len() as u64,
            message_bytes: 0,
        }
    }

    fn pending_bytes(&self) -> usize {
        (self.message_bytes % 16) as usize
    }

    fn authenticate(&mut self, ciphertext: &[u8]) {
        let filled = self.pending_bytes();
        self.message_bytes += ciphertext.len() as u64;
        let (head, rest) = ciphertext.split_at(ciphertext.len().min(16 - filled));
        self.pending[filled..][..head.len()].copy_from_slice(head);
        if filled + head.len() == 16 {
            let (blocks, tail) = Block::slice_as_chunks(rest);
            self.hash.update(&[self.pending]);
            self.hash.update(blocks);
            self.pending[..tail.len()].copy_from_slice(tail);
        }
    }
}

impl Engine for Gcm {
    fn process(&mut self, direction: Direction, data: &mut [u8]) -> Result<(), Error> {
        if self.message_bytes + data.len() as u64 > Self::MAX_MESSAGE_BYTES {
            return Err(Error::TooLong);
        }
        if direction == Direction::Decrypt {
            self.authenticate(data);
        }
        self.keystream.process(direction, data)?;
        if direction == Direction::Encrypt {
            self.authenticate(data);
        }
        Ok(())
    }

    fn write_tag(&mut self, tag: &mut [u8]) {
        self.hash.update_padded(&self.pending[..self.pending_bytes()]);
        self.hash.update(&[lengths_block(self.associated_bytes, self.message_bytes)]);
        let digest = u128::from_ne_bytes(self.hash.clone().finalize().into());
        tag.copy_from_slice(&(digest ^ u128::from_ne_bytes(*self.tag_mask)).to_ne_bytes());
    }
}

/// The block J0 of section 7.1.
fn first_counter(hash: &GHash, iv: &[u8]) -> Block {
    if iv.len() == 12 {
        let mut counter = Block::from(1u128.to_be_bytes());
        counter[..12].copy_from_slice(iv);
        return counter;
    }
    let mut hash = hash.clone();
    hash.update_padded(iv);
    hash.update(&[lengths_block(0, iv.len() as u64)]);
    hash.finalize()
}

fn lengths_block(first_bytes: u64, second_bytes: u64) -> Block {
    (u128::from(first_bytes * 8) << 64 | u128::from(second_bytes * 8)).to_be_bytes().into()
}
