//! The mole write-up's second attempt. The map is cut into rectangles of one terrain, and the depth-first search
//! crosses each in one hop, by Manhattan distance. It never leaves a block by the side it came in,
//! and that is its flaw: some maps need just that.

use super::{
    dfs,
    recorder::{Recorded, Recorder},
};
use crate::{
    Cell, Direction, Puzzle, Space,
    cell::{rectangle, side_of},
};
use alloc::{collections::BTreeMap, vec, vec::Vec};

const UNCUT: u32 = u32::MAX;

struct Blocks<'a> {
    puzzle: &'a Puzzle,
    space: &'a Space<'a>,
    /// Each open cell's block.
    block_of: Vec<u32>,
    /// Each block's top-left and bottom-right cells.
    corners: Vec<[Cell; 2]>,
    goals: BTreeMap<u32, Vec<Cell>>,
}

pub(super) fn search(log: &mut Recorder) -> Recorded {
    let blocks = Blocks::cut(log.puzzle, log.space);
    dfs::deepen(
        log,
        |cell| blocks.of(cell) as usize,
        |cell, by| blocks.hops(cell, by),
    )
}

/// The direct route between two cells of one block: down or up first, then across.
fn direct(from: Cell, to: Cell) -> Vec<Direction> {
    let legs = [
        (Direction::Down, from.row, to.row),
        (Direction::Up, to.row, from.row),
        (Direction::Right, from.col, to.col),
        (Direction::Left, to.col, from.col),
    ];
    legs.into_iter()
        .flat_map(|(direction, near, far)| {
            core::iter::repeat_n(direction, far.saturating_sub(near) as usize)
        })
        .collect()
}

impl<'a> Blocks<'a> {
    /// From each cell not yet in a block, grows a rectangle as far right as it goes, then down.
    fn cut(puzzle: &'a Puzzle, space: &'a Space<'a>) -> Self {
        let map = puzzle.map();
        let mut blocks = Blocks {
            puzzle,
            space,
            block_of: vec![UNCUT; map.area()],
            corners: Vec::new(),
            goals: BTreeMap::new(),
        };
        for first in map.cells().filter(|&cell| map.is_open(cell)) {
            if blocks.of(first) != UNCUT {
                continue;
            }
            let is_alike =
                |cell| (map.terrain(cell), map.cost(cell)) == (map.terrain(first), map.cost(first));
            let extends = |cell, direction| {
                blocks
                    .next(cell, direction)
                    .is_some_and(|next| is_alike(next) && blocks.of(next) == UNCUT)
            };
            let mut last = first;
            while extends(last, Direction::Right) {
                last = last.moved(Direction::Right);
            }
            let joins_below = |cell: Cell| {
                extends(cell, Direction::Down)
                    && (cell.col == first.col
                        || !map.has_thin_wall(cell.moved(Direction::Down), Direction::Left))
            };
            while side_of([first, last], Direction::Down).all(joins_below) {
                last = last.moved(Direction::Down);
            }
            for cell in rectangle([first, last]) {
                blocks.block_of[map.index(cell)] = blocks.corners.len() as u32;
            }
            blocks.corners.push([first, last]);
        }
        for &goal in puzzle.goals() {
            blocks.goals.entry(blocks.of(goal)).or_default().push(goal);
        }
        blocks
    }

    fn next(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.space
            .step(self.space.start_at(cell), direction)
            .ok()
            .map(|made| made.to.cell)
    }

    fn of(&self, cell: Cell) -> u32 {
        self.block_of[self.puzzle.map().index(cell)]
    }

    /// The hops from a cell: to the nearest goal in its block, and into each neighbouring block by the nearest door.
    fn hops(&self, cell: Cell, entered_by: Option<Direction>) -> Vec<Vec<Direction>> {
        let corners = self.corners[self.of(cell) as usize];
        let goal = self
            .goals
            .get(&self.of(cell))
            .and_then(|goals| goals.iter().min_by_key(|goal| goal.manhattan(cell)));
        let mut hops = Vec::from_iter(goal.map(|&goal| direct(cell, goal)));
        for direction in self.puzzle.rules().order {
            if Some(direction.opposite()) == entered_by {
                continue;
            }
            // Each cell on this side that has a way out, with the block that it leads into.
            let doors: Vec<(Cell, u32)> = side_of(corners, direction)
                .filter_map(|door| Some((door, self.of(self.next(door, direction)?))))
                .collect();
            let nearest = doors
                .chunk_by(|a, b| a.1 == b.1)
                .filter_map(|doors| doors.iter().min_by_key(|(door, _)| door.manhattan(cell)));
            hops.extend(nearest.map(|&(door, _)| [direct(cell, door), vec![direction]].concat()));
        }
        hops
    }
}
