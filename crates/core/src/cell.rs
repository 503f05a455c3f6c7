//! Places on a map.

use crate::Direction;
use core::fmt;
use serde::{Deserialize, Serialize};

/// A place on the map, from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    pub row: u32,
    pub col: u32,
}

impl Cell {
    /// The next cell in that direction. Off the top or left it wraps round, to a cell that no map contains.
    #[must_use]
    #[inline]
    pub fn moved(self, direction: Direction) -> Cell {
        let (down, right) = direction.delta();
        Cell {
            row: self.row.wrapping_add_signed(down),
            col: self.col.wrapping_add_signed(right),
        }
    }

    pub fn manhattan(self, other: Cell) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction that leads to `next`, if they are neighbours.
    pub fn direction_to(self, next: Cell) -> Option<Direction> {
        Direction::from_delta((
            next.row.wrapping_sub(self.row) as i32,
            next.col.wrapping_sub(self.col) as i32,
        ))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

/// The cells of a rectangle in reading order, given its top-left and bottom-right corners.
pub(crate) fn rectangle([first, last]: [Cell; 2]) -> impl Iterator<Item = Cell> {
    (first.row..=last.row)
        .flat_map(move |row| (first.col..=last.col).map(move |col| Cell { row, col }))
}

/// The cells along one side of such a rectangle, in reading order. `side` is a straight direction.
pub(crate) fn side_of(
    [mut first, mut last]: [Cell; 2],
    side: Direction,
) -> impl Iterator<Item = Cell> {
    match side {
        Direction::Down => first.row = last.row,
        Direction::Left => last.col = first.col,
        Direction::Right => first.col = last.col,
        _ => last.row = first.row,
    }
    rectangle([first, last])
}
