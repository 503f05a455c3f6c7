//! Walking on the stage. It needs no worker, so the walker moves in the same frame as the key or the finger.

use crate::{
    convert::{Outcome, from_js, to_js},
    stage::Stage,
};
use mazemole_core::Cell;
use mazemole_session::walk::Walk;
use mazemole_view::{Patch, Trail};
use serde::Serialize;
use serde_with::skip_serializing_none;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[skip_serializing_none]
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Walked {
    walk: Walk,
    cell: Cell,
    /// The score so far, in words.
    score: String,
    is_finished: bool,
    /// Whether going back takes a move back, rather than making one.
    is_reversible: bool,
    /// Why the move that was asked for is not legal.
    bump: Option<String>,
}

#[wasm_bindgen]
impl Stage {
    /// Steers a walk and draws it. Without a walk, it begins one.
    #[wasm_bindgen(unchecked_return_type = "Walked | undefined")]
    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Walk | undefined")] walk: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Steer")] steer: JsValue,
    ) -> Outcome<JsValue> {
        let Some(scene) = &mut self.scene else {
            return Ok(JsValue::UNDEFINED);
        };
        let Some(puzzle) = scene.puzzle() else {
            return Ok(JsValue::UNDEFINED);
        };
        let mut walk = from_js::<Option<Walk>>(walk)?.unwrap_or_else(|| Walk::new(puzzle));
        let bump = walk.steer(puzzle, from_js(steer)?);
        let route = walk.route(puzzle);
        let cell = route.end();
        let walked = Walked {
            cell,
            score: puzzle.describe(puzzle.score(&route)),
            is_finished: walk.is_finished(puzzle),
            is_reversible: puzzle.space().is_plain(),
            bump: bump.map(|(direction, obstacle)| {
                let fault = puzzle.describe_obstacle(obstacle, cell.moved(direction));
                format!("Going {} {fault}.", direction.word())
            }),
            walk,
        };
        let trail = Trail::new(puzzle, &route);
        scene.apply(Patch::Walk(Some(trail)));
        to_js(&walked)
    }

    #[wasm_bindgen(js_name = stopWalking)]
    pub fn stop_walking(&mut self) {
        if let Some(scene) = &mut self.scene {
            scene.apply(Patch::Walk(None));
        }
    }
}
