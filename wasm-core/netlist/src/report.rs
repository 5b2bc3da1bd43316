//! What the analyser tells its caller.

use serde::Serialize;

macro_rules! reports {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

reports! {
    pub struct LibrarySummary {
        pub name: String,
        pub cells: usize,
        /// The cells that could define a gate equivalent, the smallest usable one first.
        pub nand2: Vec<Nand2>,
        /// The smallest usable buffer, which stands in for a flip-flop's output while logic is mapped.
        pub buffer: Option<String>,
        pub has_power: bool,
        pub has_clock_gate: bool,
    }

    pub struct Nand2 {
        pub cell: String,
        pub area_um2: f64,
    }

    #[derive(Copy, Eq)]
    pub enum Part {
        FlipFlops,
        Logic,
        ClockGates,
    }

    pub struct Area {
        pub total_um2: f64,
        /// Largest share first.
        pub cell_types: Vec<CellTypeArea>,
    }

    pub struct CellTypeArea {
        pub cell: String,
        pub part: Part,
        pub count: usize,
        /// Of all its instances.
        pub area_um2: f64,
    }

    pub struct Timing {
        /// The slowest path from register to register, if there is any.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub critical_path: Option<CriticalPath>,
        /// The latest arrival at an output port, if any depends on a register.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub clock_to_output_ns: Option<f64>,
    }

    pub struct CriticalPath {
        pub period_ns: f64,
        /// From the launching flip-flop on.
        pub steps: Vec<PathStep>,
        /// The capturing cell, and the net that it drives.
        pub end_cell: String,
        pub end_net: String,
        pub setup_ns: f64,
    }

    pub struct PathStep {
        pub cell: String,
        /// The net that the cell drives.
        pub net: String,
        pub rising: bool,
        pub fanout: usize,
        pub delay_ns: f64,
        pub arrival_ns: f64,
    }

    /// Energy for an average counted cycle, which holds at any clock rate, and leakage, which needs none.
    #[derive(Copy, Default)]
    pub struct Consumption {
        pub internal_pj: f64,
        pub switching_pj: f64,
        pub leakage_w: f64,
    }

    #[derive(Default)]
    pub struct Power {
        pub counted_cycles: u32,
        pub flip_flops: Consumption,
        pub logic: Consumption,
        pub clock_gates: Consumption,
    }
}
