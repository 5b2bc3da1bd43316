//! A whole message: ECB, CTR and OFB (NIST SP 800-38A) and GCM (SP 800-38D), as a list of stages.

use serde::Serialize;
use tsify::Tsify;

use super::cipher::states;
use super::schedule::{AesWord, Schedule};
use super::{Block, xor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Ecb,
    Ctr,
    Ofb,
    Gcm,
}

/// When decrypting with GCM, `data` is the ciphertext and then the tag.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub mode: Mode,
    pub key: &'a [u8],
    pub iv: &'a [u8],
    pub ad: &'a [u8],
    pub data: &'a [u8],
    pub decrypt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AesAction {
    /// `output` is `input` through the cipher.
    Cipher,
    /// `output` is `input` through the inverse cipher.
    Inverse,
    /// `output` is `input` XOR `operand`, cut to the operand's length.
    Xor,
    /// `output` is (`input` XOR `operand`) times the hash key.
    Hash,
    /// `input` is the computed tag and `operand` the received one.
    Compare,
}

/// What a stage works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AesPart {
    HashKey,
    Iv,
    Ad,
    Message,
    Lengths,
    Tag,
}

/// A box in the mode's wiring. A pass through the cipher takes a clock for each operation; the others take one.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AesStage {
    pub action: AesAction,
    pub part: AesPart,
    /// Which block of that part, from 0.
    pub block: usize,
    pub start: usize,
    pub end: usize,
    pub input: Vec<u8>,
    pub operand: Vec<u8>,
    pub output: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct AesRun {
    pub words: Vec<AesWord>,
    pub stages: Vec<AesStage>,
    /// The ciphertext or, when decrypting, the plaintext. A real decryption withholds it unless `accepted`.
    pub output: Vec<u8>,
    /// The tag as computed; empty outside GCM.
    pub tag: Vec<u8>,
    /// Whether the received tag matched, when there is one.
    pub accepted: Option<bool>,
}

/// `None` when a length does not suit the mode.
pub fn run(request: Request) -> Option<AesRun> {
    let schedule = Schedule::new(request.key)?;
    let run = AesRun { words: schedule.words.clone(), stages: vec![], output: vec![], tag: vec![], accepted: None };
    let mut wiring = Wiring { schedule, run };
    match request.mode {
        Mode::Ecb => wiring.ecb(request.data, request.decrypt)?,
        Mode::Ctr => wiring.stream(request.iv.try_into().ok()?, request.data, |counter, _| increment(counter, 16)),
        Mode::Ofb => wiring.stream(request.iv.try_into().ok()?, request.data, |_, keystream| keystream),
        Mode::Gcm => wiring.gcm(request)?,
    }
    Some(wiring.run)
}

struct Wiring {
    schedule: Schedule,
    run: AesRun,
}

/// A block of one part of the input.
type Place = (AesPart, usize);

impl Wiring {
    fn ecb(&mut self, data: &[u8], decrypt: bool) -> Option<()> {
        let (blocks, []) = data.as_chunks::<16>() else { return None };
        for (i, &block) in blocks.iter().enumerate() {
            let output = self.cipher((AesPart::Message, i), block, decrypt);
            self.run.output.extend(output);
        }
        Some(())
    }

    /// `next` gives the cipher's next input from its last input and output.
    fn stream(&mut self, mut input: Block, data: &[u8], next: fn(Block, Block) -> Block) {
        for (i, text) in data.chunks(16).enumerate() {
            let (keystream, _) = self.mask(i, input, text);
            input = next(input, keystream);
        }
    }

    fn gcm(&mut self, Request { iv, ad, data, decrypt, .. }: Request) -> Option<()> {
        let (data, received) = data.split_at(data.len().checked_sub(if decrypt { 16 } else { 0 })?);
        let hash_key = self.cipher((AesPart::HashKey, 0), [0; 16], false);
        let first_counter = match iv.len() {
            0 => return None,
            12 => increment(pad(iv), 4),
            length => {
                let sum = self.hash_all(AesPart::Iv, hash_key, iv);
                self.hash((AesPart::Iv, length.div_ceil(16)), hash_key, sum, &lengths(0, length))
            }
        };
        let mut sum = self.hash_all(AesPart::Ad, hash_key, ad);
        let mut counter = first_counter;
        for (i, text) in data.chunks(16).enumerate() {
            counter = increment(counter, 4);
            let (_, masked) = self.mask(i, counter, text);
            sum = self.hash((AesPart::Message, i), hash_key, sum, if decrypt { text } else { &masked });
        }
        sum = self.hash((AesPart::Lengths, 0), hash_key, sum, &lengths(ad.len(), data.len()));

        let place = (AesPart::Tag, 0);
        let pad = self.cipher(place, first_counter, false);
        let tag = xor(pad, sum);
        self.record(AesAction::Xor, place, 1, [&pad, &sum, &tag]);
        self.run.tag = tag.to_vec();
        if decrypt {
            self.record(AesAction::Compare, place, 1, [&tag, received, &[]]);
            self.run.accepted = Some(tag == received);
        }
        Some(())
    }

    fn cipher(&mut self, place: Place, input: Block, inverse: bool) -> Block {
        let states = states(&self.schedule, input, inverse);
        let operations = states.len() - 1;
        let action = if inverse { AesAction::Inverse } else { AesAction::Cipher };
        self.record(action, place, operations, [&input, &[], &states[operations]]);
        states[operations]
    }

    /// Encrypts `input` into a block of keystream and XORs that onto `text`. Returns both results.
    fn mask(&mut self, block: usize, input: Block, text: &[u8]) -> (Block, Vec<u8>) {
        let place = (AesPart::Message, block);
        let keystream = self.cipher(place, input, false);
        let masked = &xor(keystream, pad(text))[..text.len()];
        self.record(AesAction::Xor, place, 1, [&keystream, text, masked]);
        self.run.output.extend(masked);
        (keystream, masked.to_vec())
    }

    fn hash(&mut self, place: Place, hash_key: Block, sum: Block, bytes: &[u8]) -> Block {
        let product = multiply(xor(sum, pad(bytes)), hash_key);
        self.record(AesAction::Hash, place, 1, [&sum, bytes, &product]);
        product
    }

    fn hash_all(&mut self, part: AesPart, hash_key: Block, bytes: &[u8]) -> Block {
        bytes.chunks(16).enumerate().fold([0; 16], |sum, (i, chunk)| self.hash((part, i), hash_key, sum, chunk))
    }

    fn record(&mut self, action: AesAction, (part, block): Place, clocks: usize, values: [&[u8]; 3]) {
        let start = self.run.stages.last().map_or(0, |stage| stage.end);
        let [input, operand, output] = values.map(<[u8]>::to_vec);
        self.run.stages.push(AesStage { action, part, block, start, end: start + clocks, input, operand, output });
    }
}

fn pad(bytes: &[u8]) -> Block {
    std::array::from_fn(|i| bytes.get(i).copied().unwrap_or(0))
}

/// Adds one to the big-endian number in the last `bytes` bytes, which wraps without touching the rest.
fn increment(mut block: Block, bytes: usize) -> Block {
    for byte in block.iter_mut().rev().take(bytes) {
        *byte = byte.wrapping_add(1);
        if *byte != 0 {
            break;
        }
    }
    block
}

/// Two lengths in bytes, written as 64-bit counts of bits.
fn lengths(first: usize, second: usize) -> Block {
    ((first as u128 * 8) << 64 | (second as u128 * 8)).to_be_bytes()
}

/// Multiplication in GF(2¹²⁸) (SP 800-38D, algorithm 1), where a block's first bit is the constant term.
fn multiply(x: Block, y: Block) -> Block {
    let (mut x, mut v, mut z) = (u128::from_be_bytes(x), u128::from_be_bytes(y), 0);
    while x != 0 {
        if x >> 127 == 1 {
            z ^= v;
        }
        v = (v >> 1) ^ if v & 1 == 1 { 0xe1 << 120 } else { 0 };
        x <<= 1;
    }
    z.to_be_bytes()
}
