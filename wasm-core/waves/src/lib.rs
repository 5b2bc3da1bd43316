//! Simulation traces: reading, writing and checking.
