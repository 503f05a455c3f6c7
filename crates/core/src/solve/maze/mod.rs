//! The maze solver: fewest detours, 128 cells at a time.
//!
//! The search runs from the goal, on a board turned so that the start lies down and to the right. Call a move up
//! or left a *detour*. A route with `k` of them has `Manhattan distance + 2k` steps, so fewest steps means fewest
//! detours (Hadlock's observation). That prunes the search as A* would, and it makes the other two moves free:
//! whole runs of cells with the same number of detours are flooded at once.
//!
//! ```text
//!   B 0 # 2 2 2 2     each cell's least number of detours:
//!   # 0 # 1 # # 2     a best route from B keeps the number going down or right,
//!   1 0 0 0 # A 2     and adds one going up or left, so A has 3
//! ```
//!
//! Neighbours differ by at most one detour, so a cell need only keep whether its number is even or odd.
//!
//! 1. Fill in dead ends, for as long as that pays.
//! 2. Flood the cells with no detour, then those with one, and so on, until the start is reached.
//! 3. Walk from the start, always taking the alphabetically first move that undoes a best one.
//!
//! Several goals share one search. A goal that lies `2k` cells further back than the deepest joins in with `k` detours
//! already made. Goals on the other colour of a chessboard would need half a detour, so they get a second search.
//!
//! A tile is visited only when it is offered new cells, so the work is linear in the cells. Searching from both
//! ends does not pay: the half near the start must be searched a second time to spell the route.

mod board;
mod dead_ends;
pub(super) mod king;
mod search;
mod walk;
mod worklist;

use crate::{Cell, Direction, Puzzle, Route};
use alloc::{vec, vec::Vec};
use board::Board;
use core::cmp::Reverse;
use tiny_sort::stable;

/// Each start is looked at after each round, which is quick only while they are few.
pub(super) const MOST_STARTS: usize = 32;

#[inline(never)]
pub(super) fn solve(puzzle: &Puzzle) -> Option<Route> {
    // Between thin walls each move is two on the board, so all cells have one colour.
    let is_white = |goal: &Cell| puzzle.map().is_thin() || (goal.row + goal.col).is_multiple_of(2);
    let colours: (Vec<Cell>, Vec<Cell>) = puzzle.goals().iter().copied().partition(is_white);
    [colours.0, colours.1]
        .iter()
        .filter_map(|goals| solve_for(puzzle, goals))
        .min_by_key(|route| (route.moves.len(), route.start))
}

/// The best route to any of these goals, which are all of one colour.
fn solve_for(puzzle: &Puzzle, goals: &[Cell]) -> Option<Route> {
    let mut board = Board::new(puzzle.map(), *goals.first()?, puzzle.starts()[0]);
    let [mut goals, starts] = [goals, puzzle.starts()].map(|cells| {
        cells
            .iter()
            .map(|&cell| board.spot(cell))
            .collect::<Vec<_>>()
    });
    stable::sort_by_key(&mut goals, |goal| Reverse(goal.depth));
    dead_ends::fill(&mut board, [&goals, &starts]);
    let (steps, start) = search::nearest(&mut board, &goals, &starts)?;
    let mut moves = vec![Direction::Down; steps];
    walk::walk(&board, starts[start], puzzle.rules().order, &mut moves);
    if board.scale > 1 {
        moves = moves.into_iter().step_by(board.scale).collect();
    }
    Some(Route::new(puzzle.starts()[start], moves))
}
