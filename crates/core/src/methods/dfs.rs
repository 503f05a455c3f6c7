//! The mole write-up's first attempt: try every route depth first, and drop one as soon as it costs as much as
//! the best so far. That is exact, but the routes are so many that it needs a budget.

use super::{
    record::{Event, MarkId},
    recorder::{Recorded, Recorder},
};
use crate::{Cell, Move, limits};
use alloc::{vec, vec::Vec};

pub(super) fn search(log: &mut Recorder) -> Recorded {
    let puzzle = log.puzzle;
    deepen(log, |cell| puzzle.map.index(cell), |cell, _| puzzle.neighbours(cell).map(|(way, _)| vec![way]).collect())
}

struct Frame {
    mark: MarkId,
    /// The hops not tried yet, last first.
    hops: Vec<Vec<Move>>,
}

/// Tries every chain of hops that enters no region twice. `hops` lists the ways on from a cell that was entered
/// by a move, and `region` numbers a cell's region below the map's area.
pub(super) fn deepen(
    log: &mut Recorder,
    region: impl Fn(Cell) -> usize,
    mut hops: impl FnMut(Cell, Option<Move>) -> Vec<Vec<Move>>,
) -> Recorded {
    let puzzle = log.puzzle;
    let budget = limits::DEPTH_FIRST_STEPS + puzzle.map.area().min(limits::RECORD / 4);
    let mut is_on_route = vec![false; puzzle.map.area()];
    let mut frame = |mark, cell, by| Frame { mark, hops: hops(cell, by).into_iter().rev().collect() };
    let (mut starts, mut stack) = (puzzle.starts.iter(), Vec::<Frame>::new());
    let (mut best, mut backed): (Option<MarkId>, _) = (None, 0);

    while log.record.steps.len() < budget && log.record.marks.len() < limits::RECORD / 2 {
        let (mark, by) = match stack.last_mut().map(|top| (top.mark, top.hops.pop())) {
            None => match starts.next() {
                Some(&start) if best.is_none_or(|best| puzzle.opening(start).price() < log.score(best).price()) => {
                    (log.open_start(start), None)
                }
                Some(_) => continue,
                None => return log.conclude(best, Event::Done),
            },
            Some((top, None)) => {
                is_on_route[region(log.cell(top))] = false;
                log.close(top);
                stack.pop();
                backed += 1;
                continue;
            }
            Some((top, Some(hop))) => {
                let from = log.cell(top);
                let (end, score) = hop.iter().fold((from, log.score(top)), |(cell, score), &way| {
                    (cell.moved(way), score + puzzle.toll(way, cell.moved(way)))
                });
                log.record.looks += hop.len() as u64;
                let is_loop = region(end) != region(from) && is_on_route[region(end)];
                if is_loop || best.is_some_and(|best| score.price() >= log.score(best).price()) {
                    continue;
                }
                (walk(log, top, &hop), hop.last().copied())
            }
        };
        let cell = log.cell(mark);
        if puzzle.is_goal(cell) {
            best = Some(mark);
            log.close(mark);
            log.step(mark, Event::Improve)?;
        } else {
            is_on_route[region(cell)] = true;
            stack.push(frame(mark, cell, by));
            log.step(mark, if mark == 0 { Event::Begin } else { Event::Advance { backed } })?;
        }
        backed = 0;
    }
    log.record.gave_up = true;
    log.conclude(best, Event::Done)
}

/// Marks each cell of a hop. Only the last stays on the stack.
fn walk(log: &mut Recorder, from: MarkId, hop: &[Move]) -> MarkId {
    hop.iter().fold(from, |mark, &way| {
        if mark != from {
            log.close(mark);
        }
        let next = log.cell(mark).moved(way);
        log.open(next, mark, log.score(mark) + log.puzzle.toll(way, next))
    })
}
