//! The core of nimpress as WebAssembly, for the static studio's worker.

use wasm_bindgen::prelude::wasm_bindgen;

/// The answer to one question of the studio, both as JSON.
#[wasm_bindgen]
pub fn answer(question: &str) -> String {
    nimpress::answer_the_studio(question)
}
