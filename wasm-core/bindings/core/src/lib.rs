//! WebAssembly bindings for the ciphers and their models.

mod aes;
mod cipher;
mod lessons;
mod model;
