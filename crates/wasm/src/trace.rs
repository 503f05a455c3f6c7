//! `trace`: a whole recorded search as plain JavaScript objects.

use crate::convert::{Outcome, options_from, to_js};
use js_sys::{Array, Object};
use mazemole_core::{Cell, methods::record};
use serde::Serialize;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

/// An array that is in JavaScript already.
#[derive(Serialize)]
struct Made(#[serde(with = "serde_wasm_bindgen::preserve")] Array);

/// Every step of a search. `options.method` is "bfs" for a maze and "cheapest" otherwise, unless given.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Outcome<JsValue> {
    let options = options_from(options)?;
    let session = crate::open(&input, &options)?;
    let search = record(session.puzzle(), options.search)?;

    let mut frontiers = Frontiers::default();
    let hold = |cells| Made(frontiers.next(cells));
    to_js(&search.trace(session.reading(), session.route()?, hold)?)
}

/// A frontier differs little from the one before, so each array is a copy of the last with a few cells spliced.
/// A call into JavaScript for every cell would take most of a trace's time.
#[derive(Default)]
struct Frontiers {
    last: Vec<Cell>,
    array: Array,
    /// A cell stays on the frontier for many steps, and they all share one frozen object for it.
    objects: BTreeMap<Cell, Object>,
}

impl Frontiers {
    /// A step adds no more cells than this in one place, unless it is the first.
    const LOOK_AHEAD: usize = 9;

    fn next(&mut self, cells: Vec<Cell>) -> Array {
        let array = self.array.slice(0, self.last.len() as u32);
        let mut old = &self.last[..];
        let mut at = 0;
        while at < cells.len() || !old.is_empty() {
            // How soon the next old cell comes up among the new ones, if it does.
            let mut ahead = cells[at..].iter().take(Frontiers::LOOK_AHEAD);
            let found = ahead.position(|cell| Some(cell) == old.first());
            if found == Some(0) {
                let mut same = 1;
                while same < old.len() && cells.get(at + same) == Some(&old[same]) {
                    same += 1;
                }
                old = &old[same..];
                at += same;
            } else if found.is_none() && !old.is_empty() {
                array.splice_many(at as u32, 1, &[]);
                old = &old[1..];
            } else {
                let cell = cells[at];
                let object = self.objects.entry(cell).or_insert_with(|| frozen(cell));
                array.splice(at as u32, 0, object);
                at += 1;
            }
        }
        self.last = cells;
        self.array = array.clone();
        array
    }
}

fn frozen(cell: Cell) -> Object {
    Object::freeze(to_js(&cell).unwrap_or_default().unchecked_ref::<Object>())
}
