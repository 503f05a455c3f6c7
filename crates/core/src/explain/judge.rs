//! Judges a route against the best one.

use super::judgement::{Judgement, Verdict};
use crate::{
    Cell, Direction, Kind, Obstacle, Puzzle, Result, Route, Score, Space, Walk, limits, solve,
    wording::{counted, grouped},
};
use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

pub(super) struct Judge<'a> {
    pub puzzle: &'a Puzzle,
    pub space: Space<'a>,
    pub best: Option<(Score, Route)>,
}

/// How well some moves do from one start. It compares field by field, and the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Attempt {
    verdict: Verdict,
    legal_moves: Reverse<usize>,
    score: Score,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Result<Judge<'a>> {
        let best = solve(puzzle)?.map(|route| (puzzle.score(&route), route));
        Ok(Judge {
            puzzle,
            space: puzzle.space(),
            best,
        })
    }

    /// Moves alone do not say where they begin, so they are judged from the start that does them most credit.
    /// With `must_finish`, starts from which they cannot end on a goal are not tried.
    pub fn moves(&self, moves: &[Direction], must_finish: bool) -> Result<Judgement> {
        let first = self
            .best
            .as_ref()
            .map_or(self.puzzle.starts()[0], |(_, route)| route.start);
        // Without portals, the moves shift every start by the same rows and columns.
        let shift = moves
            .iter()
            .fold(Cell::default(), |cell, &direction| cell.moved(direction));
        let is_shift_sure = self.puzzle.map().features().is_empty();
        let may_finish = |start: &Cell| {
            !is_shift_sure
                || self.puzzle.is_goal(Cell {
                    row: start.row.wrapping_add(shift.row),
                    col: start.col.wrapping_add(shift.col),
                })
        };
        let others = self
            .puzzle
            .starts()
            .iter()
            .copied()
            .filter(|&start| start != first);
        let (hopeful, mut hopeless): (Vec<Cell>, Vec<Cell>) = others.partition(may_finish);
        if must_finish {
            hopeless.clear();
        }

        let mut kept = self.attempt(first, moves);
        let mut kept_start = first;
        let mut made = 0;
        for (starts, best_possible) in [(hopeful, Verdict::Tied), (hopeless, Verdict::Unfinished)] {
            for start in starts {
                if kept.verdict <= best_possible {
                    break;
                }
                let attempt = self.attempt(start, moves);
                made += attempt.legal_moves.0;
                limits::check_claim_moves(made)?;
                if attempt < kept {
                    kept = attempt;
                    kept_start = start;
                }
            }
        }
        Ok(self.route(kept_start, moves))
    }

    fn attempt(&self, start: Cell, moves: &[Direction]) -> Attempt {
        let mut state = self.space.start_at(start);
        let mut score = self.space.start_score(start);
        for (made, &direction) in moves.iter().enumerate() {
            let Ok(step) = self.space.step(state, direction) else {
                return Attempt {
                    verdict: Verdict::Illegal,
                    legal_moves: Reverse(made),
                    score: Score::default(),
                };
            };
            state = step.to;
            score = score + step.cost;
        }
        let verdict = match self.best.as_ref().filter(|_| self.space.is_finished(state)) {
            None => Verdict::Unfinished,
            Some((best, _)) if score == *best => Verdict::Tied,
            Some(_) => Verdict::Worse,
        };
        Attempt {
            verdict,
            legal_moves: Reverse(moves.len()),
            score,
        }
    }

    /// Where a move enters a portal, the list may give that portal, its twin, or both.
    pub fn cells(&self, cells: &[Cell]) -> Judgement {
        let first = cells[0];
        let rules = self.puzzle.rules();
        // Lists often leave the start out.
        let mut near = core::iter::once(first).chain(
            rules
                .directions()
                .iter()
                .map(|&direction| first.moved(direction)),
        );
        let Some(start) = near.find(|&cell| self.puzzle.is_start(cell)) else {
            let text = format!(
                "The list begins at {first}, but the start is {}.",
                self.puzzle.starts()[0]
            );
            return Judgement::new(Verdict::Illegal, text).at(0);
        };
        let mut onward = cells[usize::from(start == first)..]
            .iter()
            .copied()
            .peekable();
        let mut state = self.space.start_at(start);
        let mut moves = Vec::new();
        while let Some(next) = onward.next() {
            let by_portal = || {
                self.space
                    .moves(state)
                    .find(|made| made.to.cell == next)
                    .map(|made| made.direction)
            };
            let Some(direction) = state.cell.direction_to(next).or_else(by_portal) else {
                let text = format!(
                    "Move {} goes from {} to {next}, which are not neighbours.",
                    moves.len() + 1,
                    state.cell
                );
                return Judgement {
                    verdict: Verdict::Illegal,
                    text,
                    ..self.route(start, &moves)
                }
                .at(moves.len());
            };
            moves.push(direction);
            let Ok(made) = self.space.step(state, direction) else {
                break;
            };
            state = made.to;
            onward.next_if(|&twin| twin == state.cell && twin != next);
        }
        self.route(start, &moves)
    }

    fn route(&self, start: Cell, moves: &[Direction]) -> Judgement {
        let puzzle = self.puzzle;
        let Walk {
            mut route,
            state,
            score: own,
            obstacle,
        } = self.space.follow(start, moves);
        let cell = state.cell;
        if let Some(obstacle) = obstacle {
            let (made, direction) = (route.moves.len(), moves[route.moves.len()]);
            let text = format!(
                "Move {} goes {} from {cell} and {}.",
                made + 1,
                direction.word(),
                self.puzzle
                    .describe_obstacle(obstacle, cell.moved(direction))
            );
            route.moves.push(direction);
            return Judgement {
                route: Some(route),
                ..Judgement::new(Verdict::Illegal, text).at(made)
            };
        }
        let judgement = match self.best.as_ref().filter(|_| self.space.is_finished(state)) {
            None => {
                let why = match self.space.check_finished(state) {
                    Ok(()) | Err(Obstacle::NotAtGoal) => "which is not the goal".into(),
                    Err(obstacle) => {
                        format!("but {}", self.puzzle.describe_obstacle(obstacle, cell))
                    }
                };
                let made = counted(moves.len() as u64, "move");
                Judgement::new(
                    Verdict::Unfinished,
                    format!("After {made} it stops at {cell}, {why}."),
                )
            }
            Some((score, best)) if route == *best => Judgement::new(
                Verdict::Best,
                format!("That is the best route: {}.", puzzle.describe(*score)),
            ),
            Some((score, best)) if own == *score => tie(&route, best),
            Some((score, _)) => Judgement::new(Verdict::Worse, self.shortfall(own, *score)),
        };
        Judgement {
            route: Some(route),
            ..judgement
        }
    }

    fn shortfall(&self, own: Score, best: Score) -> String {
        let excess = match self.puzzle.map().kind {
            _ if own.oil > best.oil => format!(
                "crosses {} more",
                counted((own.oil - best.oil).into(), "oil cell")
            ),
            Kind::Mole if own.cost > best.cost => {
                format!("digs {} more", counted(own.cost - best.cost, "cell"))
            }
            _ if own.cost > best.cost
                && (self.puzzle.map().kind == Kind::Costs || self.puzzle.rules().turn_cost > 0) =>
            {
                format!("costs {} more", grouped(own.cost - best.cost))
            }
            _ if self.puzzle.is_octile() => "is longer".into(),
            _ if own.steps == best.steps => format!(
                "makes {} more",
                counted((own.turns - best.turns).into(), "turn")
            ),
            _ => format!(
                "takes {} more",
                counted((own.steps - best.steps).into(), "step")
            ),
        };
        format!(
            "It {excess} than the best: {} against {}.",
            self.puzzle.describe(own),
            self.puzzle.describe(best)
        )
    }
}

fn tie(route: &Route, best: &Route) -> Judgement {
    let made = route
        .moves
        .iter()
        .zip(&best.moves)
        .take_while(|(own, other)| own == other)
        .count();
    match best.moves.get(made).filter(|_| route.start == best.start) {
        Some(direction) => {
            let text = format!(
                "Right: no route is better. Of those that tie, the first in the alphabet goes {1} at move {0}.",
                made + 1,
                direction.word()
            );
            Judgement::new(Verdict::Tied, text).at(made)
        }
        None => Judgement::new(
            Verdict::Tied,
            format!(
                "Right: no route is better. Of those that tie, the first begins at an earlier start, {}.",
                best.start
            ),
        ),
    }
}
