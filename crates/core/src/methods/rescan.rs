//! The mole write-up's final method. A fill gives every cell some cost. Then the map is scanned in reading order,
//! and a cell that is cheaper by way of a neighbour takes that way, until a scan changes nothing.

use super::{
    flood,
    record::{Event, MarkId},
    recorder::{Recorded, Recorder},
};
use crate::{Cell, Score};

pub(super) fn search(log: &mut Recorder) -> Recorded {
    flood::fill(log)?;
    let Some(mut goal) = log.best_goal() else { return log.conclude(None, Event::Done) };
    log.step(goal, Event::Filled)?;
    let (mut answer, mut final_after) = (price_of_route(log, goal), 0);
    for scan in 1.. {
        let since = log.record.marks.len() as MarkId;
        for cell in log.puzzle.map.cells() {
            if let Some(lowered) = lower(log, cell) {
                log.step(lowered, Event::Lower)?;
            }
        }
        if log.record.marks.len() as MarkId == since {
            return log.conclude(Some(goal), Event::Settled { scans: scan, final_after });
        }
        goal = log.best_goal().unwrap_or(goal);
        log.step(goal, Event::Scanned { scan, since })?;
        let price = price_of_route(log, goal);
        if price != answer {
            (answer, final_after) = (price, scan);
        }
    }
    Ok(())
}

fn price_of_route(log: &Recorder, goal: MarkId) -> (u32, u64) {
    log.puzzle.score(&log.record.route_to(log.puzzle, goal, log.record.steps())).price()
}

/// Gives the cell a new mark if some neighbour offers a lower price.
fn lower(log: &mut Recorder, cell: Cell) -> Option<MarkId> {
    let puzzle = log.puzzle;
    log.record.looks += 1;
    let own = log.score(log.known(cell)?);
    let offers = puzzle.neighbours(cell).filter_map(|(side, from)| {
        let from = log.known(from)?;
        Some((from, log.look(from, side, cell)))
    });
    let (from, score): (MarkId, Score) =
        offers.min_by_key(|(_, score)| score.price()).filter(|(_, score)| score.price() < own.price())?;
    let mark = log.open(cell, from, score);
    log.close(mark);
    Some(mark)
}
