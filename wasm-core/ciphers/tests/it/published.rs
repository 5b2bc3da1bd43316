use shiftscope_ciphers::Direction::{Decrypt, Encrypt};
use shiftscope_ciphers::{CIPHERS, Setup};

use crate::run;

fn bytes(field: &str) -> Vec<u8> {
    match field.split_once('*') {
        Some(("0", count)) => vec![0; count.parse().unwrap()],
        Some((_, count)) => (0..251).cycle().take(count.parse().unwrap()).collect(),
        None => hex::decode(field.trim_start_matches('-')).unwrap(),
    }
}

#[test]
fn every_tuned_cipher_gives_its_published_values() {
    for cipher in CIPHERS.iter().filter(|cipher| cipher.tuned) {
        let lines = include_str!("../published.txt").lines();
        let records: Vec<_> = lines.filter_map(|line| line.strip_prefix(cipher.id)?.strip_prefix(' ')).collect();
        assert!(!records.is_empty(), "{} has no published value", cipher.id);
        for record in records {
            let [key, iv, ad, message, end] = &record.split(' ').map(bytes).collect::<Vec<_>>()[..] else { panic!() };
            let setup = Setup { key, iv, associated_data: ad };
            let sealed = run(cipher.id, Encrypt, setup, message, &[]).unwrap();
            assert!(sealed.ends_with(end), "{} {record}", cipher.id);
            assert_eq!(&run(cipher.id, Decrypt, setup, &sealed, &[]).unwrap(), message);
        }
    }
}
