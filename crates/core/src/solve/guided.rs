//! Mazes that the tiles cannot take: octile moves, or many starts.
//!
//! A* runs from the goals towards the starts, until every best route has its final costs. The route then follows
//! those costs down from a start, always by the first move that fits. Equal lengths have equal steps, since √2 is
//! irrational.

use crate::{
    Direction, Puzzle, Route,
    search::{AStar, Aim, CellGraph, Outcome},
};
use alloc::vec::Vec;

#[inline(never)]
pub(super) fn solve(puzzle: &Puzzle) -> Option<Route> {
    let rules = puzzle.rules();
    let graph = CellGraph::new(puzzle.map(), rules.diagonals, Vec::new());
    let mut search = AStar::new(&graph);
    let aim = Aim {
        targets: puzzle.starts(),
        settles_ties: true,
        budget: usize::MAX,
    };
    let goals: Vec<_> = puzzle.goals().iter().map(|&goal| (goal, 0)).collect();
    let Outcome::Reached(mut to_go) = search.search(&graph, &goals, aim) else {
        return None;
    };
    let mut starts = puzzle.starts().iter().copied();
    let start = starts.find(|&start| search.cost(graph.index(start)) == Some(to_go))?;
    let mut at = graph.index(start);
    let mut moves = Vec::new();
    while to_go > 0 {
        let is_best = |&direction: &Direction| {
            graph.can_leave(at, direction)
                && search
                    .cost(graph.moved(at, direction, 1))
                    .is_some_and(|rest| rest + graph.length(direction) == to_go)
        };
        let direction = rules.directions().iter().copied().find(is_best)?;
        at = graph.moved(at, direction, 1);
        to_go -= graph.length(direction);
        moves.push(direction);
    }
    Some(Route::new(start, moves))
}
