//! Replays the cells that someone's own program visited, and says where no breadth-first or Dijkstra order allows them.
//!
//! It keeps the frontier that the visits imply, so any order of neighbours and any rule for ties passes.

use super::{
    record::{Event, Flaw, MarkId, NEVER, Purpose, Record, Visit},
    recorder::{Recorded, Recorder},
    verdict::Finding,
    visits::{self, Place},
};
use crate::{
    Cell, Code, Error, Method, Move, Puzzle, Result, Score,
    options::SearchOptions,
    search::{DistanceMap, Extent},
    wording::counted,
};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::String,
    vec::Vec,
};
use tiny_sort::stable;

pub struct Replay {
    pub record: Record,
    /// How the list was read, and whether all is well.
    pub summary: String,
    /// The first fault of each kind, in the order of their steps.
    pub findings: Vec<Finding>,
}

/// The cheapest way that the visits so far give to a cell that is not visited yet.
#[derive(Clone, Copy)]
struct Offer {
    score: Score,
    /// It is `None` for a start.
    from: Option<(MarkId, Move)>,
}

impl Offer {
    /// Its place in line. Cells that one visit adds may be taken in any order.
    fn turn(self) -> ((u32, u64), Option<MarkId>) {
        (self.score.price(), self.from.map(|(mark, _)| mark))
    }
}

#[derive(Default)]
struct Waiting {
    offers: BTreeMap<Cell, Offer>,
    line: BTreeSet<((u32, u64), Option<MarkId>, Cell)>,
}

impl Waiting {
    fn offer(&mut self, cell: Cell, offer: Offer) {
        if self
            .offers
            .get(&cell)
            .is_none_or(|rival| offer.score.price() < rival.score.price())
        {
            self.take(cell);
            self.offers.insert(cell, offer);
            self.line.insert((offer.turn().0, offer.turn().1, cell));
        }
    }

    fn take(&mut self, cell: Cell) -> Option<Offer> {
        let offer = self.offers.remove(&cell)?;
        self.line.remove(&(offer.turn().0, offer.turn().1, cell));
        Some(offer)
    }

    /// What is wrong with having taken an offer ahead of those that still wait.
    fn flaw(&self, taken: Offer, is_queue: bool) -> Option<Flaw> {
        let &(.., cell) = self.line.first()?;
        let first = self.offers[&cell];
        if first.score.price() < taken.score.price() {
            return Some(Flaw::Early(cell, first.score));
        }
        (is_queue && first.turn() < taken.turn()).then_some(Flaw::OutOfTurn(cell))
    }
}

/// Plays a printed list of visits on a puzzle.
pub fn replay(puzzle: &Puzzle, printed: &str) -> Result<Replay> {
    puzzle.check_scored("replaying a search")?;
    if !puzzle.space().is_plain() {
        let message = "Under these movement rules a search visits states, and a list of cells cannot be judged.";
        return Err(Error::new(Code::BadOption, message));
    }
    let (places, left_out) = visits::read(printed)?;
    let mut summary = format!("Read {}", counted(places.len() as u64, "visit"));
    if left_out > 0 {
        summary += ", and left out ";
        summary += &counted(left_out as u64, "other line");
    }
    summary += ".";

    let (record, slip) = likeliest(puzzle, &places)?;
    summary += slip;
    let mut findings = flaws(puzzle, &record);
    findings.extend(unvisited(puzzle, &record)?);
    if findings.is_empty() {
        summary = format!(
            "{summary} They are in an order that {} allows.",
            record.method.words()
        );
    }
    Ok(Replay {
        record,
        summary,
        findings,
    })
}

/// The replay with whichever slip undone leaves the fewest impossible visits, and that slip in words.
fn likeliest(puzzle: &Puzzle, places: &[Place]) -> Result<(Record, &'static str)> {
    const SLIPS: [(bool, i64, &str); 3] = [
        (
            true,
            0,
            " Rows and columns are swapped in your list, so they are swapped back here.",
        ),
        (false, 1, " Your list counts from 1, and the map from 0."),
        (
            true,
            1,
            " Your list counts from 1, with rows and columns swapped. Both are undone here.",
        ),
    ];
    let impossible = |record: &Record| {
        let is_impossible = |visit: &&Visit| {
            matches!(
                visit.flaw,
                Some(Flaw::OffMap | Flaw::Wall | Flaw::Unconnected)
            )
        };
        record.visits.iter().filter(is_impossible).count()
    };
    let mut best = (play(puzzle, places.iter().copied())?, "");
    for (is_swapped, first, words) in SLIPS {
        let mend = |&[a, b]: &Place| {
            if is_swapped {
                [b - first, a - first]
            } else {
                [a - first, b - first]
            }
        };
        let record = play(puzzle, places.iter().map(mend))?;
        // A reading that is only a little better is chance, as when the list is of another map.
        if 2 * impossible(&record) < impossible(&best.0) {
            best = (record, words);
        }
    }
    Ok(best)
}

fn cell_at(puzzle: &Puzzle, [row, col]: Place) -> Option<Cell> {
    let cell = Cell {
        row: row.try_into().ok()?,
        col: col.try_into().ok()?,
    };
    puzzle.map().contains(cell).then_some(cell)
}

fn play(puzzle: &Puzzle, places: impl Iterator<Item = Place>) -> Result<Record> {
    let space = puzzle.space();
    let mut log = Recorder::new(
        puzzle,
        &space,
        Method::suiting(puzzle),
        SearchOptions::default(),
    );
    let mut waiting = Waiting::default();
    for (state, score) in space.starts() {
        waiting.offer(state.cell, Offer { score, from: None });
    }
    let mut places = places.peekable();
    let first = places.peek().and_then(|&first| cell_at(puzzle, first));
    // A program that prints cells as it adds them may never print its start.
    if !first.is_some_and(|cell| puzzle.is_start(cell)) {
        for &start in puzzle.starts() {
            visit(&mut log, &mut waiting, start)?;
        }
    }
    log.step(NEVER, Event::Begin)?;
    for (index, place) in places.enumerate() {
        let (focus, flaw) = match cell_at(puzzle, place) {
            Some(cell) => visit(&mut log, &mut waiting, cell)?,
            None => (NEVER, Some(Flaw::OffMap)),
        };
        log.record.visits.push(Visit { place, flaw });
        log.step(focus, Event::Visit(index as u32))?;
    }
    let goal = log
        .best_goal()
        .filter(|&mark| log.record.mark(mark).purpose == Purpose::FromStart);
    log.conclude(goal, Event::Done)?;
    Ok(log.finish())
}

fn visit(
    log: &mut Recorder,
    waiting: &mut Waiting,
    cell: Cell,
) -> Recorded<(MarkId, Option<Flaw>)> {
    let space = log.space;
    let known = log.known(space.start_at(cell));
    let Some(offer) = waiting.take(cell) else {
        let flaw = match known {
            _ if !space.map().is_open(cell) => Flaw::Wall,
            Some(mark) => Flaw::Again(log.record.mark(mark).opened),
            None => Flaw::Unconnected,
        };
        let mark = match known {
            Some(mark) => mark,
            None => log.open_loose(cell, Purpose::Stray)?,
        };
        log.close(mark);
        return Ok((mark, Some(flaw)));
    };
    let flaw = waiting.flaw(offer, log.record.method == Method::Bfs);
    let mark = match offer.from {
        Some((parent, made)) => log.open(parent, made)?,
        None => log.open_start(cell)?,
    };
    log.close(mark);
    for made in space.moves(log.state(mark)) {
        if log.known(made.to).is_none() {
            waiting.offer(
                made.to.cell,
                Offer {
                    score: log.look(mark, made),
                    from: Some((mark, made)),
                },
            );
        }
    }
    Ok((mark, flaw))
}

/// The first visit with each kind of flaw.
fn flaws(puzzle: &Puzzle, record: &Record) -> Vec<Finding> {
    // For each heading, the first step and the number of steps.
    let mut kinds = BTreeMap::<&str, (u32, u64)>::new();
    for (step, visit) in (1..).zip(&record.visits) {
        let heading = match visit.flaw {
            None => continue,
            Some(Flaw::OffMap) => "Off the map",
            Some(Flaw::Wall) => "Wall entered",
            Some(Flaw::Again(_)) => "Visited twice",
            Some(Flaw::Unconnected | Flaw::Early(..)) => "Out of order",
            Some(Flaw::OutOfTurn(_)) => "Right for Dijkstra’s algorithm, but wrong for a queue,",
        };
        kinds.entry(heading).or_insert((step, 0)).1 += 1;
    }
    let finding = |(heading, (step, count))| {
        let when = match count {
            1 => format!("at step {step}"),
            _ => format!("{}, first at step {step}", counted(count, "time")),
        };
        Finding {
            text: format!("{heading} {when}. {}", record.sentence(puzzle, step)),
            step,
            cell: record.focus(puzzle, step),
        }
    };
    let mut findings: Vec<Finding> = kinds.into_iter().map(finding).collect();
    stable::sort_by_key(&mut findings, |finding| finding.step);
    findings
}

/// The reachable cells that the program should have visited before it could stop.
fn unvisited(puzzle: &Puzzle, record: &Record) -> Result<Option<Finding>> {
    let space = puzzle.space();
    let distances = DistanceMap::of(&space, Extent::Everywhere)?;
    let is_visited = |state| record.marks_on(puzzle, state).next().is_some();
    // A program may stop at the goal, or as soon as it sees the goal next door.
    let may_stop_at = |state| {
        space.is_finished(state) || space.moves(state).any(|made| space.is_finished(made.to))
    };
    let stop = distances
        .expanded()
        .find(|&(state, _)| is_visited(state) && may_stop_at(state));
    let is_due = |score: Score| stop.is_none_or(|(_, last)| score.price() < last.price());
    let mut missed = distances
        .expanded()
        .filter(|&(state, score)| is_due(score) && !is_visited(state));
    let Some((nearest, _)) = missed.next() else {
        return Ok(None);
    };
    let cells = counted(1 + missed.count() as u64, "reachable cell");
    let context = if stop.is_some() {
        " nearer than the goal"
    } else {
        ""
    };
    Ok(Some(Finding {
        text: format!(
            "Never visited: {cells}{context}. The nearest is {}.",
            nearest.cell
        ),
        step: record.steps() - 1,
        cell: Some(nearest.cell),
    }))
}
