//! Finds the grid of blocks or thin walls that explains a drawing.

use super::{
    ink::Ink,
    mask::Area,
    profile::{Axis, Profile},
};
use mazemole_core::Map;

pub(crate) struct Grid {
    pub across: Axis,
    pub down: Axis,
    pub is_thin: bool,
}

fn is_mostly(pixels: impl Iterator<Item = bool>) -> bool {
    pixels
        .map(|is_wall| if is_wall { 1 } else { -1 })
        .sum::<i64>()
        > 0
}

pub(crate) fn find(ink: &Ink) -> Option<Grid> {
    let closed = Some(within_outer_wall(ink))
        .filter(|&area| area != ink.area && area.width >= 3 && area.height >= 3);
    let fits = [Some(ink.area), closed]
        .into_iter()
        .flatten()
        .filter_map(|area| find_in(ink, area));
    // Something drawn beside a maze can happen to keep to its lattice, but then the border is not a wall.
    fits.reduce(|loose, tight| if tight.is_thin { tight } else { loose })
}

/// The area between the first and last long straight lines, which leaves out a caption or an arrow.
fn within_outer_wall(ink: &Ink) -> Area {
    let Area {
        left, top, width, ..
    } = ink.area;
    let (mut rows, mut cols) = (Vec::new(), vec![0; width]);
    for row in ink.walls.rows(ink.area) {
        rows.push(bytecount::count(row, 1) as u32);
        cols.iter_mut()
            .zip(row)
            .for_each(|(count, &bit)| *count += u32::from(bit));
    }
    let long = |counts: &[u32]| {
        let enough = counts.iter().max().map_or(0, |most| most * 9 / 20);
        let first = counts
            .iter()
            .position(|&count| count >= enough)
            .unwrap_or(0);
        let last = counts
            .iter()
            .rposition(|&count| count >= enough)
            .unwrap_or(0);
        (first, last + 1 - first)
    };
    let ((x, width), (y, height)) = (long(&cols), long(&rows));
    Area {
        left: left + x,
        top: top + y,
        width,
        height,
    }
}

fn find_in(ink: &Ink, area: Area) -> Option<Grid> {
    let [x, y] = Profile::both(&ink.walls, area)?;
    let (wall, corridor) = (x.wall.min(y.wall), x.corridor.min(y.corridor));
    let grid = |rough: [f32; 2], walls: [f32; 2]| {
        Some(Grid {
            across: x.fit(area.left, rough[0], walls[0])?,
            down: y.fit(area.top, rough[1], walls[1])?,
            is_thin: walls[0] > 0.0,
        })
    };
    let thin = |corridors: [f32; 2]| {
        grid(
            [x.wall + corridors[0], y.wall + corridors[1]],
            [x.wall, y.wall],
        )
    };
    let blocks = |side: f32| grid([side; 2], [0.0; 2]);

    let is_even = wall > (0.88 * corridor).min(corridor - 0.95) && wall < 1.5 * corridor + 0.4;
    // Any picture at all is a grid of single pixels, so that reading needs pure shades and narrow corridors.
    let least = wall.min(corridor);
    let may_be_blocks = least >= 1.5
        || ink.greyness < 0.02 && (corridor <= 3.0 || area.width.max(area.height) < 64);
    let explaining = |grid: Option<Grid>| grid.filter(|grid| grid.explains(ink));
    let likeliest = if !is_even {
        explaining(thin([corridor; 2])).or_else(|| explaining(thin([x.corridor, y.corridor])))
    } else if may_be_blocks {
        explaining(blocks(f32::midpoint(wall, corridor)))
    } else {
        None
    };
    if likeliest.is_none() && may_be_blocks {
        return explaining(blocks(least));
    }
    likeliest
}

impl Grid {
    fn middle(&self, ink: &Ink, row: usize, col: usize) -> impl Iterator<Item = bool> {
        let across = self.across.middle(col);
        self.down
            .middle(row)
            .flat_map(move |y| across.clone().map(move |x| ink.walls.at(x, y)))
    }

    /// Whether the cells' middles are as plain as the grid says: all paper between thin walls, or one shade in a block.
    fn explains(&self, ink: &Ink) -> bool {
        let sampled = |cells: usize| (0..cells).step_by((cells / 100) | 1);
        let (mut odd, mut total) = (0, 0);
        for (row, col) in sampled(self.down.cells)
            .flat_map(|row| sampled(self.across.cells).map(move |col| (row, col)))
        {
            let (pixels, walls) = self
                .middle(ink, row, col)
                .fold((0, 0), |(pixels, walls), is_wall| {
                    (pixels + 1, walls + usize::from(is_wall))
                });
            let out_of_place = if self.is_thin {
                walls
            } else {
                walls.min(pixels - walls)
            };
            odd += usize::from(8 * out_of_place > pixels);
            total += 1;
        }
        let is_maze = self.across.cells.min(self.down.cells) >= if self.is_thin { 2 } else { 3 };
        is_maze && odd <= total / 20 && ink.greyness < 0.4
    }

    pub fn is_block(&self, ink: &Ink, row: usize, col: usize) -> bool {
        if self.across.pitch <= 1.0 && self.down.pitch <= 1.0 {
            return ink.walls.at(
                self.across.origin as usize + col,
                self.down.origin as usize + row,
            );
        }
        is_mostly(self.middle(ink, row, col))
    }

    pub fn thin_map(&self, ink: &Ink) -> Map {
        let (across, down) = (self.across, self.down);
        let horizontal = |line: u32, col: u32| {
            is_mostly(
                across
                    .middle(col as usize)
                    .map(|x| down.band(line as usize).any(|y| ink.walls.at(x, y))),
            )
        };
        let vertical = |row: u32, line: u32| {
            is_mostly(
                down.middle(row as usize)
                    .map(|y| across.band(line as usize).any(|x| ink.walls.at(x, y))),
            )
        };
        Map::thin(down.cells as u32, across.cells as u32, horizontal, vertical)
    }

    /// The left, top, width and height of the grid, in pixels.
    pub fn frame(&self) -> [f32; 4] {
        let [(left, width), (top, height)] = [self.across, self.down].map(|axis| {
            (
                axis.origin + axis.wall / 2.0,
                axis.pitch * axis.cells as f64,
            )
        });
        [left, top, width, height].map(|length| length as f32)
    }
}
