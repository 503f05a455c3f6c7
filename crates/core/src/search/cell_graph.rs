//! A map under plain rules, as flat tables that a search can run on quickly.

use crate::{
    Cell, Diagonals, Direction, Map,
    score::{DIAGONAL, STRAIGHT},
    space,
};
use alloc::vec::Vec;

/// The directions in the order of their bits.
pub(crate) const BY_BIT: [Direction; 8] = {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    [Down, Left, Right, Up, DownLeft, DownRight, UpLeft, UpRight]
};

/// Cells are numbered in reading order. A move costs its length times the weight of the cell that it enters.
#[derive(Clone)]
pub(crate) struct CellGraph {
    pub cols: usize,
    pub diagonals: Option<Diagonals>,
    /// See [`space::exits`].
    pub exits: Vec<u8>,
    /// Empty where every weight is 1.
    pub weights: Vec<u32>,
    /// No open cell weighs less.
    pub least_weight: u32,
    /// The lengths of a straight move and of a diagonal one.
    pub lengths: [u64; 2],
    /// What each direction adds to a cell's number.
    offsets: [isize; 8],
}

impl CellGraph {
    pub fn new(map: &Map, diagonals: Option<Diagonals>, weights: Vec<u32>) -> CellGraph {
        let exits = space::exits(map, diagonals);
        let open_weights = weights.iter().zip(&map.codes);
        let least_weight = open_weights
            .filter(|&(_, &code)| crate::Terrain::from_code(code).is_open())
            .map(|(&weight, _)| weight)
            .min();
        let offset = |direction: Direction| {
            let (down, right) = direction.delta();
            down as isize * map.cols as isize + right as isize
        };
        CellGraph {
            cols: map.cols as usize,
            diagonals,
            exits,
            weights,
            least_weight: least_weight.unwrap_or(1),
            lengths: match diagonals {
                Some(Diagonals::Octile) => [STRAIGHT, DIAGONAL],
                Some(_) => [1, 1],
                None => [1, 2],
            },
            offsets: BY_BIT.map(offset),
        }
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        Cell {
            row: index as u32 / self.cols as u32,
            col: index as u32 % self.cols as u32,
        }
    }

    #[inline(always)]
    pub fn can_leave(&self, index: usize, direction: Direction) -> bool {
        self.exits[index] & direction.bit() != 0
    }

    /// The cell that is `count` moves away.
    #[inline(always)]
    pub fn moved(&self, index: usize, direction: Direction, count: usize) -> usize {
        index.wrapping_add_signed(self.offsets[direction as usize] * count as isize)
    }

    #[inline(always)]
    pub fn weight(&self, index: usize) -> u64 {
        self.weights.get(index).map_or(1, |&weight| weight.into())
    }

    /// Does nothing where every weight is 1.
    pub fn set_weight(&mut self, index: usize, weight: u32) {
        if let Some(slot) = self.weights.get_mut(index) {
            *slot = weight;
            self.least_weight = self.least_weight.min(weight);
        }
    }

    #[inline(always)]
    pub fn length(&self, direction: Direction) -> u64 {
        self.lengths[usize::from(direction.is_diagonal())]
    }

    /// The length of the shortest route across so many rows and columns of open ground.
    /// It is worked out from their sum and difference, since in some browsers `min` and `max` take a branch.
    #[inline(always)]
    pub fn span(&self, rows: u32, cols: u32) -> u64 {
        let [straight, diagonal] = self.lengths;
        let straights = (rows as i32 - cols as i32).unsigned_abs();
        u64::from(straights) * straight + u64::from((rows + cols - straights) / 2) * diagonal
    }
}

/// The directions whose bits are set.
#[inline(always)]
pub(crate) fn directions_in(mut bits: u8) -> impl Iterator<Item = Direction> {
    core::iter::from_fn(move || {
        let direction = *BY_BIT.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(direction)
    })
}
