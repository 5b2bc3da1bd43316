//! Following a core from each load for as long as it agrees with the model.

use shiftscope_models::Source;

use super::model::{Model, Secrets, constants, mixed_registers, secrets_in};
use super::subject::{Subject, is_convincing};
use super::trajectory::{is_blank, known};

/// Agreeing for this many clocks shows that the cipher is running and not being loaded.
const RUNNING_CLOCKS: usize = 48;

/// The last shifts of a serial load can pass for cipher clocks by chance, though hardly this many.
pub const AMBIGUOUS_STATES: usize = 12;

/// A core may change its width as it runs, up to this.
const WIDEST_STRIDE: usize = 128;

/// How far a faulty run is looked at, to rank guesses and find the cause.
const FAULTY_STATES: usize = 2048;

pub struct Run {
    /// The index of the loaded state.
    pub first: usize,
    /// The cipher clock of each state that agrees with the model, from `first` on.
    pub clocks: Vec<u64>,
    pub secrets: Secrets,
}

impl Run {
    pub fn last(&self) -> usize {
        (self.first + self.clocks.len()).saturating_sub(1).max(self.first)
    }

    pub fn last_clock(&self) -> u64 {
        self.clocks.last().copied().unwrap_or(0)
    }
}

/// The first state that is not what the model has.
pub struct Divergence {
    pub index: usize,
    pub clock: u64,
    pub expected: Vec<bool>,
}

#[derive(Default)]
pub struct Walk {
    pub runs: Vec<Run>,
    /// It is in the last run: nothing after a fault is followed.
    pub divergence: Option<Divergence>,
    /// Clocks for which the cipher ran from a state that was not seen to be loaded.
    pub stray_clocks: u64,
    /// Clocks that passed while the dump held no values.
    pub unseen_clocks: u64,
}

impl Subject<'_> {
    pub fn walk(&self) -> Walk {
        let mut walk = Walk::default();
        let mut position = 0;
        while position < self.states.count() && walk.divergence.is_none() {
            let load = self.next_load(position..usize::MAX);
            let until = load.unwrap_or(self.states.count());
            let is_alone = load.is_none() && walk.runs.is_empty();
            let Some(first) =
                self.faulty_load(position, until, is_alone, &mut walk).or(load.map(|load| self.best_start(load, true)))
            else {
                break;
            };
            position = match self.secrets(first) {
                Some(secrets) => self.follow(Run { first, clocks: vec![], secrets }, &mut walk),
                None => first + 1,
            };
        }
        walk
    }

    /// Compares until the run ends or goes wrong, and returns the index of the first state after it.
    fn follow(&self, mut run: Run, walk: &mut Walk) -> usize {
        let mut model = self.model(&run.secrets);
        let mut index = run.first;
        while index < self.states.count() {
            let expected = model.cells();
            if !self.wrong_cells(&expected, index).is_empty() {
                let is_gap = index > run.first && self.states.state(index).iter().all(Option::is_none);
                if let Some(caught_up) = self.catch_up(&run, index + usize::from(is_gap)) {
                    if is_gap {
                        walk.unseen_clocks +=
                            (caught_up.clock() - run.last_clock()).saturating_sub(self.width() as u64);
                        run.clocks.push(run.last_clock());
                        index += 1;
                    }
                    model = caught_up;
                } else {
                    if index == run.first || !self.is_reloading(&mut model.clone(), index, run.last_clock()) {
                        walk.divergence = Some(Divergence { index, clock: model.clock(), expected });
                    }
                    break;
                }
            }
            run.clocks.push(model.clock());
            model.advance(self.width());
            index += 1;
        }
        // A state that passes for a load and is soon replaced is part of a reset or of loading.
        if walk.divergence.is_some()
            || run.last_clock() >= RUNNING_CLOCKS as u64
            || (index == self.states.count() && run.last_clock() > 0)
        {
            walk.runs.push(run);
        }
        index
    }

    /// The model at state `index`, if that is some other number of clocks on from the last state of `run`.
    fn catch_up(&self, run: &Run, index: usize) -> Option<Model> {
        if run.clocks.is_empty() || index >= self.states.count() {
            return None;
        }
        let mut model = self.model(&run.secrets);
        model.resume(run.last_clock(), &self.state(run.last()));
        // With dumping off the clock is not seen either, so the length of a gap is unknown.
        let furthest = if index > run.last() + 1 { 1 << 16 } else { WIDEST_STRIDE };
        let is_there = (0..=furthest).any(|stride| {
            model.advance(stride.min(1));
            self.wrong_cells(&model.cells(), index).is_empty()
        });
        is_there.then_some(model)
    }

    /// Whether the states from `index` on are a reset or the next key coming in, and not a fault.
    fn is_reloading(&self, model: &mut Model, index: usize, clock: u64) -> bool {
        let (cell_count, count) = (self.design().cell_count(), self.states.count());
        let is_fresh = |&index: &usize| is_blank(self.states.state(index)) || self.is_load(index);
        let fresh = (index..count).take(2 * cell_count).find(is_fresh);
        let end = fresh.unwrap_or(count).min(index + 2 * cell_count);
        if fresh == Some(index) || self.is_replaced(index) {
            return true;
        }
        let clocks = (end - index + 1) * self.width();
        let still_ciphering = self
            .evidence(model, index..end, clock + self.width() as u64)
            .into_iter()
            .any(|bits| is_convincing(bits, clocks));
        let shifted = (index..end).filter(|&index| self.steps_into(index)).count() * self.width();
        let is_finished = end == count && clock >= model.machine.start_up().clocks();
        let is_load_long = (RUNNING_CLOCKS..=cell_count).contains(&(shifted + self.width()))
            || (!self.steps_into(index) && shifted <= cell_count);
        !still_ciphering && is_load_long && (fresh.is_some() || is_finished)
    }

    /// Whether every register is given new contents at once.
    fn is_replaced(&self, index: usize) -> bool {
        let (before, after) = (self.states.state(index - 1), self.states.state(index));
        mixed_registers(self.design())
            .all(|register| !self.shifts_into(index, register) && before[register.cells()] != after[register.cells()])
    }

    /// Where in `from..until` the cipher starts from a load with the wrong constants. Any other running is only counted.
    fn faulty_load(&self, from: usize, until: usize, is_alone: bool, walk: &mut Walk) -> Option<usize> {
        let mut model = self.model(&secrets_in(self.design(), &[]));
        let is_keyed = |index: usize| {
            self.design()
                .loading
                .iter()
                .zip(self.states.state(index))
                .all(|(source, level)| level.is_some() || matches!(source, Source::Zero | Source::One))
        };
        let candidates = || {
            (from..until).take(FAULTY_STATES).filter(|&index| is_keyed(index) && !is_blank(self.states.state(index)))
        };
        let mut running = candidates().find(|&index| {
            self.streak(&mut model, index, RUNNING_CLOCKS, |_| true) >= RUNNING_CLOCKS
                && (until - index) * self.width() > RUNNING_CLOCKS
        });
        if running.is_none() && is_alone {
            // With a wrong tap as well, only the other registers agree.
            let mut runs_from = |index| {
                mixed_registers(self.design()).any(|one| {
                    self.streak(&mut model, index, 4 * RUNNING_CLOCKS, |register| register == one) >= 4 * RUNNING_CLOCKS
                })
            };
            running = candidates().find(|&index| index + 1 < until && self.steps_into(index + 1) && runs_from(index));
        }
        let first = self.best_start(running.filter(|_| self.design().load_clocks() > 0)?, false);
        let clocks =
            (first + 1..until).take_while(|&index| self.steps_into(index)).count() as u64 * self.width() as u64;
        let was_seen_loading = first > 0 && !self.states.state(first - 1).contains(&None) && !self.steps_into(first);
        let is_used = until == self.states.count() || clocks >= model.machine.start_up().clocks();
        if is_used && (was_seen_loading || self.looks_padded(first) || self.was_shifted_in(from, first)) {
            return Some(first);
        }
        walk.stray_clocks += clocks;
        None
    }

    /// Whether the constant cells are nearly right, or all alike, as no state in the middle of a run has them.
    fn looks_padded(&self, index: usize) -> bool {
        let loaded = self.as_loaded(index);
        let count = constants(self.design()).count();
        let wrong = constants(self.design()).filter(|&(cell, value)| loaded[cell] != value).count();
        let ones = constants(self.design()).filter(|&(cell, _)| loaded[cell]).count();
        8 * wrong <= count || ones == 0 || ones == count
    }

    /// Whether a blank state comes about one serial load before `first`.
    fn was_shifted_in(&self, from: usize, first: usize) -> bool {
        let is_cleared = |index: usize| known(self.states.state(index)).iter().filter(|&&bit| bit).count() < 16;
        first > from + 1 && (from..first).rev().take(self.design().cell_count()).any(is_cleared)
    }

    /// Of `earliest` and the few states after it, the one from which the schedule and the key fit best.
    fn best_start(&self, earliest: usize, must_be_load: bool) -> usize {
        let nearby = (earliest..self.states.count()).take(AMBIGUOUS_STATES.div_ceil(self.width()) + 1);
        let candidates: Vec<usize> = nearby
            .filter(|&index| index == earliest || (self.steps_into(earliest) && (!must_be_load || self.is_load(index))))
            .collect();
        let end = self.states.count().min(earliest + FAULTY_STATES.div_ceil(self.width()) / 2);
        let fit = |&first: &usize| {
            let mut model = self.model(&secrets_in(self.design(), &self.as_loaded(first)));
            let common = candidates[candidates.len() - 1];
            let evidence: i64 =
                self.evidence(&mut model, common..end, ((common - first) * self.width()) as u64).iter().sum();
            (evidence, self.looks_padded(first), std::cmp::Reverse(first))
        };
        if candidates.len() == 1 { earliest } else { candidates.iter().copied().max_by_key(fit).unwrap_or(earliest) }
    }

    /// One past the last state that still belongs to a run which went wrong at `index`.
    pub fn faulty_end(&self, index: usize) -> usize {
        let limit = self.states.count().min(index + FAULTY_STATES);
        let end = (index + 1..limit)
            .find(|&next| !self.steps_into(next) || is_blank(self.states.state(next)))
            .unwrap_or(limit);
        match self.next_load(index + AMBIGUOUS_STATES.div_ceil(self.width()) + 1..end) {
            Some(load) => load.saturating_sub(self.design().load_clocks().div_ceil(self.width())).max(index + 1),
            None => end,
        }
    }

    /// How strongly the states bear out this cipher, if they do beyond chance: the bits of feedback it predicts.
    pub fn support(&self, walk: &Walk) -> Option<i64> {
        let mut model = self.model(&Secrets::default());
        let after_start_up = 1 << 20;
        let end = self.states.count().min(FAULTY_STATES);
        // Counting from a load is what tells apart ciphers that differ only in their schedule.
        let mut parts =
            vec![self.evidence(&mut model, 0..walk.runs.first().map_or(end, |run| run.first.min(end)), after_start_up)];
        for (number, run) in walk.runs.iter().enumerate() {
            let until = walk
                .runs
                .get(number + 1)
                .map_or(usize::MAX, |next| next.first)
                .min(run.first + FAULTY_STATES)
                .min(self.states.count());
            let until = self.next_load(run.last() + AMBIGUOUS_STATES..until).unwrap_or(until);
            parts.push(self.evidence(&mut self.model(&run.secrets), run.first..until, 0));
        }
        let by_register: Vec<i64> =
            (0..parts[0].len()).map(|register| parts.iter().map(|part| part[register]).sum()).collect();
        let clocks = self.states.count().min(FAULTY_STATES * parts.len());
        let is_clean = walk.divergence.is_none() && !walk.runs.is_empty();
        (is_clean || by_register.iter().any(|&bits| is_convincing(bits, clocks))).then(|| by_register.iter().sum())
    }
}
