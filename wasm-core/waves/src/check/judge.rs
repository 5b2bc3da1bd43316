//! From one core's walk to its verdict.

use shiftscope_models::{Design, Form, Signal};

use super::authenticator::Authenticator;
use super::diagnose::Case;
use super::loading::{self, cell_list};
use super::model::{FORM_DEPTH, Model, Secrets, View};
use super::output::Finding;
use super::report::{Fault, Loading, RunReport, TraceReport, Verdict, holdings};
use super::request::Request;
use super::runs::{Divergence, Run, Walk};
use super::subject::Subject;
use crate::Error;
use crate::cause::{Cause, Mistake, counted, iv_word};
use crate::dump::Level;
use crate::find::{Bit, Cycles};

const RUNS_LISTED: usize = 100;

pub struct Judge<'a> {
    pub cycles: &'a Cycles<'a>,
    pub request: &'a Request,
    pub words: &'a [Vec<Bit>],
    pub subject: &'a Subject<'a>,
}

impl Judge<'_> {
    fn design(&self) -> &Design {
        self.subject.design()
    }

    pub fn report(&self) -> Result<TraceReport, Error> {
        self.request.intended.suits(self.design())?;
        let mut walk = self.subject.walk();
        walk.divergence.take_if(|divergence| self.is_unsettled(divergence));
        let mut report = self.inferences(&walk);
        let longest = walk.runs.iter().rev().max_by_key(|run| run.last_clock());
        let Some(main) = walk.divergence.as_ref().and(walk.runs.last()).or(longest) else {
            report.summary = match self.design().load_clocks() {
                0 => format!(
                    "The state steps as {}'s does, but its key and IV are clocked in and were not found. Give both, and dump from the reset.",
                    self.design().name
                ),
                _ => format!(
                    "The state steps as {}'s does, but the trace does not show it being loaded. Dump from before the key goes in.",
                    self.design().name
                ),
            };
            report.not_checked = vec!["Everything that depends on the key, the loading or the count of clocks.".into()];
            return Ok(report);
        };

        let mut doubt = self.too_short(longest.unwrap_or(main));
        let mut shown = (main, self.request.intended.over(self.design(), &main.secrets));
        let is_intended = |run: &Run| self.request.intended.over(self.design(), &run.secrets) == run.secrets;
        if !walk.runs.iter().any(is_intended) {
            let expected = self.subject.model(&shown.1).cells();
            report.fault = Some(self.load_fault(main, &shown.1, expected));
        } else if let Some(divergence) = &walk.divergence {
            shown.1 = main.secrets.clone();
            report.fault = Some(self.step_fault(main, divergence));
        } else if let Some(run) =
            walk.runs.iter().rev().filter(|run| is_intended(run)).max_by_key(|run| run.last_clock())
        {
            shown = (run, run.secrets.clone());
        }
        let later = [self.check_authenticator(&walk, &mut report), self.check_output(&walk, &mut report, &mut doubt)];
        if let Some((run, fault)) =
            later.into_iter().flatten().min_by(|a, b| a.1.time.total_cmp(&b.1.time)).filter(|_| report.fault.is_none())
        {
            (shown, report.fault) = ((run, run.secrets.clone()), Some(fault));
        }
        (report.key, report.iv) = (Some(self.hex(&shown.1.key)), Some(self.hex(&shown.1.iv)));
        self.list_unchecked(&walk, &mut report);

        let compared = counted(report.clocks_compared as u64, "clock");
        (report.verdict, report.summary) = match (&report.fault, doubt) {
            (Some(fault), _) => (
                Verdict::Wrong,
                format!(
                    "The core first goes wrong at cipher clock {}{}.",
                    fault.clock,
                    fault.cell.as_ref().map_or(String::new(), |cell| format!(", in {cell}"))
                ),
            ),
            (None, Some(doubt)) => {
                (Verdict::Inconclusive, format!("The state matches the model for {compared}, but {doubt}."))
            }
            (None, None) => (Verdict::Correct, format!("The state matches the model at all {compared} compared.")),
        };
        Ok(report)
    }

    fn hex(&self, bits: &[bool]) -> String {
        hex::encode(self.design().secret_order.pack(bits))
    }

    fn inferences(&self, walk: &Walk) -> TraceReport {
        let (dump, design, clock) = (self.cycles.dump, self.design(), self.cycles.clock);
        let form =
            Form::NAMES.into_iter().find(|name| Form::named(name, design.form.galois.unwrap_or(1)) == Ok(design.form));
        let clock_names =
            dump.variables.iter().filter(|variable| clock.is_some_and(|clock| clock.signal == variable.signal));
        TraceReport {
            cipher: Some(design.id.into()),
            width: Some(self.subject.width()),
            form: form.filter(|_| self.subject.view != View::Unlisted).unwrap_or("unlisted").to_string().into(),
            clocks_compared: walk.runs.iter().map(Run::last_clock).sum::<u64>().saturating_sub(walk.unseen_clocks)
                as f64,
            timescale: dump.timescale.clone(),
            clock_signal: clock_names
                .min_by_key(|variable| variable.name.matches('.').count())
                .map(|variable| variable.name.clone()),
            clock_edge: clock.map(|clock| if clock.rising { "rising" } else { "falling" }.into()),
            state: design
                .registers
                .iter()
                .flat_map(|register| {
                    holdings(dump, register.name, register.first, &self.subject.layout.bits[register.cells()])
                })
                .collect(),
            runs: walk.runs.iter().take(RUNS_LISTED).map(|run| self.run_report(run, walk)).collect(),
            ..TraceReport::default()
        }
    }

    fn run_report(&self, run: &Run, walk: &Walk) -> RunReport {
        let states = self.subject.states;
        let is_faulty = walk
            .divergence
            .as_ref()
            .is_some_and(|divergence| divergence.index <= run.last() + 1 && divergence.index >= run.first);
        let last = if is_faulty {
            self.subject.faulty_end(run.last() + usize::from(!run.clocks.is_empty())) - 1
        } else {
            run.last()
        };
        let first_step = (last > run.first).then(|| states.cycles[run.first + 1]);
        RunReport {
            key: self.hex(&run.secrets.key),
            iv: self.hex(&run.secrets.iv),
            loading: if self.subject.was_loaded_serially(run.first) { Loading::Serial } else { Loading::Parallel },
            loaded_at_time: self.cycles.time(states.seen_in(run.first)),
            first_step_at_time: first_step.map(|cycle| self.cycles.time(cycle)),
            last_cipher_clock: (run.last_clock() + ((last - run.last()) * self.subject.width()) as u64) as f64,
            stall_cycles: first_step.map_or(0, |cycle| states.until(last) - cycle - (last - run.first)),
        }
    }

    /// Whether the dump stops after an edge but before the wrong cells' signals have answered it.
    fn is_unsettled(&self, divergence: &Divergence) -> bool {
        let (dump, cycle) = (self.cycles.dump, self.subject.states.cycles[divergence.index]);
        let has_answered = |&cell: &usize| {
            dump.signals[self.subject.layout.bits[cell].signal(dump)]
                .changes
                .last()
                .is_some_and(|last| last.moment >= self.cycles.start(cycle))
        };
        cycle + 1 == self.cycles.count()
            && divergence.clock > 0
            && !self.subject.wrong_cells(&divergence.expected, divergence.index).iter().any(has_answered)
    }

    /// Why a run that agrees throughout still proves too little: it must meet every phase's logic, and fill every cell.
    fn too_short(&self, run: &Run) -> Option<String> {
        let start_up = self.design().start_up(run.secrets.iv.len() / 8);
        let windows = self.design().formulas().flatten().filter_map(|term| term.when.as_ref());
        let last_switch =
            windows.flat_map(|window| &window.phases).map(|&phase| start_up.0[phase].end).max().unwrap_or(0);
        let needed = (last_switch + 16).max(self.design().cell_count() as u64);
        (run.last_clock() < needed)
            .then(|| format!("no run reaches clock {needed}, so part of the logic was never used. Simulate for longer"))
    }

    fn state_fault(&self, mistake: Mistake, index: usize, clock: u64, expected: &[bool]) -> Fault {
        let (design, seen) = (self.design(), self.subject.states.state(index));
        let cells = self.subject.wrong_cells(expected, index);
        let digit = |level: Level| level.map_or('x', |level| if level { '1' } else { '0' });
        let first = cells.first().copied();
        Fault {
            register: first.map(|cell| design.register_of(cell).name.into()),
            cell: first.map(|cell| design.cell_name(cell)),
            signal_bit: first.map(|cell| self.subject.layout.bits[cell].name(self.cycles.dump)),
            expected: first.map(|cell| expected[cell].into()),
            seen: first.and_then(|cell| seen[cell]).map(u8::from),
            differing_cells: cells.iter().map(|&cell| design.cell_name(cell)).collect(),
            expected_state: Some(expected.iter().map(|&bit| digit(Some(bit))).collect()),
            seen_state: Some(seen.iter().copied().map(digit).collect()),
            ..self.fault(mistake, clock, self.subject.states.seen_in(index))
        }
    }

    fn fault(&self, Mistake { cause, explanation }: Mistake, clock: u64, cycle: usize) -> Fault {
        let (clock, time) = (clock as f64, self.cycles.time(cycle));
        Fault {
            cause,
            explanation,
            clock,
            time,
            register: None,
            cell: None,
            signal_bit: None,
            expected: None,
            seen: None,
            differing_cells: vec![],
            expected_state: None,
            seen_state: None,
        }
    }

    fn load_fault(&self, run: &Run, intended: &Secrets, expected: Vec<bool>) -> Fault {
        self.state_fault(
            loading::diagnose(self.design(), &self.subject.as_loaded(run.first), intended),
            run.first,
            0,
            &expected,
        )
    }

    fn step_fault(&self, run: &Run, divergence: &Divergence) -> Fault {
        let Divergence { index, clock, expected } = divergence;
        let unknown: Vec<usize> =
            (0..expected.len()).filter(|&cell| self.subject.states.state(*index)[cell].is_none()).collect();
        if !unknown.is_empty() {
            let mistake = Cause::UnknownValue.saying(format!(
                "The value of {} is unknown (x or z). Look for a cell that is never loaded, or an input left undriven.",
                cell_list(self.design(), &unknown)
            ));
            return self.state_fault(mistake, *index, *clock, expected);
        }
        let case = Case::new(self.subject, run, divergence);
        let unconverted = Cause::GaloisLoadNotConverted.saying("The core has a Galois form, but the key and nonce are loaded as they are. Convert them first, or hold each moved term off until the loaded bits have passed it.");
        let direct = Model::new(&self.subject.layout.design, View::Direct, &run.secrets);
        if self.subject.view == View::Gated && case.explained_by(direct.clone()) {
            return self.state_fault(unconverted, run.first, 0, &direct.cells());
        }
        if *index > run.first {
            return self.state_fault(case.diagnose(), *index, *clock, expected);
        }
        match case.stuck_cell() {
            Some(stuck) => self.state_fault(stuck, *index, 0, expected),
            None => self.load_fault(run, &run.secrets, expected.clone()),
        }
    }

    fn check_authenticator<'r>(&self, walk: &'r Walk, report: &mut TraceReport) -> Option<(&'r Run, Fault)> {
        if !self.design().authenticates() {
            return None;
        }
        let mut started =
            walk.runs.iter().filter(|run| run.last_clock() >= self.design().start_up(0).clocks()).peekable();
        let found = started
            .peek()
            .map_or_else(Authenticator::default, |run| Authenticator::find(self.cycles, self.words, self.subject, run));
        for (name, word) in [("Accumulator", &found.accumulator), ("Shift register", &found.register)] {
            match word {
                Some(bits) => report.authenticator.extend(holdings(self.cycles.dump, name, 0, bits)),
                None => report.not_checked.push(format!(
                    "The authenticator's {}: no signal takes the value it should start with.",
                    name.to_lowercase()
                )),
            }
        }
        report.not_checked.push("Which bits the authenticator absorbs: the length prefix, the data and the padding bit. So the tag is not checked.".into());
        let (run, slip) = started.find_map(|run| Some((run, found.check(self.cycles, self.subject, run)?)))?;
        let mut fault = self.fault(slip.mistake, slip.clock, slip.cycle);
        if let Some((name, bit, right)) = slip.cell {
            (fault.cell, fault.signal_bit) = (Some(name), Some(bit.name(self.cycles.dump)));
            (fault.expected, fault.seen) = (Some(right.into()), Some((!right).into()));
        }
        Some((run, fault))
    }

    fn check_output<'r>(
        &self,
        walk: &'r Walk,
        report: &mut TraceReport,
        doubt: &mut Option<String>,
    ) -> Option<(&'r Run, Fault)> {
        let Some(port) = &self.request.port else {
            report
                .not_checked
                .push("The output and when it starts. Name the output and valid signals to check them.".into());
            return None;
        };
        if report.fault.is_some() {
            return None;
        }
        let mut unclear = None;
        for run in &walk.runs {
            match port.check(self.cycles, self.subject, run) {
                Finding::Right { bits } => report.output_bits_compared += bits,
                Finding::Unclear(reason) => unclear = Some(reason),
                Finding::Wrong { mistake, clock, seen, expected } => {
                    let signal_bit = Some(seen.bit.name(self.cycles.dump));
                    let (expected, level) = (expected.map(u8::from), expected.and(seen.level).map(u8::from));
                    return Some((
                        run,
                        Fault { signal_bit, expected, seen: level, ..self.fault(mistake, clock, seen.cycle) },
                    ));
                }
            }
        }
        match unclear {
            Some(reason) if report.output_bits_compared == 0 => *doubt = doubt.take().or(Some(reason.into())),
            Some(reason) => report.not_checked.push(format!("The output of some runs: {reason}.")),
            None => {}
        }
        report
            .not_checked
            .extend(port.valid.is_none().then(|| "When the output starts. Name the valid signal to check it.".into()));
        None
    }

    fn list_unchecked(&self, walk: &Walk, report: &mut TraceReport) {
        let (design, intended, states) = (self.design(), &self.request.intended, self.subject.states);
        let unsaid: Vec<&str> = [(&intended.key, "key"), (&intended.iv, iv_word(design))]
            .iter()
            .filter(|(given, _)| given.is_none())
            .map(|&(_, name)| name)
            .collect();
        let adds_key =
            design.formulas().flatten().flat_map(|term| &term.factors).any(|signal| matches!(signal, Signal::Key(_)));
        let strides = || walk.runs.iter().flat_map(|run| run.clocks.windows(2)).map(|pair| pair[1] - pair[0]);
        let notes = [
            (
                !unsaid.is_empty(),
                format!(
                    "That the core loads the {} you meant, in the right bit order. Give {} to check.",
                    unsaid.join(" and "),
                    if unsaid.len() > 1 { "them" } else { "it" }
                ),
            ),
            (
                adds_key && walk.runs.iter().all(|run| !run.secrets.key.contains(&true)),
                "Adding the key during start-up, which a key of zeros hides.".into(),
            ),
            (
                self.subject.view == View::Unlisted,
                format!(
                    "The {FORM_DEPTH} cells nearest each register's entry, which are in a form not listed here. Their bits were compared further along."
                ),
            ),
            (walk.stray_clocks > 0, format!("{} that did not follow a load.", counted(walk.stray_clocks, "clock"))),
            (
                walk.unseen_clocks > 0,
                format!("{} for which the trace holds no values.", counted(walk.unseen_clocks, "clock")),
            ),
            (
                walk.unseen_clocks == 0 && strides().any(|clocks| clocks > 0 && clocks != self.subject.width() as u64),
                "That the core means to change its width: some cycles take another number of clocks.".into(),
            ),
            (
                walk.divergence.is_none() && walk.runs.last().is_some_and(|run| run.last() + 2 < states.count()),
                "The end of the trace, where the state is overwritten and no run follows.".into(),
            ),
            (walk.divergence.is_some(), "Anything after the first fault.".into()),
            (
                states.end < self.cycles.count(),
                format!(
                    "Anything after time {}: the trace has more states than fit in memory.",
                    self.cycles.time(states.end.min(self.cycles.count().saturating_sub(1)))
                ),
            ),
            (self.cycles.dump.cut_short, "The last cycle, in which the file breaks off.".into()),
        ];
        report.not_checked.extend(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note));
    }
}
