//! Picks the solver that suits a puzzle. All give the one best route under the whole ranking.
//!
//! The general search can solve anything. A fast solver restates the rules for the puzzles that it takes, so its
//! guard names every rule and every part of the map: a new one then fails to compile, and is never ignored.

mod breaking;
mod costs;
mod guided;
mod maze;
mod mole;
mod places;
mod shortest;
mod steering;
mod tour;

use crate::{
    Diagonals, Kind, Map, Puzzle, Result, Route, Rules, limits,
    search::{DistanceMap, Extent, Path},
};

/// The best route, or `None` where there is none. It fails only past a limit on the states to search.
///
/// ```
/// use mazemole_core::{Options, read, solve};
///
/// let puzzle = read("A.....B\n_#####_\n_______", &Options::default())?.puzzle;
/// assert_eq!(puzzle.spell(&solve(&puzzle)?.unwrap().moves), "DDRRRRRRUU");
/// # Ok::<(), mazemole_core::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Option<Route>> {
    Solver::default().solve(puzzle)
}

/// Solves one puzzle after another, and keeps the general search's memory between them.
#[derive(Default)]
pub struct Solver {
    distances: DistanceMap,
}

impl Solver {
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Option<Route>> {
        let found = match fast_solver(puzzle) {
            Some(Fast::Tiles) => Ok(maze::solve(puzzle)),
            Some(Fast::King) => Ok(maze::king::solve(puzzle)),
            Some(Fast::Guided) => Ok(guided::solve(puzzle)),
            Some(Fast::BreadthFirst) => Ok(shortest::solve(puzzle)),
            Some(Fast::Mole) => Ok(mole::solve(puzzle)),
            Some(Fast::Costs) => costs::solve(puzzle),
            Some(Fast::Steering) => steering::solve(puzzle),
            Some(Fast::Breaking) => return breaking::solve(puzzle),
            None if tour::suits(puzzle) => return tour::solve(puzzle, &mut self.distances),
            None => return self.solve_generally(puzzle),
        };
        found.or_else(|Overflow| self.solve_generally(puzzle))
    }

    /// The same answer from the general search alone, which is what the fast solvers are tested against.
    pub fn solve_generally(&mut self, puzzle: &Puzzle) -> Result<Option<Route>> {
        let space = puzzle.space();
        self.distances.search(&space, Extent::ToBest)?;
        Ok(self
            .distances
            .best_path(&space)
            .as_ref()
            .map(Path::to_route))
    }
}

/// A score grew too large for a fast solver's narrow numbers. The general search has wider ones.
struct Overflow;

enum Fast {
    Tiles,
    King,
    Guided,
    BreadthFirst,
    Mole,
    Costs,
    Steering,
    Breaking,
}

/// The guard. Neither pattern may have a `..` in it.
fn fast_solver(puzzle: &Puzzle) -> Option<Fast> {
    let Map {
        kind,
        rows: _,
        cols: _,
        codes,
        costs: _,
        // Only mazes have these, and each solver for mazes obeys them.
        thin_walls: _,
        features,
    } = puzzle.map();
    let Rules {
        // Every solver obeys these three wherever they do anything.
        order: _,
        count_start: _,
        facing: _,
        diagonals,
        turn_cost,
        fewest_turns,
        min_run,
        max_run,
        slide,
        forbidden,
        breaks,
    } = puzzle.rules();
    if slide || !features.is_empty() {
        return None;
    }
    let steers = turn_cost > 0 || fewest_turns || min_run > 0 || max_run > 0 || forbidden != 0;
    let has_few_starts = puzzle.starts().len() <= maze::MOST_STARTS;
    let can_be_scored = codes.len() as u64 <= limits::SCORED_CELLS;
    match (kind, diagonals, steers, breaks) {
        (Kind::Maze, None, false, 0) if has_few_starts => Some(Fast::Tiles),
        (Kind::Maze, Some(Diagonals::King), false, 0) if has_few_starts => Some(Fast::King),
        (Kind::Maze, _, false, 0) if can_be_scored => Some(Fast::Guided),
        (Kind::Maze, _, false, 0) if !puzzle.is_octile() => Some(Fast::BreadthFirst),
        (Kind::Mole, None, false, 0) => Some(Fast::Mole),
        (Kind::Costs, None, false, 0) => Some(Fast::Costs),
        (Kind::Maze | Kind::Costs, None, true, 0) if steering::suits(puzzle) => {
            Some(Fast::Steering)
        }
        (Kind::Maze, None, false, 1..=breaking::MOST_BREAKS) => Some(Fast::Breaking),
        _ => None,
    }
}
