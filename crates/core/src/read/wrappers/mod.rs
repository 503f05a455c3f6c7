//! Masks what people wrap a map in: comment marks, quotation marks, line numbers, string quotes, frames and tables.
//!
//! Each byte of a wrapper is replaced by one byte, so places in the text stay the same. A wrapper shows by the
//! first row at the latest, so a clean map costs a look at one line and no copy.

mod code;
mod prefixes;
mod tables;

use super::{
    prose,
    text::{MASK, offset},
};
use crate::Options;
use alloc::{borrow::Cow, string::String, vec::Vec};

/// A slice of the text, and the ASCII character that takes the place of each of its bytes.
type Patch<'a> = (&'a str, char);
type Finder = for<'a> fn(&'a str, &'a str, &Options) -> Option<Vec<Patch<'a>>>;

/// From the outermost wrapper to the innermost. Each is given the text and its first row.
/// `line_prefix` comes twice, because a reply may quote a quotation.
const FINDERS: [Finder; 10] = [
    byte_order_mark,
    prefixes::line_prefix,
    prefixes::line_prefix,
    code::long_string,
    code::escaped_string,
    code::statements,
    code::flat_matrix,
    prefixes::line_numbers,
    tables::boxes,
    tables::table_rule,
];

pub(super) fn masked<'a>(text: &'a str, options: &Options) -> Cow<'a, str> {
    let mut text = Cow::Borrowed(text);
    let mut finders = FINDERS.iter();
    loop {
        let first_row = prose::opening(&text, options).last().unwrap_or(&text);
        let Some(patches) = finders.find_map(|find| find(&text, first_row, options)) else {
            return text;
        };
        text = Cow::Owned(patched(&text, &patches));
    }
}

/// `patches` are in order and do not overlap.
fn patched(text: &str, patches: &[Patch]) -> String {
    let mut result = String::with_capacity(text.len());
    for &(piece, filler) in patches {
        result.push_str(&text[result.len()..offset(text, piece)]);
        result.extend(core::iter::repeat_n(filler, piece.len()));
    }
    result.push_str(&text[result.len()..]);
    result
}

fn byte_order_mark<'a>(text: &'a str, _: &'a str, _: &Options) -> Option<Vec<Patch<'a>>> {
    let length = text.len() - text.trim_start_matches('\u{FEFF}').len();
    (length > 0).then(|| [(&text[..length], MASK)].into())
}
