use super::*;

fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex).unwrap()
}

/// The key 00 01 02 … of FIPS 197's Appendix C.
fn counting_key(length: u8) -> Schedule {
    Schedule::new(&(0..length).collect::<Vec<_>>()).unwrap()
}

fn states_in_hex(schedule: &Schedule, input: &str, inverse: bool) -> Vec<String> {
    let steps = steps(schedule, bytes(input).try_into().unwrap(), inverse);
    steps.iter().map(|step| hex::encode(step.state)).collect()
}

const PLAINTEXT: &str = "00112233445566778899aabbccddeeff";

/// FIPS 197 (2001), Appendix C.1: each round's start, s_box, s_row and m_col, and then the output.
const APPENDIX_C1: &str = "
    00102030405060708090a0b0c0d0e0f0 63cab7040953d051cd60e0e7ba70e18c
    6353e08c0960e104cd70b751bacad0e7 5f72641557f5bc92f7be3b291db9f91a
    89d810e8855ace682d1843d8cb128fe4 a761ca9b97be8b45d8ad1a611fc97369
    a7be1a6997ad739bd8c9ca451f618b61 ff87968431d86a51645151fa773ad009
    4915598f55e5d7a0daca94fa1f0a63f7 3b59cb73fcd90ee05774222dc067fb68
    3bd92268fc74fb735767cbe0c0590e2d 4c9c1e66f771f0762c3f868e534df256
    fa636a2825b339c940668a3157244d17 2dfb02343f6d12dd09337ec75b36e3f0
    2d6d7ef03f33e334093602dd5bfb12c7 6385b79ffc538df997be478e7547d691
    247240236966b3fa6ed2753288425b6c 36400926f9336d2d9fb59d23c42c3950
    36339d50f9b539269f2c092dc4406d23 f4bcd45432e554d075f1d6c51dd03b3c
    c81677bc9b7ac93b25027992b0261996 e847f56514dadde23f77b64fe7f7d490
    e8dab6901477d4653ff7f5e2e747dd4f 9816ee7400f87f556b2c049c8e5ad036
    c62fe109f75eedc3cc79395d84f9cf5d b415f8016858552e4bb6124c5f998a4c
    b458124c68b68a014b99f82e5f15554c c57e1c159a9bd286f05f4be098c63439
    d1876c0f79c4300ab45594add66ff41f 3e175076b61c04678dfc2295f6a8bfc0
    3e1c22c0b6fcbf768da85067f6170495 baa03de7a1f9b56ed5512cba5f414d23
    fde3bad205e5d0d73547964ef1fe37f1 5411f4b56bd9700e96a0902fa1bb9aa1
    54d990a16ba09ab596bbf40ea111702f e9f74eec023020f61bf2ccf2353c21c7
    bd6e7c3df2b5779e0b61216e8b10b689 7a9f102789d5f50b2beffd9f3dca4ea7
    7ad5fda789ef4e272bca100b3d9ff59f 69c4e0d86a7b0430d8cdb78070b4c55a";

#[test]
fn every_state_of_aes_128_is_as_fips_197_prints_it() {
    let expected: Vec<_> = APPENDIX_C1.split_whitespace().collect();
    assert_eq!(states_in_hex(&counting_key(16), PLAINTEXT, false), expected);
}

#[test]
fn the_inverse_cipher_passes_through_the_same_states_backwards() {
    let mut expected: Vec<_> = APPENDIX_C1.split_whitespace().rev().collect();
    let ciphertext = expected.remove(0);
    expected.push(PLAINTEXT);
    assert_eq!(states_in_hex(&counting_key(16), ciphertext, true), expected);
}

#[test]
fn longer_keys_follow_appendices_c2_and_c3() {
    let aes192 = states_in_hex(&counting_key(24), PLAINTEXT, false);
    assert_eq!((aes192.len(), aes192[47].as_str()), (48, "dda97ca4864cdfe06eaf70a0ec0d7191"));
    let aes256 = states_in_hex(&counting_key(32), PLAINTEXT, false);
    assert_eq!(aes256[8], "1859fbc28a1c00a078ed8aadc42f6109");
    assert_eq!((aes256.len(), aes256[55].as_str()), (56, "8ea2b7ca516745bfeafc49904b496089"));
    let inverse = states_in_hex(&counting_key(32), &aes256[55], true);
    assert_eq!(inverse[3], "2c21a820306f154ab712c75eee0da04f");
}

const EXAMPLE_KEY: &str = "2b7e151628aed2a6abf7158809cf4f3c";

#[test]
fn the_key_schedule_keeps_the_working_of_appendix_a1() {
    let words = Schedule::new(&bytes(EXAMPLE_KEY)).unwrap().words;
    let fifth = AesWord {
        rotated: Some([0xcf, 0x4f, 0x3c, 0x09]),
        substituted: Some([0x8a, 0x84, 0xeb, 0x01]),
        constant: Some([0x01, 0, 0, 0]),
        value: [0xa0, 0xfa, 0xfe, 0x17],
    };
    assert_eq!(words[4], fifth);
    assert_eq!(words[5], AesWord { value: [0x88, 0x54, 0x2c, 0xb1], ..AesWord::default() });
    assert_eq!((words[40].constant, words[43].value), (Some([0x36, 0, 0, 0]), [0xb6, 0x63, 0x0c, 0xa6]));
}

#[test]
fn a_byte_of_appendix_b_names_where_it_came_from() {
    let input = bytes("3243f6a8885a308d313198a2e0370734").try_into().unwrap();
    let steps = steps(&Schedule::new(&bytes(EXAMPLE_KEY)).unwrap(), input, false);
    assert_eq!(hex::encode(steps[39].state), "3925841d02dc09fbdc118597196a0b32");
    assert_eq!(steps[2].origins[1], AesOrigin::Shift { from: 5 });
    assert_eq!(steps[4].origins[0], AesOrigin::AddKey { from: 0, key: 0xa0 });
    // 02·d4 + 03·bf + 5d + 30 = 04
    let AesOrigin::Mix { terms } = &steps[3].origins[0] else { panic!("the fourth operation mixes") };
    let working = terms.each_ref().map(|term| (term.factor, term.doublings[0], term.product));
    assert_eq!(working, [(2, 0xd4, 0xb3), (3, 0xbf, 0xda), (1, 0x5d, 0x5d), (1, 0x30, 0x30)]);
}

#[test]
fn the_field_arithmetic_gives_the_standards_examples() {
    assert_eq!(field::multiply(0x57, 0x13), 0xfe);
    assert_eq!((SBOX[0x53], INVERSE_SBOX[0xed]), (0xed, 0x53));
    assert!((1..=255).all(|byte| field::multiply(byte, field::reciprocal(byte)) == 1));
}

#[test]
fn lengths_that_do_not_suit_the_mode_are_refused() {
    let good = Request { mode: Mode::Gcm, key: &[0; 16], iv: &[0; 12], ad: &[], data: &[0; 15], decrypt: false };
    assert!(run(good).is_some());
    assert!(run(Request { key: &[0; 15], ..good }).is_none());
    assert!(run(Request { iv: &[], ..good }).is_none());
    assert!(run(Request { decrypt: true, ..good }).is_none());
    assert!(run(Request { mode: Mode::Ecb, ..good }).is_none());
    assert!(run(Request { mode: Mode::Ctr, ..good }).is_none());
}

#[test]
fn one_plaintext_bit_reaches_half_the_state_in_the_second_round() {
    let shares = diffusion(16, 128, 256, 1).unwrap();
    assert_eq!(shares[..2], [1.0 / 128.0; 2]);
    // One column, a quarter of the state, is disturbed after the first MixColumns, and all four after the second.
    assert!((shares[4] - 0.125).abs() < 0.02 && (shares[8] - 0.5).abs() < 0.02, "{shares:?}");
}
