//! The result as users get it.

use crate::{Cell, Kind, Puzzle, Route};
use alloc::{string::String, vec::Vec};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    pub kind: Kind,
    pub rows: u32,
    pub cols: u32,
    pub start: Cell,
    pub goal: Cell,
    pub solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u32>,
    /// A mole's earth and oil cells together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dug: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oil: Option<u32>,
    /// The sum in a cost grid, or the octile length. Sums stay below 2^53, so they are exact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// What was assumed in reading the input.
    pub notes: Vec<String>,
}

impl Answer {
    pub fn new(puzzle: &Puzzle, route: Option<&Route>, notes: Vec<String>) -> Answer {
        let kind = puzzle.map.kind;
        let is_priced = kind != Kind::Maze || puzzle.is_octile();
        let score = route.filter(|_| is_priced).map(|route| puzzle.score(route));
        let (mole, other) = if kind == Kind::Mole { (score, None) } else { (None, score) };
        Answer {
            kind,
            rows: puzzle.map.rows,
            cols: puzzle.map.cols,
            start: route.map_or(puzzle.starts[0], |route| route.start),
            goal: route.filter(|_| puzzle.goals.len() > 1).map_or(puzzle.goals[0], Route::end),
            solved: route.is_some(),
            moves: route.map(|route| puzzle.spell(&route.moves)),
            steps: route.map(|route| route.moves.len() as u32),
            dug: mole.map(|score| score.cost as u32),
            oil: mole.map(|score| score.oil),
            cost: other.map(|score| if puzzle.is_octile() { score.octile_length() } else { score.cost as f64 }),
            notes,
        }
    }
}
