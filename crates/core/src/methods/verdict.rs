//! How a search's route stands to the best one, and where on this map it went wrong.

use super::record::{MarkId, NEVER, Record};
use crate::{
    Cell, Method, Puzzle, Result, Route, Score, State,
    search::{DistanceMap, Extent},
    wording::sentence,
};
use alloc::{format, string::String, vec, vec::Vec};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Best,
    Tied,
    Worse,
    Missing,
    /// Its budget ran out, so it has proved nothing about whatever route it holds.
    GaveUp,
}

/// Something that went wrong, with the step and the cell that show it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Finding {
    pub text: String,
    pub step: u32,
    pub cell: Option<Cell>,
}

/// Each state of a route, with the score so far.
fn states(puzzle: &Puzzle, route: &Route) -> Vec<(State, Score)> {
    let space = puzzle.space();
    let mut state = space.start_at(route.start);
    let mut score = space.start_score(route.start);
    let mut states = vec![(state, score)];
    for &direction in &route.moves {
        let Ok(made) = space.step(state, direction) else {
            break;
        };
        state = made.to;
        score = score + made.cost;
        states.push((state, score));
    }
    states
}

impl Record {
    /// How the method's route stands to the best, and that in words.
    pub fn standing(&self, puzzle: &Puzzle, best: Option<&Route>) -> (Standing, String) {
        let words = |route| puzzle.describe(puzzle.score(route));
        if self.gave_up {
            return (
                Standing::GaveUp,
                "It gave up, so it cannot tell whether there is a better route.".into(),
            );
        }
        let Some(best) = best else {
            return (Standing::Best, "There is no route to find.".into());
        };
        let Some(own) = &self.route else {
            return (
                Standing::Missing,
                format!("It finds no route, but there is one: {}.", words(best)),
            );
        };
        let (score, least) = (puzzle.score(own), puzzle.score(best));
        if own == best {
            return (Standing::Best, "It finds the best route.".into());
        }
        if score == least {
            return (
                Standing::Tied,
                "Its route ties with the best, but is not first in the alphabet.".into(),
            );
        }
        let oil_decides = score.oil > least.oil && score.cost <= least.cost;
        let note = if oil_decides {
            ", since oil ranks first"
        } else {
            ""
        };
        (
            Standing::Worse,
            format!(
                "Its route is worse than the best{note}: {} against {}.",
                words(own),
                words(best)
            ),
        )
    }

    /// Why the search missed the best route, if it ran to its end and did.
    pub fn mistake(&self, puzzle: &Puzzle, best: Option<&Route>) -> Result<Option<Finding>> {
        let Some(best) = best.filter(|_| !self.gave_up) else {
            return Ok(None);
        };
        let Some(own) = &self.route else {
            return Ok(self.never_entered(puzzle, best));
        };
        if puzzle.score(own) == puzzle.score(best) {
            return Ok(None);
        }
        let is_dearer = puzzle.score(own).price() > puzzle.score(best).price();
        if is_dearer && self.method.has_heuristic() {
            return Ok(self.misled(puzzle, best));
        }
        self.detour(puzzle, own, is_dearer).map(Some)
    }

    /// The first cell of the best route that a search with no route never came to.
    fn never_entered(&self, puzzle: &Puzzle, best: &Route) -> Option<Finding> {
        let first_mark = |cell| self.marks_at(puzzle.map().index(cell), NEVER).last();
        let (before, cell) = best
            .cells()
            .zip(best.cells().skip(1))
            .find(|&(_, cell)| first_mark(cell).is_none())?;
        let reason = if self.method == Method::WallFollower {
            "the wall that it follows does not lead there"
        } else {
            "it never leaves a block by the side that it came in"
        };
        Some(Finding {
            text: format!("It never goes on from {before} to {cell}, because {reason}."),
            step: self.mark(first_mark(before)?).opened,
            cell: Some(cell),
        })
    }

    /// The cell of the best route that the heuristic kept waiting too long.
    fn misled(&self, puzzle: &Puzzle, best: &Route) -> Option<Finding> {
        let route = states(puzzle, best);
        let best_mark = |&(state, score): &(State, Score)| {
            self.marks_on(puzzle, state)
                .find(|&mark| self.mark(mark).score.price() == score.price())
        };
        let marks: Vec<MarkId> = route.iter().map_while(best_mark).collect();
        // The best route is lost when the search ends, or sooner if it closes one of its cells at too high a cost.
        let spoilt = route
            .get(marks.len())
            .and_then(|&(state, _)| self.marks_on(puzzle, state).next());
        let lost_at = spoilt
            .map_or(NEVER, |mark| self.mark(mark).closed)
            .min(self.steps() - 1);
        let place = marks
            .iter()
            .position(|&mark| self.mark(mark).closed > lost_at)?;
        let (State { cell, .. }, so_far) = route[place];

        let cost_to = |(_, score): (State, Score)| {
            self.estimate.amount(Score {
                oil: score.oil - so_far.oil,
                cost: score.cost - so_far.cost,
                ..Score::default()
            })
        };
        let (says, truth) = (self.estimate.to_go(cell), cost_to(*route.last()?));
        let subject = if self.estimate.is_weighted() {
            "The weighted heuristic"
        } else {
            "The heuristic"
        };
        let text = if self.method == Method::Greedy {
            format!(
                "The best route goes by {cell}, but h = {} there, so greedy search first takes cells that look nearer. It ignores the cost so far.",
                says.label()
            )
        } else if says.price() > truth.price() {
            format!(
                "{subject} says {} from {cell}, but the true cost is {}, so that cell waits too long.",
                says.label(),
                truth.label()
            )
        } else {
            let later = *route.get(marks.len())?;
            format!(
                "{subject} falls from {} at {cell} to {} at {}, though the way between costs only {}, so that cell is closed too soon.",
                says.label(),
                self.estimate.to_go(later.0.cell).label(),
                later.0.cell,
                cost_to(later).label()
            )
        };
        Some(Finding {
            text,
            step: self.mark(marks[place]).opened,
            cell: Some(cell),
        })
    }

    /// The first cell of the search's own route that it came to by a worse way than there is.
    fn detour(&self, puzzle: &Puzzle, own: &Route, is_dearer: bool) -> Result<Finding> {
        let distances = DistanceMap::of(&puzzle.space(), Extent::Everywhere)?;
        let reason = match self.method {
            Method::Bfs | Method::DeadEnds => "counts steps and nothing else",
            Method::DepthFirst | Method::Flood | Method::WallFollower => {
                "keeps whichever way it happens to come by"
            }
            _ if !is_dearer => "does not always tell apart routes of one cost",
            _ => "crosses each block only once, and only by the nearest doors",
        };
        let reason = format!("{} {reason}.", sentence(self.method.words()));
        for (state, score) in states(puzzle, own) {
            let least = distances.score(state).unwrap_or(score);
            if least.price() < score.price() || !is_dearer && least < score {
                let mark = self
                    .marks_on(puzzle, state)
                    .find(|&mark| self.mark(mark).score == score);
                let (taken, enough) = (puzzle.describe(score), puzzle.describe(least));
                return Ok(Finding {
                    text: format!(
                        "It reaches {} with {taken}, where {enough} would do. {reason}",
                        state.cell
                    ),
                    step: mark.map_or(self.steps() - 1, |mark| self.mark(mark).opened),
                    cell: Some(state.cell),
                });
            }
        }
        Ok(Finding {
            text: format!(
                "It ends at {}, though there is a better way to finish. {reason}",
                own.end()
            ),
            step: self.steps() - 1,
            cell: Some(own.end()),
        })
    }
}
