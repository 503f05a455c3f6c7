//! A* over a [`CellGraph`]. One of these serves search after search, and each costs only what it explores.

use super::{Buckets, CellGraph, directions_in};
use crate::{Cell, Diagonals, Direction};
use alloc::{vec, vec::Vec};

const UNREACHED: u64 = u64::MAX;
/// Past this, one more move could overflow a cost.
const HIGHEST_COST: u64 = u64::MAX / 2;

/// Where a search is heading, and when it may stop.
#[derive(Clone, Copy)]
pub(crate) struct Aim<'a> {
    /// In reading order. With none, the search goes everywhere.
    pub targets: &'a [Cell],
    /// Whether every best route must have its final costs, and not only one of them.
    pub settles_ties: bool,
    /// The most cells to expand.
    pub budget: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    /// The least cost of any target.
    Reached(u64),
    Exhausted,
    OverBudget,
    Overflowed,
}

pub(crate) struct AStar {
    /// Each cell's cost so far. There are `margin` spare entries at each end, so that any cell has eight neighbours.
    costs: Vec<u64>,
    margin: usize,
    entered_by: Vec<Direction>,
    /// The cells that have a cost, some more than once.
    reached: Vec<u32>,
    /// Each cell with the low bits of its cost, which show whether the entry is out of date.
    queue: Buckets<(u32, u32)>,
    pub expanded: usize,
}

/// The heuristic, which measures to the rectangle round the targets.
struct Bounds {
    rows: [i32; 2],
    cols: [i32; 2],
    /// What each cell is taken to weigh.
    weight: u64,
}

impl Bounds {
    fn new(graph: &CellGraph, targets: &[Cell]) -> Bounds {
        let range = |part: fn(&Cell) -> u32| {
            let parts = || targets.iter().map(part);
            [parts().min(), parts().max()].map(|end| end.unwrap_or(0) as i32)
        };
        let longest = graph.lengths[1] * (graph.cols + graph.exits.len() / graph.cols) as u64;
        let weight = if targets.is_empty() {
            0
        } else {
            graph.least_weight.into()
        };
        Bounds {
            rows: range(|cell| cell.row),
            cols: range(|cell| cell.col),
            weight: (HIGHEST_COST / 2 / longest).min(weight),
        }
    }

    /// How many rows and columns away a cell is.
    #[inline(always)]
    fn gap(&self, cell: Cell) -> (u32, u32) {
        let outside = |at: u32, [first, last]: [i32; 2]| {
            ((at as i32 - first).abs() + (at as i32 - last).abs() - (last - first)) as u32 / 2
        };
        (outside(cell.row, self.rows), outside(cell.col, self.cols))
    }

    #[inline(always)]
    fn holds(&self, cell: Cell) -> bool {
        let (rows, cols) = self.gap(cell);
        rows + cols == 0
    }

    #[inline(always)]
    fn heuristic(&self, graph: &CellGraph, cell: Cell) -> u64 {
        let (rows, cols) = self.gap(cell);
        graph.span(rows, cols) * self.weight
    }
}

impl AStar {
    pub fn new(graph: &CellGraph) -> AStar {
        // Octile lengths are in tiny units. The ring should span what one move can add to a key, and no more.
        let shift = match graph.diagonals {
            Some(Diagonals::Octile) if graph.weights.is_empty() => 17,
            Some(Diagonals::Octile) => 20,
            _ => 0,
        };
        let margin = graph.cols + 1;
        AStar {
            costs: vec![UNREACHED; graph.exits.len() + 2 * margin],
            margin,
            entered_by: vec![Direction::Down; graph.exits.len()],
            reached: Vec::new(),
            queue: Buckets::new(shift),
            expanded: 0,
        }
    }

    /// The cost of the best route found to a cell.
    #[inline]
    pub fn cost(&self, index: usize) -> Option<u64> {
        Some(self.costs[self.margin + index]).filter(|&cost| cost != UNREACHED)
    }

    /// The last move of that route, for a cell that is no source.
    pub fn entered_by(&self, index: usize) -> Direction {
        self.entered_by[index]
    }

    /// Each source comes with what it costs to start there.
    pub fn search(&mut self, graph: &CellGraph, sources: &[(Cell, u64)], aim: Aim) -> Outcome {
        for index in self.reached.drain(..) {
            self.costs[self.margin + index as usize] = UNREACHED;
        }
        self.expanded = 0;
        let bounds = Bounds::new(graph, aim.targets);
        let keys = || {
            sources
                .iter()
                .map(|&(cell, cost)| cost + bounds.heuristic(graph, cell))
        };
        let least = keys().min().unwrap_or(0);
        self.queue.restart(least);
        for (&(cell, cost), key) in sources.iter().zip(keys()) {
            self.offer(graph.index(cell), cost, key);
        }
        let mut best = UNREACHED;
        while let Some(floor) = self.queue.advance().filter(|&floor| floor <= best) {
            if floor > HIGHEST_COST {
                return Outcome::Overflowed;
            }
            if let Some(outcome) =
                self.expand_bucket(graph, &bounds, aim, floor.max(least), &mut best)
            {
                return outcome;
            }
        }
        if best == UNREACHED {
            Outcome::Exhausted
        } else {
            Outcome::Reached(best)
        }
    }

    /// Gives the outcome, if the search ends in this bucket. No route that is not found yet costs less than `floor`.
    /// This is a function of its own because browsers optimise a function only between its calls.
    #[inline(never)]
    fn expand_bucket(
        &mut self,
        graph: &CellGraph,
        bounds: &Bounds,
        aim: Aim,
        floor: u64,
        best: &mut u64,
    ) -> Option<Outcome> {
        while let Some((index, check)) = self.queue.pop() {
            let cost = self.costs[self.margin + index as usize];
            if cost as u32 != check {
                continue;
            }
            let cell = graph.cell(index as usize);
            if bounds.holds(cell) && aim.targets.binary_search(&cell).is_ok() {
                *best = cost.min(*best);
                if !aim.settles_ties && *best <= floor {
                    return Some(Outcome::Reached(*best));
                }
            }
            if self.expanded == aim.budget {
                return Some(Outcome::OverBudget);
            }
            self.expanded += 1;
            self.expand(graph, bounds, cell, cost);
        }
        None
    }

    #[inline(always)]
    fn expand(&mut self, graph: &CellGraph, bounds: &Bounds, cell: Cell, cost: u64) {
        let index = graph.index(cell);
        for direction in directions_in(graph.exits[index] & self.dearer_sides(graph, index, cost)) {
            let next = graph.moved(index, direction, 1);
            let cost = cost + graph.length(direction) * graph.weight(next);
            if cost < self.costs[self.margin + next] {
                self.entered_by[next] = direction;
                let key = cost + bounds.heuristic(graph, cell.moved(direction));
                self.offer(next, cost, key);
            }
        }
    }

    /// The directions in which a move from this cell might lower a cost. Few do, so all are tested without a branch.
    #[inline(always)]
    fn dearer_sides(&self, graph: &CellGraph, index: usize, cost: u64) -> u8 {
        let [straight, diagonal] = graph
            .lengths
            .map(|length| cost + length * u64::from(graph.least_weight));
        let row = |down: usize| &self.costs[index + down * graph.cols..][..3];
        let (above, here, below) = (row(0), row(1), row(2));
        let side = |is_dearer: bool, direction: Direction| u8::from(is_dearer) * direction.bit();
        side(below[1] > straight, Direction::Down)
            | side(here[0] > straight, Direction::Left)
            | side(here[2] > straight, Direction::Right)
            | side(above[1] > straight, Direction::Up)
            | side(below[0] > diagonal, Direction::DownLeft)
            | side(below[2] > diagonal, Direction::DownRight)
            | side(above[0] > diagonal, Direction::UpLeft)
            | side(above[2] > diagonal, Direction::UpRight)
    }

    #[inline(always)]
    fn offer(&mut self, index: usize, cost: u64, key: u64) {
        self.costs[self.margin + index] = cost;
        self.reached.push(index as u32);
        self.queue.push(key, (index as u32, cost as u32));
    }
}
