//! Writes the small Liberty file that Yosys and ABC map to.
//!
//! They would parse a whole library several times a run, yet use none of its power tables and only each pin's worst
//! arc. Writing it ourselves also merges its files, and offers only cells that the analyser can simulate.

use std::collections::BTreeSet;

use crate::cell::{Arc, Behaviour, Cell, Direction, Pin, Sense};
use crate::logic::Logic;
use crate::table::{EDGES, Table};

/// Gates with one output, clock gates, and flip-flops with neither enable nor scan.
pub fn can_map_to(cell: &Cell) -> bool {
    let plain = |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let usable = match &cell.behaviour {
        Behaviour::Logic => cell.only_output().is_some_and(|(output, function)| {
            let timed = |input| EDGES.iter().all(|&edge| arcs(&cell.pins[output], input).any(|arc| arc.is_timed(edge)));
            cell.facing(Direction::Input).all(|(input, _)| function.names(input) && timed(input))
        }),
        Behaviour::FlipFlop(flip_flop) => flip_flop.next.literal().is_some(),
        Behaviour::ClockGate(_) => true,
        Behaviour::Unsupported(_) => false,
    };
    usable && plain(&cell.name) && cell.pins.iter().all(|pin| plain(&pin.name))
}

pub fn library(cells: &[&Cell]) -> String {
    let mut shapes = BTreeSet::new();
    let cells: String = cells.iter().map(|cell| cell_group(cell, &mut shapes)).collect();
    let counting = |length: usize| list((1..=length).map(|point| point as f64));
    let template = |&(slews, loads): &Shape| {
        format!(
            "lu_table_template (t{slews}x{loads}) {{\nvariable_1 : input_net_transition;\n\
             variable_2 : total_output_net_capacitance;\nindex_1 ({});\nindex_2 ({});\n}}\n",
            counting(slews),
            counting(loads)
        )
    };
    let templates: String = shapes.iter().map(template).collect();
    format!(
        "library (cells) {{\ndelay_model : table_lookup;\ntime_unit : \"1ns\";\ncapacitive_load_unit (1, pf);\n\
         {templates}{cells}}}\n"
    )
}

type Shape = (usize, usize);

fn cell_group(cell: &Cell, shapes: &mut BTreeSet<Shape>) -> String {
    let name = |pin: usize| cell.pins[pin].name.as_str();
    let logic = |attribute: &str, logic: Option<&Logic>| {
        logic.map_or(String::new(), |logic| format!("{attribute} : \"{}\";\n", logic.to_liberty(&name)))
    };
    let mut text = format!("cell ({}) {{\narea : {};\n", cell.name, cell.area_um2);
    let mut roles = Vec::new();
    match &cell.behaviour {
        Behaviour::FlipFlop(ff) => {
            text +=
                &format!("ff ({}, {}) {{\nclocked_on : \"{}\";\n", name(ff.state), name(ff.inverse), name(ff.clock));
            text += &logic("next_state", Some(&ff.next));
            text += &(logic("clear", ff.clear.as_ref()) + &logic("preset", ff.preset.as_ref()) + "}\n");
        }
        Behaviour::ClockGate(gate) => {
            let control = if gate.test.is_some() { "_precontrol" } else { "" };
            text += &format!("clock_gating_integrated_cell : latch_posedge{control};\n");
            roles = vec![(gate.clock, "clock"), (gate.enable, "enable"), (gate.output, "out")];
            roles.extend(gate.test.map(|pin| (pin, "test")));
        }
        _ => {}
    }
    for (index, pin) in cell.facing(Direction::Input).chain(cell.facing(Direction::Output)) {
        text += &format!("pin ({}) {{\n", pin.name);
        if let Some((_, role)) = roles.iter().find(|(pin, _)| *pin == index) {
            text += &format!("clock_gate_{role}_pin : true;\n");
        }
        if pin.direction == Direction::Input {
            let [rise, fall] = pin.capacitance_pf.map(|pf| pf as f32);
            text += &format!("direction : input;\ncapacitance : {};\n", rise.max(fall));
            text += &format!("rise_capacitance : {rise};\nfall_capacitance : {fall};\n");
        } else {
            text += "direction : output;\n";
            text += &logic("function", pin.function.as_ref().filter(|_| roles.is_empty()));
            if matches!(cell.behaviour, Behaviour::Logic) {
                text.extend(cell.facing(Direction::Input).map(|(from, _)| timing(pin, from, name(from), shapes)));
            }
        }
        text += "}\n";
    }
    text + "}\n"
}

fn arcs(output: &Pin, from: usize) -> impl Iterator<Item = &Arc> {
    output.arcs.iter().filter(move |arc| arc.from == from)
}

fn timing(output: &Pin, from: usize, name: &str, shapes: &mut BTreeSet<Shape>) -> String {
    let all = |sense| arcs(output, from).all(|arc| arc.sense == sense);
    let sense = match (all(Sense::Positive), all(Sense::Negative)) {
        (true, _) => "positive",
        (_, true) => "negative",
        _ => "non",
    };
    let mut text = format!("timing () {{\nrelated_pin : \"{name}\";\ntiming_sense : {sense}_unate;\n");
    for (edge, word) in EDGES.into_iter().zip(["rise", "fall"]) {
        let delays: Vec<_> = arcs(output, from).flat_map(|arc| &arc.delay[edge]).collect();
        let slews: Vec<_> = arcs(output, from).flat_map(|arc| &arc.slew[edge]).collect();
        text += &format!("cell_{word} {}{word}_transition {}", worst(&delays, shapes), worst(&slews, shapes));
    }
    text + "}\n"
}

/// The largest of the tables at each point of the first one's axes.
fn worst(tables: &[&Table], shapes: &mut BTreeSet<Shape>) -> String {
    // ABC needs two points on each axis.
    let widen = |axis: &[f64]| if let [only] = axis { vec![*only, only + 1.0] } else { axis.to_vec() };
    let (slews, loads) = (widen(&tables[0].slews), widen(&tables[0].loads));
    let at = |slew, load| tables.iter().map(|table| table.at(slew, load)).fold(f64::MIN, f64::max);
    let rows: Vec<_> = slews.iter().map(|&slew| list(loads.iter().map(|&load| at(slew, load)))).collect();
    shapes.insert((slews.len(), loads.len()));
    format!(
        "(t{}x{}) {{\nindex_1 ({});\nindex_2 ({});\nvalues ({});\n}}\n",
        slews.len(),
        loads.len(),
        list(slews.iter().copied()),
        list(loads.iter().copied()),
        rows.join(", ")
    )
}

/// In single precision, which is all that ABC keeps.
fn list(numbers: impl Iterator<Item = f64>) -> String {
    format!("\"{}\"", numbers.map(|number| (number as f32).to_string()).collect::<Vec<_>>().join(", "))
}
