//! The solver for cost grids: cost first and steps later, as for the mole.
//!
//! A cost belongs to the cell entered, so the first neighbour to be expanded nearly always settles a cell's total.
//! Cells wait in buckets, and a whole bucket is expanded without a branch. A route has the least cost exactly when it
//! enters each cell from one of that cell's lowest neighbours, and `shortest` picks among those routes.

use super::{Overflow, places::Places, shortest};
use crate::{Map, Puzzle, Route, Terrain, limits, search::Buckets};
use alloc::vec::Vec;
use tiny_sort::stable;
use wide::u32x4;

const BATCH: usize = 64;
/// The bit of [`Entry::cost`] that marks a goal.
const GOAL: u32 = 1 << 31;
const HIGHEST_TOTAL: u32 = u32::MAX - 4 * limits::COST;

#[derive(Clone, Copy)]
struct Entry {
    /// One more than the least total found. A wall has 0, which nothing can lower.
    total: u32,
    cost: u32,
}

#[inline(never)]
pub(super) fn solve(puzzle: &Puzzle) -> Result<Option<Route>, Overflow> {
    let (map, space) = (puzzle.map(), puzzle.space());
    let places = Places::new(map);
    let mut entries = places.table(Entry { total: 0, cost: 0 }, |cells, row| {
        let cells = map.codes[cells.clone()].iter().zip(&map.costs[cells]);
        for (entry, (&code, &cost)) in row.iter_mut().zip(cells) {
            let total = u32::from(code == Terrain::Floor as u8).wrapping_neg();
            *entry = Entry { total, cost };
        }
    });
    let mut queue = Buckets::new(bucket_shift(map));
    for &goal in puzzle.goals() {
        entries[places.of(goal)].cost |= GOAL;
    }
    for &start in puzzle.starts() {
        let total = space.start_score(start).cost + 1;
        entries[places.of(start)].total = total as u32;
        queue.push(total, places.of(start) as u32);
    }

    let mut best = u32::MAX;
    let mut bucket = Vec::new();
    let mut lowered = [0; 4 * BATCH];
    while let Some(floor) = queue.advance().filter(|&floor| floor <= best.into()) {
        if floor > HIGHEST_TOTAL.into() {
            return Err(Overflow);
        }
        queue.take_bucket(&mut bucket);
        for batch in bucket.chunks(BATCH) {
            let count = expand(&mut entries, places, batch, &mut lowered, &mut best);
            for &place in &lowered[..count] {
                queue.push(entries[place as usize].total.into(), place);
            }
        }
    }
    if best == u32::MAX {
        return Ok(None);
    }
    let total = |place: usize| entries[place].total;
    let mut goals = puzzle.goals().to_vec();
    goals.retain(|&goal| total(places.of(goal)) == best);
    Ok(shortest::route(puzzle, &goals, |cell| {
        places.lowest_sides(cell, total)
    }))
}

/// Lowers the totals of these cells' neighbours, lists those that fell, and gives how many did.
#[inline(never)]
fn expand(
    entries: &mut [Entry],
    places: Places,
    batch: &[u32],
    lowered: &mut [u32; 4 * BATCH],
    best: &mut u32,
) -> usize {
    let mut count = 0;
    for &place in batch {
        let here = entries[place as usize];
        if here.cost & GOAL != 0 {
            *best = here.total.min(*best);
        }
        // The least of two vectors takes no branch, while in some browsers the least of two numbers does.
        let around = places.around(place as usize);
        let neighbours = around.map(|next| entries[next]);
        let before = u32x4::from(neighbours.map(|entry| entry.total));
        let costs = u32x4::from(neighbours.map(|entry| entry.cost)) & u32x4::splat(!GOAL);
        let after = before.min(costs + u32x4::splat(here.total)).to_array();
        for side in 0..4 {
            entries[around[side]].total = after[side];
            lowered[count % (4 * BATCH)] = around[side] as u32;
            count += usize::from(after[side] != neighbours[side].total);
        }
    }
    count
}

/// Buckets should be wide, so that each holds many cells. But a cell that costs less than their width may be expanded
/// too early, and so twice. They are therefore narrower than all but a few of a sample of the costs.
pub(super) fn bucket_shift(map: &Map) -> u32 {
    const SAMPLE: usize = 256;
    // Multiples of a large prime spread over the rows and the columns alike.
    let indexes = (0..SAMPLE.min(map.costs.len() / 64) as u64)
        .map(|count| (count * 2_654_435_761 % map.area() as u64) as usize);
    let mut costs: Vec<u32> = indexes
        .filter(|&index| map.codes[index] == Terrain::Floor as u8)
        .map(|index| map.costs[index])
        .collect();
    stable::sort(&mut costs);
    costs
        .get(costs.len() / 32)
        .and_then(|low| low.checked_ilog2())
        .unwrap_or(0)
}
