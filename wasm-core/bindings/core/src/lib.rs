//! WebAssembly bindings for the ciphers and their models.

mod cipher;
