//! Picks the solver that suits a puzzle. All give the one best route under the whole ranking.

pub(crate) mod field;
mod frontier;
mod maze;
mod mole;
mod shortest;

use crate::{Kind, Puzzle, Route};
use field::Field;

/// The best route, or `None` where there is none. Takes time linear in the cells, but for a heap where costs pass 9.
///
/// ```
/// use mazemole_core::{Options, read, solve};
///
/// let puzzle = read("A.....B\n_#####_\n_______", &Options::default())?.puzzle;
/// assert_eq!(puzzle.spell(&solve(&puzzle).unwrap().moves), "DDRRRRRRUU");
/// # Ok::<(), mazemole_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Option<Route> {
    let map = &puzzle.map;
    if map.kind == Kind::Mole {
        return mole::solve(puzzle);
    }
    if map.kind == Kind::Costs || puzzle.is_octile() {
        return Field::to_goal_until_start(puzzle).best_route(puzzle);
    }
    match (&puzzle.starts[..], &puzzle.goals[..], puzzle.rules.diagonals) {
        (&[start], &[goal], None) if !map.is_thin() => maze::solve(map, start, goal, puzzle.rules.order),
        _ => shortest::route(puzzle, &puzzle.goals, |cell| {
            puzzle.neighbours(cell).fold(0, |ways, (way, _)| ways | way.bit())
        }),
    }
}
