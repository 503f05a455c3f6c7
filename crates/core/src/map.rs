//! The one map model. Every reader yields it, so nothing after the readers knows a format.

use crate::Move;
use alloc::{vec, vec::Vec};
use core::fmt;
use serde::{Deserialize, Serialize};

/// A place on the map, from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    pub row: u32,
    pub col: u32,
}

impl Cell {
    /// The next cell that way. Off the top or left it wraps round, to a cell that no map contains.
    #[must_use]
    #[inline]
    pub fn moved(self, way: Move) -> Cell {
        let (down, right) = way.delta();
        Cell { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    pub fn taxicab(self, other: Cell) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The one move that leads to `next`, if they are neighbours.
    pub fn move_to(self, next: Cell) -> Option<Move> {
        Move::from_delta((next.row.wrapping_sub(self.row) as i32, next.col.wrapping_sub(self.col) as i32))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({}, {})", self.row, self.col)
    }
}

named! {
    /// Which ranking applies.
    Kind, "kind" { Maze = "maze", Mole = "mole", Costs = "costs" }
}

/// What fills a cell. A mole's rock is `Wall` and its tunnel is `Floor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Terrain {
    Wall,
    Floor,
    Earth,
    Oil,
    /// Blank space that is off limits: outside the outer wall, or too near a wall in a picture.
    Margin,
    /// A symbol with no role. Only the sketch in an error has these.
    Unknown,
}

impl Terrain {
    pub const ALL: [Terrain; 6] = [Self::Wall, Self::Floor, Self::Earth, Self::Oil, Self::Margin, Self::Unknown];

    #[inline(always)]
    pub fn from_code(code: u8) -> Terrain {
        match code {
            0 => Self::Wall,
            1 => Self::Floor,
            2 => Self::Earth,
            3 => Self::Oil,
            4 => Self::Margin,
            _ => Self::Unknown,
        }
    }

    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Earth | Self::Oil)
    }

    pub fn name(self, kind: Kind) -> &'static str {
        match (self, kind) {
            (Self::Wall, Kind::Mole) => "rock",
            (Self::Wall, _) => "wall",
            (Self::Floor, Kind::Mole) => "tunnel",
            (Self::Floor, _) => "floor",
            (Self::Earth, _) => "earth",
            (Self::Oil, _) => "oil",
            (Self::Margin, _) => "margin",
            (Self::Unknown, _) => "unknown",
        }
    }
}

/// Cells in reading order, one byte each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map {
    pub(crate) kind: Kind,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    #[serde(with = "serde_bytes")]
    pub(crate) codes: Vec<u8>,
    /// Each cell's cost in a cost grid; otherwise empty.
    pub(crate) costs: Vec<u32>,
    /// In a thin-wall maze, the [`Move::bit`] of each side of a cell that has a wall; otherwise empty.
    #[serde(with = "serde_bytes")]
    pub(crate) fences: Vec<u8>,
}

impl Map {
    /// A map of one terrain. The caller has checked the size against [`crate::limits`].
    pub(crate) fn filled(kind: Kind, rows: u32, cols: u32, terrain: Terrain) -> Map {
        Map::from_codes(kind, rows, cols, vec![terrain as u8; rows as usize * cols as usize])
    }

    pub(crate) fn from_codes(kind: Kind, rows: u32, cols: u32, codes: Vec<u8>) -> Map {
        let costs = if kind == Kind::Costs { vec![0; codes.len()] } else { Vec::new() };
        Map { kind, rows, cols, codes, costs, fences: Vec::new() }
    }

    /// A thin-wall maze. Line `n` lies before cell `n`: `level(line, col)` says whether a wall runs along
    /// the top of row `line`, and `upright(row, line)` whether one runs down the left of column `line`.
    pub(crate) fn thin(
        rows: u32,
        cols: u32,
        level: impl Fn(u32, u32) -> bool,
        upright: impl Fn(u32, u32) -> bool,
    ) -> Map {
        let mut map = Map::filled(Kind::Maze, rows, cols, Terrain::Floor);
        let sides =
            |Cell { row, col }| [level(row + 1, col), upright(row, col), upright(row, col + 1), level(row, col)];
        let bits = |cell| Move::FOUR.iter().zip(sides(cell)).map(|(way, wall)| u8::from(wall) * way.bit()).sum::<u8>();
        map.fences = map.cells().map(bits).collect();
        map
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Each cell's [`Terrain`] as a byte, in reading order.
    pub fn codes(&self) -> &[u8] {
        &self.codes
    }

    pub fn area(&self) -> usize {
        self.codes.len()
    }

    pub fn is_thin(&self) -> bool {
        !self.fences.is_empty()
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index as u32 / self.cols, col: index as u32 % self.cols }
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// The terrain there; `Margin` off the map.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        if self.contains(cell) { Terrain::from_code(self.codes[self.index(cell)]) } else { Terrain::Margin }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && Terrain::from_code(self.codes[self.index(cell)]).is_open()
    }

    /// The cost of a cell in a cost grid; 0 in other maps.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u32 {
        self.costs.get(self.index(cell)).copied().unwrap_or(0)
    }

    pub fn highest_cost(&self) -> u32 {
        self.costs.iter().copied().max().unwrap_or(0)
    }

    /// The [`Move::bit`] of each side of the cell that has a thin wall.
    #[inline]
    pub fn fences(&self, cell: Cell) -> u8 {
        self.fences.get(self.index(cell)).copied().unwrap_or(0)
    }

    #[inline]
    pub fn is_fenced(&self, cell: Cell, side: Move) -> bool {
        self.fences(cell) & side.bit() != 0
    }

    pub(crate) fn set(&mut self, cell: Cell, terrain: Terrain) {
        let index = self.index(cell);
        self.codes[index] = terrain as u8;
    }

    pub(crate) fn set_cost(&mut self, cell: Cell, cost: u32) {
        let index = self.index(cell);
        if let Some(slot) = self.costs.get_mut(index) {
            *slot = cost;
        }
    }

    /// Puts up or takes down a thin wall, for the cells on both sides of it.
    pub(crate) fn set_fence(&mut self, cell: Cell, side: Move, wall: bool) {
        for (cell, side) in [(cell, side), (cell.moved(side), side.opposite())] {
            if self.contains(cell) {
                let index = self.index(cell);
                self.fences[index] = self.fences[index] & !side.bit() | (u8::from(wall) * side.bit());
            }
        }
    }
}
