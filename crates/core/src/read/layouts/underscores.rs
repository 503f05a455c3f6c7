//! Thin walls on one line a row: `_` is the wall under a cell and `|` the wall beside it.

use super::{
    columns::{Columns, slipped},
    lattice::Lattice,
};
use crate::{
    Result, limits,
    read::{
        sheet::{BLANK, Cutter, THIN_WALL},
        text::{end_of, filled_lines, trim},
    },
};
use alloc::{vec, vec::Vec};

pub(super) fn cut<'a>(text: &'a str, cutter: &mut Cutter<'a>) -> Result<bool> {
    let mut rows = filled_lines(text);
    let top = rows.next().unwrap_or_default();
    let is_top = top.contains('_')
        && top
            .chars()
            .filter(|&letter| !"_ .,\u{A0}\t".contains(letter))
            .nth(1)
            .is_none();
    if !is_top || !rows.clone().take(2).any(|row| row.contains('|')) {
        return Ok(false);
    }
    let mut columns = Columns::default();
    let mut has_bar = Vec::new();
    for row in rows.clone() {
        let bytes = columns.load(row);
        has_bar.resize(has_bar.len().max(bytes.len()), false);
        has_bar
            .iter_mut()
            .zip(bytes)
            .for_each(|(has_bar, &byte)| *has_bar |= byte == b'|');
    }
    let Some(mut across) = Lattice::through((0..has_bar.len()).filter(|&column| has_bar[column]))
    else {
        return Ok(false);
    };
    if across.cells == 1 && across.pitch % 2 == 0 {
        across = Lattice {
            pitch: 2,
            cells: across.pitch / 2,
            ..across
        };
    }
    if across.pitch == 1 {
        return slipped(rows, &(0..has_bar.len()), across).map_or(Ok(false), Err);
    }
    let count = rows.clone().count();
    limits::check_size(2 * count as u64 + 1, 2 * across.cells as u64 + 1)?;

    // The top line's one leading space is easily lost in copying.
    let is_inset = trim(top).chars().count() == across.cells * across.pitch - 1;
    let (top, first_inside) = if is_inset {
        (trim(top), 0)
    } else {
        (top, across.first + 1)
    };
    let mut drawing = Drawing {
        across,
        columns,
        cutter,
    };
    drawing.horizontal_walls(top, first_inside, Edge::Top)?;
    for (number, row) in rows.enumerate() {
        drawing.rooms(row)?;
        let edge = if number + 1 == count {
            Edge::Bottom
        } else {
            Edge::Inner
        };
        drawing.horizontal_walls(row, across.first + 1, edge)?;
    }
    Ok(true)
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Top,
    Inner,
    Bottom,
}

fn is_mark(byte: u8) -> bool {
    !matches!(byte, b' ' | b'\t' | b'_' | b'.' | b',')
}

struct Drawing<'a, 'c> {
    across: Lattice,
    columns: Columns<'a>,
    cutter: &'c mut Cutter<'a>,
}

impl<'a> Drawing<'a, '_> {
    fn rooms(&mut self, line: &'a str) -> Result<()> {
        let Lattice {
            first,
            pitch,
            cells,
        } = self.across;
        self.cutter.begin_row(&vec![BLANK; 2 * cells + 1]);
        self.columns.load(line);
        let bytes = self
            .columns
            .bytes()
            .iter()
            .enumerate()
            .skip(first)
            .take(cells * pitch + 1);
        for (column, &byte) in bytes.filter(|&(_, &byte)| is_mark(byte)) {
            let slot = self.across.slot(column);
            if byte == b'|' {
                self.cutter.row()[slot] = THIN_WALL;
            } else if self.cutter.row()[slot] == BLANK {
                self.cutter
                    .replace(slot, self.columns.text(column..column + 1));
            }
        }
        self.cutter.end_row(end_of(line))
    }

    /// The walls that a line's underscores draw. `first_inside` is the first column of the first cell.
    fn horizontal_walls(&mut self, line: &'a str, first_inside: usize, edge: Edge) -> Result<()> {
        let Lattice { pitch, cells, .. } = self.across;
        self.cutter.begin_row(&self.across.bare_posts());
        self.columns.load(line);
        let bytes = self.columns.bytes().get(first_inside..).unwrap_or_default();
        for (cell, span) in bytes.chunks(pitch).take(cells).enumerate() {
            let inside = &span[..span.len().min(pitch - 1)];
            let mark = inside.iter().position(|&byte| is_mark(byte));
            if let Some(at) = mark.filter(|_| edge == Edge::Top) {
                let column = first_inside + cell * pitch + at;
                self.cutter
                    .replace(2 * cell + 1, self.columns.text(column..column + 1));
            } else if inside.contains(&b'_') || edge == Edge::Bottom && mark.is_some() {
                // A mark hides the underscore under it, but the outer wall is surely there.
                self.cutter.row()[2 * cell + 1] = THIN_WALL;
            }
        }
        self.cutter.end_row(end_of(line))
    }
}
