//! The mole write-up's first attempt: try every route depth first, and drop one as soon as it costs as much as
//! the best so far. That is exact, but the routes are so many that it needs a budget.

use super::{
    record::{Event, MarkId},
    recorder::{Recorded, Recorder},
};
use crate::{Cell, Direction, Score, limits};
use alloc::{vec, vec::Vec};

pub(super) fn search(log: &mut Recorder) -> Recorded {
    let space = log.space;
    let hops = |cell, _| {
        space
            .moves(space.start_at(cell))
            .map(|made| vec![made.direction])
            .collect()
    };
    deepen(log, |cell| space.map().index(cell), hops)
}

struct Branch {
    mark: MarkId,
    /// The hops not tried yet, last first.
    hops: Vec<Vec<Direction>>,
}

/// Tries every chain of hops that enters no region twice. A hop is a list of moves. `hops` lists those from a cell,
/// given the move that entered it. `region` gives a cell's region as a number less than the map's area.
pub(super) fn deepen(
    log: &mut Recorder,
    region: impl Fn(Cell) -> usize,
    mut hops: impl FnMut(Cell, Option<Direction>) -> Vec<Vec<Direction>>,
) -> Recorded {
    let puzzle = log.puzzle;
    let budget = limits::DEPTH_FIRST_STEPS + puzzle.map().area().min(limits::RECORD / 4);
    let mut is_on_route = vec![false; puzzle.map().area()];
    let mut branch = |mark, cell, by| Branch {
        mark,
        hops: hops(cell, by).into_iter().rev().collect(),
    };
    let mut starts = puzzle.starts().iter();
    let mut stack = Vec::<Branch>::new();
    let mut best = None;
    // How many branches have been given up since the last step.
    let mut backed = 0;

    while log.record.steps.len() < budget && log.record.marks.len() < limits::RECORD / 2 {
        let is_cut_off =
            |score: Score| best.is_some_and(|best| score.price() >= log.score(best).price());
        let (mark, by) = if let Some(top) = stack.last_mut() {
            let from = log.cell(top.mark);
            let Some(hop) = top.hops.pop() else {
                is_on_route[region(from)] = false;
                log.close(top.mark);
                stack.pop();
                backed += 1;
                continue;
            };
            let mut end = from;
            let mut score = log.score(top.mark);
            for &direction in &hop {
                end = end.moved(direction);
                score = score + log.space.cost_to_enter(end, direction);
            }
            let is_loop = region(end) != region(from) && is_on_route[region(end)];
            let is_useless = is_loop || is_cut_off(score);
            log.looks += hop.len() as u64;
            if is_useless {
                continue;
            }
            (walk(log, top.mark, &hop)?, hop.last().copied())
        } else {
            let Some(&start) = starts.next() else {
                return log.conclude(best, Event::Done);
            };
            if is_cut_off(log.space.start_score(start)) {
                continue;
            }
            (log.open_start(start)?, None)
        };
        let cell = log.cell(mark);
        if puzzle.is_goal(cell) {
            best = Some(mark);
            log.close(mark);
            log.step(mark, Event::Improve)?;
        } else {
            is_on_route[region(cell)] = true;
            stack.push(branch(mark, cell, by));
            let event = if mark == 0 {
                Event::Begin
            } else {
                Event::Advance { backed }
            };
            log.step(mark, event)?;
        }
        backed = 0;
    }
    log.record.gave_up = true;
    log.conclude(best, Event::Done)
}

/// Marks each cell of a hop. Only the last stays on the stack.
fn walk(log: &mut Recorder, from: MarkId, hop: &[Direction]) -> Recorded<MarkId> {
    let mut mark = from;
    for &direction in hop {
        let Ok(made) = log.space.step(log.state(mark), direction) else {
            break;
        };
        if mark != from {
            log.close(mark);
        }
        mark = log.open(mark, made)?;
    }
    Ok(mark)
}
