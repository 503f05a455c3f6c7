//! Judges a user's answer, and says where it went wrong.

use super::{
    claim::{self, Claim, Figure},
    count::BestRoutes,
    figures,
    judge::Judge,
    judgement::{Judgement, Verdict},
    slips::slips,
};
use crate::{
    Puzzle, Result,
    search::{DistanceMap, Extent},
};
use alloc::format;

/// Judges moves, a list of cells, figures or "no route". The judgement's `choices` are left empty.
pub fn check(puzzle: &Puzzle, claim: &str) -> Result<Judgement> {
    puzzle.check_scored("checking an answer")?;
    let (claim, stated) = claim::parse(claim, puzzle)?;
    let judge = Judge::new(puzzle)?;
    let mut judgement = verdict_on(&judge, &claim, &stated, false)?;
    if judgement.verdict <= Verdict::Tied {
        figures::hold_to_route(&judge, &claim, &stated, &mut judgement);
        return Ok(judgement);
    }
    let to_beat = judgement.verdict.min(Verdict::Unfinished);
    let mut slip = None;
    for (words, fixed) in slips(&claim) {
        if verdict_on(&judge, &fixed, &stated, true)?.verdict < to_beat {
            slip = Some(words);
            break;
        }
    }
    if slip.is_none() || judgement.verdict == Verdict::Worse {
        name_wrong_turn(&judge, &mut judgement)?;
    }
    if let Some(slip) = slip {
        judgement.text = format!(
            "{} It works if read another way, so it seems that {slip}.",
            judgement.text
        );
    }
    Ok(judgement)
}

/// In what sense a claim is right for a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Best,
    Tied,
    /// The number is one more than the steps: it counts the cells of the route, with both its ends.
    CountingCells,
}

/// Whether the claim is right for this puzzle, without the work of saying why not.
pub fn fit(puzzle: &Puzzle, claim: &str) -> Option<Fit> {
    puzzle.check_scored("checking an answer").ok()?;
    let (claim, stated) = claim::parse(claim, puzzle).ok()?;
    let judge = Judge::new(puzzle).ok()?;
    let mut judgement = verdict_on(&judge, &claim, &stated, true).ok()?;
    figures::hold_to_route(&judge, &claim, &stated, &mut judgement);
    match judgement.verdict {
        Verdict::Best => Some(Fit::Best),
        Verdict::Tied => Some(Fit::Tied),
        _ => (matches!(claim, Claim::Figures) && figures::counts_cells(&judge, &stated))
            .then_some(Fit::CountingCells),
    }
}

fn verdict_on(
    judge: &Judge,
    claim: &Claim,
    stated: &[Figure],
    must_finish: bool,
) -> Result<Judgement> {
    Ok(match (claim, &judge.best) {
        (Claim::NoRoute, None) => Judgement::new(Verdict::Best, "Right: there is no route."),
        (Claim::NoRoute, Some((score, _))) => Judgement::new(
            Verdict::Worse,
            format!("There is a route: {}.", judge.puzzle.describe(*score)),
        ),
        (Claim::Figures, None) => Judgement::new(Verdict::Impossible, "There is no route at all."),
        (Claim::Figures, Some((score, route))) => {
            figures::judge(judge.puzzle, stated, *score, route)
        }
        (Claim::Cells(cells), _) => judge.cells(cells),
        (Claim::Moves(moves), _) => judge.moves(moves, must_finish)?,
    })
}

/// Adds the first move after which the best was out of reach. One wrong letter shifts all the rest, so it may lie far back.
fn name_wrong_turn(judge: &Judge, judgement: &mut Judgement) -> Result<()> {
    let (Some(route), Some(_)) = (&judgement.route, &judge.best) else {
        return Ok(());
    };
    let space = &judge.space;
    let distances = DistanceMap::of(space, Extent::ToBest)?;
    let best_routes = BestRoutes::new(space, &distances);
    let mut state = space.start_at(route.start);
    let mut score = space.start_score(route.start);
    for (number, &direction) in (1..).zip(&route.moves) {
        let Ok(made) = space.step(state, direction) else {
            return Ok(());
        };
        score = score + made.cost;
        if !best_routes.includes(&distances, made.to, score) {
            let (word, from) = (direction.word(), state.cell);
            judgement.text = format!(
                "{} After move {number}, {word} from {from}, the best is out of reach.",
                judgement.text
            );
            judgement.wrong_turn = Some(number);
            judgement.at.get_or_insert(number);
            return Ok(());
        }
        state = made.to;
    }
    if judgement.verdict == Verdict::Unfinished && !route.moves.is_empty() {
        judgement.text.push_str(" So far it is on a best route.");
    }
    Ok(())
}
