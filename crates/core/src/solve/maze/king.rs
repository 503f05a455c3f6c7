//! King moves on the tiles: breadth-first search from the goals, a whole tile of each layer at a time.
//!
//! Neighbours differ by at most one step, so a cell need only keep its steps modulo 3. The route then goes from a
//! start, always by the first move that lowers them.
//!
//! ```text
//!   steps          kept
//!   B 1 # 4 4      0 1 # 1 1
//!   1 1 2 3 4      1 1 2 0 1
//! ```

use super::board::{Board, Cells, NONE, Spot, Tile, window};
use crate::{Cell, Puzzle, Route};
use alloc::{vec, vec::Vec};
use core::mem::take;
use wide::{bytemuck::cast, u8x16};

#[inline(never)]
pub(in crate::solve) fn solve(puzzle: &Puzzle) -> Option<Route> {
    let mut board = Board::new(puzzle.map(), Cell::default(), Cell::default());
    let (start, steps) = nearest_start(&mut board, puzzle)?;
    let mut cell = start;
    let mut moves = Vec::with_capacity(steps);
    for to_go in (0..steps).rev() {
        let is_nearer = |next: Cell| puzzle.map().contains(next) && has_steps(&board, next, to_go);
        let mut directions = puzzle.query().rules.directions().iter().copied();
        let direction = directions.find(|&direction| is_nearer(cell.moved(direction)))?;
        cell = cell.moved(direction);
        moves.push(direction);
    }
    Some(Route::new(start, moves))
}

/// Which of a tile's two `reached` sets hold a cell with so many steps. A cell that is not reached is in neither.
#[inline(always)]
fn planes(steps: usize) -> [bool; 2] {
    [[false, true], [true, false], [true, true]][steps % 3]
}

fn has_steps(board: &Board, cell: Cell, steps: usize) -> bool {
    let spot = board.spot(cell);
    let [first, second] = &board.tiles[spot.tile].reached;
    [spot.is_in(first), spot.is_in(second)] == planes(steps)
}

/// The first of the starts that are nearest to a goal, and its steps.
fn nearest_start(board: &mut Board, puzzle: &Puzzle) -> Option<(Cell, usize)> {
    let starts: Vec<Spot> = puzzle.starts().iter().map(|&at| board.spot(at)).collect();
    let mut next = Layer {
        cells: vec![NONE; board.tiles.len()],
        tiles: Vec::new(),
    };
    for &goal in puzzle.goals() {
        let (spot, mut cells) = (board.spot(goal), NONE);
        spot.add_to(&mut cells);
        next.offer(&mut board.tiles, spot.tile, cells);
    }
    let mut layer = Vec::new();
    let mut steps = 0;
    while !next.tiles.is_empty() {
        let is_reached = |start: &Spot| start.is_in(&next.cells[start.tile]);
        if let Some(index) = starts.iter().position(is_reached) {
            return Some((puzzle.starts()[index], steps));
        }
        layer.clear();
        layer.extend(
            next.tiles
                .drain(..)
                .map(|at| (at, take(&mut next.cells[at]))),
        );
        spread(board, &layer, steps, &mut next);
        steps += 1;
    }
    None
}

/// Marks a layer's cells with their steps, and offers their neighbours to the next layer.
#[inline(never)]
fn spread(board: &mut Board, layer: &[(usize, Cells)], steps: usize, next: &mut Layer) {
    let (tiles, across) = (&mut board.tiles[..], board.across);
    let masks = planes(steps).map(|is_held| if is_held { !NONE } else { NONE });
    for &(at, cells) in layer {
        tiles[at].reached[0] |= cells & masks[0];
        tiles[at].reached[1] |= cells & masks[1];
        // The cells move sideways, into this tile and those beside it, and then up and down.
        let sideways: [(usize, Cells); 3] = [
            (at, cells | cells << 1 | cells >> 1),
            (at - 1, cells << 15),
            (at + 1, cells >> 15),
        ];
        for (at, cells) in sideways {
            if is_empty(cells) {
                continue;
            }
            let here = cells | window::<1>(cells, NONE) | window::<7>(NONE, cells);
            next.offer(tiles, at, here);
            next.offer(tiles, at.wrapping_sub(across), window::<1>(NONE, cells));
            next.offer(tiles, at + across, window::<7>(cells, NONE));
        }
    }
}

/// The compiler does not inline `==` on vectors, and those calls would take half the time.
#[inline(always)]
fn is_empty(cells: Cells) -> bool {
    cast::<_, u8x16>(cells).simd_eq(u8x16::ZERO).all()
}

/// The cells that are one step further on than those being spread.
struct Layer {
    /// For each tile of the board.
    cells: Vec<Cells>,
    /// The tiles that have any.
    tiles: Vec<usize>,
}

impl Layer {
    /// Takes whichever of these cells are still open.
    #[inline(always)]
    fn offer(&mut self, tiles: &mut [Tile], at: usize, cells: Cells) {
        let Some(tile) = tiles.get_mut(at) else {
            return;
        };
        let new = cells & tile.open;
        if is_empty(new) {
            return;
        }
        tile.open ^= new;
        if is_empty(self.cells[at]) {
            self.tiles.push(at);
        }
        self.cells[at] |= new;
    }
}
