//! Thin walls between posts, at any pitch: `+--+`, a micromouse's `o---o`, and box drawing.

mod drawing;
mod pen;

use super::{
    columns::{Columns, is_flat, is_upright, slipped},
    lattice::Lattice,
};
use crate::{
    Code, Error, Layout, Options, Result, limits,
    read::{
        sheet::{Cutter, THIN_WALL},
        symbols::is_vertical,
        text::{
            MASK, end_of, filled_lines, is_blank, last_filled_line, lines, offset, spanning, trim,
        },
    },
};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use drawing::Drawing;
use pen::Pen;

pub(super) fn cut<'a>(text: &'a str, cutter: &mut Cutter<'a>) -> Result<bool> {
    // Once the layout is stated, a blank line or column is a corridor that runs right through the maze.
    let is_forced = cutter.source.is_forced;
    let has_vertical = || text.contains(|letter| is_vertical(letter) || letter == '┘');
    let Some(pen) = Pen::of(text).filter(|_| is_forced || has_vertical()) else {
        return Ok(false);
    };
    let top = lines(text).find(|line| pen.is_post_line(line));
    let bottom = text
        .rsplit(['\n', '\r'])
        .map(|line| line.trim_matches(MASK))
        .find(|line| pen.is_post_line(line));
    let Some(walled) = top
        .zip(bottom)
        .map(|(top, bottom)| spanning(text, top, bottom))
    else {
        return Ok(false);
    };
    let before = last_filled_line(&text[..offset(text, walled)]);
    let after = filled_lines(&text[offset(text, walled) + walled.len()..])
        .next()
        .unwrap_or_default();
    let drawn = lines(walled).filter(|line| is_forced || !is_blank(line));

    let Some((down, usage)) = measure(drawn.clone(), pen) else {
        return Ok(false);
    };
    let panes = if is_forced {
        Vec::from([0..usage.len(); 1])
    } else {
        panes(&usage)
    };
    cutter.panes = panes.len() as u32;
    let Some(pane) = panes
        .get(cutter.source.pane as usize)
        .or(panes.first())
        .cloned()
    else {
        return Ok(false);
    };
    let lattice =
        |flag: u8| Lattice::through(pane.clone().filter(|&column| usage[column] & flag != 0));
    let Some(across) = lattice(POST | VERTICAL) else {
        return Ok(false);
    };
    if across.pitch > 1 || !pen.post.is_ascii() {
        limits::check_size(2 * down.cells as u64 + 1, 2 * across.cells as u64 + 1)?;
    }
    let is_in_doubt = across.pitch == 1
        || lattice(POST) != Some(across)
        || !pen.post.is_ascii()
        || down.cells > 1 && usage[across.line(across.cells)] & VERTICAL == 0;
    if is_in_doubt && let Some(error) = slipped(drawn.clone(), &pane, across) {
        return Err(error);
    }
    if pen.post.is_ascii() && (across.pitch == 1 || down.pitch == 1) {
        return lost_line(drawn, pen)
            .filter(|_| across.pitch > 1)
            .map_or(Ok(false), Err);
    }
    let is_cut_short = is_row_of_rooms(after);
    if is_row_of_rooms(before) || is_cut_short && !is_forced {
        let line = if is_cut_short { after } else { before };
        return Err(cut_short(line, is_cut_short));
    }

    let mut drawing = Drawing::new(pen, across, panes.len() == 1, cutter);
    for (number, line) in drawn.enumerate() {
        if number % down.pitch != 0 {
            drawing.room_line(
                line,
                number % down.pitch == 1,
                (number + 1) % down.pitch == 0,
            )?;
            continue;
        }
        let is_last = number == down.line(down.cells);
        let outside = if number == 0 {
            before
        } else if is_last && !is_cut_short {
            after
        } else {
            ""
        };
        drawing.post_line(line, outside)?;
        if down.pitch == 1 && !is_last {
            drawing.rooms_under(line)?;
        }
    }
    if is_cut_short {
        drawing.room_line(after, true, true)?;
        cutter.begin_row(&vec![THIN_WALL; 2 * across.cells + 1]);
        cutter.end_row(end_of(after))?;
    }
    Ok(true)
}

/// What a column of the text is used for, on any line.
const POST: u8 = 1;
const VERTICAL: u8 = 2;
const HORIZONTAL: u8 = 4;

/// The lattice of the lines of posts, and what each column is used for.
fn measure<'a>(drawn: impl Iterator<Item = &'a str>, pen: Pen) -> Option<(Lattice, Vec<u8>)> {
    let mut columns = Columns::default();
    let mut usage = Vec::new();
    let post_lines = drawn.enumerate().filter_map(|(number, line)| {
        let bytes = columns.load(line);
        usage.resize(usage.len().max(bytes.len()), 0);
        let on_posts = pen.is_post_line(line);
        note_usage(&mut usage, bytes, on_posts.then_some(pen));
        on_posts.then_some(number)
    });
    let mut down = Lattice::through(post_lines)?;
    if !pen.post.is_ascii() && down.pitch % 2 == 0 {
        // In box drawing a line of posts may show nothing but vertical walls.
        down = Lattice {
            pitch: 2,
            cells: down.cells * down.pitch / 2,
            ..down
        };
    }
    Some((down, usage))
}

/// `pen` is given for a line of posts. This is vector work, but only for as long as it stays a function of its own.
#[inline(never)]
fn note_usage(usage: &mut [u8], bytes: &[u8], pen: Option<Pen>) {
    let flag = |is_so: bool, flag: u8| if is_so { flag } else { 0 };
    let columns = usage.iter_mut().zip(bytes);
    match pen {
        Some(pen) => columns.for_each(|(usage, &byte)| {
            *usage |=
                flag(is_upright(byte) | pen.is_dot(byte), POST) | flag(is_flat(byte), HORIZONTAL);
        }),
        None => columns.for_each(|(usage, &byte)| *usage |= flag(byte == b'|', VERTICAL)),
    }
}

/// Runs of columns that walls pass through: one for each drawing that stands beside another.
fn panes(usage: &[u8]) -> Vec<Range<usize>> {
    let mut panes: Vec<Range<usize>> = Vec::new();
    let mut at = 0;
    for run in usage.chunk_by(|one, next| (*one == 0) == (*next == 0)) {
        // A column of cells that is open from top to bottom is no space between drawings.
        if run[0] != 0 && run.len() < 5 {
            let first = usage.iter().position(|&used| used != 0).unwrap_or(0);
            let last = usage.iter().rposition(|&used| used != 0).unwrap_or(0);
            return core::iter::once(first..last + 1).collect();
        }
        if run[0] != 0 {
            panes.push(at..at + run.len());
        }
        at += run.len();
    }
    panes
}

fn is_row_of_rooms(line: &str) -> bool {
    line.matches(is_vertical).nth(1).is_some()
        || trim(line).len() > 2 && trim(line).starts_with(is_vertical)
}

fn cut_short(line: &str, is_below: bool) -> Error {
    let side = if is_below { "under" } else { "above" };
    let message = alloc::format!(
        "There is no line of posts {side} these cells, so the drawing seems cut short. Paste all of it."
    );
    let error = Error::new(Code::RaggedRow, message).at(trim(line));
    if is_below {
        return error.offering(
            "Close it with a wall",
            Options::default().with(|new| new.text.layout = Some(Layout::Posts)),
        );
    }
    error
}

/// The error for the one place where lines of posts and of rooms do not take turns.
fn lost_line<'a>(drawn: impl Iterator<Item = &'a str> + Clone, pen: Pen) -> Option<Error> {
    let pairs = drawn.clone().zip(drawn.clone().skip(1));
    let mut repeats = pairs.filter(|&(one, next)| pen.is_post_line(one) == pen.is_post_line(next));
    let (_, line) = repeats.next()?;
    let message =
        "Lines of posts and lines of cells take turns, but not here. Add the line that is missing.";
    (repeats.next().is_none() && drawn.count() > 3)
        .then(|| Error::new(Code::RaggedRow, message).at(trim(line)))
}
