//! Look-up tables, and pairs of things that differ between a rising and a falling signal.

pub const RISE: usize = 0;
pub const FALL: usize = 1;
pub const EDGES: [usize; 2] = [RISE, FALL];

/// Indexed by [`RISE`] and [`FALL`].
pub type ByEdge<T> = [T; 2];

/// A delay, slew or energy against a pin's slew in ns and a load in pF. Both axes increase and neither is empty.
#[derive(Debug, Clone)]
pub struct Table {
    pub slews: Vec<f64>,
    /// In a set-up table this axis is the clock's slew.
    pub loads: Vec<f64>,
    /// One row for each slew.
    pub values: Vec<f64>,
}

impl Table {
    /// Linear on each axis, and extrapolated beyond the ends: an ideal clock's zero slew lies outside every table.
    pub fn at(&self, slew: f64, load: f64) -> f64 {
        let (rows, down) = bracket(&self.slews, slew);
        let (columns, across) = bracket(&self.loads, load);
        let mix = |[low, high]: [f64; 2], share: f64| low + (high - low) * share;
        mix(rows.map(|row| mix(columns.map(|column| self.values[row * self.loads.len() + column]), across)), down)
    }
}

/// The two points to interpolate between, and how far `x` lies from the first towards the second.
fn bracket(axis: &[f64], x: f64) -> ([usize; 2], f64) {
    if axis.len() == 1 {
        return ([0, 0], 0.0);
    }
    let high = axis.partition_point(|&point| point <= x).clamp(1, axis.len() - 1);
    ([high - 1, high], (x - axis[high - 1]) / (axis[high] - axis[high - 1]))
}
