//! Counts the routes that tie for best before the alphabet decides.

use crate::{
    Puzzle, Result, Score, Space, State,
    search::{DistanceMap, Extent},
};
use alloc::{format, vec, vec::Vec};
use core::fmt;

const RANGE: f64 = 1e100;

/// A number of routes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Exact(u64),
    /// `value * RANGE.powi(ranges)`, since counts on open ground soon pass the largest `f64`.
    About {
        ranges: u32,
        value: f64,
    },
}

impl Count {
    fn parts(self) -> (u32, f64) {
        match self {
            Count::Exact(count) => (0, count as f64),
            Count::About { ranges, value } => (ranges, value),
        }
    }

    fn plus(self, other: Count) -> Count {
        if let (Count::Exact(a), Count::Exact(b)) = (self, other)
            && let Some(sum) = a.checked_add(b)
        {
            return Count::Exact(sum);
        }
        let ranges = self.parts().0.max(other.parts().0);
        // A count that is two ranges below the other is too small to show in the sum.
        let scaled = |(own, value): (u32, f64)| match ranges - own {
            0 => value,
            1 => value / RANGE,
            _ => 0.0,
        };
        let value = scaled(self.parts()) + scaled(other.parts());
        if value < RANGE {
            Count::About { ranges, value }
        } else {
            Count::About {
                ranges: ranges + 1,
                value: value / RANGE,
            }
        }
    }

    fn is_zero(self) -> bool {
        matches!(self, Count::Exact(0))
    }
}

/// Exact below 2^64, then to three figures, as in `1.23e456`.
impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Count::Exact(count) => count.fmt(out),
            Count::About { ranges, value } => {
                let rounded = format!("{value:.2e}");
                let (figures, exponent) = rounded.split_once('e').ok_or(fmt::Error)?;
                write!(
                    out,
                    "{figures}e{}",
                    exponent.parse::<u32>().map_err(|_| fmt::Error)? + 100 * ranges
                )
            }
        }
    }
}

/// The routes that tie for best before the alphabet decides.
pub(super) struct BestRoutes {
    pub count: Count,
    /// For each slot of the distance map, whether its state lies on one of them.
    is_on_best: Vec<bool>,
}

impl BestRoutes {
    /// Goes through the states from the worst to the best, and adds up the best routes that go on from each.
    pub fn new(space: &Space, distances: &DistanceMap) -> BestRoutes {
        let mut is_on_best = vec![false; distances.slots()];
        // Only the states on best routes have a count. `places` gives each slot's place in `counts`, or 0 for none.
        let mut counts = vec![Count::Exact(0)];
        let mut places = vec![0_u32; distances.slots()];
        let mut total = Count::Exact(0);
        // A state can be on a best route only where one ends, or next to a state that is. That rules most out quickly.
        let map = space.map();
        let mut is_near_best = vec![false; map.area()];
        let [better, as_good] = distances.up_to_best();
        let as_good = as_good.rev().map(|state| (state, true));
        for (state, may_end) in as_good.chain(better.rev().map(|state| (state, false))) {
            if !may_end && !is_near_best[map.index(state.cell)] {
                continue;
            }
            let Some(score) = distances.score(state) else {
                continue;
            };
            let ends_here = may_end && space.is_finished(state);
            let mut onward = Count::Exact(ends_here.into());
            for (_, next, _) in distances.tight_edges(space, state, score) {
                let place = distances.slot(next).map_or(0, |slot| places[slot]);
                onward = onward.plus(counts[place as usize]);
            }
            let Some(slot) = distances.slot(state).filter(|_| !onward.is_zero()) else {
                continue;
            };
            is_on_best[slot] = true;
            let entered = space.twin(state.cell).unwrap_or(state.cell);
            for &direction in space.directions() {
                let before = entered.moved(direction);
                if map.contains(before) {
                    is_near_best[map.index(before)] = true;
                }
            }
            places[slot] = counts.len() as u32;
            counts.push(onward);
            if score.steps == 0 {
                total = total.plus(onward);
            }
        }
        BestRoutes {
            count: total,
            is_on_best,
        }
    }

    /// The states that lie on some best route.
    pub fn states(&self, distances: &DistanceMap) -> impl Iterator<Item = State> {
        (0..self.is_on_best.len())
            .filter(|&slot| self.is_on_best[slot])
            .map(|slot| distances.state(slot))
    }

    /// Whether a route that reaches `state` with this score can still be a best one.
    pub fn includes(&self, distances: &DistanceMap, state: State, score: Score) -> bool {
        distances.score(state) == Some(score)
            && distances
                .slot(state)
                .is_some_and(|slot| self.is_on_best[slot])
    }
}

pub fn count_routes(puzzle: &Puzzle) -> Result<Count> {
    puzzle.check_scored("counting routes")?;
    let space = puzzle.space();
    Ok(BestRoutes::new(&space, &DistanceMap::of(&space, Extent::ToBest)?).count)
}
