//! Breadth-first search, as in the maze write-up. It counts steps and ignores what cells cost.
//!
//! Moves are tried in alphabetical order, so of two equally short routes to a cell the earlier one marks it,
//! and the other is locked out.

use super::{
    record::{Event, MarkId, NEVER},
    recorder::{Recorded, Recorder},
};
use alloc::{collections::VecDeque, vec::Vec};

pub(super) fn search(log: &mut Recorder) -> Recorded {
    let puzzle = log.puzzle;
    let mut queue = VecDeque::from(log.begin()?);
    // For each expanded mark, its children that are not locked out. Marks are expanded in the order made.
    let mut branches: Vec<u8> = Vec::new();
    while let Some(mark) = queue.pop_front() {
        log.close(mark);
        if puzzle.is_goal(log.cell(mark)) {
            return log.retrace(mark);
        }
        let (waiting, mut lost) = (queue.len(), None);
        for (way, next) in puzzle.neighbours(log.cell(mark)) {
            let score = log.look(mark, way, next);
            match log.known(next) {
                None => queue.push_back(log.open(next, mark, score)),
                Some(rival) if log.score(rival).steps == score.steps => lost = lost.or(Some(way)),
                Some(_) => {}
            }
        }
        branches.push((queue.len() - waiting) as u8);
        if lost.is_some() {
            lock_out(log, mark, &mut branches);
        }
        log.step(mark, Event::Expand { lost })?;
    }
    log.conclude(None, Event::Done)
}

/// Colours the losing route back to where it parted from one that lives on.
fn lock_out(log: &mut Recorder, mut mark: MarkId, branches: &mut [u8]) {
    while branches[mark as usize] == 0 {
        log.lock_out(mark);
        mark = log.record.mark(mark).parent;
        if mark == NEVER {
            return;
        }
        branches[mark as usize] -= 1;
    }
}
