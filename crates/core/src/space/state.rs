//! All that the rules need to remember about a route so far, and a number for each such state.

use crate::{Cell, Direction, Feature, Map, Name, Rules};
use alloc::vec::Vec;
use tiny_sort::stable;

/// Whatever no rule in force needs stays at its default, so that it does not multiply the states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub cell: Cell,
    /// The direction of the last move, or the one faced at the start.
    pub facing: Option<Direction>,
    /// The moves in the present straight line, up to [`longest_counted_run`]. It is 0 before the first move.
    pub run: u32,
    pub walls_broken: u32,
    /// One bit for each key taken and each stop entered.
    pub collected: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Collectable {
    Stop(Cell),
    Key(Name),
}

/// Each stop, and each name of a key, once.
pub(crate) fn collectables(map: &Map) -> Vec<Collectable> {
    let collectable = |(&cell, &feature): (&Cell, &Feature)| match feature {
        Feature::Stop => Some(Collectable::Stop(cell)),
        Feature::Key(name) => Some(Collectable::Key(name)),
        _ => None,
    };
    let mut found: Vec<_> = map.features().iter().filter_map(collectable).collect();
    stable::sort(&mut found);
    found.dedup();
    found
}

/// No rule can tell straight lines apart once they are this long.
pub(super) fn longest_counted_run(rules: &Rules) -> u32 {
    rules.min_run.max(rules.max_run).max(1)
}

/// Numbers the states from 0 without gaps, so that a search can keep their scores in an array.
///
/// The fields are the digits of a number in mixed bases: collected, then walls broken, then motion, then the cell.
/// A plain state's number is therefore its cell's index. The *motion* is 0 before the first move, and then
/// `4 × (run − 1) + facing + 1`.
#[derive(Clone, Copy)]
pub(crate) struct Numbering {
    cols: u32,
    area: usize,
    motions: usize,
    wall_counts: usize,
    first_facing: Option<Direction>,
    /// How many states there are, if that fits in a `usize`. Numbers have no meaning otherwise.
    pub count: Option<usize>,
}

impl Numbering {
    pub fn new(
        rows: u32,
        cols: u32,
        rules: &Rules,
        remembers_direction: bool,
        collectables: usize,
    ) -> Numbering {
        let area = rows as usize * cols as usize;
        let runs = if remembers_direction {
            longest_counted_run(rules) as usize
        } else {
            0
        };
        let motions = runs.saturating_mul(4).saturating_add(1);
        let wall_counts = (rules.breaks as usize).saturating_add(1);
        let sets = 1_usize.checked_shl(collectables as u32);
        let count = sets.and_then(|sets| {
            [area, motions, wall_counts]
                .into_iter()
                .try_fold(sets, usize::checked_mul)
        });
        let first_facing = rules.facing.filter(|_| remembers_direction);
        Numbering {
            cols,
            area,
            motions,
            wall_counts,
            first_facing,
            count,
        }
    }

    #[inline]
    pub fn number(&self, state: State) -> usize {
        let motion = match state.facing {
            Some(facing) if state.run > 0 => 4 * (state.run as usize - 1) + facing as usize + 1,
            _ => 0,
        };
        let history = state.collected as usize * self.wall_counts + state.walls_broken as usize;
        (history * self.motions + motion) * self.area
            + state.cell.row as usize * self.cols as usize
            + state.cell.col as usize
    }

    #[inline]
    pub fn state(&self, number: usize) -> State {
        let cell = |index: usize| Cell {
            row: index as u32 / self.cols,
            col: index as u32 % self.cols,
        };
        if number < self.area {
            return State {
                cell: cell(number),
                facing: self.first_facing,
                ..State::default()
            };
        }
        let rest = number / self.area;
        let history = rest / self.motions;
        let (facing, run) = match (rest % self.motions).checked_sub(1) {
            Some(motion) => (Some(Direction::FOUR[motion % 4]), motion / 4 + 1),
            None => (self.first_facing, 0),
        };
        State {
            cell: cell(number % self.area),
            facing,
            run: run as u32,
            walls_broken: (history % self.wall_counts) as u32,
            collected: (history / self.wall_counts) as u64,
        }
    }
}
