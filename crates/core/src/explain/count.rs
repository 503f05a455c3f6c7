//! Counts the routes that tie for best before the alphabet decides.

use crate::{Cell, Puzzle, Result, solve::field::Field};
use alloc::{format, string::String, vec, vec::Vec};

const RANGE: f64 = 1e100;

#[derive(Clone, Copy)]
enum Count {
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
        let scaled = |(own, value): (u32, f64)| [value, value / RANGE, 0.0][(ranges - own).min(2) as usize];
        let value = scaled(self.parts()) + scaled(other.parts());
        if value < RANGE {
            Count::About { ranges, value }
        } else {
            Count::About { ranges: ranges + 1, value: value / RANGE }
        }
    }

    fn spell(self) -> String {
        let (ranges, mut value) = match self {
            Count::Exact(count) => return format!("{count}"),
            Count::About { ranges, value } => (ranges, value),
        };
        let mut exponent = 100 * ranges;
        while value >= 9.995 {
            (value, exponent) = (value / 10.0, exponent + 1);
        }
        let figures = (value * 100.0 + 0.5) as u32;
        format!("{}.{:02}e{exponent}", figures / 100, figures % 100)
    }
}

/// Goes back from the best goals a step at a time, so it sees only the cells on some best route.
pub(super) fn count(puzzle: &Puzzle, from_start: &Field) -> String {
    let map = &puzzle.map;
    let Some(best) = from_start.best_of(&puzzle.goals) else { return "0".into() };
    let winners = puzzle.goals.iter().filter(|&&goal| from_start.get(goal) == Some(best));
    // The cells this many steps from a start, each with the best routes on from it, and each one's place there from 1.
    let mut layer: Vec<(Cell, Count)> = winners.map(|&goal| (goal, Count::Exact(1))).collect();
    let (mut before, mut places) = (Vec::new(), vec![0_u32; map.area()]);
    for _ in 0..best.steps {
        for (cell, onward) in layer.drain(..) {
            for (_, from) in from_start.sources(puzzle, cell) {
                let place = &mut places[map.index(from)];
                if *place == 0 {
                    before.push((from, onward));
                    *place = before.len() as u32;
                } else {
                    let known = &mut before[*place as usize - 1].1;
                    *known = known.plus(onward);
                }
            }
        }
        core::mem::swap(&mut layer, &mut before);
    }
    layer.into_iter().fold(Count::Exact(0), |sum, (_, routes)| sum.plus(routes)).spell()
}

/// Exact below 2^64, then to three figures, as in `1.23e456`.
pub fn count_routes(puzzle: &Puzzle) -> Result<String> {
    puzzle.check_scored("counting routes")?;
    Ok(count(puzzle, &Field::from_start(puzzle)))
}
