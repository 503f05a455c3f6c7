//! How the floor of a map hangs together. Most printed mazes are in one piece and have no loops.

use mazemole_core::{Direction, Map};
use tiny_sort::stable;

pub(crate) struct Shape {
    pub floor: usize,
    /// The cells in each piece of floor, the largest first.
    pub pieces: Vec<usize>,
    pub loops: usize,
}

impl Shape {
    pub fn of(map: &Map) -> Shape {
        let mut is_seen = vec![false; map.area()];
        let (mut pieces, mut moves) = (Vec::new(), 0);
        for seed in map.cells().filter(|&cell| map.is_open(cell)) {
            if std::mem::replace(&mut is_seen[map.index(seed)], true) {
                continue;
            }
            let (mut stack, mut size) = (vec![seed], 0);
            while let Some(cell) = stack.pop() {
                size += 1;
                for side in Direction::FOUR {
                    let next = cell.moved(side);
                    if map.is_open(next) && !map.has_thin_wall(cell, side) {
                        moves += 1;
                        if !std::mem::replace(&mut is_seen[map.index(next)], true) {
                            stack.push(next);
                        }
                    }
                }
            }
            pieces.push(size);
        }
        stable::sort_by(&mut pieces, |a, b| b.cmp(a));
        let floor = pieces.iter().sum();
        Shape {
            floor,
            loops: moves / 2 + pieces.len() - floor,
            pieces,
        }
    }

    pub fn is_perfect(&self) -> bool {
        self.pieces.len() == 1 && self.loops == 0
    }

    /// The share of the floor that lies outside this many of the largest pieces.
    pub fn share_beyond(&self, pieces: usize) -> f32 {
        self.pieces.iter().skip(pieces).sum::<usize>() as f32 / self.floor.max(1) as f32
    }
}
