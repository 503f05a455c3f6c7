//! Thin walls between posts, at any pitch: `+--+`, a micromouse's `o---o`, and box drawing.

use super::{Lattice, Sink};
use crate::{
    Layout, Options,
    read::text::{end_of, filled_lines, head, is_blank, is_invisible, lines, trim},
};
use alloc::{vec, vec::Vec};
use core::ops::Range;
use unicode_width::UnicodeWidthChar;

const LEVEL: &str = "-─━═—–=";
const UPRIGHT: &str = "|│┃║¦";
const REACHES_DOWN: &str = "│┌┐├┤┬┼╷╻┃┏┓┣┫┳╋║╔╗╠╣╦╬╭╮";
const REACHES_RIGHT: &str = "─┌└├┬┴┼╶╺━┏┗┣┳┻╋═╔╚╠╦╩╬╭╰";

fn is_joint(letter: char) -> bool {
    letter == '+' || ('\u{2500}'..='\u{257F}').contains(&letter) && !LEVEL.contains(letter) && !UPRIGHT.contains(letter)
}

/// A line of the drawing, which can be read by column.
#[derive(Default)]
struct Strip<'a> {
    line: &'a str,
    /// Where each column begins in the line. A wide glyph's second column is empty.
    starts: Vec<usize>,
}

impl<'a> Strip<'a> {
    fn load(&mut self, line: &'a str) {
        self.line = line;
        self.starts.clear();
        for (at, letter) in line.char_indices().filter(|&(_, letter)| !is_invisible(letter)) {
            self.starts.push(at);
            if letter.width() == Some(2) {
                self.starts.push(at + letter.len_utf8());
            }
        }
    }

    fn text(&self, columns: Range<usize>) -> &'a str {
        let at = |column: usize| self.starts.get(column).copied().unwrap_or(self.line.len());
        &self.line[at(columns.start)..at(columns.end)]
    }

    fn has(&self, column: usize, among: &str) -> bool {
        self.text(column..column + 1).starts_with(|letter| among.contains(letter))
    }
}

pub(super) fn cut<'a>(text: &'a str, options: &Options, sink: &mut dyn Sink<'a>) -> bool {
    // Once the layout is stated, a blank line or column is a corridor that runs right through the maze.
    let is_forced = options.layout == Some(Layout::Posts);
    let is_top = |line: &&str| head(line).contains(|letter| LEVEL.contains(letter) || is_joint(letter));
    let top = filled_lines(text).take(2).filter(|line| !trim(line).starts_with('#')).find(is_top);
    let Some(post) = top.and_then(|top| trim(top).chars().next()) else { return false };
    if !(is_joint(post) || "o.*·•:".contains(post) || !post.is_ascii() && LEVEL.contains(post))
        || !is_forced && !text.contains(|letter| UPRIGHT.contains(letter) || letter == '┘')
    {
        return false;
    }
    let lines: Vec<&str> = lines(text).filter(|line| is_forced || !is_blank(line)).collect();
    // Where the top row of posts is dots, the others are often colons.
    let is_post = |letter: char| letter == post || post == '.' && letter == ':';
    let is_post_line = |line: &str| {
        line.contains(is_joint) || line.contains('─') || trim(line).starts_with(is_post) && !line.contains('|')
    };
    let Some(mut down) = Lattice::through((0..lines.len()).filter(|&at| is_post_line(lines[at]))) else { return false };
    if !post.is_ascii() && down.pitch % 2 == 0 {
        // In box drawing a line of posts may show nothing but upright walls.
        down = Lattice { pitch: 2, cells: down.cells * down.pitch / 2, ..down };
    }

    let mut strip = Strip::default();
    let (mut has_post, mut is_spanned) = (vec![], vec![]);
    for &line in &lines[down.first..=down.line(down.cells)] {
        strip.load(line);
        let on_posts = is_post_line(line);
        has_post.resize(has_post.len().max(strip.starts.len()), false);
        is_spanned.resize(has_post.len(), false);
        for column in 0..strip.starts.len() {
            let letter = strip.text(column..column + 1).chars().next().unwrap_or(' ');
            has_post[column] |=
                is_joint(letter) || UPRIGHT.contains(letter) || on_posts && is_post(letter) && !LEVEL.contains(post);
            is_spanned[column] |= has_post[column] || on_posts && LEVEL.contains(letter);
        }
    }
    if is_forced {
        is_spanned.fill(true);
    }
    let panes = panes(&is_spanned);
    sink.panes(panes.len() as u32);
    let pane = options.index.filter(|_| panes.len() > 1).and_then(|index| panes.get(index as usize)).or(panes.first());
    let Some(across) = pane.and_then(|pane| Lattice::through(pane.clone().filter(|&column| has_post[column]))) else {
        return false;
    };
    let is_cramped = post.is_ascii() && (across.pitch == 1 || down.pitch == 1);
    if !is_cramped && sink.has_room(2 * down.cells + 1, 2 * across.cells + 1) {
        Drawing { lines: &lines, across, down, is_alone: panes.len() == 1 }.emit(sink);
    }
    !is_cramped
}

/// Runs of columns that walls pass through: one for each drawing that stands beside another.
fn panes(is_spanned: &[bool]) -> Vec<Range<usize>> {
    let mut at = 0;
    let runs = is_spanned.chunk_by(PartialEq::eq).map(|run| {
        at += run.len();
        at - run.len()..at
    });
    let panes: Vec<_> = runs.filter(|run| is_spanned[run.start]).collect();
    match (panes.first(), panes.last()) {
        // A column of cells that is open from top to bottom is no space between drawings.
        (Some(first), Some(last)) if panes.iter().any(|pane| pane.len() < 5) => {
            core::iter::once(first.start..last.end).collect()
        }
        _ => panes,
    }
}

struct Drawing<'a, 'b> {
    lines: &'b [&'a str],
    across: Lattice,
    down: Lattice,
    /// Whether text to the left and right belongs to this drawing.
    is_alone: bool,
}

impl<'a> Drawing<'a, '_> {
    fn emit(&self, sink: &mut dyn Sink<'a>) {
        let (mut posts, mut beyond) = (Strip::default(), Strip::default());
        let mut rooms: Vec<Strip> = (1..self.down.pitch).map(|_| Strip::default()).collect();
        for row in 0..=self.down.cells {
            let at = self.down.line(row);
            let outer = if row == 0 { at.checked_sub(1) } else { (row == self.down.cells).then_some(at + 1) };
            posts.load(self.lines[at]);
            beyond.load(outer.and_then(|at| self.lines.get(at)).copied().unwrap_or_default());
            self.emit_levels(&posts, &beyond, sink);
            if row < self.down.cells {
                rooms.iter_mut().zip(&self.lines[at + 1..]).for_each(|(room, line)| room.load(line));
                self.emit_rooms(&posts, &rooms, sink);
            }
        }
    }

    fn inside(&self, col: usize) -> Range<usize> {
        self.across.line(col) + 1..self.across.line(col + 1)
    }

    fn emit_levels(&self, posts: &Strip<'a>, beyond: &Strip<'a>, sink: &mut dyn Sink<'a>) {
        for col in 0..self.across.cells {
            let slot = posts.text(self.inside(col));
            let is_wall = |letter| LEVEL.contains(letter);
            let is_walled = if self.across.pitch == 1 {
                posts.has(self.across.line(col), REACHES_RIGHT)
            } else {
                slot.contains(is_wall)
            };
            let marks = [trim(slot.trim_matches(is_wall)), trim(beyond.text(self.inside(col)))];
            sink.cell("#");
            sink.cell(marks.into_iter().find(|mark| !mark.is_empty()).unwrap_or(if is_walled {
                "#"
            } else {
                marks[0]
            }));
        }
        sink.cell("#");
        sink.end_row(end_of(posts.line));
    }

    fn emit_rooms(&self, posts: &Strip<'a>, rooms: &[Strip<'a>], sink: &mut dyn Sink<'a>) {
        let mark = |columns: Range<usize>| {
            rooms.iter().map(|room| trim(room.text(columns.clone()))).find(|mark| !mark.is_empty())
        };
        for col in 0..=self.across.cells {
            let x = self.across.line(col);
            let is_walled = if rooms.is_empty() {
                posts.has(x, REACHES_DOWN)
            } else {
                rooms.iter().any(|room| room.has(x, UPRIGHT))
            };
            let outside = match col {
                0 if self.is_alone => mark(0..x),
                _ if self.is_alone && col == self.across.cells => mark(x + 1..usize::MAX),
                _ => None,
            };
            sink.cell(if is_walled { "#" } else { mark(x..x + 1).or(outside).unwrap_or(" ") });
            if col < self.across.cells {
                sink.cell(mark(self.inside(col)).unwrap_or(" "));
            }
        }
        sink.end_row(end_of(posts.line));
    }
}
