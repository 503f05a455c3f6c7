//! Passes over a byte for each cell, sixteen at a time. They set the pace of reading a large map.

use wide::u8x16;

/// How many bytes are `value`.
pub(crate) fn count(bytes: &[u8], value: u8) -> usize {
    let (blocks, rest) = bytes.as_chunks::<64>();
    let mut total = rest.iter().map(|&byte| usize::from(byte == value)).sum();
    let value = u8x16::splat(value);
    // A match is all ones, which is -1, and a lane holds 255 of them.
    for stretch in blocks.chunks(63) {
        let mut matches = u8x16::splat(0);
        for block in stretch {
            let &[a, b, c, d] = block.as_chunks().0 else { continue };
            matches -= u8x16::from(a).simd_eq(value)
                + u8x16::from(b).simd_eq(value)
                + u8x16::from(c).simd_eq(value)
                + u8x16::from(d).simd_eq(value);
        }
        total += matches.to_array().iter().map(|&lane| usize::from(lane)).sum::<usize>();
    }
    total
}

/// Where the first CR or LF is, or else the length. It rules out 64 bytes with one compare.
pub(crate) fn line_length(bytes: &[u8]) -> usize {
    let is_break = |byte: &u8| *byte == b'\n' || *byte == b'\r';
    let mut clear = 0;
    for block in bytes.as_chunks::<64>().0 {
        let &[a, b, c, d] = block.as_chunks().0 else { continue };
        let least = u8x16::from(a).min(u8x16::from(b)).min(u8x16::from(c).min(u8x16::from(d)));
        if least.min(u8x16::splat(b'\r')).simd_eq(least).any() {
            let breaks = matches(block, b'\n') | matches(block, b'\r');
            if breaks != 0 {
                return clear + breaks.trailing_zeros() as usize;
            }
        }
        clear += 64;
    }
    bytes[clear..].iter().position(is_break).map_or(bytes.len(), |at| clear + at)
}

/// Replaces each byte that is the first of a pair by the second, and any other by 0.
pub(crate) fn translate(bytes: &mut [u8], pairs: &[(u8, u8)]) {
    let (blocks, rest) = bytes.as_chunks_mut::<64>();
    for block in blocks {
        let [a, b, c, d] = block.as_chunks_mut::<16>().0 else { continue };
        let old = [u8x16::from(*a), u8x16::from(*b), u8x16::from(*c), u8x16::from(*d)];
        let mut new = [u8x16::splat(0); 4];
        for &(from, to) in pairs {
            let (from, to) = (u8x16::splat(from), u8x16::splat(to));
            new = [
                new[0] | old[0].simd_eq(from) & to,
                new[1] | old[1].simd_eq(from) & to,
                new[2] | old[2].simd_eq(from) & to,
                new[3] | old[3].simd_eq(from) & to,
            ];
        }
        (*a, *b, *c, *d) = (new[0].to_array(), new[1].to_array(), new[2].to_array(), new[3].to_array());
    }
    for byte in rest {
        *byte = pairs.iter().find(|(from, _)| from == byte).map_or(0, |&(_, to)| to);
    }
}

/// One bit for each byte, from the lowest, set where the byte is `value`.
#[inline]
pub(crate) fn matches(bytes: &[u8; 64], value: u8) -> u64 {
    let &[a, b, c, d] = bytes.as_chunks().0 else { return 0 };
    let value = u8x16::splat(value);
    let low = u8x16::from(a).simd_eq(value).to_bitmask() | u8x16::from(b).simd_eq(value).to_bitmask() << 16;
    let high = u8x16::from(c).simd_eq(value).to_bitmask() | u8x16::from(d).simd_eq(value).to_bitmask() << 16;
    u64::from(low) | u64::from(high) << 32
}

/// Like `str::is_ascii`, which in wasm uses no vectors.
pub(crate) fn is_ascii(text: &str) -> bool {
    let (blocks, rest) = text.as_bytes().as_chunks::<64>();
    let mut all = u8x16::splat(0);
    for block in blocks {
        let &[a, b, c, d] = block.as_chunks().0 else { continue };
        all |= u8x16::from(a) | u8x16::from(b) | u8x16::from(c) | u8x16::from(d);
    }
    all.to_bitmask() == 0 && rest.is_ascii()
}
