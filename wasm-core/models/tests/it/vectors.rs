//! Published values pin the model.

use shiftscope_models::{BitOrder, Inputs, Run, Stream, der_length, design};

use crate::{GRAINS, bytes, counting, seal};

fn keystream(id: &str, key: &[u8], iv: &[u8], length: usize) -> Vec<u8> {
    seal(&design(id).unwrap(), key, iv, &[], &vec![0; length])
}

#[test]
fn keystreams_match_the_estream_files_and_kreyviums_reference_program() {
    let (key80, key128) = ("0053A6F94C9FF24598EB", "0053A6F94C9FF24598EB3E91E4378ADD");
    for (id, key, iv, stream) in [
        ("trivium", "80000000000000000000", "00000000000000000000", "38EB86FF730D7A9C"),
        ("trivium", key80, "0D74DB42A91077DE45AC", "F4CD954A717F26A7D6930830C4E7CF08"),
        ("trivium", key80, "0D74DB42A91077DE", "F737F5F05DF047DCF3EA865DACE28D30"),
        ("trivium", key80, "0D74DB42", "1EE5830A5321D9123EAD6F8374C0C047"),
        ("grain80", key80, "0D74DB42A91077DE", "44C9A6EEDF1CFABF9AA1EE1B078E5AD0"),
        ("grain128", key128, "0D74DB42A91077DE45AC137A", "21D59E83A3C8663D754814CAC7101C52"),
        ("mickey80", key80, "", "659E9C2934D0026303061F8CC1D3D591"),
        ("mickey80", key80, "0D74DB42", "9B057E839283ECE2059973966F3D8F61"),
        ("mickey128", key128, "", "4C7549366D725389C0CFFD6182746008"),
        ("mickey128", key128, "0D74DB42", "98622F94A7A39FFE32995E487A9D02CA"),
        (
            "kreyvium",
            "0053A6F94C9FF24598EB000000000000",
            "0D74DB42A91077DE45AC000000000000",
            "D1F0303482061111A102B770",
        ),
    ] {
        assert_eq!(keystream(id, &bytes(key), &bytes(iv), stream.len() / 2), bytes(stream), "{id} {iv}");
    }
}

#[test]
fn bivium_matches_the_example_in_claasp() {
    // CLAASP numbers the bits of each byte from the other end.
    let mirrored = |text| bytes(text).into_iter().map(u8::reverse_bits).collect::<Vec<_>>();
    let stream = keystream("bivium", &mirrored("FFFFFFFFFF0000000000"), &mirrored("0000000000FFFFFFFFFF"), 16);
    assert_eq!(stream, mirrored("DEBE55784F853606399AF3F6F4B8D0A7"));
}

#[test]
fn grain_matches_nist_records_and_the_designers_long_associated_data() {
    let [v1, v2] = GRAINS;
    for (id, ad_bytes, message_bytes, sealed) in [
        (v1, 0, 0, "F879CF00B4AFA099"),
        (v1, 1, 1, "134C1E0A8F2BAD85D5"),
        (v1, 127, 17, "66AACE228EB5759E288C0434590BC08D862070B3AF046A80D4"),
        (v1, 128, 17, "CC2088B3779C268206365F0DC28F98CAF41F824352EBCF39DF"),
        (v1, 256, 17, "63ED600C45834F11327BC96AD7FB8EABC41CA67FC66AE608E8"),
        (v2, 0, 0, "D51FD5D16177B434"),
        (v2, 1, 1, "6623C27434AB260A7C"),
        (v2, 127, 17, "5F478F134268E76F32E4903030797841817ABCFA70F385BB65"),
        (v2, 128, 17, "8D11446EE56D3CEA9232367F7A439F3355FE99D79AED053AE8"),
        (v2, 256, 17, "9C315B20BA1BDEB5C64297C6E0466941CCFB62715313FBDE6C"),
    ] {
        let (design, sealed) = (design(id).unwrap(), bytes(sealed));
        let [key, iv, ad, message] = [16, 12, ad_bytes, message_bytes].map(counting);
        assert_eq!(seal(&design, &key, &iv, &ad, &message), sealed, "{id} {ad_bytes}");

        let (mut opened, tag) = (sealed[..message_bytes].to_vec(), &sealed[message_bytes..]);
        let mut stream = Stream::new(&design, &key, &iv, &ad).unwrap();
        stream.decrypt(&mut opened);
        assert_eq!((opened, &stream.tag().unwrap()[..]), (message, tag));
    }
}

#[test]
fn grain_passes_through_the_known_states() {
    let [v1, v2] = GRAINS;
    let (key, iv) = (&counting(16), &counting(12));
    let run = |id| Run::new(&design(id).unwrap(), Inputs { key, iv, data: &[0; 4], ..Inputs::default() }, 1).unwrap();
    for (id, clock, lfsr, nfsr) in [
        (v1, 0, "000102030405060708090A0BFFFFFF7F", "000102030405060708090A0B0C0D0E0F"),
        (v1, 256, "33972C51A25F01CDCD2F16E90060B40E", "C2C8590FAC2CEE5731E735169484165E"),
        (v1, 384, "5786A81C2BD080517C27132A29AB3E4B", "79B1C18F580FE3AE76434F3C3C6AB613"),
        (v2, 320, "CD2F16E90060B40E39F47CE4BB058067", "31E735169484165E17C217740CD37F46"),
        (v2, 384, "39F47CE4BB058067199C47129A053B11", "17C217740CD37F461873A69D557BBD7E"),
        (v2, 512, "0E1F950D45E05087C4CD63FD00EAB310", "B3C2E1B1EEC1F08C2D6EAE957F6AF9D0"),
    ] {
        let state = BitOrder::Lsb.pack(run(id).machine_at(clock).cells());
        assert_eq!(state, [bytes(nfsr), bytes(lfsr)].concat(), "{id} {clock}");
    }
    for (id, clock, accumulator, register, next_outputs) in [
        (v1, 384, "6E73D6FB62C21220", "3B960A19FBD66DB2", "C68E9DEF2F217436"),
        (v2, 512, "C77202737AE7C7EE", "33126DD7A21B9073", "CCF6A32616BC3368"),
    ] {
        let run = run(id);
        let authenticator = run.authenticator_at(clock).unwrap();
        assert_eq!(authenticator.accumulator.to_le_bytes()[..], bytes(accumulator));
        assert_eq!(authenticator.register.to_le_bytes()[..], bytes(register));
        assert_eq!(BitOrder::Lsb.pack(&run.outputs()[clock as usize..][..64]), bytes(next_outputs));
    }
}

#[test]
fn long_lengths_are_big_endian() {
    for (length, der) in [(0, "00"), (127, "7F"), (128, "8180"), (300, "82012C"), (65536, "83010000")] {
        assert_eq!(der_length(length), bytes(der));
    }
}
