//! Static timing by OpenSTA's rules, with an ideal clock and no wires. `docs/synthesis.md` states the rules.

use crate::cell::{Arc, Direction, Sense};
use crate::netlist::{Instance, Net, Netlist};
use crate::report::{CriticalPath, Part, PathStep, Timing};
use crate::table::{ByEdge, EDGES, FALL, RISE};

/// What static analysis knows about a net.
#[derive(Default, Clone)]
pub(crate) struct Signal<'a> {
    pub load_pf: ByEdge<f64>,
    pub slew_ns: ByEdge<f64>,
    fanout: usize,
    /// `None` where no register reaches the net.
    arrival: ByEdge<Option<Arrival<'a>>>,
}

#[derive(Clone, Copy)]
struct Arrival<'a> {
    ns: f64,
    driver: &'a Instance,
    /// The net and edge that caused it, unless that was the clock.
    cause: Option<(Net, usize)>,
}

pub(crate) fn propagate(netlist: &Netlist) -> Vec<Signal<'_>> {
    let mut signals = vec![Signal::default(); netlist.net_count()];
    for (pin, net) in netlist.instances.iter().flat_map(|instance| instance.facing(Direction::Input)) {
        signals[net].fanout += 1;
        for edge in EDGES {
            signals[net].load_pf[edge] += pin.capacitance_pf[edge];
        }
    }
    for instance in &netlist.instances {
        for (pin, net) in instance.facing(Direction::Output).filter(|(_, net)| !netlist.is_clock[*net]) {
            let launches = instance.part() == Part::FlipFlops;
            for arc in &pin.arcs {
                let from = instance.nets[arc.from];
                let is_input = instance.cell.pins[arc.from].direction == Direction::Input;
                if is_input && launches == netlist.is_clock[from] {
                    follow(arc, instance, net, &mut signals);
                }
            }
        }
    }
    signals
}

/// Keeps the latest arrival and, separately, the slowest slew.
fn follow<'a>(arc: &Arc, driver: &'a Instance, net: Net, signals: &mut [Signal<'a>]) {
    let from = driver.nets[arc.from];
    for (edge, from_edge) in [(RISE, RISE), (RISE, FALL), (FALL, RISE), (FALL, FALL)] {
        let start = match (driver.part(), arc.sense) {
            (Part::FlipFlops, _) => Some((0.0, None)),
            (_, Sense::Positive) if edge != from_edge => continue,
            (_, Sense::Negative) if edge == from_edge => continue,
            _ => signals[from].arrival[from_edge].map(|arrival| (arrival.ns, Some((from, from_edge)))),
        };
        let slew = signals[from].slew_ns[from_edge];
        let signal = &mut signals[net];
        let load = signal.load_pf[edge];
        if let Some(table) = &arc.slew[edge] {
            signal.slew_ns[edge] = signal.slew_ns[edge].max(table.at(slew, load));
        }
        if let (Some(table), Some((start_ns, cause))) = (&arc.delay[edge], start) {
            let ns = start_ns + table.at(slew, load);
            if signal.arrival[edge].is_none_or(|latest| ns > latest.ns) {
                signal.arrival[edge] = Some(Arrival { ns, driver, cause });
            }
        }
    }
}

impl Netlist {
    pub fn timing(&self) -> Timing {
        let signals = propagate(self);
        let at_outputs = self.outputs.values().flatten().flat_map(|&net| signals[net].arrival).flatten();
        Timing {
            critical_path: self.critical_path(&signals),
            clock_to_output_ns: at_outputs.map(|arrival| arrival.ns).reduce(f64::max),
        }
    }

    /// Any pin with a set-up time ends a path, a clock gate's enable included.
    fn critical_path(&self, signals: &[Signal]) -> Option<CriticalPath> {
        let pins =
            self.instances.iter().flat_map(|end| end.facing(Direction::Input).map(move |(pin, net)| (end, pin, net)));
        let checks = pins.flat_map(|(end, pin, net)| {
            pin.setups.iter().flat_map(move |tables| {
                EDGES.into_iter().filter_map(move |edge| {
                    let setup_ns = tables[edge].as_ref()?.at(signals[net].slew_ns[edge], 0.0);
                    Some((signals[net].arrival[edge]?.ns + setup_ns, setup_ns, end, (net, edge)))
                })
            })
        });
        let (period_ns, setup_ns, end, last) = checks.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let arrival = |(net, edge): (Net, usize)| signals[net].arrival[edge];
        let mut steps: Vec<_> = std::iter::successors(Some(last), |&at| arrival(at)?.cause)
            .filter_map(|(net, edge)| {
                let Arrival { ns, driver, cause } = arrival((net, edge))?;
                Some(PathStep {
                    cell: driver.cell.name.clone(),
                    net: self.name(net).to_owned(),
                    rising: edge == RISE,
                    fanout: signals[net].fanout,
                    delay_ns: ns - cause.and_then(arrival).map_or(0.0, |before| before.ns),
                    arrival_ns: ns,
                })
            })
            .collect();
        steps.reverse();
        let (end_cell, end_net) = (end.cell.name.clone(), self.output_name(end).to_owned());
        Some(CriticalPath { period_ns, steps, end_cell, end_net, setup_ns })
    }
}
