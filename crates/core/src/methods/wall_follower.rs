//! The right-hand rule: walk with one hand on the wall. It finds the goal in any maze without loops, and may go round
//! for ever in others, so it stops when it is somewhere for the second time, facing the same way.
//!
//! Each cell keeps the mark of its first visit, so the route leaves out the dead ends that were walked in and out of.

use super::{
    record::{Event, MarkId},
    recorder::{Recorded, Recorder},
};
use crate::Direction;
use alloc::vec;

fn right_of(facing: Direction) -> Direction {
    match facing {
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
        Direction::Up => Direction::Right,
        _ => Direction::Down,
    }
}

pub(super) fn search(log: &mut Recorder) -> Recorded {
    // For each cell, the bits of the directions in which it has been left along a wall.
    let mut left_by = vec![0; log.puzzle.map().area()];
    let starts = log.begin()?;
    starts.iter().for_each(|&start| log.close(start));
    for start in starts {
        if let Some(goal) = follow(log, start, &mut left_by)? {
            return log.conclude(Some(goal), Event::Done);
        }
    }
    log.conclude(None, Event::Done)
}

fn follow(log: &mut Recorder, mut mark: MarkId, left_by: &mut [u8]) -> Recorded<Option<MarkId>> {
    let space = log.space;
    let order = log.puzzle.rules().order;
    // The direction faced is `None` until the hand is on a wall.
    let mut facing = None;
    while !space.is_finished(log.state(mark)) {
        let state = log.state(mark);
        let step = |direction| space.step(state, direction).ok();
        let made = if let Some(facing) = facing {
            let right = right_of(facing);
            [right, facing, right.opposite(), facing.opposite()]
                .into_iter()
                .find_map(step)
        } else {
            facing = order
                .into_iter()
                .find(|&ahead| step(right_of(ahead)).is_none());
            if facing.is_some() {
                continue;
            }
            step(order[0])
        };
        let Some(made) = made else { return Ok(None) };
        if facing.is_some() {
            let left = &mut left_by[log.puzzle.map().index(state.cell)];
            if *left & made.direction.bit() != 0 {
                return Ok(None);
            }
            *left |= made.direction.bit();
            facing = Some(made.direction);
        }
        mark = match log.known(made.to) {
            Some(known) => known,
            None => log.open(mark, made)?,
        };
        log.close(mark);
        log.step(mark, Event::Walk(made.direction))?;
    }
    Ok(Some(mark))
}
