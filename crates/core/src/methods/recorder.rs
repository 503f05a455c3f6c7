//! Where every method writes down what it does.

use super::{
    estimate::Estimate,
    record::{Entry, Event, Mark, MarkId, NEVER, Purpose, Record, Work},
};
use crate::{
    Cell, Code, Error, Method, Move, Puzzle, Result, Score, Space, State, limits,
    options::SearchOptions,
    search::{Graph, Table},
    wording::grouped,
};
use alloc::{format, vec, vec::Vec};

/// What comes of writing to the record, which fails once the record has reached its limit.
pub(super) type Recorded<T = ()> = Result<T>;

pub(super) struct Recorder<'a> {
    pub puzzle: &'a Puzzle,
    pub space: &'a Space<'a>,
    pub record: Record,
    /// How many times the method has looked at a cell, which is what takes the time.
    pub looks: u64,
    pub work: Work,
    /// How many marks are on the frontier.
    waiting: u32,
}

impl<'a> Recorder<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        space: &'a Space<'a>,
        method: Method,
        options: SearchOptions,
    ) -> Self {
        let record = Record {
            method,
            estimate: Estimate::new(puzzle, method, options),
            marks: Vec::new(),
            steps: Vec::new(),
            latest: vec![NEVER; puzzle.map().area()],
            newest: Table::new(space.numbering()),
            visits: Vec::new(),
            last_closed: Vec::new(),
            is_plain: space.is_plain(),
            route: None,
            gave_up: false,
        };
        Recorder {
            puzzle,
            space,
            record,
            looks: 0,
            work: Work::default(),
            waiting: 0,
        }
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

    pub fn state(&self, mark: MarkId) -> State {
        self.record
            .newest
            .state(self.record.mark(mark).slot as usize)
    }

    /// The newest mark on a state.
    pub fn known(&self, state: State) -> Option<MarkId> {
        let newest = &self.record.newest;
        newest.values[newest.find(state)?].checked_sub(1)
    }

    /// The score of a move from a mark. Each call is one look at a cell.
    pub fn look(&mut self, from: MarkId, made: Move) -> Score {
        self.looks += 1;
        self.score(from) + made.cost
    }

    /// Marks the state that a move from `parent` leads to, and puts it on the frontier.
    pub fn open(&mut self, parent: MarkId, made: Move) -> Recorded<MarkId> {
        let purpose = self.record.mark(parent).purpose;
        let mark = self.add_mark(made.to, self.score(parent) + made.cost, purpose)?;
        let added = &mut self.record.marks[mark as usize];
        added.parent = parent;
        added.entered_by = Some(made.direction);
        Ok(mark)
    }

    pub fn open_start(&mut self, start: Cell) -> Recorded<MarkId> {
        self.add_mark(
            self.space.start_at(start),
            self.space.start_score(start),
            Purpose::FromStart,
        )
    }

    /// Marks a cell that no route leads to, and puts it on the frontier.
    pub fn open_loose(&mut self, cell: Cell, purpose: Purpose) -> Recorded<MarkId> {
        self.add_mark(self.space.start_at(cell), Score::default(), purpose)
    }

    fn add_mark(&mut self, state: State, score: Score, purpose: Purpose) -> Recorded<MarkId> {
        let index = self.puzzle.map().index(state.cell);
        let mark = self.record.marks.len() as MarkId;
        let slot = self.record.newest.slot(state)?;
        self.record.newest.values[slot] = mark + 1;
        self.waiting += 1;
        let older = core::mem::replace(&mut self.record.latest[index], mark);
        self.record.marks.push(Mark {
            score,
            index: index as u32,
            slot: slot as u32,
            purpose,
            parent: NEVER,
            entered_by: None,
            older,
            opened: self.now(),
            closed: NEVER,
            locked: NEVER,
        });
        Ok(mark)
    }

    /// Opens every start, as a step.
    pub fn begin(&mut self) -> Recorded<Vec<MarkId>> {
        let marks: Vec<MarkId> = self
            .puzzle
            .starts()
            .iter()
            .map(|&start| self.open_start(start))
            .collect::<Recorded<_>>()?;
        self.step(marks[0], Event::Begin)?;
        Ok(marks)
    }

    /// Takes a mark off the frontier, if it is still there.
    pub fn close(&mut self, mark: MarkId) {
        if !self.is_closed(mark) {
            self.record.marks[mark as usize].closed = self.now();
            self.waiting -= 1;
        }
    }

    pub fn is_closed(&self, mark: MarkId) -> bool {
        self.record.mark(mark).closed != NEVER
    }

    /// Shows a mark as part of a route that lost a tie.
    pub fn lock_out(&mut self, mark: MarkId) {
        self.record.marks[mark as usize].locked = self.now();
    }

    /// Ends a step. It holds all that was done since the step before, and `focus` is the mark that it is about.
    pub fn step(&mut self, focus: MarkId, event: Event) -> Recorded {
        self.work.expanded += u32::from(event.expands());
        self.work.peak_frontier = self.work.peak_frontier.max(self.waiting);
        let record = &mut self.record;
        record.steps.push(Entry {
            focus,
            marks: record.marks.len() as u32,
            event,
            work: self.work,
        });
        let has_room = record.steps.len().max(record.marks.len()) <= limits::RECORD
            && self.looks <= limits::RECORD_LOOKS;
        if has_room {
            return Ok(());
        }
        let (steps, looks) = (
            grouped(limits::RECORD as u64),
            grouped(limits::RECORD_LOOKS),
        );
        let message = format!(
            "This search is too long to record: the limit is {steps} steps or {looks} looks at a cell. Try a smaller map."
        );
        Err(Error::new(Code::TooLarge, message))
    }

    /// The newest mark on the best goal reached so far.
    pub fn best_goal(&self) -> Option<MarkId> {
        self.puzzle
            .goals()
            .iter()
            .filter_map(|&goal| self.known(self.space.start_at(goal)))
            .min_by_key(|&mark| self.score(mark))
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
