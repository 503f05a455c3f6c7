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
//! 1. Fill in dead ends, for as long as that pays.
//! 2. Sweep from the start, level by level, until a level holds the goal.
//! 3. Walk back from the goal while there is just one best way to have come. In a perfect maze that is all.
//! 4. From the fork, sweep back along best moves only, which keeps just the cells on some shortest route.
//! 5. Walk from the start, always taking the alphabetically first best move onto a kept cell.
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
    let is_mirrored = goal.col < start.col;
    let turn = |way: Move| if is_mirrored && matches!(way, Move::Left | Move::Right) { way.opposite() } else { way };
    let (order, (mut board, from)) = (order.map(turn), Bitboard::new(map, start, goal, is_mirrored));
    board.fill_dead_ends(from);
    let detours = sweep::<true>(&mut board, from, 0)?;
    let mut moves = vec![Move::Down; start.taxicab(goal) as usize + 2 * detours];
    let (fork, parity, made) = walk::<false>(&board, board.goal, detours & 1, order, &mut moves);
    let rest = moves.len() - made;
    if rest > 0 {
        board.words.iter_mut().for_each(|word| word[FLOOR] = 0);
        sweep::<false>(&mut board, fork, parity);
        walk::<true>(&board, from, 0, order, &mut moves[..rest]);
    }
    let turned = Move::FOUR.map(turn);
    moves.iter_mut().for_each(|way| *way = turned[*way as usize & 3]);
    Some(Route { start, moves })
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
    let (open, open_next, taken) =
        if FORWARDS { (FLOOR, FLOOR, REACHED[PARITY]) } else { (REACHED[PARITY], REACHED[PARITY ^ 1], KEPT[PARITY]) };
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
    let (level_end, goal_strip, after_goal_strip) =
        (deque.level_end, board.goal_strip, board.goal_strip + board.height);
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

/// Follows best moves and writes them down. Forwards it takes the first in the alphabet among kept cells.
/// Backwards it goes on only while there is no choice. Gives where it stopped, the parity there, and the moves made.
fn walk<const FORWARDS: bool>(
    board: &Bitboard,
    from: Cells,
    mut parity: usize,
    order: [Move; 4],
    moves: &mut [Move],
) -> (Cells, usize, usize) {
    let first_of: [u8; 16] =
        core::array::from_fn(|ways| order.into_iter().map(Move::bit).find(|bit| ways as u8 & bit != 0).unwrap_or(0));
    let planes = if FORWARDS { KEPT[0] } else { REACHED[0] };
    let Cells { mut word, mut rows_to_go, mut bits } = from;
    let (mut right, mut left) = board.towards(word);
    for made in 0..moves.len() {
        let [above, here, below, ..] = &board.words[word as usize - 1..] else { unreachable!() };
        let (mut before, mut after) = (here, here);
        if bits & (1 << 63 | 1) != 0 {
            let other = |word: u32| board.words.get(word as usize).unwrap_or(&[0; 4]);
            if bits == 1 { before = other(word.wrapping_sub(board.height)) } else { after = other(word + board.height) }
        }
        // Each move's parity afterwards, in the order down, left, right, up.
        let then = |is_towards: bool| parity ^ usize::from(is_towards != FORWARDS);
        let (d, l, r, u) =
            (then(rows_to_go > 0), then(left & bits != 0), then(right & bits != 0), then(rows_to_go < 0));
        let ways = u8::from(below[planes + d] & bits != 0)
            | u8::from(before[planes + l] & bits.rotate_right(1) != 0) << 1
            | u8::from(after[planes + r] & bits.rotate_left(1) != 0) << 2
            | u8::from(above[planes + u] & bits != 0) << 3;
        // Unlike in the sweep, a branch is right here: it lets the next step begin before this one is known.
        let (way, strip) = match if FORWARDS { first_of[usize::from(ways)] } else { ways } {
            1 => {
                (word, rows_to_go, parity) = (word + 1, rows_to_go - 1, d);
                (Move::Down, word)
            }
            2 => {
                (bits, parity) = (bits.rotate_right(1), l);
                (Move::Left, if bits == 1 << 63 { word - board.height } else { word })
            }
            4 => {
                (bits, parity) = (bits.rotate_left(1), r);
                (Move::Right, if bits == 1 { word + board.height } else { word })
            }
            8 => {
                (word, rows_to_go, parity) = (word - 1, rows_to_go + 1, u);
                (Move::Up, word)
            }
            _ => return (Cells { word, rows_to_go, bits }, parity, made),
        };
        if strip != word {
            (word, (right, left)) = (strip, board.towards(strip));
        }
        if FORWARDS { moves[made] = way } else { moves[moves.len() - 1 - made] = way.opposite() }
    }
    (Cells { word, rows_to_go, bits }, parity, moves.len())
}
