//! Presses and strokes on the stage: what is under the pointer, and the edits that it makes.

use crate::{
    convert::{Outcome, from_js},
    stage::Stage,
};
use mazemole_core::{Cell, End, Move, Role, edit};
use mazemole_view::Scene;
use wasm_bindgen::prelude::*;

/// Off the top or left, a cell wraps round to one that no map contains.
fn cell_at(x: f64, y: f64) -> Cell {
    Cell { row: y.floor() as i32 as u32, col: x.floor() as i32 as u32 }
}

#[wasm_bindgen]
impl Stage {
    /// The row and column of the open cell nearest to a point, within `reach` cells.
    #[wasm_bindgen(js_name = nearestOpen)]
    pub fn nearest_open(&self, x: f64, y: f64, reach: u32) -> Option<Vec<u32>> {
        let map = Some(self.scene.as_ref()?.map()).filter(|map| map.contains(cell_at(x, y)))?;
        map.nearest_open(cell_at(x, y), reach.min(64)).map(|cell| vec![cell.row, cell.col])
    }

    /// The end whose marker is within `reach` cells of a point.
    #[wasm_bindgen(js_name = endNear, unchecked_return_type = "End | undefined")]
    pub fn end_near(&self, x: f64, y: f64, reach: f64) -> Option<String> {
        let puzzle = self.scene.as_ref()?.puzzle()?;
        let away = |end: End| {
            let cell = puzzle.grip(end, cell_at(x.max(0.0), y.max(0.0))).cell();
            (end, (f64::from(cell.col) + 0.5 - x).abs().max((f64::from(cell.row) + 0.5 - y).abs()))
        };
        let (end, distance) = std::cmp::min_by(away(End::Start), away(End::Goal), |a, b| a.1.total_cmp(&b.1));
        (distance <= reach).then(|| end.name().into())
    }

    /// Whether the rules allow this move from an open cell.
    pub fn allows(&self, row: u32, col: u32, down: i32, right: i32) -> bool {
        let puzzle = self.scene.as_ref().and_then(Scene::puzzle);
        puzzle
            .zip(Move::from_delta((down, right)))
            .is_some_and(|(puzzle, way)| puzzle.step(Cell { row, col }, way).is_some())
    }

    /// Lifts the pen.
    pub fn release(&mut self) {
        self.is_carrying = false;
    }

    /// Draws from one point to the next, in cells. A brush of "start" or "goal" carries that end along.
    /// Says whether anything changed.
    pub fn stroke(
        &mut self,
        from_x: f64,
        from_y: f64,
        x: f64,
        y: f64,
        #[wasm_bindgen(unchecked_param_type = "Role")] brush: JsValue,
    ) -> Outcome<bool> {
        let brush: Role = from_js(brush)?;
        let Some(scene) = &mut self.scene else { return Ok(false) };
        let Some(puzzle) = scene.puzzle() else { return Ok(false) };
        let mut has_changed = false;
        let map = puzzle.map();
        let (rows, cols) = (f64::from(map.rows()), f64::from(map.cols()));
        let inside = |x: f64, y: f64| cell_at(x.clamp(0.0, cols - 1.0), y.clamp(0.0, rows - 1.0));
        if let Role::End(end) = brush {
            let held = &mut self.grips[end as usize];
            let nearest = || puzzle.grip(end, inside(from_x, from_y));
            if !std::mem::replace(&mut self.is_carrying, true) {
                held.take_if(|last| last.cell() != nearest().cell());
            }
            let grip = held.get_or_insert_with(nearest);
            let reach = (12.0 / self.view.scale).min(64.0) as u32;
            if let Some(to) = map.nearest_open(inside(x, y), reach) {
                has_changed |= scene.edit([grip.cell(), to], |puzzle| puzzle.carry(grip, to));
            }
        } else if map.is_thin() {
            let parts = ((x - from_x).abs().max((y - from_y).abs()) * 5.0).min(5000.0) as u32 + 1;
            for along in (1..=parts).map(|part| f64::from(part) / f64::from(parts)) {
                let (x, y) = (from_x + (x - from_x) * along, from_y + (y - from_y) * along);
                let cell = inside(x, y);
                if let Some(side) = side_near(x - f64::from(cell.col) - 0.5, y - f64::from(cell.row) - 0.5) {
                    has_changed |=
                        scene.edit([cell, cell.moved(side)], |puzzle| puzzle.fence(cell, side, brush == Role::WALL));
                }
            }
        } else {
            // Shifted, so that a stroke that wanders off the map keeps its line and paints nothing there.
            const SHIFT: u32 = 1 << 16;
            let shifted = |x: f64, y: f64| cell_at((x + f64::from(SHIFT)).max(0.0), (y + f64::from(SHIFT)).max(0.0));
            for Cell { row, col } in edit::stroke(shifted(from_x, from_y), shifted(x, y)).take(100_000) {
                let cell = Cell { row: row.wrapping_sub(SHIFT), col: col.wrapping_sub(SHIFT) };
                has_changed |= scene.edit([cell; 2], |puzzle| puzzle.paint(cell, brush));
            }
        }
        Ok(has_changed)
    }

    /// The edited puzzle, for `Session.adopt`.
    pub fn pack(&self) -> Option<Vec<u8>> {
        postcard::to_allocvec(self.scene.as_ref()?.puzzle()?).ok()
    }
}

/// The side of a cell that a point is on, given its place from the middle. Near a post it is on none.
fn side_near(right: f64, down: f64) -> Option<Move> {
    let (side, out, along) = if right.abs() > down.abs() {
        (if right > 0.0 { Move::Right } else { Move::Left }, right.abs(), down.abs())
    } else {
        (if down > 0.0 { Move::Down } else { Move::Up }, down.abs(), right.abs())
    };
    ((0.2..0.8).contains(&out) && along < 0.28).then_some(side)
}
