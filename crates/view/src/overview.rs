//! The map from afar. Each cell, or square of cells, has a *tone*: a byte that no theme changes.
//!
//! In a maze or a cost grid the tone runs from 0, plain floor, to 255, wall. In a mole's map it holds the shares
//! of rock, tunnel and oil in fifths, as three digits in base 6.

use crate::{
    Colour,
    palette::{Palette, ramp},
    pyramid::{Pyramid, Value},
};
use core::ops::Range;
use mazemole_core::{Cell, Kind, Map, Terrain};
use serde::{Deserialize, Serialize};

/// The tone of a cost grid's dearest cell.
const DEAREST: u32 = 127;
/// The tone of each [`Terrain`] in a mole's map.
const SOIL_TONES: [u8; 6] = [5 * 36, 5 * 6, 0, 5, 5 * 36, 5];

#[derive(Default, Serialize, Deserialize)]
pub struct Overview {
    pub(crate) pyramid: Pyramid,
    highest_cost: u32,
}

#[inline]
fn mean(tones: [Value<1>; 4]) -> Value<1> {
    [((tones.iter().map(|&[tone]| u16::from(tone)).sum::<u16>() + 2) / 4) as u8]
}

#[inline]
fn mean_soil(tones: [Value<1>; 4]) -> Value<1> {
    let share =
        |digit: u8| (tones.iter().map(|&[tone]| tone / digit % 6).sum::<u8>() + 2) / 4 * digit;
    [share(36) + share(6) + share(1)]
}

impl Overview {
    pub fn new(map: &Map) -> Overview {
        let bare = Overview {
            pyramid: Pyramid::default(),
            highest_cost: map.highest_cost().max(1),
        };
        let (rows, cols) = (map.rows() as usize, map.cols() as usize);
        let fill = |row, tones: &mut [Value<1>]| bare.tones(map, row, 0..cols, tones);
        let pyramid = if map.kind() == Kind::Mole {
            Pyramid::new(rows, cols, fill, mean_soil)
        } else {
            Pyramid::new(rows, cols, fill, mean)
        };
        Overview { pyramid, ..bare }
    }

    /// The tones of part of a row of cells.
    pub(crate) fn tones(&self, map: &Map, row: usize, cols: Range<usize>, tones: &mut [Value<1>]) {
        let codes = &map.codes()[row * map.cols() as usize..][cols.clone()];
        let slots = tones.iter_mut().zip(codes);
        match map.kind() {
            Kind::Mole => slots
                .for_each(|(tone, &code)| *tone = [SOIL_TONES[Terrain::from_code(code) as usize]]),
            Kind::Maze if !map.is_thin() => {
                slots.for_each(|(tone, &code)| {
                    *tone = [if code == Terrain::Wall as u8 { 255 } else { 0 }];
                });
            }
            _ => tones.iter_mut().zip(cols).for_each(|(tone, col)| {
                *tone = [self.tone(
                    map,
                    Cell {
                        row: row as u32,
                        col: col as u32,
                    },
                )];
            }),
        }
    }

    /// The tone of a cell in a cost grid or between thin walls.
    pub(crate) fn tone(&self, map: &Map, cell: Cell) -> u8 {
        match map.terrain(cell) {
            Terrain::Wall => 255,
            _ if map.is_thin() => 36 * map.thin_walls(cell).count_ones() as u8,
            _ => (map.cost(cell) * DEAREST / self.highest_cost).min(DEAREST) as u8,
        }
    }

    /// Follows a change to one cell of the map.
    pub(crate) fn refresh(&mut self, map: &Map, cell: Cell) {
        let (row, col) = (cell.row as usize, cell.col as usize);
        for level in 1..=self.pyramid.top_level() {
            // The row or column, in the level below, of one half of the square that holds the cell.
            let place = |at: usize, half: usize, cells: u32| {
                (2 * (at >> level) + half).min((cells as usize - 1) >> (level - 1))
            };
            let quarters = [0, 1, 2, 3].map(|quarter| {
                let row = place(row, quarter / 2, map.rows());
                let col = place(col, quarter % 2, map.cols());
                if level > 1 {
                    return self.pyramid.row(level - 1, row)[col];
                }
                let mut tone = [[0]];
                self.tones(map, row, col..col + 1, &mut tone);
                tone[0]
            });
            let [tone] = if map.kind() == Kind::Mole {
                mean_soil(quarters)
            } else {
                mean(quarters)
            };
            self.pyramid.set(level, row, col, tone);
        }
    }
}

pub(crate) fn tone_colour(palette: &Palette, tone: u8) -> Colour {
    match palette.kind {
        Kind::Maze => ramp(&[palette.floor, palette.wall], tone),
        Kind::Costs => ramp(&[palette.floor, palette.dear, palette.wall], tone),
        Kind::Mole => {
            let [rock, tunnel, oil] = [36, 6, 1].map(|digit| u32::from(tone / digit % 6));
            let mut colour = palette.earth;
            let mut weight = 5_u32.saturating_sub(rock + tunnel + oil);
            for (other, share) in [
                (palette.wall, rock),
                (palette.floor, tunnel),
                (palette.oil, oil),
            ] {
                weight += share;
                colour = colour.mix(other, 256 * share / weight.max(1));
            }
            colour
        }
    }
}
