//! `trace`: a whole recorded search as plain JavaScript objects.

use crate::convert::{self, Outcome, options_from, to_js};
use js_sys::{Array, Object};
use mazemole_core::{Answer, Cell, Method, methods::record, solve};
use serde::Serialize;
use std::collections::{BTreeMap, btree_map::Entry};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct Step {
    text: String,
    /// The queue from its head, the stack from its bottom, or the frontier best first, after the step.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Readonly<Cell>[]")]
    frontier: Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Trace {
    /// What the method itself found.
    answer: Answer,
    best: Answer,
    gave_up: bool,
    steps: Vec<Step>,
}

/// Every step of a search. `options.method` is "bfs" for a maze and "cheapest" otherwise, unless given.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    let options = options_from(options)?;
    let reading = convert::read(&input, &options)?;
    let puzzle = &reading.puzzle;
    let search = record(puzzle, options.method.unwrap_or_else(|| Method::suiting(puzzle)))?;
    search.check_listable()?;

    // A cell stays on the frontier for many steps, and they all share one frozen object for it.
    let mut objects = BTreeMap::<Cell, Object>::new();
    let mut steps = Vec::new();
    for step in 0..search.steps() {
        let frontier = Array::new();
        for (cell, _) in search.frontier(puzzle, step) {
            frontier.push(match objects.entry(cell) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => slot.insert(Object::freeze(to_js(&cell)?.unchecked_ref::<Object>())),
            });
        }
        steps.push(Step { text: search.sentence(puzzle, step), frontier });
    }
    let answer = |route| Answer::new(puzzle, route, reading.note_texts());
    to_js(&Trace {
        answer: answer(search.route.as_ref()),
        best: answer(solve(puzzle).as_ref()),
        gave_up: search.gave_up,
        steps,
    })
}
