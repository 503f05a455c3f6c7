//! The one way that every method writes down what it does.

use super::{
    Method,
    estimate::Estimate,
    record::{Event, Mark, MarkId, NEVER, Record, Step},
};
use crate::{Cell, Move, Puzzle, Score, limits};
use alloc::{vec, vec::Vec};

/// The record has reached its limit.
pub(super) struct Full;
pub(super) type Recorded<T = ()> = Result<T, Full>;

pub(super) struct Recorder<'a> {
    pub puzzle: &'a Puzzle,
    pub record: Record,
}

impl<'a> Recorder<'a> {
    pub fn new(puzzle: &'a Puzzle, method: Method) -> Self {
        let record = Record {
            method,
            estimate: Estimate::new(puzzle, method),
            marks: Vec::new(),
            steps: Vec::new(),
            latest: vec![NEVER; puzzle.map.area()],
            last_closed: Vec::new(),
            route: None,
            gave_up: false,
            looks: 0,
        };
        Recorder { puzzle, record }
    }

    fn now(&self) -> u32 {
        self.record.steps.len() as u32
    }

    pub fn cell(&self, mark: MarkId) -> Cell {
        self.record.cell(self.puzzle, mark)
    }

    pub fn score(&self, mark: MarkId) -> Score {
        self.record.mark(mark).score
    }

    /// The newest mark on a cell.
    pub fn known(&self, cell: Cell) -> Option<MarkId> {
        Some(self.record.latest[self.puzzle.map.index(cell)]).filter(|&mark| mark != NEVER)
    }

    /// The score of going on from a mark. Each call is one look at a cell, the unit of work.
    pub fn look(&mut self, from: MarkId, way: Move, next: Cell) -> Score {
        self.record.looks += 1;
        self.score(from) + self.puzzle.toll(way, next)
    }

    /// Marks a cell as reached from `parent`, and puts it on the frontier.
    pub fn open(&mut self, cell: Cell, parent: MarkId, score: Score) -> MarkId {
        let (index, mark) = (self.puzzle.map.index(cell), self.record.marks.len() as MarkId);
        let older = core::mem::replace(&mut self.record.latest[index], mark);
        self.record.marks.push(Mark {
            score,
            index: index as u32,
            parent,
            older,
            opened: self.now(),
            closed: NEVER,
            locked: NEVER,
        });
        mark
    }

    pub fn open_start(&mut self, start: Cell) -> MarkId {
        self.open(start, NEVER, self.puzzle.opening(start))
    }

    /// Opens every start, as the first step.
    pub fn begin(&mut self) -> Recorded<Vec<MarkId>> {
        let marks = self.puzzle.starts.iter().map(|&start| self.open_start(start)).collect();
        self.step(0, Event::Begin)?;
        Ok(marks)
    }

    /// Takes a mark off the frontier, if it is still there.
    pub fn close(&mut self, mark: MarkId) {
        let now = self.now();
        let closed = &mut self.record.marks[mark as usize].closed;
        *closed = now.min(*closed);
    }

    pub fn is_closed(&self, mark: MarkId) -> bool {
        self.record.mark(mark).closed != NEVER
    }

    /// Shows a mark as part of a route that lost a tie.
    pub fn lock_out(&mut self, mark: MarkId) {
        self.record.marks[mark as usize].locked = self.now();
    }

    /// Ends a step, which holds everything since the last.
    pub fn step(&mut self, focus: MarkId, event: Event) -> Recorded {
        let record = &mut self.record;
        record.steps.push(Step { focus, marks: record.marks.len() as u32, event });
        let has_room =
            record.steps.len().max(record.marks.len()) <= limits::RECORD && record.looks <= limits::RECORD_LOOKS;
        if has_room { Ok(()) } else { Err(Full) }
    }

    /// The newest mark on the best goal reached so far.
    pub fn best_goal(&self) -> Option<MarkId> {
        self.puzzle.goals.iter().filter_map(|&goal| self.known(goal)).min_by_key(|&mark| self.score(mark))
    }

    /// The last step: the method's answer is the route to this mark.
    pub fn conclude(&mut self, goal: Option<MarkId>, event: Event) -> Recorded {
        self.record.route = goal.map(|goal| self.record.route_to(self.puzzle, goal, self.now()));
        self.step(goal.unwrap_or(NEVER), event)
    }

    /// Ends by following the marks back from the goal, a step for each move.
    pub fn retrace(&mut self, goal: MarkId) -> Recorded {
        self.step(goal, Event::Arrive)?;
        let mut mark = goal;
        while self.record.mark(mark).parent != NEVER {
            self.step(mark, Event::Retrace)?;
            mark = self.record.mark(mark).parent;
        }
        self.conclude(Some(goal), Event::Done)
    }

    pub fn finish(mut self) -> Record {
        self.record.index_frontier();
        self.record
    }
}
