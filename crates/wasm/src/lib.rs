//! The package's functions. The page has two more parts here: `presenter` works in a worker, and `stage` draws.

#![allow(
    clippy::needless_pass_by_value,
    reason = "wasm-bindgen hands over owned values"
)]

mod convert;
mod grid;
mod input;
mod panics;
mod parcel;
mod pen;
mod presenter;
mod printing;
mod stage;
mod testing;
mod trace;
mod walking;

use convert::{Outcome, options_from, recipe_from, to_js};
use mazemole_core::{Kind, Options, explain, write};
use mazemole_session::Session;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What a symbol stands for. A number is a cost. */
export type Role =
  | "wall" | "floor" | "rock" | "tunnel" | "earth" | "oil" | "start" | "goal"
  | "down" | "left" | "right" | "up" | "stop" | `${"portal" | "key" | "door"}:${string}`
  | number;
/** What bad input throws. */
export type MazemoleError = Error & Problem;
"#;

fn open(input: &JsValue, options: &Options) -> Outcome<Session> {
    Ok(input::with_source(input, |source| {
        Session::open(source?, options)
    })?)
}

fn answer(input: &JsValue, options: &Options) -> Outcome<JsValue> {
    to_js(&open(input, options)?.answer()?)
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
    answer(
        &input,
        &options_from(options)?.with(|new| new.text.kind = Some(Kind::Maze)),
    )
}

/// A mole's best route: least oil, then least digging, then fewest steps, then alphabetically first.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn solve_mole(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    answer(
        &input,
        &options_from(options)?.with(|new| new.text.kind = Some(Kind::Mole)),
    )
}

/// Judges a claimed answer: moves, a list of cells, or a bare number.
#[wasm_bindgen(unchecked_return_type = "Judgement")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] claim: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    to_js(&open(&input, &options_from(options)?)?.check(&input::claim(&claim)?)?)
}

/// How many routes tie for best before the alphabet decides: exact below 2^64, then as in "1.23e456".
#[wasm_bindgen]
pub fn count_routes(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<String> {
    Ok(explain::count_routes(open(&input, &options_from(options)?)?.puzzle())?.to_string())
}

/// A map as text. The same recipe gives the same map everywhere, in every release.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Recipe")] recipe: JsValue,
) -> Outcome<String> {
    Ok(write::text(&recipe_from(recipe)?.generate()?, None))
}
