//! A start and the moves made from it.

use crate::{Cell, Direction};
use alloc::vec::Vec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: Cell,
    pub moves: Vec<Direction>,
    /// For each move that enters a portal, in order: its index in `moves`, and the cell that it ends on.
    pub jumps: Vec<(usize, Cell)>,
}

impl Route {
    /// A route that enters no portal.
    pub fn new(start: Cell, moves: Vec<Direction>) -> Route {
        Route {
            start,
            moves,
            jumps: Vec::new(),
        }
    }

    /// The start, and then the cell that each move ends on.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let mut jumps = self.jumps.iter().peekable();
        let mut cell = self.start;
        let rest = self
            .moves
            .iter()
            .enumerate()
            .map(move |(index, &direction)| {
                cell = match jumps.next_if(|jump| jump.0 == index) {
                    Some(&(_, exit)) => exit,
                    None => cell.moved(direction),
                };
                cell
            });
        core::iter::once(self.start).chain(rest)
    }

    pub fn end(&self) -> Cell {
        self.cells().last().unwrap_or(self.start)
    }

    /// Adds a move from the route's end, `from`, that ends on `to`.
    pub fn push(&mut self, from: Cell, direction: Direction, to: Cell) {
        if to != from.moved(direction) {
            self.jumps.push((self.moves.len(), to));
        }
        self.moves.push(direction);
    }

    /// Adds a route that starts where this one ends.
    pub fn append(&mut self, rest: &Route) {
        let made = self.moves.len();
        self.jumps
            .extend(rest.jumps.iter().map(|&(index, exit)| (made + index, exit)));
        self.moves.extend(&rest.moves);
    }

    /// The quarter turns along a route of four-way moves, by someone who faced that direction at the start.
    pub fn quarter_turns(&self, facing: Option<Direction>) -> u32 {
        let before = facing.iter().chain(&self.moves);
        before
            .clone()
            .zip(before.skip(1))
            .map(|(from, &to)| from.quarter_turns_to(to))
            .sum()
    }
}
