//! The package's functions. `session` and `stage` are the page's: one works in a worker, the other draws.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

mod convert;
mod export;
mod pen;
mod session;
mod stage;
mod study;
mod trace;

use convert::{Outcome, from_js, options_from, to_js};
use mazemole_core::{Answer, Kind, Options, explain, generate::Recipe, write};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Text, or RGBA pixels such as an `ImageData`. */
export type Input = string | { width: number; height: number; data: Uint8Array | Uint8ClampedArray };
/** What a symbol stands for. A number is a cost. */
export type Role = "wall" | "floor" | "rock" | "tunnel" | "earth" | "oil" | "start" | "goal" | number;
/** What bad input throws. */
export type MazemoleError = Error & Problem;
"#;

fn answer(input: &JsValue, options: &Options) -> Outcome<JsValue> {
    let reading = convert::read(input, options)?;
    to_js(&Answer::new(&reading.puzzle, mazemole_core::solve(&reading.puzzle).as_ref(), reading.note_texts()))
}

/// The best route. The kind of map is told from the input.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    answer(&input, &options_from(options)?)
}

/// The shortest route through a maze, and of those the alphabetically first.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn solve_maze(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    answer(&input, &Options { kind: Some(Kind::Maze), ..options_from(options)? })
}

/// A mole's best route: least oil, then least digging, then fewest steps, then alphabetically first.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn solve_mole(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    answer(&input, &Options { kind: Some(Kind::Mole), ..options_from(options)? })
}

/// Judges a claimed answer: moves, a list of cells, or a bare number.
#[wasm_bindgen(unchecked_return_type = "Judgement")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] claim: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    let puzzle = convert::read(&input, &options_from(options)?)?.puzzle;
    to_js(&explain::check(&puzzle, &convert::claim(&claim)?)?)
}

/// How many routes tie for best before the alphabet decides: exact below 2^64, then as in "1.23e456".
#[wasm_bindgen]
pub fn count_routes(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<String> {
    Ok(explain::count_routes(&convert::read(&input, &options_from(options)?)?.puzzle)?)
}

/// A map as text. The same recipe gives the same map everywhere, in every release.
#[wasm_bindgen]
pub fn generate(#[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue) -> Outcome<String> {
    Ok(write::text(&from_js::<Recipe>(recipe)?.generate()?, None))
}
