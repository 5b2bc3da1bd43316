//! Liberty reader, gate simulator, timing and power.
