//! A two-valued, zero-delay, cycle-by-cycle simulator that counts toggles.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::cell::{Behaviour, Direction, FlipFlop};
use crate::logic::Logic;
use crate::netlist::{CLOCK, HIGH, Instance, LOW, Net, Netlist};
use crate::power::{self, Activity};
use crate::report::Power;
use crate::{Error, Result};

/// An asynchronous reset may set off another; a ring of them would never end.
const MAX_RESET_ROUNDS: usize = 16;

/// One cycle is: [`set`](Self::set) the inputs, [`get`](Self::get) the outputs, [`clock`](Self::clock).
pub struct Simulator {
    netlist: Rc<Netlist>,
    gates: Gates,
    registers: Vec<Register>,
    /// On a clock net, 1 means that a pulse will come at the end of this cycle.
    values: Vec<u8>,
    previous: Vec<u8>,
    settled: bool,
    counting: bool,
    activity: Activity,
}

/// Each field is a net.
struct Register {
    clock: Net,
    next: Net,
    state: Net,
    inverse: Net,
    clear: Net,
    preset: Net,
}

/// Truth tables and their connections, laid out flat in the order of evaluation.
#[derive(Default)]
struct Gates {
    /// The output net, the count of inputs, and where the truth table starts.
    list: Vec<[u32; 3]>,
    inputs: Vec<u32>,
    tables: Vec<u8>,
}

impl Gates {
    fn evaluate(&self, values: &mut [u8]) {
        let mut inputs = &self.inputs[..];
        for &[output, count, table] in &self.list {
            let (own, rest) = inputs.split_at(count as usize);
            inputs = rest;
            let row = own.iter().fold(0, |row, &net| row << 1 | usize::from(values[net as usize]));
            values[output as usize] = self.tables[table as usize + row];
        }
    }
}

#[derive(Default)]
struct Compiler {
    gates: Gates,
    table_starts: HashMap<Logic, usize>,
    values: Vec<u8>,
}

impl Compiler {
    fn gate(&mut self, output: Net, logic: &Logic, instance: &Instance) {
        let tables = &mut self.gates.tables;
        let table = *self.table_starts.entry(logic.clone()).or_insert_with(|| {
            let start = tables.len();
            tables.extend(logic.truth_table());
            start
        });
        let pins = logic.pins();
        self.gates.inputs.extend(pins.iter().rev().map(|&pin| instance.nets[pin] as u32));
        self.gates.list.push([output, pins.len(), table].map(|number| number as u32));
    }

    /// A new net that carries the expression. It keeps its value while the registers change at an edge.
    fn net(&mut self, logic: &Logic, instance: &Instance) -> Net {
        self.values.push(0);
        self.gate(self.values.len() - 1, logic, instance);
        self.values.len() - 1
    }

    fn register(&mut self, flip_flop: &FlipFlop, instance: &Instance) -> Register {
        let mut optional = |logic: &Option<Logic>| logic.as_ref().map_or(LOW, |logic| self.net(logic, instance));
        let register = Register {
            clear: optional(&flip_flop.clear),
            preset: optional(&flip_flop.preset),
            next: self.net(&flip_flop.next, instance),
            clock: instance.nets[flip_flop.clock],
            state: instance.nets[flip_flop.state],
            inverse: instance.nets[flip_flop.inverse],
        };
        // As if it had taken a 0, which some cells store inverted.
        register.store(flip_flop.next.value(&|_| false).into(), &mut self.values);
        register
    }
}

impl Register {
    fn store(&self, value: u8, values: &mut [u8]) {
        values[self.state] = value;
        values[self.inverse] = value ^ 1;
    }
}

impl Simulator {
    pub fn new(netlist: Rc<Netlist>) -> Self {
        let mut compiler = Compiler { values: vec![0; netlist.net_count()], ..Compiler::default() };
        let (clock_tree, logic): (Vec<_>, Vec<_>) = (netlist.instances.iter())
            .partition(|instance| instance.facing(Direction::Output).any(|(_, net)| netlist.is_clock[net]));
        // The clock tree comes last, because its enables are outputs of the logic.
        for instance in logic.into_iter().chain(clock_tree) {
            if let Behaviour::ClockGate(gate) = &instance.cell.behaviour {
                let open = Logic::Or([gate.enable].into_iter().chain(gate.test).map(Logic::Pin).collect());
                compiler.gate(instance.nets[gate.output], &Logic::And(vec![Logic::Pin(gate.clock), open]), instance);
                continue;
            }
            for (pin, net) in instance.facing(Direction::Output) {
                pin.function.iter().for_each(|function| compiler.gate(net, function, instance));
            }
        }
        let registers = (netlist.instances.iter())
            .filter_map(|instance| match &instance.cell.behaviour {
                Behaviour::FlipFlop(flip_flop) => Some(compiler.register(flip_flop, instance)),
                _ => None,
            })
            .collect();
        let Compiler { gates, mut values, .. } = compiler;
        values[HIGH] = 1;
        values[CLOCK] = 1;
        let activity = Activity::new(netlist.net_count());
        Self { netlist, gates, registers, previous: values.clone(), values, settled: false, counting: false, activity }
    }

    pub fn set(&mut self, port: &str, hex: &str) -> Result<()> {
        let nets = find(&self.netlist.inputs, "input", port)?;
        let digits: Option<Vec<u32>> = hex.chars().rev().map(|digit| digit.to_digit(16)).collect();
        let digits = digits.filter(|digits| !digits.is_empty());
        let digits =
            digits.ok_or_else(|| Error::Port(format!("The value {hex:.40} for {port} is not hexadecimal.")))?;
        let bit = |index: usize| digits.get(index / 4).map_or(0, |digit| (digit >> (index % 4) & 1) as u8);
        if (nets.len()..4 * digits.len()).any(|index| bit(index) == 1) {
            return Err(Error::Port(format!(
                "The port {port} has {} bits, too few for the value {hex:.40}.",
                nets.len()
            )));
        }
        for (index, &net) in nets.iter().enumerate().filter(|(_, net)| **net > CLOCK) {
            self.settled &= self.values[net] == bit(index);
            self.values[net] = bit(index);
        }
        Ok(())
    }

    /// In hexadecimal, with leading zeros.
    pub fn get(&mut self, port: &str) -> Result<String> {
        self.settle();
        let digit = |nets: &[Net]| nets.iter().rev().fold(0, |sum, &net| sum << 1 | u32::from(self.values[net]));
        let nets = find(&self.netlist.outputs, "output", port)?;
        Ok(nets.chunks(4).rev().filter_map(|nets| char::from_digit(digit(nets), 16)).collect())
    }

    /// Ends the cycle with a rising edge, which reaches a gated flip-flop only if its gate is enabled.
    pub fn clock(&mut self) {
        self.settle();
        if self.counting {
            self.activity.count(&self.previous, &self.values);
        }
        self.previous.copy_from_slice(&self.values);
        for register in &self.registers {
            let source = if self.previous[register.clock] == 1 { register.next } else { register.state };
            let value = (self.previous[source] | self.previous[register.preset]) & !self.previous[register.clear];
            register.store(value, &mut self.values);
        }
        self.settled = false;
    }

    /// Whether the cycles that end from now on count towards power.
    pub fn set_counting(&mut self, counting: bool) {
        self.counting = counting;
    }

    /// `None` until a cycle has been counted.
    pub fn power(&self) -> Option<Power> {
        power::analyse(&self.netlist, &self.activity)
    }

    fn settle(&mut self) {
        for _ in 0..MAX_RESET_ROUNDS {
            if std::mem::replace(&mut self.settled, true) {
                return;
            }
            self.gates.evaluate(&mut self.values);
            for register in &self.registers {
                let forced =
                    (self.values[register.state] | self.values[register.preset]) & !self.values[register.clear];
                if forced != self.values[register.state] {
                    register.store(forced, &mut self.values);
                    self.settled = false;
                }
            }
        }
    }
}

fn find<'a>(ports: &'a BTreeMap<String, Vec<Net>>, direction: &str, name: &str) -> Result<&'a [Net]> {
    ports.get(name).map(Vec::as_slice).ok_or_else(|| {
        let known: Vec<_> = ports.keys().map(String::as_str).collect();
        Error::Port(format!("The design has no {direction} port {name:.40}. It has: {}.", known.join(", ")))
    })
}
