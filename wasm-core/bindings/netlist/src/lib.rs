//! WebAssembly bindings for the netlist analyser.
