//! The mole's solver: price first, steps later.
//!
//! A price is (oil, dug). It belongs to the cell entered, so a cell's price is fixed by whichever neighbour
//! is reached first, and each cell is queued once. All cells of one price form a *level*:
//!
//! ```text
//!   level (oil, dug) ── tunnel ──▶ the same level
//!                    ── earth ───▶ (oil, dug + 1)        the very next level
//!                    ── oil ─────▶ (oil + 1, dug + 1)    waits until this amount of oil is used up
//! ```
//!
//! Levels come out in order with no heap and no comparing, and a cell need only remember its level's number.
//! That fits 32 bits on any map, where (oil, dug, steps) would not fit 64.
//!
//! A route has the best price exactly when it enters each cell from one of that cell's lowest neighbours.
//! The search for steps and alphabet follows only those moves back from the goal, so it sees few cells.

use super::shortest;
use crate::{Cell, Move, Puzzle, Route, Terrain};
use alloc::{vec, vec::Vec};

/// Until it is reached a cell holds `UNREACHED + terrain`, which is above every level.
const UNREACHED: u32 = u32::MAX - 7;
const BLOCKED: u32 = UNREACHED + Terrain::Wall as u32;
const TUNNEL: u32 = UNREACHED + Terrain::Floor as u32;
const EARTH: u32 = UNREACHED + Terrain::Earth as u32;
const OIL: u32 = UNREACHED + Terrain::Oil as u32;
/// Cells expanded between checks that the queues have room.
const BATCH: usize = 512;

/// Written past its end without a branch, then grown by 0 or 1.
#[derive(Default)]
struct Queue {
    slots: Vec<u32>,
    len: usize,
}

impl Queue {
    fn make_room(&mut self, more: usize) {
        if self.slots.len() < self.len + more {
            self.slots.resize(self.len + more, 0);
        }
    }

    fn append(&mut self, places: &[u32]) {
        self.make_room(places.len());
        self.slots[self.len..][..places.len()].copy_from_slice(places);
        self.len += places.len();
    }

    fn places(&self) -> &[u32] {
        &self.slots[..self.len]
    }
}

/// Cells of oil that wait for their turn, in runs of one number of cells dug.
#[derive(Default)]
struct Oily {
    queue: Queue,
    /// Each run's cells dug, and where in the queue it ends.
    runs: Vec<(u32, u32)>,
}

/// Each cell's level. Rows are one cell longer than the map's, and a step off the map lands on a blocked cell.
struct Levels {
    cells: Vec<u32>,
    stride: usize,
    /// Tunnels, earth and oil that have been touched but not yet expanded.
    tunnels: Queue,
    earth: Queue,
    oily: Oily,
}

pub(super) fn solve(puzzle: &Puzzle) -> Option<Route> {
    let mut levels = Levels::new(puzzle);
    let goals = levels.spread(puzzle)?;
    shortest::route(puzzle, &goals, |cell| levels.lowest_sides(cell))
}

impl Levels {
    fn new(puzzle: &Puzzle) -> Levels {
        let (rows, cols) = (puzzle.map.rows as usize, puzzle.map.cols as usize);
        let mut cells = Vec::with_capacity(rows * (cols + 1));
        for row in puzzle.map.codes.chunks_exact(cols) {
            cells.extend(row.iter().map(|&code| UNREACHED + u32::from(code)));
            cells.push(BLOCKED);
        }
        Levels { cells, stride: cols + 1, tunnels: Queue::default(), earth: Queue::default(), oily: Oily::default() }
    }

    fn place(&self, cell: Cell) -> usize {
        cell.row as usize * self.stride + cell.col as usize
    }

    /// Numbers the levels up to the first that holds a goal, and gives the goals in it.
    fn spread(&mut self, puzzle: &Puzzle) -> Option<Vec<Cell>> {
        let starts: Vec<u32> = puzzle.starts.iter().map(|&start| self.place(start) as u32).collect();
        let mut is_goal = vec![false; if puzzle.goals.len() > 1 { self.cells.len() } else { 0 }];
        if !is_goal.is_empty() {
            puzzle.goals.iter().for_each(|&goal| is_goal[self.place(goal)] = true);
        }
        for &start in &starts {
            self.cells[start as usize] = BLOCKED;
        }
        let first_goal = self.place(puzzle.goals[0]);
        self.oily.queue.append(&starts);
        self.oily.runs.push((0, starts.len() as u32));

        let (mut due, mut wave) = (Oily::default(), Queue::default());
        let (mut level, mut dug, mut run, mut taken) = (0, 0, 0, 0);
        loop {
            if self.earth.len == 0 {
                if run == due.runs.len() {
                    core::mem::swap(&mut due, &mut self.oily);
                    self.oily.runs.clear();
                    (self.oily.queue.len, run, taken) = (0, 0, 0);
                }
                dug = due.runs.get(run)?.0;
            }
            core::mem::swap(&mut wave, &mut self.earth);
            self.earth.len = 0;
            if let Some(&(_, end)) = due.runs.get(run).filter(|&&(run_dug, _)| run_dug == dug) {
                wave.append(&due.queue.places()[taken..end as usize]);
                (run, taken) = (run + 1, end as usize);
            }
            let (oil_before, mut arrived) = (self.oily.queue.len, false);
            while wave.len > 0 {
                arrived |= !is_goal.is_empty() && wave.places().iter().any(|&place| is_goal[place as usize]);
                wave.places().chunks(BATCH).for_each(|batch| self.expand(batch, level));
                core::mem::swap(&mut wave, &mut self.tunnels);
                self.tunnels.len = 0;
            }
            if arrived || self.cells[first_goal] == level {
                return Some(
                    puzzle.goals.iter().copied().filter(|&goal| self.cells[self.place(goal)] == level).collect(),
                );
            }
            (level, dug) = (level + 1, dug + 1);
            if self.oily.queue.len > oil_before {
                self.oily.runs.push((dug, self.oily.queue.len as u32));
            }
        }
    }

    /// Gives these cells their level and queues their untouched neighbours.
    /// Terrain is close to random, so a branch on it would be mispredicted half the time: there is none.
    fn expand(&mut self, batch: &[u32], level: u32) {
        let mut queues = [&mut self.tunnels, &mut self.earth, &mut self.oily.queue];
        queues.iter_mut().for_each(|queue| queue.make_room(4 * batch.len() + 1));
        let [tunnels, earth, oil] = queues;
        let (cells, stride) = (&mut self.cells[..], self.stride);
        let Some(last) = cells.len().checked_sub(1) else { return };
        let mut touched = [(0, 0); 4 * BATCH];
        let mut count = 0;
        for &place in batch {
            let place = place as usize;
            cells[place] = level;
            for next in [place + stride, place.wrapping_sub(1), place + 1, place.wrapping_sub(stride)] {
                let next = next.min(last);
                let found = cells[next];
                cells[next] = found.min(BLOCKED);
                touched[count % (4 * BATCH)] = (next as u32, found);
                count += usize::from(found > BLOCKED);
            }
        }
        for (queue, terrain) in [(tunnels, TUNNEL), (earth, EARTH), (oil, OIL)] {
            let (slots, mut len) = (&mut queue.slots[..], queue.len);
            for &(place, found) in &touched[..count] {
                slots[len] = place;
                len += usize::from(found == terrain);
            }
            queue.len = len;
        }
    }

    /// The sides on which the cell's lowest neighbours lie.
    fn lowest_sides(&self, cell: Cell) -> u8 {
        let place = self.place(cell);
        let around = [place + self.stride, place.wrapping_sub(1), place + 1, place.wrapping_sub(self.stride)];
        let levels = around.map(|next| self.cells.get(next).copied().unwrap_or(BLOCKED));
        let lowest = levels.into_iter().fold(BLOCKED - 1, u32::min);
        Move::FOUR.iter().zip(levels).map(|(way, level)| u8::from(level == lowest) * way.bit()).sum()
    }
}
