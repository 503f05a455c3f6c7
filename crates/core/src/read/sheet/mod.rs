//! A grid of symbols whose meaning is not known yet, one byte a cell.

mod bulk;
mod cutter;
mod source;

pub(super) use cutter::Cutter;
pub(super) use source::{Form, Source};

use super::simd;
use crate::{Cell, Result, limits};
use alloc::vec::Vec;
use tiny_sort::stable;

/// An ASCII symbol is its own id. These follow, then one id for each other symbol in the order met.
pub(super) const BLANK: u8 = b' ';
/// Fills out a short row.
pub(super) const MISSING: u8 = 128;
/// A blank outside the outer wall.
pub(super) const MARGIN: u8 = 129;
/// A wall or a post in a thin-wall drawing.
pub(super) const THIN_WALL: u8 = 130;
/// A number from 10 up, whose value is in `numbers`.
pub(super) const NUMBER: u8 = 131;
const FIRST_NAMED: u8 = 132;

static ASCII: [u8; 128] = {
    let (mut table, mut at) = ([0; 128], 0);
    while at < 128 {
        table[at] = at as u8;
        at += 1;
    }
    table
};

/// Rows `top..bottom` and columns `left..right`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rect {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub rows: usize,
    pub cols: usize,
    pub ids: Vec<u8>,
    /// Empty unless some cell is a [`NUMBER`].
    pub numbers: Vec<u32>,
    /// The rows without cells that were left out: the row that they stood above, and how many they were.
    pub empty_rows: Vec<(usize, usize)>,
    /// How many maps stand side by side in the text. The sheet holds one of them.
    pub panes: u32,
    pub source: Source<'a>,
    /// Each id that occurs, and how often.
    counts: Vec<(u8, usize)>,
    names: Vec<&'a str>,
}

fn name_of<'a>(id: u8, names: &[&'a str]) -> &'a str {
    match id {
        ..128 => {
            core::str::from_utf8(&ASCII[usize::from(id)..=usize::from(id)]).unwrap_or_default()
        }
        FIRST_NAMED.. => names[usize::from(id - FIRST_NAMED)],
        _ => "",
    }
}

impl<'a> Sheet<'a> {
    pub fn name(&self, id: u8) -> &'a str {
        name_of(id, &self.names)
    }

    pub fn count(&self, id: u8) -> usize {
        let found = self.counts.iter().find(|&&(other, _)| other == id);
        found.map_or(0, |&(_, count)| count)
    }

    /// The ids of the symbols that occur, blanks among them.
    pub fn symbols(&self) -> impl Iterator<Item = u8> {
        let ids = self.counts.iter().map(|&(id, _)| id);
        ids.filter(|id| ![MISSING, MARGIN, THIN_WALL].contains(id))
    }

    pub fn whole(&self) -> Rect {
        Rect {
            top: 0,
            left: 0,
            bottom: self.rows,
            right: self.cols,
        }
    }

    pub fn row(&self, row: usize) -> &[u8] {
        &self.ids[row * self.cols..][..self.cols]
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u8> {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (col < self.cols && row < self.rows).then(|| self.ids[row * self.cols + col])
    }

    /// The number at an index of `ids`, if a number is there.
    pub fn number(&self, index: usize) -> Option<u32> {
        match self.ids[index] {
            digit @ b'0'..=b'9' => Some((digit - b'0').into()),
            NUMBER => Some(self.numbers[index]),
            _ => None,
        }
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        Cell {
            row: (index / self.cols) as u32,
            col: (index % self.cols) as u32,
        }
    }

    /// The cells that hold a symbol, in reading order.
    pub fn cells_of(&self, id: u8) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(id, &self.ids)
            .take(self.count(id))
            .map(|index| self.cell_at(index))
    }

    pub fn first(&self, id: u8) -> Cell {
        self.cells_of(id).next().unwrap_or_default()
    }

    pub fn crop(&mut self, to: Rect) {
        if to == self.whole() {
            return;
        }
        let (rows, cols) = (to.bottom - to.top, to.right - to.left);
        for row in 0..rows {
            let from = (to.top + row) * self.cols + to.left;
            self.ids.copy_within(from..from + cols, row * cols);
            if !self.numbers.is_empty() {
                self.numbers.copy_within(from..from + cols, row * cols);
            }
        }
        self.ids.truncate(rows * cols);
        self.numbers.truncate(rows * cols);
        if rows != self.rows {
            self.empty_rows.clear();
        }
        self.rows = rows;
        self.cols = cols;
        self.source.origin.0 += to.top;
        self.source.origin.1 += to.left;
        self.recount();
    }

    /// Puts back the rows that had no cells, as rows of blanks.
    pub fn restore_empty_rows(&mut self) -> Result<()> {
        let added: usize = self.empty_rows.iter().map(|&(_, count)| count).sum();
        limits::check_size((self.rows + added) as u64, self.cols as u64)?;
        let mut runs = Vec::new();
        let mut next_row = 0;
        for (row, count) in self.empty_rows.drain(..).chain([(self.rows, 0)]) {
            runs.extend([(self.cols, row - next_row), (0, count)]);
            next_row = row;
        }
        self.rows += added;
        self.spread(&runs, BLANK);
        self.source.keeps_empty_rows = true;
        Ok(())
    }

    /// Moves rows that lie end to end apart, and fills each out to `cols`. `runs` gives each width with its number of rows.
    fn spread(&mut self, runs: &[(usize, usize)], filler: u8) {
        fn spread<T: Copy>(
            cells: &mut Vec<T>,
            runs: &[(usize, usize)],
            [rows, cols]: [usize; 2],
            filler: T,
        ) {
            let mut end = cells.len();
            cells.resize(rows * cols, filler);
            let widths = runs
                .iter()
                .rev()
                .flat_map(|&(width, count)| core::iter::repeat_n(width, count));
            for (row, width) in (0..rows).rev().zip(widths) {
                cells.copy_within(end - width..end, row * cols);
                cells[row * cols + width..(row + 1) * cols].fill(filler);
                end -= width;
            }
        }
        if self.ids.len() < self.rows * self.cols {
            spread(&mut self.ids, runs, [self.rows, self.cols], filler);
            if !self.numbers.is_empty() {
                spread(&mut self.numbers, runs, [self.rows, self.cols], 0);
            }
        }
        self.recount();
    }

    /// Most stretches hold the same few symbols as the last, and counting one symbol is vector work.
    pub fn recount(&mut self) {
        const STRETCH: usize = 63 * 64 * 2;
        /// With more symbols than this, one pass over the bytes is quicker than a pass for each.
        const FEW: usize = 12;
        self.counts.clear();
        let mut usual: Vec<u8> = Vec::new();
        for stretch in self.ids.chunks(STRETCH) {
            let (mut left, mut searched, mut next) = (stretch.len(), 0, 0);
            while left > 0 && next < FEW {
                if next == usual.len() {
                    searched += simd::first_other(&stretch[searched..], &usual).unwrap_or(0);
                    usual.push(stretch[searched]);
                }
                let count = bytecount::count(stretch, usual[next]);
                if count == 0 {
                    usual.remove(next);
                    continue;
                }
                add(&mut self.counts, usual[next], count);
                left -= count;
                next += 1;
            }
            if left > 0 {
                let mut counts = [0; 256];
                stretch.iter().for_each(|&id| counts[usize::from(id)] += 1);
                for (id, count) in (0..=u8::MAX)
                    .zip(counts)
                    .filter(|(id, count)| *count > 0 && !usual.contains(id))
                {
                    add(&mut self.counts, id, count);
                }
            }
        }
        stable::sort(&mut self.counts);
    }
}

fn add(counts: &mut Vec<(u8, usize)>, id: u8, count: usize) {
    match counts.iter_mut().find(|(other, _)| *other == id) {
        Some((_, total)) => *total += count,
        None => counts.push((id, count)),
    }
}
