//! The usual slips in writing a route down: swapped axes, counting from 1, and going backwards.

use super::claim::Claim;
use crate::{Cell, Direction};
use alloc::{string::String, vec::Vec};

/// The claim with each set of slips undone, fewest first, and that set in words.
pub(super) fn slips(claim: &Claim) -> impl Iterator<Item = (String, Claim)> {
    // Each set has a bit for each slip. The single slips come first, then the pairs, then all three.
    const SETS: [u8; 7] = [0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111];
    SETS.into_iter().filter_map(move |set| {
        let [swapped, other_slip, backwards] = [0b001, 0b010, 0b100].map(|bit| set & bit != 0);
        // The other slip is counting from 1 in a list of cells, and facing the wrong way in a list of moves.
        let (fixed, other_words) = match claim {
            Claim::Cells(cells) => {
                let fixed = cells
                    .iter()
                    .map(|&cell| fix_cell(cell, swapped, other_slip));
                (Claim::Cells(ordered(fixed, backwards)), "it counts from 1")
            }
            Claim::Moves(moves) => {
                // Going backwards turns each move round too, so the two slips cancel.
                let is_opposite = other_slip != backwards;
                let fixed = moves
                    .iter()
                    .map(|&direction| fix_move(direction, swapped, is_opposite));
                let words = if backwards {
                    "its letters were not turned round"
                } else {
                    "each move is the opposite one"
                };
                (Claim::Moves(ordered(fixed, backwards)), words)
            }
            _ => return None,
        };
        let words = [
            swapped.then_some("rows and columns are swapped"),
            backwards.then_some("the route is backwards"),
            other_slip.then_some(other_words),
        ];
        let words: Vec<&str> = words.into_iter().flatten().collect();
        Some((words.join(" and "), fixed))
    })
}

fn fix_cell(cell: Cell, swapped: bool, from_one: bool) -> Cell {
    let row = cell.row.wrapping_sub(from_one.into());
    let col = cell.col.wrapping_sub(from_one.into());
    if swapped {
        Cell { row: col, col: row }
    } else {
        Cell { row, col }
    }
}

fn fix_move(mut direction: Direction, swapped: bool, is_opposite: bool) -> Direction {
    if is_opposite {
        direction = direction.opposite();
    }
    if swapped {
        let (down, right) = direction.delta();
        direction = Direction::from_delta((right, down)).unwrap_or(direction);
    }
    direction
}

fn ordered<T>(items: impl DoubleEndedIterator<Item = T>, backwards: bool) -> Vec<T> {
    if backwards {
        items.rev().collect()
    } else {
        items.collect()
    }
}
