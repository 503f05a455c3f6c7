//! A cut through the ground: wavy strata of rock, boulders, lenses of oil and wandering tunnels.

use super::dice::Dice;
use crate::{Cell, Direction, Kind, Map, Puzzle, Result, Terrain};

struct Soil<'a> {
    map: Map,
    dice: &'a mut Dice,
    /// The size of things, which grows slowly with the map so that a large one still shows its features.
    scale: i32,
}

pub(super) fn generate(rows: u32, cols: u32, dice: &mut Dice) -> Result<Puzzle> {
    let scale = (rows.min(cols).isqrt() / 4).max(1) as i32;
    let mut soil = Soil {
        map: Map::filled(Kind::Mole, rows, cols, Terrain::Earth),
        dice,
        scale,
    };
    let features = rows * cols / (scale * scale) as u32;
    let mut depth = 0;
    while depth < rows as i32 {
        depth += soil.dice.between(7, 12) * scale;
        soil.stratum(depth);
    }
    for _ in 0..features / 110 {
        let (height, width) = (soil.size(1, 2), soil.size(1, 2));
        soil.blob(height, width, Terrain::Wall);
    }
    for _ in 0..features / 190 {
        let (height, width) = (soil.size(1, 1), soil.size(2, 5));
        soil.blob(height, width, Terrain::Oil);
    }
    for _ in 0..features.div_ceil(150) {
        soil.tunnel();
    }
    let (start, goal) = (
        Cell {
            row: 0,
            col: cols / 12,
        },
        Cell {
            row: rows - 1 - rows / 12,
            col: cols - 1 - cols / 12,
        },
    );
    for end in [start, goal] {
        soil.ellipse(
            (end.row as i32, end.col as i32),
            4 * scale,
            4 * scale,
            Terrain::Earth,
        );
        soil.map.set(end, Terrain::Floor);
    }
    Puzzle::between(soil.map, start, goal)
}

impl Soil<'_> {
    fn put(&mut self, row: i32, col: i32, terrain: Terrain) {
        let cell = Cell {
            row: row as u32,
            col: col as u32,
        };
        if self.map.contains(cell) {
            self.map.set(cell, terrain);
        }
    }

    fn size(&mut self, least: i32, most: i32) -> i32 {
        self.dice.between(least * self.scale, most * self.scale)
    }

    fn anywhere(&mut self) -> (i32, i32) {
        (
            self.dice.below(self.map.rows) as i32,
            self.dice.below(self.map.cols) as i32,
        )
    }

    /// A band of rock that rises and falls, broken by cracks of earth or oil.
    fn stratum(&mut self, depth: i32) {
        // Height and slope are in sixteenths of a cell.
        let (mut height, mut slope) = (0, 0);
        let (mut left, mut terrain) = (self.size(2, 10), Terrain::Wall);
        for col in 0..self.map.cols as i32 {
            slope = (slope + self.dice.between(-3, 3) - height / (24 * self.scale)).clamp(-9, 9);
            height += slope;
            left -= 1;
            if left == 0 {
                let crack = [Terrain::Earth, Terrain::Oil][self.dice.below(2) as usize];
                (left, terrain) = if terrain == Terrain::Wall {
                    (self.size(2, 5), crack)
                } else {
                    (self.size(5, 14), Terrain::Wall)
                };
            }
            (0..=self.scale).for_each(|down| self.put(depth + height / 16 + down, col, terrain));
        }
    }

    fn blob(&mut self, height: i32, width: i32, terrain: Terrain) {
        let (row, col) = self.anywhere();
        self.ellipse((row, col), 2 * height + 1, 2 * width + 1, terrain);
        let lobe = (
            row + self.dice.between(-height / 2, height / 2),
            col + self.dice.between(-width, width),
        );
        self.ellipse(lobe, height + 2, width + 2, terrain);
    }

    fn ellipse(&mut self, (row, col): (i32, i32), height: i32, width: i32, terrain: Terrain) {
        let squared = |length: i32| i64::from(length).pow(2);
        for down in -height / 2..=height / 2 {
            for across in (-width / 2..=width / 2).filter(|across| {
                squared(2 * down * width) + squared(2 * across * height) < squared(width * height)
            }) {
                self.put(row + down, col + across, terrain);
            }
        }
    }

    /// An old burrow: long runs sideways joined by short shafts, stopping at rock.
    fn tunnel(&mut self) {
        let (row, col) = self.anywhere();
        let mut cell = Cell {
            row: row as u32,
            col: col as u32,
        };
        let heading = [Direction::Left, Direction::Right][self.dice.below(2) as usize];
        for leg in 0..self.size(3, 7) {
            let shaft =
                [Direction::Down, Direction::Down, Direction::Up][self.dice.below(3) as usize];
            let (direction, length) = if leg % 2 == 0 {
                (heading, self.dice.between(2, 7))
            } else {
                (shaft, self.dice.between(2, 4))
            };
            for _ in 0..length {
                if self.map.is_open(cell.moved(direction)) {
                    cell = cell.moved(direction);
                    self.map.set(cell, Terrain::Floor);
                }
            }
        }
    }
}
