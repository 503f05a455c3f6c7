//! The frontier of Dijkstra's method.
//!
//! Scores leave it in order, so the scores made by adding one fixed toll to them are in order too. Each of a map's
//! few tolls therefore gets a plain queue, its *lane*. Only costs of 10 and more need the heap.

use crate::{Kind, Move, Score, limits};
use alloc::collections::{BinaryHeap, VecDeque};

const HEAP: usize = 10;
const EMPTY: u128 = u128::MAX;

/// An entry is one number, which is quick to compare. From the top: oil, cost in twice the bits, steps and the cell.
const BITS: u32 = 25;
const _: () =
    assert!(limits::SCORED_CELLS < 1 << BITS && limits::SCORED_CELLS * crate::score::DIAGONAL < 1 << (2 * BITS));

pub(super) struct Frontier {
    kind: Kind,
    /// The least entry of each lane, and then of the heap. Those of the lanes are kept only here.
    fronts: [u128; HEAP + 1],
    lanes: [VecDeque<u128>; HEAP],
    /// Inverted, so that the least comes first.
    heap: BinaryHeap<u128>,
}

#[inline(always)]
fn entry(score: Score, cell: usize) -> u128 {
    let rest = u64::from(score.steps) << BITS | cell as u64;
    (u128::from(score.oil) << (2 * BITS) | u128::from(score.cost)) << (2 * BITS) | u128::from(rest)
}

impl Frontier {
    pub fn new(kind: Kind) -> Frontier {
        Frontier { kind, fronts: [EMPTY; HEAP + 1], lanes: Default::default(), heap: BinaryHeap::new() }
    }

    /// Adds a cell whose score comes in no particular order.
    pub fn seed(&mut self, score: Score, cell: usize) {
        self.heap.push(!entry(score, cell));
        self.fronts[HEAP] = self.fronts[HEAP].min(entry(score, cell));
    }

    /// Adds a cell whose score is that of the last one taken, plus the `toll` of a move that `way`.
    #[inline(always)]
    pub fn push(&mut self, score: Score, cell: usize, way: Move, toll: Score) {
        let lane = match self.kind {
            Kind::Maze => usize::from(way.is_diagonal() && toll.cost > 1),
            Kind::Mole | Kind::Costs => toll.oil as usize + toll.cost as usize,
        };
        if lane >= HEAP {
            self.seed(score, cell);
        } else if self.fronts[lane] == EMPTY {
            self.fronts[lane] = entry(score, cell);
        } else {
            self.lanes[lane].push_back(entry(score, cell));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Score, usize)> {
        let (mut least, mut from) = (self.fronts[HEAP], HEAP);
        for lane in 0..if self.kind == Kind::Costs { HEAP } else { 3 } {
            (least, from) =
                core::hint::select_unpredictable(self.fronts[lane] < least, (self.fronts[lane], lane), (least, from));
        }
        if least == EMPTY {
            return None;
        }
        self.fronts[from] = if from < HEAP {
            self.lanes[from].pop_front().unwrap_or(EMPTY)
        } else {
            self.heap.pop();
            self.heap.peek().map_or(EMPTY, |inverted| !inverted)
        };
        let part = |at: u32, width: u32| (least >> (at * BITS)) as u64 & ((1 << (width * BITS)) - 1);
        Some((Score { oil: part(4, 1) as u32, cost: part(2, 2), steps: part(1, 1) as u32 }, part(0, 1) as usize))
    }
}
