//! A flat netlist bound to its cells, checked, and put in the order in which signals flow.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::cell::{Behaviour, Cell, Direction, Pin};
use crate::library::{BUFFER, Library};
use crate::report::{Area, CellTypeArea, Part};
use crate::yosys_json::{self, Bit, Level, Module};
use crate::{Error, Result};

pub(crate) type Net = usize;
pub(crate) const LOW: Net = 0;
pub(crate) const HIGH: Net = 1;
pub(crate) const CLOCK: Net = 2;
const CLOCK_PORT: &str = "clk";

pub struct Netlist {
    /// Every gate comes after whatever drives its inputs, and every clocked cell after the source of its clock.
    pub(crate) instances: Vec<Instance>,
    pub(crate) inputs: BTreeMap<String, Vec<Net>>,
    pub(crate) outputs: BTreeMap<String, Vec<Net>>,
    /// For each net, whether it is the clock or a gated or buffered copy of it.
    pub(crate) is_clock: Vec<bool>,
    names: Vec<String>,
}

pub(crate) struct Instance {
    pub cell: Rc<Cell>,
    /// One for each of the cell's pins. An unconnected or internal pin has a net of its own.
    pub nets: Vec<Net>,
}

impl Instance {
    pub fn facing(&self, direction: Direction) -> impl Iterator<Item = (&Pin, Net)> {
        self.cell.facing(direction).map(|(index, pin)| (pin, self.nets[index]))
    }

    pub fn part(&self) -> Part {
        match self.cell.behaviour {
            Behaviour::FlipFlop(_) => Part::FlipFlops,
            Behaviour::ClockGate(_) => Part::ClockGates,
            _ => Part::Logic,
        }
    }

    /// The nets that its outputs follow within a cycle.
    fn sources(&self) -> Vec<Net> {
        match &self.cell.behaviour {
            Behaviour::FlipFlop(flip_flop) => vec![self.nets[flip_flop.clock]],
            Behaviour::ClockGate(gate) => vec![self.nets[gate.clock]],
            _ => self.facing(Direction::Input).map(|(_, net)| net).collect(),
        }
    }
}

impl Netlist {
    /// Reads the output of Yosys' `write_json`.
    pub fn read(json: &str, library: &Library) -> Result<Self> {
        let module = yosys_json::top_module(json)?;
        let mut nets = Numbering { by_bit: HashMap::new(), count: CLOCK + 1 };
        if let Some([Bit::Net(bit)]) = module.ports.get(CLOCK_PORT).map(|port| &port.bits[..]) {
            nets.by_bit.insert(*bit, CLOCK);
        }
        let mut ports = |direction: &str| -> BTreeMap<_, _> {
            (module.ports.iter().filter(|(name, port)| port.direction == direction && *name != CLOCK_PORT))
                .map(|(name, port)| (name.clone(), port.bits.iter().map(|&bit| nets.of(bit)).collect()))
                .collect()
        };
        let (inputs, outputs) = (ports("input"), ports("output"));
        let instances = (module.cells.values().filter(|instance| instance.cell != "$scopeinfo"))
            .map(|instance| bind(instance, library, &mut nets))
            .collect::<Result<_>>()?;
        let mut netlist =
            Self { instances, inputs, outputs, is_clock: vec![false; nets.count], names: nets.names(&module) };
        netlist.sort()?;
        netlist.trace_clock()?;
        Ok(netlist)
    }

    /// All but the clock.
    pub fn input_ports(&self) -> impl Iterator<Item = &str> {
        self.inputs.keys().map(String::as_str)
    }

    pub fn output_ports(&self) -> impl Iterator<Item = &str> {
        self.outputs.keys().map(String::as_str)
    }

    pub(crate) fn net_count(&self) -> usize {
        self.names.len()
    }

    /// Empty for a net that the Verilog did not name.
    pub(crate) fn name(&self, net: Net) -> &str {
        &self.names[net]
    }

    pub(crate) fn output_name(&self, instance: &Instance) -> &str {
        instance.facing(Direction::Output).map(|(_, net)| self.name(net)).find(|name| !name.is_empty()).unwrap_or("")
    }

    fn fault(&self, instance: &Instance, what: &str) -> Error {
        let place = Some(self.output_name(instance)).filter(|name| !name.is_empty());
        let place = place.map_or(String::new(), |name| format!(" that drives {name}"));
        Error::Netlist(format!("The {}{place} {what}.", instance.cell.name))
    }

    /// Kahn's algorithm.
    fn sort(&mut self) -> Result<()> {
        let mut driver = vec![None; self.net_count()];
        let mut driven = vec![false; self.net_count()];
        self.inputs.values().flatten().chain(&[LOW, HIGH, CLOCK]).for_each(|&net| driven[net] = true);
        for (index, instance) in self.instances.iter().enumerate() {
            for (_, net) in instance.facing(Direction::Output) {
                if std::mem::replace(&mut driven[net], true) {
                    return Err(self.fault(instance, "shares its output net with another driver"));
                }
                driver[net] = Some(index);
            }
        }
        let mut waiting = vec![0; self.instances.len()];
        let mut followers = vec![Vec::new(); self.instances.len()];
        for (index, instance) in self.instances.iter().enumerate() {
            for source in instance.sources().into_iter().filter_map(|net| driver[net]) {
                waiting[index] += 1;
                followers[source].push(index);
            }
        }
        let mut order: Vec<_> = (0..waiting.len()).filter(|&index| waiting[index] == 0).collect();
        let mut done = 0;
        while let Some(&index) = order.get(done) {
            done += 1;
            for &follower in &followers[index] {
                waiting[follower] -= 1;
                if waiting[follower] == 0 {
                    order.push(follower);
                }
            }
        }
        if let Some(stuck) = waiting.iter().position(|&count| count > 0) {
            return Err(self.fault(&self.instances[stuck], "is in or behind a combinational loop"));
        }
        let mut unsorted: Vec<_> = self.instances.drain(..).map(Some).collect();
        self.instances = order.into_iter().filter_map(|index| unsorted[index].take()).collect();
        Ok(())
    }

    fn trace_clock(&mut self) -> Result<()> {
        self.is_clock[CLOCK] = true;
        for instance in &self.instances {
            let clocked = instance.sources().iter().any(|&net| self.is_clock[net]);
            match (instance.part(), clocked) {
                (Part::Logic, false) | (Part::FlipFlops, true) => {}
                (_, false) => return Err(self.fault(instance, "is not clocked by the rising edge of the port clk")),
                (Part::Logic, true) if !instance.cell.computes(BUFFER) => {
                    return Err(self.fault(instance, "takes clk as data. Only its rising edge may be used"));
                }
                (_, true) => instance.facing(Direction::Output).for_each(|(_, net)| self.is_clock[net] = true),
            }
        }
        Ok(())
    }

    pub fn area(&self) -> Area {
        let mut by_cell = BTreeMap::new();
        for instance in &self.instances {
            by_cell.entry(&instance.cell.name).or_insert((instance, 0)).1 += 1;
        }
        let row = |(instance, count): (&Instance, usize)| CellTypeArea {
            cell: instance.cell.name.clone(),
            part: instance.part(),
            count,
            area_um2: instance.cell.area_um2 * count as f64,
        };
        let mut cell_types: Vec<_> = by_cell.into_values().map(row).collect();
        cell_types.sort_by(|a, b| b.area_um2.total_cmp(&a.area_um2));
        Area { total_um2: cell_types.iter().map(|row| row.area_um2).sum(), cell_types }
    }
}

fn bind(instance: &yosys_json::Instance, library: &Library, numbering: &mut Numbering) -> Result<Instance> {
    let fault = |what: String| Error::Netlist(format!("The netlist uses {}, {what}.", instance.cell));
    let absent = match instance.cell.as_str() {
        name if name.starts_with("$_DLATCH") => "a latch, as when an always block leaves a signal unassigned",
        name if name.starts_with('$') => "which Yosys has not mapped to a cell of the library",
        _ => "which is not in the library",
    };
    let cell = library.cell(&instance.cell).ok_or_else(|| fault(absent.into()))?;
    if let Behaviour::Unsupported(kind) = cell.behaviour {
        return Err(fault(format!("{kind}, which cannot be analysed")));
    }
    let mut nets = vec![None; cell.pins.len()];
    for (name, bits) in &instance.connections {
        let pin = cell.pin(name).filter(|&pin| cell.pins[pin].direction != Direction::Internal);
        match (pin, &bits[..]) {
            (_, []) => {}
            (Some(pin), [bit]) => nets[pin] = Some(numbering.of(*bit)),
            _ => return Err(fault(format!("which has no one-bit pin {name}"))),
        }
    }
    Ok(Instance {
        cell: cell.clone(),
        nets: nets.into_iter().map(|net| net.unwrap_or_else(|| numbering.fresh())).collect(),
    })
}

/// Renumbers Yosys' bits without gaps.
struct Numbering {
    by_bit: HashMap<u32, Net>,
    count: usize,
}

impl Numbering {
    fn fresh(&mut self) -> Net {
        self.count += 1;
        self.count - 1
    }

    fn of(&mut self, bit: Bit) -> Net {
        match bit {
            Bit::Constant(Level::High) => HIGH,
            Bit::Constant(Level::Low) => LOW,
            Bit::Net(bit) => self.by_bit.get(&bit).copied().unwrap_or_else(|| {
                let net = self.fresh();
                self.by_bit.insert(bit, net);
                net
            }),
        }
    }

    /// The shortest name that the Verilog gave each net.
    fn names(&self, module: &Module) -> Vec<String> {
        let mut names = vec![String::new(); self.count];
        for (name, wire) in module.netnames.iter().filter(|(_, wire)| wire.hide_name == 0) {
            for (position, bit) in wire.bits.iter().enumerate() {
                let Bit::Net(bit) = bit else { continue };
                let Some(&net) = self.by_bit.get(bit) else { continue };
                let name = wire.bit_name(name, position);
                if names[net].is_empty() || name.len() < names[net].len() {
                    names[net] = name;
                }
            }
        }
        names
    }
}
