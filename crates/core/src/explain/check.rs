//! Judges a user's answer, and says where it went wrong.

use super::{
    claim::{self, Claim},
    slips::slips,
};
use crate::{
    Cell, Kind, Move, Puzzle, Result, Route, Score, Terrain,
    solve::{field::Field, solve},
    wording::{counted, grouped},
};
use alloc::{format, string::String, vec::Vec};
use serde::Serialize;

named! {
    /// From the best to the worst that can be said of a claim.
    Verdict, "verdict" {
        Best = "best",
        Tied = "tied",
        Worse = "worse",
        Unfinished = "unfinished",
        Illegal = "illegal",
        Impossible = "impossible",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Judgement {
    pub verdict: Verdict,
    /// The move to look at, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<u32>,
    pub text: String,
    /// The claimed route, as far as its first illegal move.
    #[serde(skip)]
    pub route: Option<Route>,
    /// The first move after which the best was out of reach, where the text names one.
    #[serde(skip)]
    pub wrong_turn: Option<u32>,
}

impl Judgement {
    fn new(verdict: Verdict, text: impl Into<String>) -> Judgement {
        Judgement { verdict, at: None, text: text.into(), route: None, wrong_turn: None }
    }

    fn at(self, made: usize) -> Judgement {
        Judgement { at: Some(made as u32 + 1), ..self }
    }
}

/// Moves alone are tried from each start, until about this many have been made in all.
const EFFORT: usize = 50_000_000;

pub fn check(puzzle: &Puzzle, claim: &str) -> Result<Judgement> {
    puzzle.check_scored("checking an answer")?;
    let (claim, stated) = claim::parse(claim, puzzle)?;
    let judge = Judge { puzzle, best: solve(puzzle).map(|route| (puzzle.score(&route), route)) };
    let mut judgement = judge.claim(&claim);
    let mends = |(_, other): &(String, Claim)| {
        (judge.claim(other).verdict as u8) < (judgement.verdict as u8).min(Verdict::Unfinished as u8)
    };
    let slip =
        if matches!(judgement.verdict, Verdict::Best | Verdict::Tied) { None } else { slips(&claim).find(mends) };
    if judgement.verdict == Verdict::Worse || slip.is_none() && judge.has_gone_astray(&claim, &judgement) {
        judge.find_wrong_turn(&mut judgement);
    }
    if let Some((slip, _)) = slip {
        judgement.text = format!("{} It works if read another way, so it seems that {slip}.", judgement.text);
    }
    if let Some(stated) = stated {
        judge.check_length(stated, &mut judgement);
    }
    Ok(judgement)
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    best: Option<(Score, Route)>,
}

impl Judge<'_> {
    fn claim(&self, claim: &Claim) -> Judgement {
        match (claim, &self.best) {
            (Claim::NoRoute, None) => Judgement::new(Verdict::Best, "Right: there is no route."),
            (Claim::NoRoute, Some((score, _))) => {
                Judgement::new(Verdict::Worse, format!("There is a route: {}.", self.puzzle.describe(*score)))
            }
            (Claim::Number(_), None) => Judgement::new(Verdict::Impossible, "There is no route at all."),
            (Claim::Number(number), Some((score, route))) => self.number(*number, *score, route.start),
            (Claim::Cells(cells), _) => self.cells(cells),
            (Claim::Moves(moves), best) => {
                let first = best.as_ref().map_or(self.puzzle.starts[0], |(_, route)| route.start);
                let others =
                    self.puzzle.starts.iter().filter(|&&start| start != first).take(EFFORT / (moves.len() + 100));
                let rank = |judgement: &Judgement| {
                    (
                        judgement.verdict as u8,
                        core::cmp::Reverse(judgement.at.filter(|_| judgement.verdict == Verdict::Illegal)),
                    )
                };
                others
                    .map(|&start| self.route(start, moves))
                    .fold(self.route(first, moves), |kept, next| core::cmp::min_by_key(kept, next, rank))
            }
        }
    }

    fn number(&self, number: f64, best: Score, start: Cell) -> Judgement {
        let (puzzle, kind) = (self.puzzle, self.puzzle.map.kind);
        let truth = if puzzle.is_octile() { best.octile_length() } else { best.cost as f64 };
        let is = |other: f64| (number - other).abs() < 0.0051;
        let words = puzzle.describe(best);
        if is(truth) {
            return Judgement::new(Verdict::Best, format!("Right: {words}."));
        }
        let slip = match kind {
            Kind::Maze if is(truth + 1.0) => " That is one too many, so it may count cells instead of steps.",
            Kind::Costs if !puzzle.rules.count_start && is(truth + f64::from(puzzle.map.cost(start))) => {
                " It may count the start's cell, which is free."
            }
            Kind::Mole | Kind::Costs if is(best.steps.into()) => {
                " That is the number of steps, which is not what is asked."
            }
            _ => "",
        };
        let over = Some(number - truth)
            .filter(|over| over % 1.0 == 0.0)
            .map_or("more".into(), |over| format!("{} more", grouped(over as u64)));
        if number > truth {
            Judgement::new(Verdict::Worse, format!("That is {over} than the best: {words}.{slip}"))
        } else {
            let but = if kind == Kind::Mole { " without crossing more oil" } else { "" };
            Judgement::new(Verdict::Impossible, format!("No route does that well{but}. The best is {words}.{slip}"))
        }
    }

    fn cells(&self, cells: &[Cell]) -> Judgement {
        let first = cells[0];
        // Lists often leave the start out.
        let beside = || self.puzzle.ways().iter().map(|&way| first.moved(way)).find(|&cell| self.puzzle.is_start(cell));
        let Some(start) = self.puzzle.is_start(first).then_some(first).or_else(beside) else {
            return Judgement::new(
                Verdict::Illegal,
                format!("The list begins at {first}, but the start is {}.", self.puzzle.starts[0]),
            )
            .at(0);
        };
        let onward = &cells[usize::from(start == first)..];
        let froms = || core::iter::once(&start).chain(onward);
        let moves: Vec<Move> = froms().zip(onward).map_while(|(from, &to)| from.move_to(to)).collect();
        let judgement = self.route(start, &moves);
        match (froms().nth(moves.len()), onward.get(moves.len())) {
            (Some(from), Some(to)) if judgement.verdict != Verdict::Illegal => {
                let text = format!("Move {} goes from {from} to {to}, which are not neighbours.", moves.len() + 1);
                Judgement { verdict: Verdict::Illegal, text, ..judgement }.at(moves.len())
            }
            _ => judgement,
        }
    }

    fn route(&self, start: Cell, moves: &[Move]) -> Judgement {
        let puzzle = self.puzzle;
        let mut cell = start;
        for (made, &way) in moves.iter().enumerate() {
            let Some(next) = puzzle.step(cell, way) else {
                let text =
                    format!("Move {} goes {} from {cell} and {}.", made + 1, way.word(), self.obstacle(cell, way));
                return Judgement {
                    route: Some(Route { start, moves: moves[..=made].to_vec() }),
                    ..Judgement::new(Verdict::Illegal, text).at(made)
                };
            };
            cell = next;
        }
        let route = Route { start, moves: moves.to_vec() };
        let judgement = match self.best.as_ref().filter(|_| puzzle.is_goal(cell)) {
            None => Judgement::new(
                Verdict::Unfinished,
                format!("After {} it stops at {cell}, which is not the goal.", counted(moves.len() as u64, "move")),
            ),
            Some((score, best)) if route == *best => {
                Judgement::new(Verdict::Best, format!("That is the best route: {}.", puzzle.describe(*score)))
            }
            Some((score, best)) if puzzle.score(&route) == *score => tie(&route, best),
            Some((score, _)) => Judgement::new(Verdict::Worse, self.shortfall(puzzle.score(&route), *score)),
        };
        Judgement { route: Some(route), ..judgement }
    }

    fn obstacle(&self, cell: Cell, way: Move) -> String {
        let (map, next) = (&self.puzzle.map, cell.moved(way));
        match map.terrain(next) {
            _ if way.is_diagonal() && self.puzzle.rules.diagonals.is_none() => {
                "is diagonal, which the rules forbid".into()
            }
            _ if map.is_fenced(cell, way) => "hits a wall".into(),
            Terrain::Margin => "leaves the map".into(),
            Terrain::Wall => format!("hits {} at {next}", if map.kind == Kind::Mole { "rock" } else { "a wall" }),
            _ => "cuts a corner".into(),
        }
    }

    fn shortfall(&self, own: Score, best: Score) -> String {
        let excess = match self.puzzle.map.kind {
            _ if own.oil > best.oil => format!("crosses {} more", counted((own.oil - best.oil).into(), "oil cell")),
            Kind::Mole if own.cost > best.cost => format!("digs {} more", counted(own.cost - best.cost, "cell")),
            Kind::Costs if own.cost > best.cost => format!("costs {} more", grouped(own.cost - best.cost)),
            _ if self.puzzle.is_octile() => "is longer".into(),
            _ => format!("takes {} more", counted((own.steps - best.steps).into(), "step")),
        };
        format!("It {excess} than the best: {} against {}.", self.puzzle.describe(own), self.puzzle.describe(best))
    }

    /// Whether a claim that is long enough ends badly. One wrong letter shifts all the rest, so the fault may lie far back.
    fn has_gone_astray(&self, claim: &Claim, judgement: &Judgement) -> bool {
        let (Claim::Moves(moves), Some((best, _))) = (claim, &self.best) else { return false };
        matches!(judgement.verdict, Verdict::Illegal | Verdict::Unfinished) && moves.len() >= best.steps as usize
    }

    /// A judge refuses a good route under a wrong number, which may be its steps or its price.
    fn check_length(&self, stated: u64, judgement: &mut Judgement) {
        let (Verdict::Best | Verdict::Tied, Some((best, _))) = (judgement.verdict, &self.best) else { return };
        if stated != best.steps.into() && stated != best.cost {
            let (stated, truth) = (grouped(stated), self.puzzle.describe(*best));
            judgement.text =
                format!("The moves are right, but the number before them is {stated}, and they make {truth}.");
            (judgement.verdict, judgement.at) = (Verdict::Illegal, None);
        }
    }

    /// Adds the first move after which the best was out of reach.
    fn find_wrong_turn(&self, judgement: &mut Judgement) {
        let (Some(route), Some((best, _))) = (&judgement.route, &self.best) else { return };
        let to_goal = Field::to_goal(self.puzzle);
        let mut score = self.puzzle.opening(route.start);
        let legal = &route.moves[..route.moves.len() - usize::from(judgement.verdict == Verdict::Illegal)];
        let wrong = route.cells().zip(legal).enumerate().find(|&(_, (from, &way))| {
            score = score + self.puzzle.toll(way, from.moved(way));
            to_goal.get(from.moved(way)).is_none_or(|rest| score + rest > *best)
        });
        if let Some((made, (from, way))) = wrong {
            let Judgement { text, .. } = judgement;
            *text = format!("{text} After move {}, {} from {from}, the best is out of reach.", made + 1, way.word());
            judgement.wrong_turn = Some(made as u32 + 1);
            judgement.at = judgement.at.or(judgement.wrong_turn.filter(|_| judgement.verdict == Verdict::Worse));
        }
    }
}

fn tie(route: &Route, best: &Route) -> Judgement {
    let made = route.moves.iter().zip(&best.moves).take_while(|(own, other)| own == other).count();
    match best.moves.get(made).filter(|_| route.start == best.start) {
        Some(way) => {
            let text = format!(
                "Right: no route is better. Of those that tie, the first in the alphabet goes {1} at move {0}.",
                made + 1,
                way.word()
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
