//! The one map model. Every reader yields it, so nothing after the readers knows a format.

use crate::{Cell, Direction, Feature};
use alloc::{collections::BTreeMap, vec, vec::Vec};
use serde::{Deserialize, Serialize};

/// Which ranking applies.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    Maze,
    Mole,
    Costs,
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
    pub const ALL: [Terrain; 6] = [
        Self::Wall,
        Self::Floor,
        Self::Earth,
        Self::Oil,
        Self::Margin,
        Self::Unknown,
    ];

    #[inline]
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
    /// In a thin-wall maze, the [`Direction::bit`] of each side of a cell that has a wall; otherwise empty.
    #[serde(with = "serde_bytes")]
    pub(crate) thin_walls: Vec<u8>,
    pub(crate) features: BTreeMap<Cell, Feature>,
}

impl Map {
    /// A map of one terrain, in which every cost is 0. Check the size against `limits` first.
    pub fn filled(kind: Kind, rows: u32, cols: u32, terrain: Terrain) -> Map {
        Map::from_codes(
            kind,
            rows,
            cols,
            vec![terrain as u8; rows as usize * cols as usize],
        )
    }

    /// A map with the terrain that `terrain` gives each cell. Check the size against `limits` first.
    ///
    /// ```
    /// use mazemole_core::{Cell, Kind, Map, Terrain};
    ///
    /// let pillar = Cell { row: 1, col: 1 };
    /// let map = Map::new(Kind::Maze, 3, 3, |cell| if cell == pillar { Terrain::Wall } else { Terrain::Floor });
    /// assert!(!map.is_open(pillar));
    /// ```
    pub fn new(kind: Kind, rows: u32, cols: u32, mut terrain: impl FnMut(Cell) -> Terrain) -> Map {
        let mut codes = Vec::with_capacity(rows as usize * cols as usize);
        for row in 0..rows {
            codes.extend((0..cols).map(|col| terrain(Cell { row, col }) as u8));
        }
        Map::from_codes(kind, rows, cols, codes)
    }

    pub(crate) fn from_codes(kind: Kind, rows: u32, cols: u32, codes: Vec<u8>) -> Map {
        let costs = if kind == Kind::Costs {
            vec![0; codes.len()]
        } else {
            Vec::new()
        };
        Map {
            kind,
            rows,
            cols,
            codes,
            costs,
            thin_walls: Vec::new(),
            features: BTreeMap::new(),
        }
    }

    /// A thin-wall maze. Line `n` lies before cell `n`: `horizontal(line, col)` says whether a wall runs along
    /// the top of row `line`, and `vertical(row, line)` whether one runs down the left of column `line`.
    pub fn thin(
        rows: u32,
        cols: u32,
        horizontal: impl Fn(u32, u32) -> bool,
        vertical: impl Fn(u32, u32) -> bool,
    ) -> Map {
        let mut map = Map::filled(Kind::Maze, rows, cols, Terrain::Floor);
        let sides = |Cell { row, col }| {
            [
                horizontal(row + 1, col),
                vertical(row, col),
                vertical(row, col + 1),
                horizontal(row, col),
            ]
        };
        let bits = |cell| {
            Direction::FOUR
                .iter()
                .zip(sides(cell))
                .map(|(direction, wall)| u8::from(wall) * direction.bit())
                .sum::<u8>()
        };
        map.thin_walls = map.cells().map(bits).collect();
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
        !self.thin_walls.is_empty()
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    #[inline]
    pub fn cell(&self, index: usize) -> Cell {
        Cell {
            row: index as u32 / self.cols,
            col: index as u32 % self.cols,
        }
    }

    /// The top-left and bottom-right cells.
    pub(crate) fn corners(&self) -> [Cell; 2] {
        [Cell::default(), self.cell(self.area() - 1)]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// The terrain there; `Margin` off the map.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        if self.contains(cell) {
            Terrain::from_code(self.codes[self.index(cell)])
        } else {
            Terrain::Margin
        }
    }

    #[inline]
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

    /// The [`Direction::bit`] of each side of the cell that has a thin wall.
    #[inline]
    pub fn thin_walls(&self, cell: Cell) -> u8 {
        self.thin_walls.get(self.index(cell)).copied().unwrap_or(0)
    }

    #[inline]
    pub fn has_thin_wall(&self, cell: Cell, side: Direction) -> bool {
        self.thin_walls(cell) & side.bit() != 0
    }

    pub fn feature(&self, cell: Cell) -> Option<Feature> {
        self.features.get(&cell).copied()
    }

    /// Every feature, in reading order.
    pub fn features(&self) -> &BTreeMap<Cell, Feature> {
        &self.features
    }

    /// Lays a feature on a cell of the map, or takes it away. The cell should be floor.
    pub fn set_feature(&mut self, cell: Cell, feature: Option<Feature>) {
        match feature {
            Some(feature) => self.features.insert(cell, feature),
            None => self.features.remove(&cell),
        };
    }

    /// Whether a route has something to collect, and so needs no goal.
    pub fn has_collectables(&self) -> bool {
        self.features
            .values()
            .any(|feature| feature.is_collectable())
    }

    /// Sets the terrain of a cell of the map.
    pub fn set(&mut self, cell: Cell, terrain: Terrain) {
        let index = self.index(cell);
        self.codes[index] = terrain as u8;
    }

    /// Sets the cost of a cell of a cost grid. Other maps have no costs.
    pub fn set_cost(&mut self, cell: Cell, cost: u32) {
        let index = self.index(cell);
        if let Some(slot) = self.costs.get_mut(index) {
            *slot = cost;
        }
    }

    /// Puts up or takes down a thin wall, for the cells on both sides of it.
    pub fn set_thin_wall(&mut self, cell: Cell, side: Direction, wall: bool) {
        for (cell, side) in [(cell, side), (cell.moved(side), side.opposite())] {
            if self.contains(cell) {
                let index = self.index(cell);
                self.thin_walls[index] =
                    self.thin_walls[index] & !side.bit() | (u8::from(wall) * side.bit());
            }
        }
    }
}
