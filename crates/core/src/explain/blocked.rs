//! For a map with no route: how far the start gets, and the fewest walls to break.

use crate::{Cell, Diagonals, Move, Puzzle, Result, Route, Terrain};
use alloc::{collections::VecDeque, vec, vec::Vec};

/// For each cell, whether some start can reach it.
pub fn reach(puzzle: &Puzzle) -> Vec<bool> {
    let map = &puzzle.map;
    let mut reached = vec![false; map.area()];
    puzzle.starts.iter().for_each(|&start| reached[map.index(start)] = true);
    let mut queue: VecDeque<Cell> = puzzle.starts.iter().copied().collect();
    while let Some(cell) = queue.pop_front() {
        let onward = puzzle.neighbours(cell).map(|(_, next)| next);
        queue.extend(onward.filter(|&next| !core::mem::replace(&mut reached[map.index(next)], true)));
    }
    reached
}

pub struct Breach {
    /// A route that is legal once the walls are broken.
    pub route: Route,
    /// The cell entered through each wall.
    pub walls: Vec<Cell>,
}

/// `None` where no breaking helps, since only margin lies between the ends.
pub fn breach(puzzle: &Puzzle) -> Result<Option<Breach>> {
    puzzle.check_scored("breaking walls")?;
    let map = &puzzle.map;
    // An octile move needs both its corners open, so it joins nothing that four-way moves do not.
    let ways: &[Move] = if puzzle.rules.diagonals == Some(Diagonals::King) { &Move::EIGHT } else { &Move::FOUR };
    let breaks = |from: Cell, way: Move| map.is_fenced(from, way) || !map.is_open(from.moved(way));
    let mut entered: Vec<Option<Option<Move>>> = vec![None; map.area()];
    // Those reached with the present number of breaks, and with one more.
    let mut now: VecDeque<(Cell, Option<Move>)> = puzzle.starts.iter().map(|&start| (start, None)).collect();
    let mut later = VecDeque::new();
    let goal = loop {
        if now.is_empty() {
            core::mem::swap(&mut now, &mut later);
        }
        let Some((cell, by)) = now.pop_front() else { return Ok(None) };
        if entered[map.index(cell)].is_some() {
            continue;
        }
        entered[map.index(cell)] = Some(by);
        if puzzle.is_goal(cell) {
            break cell;
        }
        for &way in ways {
            let next = cell.moved(way);
            if map.terrain(next) != Terrain::Margin && entered[map.index(next)].is_none() {
                if breaks(cell, way) { &mut later } else { &mut now }.push_back((next, Some(way)));
            }
        }
    };
    let (mut start, mut moves, mut walls) = (goal, Vec::new(), Vec::new());
    while let Some(Some(way)) = entered[map.index(start)] {
        let from = start.moved(way.opposite());
        walls.extend(breaks(from, way).then_some(start));
        moves.push(way);
        start = from;
    }
    moves.reverse();
    Ok(Some(Breach { route: Route { start, moves }, walls }))
}
