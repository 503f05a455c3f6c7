//! Colour laid over the cells: a fixed shade, or the wave of a search.

use crate::{
    Colour, Window,
    palette::{self, FRONTIER, HEAT, LOCKED, Palette, WAVE, ramp},
    pyramid::{Pyramid, Value},
};
use alloc::{string::String, vec::Vec};
use core::ops::Range;
use mazemole_core::{
    Cell, Map, Move, Puzzle,
    methods::{Record, Status},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shade {
    /// What the start can reach.
    Reach,
    /// The cells on some best route.
    Best,
    /// The cost from the start.
    Heat,
}

#[derive(Serialize, Deserialize)]
enum Meaning {
    /// One byte a cell: 0 for none, else a place on the shade's ramp.
    Shade(Shade),
    /// Four bytes a cell: the step that first reached it, out of this many.
    Wave(u32),
}

#[derive(Serialize, Deserialize)]
pub struct Overlay {
    meaning: Meaning,
    cols: usize,
    #[serde(with = "serde_bytes")]
    cells: Vec<u8>,
    pyramid: Pyramid,
}

impl Overlay {
    fn new<const N: usize>(
        map: &Map,
        meaning: Meaning,
        cells: Vec<u8>,
        blend: impl Fn([Value<N>; 4]) -> Value<N>,
    ) -> Overlay {
        let cols = map.cols() as usize;
        let fill =
            |row: usize, values: &mut [Value<N>]| values.copy_from_slice(&cells.as_chunks().0[row * cols..][..cols]);
        Overlay { pyramid: Pyramid::new(map.rows() as usize, cols, fill, blend), meaning, cols, cells }
    }

    /// `strengths` has each cell's place on the ramp, from 0 to 1, or `None` to leave it bare.
    pub fn shade(map: &Map, shade: Shade, strengths: impl Iterator<Item = Option<f32>>) -> Overlay {
        let cells = strengths.map(|strength| strength.map_or(0, |strength| 1 + (strength * 254.0) as u8)).collect();
        Overlay::new(map, Meaning::Shade(shade), cells, |[[a], [b], [c], [d]]| [a.max(b).max(c.max(d))])
    }

    pub fn wave(map: &Map, record: &Record) -> Overlay {
        let cells = bytemuck::cast_slice(&record.first_reached()).to_vec();
        Overlay::new(map, Meaning::Wave(record.steps()), cells, |steps| {
            steps.map(u32::from_ne_bytes).into_iter().fold(u32::MAX, u32::min).to_ne_bytes()
        })
    }

    pub(crate) fn is_wave(&self) -> bool {
        matches!(self.meaning, Meaning::Wave(_))
    }

    fn values<const N: usize>(&self, level: usize, row: usize) -> &[Value<N>] {
        if level == 0 {
            &self.cells.as_chunks().0[row * self.cols..][..self.cols]
        } else {
            self.pyramid.row(level, row)
        }
    }

    /// The step that first reached a cell of the map, if this is a wave and any did.
    pub fn reached(&self, cell: Cell) -> Option<u32> {
        self.is_wave()
            .then(|| u32::from_ne_bytes(self.values(0, cell.row as usize)[cell.col as usize]))
            .filter(|&step| step != u32::MAX)
    }

    /// The colours as they stand at a step of the search. From afar, a crest of new cells stands in for its frontier.
    pub(crate) fn tints(&self, palette: &Palette, step: u32, has_crest: bool) -> Tints<'_> {
        let tint = |place: usize| match self.meaning {
            Meaning::Shade(_) if place == 0 => (Colour::default(), 0),
            Meaning::Shade(Shade::Reach) => (palette.aside, 100),
            Meaning::Shade(Shade::Best) => (palette.aside, 140),
            Meaning::Shade(Shade::Heat) => (ramp(&HEAT, place as u8), 200),
            Meaning::Wave(_) => (ramp(&WAVE, place as u8), 150),
        };
        Tints { overlay: self, table: core::array::from_fn(tint), step, has_crest }
    }
}

pub(crate) struct Tints<'a> {
    overlay: &'a Overlay,
    table: [(Colour, u32); 256],
    step: u32,
    has_crest: bool,
}

impl Tints<'_> {
    /// Hands over the colour and its share for each value in part of a row.
    #[inline]
    pub fn each(&self, level: usize, row: usize, cols: Range<usize>, mut take: impl FnMut(usize, Colour, u32)) {
        match self.overlay.meaning {
            Meaning::Shade(_) => {
                for (at, &[place]) in self.overlay.values(level, row)[cols].iter().enumerate() {
                    take(at, self.table[usize::from(place)].0, self.table[usize::from(place)].1);
                }
            }
            Meaning::Wave(steps) => {
                let (per_step, crest) =
                    (u32::MAX / steps.max(1), if self.has_crest && self.step + 1 < steps { steps / 100 } else { 0 });
                for (at, &reached) in self.overlay.values(level, row)[cols].iter().enumerate() {
                    let reached = u32::from_ne_bytes(reached);
                    if reached <= self.step {
                        let (colour, share) = if self.step - reached < crest {
                            (FRONTIER, 220)
                        } else {
                            self.table[(reached * per_step) as usize >> 24]
                        };
                        take(at, colour, share);
                    }
                }
            }
        }
    }
}

/// What a search shows in the cells of one window at one step.
#[derive(Serialize, Deserialize)]
pub struct Detail {
    pub(crate) window: Window,
    /// Each cell's [`Status`] as a byte, or 0, and the move that entered it.
    pub(crate) cells: Vec<(u8, Option<Move>)>,
    pub(crate) labels: Vec<(Cell, String)>,
}

impl Detail {
    /// A window with more cells than this shows them too small for their costs to be read.
    const LABELLED: usize = 6000;

    pub fn new(puzzle: &Puzzle, record: &Record, step: u32, window: Window) -> Detail {
        let states = || window.cells().map(|cell| (cell, record.state(puzzle, cell, step)));
        let cells: Vec<_> = states()
            .map(|(_, state)| state.map_or((0, None), |state| (state.status as u8, state.entered_by)))
            .collect();
        let labelled = states().take(if cells.len() <= Self::LABELLED { cells.len() } else { 0 });
        Detail {
            window,
            labels: labelled.filter_map(|(cell, state)| Some((cell, puzzle.label(state?.score?)))).collect(),
            cells,
        }
    }
}

pub(crate) fn status_colour(status: u8) -> Option<Colour> {
    let colours = [
        (Status::Frontier, FRONTIER),
        (Status::LockedOut, LOCKED),
        (Status::Changed, palette::START),
        (Status::Pocket, palette::FAULT),
    ];
    colours.into_iter().find(|&(known, _)| known as u8 == status).map(|(_, colour)| colour)
}
