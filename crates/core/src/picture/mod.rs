//! Reads a picture of a maze into an ordinary puzzle.
//!
//! ```text
//! pixels ─ ink ─▶ wall or paper ─ lattice ─▶ blocks or thin walls ─┐
//!                               └ freeform ─▶ one cell a pixel ────┴ ends ─▶ puzzle
//! ```

mod body;
mod freeform;
mod ink;
mod lattice;
mod polarity;

use crate::{
    Cell, Code, Error, Kind, Layout, Options, Reading, Result, limits,
    read::{
        Note,
        ends::{self, Clues},
    },
};
use alloc::{format, string::String, vec::Vec};
use ink::{Area, Ink};
use lattice::Grid;
use serde::Serialize;

/// Rows of pixels from the top, each of 1 to 4 bytes: grey, grey and alpha, RGB, or RGBA.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub width: u32,
    pub height: u32,
    pub pixels: &'a [u8],
}

/// How a picture was read, so that it can be shown under its map.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tracing {
    /// The left, top, width and height of the map in the picture's pixels.
    pub frame: [f32; 4],
    pub threshold: u8,
    pub invert: bool,
    /// Whether each cell is one pixel of a picture that has no grid.
    pub freeform: bool,
}

fn not_a_maze(why: &str) -> Error {
    Error::new(Code::BadPicture, format!("{why} Use a flat, sharp picture of a maze, cropped close to it."))
}

/// Also says how the picture was read, as far as that got, even where the reading fails.
pub fn read_picture(picture: Picture, options: &Options) -> (Result<Reading>, Tracing) {
    let mut tracing = Tracing::default();
    (read(picture, options, &mut tracing), tracing)
}

fn read(picture: Picture, options: &Options, tracing: &mut Tracing) -> Result<Reading> {
    limits::check_picture(picture.width.into(), picture.height.into())?;
    if options.kind.is_some_and(|kind| kind != Kind::Maze) {
        return Err(Error::new(Code::BadOption, "A picture is read as a maze. Solve it as one."));
    }
    let ink = Ink::new(picture, options)?;
    (tracing.threshold, tracing.invert) = (ink.threshold, ink.is_inverted);
    let grid = lattice::find(&ink);
    let mut reading = if let Some(grid) = grid {
        tracing.frame = grid.frame();
        if grid.is_thin { read_thin(&ink, &grid, options) } else { read_blocks(ink, &grid, options) }
    } else {
        let Area { left, top, width, height } = ink.area;
        (tracing.frame, tracing.freeform) = ([left, top, width, height].map(|length| length as f32), true);
        freeform::read(&ink, options)
    }?;
    if tracing.invert && options.invert.is_none() {
        reading.notes.insert(
            0,
            Note::new("The walls are the light part")
                .or("The dark part", Options { invert: Some(false), ..Options::default() }),
        );
    }
    Ok(reading)
}

/// A note for each end that a dot gave.
fn dot_notes(ink_dots: [Option<(usize, usize)>; 2]) -> impl Iterator<Item = Note> {
    ink_dots
        .into_iter()
        .zip(["The green dot is the start", "The red dot is the goal"])
        .filter_map(|(dot, text)| dot.map(|_| Note::new(text)))
}

/// Goes by way of text, so that the ends follow the very same rules.
fn read_blocks(ink: Ink, grid: &Grid, options: &Options) -> Result<Reading> {
    let (rows, cols) = (grid.down.cells, grid.across.cells);
    let mut text = Vec::with_capacity(rows * (cols + 1));
    for row in 0..rows {
        text.extend((0..cols).map(|col| if grid.is_block(&ink, row, col) { b'#' } else { b'.' }));
        text.push(b'\n');
    }
    let dots = ink.dots;
    drop(ink);
    for (Cell { row, col }, marker) in
        dots.into_iter().zip(*b"AB").filter_map(|(dot, marker)| Some((grid.cell_at(dot?), marker)))
    {
        text[row as usize * (cols + 1) + col as usize] = marker;
    }
    let options = Options { layout: Some(Layout::Characters), legend: None, index: None, ..options.clone() };
    let mut reading = crate::read(&String::from_utf8(text).unwrap_or_default(), &options).map_err(|mut error| {
        (error.line, error.column) = (None, None);
        error
    })?;
    let size = Note::new(format!("The picture is a maze of {rows} × {cols} blocks: steps count blocks"));
    reading.notes.splice(..0, core::iter::once(size).chain(dot_notes(dots)));
    Ok(Reading::new(reading.puzzle, reading.notes))
}

fn read_thin(ink: &Ink, grid: &Grid, options: &Options) -> Result<Reading> {
    let map = grid.thin_map(ink);
    let [starts, goals] = ink.dots.map(|dot| Vec::from_iter(dot.map(|dot| grid.cell_at(dot))));
    let mut gaps = map.thin_gaps();
    gaps.retain(|gap| !gap.iter().any(|cell| starts.contains(cell) || goals.contains(cell)));
    let mut notes = Vec::from([Note::new(format!(
        "The picture is a maze of {} × {} cells with thin walls: steps count cells",
        map.rows, map.cols
    ))]);
    notes.extend(dot_notes(ink.dots));
    let puzzle = ends::settle(map, Clues { starts, goals, gaps: Some(gaps) }, options, &mut notes)?;
    Ok(Reading::new(puzzle, notes))
}
