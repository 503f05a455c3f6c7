//! A line of a drawing as one byte a column, so that box drawing is read by the same code as ASCII.

use super::lattice::Lattice;
use crate::{
    Code, Error,
    read::{
        symbols::{is_horizontal, is_joint, is_vertical},
        text::{is_invisible, is_space},
    },
};
use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;
use unicode_width::UnicodeWidthChar;

/// A joint of box drawing is this bit, with one for each of the two arms that matter.
const JOINT: u8 = 0x80;
const ARM_DOWN: u8 = 1;
const ARM_RIGHT: u8 = 2;

/// Whether the column holds a post or a vertical wall.
#[inline]
pub(super) fn is_upright(byte: u8) -> bool {
    byte == b'+' || byte == b'|' || byte >= JOINT
}

#[inline]
pub(super) fn is_flat(byte: u8) -> bool {
    byte == b'-' || byte == b'=' || byte == b'_'
}

pub(super) fn reaches_down(byte: u8) -> bool {
    byte == b'|' || byte >= JOINT && byte & ARM_DOWN != 0
}

pub(super) fn reaches_right(byte: u8) -> bool {
    byte == b'-' || byte >= JOINT && byte & ARM_RIGHT != 0
}

fn byte_for(letter: char) -> u8 {
    match letter {
        _ if letter.is_ascii() => letter as u8,
        _ if is_horizontal(letter) => b'-',
        _ if is_vertical(letter) => b'|',
        _ if is_joint(letter) => {
            let down = "┌┐├┤┬┼╷╻┏┓┣┫┳╋╔╗╠╣╦╬╭╮".contains(letter);
            let right = "┌└├┬┴┼╶╺┏┗┣┳┻╋╔╚╠╦╩╬╭╰".contains(letter);
            JOINT | (u8::from(down) * ARM_DOWN) | (u8::from(right) * ARM_RIGHT)
        }
        '·' | '•' => b'.',
        _ if is_space(letter) => b' ',
        _ => b'?',
    }
}

#[derive(Default)]
pub(super) struct Columns<'a> {
    line: &'a str,
    /// Empty where the line is ASCII, and so is its own columns. A wide glyph's second column is blank.
    bytes: Vec<u8>,
    /// Where each of `bytes` begins in the line.
    offsets: Vec<u32>,
}

impl<'a> Columns<'a> {
    pub fn load(&mut self, line: &'a str) -> &[u8] {
        self.line = line;
        self.bytes.clear();
        self.offsets.clear();
        if crate::read::simd::printable_length(line.as_bytes()) < line.len() {
            for (at, letter) in line
                .char_indices()
                .filter(|&(_, letter)| !is_invisible(letter))
            {
                let byte = byte_for(letter);
                self.bytes.push(byte);
                self.offsets.push(at as u32);
                if byte == b'?' && letter.width() == Some(2) {
                    self.bytes.push(b' ');
                    self.offsets.push((at + letter.len_utf8()) as u32);
                }
            }
        }
        self.bytes()
    }

    pub fn bytes(&self) -> &[u8] {
        if self.bytes.is_empty() {
            self.line.as_bytes()
        } else {
            &self.bytes
        }
    }

    pub fn text(&self, columns: Range<usize>) -> &'a str {
        let at = |column: usize| match self.offsets.get(column) {
            Some(&at) => at as usize,
            None if self.offsets.is_empty() => column.min(self.line.len()),
            None => self.line.len(),
        };
        self.line
            .get(at(columns.start)..at(columns.end))
            .unwrap_or_default()
    }
}

/// The error for a line whose uprights are out of step with the others, as when a space was lost or added.
/// `fitted` is the lattice that takes in every upright within `pane`, that line's too.
pub(super) fn slipped<'a>(
    mut lines: impl Iterator<Item = &'a str> + Clone,
    pane: &Range<usize>,
    fitted: Lattice,
) -> Option<Error> {
    let mut columns = Columns::default();
    let mut uprights = |line| {
        let bytes = columns.load(line);
        let within = pane.start..pane.end.min(bytes.len());
        within
            .filter(|&column| is_upright(bytes[column]))
            .collect::<Vec<_>>()
    };
    let mut votes = BTreeMap::<usize, usize>::new();
    for line in lines.clone() {
        if let Some(&last) = uprights(line).last() {
            *votes.entry(last).or_default() += 1;
        }
    }
    let (&edge, _) = votes.iter().max_by_key(|&(_, count)| count)?;
    // The lines that end at the right edge are trusted.
    let mut is_used = alloc::vec![false; edge + 1];
    for line in lines.clone() {
        let found = uprights(line);
        if found.last() == Some(&edge) {
            found.into_iter().for_each(|column| is_used[column] = true);
        }
    }
    let trusted = Lattice::through((0..=edge).filter(|&column| is_used[column]))?;
    let (line, column) = lines.find_map(|line| {
        let found = uprights(line);
        let last = *found.last()?;
        let is_suspect = fitted.pitch == 1 || last > edge || edge - last < 3 && trusted.cells > 1;
        found
            .into_iter()
            .find(|&column| is_suspect && trusted.pitch > 1 && !trusted.contains(column))
            .map(|column| (line, column))
    })?;
    columns.load(line);
    let message =
        "This wall is out of line with those above and below it. Add or remove a space before it.";
    Some(Error::new(Code::RaggedRow, message).at(columns.text(column..column + 1)))
}
