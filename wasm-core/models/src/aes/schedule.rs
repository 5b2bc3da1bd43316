//! The key expansion (FIPS 197, section 5.2), keeping the columns of its Appendix A.

use serde::Serialize;
use tsify::Tsify;

use super::field::{SBOX, double};
use super::{Block, xor};

type Word = [u8; 4];

/// Word `i` of the expanded key. Past the key itself it is word `i − Nk` XOR `temp`, where `temp` is word `i − 1`
/// after whichever of the three other steps are present.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct AesWord {
    #[tsify(type = "number[]")]
    pub value: Word,
    #[tsify(type = "number[] | undefined")]
    pub rotated: Option<Word>,
    #[tsify(type = "number[] | undefined")]
    pub substituted: Option<Word>,
    #[tsify(type = "number[] | undefined")]
    pub constant: Option<Word>,
}

#[derive(Clone, Debug)]
pub struct Schedule {
    pub words: Vec<AesWord>,
}

impl Schedule {
    /// `None` unless the key has 16, 24 or 32 bytes.
    pub fn new(key: &[u8]) -> Option<Self> {
        if ![16, 24, 32].contains(&key.len()) {
            return None;
        }
        let (key_words, _) = key.as_chunks::<4>();
        let nk = key_words.len();
        let mut words: Vec<_> = key_words.iter().map(|&value| AesWord { value, ..AesWord::default() }).collect();
        let mut round_constant = 1;
        for i in nk..4 * (nk + 7) {
            let mut word = AesWord::default();
            let mut temp = words[i - 1].value;
            if i % nk == 0 {
                temp = *word.rotated.insert([temp[1], temp[2], temp[3], temp[0]]);
            }
            if i % nk == 0 || (nk > 6 && i % nk == 4) {
                temp = *word.substituted.insert(temp.map(|byte| SBOX[usize::from(byte)]));
            }
            if i % nk == 0 {
                temp = xor(temp, *word.constant.insert([round_constant, 0, 0, 0]));
                round_constant = double(round_constant);
            }
            word.value = xor(words[i - nk].value, temp);
            words.push(word);
        }
        Some(Self { words })
    }

    pub fn rounds(&self) -> usize {
        self.words.len() / 4 - 1
    }

    pub fn round_key(&self, round: usize) -> Block {
        std::array::from_fn(|i| self.words[4 * round + i / 4].value[i % 4])
    }
}
