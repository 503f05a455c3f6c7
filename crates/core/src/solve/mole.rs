//! The mole's solver: price first, steps later.
//!
//! A price is (oil, dug). It belongs to the cell entered, so a cell's price is fixed by whichever neighbour
//! is reached first, and each cell is queued once. All cells of one price form a *contour*:
//!
//! ```text
//!   contour (oil, dug) ── tunnel ──▶ the same contour
//!                      ── earth ───▶ (oil, dug + 1)        the very next contour
//!                      ── oil ─────▶ (oil + 1, dug + 1)    waits until this amount of oil is used up
//! ```
//!
//! Contours come out in order with no heap and no comparing, and a cell need only remember its contour's number.
//! That fits 32 bits on any map, where (oil, dug, steps) would not fit 64.
//!
//! A route has the best price exactly when it enters each cell from one of that cell's lowest neighbours.
//! The search for steps and alphabet follows only those moves back from the goal, so it sees few cells.

use super::{places::Places, shortest};
use crate::{Cell, Puzzle, Route, Terrain};
use alloc::{vec, vec::Vec};

/// Cells expanded before their neighbours are sorted into queues.
const BATCH: usize = 64;
// Rock and margin end in two zero bits, and the open terrains in 1, 2 and 3.
const _: () =
    assert!(Terrain::Wall as u8 == 0 && Terrain::Margin as u8 == 4 && Terrain::Oil as u8 == 3);

/// Written past its end without a branch, then grown by 0 or 1.
#[derive(Default)]
struct Queue {
    slots: Vec<u32>,
    len: usize,
}

impl Queue {
    /// The slots past the end.
    fn room(&mut self, count: usize) -> &mut [u32] {
        if self.slots.len() < self.len + count {
            self.slots.resize(self.len + count, 0);
        }
        &mut self.slots[self.len..][..count]
    }

    fn append(&mut self, places: &[u32]) {
        self.room(places.len()).copy_from_slice(places);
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

struct Search {
    places: Places,
    /// Each cell's terrain until it is first touched, and then 0.
    untouched: Vec<u8>,
    /// Each cell's contour from 1, or 0.
    contours: Vec<u32>,
    /// The cells that one batch touches, each with its terrain in the low two bits.
    touched: [u32; 4 * BATCH],
    tunnels: Queue,
    earth: Queue,
    oily: Oily,
}

#[inline(never)]
pub(super) fn solve(puzzle: &Puzzle) -> Option<Route> {
    let mut search = Search::new(puzzle);
    let goals = search.spread(puzzle)?;
    search.untouched = Vec::new();
    shortest::route(puzzle, &goals, |cell| {
        search
            .places
            .lowest_sides(cell, |place| search.contours[place])
    })
}

impl Search {
    fn new(puzzle: &Puzzle) -> Search {
        let places = Places::new(puzzle.map());
        let untouched = places.table(0, |cells, row| {
            row.copy_from_slice(&puzzle.map().codes[cells]);
        });
        let (contours, [tunnels, earth]) = (vec![0; untouched.len()], Default::default());
        Search {
            places,
            untouched,
            contours,
            touched: [0; 4 * BATCH],
            tunnels,
            earth,
            oily: Oily::default(),
        }
    }

    /// Numbers the contours up to the first that holds a goal, and gives the goals in it.
    fn spread(&mut self, puzzle: &Puzzle) -> Option<Vec<Cell>> {
        let places = |cells: &[Cell]| {
            cells
                .iter()
                .map(|&cell| self.places.of(cell) as u32)
                .collect::<Vec<_>>()
        };
        let (starts, goals) = (places(puzzle.starts()), places(puzzle.goals()));
        starts
            .iter()
            .for_each(|&start| self.untouched[start as usize] = 0);
        self.oily.queue.append(&starts);
        self.oily.runs.push((0, starts.len() as u32));

        let (mut due, mut wave) = (Oily::default(), Queue::default());
        let (mut dug, mut run, mut taken) = (0, 0, 0);
        // Looking at every goal after every contour would not be linear, so they are looked at once per so much work.
        let mut unchecked = 0;
        for contour in 1.. {
            if self.earth.len == 0 {
                if run == due.runs.len() {
                    core::mem::swap(&mut due, &mut self.oily);
                    self.oily.runs.clear();
                    (self.oily.queue.len, run, taken) = (0, 0, 0);
                }
                let Some(&(next_dug, _)) = due.runs.get(run) else {
                    break;
                };
                dug = next_dug;
            }
            core::mem::swap(&mut wave, &mut self.earth);
            self.earth.len = 0;
            if let Some(&(_, end)) = due.runs.get(run).filter(|&&(run_dug, _)| run_dug == dug) {
                wave.append(&due.queue.places()[taken..end as usize]);
                (run, taken) = (run + 1, end as usize);
            }
            let oil_before = self.oily.queue.len;
            while wave.len > 0 {
                unchecked += wave.len;
                for batch in wave.places().chunks(BATCH) {
                    let count = self.expand(batch, contour);
                    self.sort_touched(count);
                }
                core::mem::swap(&mut wave, &mut self.tunnels);
                self.tunnels.len = 0;
            }
            if unchecked >= goals.len() {
                if goals.iter().any(|&goal| self.contours[goal as usize] > 0) {
                    break;
                }
                unchecked = 0;
            }
            dug += 1;
            if self.oily.queue.len > oil_before {
                self.oily.runs.push((dug, self.oily.queue.len as u32));
            }
        }
        let best = goals
            .iter()
            .map(|&goal| self.contours[goal as usize])
            .filter(|&contour| contour > 0)
            .min()?;
        Some(
            puzzle
                .goals()
                .iter()
                .copied()
                .filter(|&goal| self.contours[self.places.of(goal)] == best)
                .collect(),
        )
    }

    /// Gives these cells their contour, and lists their untouched neighbours.
    /// Terrain is close to random, so a branch on it would be mispredicted half the time: there is none.
    #[inline(never)]
    fn expand(&mut self, batch: &[u32], contour: u32) -> usize {
        batch
            .iter()
            .for_each(|&place| self.contours[place as usize] = contour);
        let (untouched, places) = (&mut self.untouched[..], self.places);
        let mut count = 0;
        for &place in batch {
            let mut touch = |next: usize| {
                let terrain = core::mem::take(&mut untouched[next]) & 3;
                self.touched[count % (4 * BATCH)] = (next as u32) << 2 | u32::from(terrain);
                count += usize::from(terrain != 0);
            };
            let [down, left, right, up] = places.around(place as usize);
            touch(down);
            touch(left);
            touch(right);
            touch(up);
        }
        count
    }

    /// Hands each touched cell to the queue for its terrain.
    #[inline(never)]
    fn sort_touched(&mut self, count: usize) {
        let (tunnels, earth, oil) = (
            self.tunnels.room(count),
            self.earth.room(count),
            self.oily.queue.room(count),
        );
        let mut lens = [0; 3];
        for &touched in &self.touched[..count] {
            let (place, terrain) = (touched >> 2, touched & 3);
            (tunnels[lens[0]], earth[lens[1]], oil[lens[2]]) = (place, place, place);
            lens = [
                lens[0] + usize::from(terrain == 1),
                lens[1] + usize::from(terrain == 2),
                lens[2] + usize::from(terrain == 3),
            ];
        }
        self.tunnels.len += lens[0];
        self.earth.len += lens[1];
        self.oily.queue.len += lens[2];
    }
}
