//! How hard a map is for a person, and the choice among maps by that measure. `docs/making.md` states it.

use crate::{Cell, Kind, Puzzle, Result, Route, Terrain, edit::stroke, solve};
use alloc::{collections::BTreeSet, vec::Vec};
use serde::{Deserialize, Serialize};
use tiny_sort::stable;

/// How many maps are drawn to choose from.
const DRAWS: u32 = 15;
/// A wrong turn that ends sooner than this many moves is seen through at a glance.
const CONVINCING_DEPTH: u32 = 4;
/// What the straight dig is charged for a cell of oil or rock, in cells of earth.
const OBSTACLE_PRICE: u64 = 10;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// The easiest, the middle or the hardest of the draws that have a route.
    pub(super) fn choose(self, draw: impl Fn(u32) -> Result<Puzzle>) -> Result<Puzzle> {
        let mut ranked = Vec::new();
        for number in 0..DRAWS {
            let puzzle = draw(number)?;
            ranked.extend(solve(&puzzle)?.map(|route| (hardness(&puzzle, &route), number)));
        }
        stable::sort(&mut ranked);
        let chosen = match self {
            Difficulty::Easy => ranked.first(),
            Difficulty::Medium => ranked.get(ranked.len() / 2),
            Difficulty::Hard => ranked.last(),
        };
        draw(chosen.map_or(0, |&(_, number)| number))
    }
}

/// In a maze, the convincing wrong turns that open off the best route. Otherwise, how much more than the best
/// route it costs to go straight for the goal.
pub fn hardness(puzzle: &Puzzle, best: &Route) -> u64 {
    if puzzle.map().kind() == Kind::Maze {
        return wrong_turns(puzzle, best);
    }
    let map = puzzle.map();
    let price = |cell: Cell| match map.terrain(cell) {
        Terrain::Floor => map.cost(cell).into(),
        Terrain::Earth => 1,
        _ => OBSTACLE_PRICE,
    };
    let straight: u64 = stroke(best.start, best.end()).map(price).sum();
    straight.saturating_sub(best.cells().map(price).sum())
}

fn wrong_turns(puzzle: &Puzzle, best: &Route) -> u64 {
    let space = puzzle.space();
    let neighbours = |cell: Cell| {
        space
            .moves(space.start_at(cell))
            .map(|made| made.to.cell)
            .collect::<Vec<_>>()
    };
    let mut seen = BTreeSet::new();
    seen.extend(best.cells());
    let mut count = 0;
    for turning in best.cells().flat_map(neighbours) {
        // A breadth-first search down the turning, off the route and off every turning before.
        let mut layer = Vec::from_iter(seen.insert(turning).then_some(turning));
        for _ in 1..CONVINCING_DEPTH {
            layer = layer
                .into_iter()
                .flat_map(neighbours)
                .filter(|&cell| seen.insert(cell))
                .collect();
        }
        count += u64::from(!layer.is_empty());
    }
    count
}
