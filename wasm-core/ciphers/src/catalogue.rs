//! Every cipher that Shiftscope offers. Ids and lengths are a public promise.

use alloc::boxed::Box;

use crate::SecurityStatus::{self, Broken, Standard, Superseded, Unbroken, Weak};
use crate::engine::{Xor, checked};
use crate::grain::{Grain, Version};
use crate::info::Constructor;
use crate::{CipherInfo, Engine, Lengths, Security, Setup, Trivium, aes, ascon::Ascon, present::Present};

const AES_KEYS: Lengths = one_of(&[16, 24, 32], 16);
const CASSIERS: &str = "Cassiers et al., IACR Communications in Cryptology (2024)";
const SHORT_KEY: &str =
    "In the eSTREAM portfolio, with no known attack, but an 80-bit key is below the 112 bits that NIST requires.";
const SHORT_KEY_SOURCES: &str = "Cassiers et al., IACR Communications in Cryptology (2024); NIST SP 800-131A";

pub static CIPHERS: &[CipherInfo] = &[
    cipher("grain128aead-v2", "Grain-128AEADv2", exactly(&[16]), exactly(&[12]))
        .with_tag(8)
        .run_by(|setup| grain(Version::V2, setup))
        .rated(
            Unbroken,
            "One of the ten finalists of NIST's lightweight competition, which Ascon won. Its tag has only 64 bits.",
            "NIST IR 8454 (2023)",
        ),
    cipher("grain128aead-v1", "Grain-128AEAD v1", exactly(&[16]), exactly(&[12]))
        .with_tag(8)
        .run_by(|setup| grain(Version::V1, setup))
        .rated(
            Superseded,
            "Its start-up does too little to stop the key being worked out from the state, so the designers replaced it.",
            "Chang and Turan, IACR ePrint 2021/439; Hell et al., Grain-128AEADv2 (2021)",
        ),
    cipher("trivium", "Trivium", exactly(&[10]), one_of(&[4, 8, 10], 10))
        .run_by(|setup| Box::new(Xor(Trivium::with_short_iv(checked(setup.key), setup.iv))))
        .rated(Weak, SHORT_KEY, SHORT_KEY_SOURCES),
    cipher("ascon-aead128", "Ascon-AEAD128", exactly(&[16]), exactly(&[16]))
        .with_tag(16)
        .run_by(|setup| Box::new(Ascon::new(checked(setup.key), checked(setup.iv), setup.associated_data)))
        .rated(Standard, "NIST's standard for authenticated encryption on small devices.", "NIST SP 800-232 (2025)"),
    cipher("aes-gcm", "AES-GCM", AES_KEYS, Lengths { usual: 12, allowed: &[1], or_more: true })
        .with_tag(16)
        .run_by(aes::gcm)
        .rated(
            Standard,
            "NIST's general standard for authenticated encryption. One repeated nonce lets others forge tags.",
            "NIST SP 800-38D",
        ),
    cipher("aes-ctr", "AES-CTR", AES_KEYS, exactly(&[16])).run_by(aes::ctr).rated(
        Standard,
        "A NIST standard. The IV is the first counter block, and no counter value may be used twice under one key.",
        "NIST SP 800-38A",
    ),
    cipher("aes-ofb", "AES-OFB", AES_KEYS, exactly(&[16])).run_by(aes::ofb).rated(
        Standard,
        "A NIST standard. Each message under one key needs its own IV.",
        "NIST SP 800-38A",
    ),
    cipher("aes-ecb", "AES-ECB", AES_KEYS, exactly(&[0])).in_blocks_of(16).run_by(aes::ecb).rated(
        Weak,
        "The bare block cipher: equal blocks encrypt to equal blocks, so patterns in the message show through.",
        "NIST SP 800-38A",
    ),
    cipher("present", "PRESENT", one_of(&[10, 16], 10), exactly(&[0]))
        .in_blocks_of(8)
        .run_by(|setup| Box::new(Present::new(setup.key)))
        .rated(
            Weak,
            "An ISO standard, used here as a bare 64-bit block cipher: equal blocks encrypt to equal blocks.",
            "Bogdanov et al., CHES 2007; ISO/IEC 29192-2",
        ),
    // The rest have no code here, and run from their clock-by-clock descriptions.
    cipher("grain80", "Grain-80", exactly(&[10]), exactly(&[8])).rated(
        Broken,
        "eSTREAM's \"Grain v1\". A correlation attack finds its key in about 2⁷⁵ steps, fewer than trying every key.",
        CASSIERS,
    ),
    cipher("grain128", "Grain-128", exactly(&[16]), exactly(&[12])).rated(
        Broken,
        "An ancestor of Grain-128AEAD. A correlation attack finds its key in about 2¹¹² steps.",
        CASSIERS,
    ),
    cipher("bivium", "Bivium", exactly(&[10]), exactly(&[10])).rated(
        Broken,
        "Trivium with one register taken away, made for study. A large cluster can break it in practice.",
        CASSIERS,
    ),
    cipher("kreyvium", "Kreyvium", exactly(&[16]), exactly(&[16])).rated(
        Unbroken,
        "Trivium extended to a 128-bit key, for use under homomorphic encryption. It is not a standard.",
        CASSIERS,
    ),
    cipher("mickey80", "MICKEY 2.0", exactly(&[10]), up_to(10)).rated(Weak, SHORT_KEY, SHORT_KEY_SOURCES),
    cipher("mickey128", "MICKEY-128 2.0", exactly(&[16]), up_to(16)).rated(
        Unbroken,
        "MICKEY with a 128-bit key. No attack on the full cipher is known, and it is not a standard.",
        CASSIERS,
    ),
];

/// The cipher with this id.
pub fn find(id: &str) -> Option<&'static CipherInfo> {
    CIPHERS.iter().find(|cipher| cipher.id == id)
}

fn grain(version: Version, setup: Setup) -> Box<dyn Engine> {
    let mut grain = Box::new(Grain::EMPTY);
    grain.start(version, checked(setup.key), checked(setup.iv), setup.associated_data);
    grain
}

const fn exactly(length: &'static [usize; 1]) -> Lengths {
    one_of(length, length[0])
}

const fn up_to(longest: usize) -> Lengths {
    one_of([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16].split_at(longest + 1).0, longest)
}

const fn one_of(allowed: &'static [usize], usual: usize) -> Lengths {
    Lengths { usual, allowed, or_more: false }
}

/// A stream cipher without authentication, until said otherwise.
const fn cipher(id: &'static str, name: &'static str, key_bytes: Lengths, iv_bytes: Lengths) -> CipherInfo {
    CipherInfo {
        id,
        name,
        key_bytes,
        iv_bytes,
        iv_name: "IV",
        tag_bytes: 0,
        authenticated: false,
        block_bytes: 1,
        security: Security { status: Broken, note: "", source: "" },
        tuned: false,
        engine: None,
    }
}

impl CipherInfo {
    const fn with_tag(self, tag_bytes: usize) -> Self {
        Self { tag_bytes, authenticated: true, iv_name: "Nonce", ..self }
    }

    const fn in_blocks_of(self, block_bytes: usize) -> Self {
        Self { block_bytes, ..self }
    }

    const fn run_by(self, engine: Constructor) -> Self {
        Self { engine: Some(engine), tuned: true, ..self }
    }

    const fn rated(self, status: SecurityStatus, note: &'static str, source: &'static str) -> Self {
        Self { security: Security { status, note, source }, ..self }
    }
}
