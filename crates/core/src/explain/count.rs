//! Counts the routes that tie for best before the alphabet decides.

use crate::{Puzzle, Result, solve::field::Field};
use alloc::{format, string::String, vec};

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

/// The field from the start, and the count that comes with making it.
pub(super) fn spread_and_count(puzzle: &Puzzle) -> (Field, String) {
    let map = &puzzle.map;
    let mut counts = vec![Count::Exact(0); map.area()];
    let field = Field::from_start(puzzle, |cell, field| {
        let own = Count::Exact(puzzle.is_start(cell).into());
        counts[map.index(cell)] =
            field.sources(puzzle, cell).fold(own, |sum, (_, from)| sum.plus(counts[map.index(from)]));
    });
    let best = puzzle.goals.iter().filter_map(|&goal| field.get(goal)).min();
    let winners = puzzle.goals.iter().filter(|&&goal| field.get(goal) == best);
    let count = winners.fold(Count::Exact(0), |sum, &goal| sum.plus(counts[map.index(goal)])).spell();
    (field, count)
}

/// Exact below 2^64, then to three figures, as in `1.23e456`.
pub fn count_routes(puzzle: &Puzzle) -> Result<String> {
    puzzle.check_scored("counting routes")?;
    Ok(spread_and_count(puzzle).1)
}
