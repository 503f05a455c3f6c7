//! The picture of one cell, close up. A cell joins its neighbours of the same terrain, and is rounded elsewhere.
//! Each terrain has its own pattern, so colour is never the only difference.

use crate::{
    Colour,
    palette::{BLACK, FAULT, Palette, WHITE},
    pixels::{Pixels, cover, length},
};
use alloc::{vec, vec::Vec};
use mazemole_core::{Cell, Direction, Kind, Map, Terrain};

/// Sprites of one size, each made when first needed.
#[derive(Default)]
pub(crate) struct Sprites {
    side: u32,
    /// By terrain, then by the [`Direction::bit`] of each neighbour that it joins.
    made: Vec<Vec<Colour>>,
}

/// Dots as across, down and radius, in cells.
const SPECKS: [[[f32; 3]; 2]; 4] = [
    [[0.25, 0.3, 0.04], [0.7, 0.75, 0.03]],
    [[0.72, 0.22, 0.035], [0.35, 0.66, 0.045]],
    [[0.5, 0.45, 0.03], [0.16, 0.84, 0.035]],
    [[0.82, 0.55, 0.045], [0.4, 0.14, 0.03]],
];

impl Sprites {
    /// Forgets every sprite unless it is of this size already.
    pub fn resize(&mut self, side: u32) {
        if side != self.side {
            *self = Sprites {
                side,
                made: vec![Vec::new(); 256 * Terrain::ALL.len()],
            };
        }
    }

    pub fn side(&self) -> usize {
        self.side as usize
    }

    pub fn of(&mut self, map: &Map, cell: Cell, palette: &Palette) -> &[Colour] {
        let terrain = map.terrain(cell);
        let key = if is_ground(terrain, palette) {
            // A hash of the cell's place picks one of the four patterns of specks.
            ((cell.row.wrapping_mul(31) ^ cell.col).wrapping_mul(0x9E37_79B9) >> 30) as u8
        } else {
            joined_neighbours(map, cell)
        };
        let sprite = &mut self.made[256 * terrain as usize + usize::from(key)];
        if sprite.is_empty() {
            *sprite = draw(terrain, key, self.side, palette);
        }
        sprite
    }
}

/// The [`Direction::bit`] of each neighbour that has the cell's terrain, or is off the map.
fn joined_neighbours(map: &Map, cell: Cell) -> u8 {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let terrain = map.terrain(cell);
    let joins = |direction: Direction| {
        !map.contains(cell.moved(direction)) || map.terrain(cell.moved(direction)) == terrain
    };
    let mut bits = 0;
    for side in Direction::FOUR {
        if joins(side) {
            bits |= side.bit();
        }
    }
    // A corner matters only between two sides that join.
    for (corner, vertical, horizontal) in [
        (DownLeft, Down, Left),
        (DownRight, Down, Right),
        (UpLeft, Up, Left),
        (UpRight, Up, Right),
    ] {
        let sides = vertical.bit() | horizontal.bit();
        if bits & sides == sides && joins(corner) {
            bits |= corner.bit();
        }
    }
    bits
}

/// Whether a terrain fills its whole cell, whatever its neighbours are.
fn is_ground(terrain: Terrain, palette: &Palette) -> bool {
    terrain == base_terrain(palette) || terrain == Terrain::Margin
}

/// The terrain that the others are drawn on.
fn base_terrain(palette: &Palette) -> Terrain {
    if palette.kind == Kind::Mole {
        Terrain::Earth
    } else {
        Terrain::Floor
    }
}

pub(crate) fn draw(terrain: Terrain, key: u8, pixels: u32, palette: &Palette) -> Vec<Colour> {
    let mut out = Pixels::default();
    let size = pixels as f32;
    let colour = palette.terrain(terrain);
    if is_ground(terrain, palette) {
        out.reset(pixels, pixels, colour);
        match terrain {
            Terrain::Earth => SPECKS[usize::from(key)].iter().for_each(|[x, y, radius]| {
                out.disc([x * size, y * size], radius * size, colour.mix(BLACK, 50));
            }),
            Terrain::Floor if pixels > 14 => {
                out.disc([size / 2.0; 2], size / 28.0, colour.mix(palette.wall, 50));
            }
            _ => {}
        }
        return out.data;
    }

    let backing = palette.terrain(base_terrain(palette));
    out.reset(pixels, pixels, backing);
    let (inset, rounding) = if palette.kind == Kind::Mole {
        (0.07, 0.36)
    } else {
        (0.06, 0.2)
    };
    // Rock is hatched and oil has ripples: lines where `bands` is half way between whole numbers.
    let (lines, slope, ripple) = match terrain {
        Terrain::Oil => (colour.mix(WHITE, 90), 0.0, 0.45),
        Terrain::Unknown => (colour.mix(FAULT, 90), 1.0, 0.0),
        Terrain::Wall if palette.kind == Kind::Mole => (colour.mix(BLACK, 36), 1.0, 0.0),
        _ => (colour, 0.0, 0.0),
    };
    out.rows([0, 0, pixels as i32, pixels as i32], |row, _, y| {
        for (x, pixel) in row.iter_mut().enumerate() {
            let (u, v) = ((x as f32 + 0.5) / size, (y as f32 + 0.5) / size);
            let bands =
                3.0 * (v + u * slope) + ripple * 5.0 * u * (1.0 - u) * (1.0 - 2.0 * u) + 1.0;
            let fill = colour.mix(
                lines,
                cover(((bands - libm::floorf(bands) - 0.5).abs() - 0.09) * size / 3.6),
            );
            *pixel = backing.mix(fill, cover(outside(key, u, v, inset, rounding) * size));
        }
    });
    out.data
}

/// How far a point of the cell is outside its blob, in cells. Each quarter depends on its own three neighbours.
fn outside(joins: u8, u: f32, v: f32, inset: f32, rounding: f32) -> f32 {
    let has = |direction: Direction| joins & direction.bit() != 0;
    let (horizontal, vertical, corner) = match (u < 0.5, v < 0.5) {
        (true, true) => (Direction::Left, Direction::Up, Direction::UpLeft),
        (false, true) => (Direction::Right, Direction::Up, Direction::UpRight),
        (true, false) => (Direction::Left, Direction::Down, Direction::DownLeft),
        (false, false) => (Direction::Right, Direction::Down, Direction::DownRight),
    };
    let (from_side, from_end) = (u.min(1.0 - u), v.min(1.0 - v));
    match (has(horizontal), has(vertical)) {
        (true, true) if has(corner) => -1.0,
        (true, true) => inset - length(from_side, from_end),
        (true, false) => inset - from_end,
        (false, true) => inset - from_side,
        (false, false) => {
            length(
                (inset + rounding - from_side).max(0.0),
                (inset + rounding - from_end).max(0.0),
            ) - rounding
        }
    }
}
