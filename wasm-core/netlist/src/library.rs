//! A set of cells, gathered from one or more Liberty files.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::cell::{Behaviour, Cell};
use crate::liberty::{self, write};
use crate::report::{LibrarySummary, Nand2};
use crate::{Error, Result};

const NAND2: &[u8] = &[1, 1, 1, 0];
pub(crate) const BUFFER: &[u8] = &[0, 1];
const INVERTER: &[u8] = &[1, 0];

#[derive(Default)]
pub struct Library {
    name: String,
    cells: BTreeMap<String, Rc<Cell>>,
}

impl Library {
    /// Adds the cells of one Liberty file. After an error the library is as it was.
    pub fn add(&mut self, liberty: &str) -> Result<()> {
        let (name, cells) = liberty::parse(liberty)?;
        let mut added = BTreeMap::new();
        for cell in cells {
            if self.cells.contains_key(&cell.name) || added.contains_key(&cell.name) {
                let twice =
                    format!("The cell {} is defined twice. Give each file once, and one corner only.", cell.name);
                return Err(Error::Library(twice));
            }
            added.insert(cell.name.clone(), Rc::new(cell));
        }
        if self.cells.is_empty() {
            self.name = name;
        }
        self.cells.append(&mut added);
        Ok(())
    }

    /// The gates that Yosys uses before mapping, after `dffunmap`. They have a function but no area, delay or power.
    pub fn yosys_gates() -> Result<Self> {
        let mut library = Self::default();
        library.add(include_str!("yosys-gates.lib"))?;
        Ok(library)
    }

    pub(crate) fn cell(&self, name: &str) -> Option<&Rc<Cell>> {
        self.cells.get(name)
    }

    pub fn summary(&self) -> LibrarySummary {
        let cells = || self.cells.values();
        let mut nand2: Vec<_> = cells().filter(|cell| cell.area_um2 > 0.0 && cell.computes(NAND2)).collect();
        nand2.sort_by(|a, b| a.dont_use.cmp(&b.dont_use).then(a.area_um2.total_cmp(&b.area_um2)));
        let buffers = cells().filter(|cell| !cell.dont_use && write::can_map_to(cell) && cell.computes(BUFFER));
        LibrarySummary {
            name: self.name.clone(),
            cells: self.cells.len(),
            nand2: nand2.iter().map(|cell| Nand2 { cell: cell.name.clone(), area_um2: cell.area_um2 }).collect(),
            buffer: buffers.min_by(|a, b| a.area_um2.total_cmp(&b.area_um2)).map(|cell| cell.name.clone()),
            has_power: cells().any(|cell| cell.pins.iter().any(|pin| !pin.energies.is_empty())),
            has_clock_gate: cells().any(|cell| is_clock_gate(cell)),
        }
    }

    /// The Liberty text to map to, without the cells that match an `avoid` pattern or that the library marks `dont_use`.
    /// Clock gates stay despite the mark: libraries set it so that they appear only on request, as here.
    pub fn for_mapping(&self, avoid: &[String]) -> Result<String> {
        let cells: Vec<&Cell> = (self.cells.values().map(Rc::as_ref))
            .filter(|cell| !cell.dont_use || is_clock_gate(cell))
            .filter(|cell| write::can_map_to(cell) && !avoid.iter().any(|pattern| matches(pattern, &cell.name)))
            .collect();
        let needs = [
            ("rising-edge D flip-flop", cells.iter().any(|cell| matches!(cell.behaviour, Behaviour::FlipFlop(_)))),
            ("inverter", cells.iter().any(|cell| cell.computes(INVERTER))),
            ("buffer", cells.iter().any(|cell| cell.computes(BUFFER))),
            ("two-input NAND", cells.iter().any(|cell| cell.computes(NAND2) && cell.area_um2 > 0.0)),
        ];
        let missing: Vec<_> = needs.iter().filter(|(_, present)| !present).map(|(what, _)| *what).collect();
        if missing.is_empty() {
            return Ok(write::library(&cells));
        }
        Err(Error::Library(format!(
            "The library has no usable {}. Gates need an area and delay tables. If the library comes in several files, \
             give them all.",
            missing.join(", no ")
        )))
    }
}

fn is_clock_gate(cell: &Cell) -> bool {
    matches!(cell.behaviour, Behaviour::ClockGate(_))
}

/// `*` stands for any run of characters.
fn matches(pattern: &str, name: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == name };
    name.strip_prefix(head)
        .is_some_and(|rest| (0..=rest.len()).filter_map(|at| rest.get(at..)).any(|end| matches(tail, end)))
}
