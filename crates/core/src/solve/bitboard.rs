//! A maze as planes of bits. A plane is cut into upright strips 64 cells wide, one word a row, lowest bit leftmost.
//! A strip's words lie together in memory, with an empty word above and below.

#![allow(clippy::inline_always, reason = "the wasm is built for size, and these are the solver's inner loop")]

use crate::{Cell, Map, Terrain, lanes};
use alloc::{vec, vec::Vec};

/// The same 64 cells in each of four planes.
pub(super) type Word = [u64; 4];

/// Some cells of one word.
#[derive(Clone, Copy)]
pub(super) struct Cells {
    pub word: u32,
    /// How many rows down the goal is.
    pub rows_to_go: i32,
    pub bits: u64,
}

pub(super) struct Bitboard {
    pub words: Vec<Word>,
    /// Words in a strip.
    pub height: u32,
    pub goal: Cells,
    /// The first word of the goal's strip.
    pub goal_strip: u32,
}

impl Bitboard {
    /// The first plane holds the floor, and the others nothing. Also gives the start's place.
    pub fn new(map: &Map, start: Cell, goal: Cell) -> (Bitboard, Cells) {
        let height = map.rows + 2;
        let mut words = vec![[0; 4]; (height * map.cols.div_ceil(64)) as usize];
        let mut padded = [Terrain::Wall as u8; 64];
        for (row, codes) in map.codes.chunks_exact(map.cols as usize).enumerate() {
            let (whole, rest) = codes.as_chunks::<64>();
            let mut word = row + 1;
            for codes in whole {
                words[word][0] = lanes::matches(codes, Terrain::Floor as u8);
                word += height as usize;
            }
            if !rest.is_empty() {
                padded[..rest.len()].copy_from_slice(rest);
                words[word][0] = lanes::matches(&padded, Terrain::Floor as u8);
            }
        }
        let locate = |Cell { row, col }| Cells { word: col / 64 * height + row + 1, rows_to_go: goal.row as i32 - row as i32, bits: 1 << (col % 64) };
        (Bitboard { words, height, goal: locate(goal), goal_strip: goal.col / 64 * height }, locate(start))
    }

    /// The cells of a word from which a move right is towards the goal, and those from which a move left is.
    #[inline(always)]
    pub fn towards(&self, word: u32) -> (u64, u64) {
        if word < self.goal_strip {
            (!0, 0)
        } else if word >= self.goal_strip + self.height {
            (0, !0)
        } else {
            (self.goal.bits - 1, !(self.goal.bits | (self.goal.bits - 1)))
        }
    }
}

/// Slides every seed right through `track`. The carry of an addition does the sliding.
#[inline(always)]
pub(super) fn slide_right(seeds: u64, track: u64) -> u64 {
    let first = seeds << 1 & track;
    seeds | first | (track.wrapping_add(first) ^ track) & track
}

/// Slides every seed left through `track`. No carry runs that way, so it goes by doubling strides.
#[inline(always)]
pub(super) fn slide_left(mut seeds: u64, mut track: u64) -> u64 {
    macro_rules! stride {
        ($($cells:literal)+) => { $(
            seeds |= seeds >> $cells & track;
            track &= track >> $cells;
        )+ };
    }
    stride!(1 2 4);
    // Most runs are shorter than this.
    if seeds >> 8 & track != 0 {
        stride!(8 16);
        seeds |= seeds >> 32 & track;
    }
    seeds
}
