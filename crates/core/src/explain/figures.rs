//! Judges the numbers in a claim.

use super::{
    claim::{Claim, Figure, Measure},
    judge::Judge,
    judgement::{Judgement, Verdict},
};
use crate::{Kind, Puzzle, Route, Score, wording::grouped};
use alloc::{format, string::String};

/// Lengths are often rounded to two places.
fn is_near(number: f64, truth: f64) -> bool {
    (number - truth).abs() < 0.0051
}

fn truth(puzzle: &Puzzle, measure: Measure, best: Score, route: &Route) -> f64 {
    match measure {
        Measure::Unsaid | Measure::Cost if puzzle.is_octile() => best.octile_length(),
        Measure::Unsaid | Measure::Cost => best.cost as f64,
        // A mole's "14 cells" are those that it digs.
        Measure::Cells if puzzle.map().kind == Kind::Mole => best.cost as f64,
        Measure::Steps => best.steps.into(),
        Measure::Cells => f64::from(best.steps) + 1.0,
        Measure::Oil => best.oil.into(),
        Measure::Turns => route.quarter_turns(puzzle.rules().facing).into(),
    }
}

/// Figures without a route. They are compared in the order of the ranking, and the first that differs decides.
pub(super) fn judge(puzzle: &Puzzle, stated: &[Figure], best: Score, route: &Route) -> Judgement {
    const RANKING: [Measure; 6] = [
        Measure::Oil,
        Measure::Cost,
        Measure::Unsaid,
        Measure::Steps,
        Measure::Cells,
        Measure::Turns,
    ];
    let words = puzzle.describe(best);
    // Routes that tie may differ in their turns, unless a rule counts those.
    let is_ranked = |measure: &Measure| {
        *measure != Measure::Turns || puzzle.rules().counts_turns() || stated.len() == 1
    };
    let ranked = RANKING
        .into_iter()
        .filter(is_ranked)
        .flat_map(|wanted| stated.iter().filter(move |(measure, _)| *measure == wanted));
    let mut compared =
        ranked.map(|&(measure, number)| (measure, number, truth(puzzle, measure, best, route)));
    let Some((measure, number, truth)) =
        compared.find(|&(_, number, truth)| !is_near(number, truth))
    else {
        return Judgement::new(Verdict::Best, format!("Right: {words}."));
    };
    let slip = if stated.len() == 1 && measure != Measure::Oil {
        slip(puzzle, number, best, route.start)
    } else {
        ""
    };
    if number > truth {
        let excess = number - truth;
        let over: String = if excess % 1.0 == 0.0 {
            format!("{} more", grouped(excess as u64))
        } else {
            "more".into()
        };
        let of_what = if measure == Measure::Oil { " oil" } else { "" };
        return Judgement::new(
            Verdict::Worse,
            format!("That is {over}{of_what} than the best: {words}.{slip}"),
        );
    }
    let but = match (puzzle.map().kind, measure) {
        (Kind::Mole, Measure::Unsaid | Measure::Cost | Measure::Cells) => {
            " without crossing more oil"
        }
        (Kind::Mole | Kind::Costs, Measure::Steps) | (_, Measure::Turns) => {
            " without doing worse in what ranks higher"
        }
        _ => "",
    };
    Judgement::new(
        Verdict::Impossible,
        format!("No route does that well{but}. The best is {words}.{slip}"),
    )
}

/// Another way of counting that gives this number, in words.
fn slip(puzzle: &Puzzle, number: f64, best: Score, start: crate::Cell) -> &'static str {
    let is = |other: u64| is_near(number, other as f64);
    let steps = u64::from(best.steps);
    match puzzle.map().kind {
        Kind::Maze if is(steps + 1) => {
            " That is one too many, so it may count cells instead of steps."
        }
        Kind::Maze if steps > 1 && is(steps - 1) => {
            " That is one too few, so it may count only the cells between the ends."
        }
        Kind::Costs
            if !puzzle.rules().count_start
                && is(best.cost + u64::from(puzzle.map().cost(start))) =>
        {
            " It may count the start's cell, which is free."
        }
        _ if is(steps) => " That is the number of steps, which is not what is asked.",
        _ => "",
    }
}

/// Whether the one figure is the cells on a maze's best route.
pub(super) fn counts_cells(judge: &Judge, stated: &[Figure]) -> bool {
    let is_plain_maze = judge.puzzle.map().kind == Kind::Maze
        && !judge.puzzle.is_octile()
        && judge.puzzle.rules().turn_cost == 0;
    let (&[(_, number)], Some((best, _))) = (stated, &judge.best) else {
        return false;
    };
    is_plain_maze && is_near(number, f64::from(best.steps) + 1.0)
}

/// Refuses a best route that comes with a wrong number, as an online judge would. A bare number may be the route's
/// steps or its cost, or the length of a list of cells.
pub(super) fn hold_to_route(
    judge: &Judge,
    claim: &Claim,
    stated: &[Figure],
    judgement: &mut Judgement,
) {
    if judgement.verdict > Verdict::Tied {
        return;
    }
    let (Some(route), Some((best, _))) = (&judgement.route, &judge.best) else {
        return;
    };
    let is_listed = matches!(claim, Claim::Cells(_));
    let is_right = |&(measure, number): &Figure| {
        let is = |measure| is_near(number, truth(judge.puzzle, measure, *best, route));
        is(measure)
            || measure == Measure::Unsaid && (is(Measure::Steps) || is_listed && is(Measure::Cells))
    };
    if let Some(&(_, number)) = stated.iter().find(|figure| !is_right(figure)) {
        let number = if number % 1.0 == 0.0 {
            grouped(number as u64)
        } else {
            format!("{number}")
        };
        judgement.text = format!(
            "The moves are right, but the number with them is {number}, and they make {}.",
            judge.puzzle.describe(*best)
        );
        judgement.verdict = Verdict::Illegal;
        judgement.at = None;
    }
}
