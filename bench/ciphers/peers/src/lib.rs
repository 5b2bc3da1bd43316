//! Each peer behind the binding that its user would write: bytes in, new bytes out.

use ctr::cipher::{KeyIvInit, StreamCipher};
use grain_128aeadv2::{AeadInOut, Grain128, KeyInit};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = grainEncrypt)]
pub fn grain_encrypt(key: &[u8], nonce: &[u8], ad: &[u8], mut data: Vec<u8>) -> Vec<u8> {
    Grain128::new_from_slice(key).unwrap().encrypt_in_place(nonce.try_into().unwrap(), ad, &mut data).unwrap();
    data
}

#[wasm_bindgen(js_name = grainDecrypt)]
pub fn grain_decrypt(key: &[u8], nonce: &[u8], ad: &[u8], mut data: Vec<u8>) -> Vec<u8> {
    Grain128::new_from_slice(key).unwrap().decrypt_in_place(nonce.try_into().unwrap(), ad, &mut data).unwrap();
    data
}

#[wasm_bindgen(js_name = aesCtr)]
pub fn aes_ctr(key: &[u8], iv: &[u8], mut data: Vec<u8>) -> Vec<u8> {
    ctr::Ctr128BE::<aes::Aes128Enc>::new_from_slices(key, iv).unwrap().apply_keystream(&mut data);
    data
}
