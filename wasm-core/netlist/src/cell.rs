//! A standard cell, in ns, pF, pJ, W and µm² whatever units its file used.

use crate::logic::Logic;
use crate::table::{ByEdge, Table};

#[derive(Debug)]
pub struct Cell {
    pub name: String,
    pub area_um2: f64,
    pub dont_use: bool,
    pub volts: f64,
    /// A flip-flop's stored state and its inverse count as two internal pins.
    pub pins: Vec<Pin>,
    pub behaviour: Behaviour,
    /// For the states that no entry of `leakage` covers.
    pub default_leakage_w: f64,
    pub leakage: Vec<Leakage>,
}

#[derive(Debug)]
pub enum Behaviour {
    Logic,
    FlipFlop(FlipFlop),
    ClockGate(ClockGate),
    /// Says what the cell is, such as "a latch". A library may hold these; a netlist may not.
    Unsupported(&'static str),
}

/// Takes `next` on the rising edge of `clock`.
#[derive(Debug)]
pub struct FlipFlop {
    pub clock: usize,
    pub state: usize,
    pub inverse: usize,
    pub next: Logic,
    pub clear: Option<Logic>,
    pub preset: Option<Logic>,
}

/// Passes a pulse of `clock` to `output` if `enable` or `test` was high just before it.
#[derive(Debug)]
pub struct ClockGate {
    pub clock: usize,
    pub enable: usize,
    pub test: Option<usize>,
    pub output: usize,
}

#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub enum Direction {
    Input,
    Output,
    #[default]
    Internal,
}

#[derive(Debug, Default)]
pub struct Pin {
    pub name: String,
    pub direction: Direction,
    pub capacitance_pf: ByEdge<f64>,
    pub function: Option<Logic>,
    /// The arcs that end at this pin.
    pub arcs: Vec<Arc>,
    pub setups: Vec<ByEdge<Option<Table>>>,
    pub energies: Vec<Energy>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sense {
    Positive,
    Negative,
    Either,
}

#[derive(Debug)]
pub struct Arc {
    pub from: usize,
    pub sense: Sense,
    pub delay: ByEdge<Option<Table>>,
    pub slew: ByEdge<Option<Table>>,
}

/// One `internal_power` group.
#[derive(Debug)]
pub struct Energy {
    pub related: Option<usize>,
    pub supply: Option<String>,
    pub when: Option<Logic>,
    pub tables: ByEdge<Option<Table>>,
}

#[derive(Debug)]
pub struct Leakage {
    pub when: Option<Logic>,
    pub watts: f64,
}

impl Cell {
    pub fn pin(&self, name: &str) -> Option<usize> {
        self.pins.iter().position(|pin| pin.name == name)
    }

    pub fn facing(&self, direction: Direction) -> impl Iterator<Item = (usize, &Pin)> {
        self.pins.iter().enumerate().filter(move |(_, pin)| pin.direction == direction)
    }

    /// The output pin and its function, if this is a logic gate with just one output.
    pub fn only_output(&self) -> Option<(usize, &Logic)> {
        let mut outputs = self.facing(Direction::Output);
        match (&self.behaviour, outputs.next(), outputs.next()) {
            (Behaviour::Logic, Some((index, pin)), None) => Some((index, pin.function.as_ref()?)),
            _ => None,
        }
    }

    /// Whether this is a logic gate with exactly this truth table, and no other input.
    pub fn computes(&self, truth_table: &[u8]) -> bool {
        self.facing(Direction::Input).count() == truth_table.len().ilog2() as usize
            && self.only_output().is_some_and(|(_, function)| function.truth_table() == truth_table)
    }
}

impl Arc {
    pub fn is_timed(&self, edge: usize) -> bool {
        self.delay[edge].is_some() && self.slew[edge].is_some()
    }
}
