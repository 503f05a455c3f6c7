//! The ranking of routes, up to the alphabet.

use core::ops::Add;

/// Compares field by field, so the least score is the best.
///
/// `cost` is the steps in a maze, the cells dug by a mole, the sum in a cost grid, and with octile moves
/// the length in units of 1/[`STRAIGHT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    pub oil: u32,
    pub cost: u64,
    pub steps: u32,
}

/// `DIAGONAL / STRAIGHT` is a convergent of √2: no fraction with a smaller denominator lies between them.
/// Routes are shorter than `STRAIGHT` steps, so their whole-number lengths compare as the true ones do.
pub const STRAIGHT: u64 = 38_613_965;
pub const DIAGONAL: u64 = 54_608_393;
const _: () = assert!(2 * STRAIGHT * STRAIGHT - DIAGONAL * DIAGONAL == 1 && crate::limits::SCORED_CELLS < STRAIGHT);

impl Score {
    /// Worse than any route.
    pub const UNREACHED: Score = Score { oil: u32::MAX, cost: 0, steps: 0 };

    /// What the route pays, whatever its steps.
    pub fn price(self) -> (u32, u64) {
        (self.oil, self.cost)
    }

    /// The true length of an octile route.
    pub fn octile_length(self) -> f64 {
        let diagonals = (self.cost - u64::from(self.steps) * STRAIGHT) / (DIAGONAL - STRAIGHT);
        (u64::from(self.steps) - diagonals) as f64 + diagonals as f64 * core::f64::consts::SQRT_2
    }
}

impl Add for Score {
    type Output = Score;

    #[inline]
    fn add(self, other: Score) -> Score {
        Score { oil: self.oil + other.oil, cost: self.cost + other.cost, steps: self.steps + other.steps }
    }
}
