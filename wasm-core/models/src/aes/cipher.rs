//! One block through the cipher or its inverse (FIPS 197, sections 5.1 and 5.3).

use serde::Serialize;
use tsify::Tsify;

use super::Block;
use super::operation::AesOperation::{self, *};
use super::operation::AesOrigin;
use super::schedule::Schedule;

/// One operation, and the state that it leaves.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AesStep {
    pub operation: AesOperation,
    /// Round 0 is the opening AddRoundKey alone. Rounds count up when decrypting too, as in FIPS 197's examples.
    pub round: usize,
    /// Which round key this round adds.
    pub key_round: usize,
    #[tsify(type = "number[]")]
    pub state: Block,
    pub origins: Vec<AesOrigin>,
}

/// The operations in order, each with its round and the number of that round's key.
fn program(rounds: usize, inverse: bool) -> Vec<(AesOperation, usize, usize)> {
    let mut program = Vec::new();
    for round in 0..=rounds {
        let operations: &[AesOperation] = match (round, inverse) {
            (0, _) => &[AddRoundKey],
            (_, false) if round < rounds => &[SubBytes, ShiftRows, MixColumns, AddRoundKey],
            (_, false) => &[SubBytes, ShiftRows, AddRoundKey],
            (_, true) if round < rounds => &[InvShiftRows, InvSubBytes, AddRoundKey, InvMixColumns],
            (_, true) => &[InvShiftRows, InvSubBytes, AddRoundKey],
        };
        let key_round = if inverse { rounds - round } else { round };
        program.extend(operations.iter().map(|&operation| (operation, round, key_round)));
    }
    program
}

/// The input, then the state after each operation.
pub(super) fn states(schedule: &Schedule, input: Block, inverse: bool) -> Vec<Block> {
    let mut states = vec![input];
    for (i, (operation, _, key_round)) in program(schedule.rounds(), inverse).into_iter().enumerate() {
        states.push(operation.apply(&states[i], &schedule.round_key(key_round)));
    }
    states
}

/// Every operation on one block, with the origin of each byte.
pub fn steps(schedule: &Schedule, input: Block, inverse: bool) -> Vec<AesStep> {
    let states = states(schedule, input, inverse);
    let explain = |(i, (operation, round, key_round)): (usize, (AesOperation, usize, usize))| {
        let round_key = schedule.round_key(key_round);
        let origins = (0..16).map(|index| operation.byte(&states[i], &round_key, index).1).collect();
        AesStep { operation, round, key_round, state: states[i + 1], origins }
    };
    program(schedule.rounds(), inverse).into_iter().enumerate().map(explain).collect()
}
