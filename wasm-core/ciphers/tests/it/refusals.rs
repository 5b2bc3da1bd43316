use shiftscope_ciphers::Direction::{Decrypt, Encrypt};
use shiftscope_ciphers::aead::{AeadInOut, KeyInit};
use shiftscope_ciphers::{CIPHERS, Error, Grain128AeadV2, Setup};

use crate::run;

#[test]
fn any_flipped_bit_fails_the_tag() {
    for cipher in CIPHERS.iter().filter(|cipher| cipher.authenticated) {
        let setup = Setup { key: &[1; 16], iv: &[2; 16][..cipher.iv_bytes.usual], associated_data: b"header" };
        let sealed = run(cipher.id, Encrypt, setup, b"nine byte", &[]).unwrap();
        for bit in 0..8 * sealed.len() {
            let mut forged = sealed.clone();
            forged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(run(cipher.id, Decrypt, setup, &forged, &[]), Err(Error::WrongTag), "{} bit {bit}", cipher.id);
        }
        let other_header = Setup { associated_data: b"heades", ..setup };
        assert_eq!(run(cipher.id, Decrypt, other_header, &sealed, &[]), Err(Error::WrongTag));
    }
}

#[test]
fn a_wrong_tag_leaves_no_plaintext_in_the_buffer() {
    let mut data = [0x55; 20];
    let grain = Grain128AeadV2::new(&[1; 16].into());
    let result = grain.decrypt_inout_detached(&[2; 12].into(), &[], data.as_mut_slice().into(), &[0; 8].into());
    assert!(result.is_err());
    assert_eq!(data, [0; 20]);
}

#[test]
fn a_wrong_length_is_named_beside_the_right_ones() {
    let message = |id, [key, iv, ad, data]: [usize; 4]| {
        let setup = Setup { key: &vec![0; key], iv: &vec![0; iv], associated_data: &vec![0; ad] };
        run(id, Decrypt, setup, &vec![0; data], &[]).unwrap_err().to_string()
    };
    assert_eq!(message("grain128aead-v2", [15, 12, 0, 8]), "Key: 15 bytes, but Grain-128AEADv2 needs 16.");
    assert_eq!(message("trivium", [10, 1, 0, 0]), "IV: 1 byte, but Trivium needs 4, 8 or 10.");
    assert_eq!(message("aes-gcm", [16, 0, 0, 16]), "Nonce: 0 bytes, but AES-GCM needs 1 or more.");
    assert_eq!(message("mickey80", [10, 11, 0, 0]), "IV: 11 bytes, but MICKEY 2.0 needs 0 to 10.");
    assert_eq!(message("aes-ecb", [16, 16, 0, 0]), "IV: 16 bytes, but AES-ECB takes none.");
    assert_eq!(message("trivium", [10, 10, 2, 0]), "Associated data: 2 bytes, but Trivium takes none.");
    assert_eq!(
        message("present", [10, 0, 0, 9]),
        "Ciphertext: 9 bytes, but PRESENT takes only whole blocks of 8 and adds no padding."
    );
    assert_eq!(
        message("grain128aead-v2", [16, 12, 0, 7]),
        "Ciphertext: 7 bytes, which is shorter than the 8-byte tag of Grain-128AEADv2."
    );
}
