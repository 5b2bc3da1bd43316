//! Power from simulated activity, by OpenSTA's rules. `docs/synthesis.md` states them and where they are poor physics.

use std::collections::BTreeMap;

use crate::cell::{Cell, Direction, Energy, Pin, Sense};
use crate::logic::Logic;
use crate::netlist::{Instance, Netlist};
use crate::report::{Part, Power};
use crate::table::{ByEdge, EDGES, FALL, RISE};
use crate::timing::{self, Signal};

/// For each net, in how many of the counted cycles it changed, and in how many it was 1.
pub(crate) struct Activity {
    cycles: u32,
    toggles: Vec<u32>,
    ones: Vec<u32>,
}

impl Activity {
    pub fn new(nets: usize) -> Self {
        Self { cycles: 0, toggles: vec![0; nets], ones: vec![0; nets] }
    }

    pub fn count(&mut self, before: &[u8], now: &[u8]) {
        self.cycles += 1;
        for ((toggles, ones), (before, now)) in self.toggles.iter_mut().zip(&mut self.ones).zip(before.iter().zip(now))
        {
            *toggles += u32::from(before ^ now);
            *ones += u32::from(*now);
        }
    }
}

/// Toggles a cycle, and the share of the time spent at 1.
struct NetActivity {
    rate: f64,
    probability: f64,
}

pub(crate) fn analyse(netlist: &Netlist, activity: &Activity) -> Option<Power> {
    if activity.cycles == 0 {
        return None;
    }
    let share = |count: u32| f64::from(count) / f64::from(activity.cycles);
    let nets: Vec<_> = (0..netlist.net_count())
        .map(|net| match (netlist.is_clock[net], share(activity.ones[net])) {
            // A clock net rises and falls once for each pulse that reaches it.
            (true, pulses) => NetActivity { rate: 2.0 * pulses, probability: pulses / 2.0 },
            (false, probability) => NetActivity { rate: share(activity.toggles[net]), probability },
        })
        .collect();
    let signals = timing::propagate(netlist);
    let mut power = Power { counted_cycles: activity.cycles, ..Power::default() };
    for instance in &netlist.instances {
        let cell: &Cell = &instance.cell;
        let meter = Meter { cell, instance, nets: &nets, signals: &signals };
        let part = match instance.part() {
            Part::FlipFlops => &mut power.flip_flops,
            Part::Logic => &mut power.logic,
            Part::ClockGates => &mut power.clock_gates,
        };
        for (index, pin) in cell.facing(Direction::Input) {
            part.internal_pj += meter.rate(index) * meter.input_energy_pj(index, pin);
        }
        for (index, pin) in cell.facing(Direction::Output) {
            let [rise, fall] = signals[instance.nets[index]].load_pf;
            let load_pf = rise.max(fall);
            part.internal_pj += meter.rate(index) * meter.output_energy_pj(pin, load_pf);
            part.switching_pj += meter.rate(index) * 0.5 * load_pf * cell.volts * cell.volts;
        }
        part.leakage_w += meter.leakage_w();
    }
    Some(power)
}

/// One instance's view of the activity, by pin.
struct Meter<'a> {
    cell: &'a Cell,
    instance: &'a Instance,
    nets: &'a [NetActivity],
    signals: &'a [Signal<'a>],
}

impl Meter<'_> {
    fn rate(&self, pin: usize) -> f64 {
        self.nets[self.instance.nets[pin]].rate
    }

    fn slews(&self, pin: usize) -> ByEdge<f64> {
        self.signals[self.instance.nets[pin]].slew_ns
    }

    fn probability(&self, logic: &Logic) -> f64 {
        logic.probability(&|pin| self.nets[self.instance.nets[pin]].probability)
    }

    /// The chance that flipping `input` flips `output`, if the output's function names it.
    fn sensitivity(&self, input: usize, output: &Pin) -> Option<f64> {
        let function = output.function.as_ref().filter(|function| function.names(input))?;
        Some(self.probability(&function.sensitivity(input)))
    }

    /// For one toggle. The groups' shares are not normalised.
    fn input_energy_pj(&self, index: usize, pin: &Pin) -> f64 {
        let share = |when: &Logic| {
            let mut outputs = self.cell.facing(Direction::Output).filter(|(output, _)| when.names(*output));
            outputs.find_map(|(_, output)| self.sensitivity(index, output)).unwrap_or_else(|| self.probability(when))
        };
        let energy = |group: &Energy| group.when.as_ref().map_or(1.0, share) * mean_pj(group, self.slews(index), 0.0);
        pin.energies.iter().map(energy).sum()
    }

    /// For one toggle: each supply's groups, averaged by how likely their input is to have caused it.
    fn output_energy_pj(&self, pin: &Pin, load_pf: f64) -> f64 {
        let mut supplies = BTreeMap::new();
        for group in &pin.energies {
            let Some(input) = group.related else { continue };
            let condition = || group.when.as_ref().map_or(0.5, |when| self.probability(when));
            let score = self.rate(input) * self.sensitivity(input, pin).unwrap_or_else(condition);
            let slews = self.slews(input);
            let inverts = pin.arcs.iter().find(|arc| arc.from == input).is_some_and(|arc| arc.sense == Sense::Negative);
            let (weighted, scores) = supplies.entry(&group.supply).or_insert((0.0, 0.0));
            *weighted += score * mean_pj(group, if inverts { [slews[FALL], slews[RISE]] } else { slews }, load_pf);
            *scores += score;
        }
        supplies.into_values().filter(|(_, scores)| *scores > 0.0).map(|(weighted, scores)| weighted / scores).sum()
    }

    fn leakage_w(&self) -> f64 {
        let Cell { leakage, default_leakage_w, .. } = self.cell;
        if !leakage.is_empty() && leakage.iter().all(|group| group.when.is_none()) {
            return leakage.iter().map(|group| group.watts).sum();
        }
        let (mut watts, mut covered) = (0.0, 0.0);
        for group in leakage {
            let chance = group.when.as_ref().map_or(0.0, |when| self.probability(when));
            watts += chance * group.watts;
            covered += if group.watts > 0.0 { chance } else { 0.0 };
        }
        watts + default_leakage_w * (1.0 - covered)
    }
}

/// The mean of a rise and a fall. A missing table counts as zero.
fn mean_pj(group: &Energy, slews: ByEdge<f64>, load_pf: f64) -> f64 {
    EDGES.iter().filter_map(|&edge| Some(group.tables[edge].as_ref()?.at(slews[edge], load_pf))).sum::<f64>() / 2.0
}
