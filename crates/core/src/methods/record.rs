//! A recorded search. Each mark knows the steps at which it appeared and left the frontier,
//! so the state at any step is found by comparing numbers, never by replaying.

use super::{
    estimate::{Estimate, Priority},
    suiting::Container,
};
use crate::{Cell, Direction, Method, Puzzle, Route, Score, State, search::Table};
use alloc::{vec, vec::Vec};
use tiny_sort::stable;

pub(super) type MarkId = u32;
/// No mark, or a step that never comes.
pub(super) const NEVER: u32 = u32::MAX;
/// Marks that share one entry of the frontier's index.
const BUNDLE: usize = 256;

/// Why a cell was marked.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    FromStart,
    /// Its score is the cost of going on to the goal.
    FromGoal,
    DeadEnd,
    /// A replayed visit that no route leads to.
    Stray,
}

/// One way of reaching a cell.
pub(super) struct Mark {
    pub score: Score,
    pub index: u32,
    /// Its state, as a slot of [`Record::newest`].
    pub slot: u32,
    pub purpose: Purpose,
    pub parent: MarkId,
    pub entered_by: Option<Direction>,
    /// The mark that this one replaced on its cell.
    pub older: MarkId,
    pub opened: u32,
    pub closed: u32,
    pub locked: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Event {
    Begin,
    /// A cell leaves the frontier and its neighbours are tried. It may have lost a tie for one of them.
    Expand {
        lost: Option<Direction>,
    },
    Arrive,
    Retrace,
    /// A depth-first search gives up this many cells or blocks, then goes on.
    Advance {
        backed: u32,
    },
    /// A depth-first search reaches the goal more cheaply than before.
    Improve,
    /// The fill has ended. Its route is the first guess.
    Filled,
    Lower,
    /// A scan has ended, having changed the marks from `since` on.
    Scanned {
        scan: u32,
        since: MarkId,
    },
    Settled {
        scans: u32,
        final_after: u32,
    },
    Flooded {
        pockets: u32,
    },
    /// The searches from the two ends touch, by a better route than before.
    Meet,
    /// The wall follower makes a move.
    Walk(Direction),
    ListDeadEnds,
    FillDeadEnd,
    /// A replayed search visits the cell at this place in [`Record::visits`].
    Visit(u32),
    Done,
}

impl Event {
    /// Whether the step looks at the neighbours of its cell.
    pub fn expands(self) -> bool {
        matches!(
            self,
            Event::Expand { .. }
                | Event::Advance { .. }
                | Event::Walk(_)
                | Event::FillDeadEnd
                | Event::Visit(_)
        )
    }
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Work {
    /// The cells taken from the frontier to have their neighbours looked at. The goal is not one of them.
    pub expanded: u32,
    /// The most cells that have waited at once.
    pub peak_frontier: u32,
}

pub(super) struct Entry {
    pub focus: MarkId,
    /// How many marks there are once the step is over.
    pub marks: u32,
    pub event: Event,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Visited,
    Frontier,
    /// On a route as short as another that got there first.
    LockedOut,
    /// Made cheaper by the present scan.
    Changed,
    /// Open, but never reached by the fill.
    Pocket,
    /// A dead end that has been filled in.
    Filled,
    /// Visited by a replayed search, though no route leads there yet.
    Stray,
}

/// What is wrong with a visit of a replayed search.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    OffMap,
    Wall,
    /// It was visited already, at this step.
    Again(u32),
    /// No cell visited before leads to it.
    Unconnected,
    /// This cell was cheaper, and still waiting.
    Early(Cell, Score),
    /// This cell was as cheap, but had joined the queue sooner.
    OutOfTurn(Cell),
}

pub(super) struct Visit {
    /// The row and column, which may lie off the map.
    pub place: [i64; 2],
    pub flaw: Option<Flaw>,
}

pub struct Record {
    pub(super) method: Method,
    pub(super) estimate: Estimate,
    pub(super) marks: Vec<Mark>,
    pub(super) steps: Vec<Entry>,
    /// The newest mark on each cell.
    pub(super) latest: Vec<MarkId>,
    /// The newest mark on each state, plus one.
    pub(super) newest: Table<MarkId>,
    /// What a replayed search was told to visit. It is empty for a method's own search.
    pub(super) visits: Vec<Visit>,
    /// For each bundle of marks, the last step at which any is on the frontier.
    pub(super) last_closed: Vec<u32>,
    /// Whether a state is only a cell, so that a new mark on a cell replaces the older ones.
    pub(super) is_plain: bool,
    /// What the method itself found.
    pub route: Option<Route>,
    /// Whether its budget ran out.
    pub gave_up: bool,
}

impl Record {
    pub(super) fn mark(&self, mark: MarkId) -> &Mark {
        &self.marks[mark as usize]
    }

    pub(super) fn cell(&self, puzzle: &Puzzle, mark: MarkId) -> Cell {
        puzzle.map().cell(self.mark(mark).index as usize)
    }

    /// The marks that a step made.
    pub(super) fn added(&self, step: u32) -> core::ops::Range<MarkId> {
        let before = step
            .checked_sub(1)
            .map_or(0, |last| self.steps[last as usize].marks);
        before..self.steps[step as usize].marks
    }

    /// The marks that a state has had, newest first.
    pub(super) fn marks_on(&self, puzzle: &Puzzle, state: State) -> impl Iterator<Item = MarkId> {
        let slot = self.newest.find(state);
        self.marks_at(puzzle.map().index(state.cell), NEVER)
            .filter(move |&mark| Some(self.mark(mark).slot as usize) == slot)
    }

    pub(super) fn index_frontier(&mut self) {
        self.last_closed = self
            .marks
            .chunks(BUNDLE)
            .map(|bundle| bundle.iter().fold(0, |last, mark| mark.closed.max(last)))
            .collect();
    }

    /// The marks on a cell once `step` was over, newest first.
    pub(super) fn marks_at(&self, index: usize, step: u32) -> impl Iterator<Item = MarkId> {
        let known = |mark: MarkId| (mark != NEVER).then_some(mark);
        core::iter::successors(known(self.latest[index]), move |&mark| {
            known(self.mark(mark).older)
        })
        .skip_while(move |&mark| self.mark(mark).opened > step)
    }

    /// The mark that a cell shows. Where it holds several states, that is the best that waits, or else the best.
    pub(super) fn shown_mark(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<MarkId> {
        let mut marks = self.marks_at(puzzle.map().index(cell), step);
        if self.is_plain {
            return marks.next();
        }
        marks.min_by_key(|&mark| (self.mark(mark).closed <= step, self.mark(mark).score))
    }

    pub(super) fn route_to(&self, puzzle: &Puzzle, mut mark: MarkId, step: u32) -> Route {
        let mut backwards = Vec::new();
        while let Some(direction) = self.mark(mark).entered_by {
            let mut cell = self.cell(puzzle, mark);
            backwards.push((direction, cell));
            mark = self.mark(mark).parent;
            if self.method == Method::JumpPoints {
                // A jump marks only the cell that it ends on.
                while cell != self.cell(puzzle, mark).moved(direction) {
                    cell = cell.moved(direction.opposite());
                    backwards.push((direction, cell));
                }
            }
            if self.method == Method::Rescan {
                // Its cells point at a neighbour, whatever that neighbour has learnt since.
                mark = self
                    .marks_at(self.mark(mark).index as usize, step)
                    .next()
                    .unwrap_or(mark);
            }
        }
        let mut from = self.cell(puzzle, mark);
        let mut route = Route::new(from, Vec::with_capacity(backwards.len()));
        for (direction, to) in backwards.into_iter().rev() {
            route.push(from, direction, to);
            from = to;
        }
        route
    }

    /// The number of steps. They count from 0, which is the state before any work.
    pub fn steps(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn is_replay(&self) -> bool {
        !self.visits.is_empty()
    }

    /// What holds the cells that wait, if any do.
    pub fn container(&self) -> Option<Container> {
        self.method.container().filter(|_| !self.is_replay())
    }

    /// The work done once `step` is over.
    pub fn work_at(&self, step: u32) -> Work {
        self.steps[step as usize].work
    }

    pub fn work(&self) -> Work {
        self.work_at(self.steps() - 1)
    }

    /// For each cell, the step that first reached it, or `u32::MAX`.
    pub fn first_reached(&self) -> Vec<u32> {
        let mut steps = vec![NEVER; self.latest.len()];
        self.marks
            .iter()
            .rev()
            .for_each(|mark| steps[mark.index as usize] = mark.opened);
        steps
    }

    /// The marks of [`Record::frontier`].
    pub(super) fn waiting(&self, puzzle: &Puzzle, step: u32) -> Vec<MarkId> {
        let made = self.steps[step as usize].marks as usize;
        let mut waiting: Vec<MarkId> = (0..made.div_ceil(BUNDLE))
            .filter(|&bundle| self.last_closed[bundle] > step)
            .flat_map(|bundle| bundle * BUNDLE..made.min((bundle + 1) * BUNDLE))
            .map(|mark| mark as MarkId)
            .filter(|&mark| self.mark(mark).closed > step)
            .collect();
        if self.container() == Some(Container::Frontier) {
            stable::sort_by_key(&mut waiting, |&mark| self.priority(puzzle, mark));
        }
        waiting
    }

    pub(super) fn priority(&self, puzzle: &Puzzle, mark: MarkId) -> Priority {
        self.estimate
            .priority(self.cell(puzzle, mark), self.mark(mark).score, mark)
    }

    /// The queue from its head, the stack from its bottom, or the frontier best first, once `step` is over.
    pub fn frontier(&self, puzzle: &Puzzle, step: u32) -> Vec<Cell> {
        let waiting = self.waiting(puzzle, step);
        waiting
            .into_iter()
            .map(|mark| self.cell(puzzle, mark))
            .collect()
    }

    /// The cell that a step is about.
    pub fn focus(&self, puzzle: &Puzzle, step: u32) -> Option<Cell> {
        Some(self.steps[step as usize].focus)
            .filter(|&mark| mark != NEVER)
            .map(|mark| self.cell(puzzle, mark))
    }

    /// The route to draw at a step: the one to its cell, or as much of the answer as has been retraced.
    pub fn route_at(&self, puzzle: &Puzzle, step: u32) -> Option<Route> {
        let Entry { focus, event, .. } = self.steps[step as usize];
        if event != Event::Retrace {
            return (focus != NEVER).then(|| self.route_to(puzzle, focus, step));
        }
        let parent = self.mark(focus).parent;
        let (whole, made) = (self.route.as_ref()?, self.mark(parent).score.steps as usize);
        let jumps = whole
            .jumps
            .iter()
            .filter_map(|&(index, exit)| Some((index.checked_sub(made)?, exit)));
        Some(Route {
            start: self.cell(puzzle, parent),
            moves: whole.moves[made..].to_vec(),
            jumps: jumps.collect(),
        })
    }

    /// The move by which a cell of the map stands entered once `step` is over.
    pub fn arrow(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<Direction> {
        self.mark(self.shown_mark(puzzle, cell, step)?).entered_by
    }

    /// How a cell of the map stands once `step` is over.
    pub fn status(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<Status> {
        let event = self.steps[step as usize].event;
        let Some(id) = self.shown_mark(puzzle, cell, step) else {
            let is_pocket = matches!(event, Event::Flooded { .. }) && puzzle.map().is_open(cell);
            return is_pocket.then_some(Status::Pocket);
        };
        let mark = self.mark(id);
        Some(match event {
            _ if mark.closed > step => Status::Frontier,
            _ if mark.purpose == Purpose::DeadEnd => Status::Filled,
            _ if mark.purpose == Purpose::Stray => Status::Stray,
            _ if mark.locked <= step => Status::LockedOut,
            Event::Scanned { since, .. } if id >= since => Status::Changed,
            Event::Lower if mark.opened == step => Status::Changed,
            _ => Status::Visited,
        })
    }
}
