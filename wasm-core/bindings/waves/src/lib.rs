//! WebAssembly bindings for trace export and checking.
