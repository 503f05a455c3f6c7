//! A maze as bits: vertical strips 64 cells wide, one word a row, lowest bit leftmost.

use crate::{Cell, Map, Terrain};
use alloc::{vec, vec::Vec};

#[derive(Clone, Copy)]
pub(super) struct Word {
    /// Cells that the current sweep may not take: walls, and what it has taken already.
    pub closed: u64,
    /// Cells reached with an even and with an odd number of detours.
    pub reached: [u64; 2],
}

/// A strip's words lie together in memory, with a closed word above and below.
pub(super) struct Bitboard {
    pub words: Vec<Word>,
    pub height: usize,
    pub strips: usize,
}

impl Bitboard {
    pub fn new(map: &Map) -> Bitboard {
        let cols = map.cols as usize;
        let (height, strips) = (map.rows as usize + 2, cols.div_ceil(64));
        let mut words = vec![Word { closed: !0, reached: [0; 2] }; height * strips];
        for (row, codes) in map.codes.chunks_exact(cols).enumerate() {
            let (whole, rest) = codes.as_chunks::<64>();
            let mut padded = [Terrain::Wall as u8; 64];
            padded[..rest.len()].copy_from_slice(rest);
            for (strip, codes) in whole.iter().chain([&padded]).take(strips).enumerate() {
                words[strip * height + row + 1].closed = !floor_bits(codes);
            }
        }
        Bitboard { words, height, strips }
    }

    /// Whether the cell is in the plane that `plane` picks from its word. Cells off the map are in none.
    #[inline]
    pub fn has(&self, cell: Cell, plane: impl Fn(&Word) -> u64) -> bool {
        let index = (cell.col as usize / 64).wrapping_mul(self.height).wrapping_add(cell.row.wrapping_add(1) as usize);
        cell.col != u32::MAX && self.words.get(index).is_some_and(|word| plane(word) >> (cell.col % 64) & 1 != 0)
    }
}

/// In a maze only floor has an odd code. The multiply gathers the low bits of eight bytes into the top byte.
fn floor_bits(codes: &[u8; 64]) -> u64 {
    const _: () = assert!(Terrain::Floor as u8 & 1 == 1 && (Terrain::Wall as u8 | Terrain::Margin as u8) & 1 == 0);
    let gather =
        |eight: [u8; 8]| (u64::from_le_bytes(eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    codes.as_chunks::<8>().0.iter().enumerate().fold(0, |bits, (place, &eight)| bits | gather(eight) << (8 * place))
}

/// Slides every seed right through `track`. The carry of an addition does the sliding.
#[inline]
pub(super) fn slide_right(seeds: u64, track: u64) -> u64 {
    let first = seeds << 1 & track;
    seeds | first | (track.wrapping_add(first) ^ track) & track
}

/// Slides every seed left through `track`, by doubling strides.
#[inline]
pub(super) fn slide_left(mut seeds: u64, mut track: u64) -> u64 {
    for stride in [1, 2, 4, 8, 16, 32] {
        seeds |= seeds >> stride & track;
        track &= track >> stride;
    }
    seeds
}
