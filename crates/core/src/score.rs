//! The ranking of routes, up to the alphabet.

use core::ops::Add;

/// Compares field by field, so the least score is the best.
///
/// In a maze, `cost` is the steps with what the turns cost. For a mole it is the cells dug, and in a cost grid the sum
/// of the costs. With octile moves it is the length, in units of 1/[`STRAIGHT`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    pub oil: u32,
    pub cost: u64,
    pub steps: u32,
    /// Quarter turns, where the rules rank by them.
    pub turns: u32,
}

/// `DIAGONAL / STRAIGHT` is a convergent of √2: no fraction with a smaller denominator lies between them.
/// Routes are shorter than `STRAIGHT` steps, so their whole-number lengths compare as the true ones do.
pub const STRAIGHT: u64 = 38_613_965;
pub const DIAGONAL: u64 = 54_608_393;
const _: () = assert!(
    2 * STRAIGHT * STRAIGHT - DIAGONAL * DIAGONAL == 1 && (crate::limits::STEPS as u64) < STRAIGHT
);

impl Score {
    /// Worse than any route.
    pub const WORST: Score = Score {
        oil: u32::MAX,
        cost: 0,
        steps: 0,
        turns: 0,
    };

    /// The score as one number, which compares and adds as the score does. From the top it holds 25 bits of oil,
    /// 51 of cost, 25 of steps and 26 of turns. That is enough for any route within [`crate::limits::STEPS`].
    #[inline]
    pub(crate) fn packed(self) -> u128 {
        u128::from(self.oil) << 102
            | u128::from(self.cost) << 51
            | u128::from(u64::from(self.steps) << 26 | u64::from(self.turns))
    }

    #[inline]
    pub(crate) fn unpacked(packed: u128) -> Score {
        let field = |shift: u32, width: u32| (packed >> shift) as u64 & ((1 << width) - 1);
        Score {
            oil: field(102, 25) as u32,
            cost: field(51, 51),
            steps: field(26, 25) as u32,
            turns: field(0, 26) as u32,
        }
    }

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
        Score {
            oil: self.oil + other.oil,
            cost: self.cost + other.cost,
            steps: self.steps + other.steps,
            turns: self.turns + other.turns,
        }
    }
}
