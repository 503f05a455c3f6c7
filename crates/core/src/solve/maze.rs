//! The maze solver: fewest detours, 64 cells at a time.
//!
//! Every move goes either towards the goal or away from it, by taxicab distance. A route with `k` moves away
//! has `distance + 2k` steps, so fewest steps means fewest *detours* (Hadlock's observation). That prunes the
//! search as A* would, and it makes moves towards the goal free: one level floods whole runs of a row at once.
//!
//! ```text
//!   A 0 0 # 2 2 2     each cell's least number of detours
//!   0 # 0 # 1 # 2     a best route keeps the number on a move towards B
//!   0 # 0 0 0 # B     and adds one on a move away
//! ```
//!
//! Neighbours differ by at most one detour, so a cell need only keep whether its number is even or odd.
//!
//! 1. Sweep from the start, level by level, until a level holds the goal.
//! 2. Sweep back from the goal along best moves only, which keeps just the cells on some shortest route.
//! 3. Walk from the start, always taking the alphabetically first best move onto a kept cell.
//!
//! A word is visited only when a neighbour offers it new cells, so the work is linear in the cells.

use super::bitboard::{Bitboard, Cells, slide_left, slide_right};
use crate::{Cell, Map, Move, Route};
use alloc::{vec, vec::Vec};

/// The planes. A sweep moves cells from one to another: forwards from floor to reached, and back from reached to kept.
const FLOOR: usize = 0;
const REACHED: [usize; 2] = [2, 3];
const KEPT: [usize; 2] = [FLOOR, 1];
/// The most offers that one word makes.
const OFFERS: usize = 5;

/// A ring of offers, a power of 2 long. Those for the present level go on the front, and for the next on the back.
struct Deque {
    ring: Vec<Cells>,
    front: usize,
    level_end: usize,
    back: usize,
}

pub(super) fn solve(map: &Map, start: Cell, goal: Cell, order: [Move; 4]) -> Option<Route> {
    let (mut board, from) = Bitboard::new(map, start, goal);
    let detours = sweep::<true>(&mut board, from, 0)?;
    board.words.iter_mut().for_each(|word| word[FLOOR] = 0);
    let to = board.goal;
    sweep::<false>(&mut board, to, detours);
    Some(Route { start, moves: walk(&board, from, order, start.taxicab(goal) as usize + 2 * detours) })
}

/// Forwards, gives the first level that holds the goal.
fn sweep<const FORWARDS: bool>(board: &mut Bitboard, seed: Cells, mut level: usize) -> Option<usize> {
    let mut deque = Deque { ring: vec![seed; 64], front: 0, level_end: 1, back: 1 };
    loop {
        let flood = if level & 1 == 0 { flood::<FORWARDS, 0> } else { flood::<FORWARDS, 1> };
        while !flood(board, &mut deque) {
            // Two copies of a ring, end to end, are the same ring at twice the size.
            deque.ring.extend_from_within(..);
        }
        if FORWARDS && board.words[board.goal.word as usize][FLOOR] & board.goal.bits == 0 {
            return Some(level);
        }
        if deque.front == deque.back {
            return None;
        }
        (deque.level_end, level) = (deque.back, level + 1);
    }
}

/// Works through one level. Says whether it got to the end, which it does unless the deque is full.
/// Backwards, the free moves are the other ones.
fn flood<const FORWARDS: bool, const PARITY: usize>(board: &mut Bitboard, deque: &mut Deque) -> bool {
    let (open, open_next, taken) = if FORWARDS { (FLOOR, FLOOR, REACHED[PARITY]) } else { (REACHED[PARITY], REACHED[PARITY ^ 1], KEPT[PARITY]) };
    let (mut front, mut back, mask) = (deque.front, deque.back, deque.ring.len() - 1);
    let ring = &mut deque.ring[..=mask];

    // An offer is always written, and kept only if it holds a cell: a branch on that would be a coin toss.
    macro_rules! offer {
        ($is_free:expr, $planes:expr, $word:expr, $rows_to_go:expr, $bits:expr) => {
            if $is_free {
                let bits = $bits & $planes[open];
                ring[front.wrapping_sub(1) & mask] = Cells { word: $word, rows_to_go: $rows_to_go, bits };
                front = front.wrapping_sub(usize::from(bits != 0));
            } else {
                let bits = $bits & $planes[open_next];
                ring[back & mask] = Cells { word: $word, rows_to_go: $rows_to_go, bits };
                back += usize::from(bits != 0);
            }
        };
    }
    let (level_end, goal_strip, after_goal_strip) = (deque.level_end, board.goal_strip, board.goal_strip + board.height);
    let free_sideways = |board: &Bitboard, word| {
        let (right, left) = board.towards(word);
        if FORWARDS { (right, left) } else { (!right, !left) }
    };
    let (right, left) = free_sideways(board, goal_strip);
    while front != level_end && back.wrapping_sub(front) + OFFERS <= mask {
        let Cells { word, rows_to_go, bits } = ring[front & mask];
        front = front.wrapping_add(1);
        let [above, here, below, ..] = &mut board.words[word as usize - 1..] else { unreachable!() };

        let track = here[open];
        let (is_before, is_after) = (word < goal_strip, word >= after_goal_strip);
        let (cells, beside) = if FORWARDS && is_before || !FORWARDS && is_after {
            let cells = slide_right(bits & track, track);
            (cells, cells >> 1)
        } else if is_before || is_after {
            let cells = slide_left(bits & track, track);
            (cells, cells << 1)
        } else {
            let cells = slide_left(slide_right(bits & track, track & right << 1), track & left >> 1);
            (cells, (cells & !right) << 1 | (cells & !left) >> 1)
        };
        here[open] = track ^ cells;
        here[taken] |= cells;

        offer!(false, here, word, rows_to_go, beside);
        offer!((rows_to_go > 0) == FORWARDS, below, word + 1, rows_to_go - 1, cells);
        offer!((rows_to_go < 0) == FORWARDS, above, word - 1, rows_to_go + 1, cells);
        if cells & (1 << 63 | 1) != 0 {
            let (right, left) = free_sideways(board, word);
            let (before, after) = (word.wrapping_sub(board.height), word + board.height);
            if let Some(planes) = board.words.get(before as usize) {
                offer!(left & 1 != 0, planes, before, rows_to_go, cells << 63);
            }
            if let Some(planes) = board.words.get(after as usize) {
                offer!(right >> 63 != 0, planes, after, rows_to_go, cells >> 63);
            }
        }
    }
    (deque.front, deque.back) = (front, back);
    front == deque.level_end
}

fn walk(board: &Bitboard, start: Cells, order: [Move; 4], steps: usize) -> Vec<Move> {
    let first_of: [Move; 16] = core::array::from_fn(|ways| order.into_iter().find(|way| ways as u8 & way.bit() != 0).unwrap_or(order[0]));
    let Cells { mut word, mut rows_to_go, mut bits } = start;
    let mut moves = vec![Move::Down; steps];
    let mut parity = 0;
    for slot in &mut moves {
        let (right, left) = board.towards(word);
        let (word_left, word_right) = (word.wrapping_sub(board.height * (bits as u32 & 1)), word + board.height * (bits >> 63) as u32);
        // Sets of moves, with the bits of `Move::bit`.
        let (mut detours, mut kept) = (0, 0);
        macro_rules! try_move {
            ($way:expr, $is_detour:expr, $word:expr, $bits:expr) => {
                let detour = usize::from($is_detour);
                detours |= detour << $way as u8;
                if let Some(planes) = board.words.get($word as usize) {
                    kept |= usize::from(planes[KEPT[0] + (parity ^ detour)] & $bits != 0) << $way as u8;
                }
            };
        }
        try_move!(Move::Down, rows_to_go <= 0, word + 1, bits);
        try_move!(Move::Left, left & bits == 0, word_left, bits.rotate_right(1));
        try_move!(Move::Right, right & bits == 0, word_right, bits.rotate_left(1));
        try_move!(Move::Up, rows_to_go >= 0, word - 1, bits);
        *slot = first_of[kept];
        parity ^= detours >> *slot as u8 & 1;
        let (down, across) = slot.delta();
        word = [word + 1, word_left, word_right, word - 1][*slot as usize & 3];
        (rows_to_go, bits) = (rows_to_go - down, bits.rotate_left(across as u32));
    }
    moves
}
