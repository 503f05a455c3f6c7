//! Helps with a walk, and compares a finished one with the best.

use super::Presenter;
use crate::walk::Walk;
use mazemole_core::{Direction, Result, Route, Score, explain::best_onward};
use mazemole_view::{Aside, Patch};
use serde::Serialize;
use serde_with::skip_serializing_none;

#[skip_serializing_none]
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    /// The best route's score, in words.
    pub best: String,
    pub is_best: bool,
    /// The first move, from 1, after which the best was out of reach.
    pub lost_at: Option<u32>,
}

impl Presenter {
    /// Rings the cell of the best next move, and gives its direction in words. `None` where the walk is stuck.
    pub fn hint(&mut self, walk: &Walk) -> Result<Option<&'static str>> {
        let puzzle = self.session()?.puzzle();
        let route = walk.route(puzzle);
        let next = best_onward(puzzle, &route)?.and_then(|moves| moves.first().copied());
        let focus = next.map(|direction| route.end().moved(direction));
        self.patches.push(Patch::Aside(
            0,
            Aside {
                focus,
                ..Aside::default()
            },
        ));
        Ok(next.map(Direction::word))
    }

    /// Judges a finished walk, and rings its first wrong move.
    pub fn finish(&mut self, walk: &Walk) -> Result<Option<Finish>> {
        let session = self.session()?;
        let puzzle = session.puzzle();
        let Some(best) = session.route()?.map(|route| puzzle.score(route)) else {
            return Ok(None);
        };
        let best_after = |made: usize| -> Result<Option<Score>> {
            let mut route = Route::new(walk.start, walk.moves[..made].to_vec());
            let Some(onward) = best_onward(puzzle, &route)? else {
                return Ok(None);
            };
            route.moves.extend(onward);
            Ok(Some(puzzle.score(&route)))
        };
        // Once the best is out of reach it stays so, which allows a binary search.
        let prefixes: Vec<usize> = (1..=walk.moves.len()).collect();
        let kept = prefixes
            .partition_point(|&made| best_after(made).is_ok_and(|score| score == Some(best)));
        let route = walk.route(puzzle);
        let is_best = puzzle.score(&route) == best;
        let mut faults = Vec::new();
        if !is_best {
            faults.extend(route.cells().nth(kept + 1));
        }
        let finish = Finish {
            best: puzzle.describe(best),
            is_best,
            lost_at: (!is_best).then_some(kept as u32 + 1),
        };
        self.patches.push(Patch::Aside(
            0,
            Aside {
                faults,
                ..Aside::default()
            },
        ));
        Ok(Some(finish))
    }
}
