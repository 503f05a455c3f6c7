//! A maze as planes of bits. A plane is cut into upright strips 64 cells wide, one word a row, lowest bit leftmost.
//! A strip's words lie together in memory, with an empty word above and below.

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
    /// Sliding right is the quicker, so `is_mirrored` turns the map round to put the goal on that side.
    pub fn new(map: &Map, start: Cell, goal: Cell, is_mirrored: bool) -> (Bitboard, Cells) {
        let height = map.rows + 2;
        let mut words = vec![[0; 4]; (height * map.cols.div_ceil(64)) as usize];
        let mut padded = [Terrain::Wall as u8; 64];
        let (last_strip, flip) = (map.cols.div_ceil(64) - 1, if is_mirrored { 63 } else { 0 });
        let first_word = |strip: u32| height * if is_mirrored { last_strip - strip } else { strip };
        for (row, codes) in (1..).zip(map.codes.chunks_exact(map.cols as usize)) {
            let (whole, rest) = codes.as_chunks::<64>();
            padded[..rest.len()].copy_from_slice(rest);
            for strip in 0..=last_strip {
                let floor = lanes::matches(whole.get(strip as usize).unwrap_or(&padded), Terrain::Floor as u8);
                words[(first_word(strip) + row) as usize][0] = if is_mirrored { floor.reverse_bits() } else { floor };
            }
        }
        let locate = |Cell { row, col }| Cells {
            word: first_word(col / 64) + row + 1,
            rows_to_go: goal.row as i32 - row as i32,
            bits: 1 << ((col % 64) ^ flip),
        };
        (Bitboard { words, height, goal: locate(goal), goal_strip: first_word(goal.col / 64) }, locate(start))
    }

    /// Takes out floor that has fewer than two open sides, since no route passes through it.
    /// A pass over a word costs about half as much as searching one cell, so passes stop when they take out fewer.
    pub fn fill_dead_ends(&mut self, start: Cells) {
        // Until the search begins, the second plane holds the cells to spare, which are the ends.
        self.words[start.word as usize][1] |= start.bits;
        self.words[self.goal.word as usize][1] |= self.goal.bits;
        for strip in self.words.chunks_exact_mut(self.height as usize) {
            while 2 * fill_pass(strip) > strip.len() {}
        }
        self.words[start.word as usize][1] = 0;
        self.words[self.goal.word as usize][1] = 0;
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

/// Gives the number of cells taken out. What lies beyond the strip counts as open.
fn fill_pass(strip: &mut [Word]) -> usize {
    let (mut above, mut taken) = (0, 0);
    for row in 1..strip.len() - 1 {
        let ([floor, spared, ..], below) = (strip[row], strip[row + 1][0]);
        let (left, right) = (floor << 1 | 1, floor >> 1 | 1 << 63);
        above = floor & (spared | left & right | below & (left | right) | above & (below | left | right));
        strip[row][0] = above;
        taken += (floor ^ above).count_ones() as usize;
    }
    taken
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
