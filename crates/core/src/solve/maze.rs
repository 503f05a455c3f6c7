//! The maze solver: fewest detours, 64 cells at a time.
//!
//! Every move goes either towards the goal or away from it, by taxicab distance. A route with `k` moves away
//! has `distance + 2k` steps, so fewest steps means fewest *detours* (Hadlock's observation). That prunes the
//! search as A* would, and it makes moves towards the goal free: one level floods whole runs of a row at once.
//!
//! ```text
//!   A 0 0 # 2 2     each cell's least number of detours
//!   0 # 0 # 1 2     a best route keeps the number on a move towards B
//!   0 # 0 0 0 # B   and adds one on a move away
//! ```
//!
//! Neighbours differ by at most one detour, so a cell need only keep whether its number is even or odd.
//!
//! 1. Sweep from the start, level by level, until a level holds the goal.
//! 2. Sweep back from the goal along best moves only, which marks the cells on some shortest route.
//! 3. Walk from the start, always taking the alphabetically first best move onto a marked cell.
//!
//! A word is visited only when a neighbour offers it new cells, so the work is linear in the cells.

use super::bitboard::{Bitboard, Word, slide_left, slide_right};
use crate::{Cell, Map, Move, Route};
use alloc::vec::Vec;

/// Cells offered to the word at this strip and padded row.
#[derive(Clone, Copy, Default)]
struct Offer {
    strip: u32,
    row: u32,
    cells: u64,
}

impl Offer {
    fn of(cell: Cell) -> Offer {
        Offer { strip: cell.col / 64, row: cell.row + 1, cells: 1 << (cell.col % 64) }
    }
}

pub(super) fn solve(map: &Map, start: Cell, goal: Cell, order: [Move; 4]) -> Option<Route> {
    let mut board = Bitboard::new(map);
    let detours = sweep::<true>(&mut board, start, goal, 0)?;
    board.words.iter_mut().for_each(|word| word.closed = 0);
    sweep::<false>(&mut board, goal, goal, detours);
    let steps = start.taxicab(goal) as usize + 2 * detours;
    Some(Route { start, moves: walk(&board, start, goal, order, steps) })
}

/// Floods level by level from `seed`. Forwards, it gives the first level that holds the goal.
/// Backwards, the free moves are the other ones, and a level may take only cells that were reached with its parity.
fn sweep<const FORWARDS: bool>(board: &mut Bitboard, seed: Cell, goal: Cell, mut level: usize) -> Option<usize> {
    let (height, target) = (board.height, Offer::of(goal));
    // For each strip, the cells from which a move right is free, and those from which a move left is.
    let free_sideways = |strip: u32| {
        let (right, left) = match strip.cmp(&target.strip) {
            core::cmp::Ordering::Less => (!0, 0),
            core::cmp::Ordering::Equal => (target.cells - 1, !(target.cells | (target.cells - 1))),
            core::cmp::Ordering::Greater => (0, !0),
        };
        if FORWARDS { (right, left) } else { (!right, !left) }
    };
    let free_sideways: Vec<(u64, u64)> = (0..board.strips as u32).map(free_sideways).collect();
    let open = |word: &Word, parity: usize| if FORWARDS { !word.closed } else { word.reached[parity] & !word.closed };
    let words = &mut board.words[..];
    let goal_word = target.strip as usize * height + target.row as usize;

    let (mut now, mut next) = (alloc::vec![Offer::of(seed); 64], alloc::vec![Offer::default(); 64]);
    let (mut now_len, mut next_len) = (1, 0);
    loop {
        let parity = level & 1;
        while now_len > 0 {
            if now_len.max(next_len) + 5 > now.len() {
                now.resize(2 * now.len(), Offer::default());
                next.resize(now.len(), Offer::default());
            }
            now_len -= 1;
            let Offer { strip, row, cells } = now[now_len];
            let index = strip as usize * height + row as usize;
            let (right, left) = free_sideways[strip as usize];
            let word = &mut words[index];
            let track = open(word, parity);
            let mut taken = slide_right(cells & track, track & right << 1);
            if left != 0 {
                taken = slide_left(taken, track & left >> 1);
            }
            word.closed |= taken;
            if FORWARDS {
                word.reached[parity] |= taken;
            }
            // The offer is always written, and kept only if it holds a cell: a branch here would be a coin toss.
            let mut offer = |strip: u32, row: u32, cells: u64, word: &Word, is_free: bool| {
                let (queue, len) = if is_free { (&mut now, &mut now_len) } else { (&mut next, &mut next_len) };
                let cells = cells & open(word, parity ^ usize::from(!is_free));
                queue[*len] = Offer { strip, row, cells };
                *len += usize::from(cells != 0);
            };
            offer(strip, row, (taken & !right) << 1 | (taken & !left) >> 1, &words[index], false);
            offer(strip, row + 1, taken, &words[index + 1], (row < target.row) == FORWARDS);
            offer(strip, row - 1, taken, &words[index - 1], (row > target.row) == FORWARDS);
            if taken & 1 != 0 && strip > 0 {
                offer(strip - 1, row, 1 << 63, &words[index - height], left & 1 != 0);
            }
            if taken >> 63 != 0 && index + height < words.len() {
                offer(strip + 1, row, 1, &words[index + height], right >> 63 != 0);
            }
        }
        if FORWARDS && words[goal_word].closed & target.cells != 0 {
            return Some(level);
        }
        if next_len == 0 {
            return None;
        }
        core::mem::swap(&mut now, &mut next);
        (now_len, next_len, level) = (next_len, 0, level + 1);
    }
}

fn walk(board: &Bitboard, mut cell: Cell, goal: Cell, order: [Move; 4], steps: usize) -> Vec<Move> {
    let first_of: [Move; 16] =
        core::array::from_fn(|ways| order.into_iter().find(|way| ways as u8 & way.bit() != 0).unwrap_or(order[0]));
    let mut parity = 0;
    let step = |_| {
        let is_detour = [cell.row >= goal.row, cell.col <= goal.col, cell.col >= goal.col, cell.row <= goal.row];
        let is_best = |way: Move| {
            let parity = parity ^ usize::from(is_detour[way as usize]);
            board.has(cell.moved(way), |word| word.reached[parity] & word.closed)
        };
        let way = first_of[Move::FOUR.into_iter().map(|way| usize::from(is_best(way)) << way as u8).sum::<usize>()];
        parity ^= usize::from(is_detour[way as usize & 3]);
        cell = cell.moved(way);
        way
    };
    (0..steps).map(step).collect()
}
