//! Liberty reader, gate simulator, timing and power.
//!
//! Add Liberty files to a [`Library`] and read a [`Netlist`] against it for area and timing.
//! A [`Simulator`] then runs the netlist, and gives the power of the cycles that it counted.

mod cell;
mod liberty;
mod library;
mod logic;
mod netlist;
mod power;
pub mod report;
mod simulator;
mod table;
mod timing;
mod yosys_json;

pub use library::Library;
pub use netlist::Netlist;
pub use simulator::Simulator;

/// Recorded with every result. Raise it with any change that alters a figure, which makes stored results stale.
pub const VERSION: u32 = 1;

/// A fault in the input, worded for the person who supplied it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("line {line}: {message}")]
    Liberty { line: usize, message: String },
    #[error("{0}")]
    Library(String),
    #[error("{0}")]
    Netlist(String),
    #[error("{0}")]
    Port(String),
}

pub type Result<T> = std::result::Result<T, Error>;
