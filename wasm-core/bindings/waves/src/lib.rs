//! WebAssembly bindings for trace export and checking. Every error thrown is a fault in the input.

use shiftscope_waves::{Explanation, GoldenRequest, Mismatch, TraceOptions, TraceReport};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(fraction: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method, js_name = call)]
    fn report(this: &Progress, context: &JsValue, fraction: f64);
}

#[wasm_bindgen(js_name = checkTrace)]
pub fn check_trace(text: &[u8], options: Ts<TraceOptions>, progress: &Progress) -> Result<Ts<TraceReport>, JsError> {
    let report = shiftscope_waves::check_trace(text, &options.to_rust()?, &mut |fraction| {
        progress.report(&JsValue::NULL, fraction)
    })?;
    Ok(Ts::from_rust(&report)?)
}

#[wasm_bindgen(js_name = goldenTrace)]
pub fn golden_trace(request: Ts<GoldenRequest>) -> Result<Vec<u8>, JsError> {
    Ok(shiftscope_waves::golden_trace(&request.to_rust()?)?.into_bytes())
}

#[wasm_bindgen(js_name = explainMismatch)]
pub fn explain_mismatch(mismatch: Ts<Mismatch>) -> Result<Ts<Explanation>, JsError> {
    Ok(Ts::from_rust(&shiftscope_waves::explain_mismatch(&mismatch.to_rust()?)?)?)
}
