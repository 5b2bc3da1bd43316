use std::sync::Arc;

use shiftscope_models::random::Random;
use shiftscope_models::{IDS, Inputs, Machine, Origin, Run, design};

use crate::{random_bytes, random_secrets, seal};

#[test]
fn a_run_ends_in_the_streams_ciphertext_and_tag_and_decrypts_them() {
    let mut random = Random::new(3);
    for id in IDS {
        let design = design(id).unwrap();
        for length in [0, 1, 21] {
            let (key, iv) = &random_secrets(&mut random, &design);
            let ad = &random_bytes(&mut random, if design.authenticates() { 7 * length } else { 0 });
            let data = &random_bytes(&mut random, length);
            let sealed = seal(&design, key, iv, ad, data);

            let run = Run::new(&design, Inputs { key, iv, ad, data, decrypt: false }, 1).unwrap();
            let tag = run.tag().map(Vec::from);
            assert_eq!([run.ciphertext, tag.clone().unwrap_or_default()].concat(), sealed, "{id}");

            let run = Run::new(&design, Inputs { key, iv, ad, data: &sealed, decrypt: true }, 1).unwrap();
            assert_eq!(run.tag().map(Vec::from), tag);
            assert_eq!((&run.plaintext, run.received_tag), (data, tag));
        }
    }
}

#[test]
fn a_lane_of_a_word_runs_like_a_single_bit() {
    let mut random = Random::new(4);
    for id in IDS {
        let design = Arc::new(design(id).unwrap());
        let [key, iv] = [design.key_bytes, design.iv_bytes[0]]
            .map(|bytes| (0..8 * bytes).map(|_| random.word()).collect::<Vec<u64>>());
        let lane = |words: &[u64]| words.iter().map(|word| word >> 37 & 1 == 1).collect::<Vec<_>>();
        let mut bit = Machine::from_bits(design.clone(), lane(&key), lane(&iv));
        let mut word = Machine::from_bits(design, key, iv);
        for _ in 0..600 {
            assert_eq!(lane(&[word.step()]), [bit.step()], "{id}");
        }
    }
}

#[test]
fn the_free_width_follows_from_the_taps() {
    for (id, width) in [("grain128aead-v2", 32), ("grain80", 16), ("trivium", 66), ("kreyvium", 66), ("mickey80", 1)] {
        assert_eq!(design(id).unwrap().free_width(), width, "{id}");
    }
}

#[test]
fn copy_32_of_grain_waits_on_copy_0_as_in_sonnerups_figure_6() {
    let grain = design("grain128aead-v1").unwrap();
    let cell = |name| grain.cell(name).unwrap();
    assert_eq!(grain.origin(cell("s96"), 31), Origin::Cell(cell("s127")));
    assert_eq!(grain.origin(cell("s96"), 32), Origin::Copy(0));
}

#[test]
fn wrong_lengths_are_refused_with_both_lengths() {
    let refusal = |id, key_bytes, iv_bytes| {
        Machine::new(&design(id).unwrap(), &vec![0; key_bytes], &vec![0; iv_bytes]).err().unwrap().to_string()
    };
    assert_eq!(refusal("grain128aead-v2", 15, 12), "Key: 15 bytes, but Grain-128AEADv2 needs 16.");
    assert_eq!(refusal("trivium", 10, 1), "IV: 1 byte, but Trivium needs 4, 8 or 10.");
    assert_eq!(refusal("mickey80", 10, 11), "IV: 11 bytes, but MICKEY 2.0 needs 0 to 10.");
}
