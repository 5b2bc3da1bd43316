//! The part of the `wasm-bindgen` command that wasm-pack calls.
//!
//! The official command takes minutes to compile and must match the crate's version exactly.
//! This one takes seconds, and `Cargo.lock` keeps the two in step.

use std::path::PathBuf;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut args = pico_args::Arguments::from_env();
    if args.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let out_dir: PathBuf = args.value_from_str("--out-dir")?;
    let out_name: String = args.value_from_str("--out-name")?;
    let input: PathBuf = args.free_from_str()?;
    Bindgen::new()
        .input_path(input)
        .out_name(&out_name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(out_dir)
}
