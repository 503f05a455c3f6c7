//! Passes over a byte for each cell, sixteen at a time. They set the pace of reading a large map.

use alloc::vec::Vec;
use core::hint::black_box;
use wide::{bytemuck::cast, i8x16, u8x16};

#[inline]
fn quarters(block: &[u8; 64]) -> [u8x16; 4] {
    let &[a, b, c, d] = block.as_chunks().0 else {
        unreachable!()
    };
    [
        u8x16::from(a),
        u8x16::from(b),
        u8x16::from(c),
        u8x16::from(d),
    ]
}

/// Where the first byte is that is not printable ASCII, or else the length. It rules out 64 bytes with one compare.
#[inline]
pub(crate) fn printable_length(bytes: &[u8]) -> usize {
    // As signed bytes, both controls and the parts of longer characters are less than a space.
    let space: i8x16 = cast(u8x16::splat(b' '));
    let mut clear = 0;
    for block in bytes.as_chunks::<64>().0 {
        let [a, b, c, d]: [i8x16; 4] = cast(quarters(block));
        if a.min(b).min(c.min(d)).simd_lt(space).any() {
            let low = a.simd_lt(space).to_bitmask() | b.simd_lt(space).to_bitmask() << 16;
            let high = c.simd_lt(space).to_bitmask() | d.simd_lt(space).to_bitmask() << 16;
            return clear + (u64::from(low) | u64::from(high) << 32).trailing_zeros() as usize;
        }
        clear += 64;
    }
    bytes[clear..]
        .iter()
        .position(|&byte| (byte as i8) < b' ' as i8)
        .map_or(bytes.len(), |at| clear + at)
}

/// Replaces each byte that is the first of a pair by the second, and any other by `usual`.
pub(crate) fn translate(bytes: &mut [u8], pairs: &[(u8, u8)], usual: u8) {
    let (blocks, rest) = bytes.as_chunks_mut::<64>();
    let changes: Vec<(u8x16, u8x16)> = pairs
        .iter()
        .map(|&(from, to)| (u8x16::splat(from), u8x16::splat(to ^ usual)))
        .collect();
    let all = u8x16::splat(usual);
    for block in blocks {
        let (old, mut new) = (quarters(block), [all, all, all, all]);
        for &(from, change) in &changes {
            new[0] ^= old[0].simd_eq(from) & change;
            new[1] ^= old[1].simd_eq(from) & change;
            new[2] ^= old[2].simd_eq(from) & change;
            new[3] ^= old[3].simd_eq(from) & change;
        }
        *block = cast(new);
    }
    for byte in rest {
        *byte = pairs
            .iter()
            .find(|(from, _)| from == byte)
            .map_or(usual, |&(_, to)| to);
    }
}

/// Whether any byte passes the test. It looks at them all, which lets the compiler test sixteen at once.
#[inline]
pub(crate) fn any(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes
        .iter()
        .fold(0, |found, &byte| found | u8::from(test(byte)))
        != 0
}

/// Where the first byte is that is none of `known`.
pub(crate) fn first_other(bytes: &[u8], known: &[u8]) -> Option<usize> {
    let is_known = |block: &&[u8; 64]| {
        let (old, mut found) = (quarters(block), [u8x16::ZERO; 4]);
        for &byte in known {
            for (found, old) in found.iter_mut().zip(old) {
                *found |= old.simd_eq(u8x16::splat(byte));
            }
        }
        (found[0] & found[1] & found[2] & found[3]).all()
    };
    let clear = 64 * bytes.as_chunks().0.iter().take_while(is_known).count();
    let found = bytes[clear..].iter().position(|byte| !known.contains(byte));
    found.map(|at| clear + at)
}

/// For each set of eight bits, the places of those that are set: `0b0010_0110` gives `[1, 2, 5, 0, …]`.
static SET_BITS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut bits = 0;
    while bits < 256 {
        let (mut left, mut count) = (bits, 0);
        while left != 0 {
            table[bits][count] = left.trailing_zeros() as u8;
            left &= left - 1;
            count += 1;
        }
        bits += 1;
    }
    table
};

/// Appends one byte for each character of `text`: itself if it is printable ASCII, or else its id in `glyphs`.
/// If some character is neither, it appends nothing and says so.
///
/// ```text
/// text        2E  E2 96 88  41  E2 96 88      . █ A █
/// replaced    2E  id 96 88  41  id 96 88      a glyph's first byte becomes its id
/// kept        2E  id        41  id            the bytes that continue a character are dropped
/// ```
pub(crate) fn squeeze(text: &str, glyphs: &[(&str, u8)], out: &mut Vec<u8>) -> bool {
    let patterns: arrayvec::ArrayVec<_, MOST_GLYPHS> = glyphs
        .iter()
        .map(|&(glyph, id)| Pattern::new(glyph, id))
        .collect();
    let (bytes, start) = (text.as_bytes(), out.len());
    // The last bytes are padded with ones that continue a character, which are dropped.
    let tail = &bytes[bytes.len().saturating_sub(OVERLAP) / 16 * 16..];
    let mut padded = [0x80; 32 + OVERLAP];
    padded[..tail.len()].copy_from_slice(tail);
    out.resize(start + bytes.len() + 16, 0);
    let mut length = start;
    for part in [bytes, &padded] {
        // Most maps have one glyph, and a loop that knows so keeps its pattern in registers.
        let written = match &patterns[..] {
            [pattern] => squeeze_windows(part, [*pattern], &mut out[length..]),
            patterns => squeeze_windows(part, patterns, &mut out[length..]),
        };
        let Some(written) = written else {
            out.truncate(start);
            return false;
        };
        length += written;
    }
    out.truncate(length);
    true
}

/// A character that begins in the last of sixteen bytes can have this many more.
const OVERLAP: usize = 3;

/// Squeezes sixteen bytes at a time, for as long as the overlap follows them. Gives how many it wrote.
#[inline(never)]
fn squeeze_windows(
    mut bytes: &[u8],
    patterns: impl AsRef<[Pattern]>,
    out: &mut [u8],
) -> Option<usize> {
    // As signed bytes, those that continue a character are the lowest, then those that begin one, then controls.
    // Some browsers would build plain constants again in each round.
    let [last_continuation, space]: [i8x16; 2] =
        black_box([0xBF, b' '].map(|byte| cast(u8x16::splat(byte))));
    let (mut length, mut unknown) = (0, u8x16::ZERO);
    while let Some(window) = bytes.first_chunk::<{ 16 + OVERLAP }>() {
        let from = |by: usize| u8x16::from(*window[by..].first_chunk().unwrap_or(&[0; 16]));
        let shifted = [from(0), from(1), from(2), from(3)];
        let mut ids = shifted[0];
        let signed: i8x16 = cast(ids);
        let is_kept = signed.simd_gt(last_continuation);
        let mut is_unknown: u8x16 = cast(is_kept & signed.simd_lt(space));
        for pattern in patterns.as_ref() {
            let is_match = pattern.matches(&shifted);
            ids = is_match.bitselect(pattern.id, ids);
            is_unknown &= !is_match;
        }
        unknown |= is_unknown;

        let kept = is_kept.to_bitmask();
        let (low, high) = (kept as u8, (kept >> 8) as u8);
        let places = |bits: u8| u64::from_ne_bytes(SET_BITS[usize::from(bits)]);
        let places: u8x16 = cast([places(low), places(high) + 0x0808_0808_0808_0808]);
        let [first, second]: [[u8; 8]; 2] = cast(ids.shuffle(places));
        let room = &mut out[length..length + 16];
        room[..8].copy_from_slice(&first);
        room[low.count_ones() as usize..][..8].copy_from_slice(&second);
        length += (kept as u16).count_ones() as usize;
        bytes = &bytes[16..];
    }
    (!unknown.any()).then_some(length)
}

/// How many glyphs [`squeeze`] takes.
pub(crate) const MOST_GLYPHS: usize = 6;

/// A character of two to four bytes, ready to be looked for in sixteen places at once.
#[derive(Clone, Copy)]
struct Pattern {
    bytes: [u8x16; 4],
    /// All ones for each byte past the character's end.
    is_past_end: [u8x16; 4],
    id: u8x16,
}

impl Pattern {
    fn new(glyph: &str, id: u8) -> Pattern {
        let byte = |at: usize| glyph.as_bytes().get(at).copied();
        Pattern {
            bytes: [0, 1, 2, 3].map(|at| u8x16::splat(byte(at).unwrap_or(0))),
            is_past_end: [0, 1, 2, 3].map(|at| u8x16::splat(byte(at).map_or(0xFF, |_| 0))),
            id: u8x16::splat(id),
        }
    }

    #[inline]
    fn matches(&self, shifted: &[u8x16; 4]) -> u8x16 {
        let agrees = |at: usize| shifted[at].simd_eq(self.bytes[at]);
        agrees(0)
            & agrees(1)
            & (agrees(2) | self.is_past_end[2])
            & (agrees(3) | self.is_past_end[3])
    }
}
