//! What the special cells of a map do, with their names looked up.

use super::state::{Collectable, collectables};
use crate::{Cell, Direction, Feature, Map, Name};
use alloc::{collections::BTreeMap, vec, vec::Vec};

#[derive(Clone, Copy)]
pub(super) enum Effect {
    LeaveOnly(Direction),
    JumpTo(Cell),
    /// The bit that it sets in `State::collected`.
    Collect(u64),
    /// The bit of the door's key, or 0 where the map has no such key.
    Need(u64, Name),
}

#[derive(Clone)]
pub(super) struct Effects {
    by_cell: BTreeMap<Cell, Effect>,
    /// It is true at the hash of each cell with an effect, so nearly all other cells need no look-up in `by_cell`.
    filter: Vec<bool>,
    /// Bit `n` of `State::collected` stands for the `n`th of these.
    pub collectables: Vec<Collectable>,
    /// The bits that a route must have collected before it ends.
    pub required: u64,
}

impl Effects {
    pub fn new(map: &Map, has_goals: bool) -> Effects {
        let collectables = collectables(map);
        let bits = |is_wanted: &dyn Fn(Collectable) -> bool| -> u64 {
            (0..collectables.len())
                .filter(|&index| is_wanted(collectables[index]))
                .map(|index| 1 << index)
                .sum()
        };
        let mut effects = BTreeMap::new();
        let mut unpaired = BTreeMap::new();
        for (&cell, &feature) in map.features() {
            let effect = match feature {
                Feature::OneWay(direction) => Effect::LeaveOnly(direction),
                Feature::Key(name) => {
                    Effect::Collect(bits(&|other| other == Collectable::Key(name)))
                }
                Feature::Stop => Effect::Collect(bits(&|other| other == Collectable::Stop(cell))),
                Feature::Door(name) => {
                    Effect::Need(bits(&|other| other == Collectable::Key(name)), name)
                }
                Feature::Portal(name) => {
                    let Some(twin) = unpaired.insert(name, cell) else {
                        continue;
                    };
                    effects.insert(twin, Effect::JumpTo(cell));
                    Effect::JumpTo(twin)
                }
            };
            effects.insert(cell, effect);
        }
        let stops = bits(&|other| matches!(other, Collectable::Stop(_)));
        let required = if stops == 0 && !has_goals {
            bits(&|_| true)
        } else {
            stops
        };
        let size = if effects.is_empty() {
            0
        } else {
            (32 * effects.len()).next_power_of_two()
        };
        let mut filter = vec![false; size];
        for &cell in effects.keys() {
            filter[hash(cell, size)] = true;
        }
        Effects {
            by_cell: effects,
            filter,
            collectables,
            required,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_cell.is_empty()
    }

    #[inline(always)]
    pub fn at(&self, cell: Cell) -> Option<&Effect> {
        match self.filter.get(hash(cell, self.filter.len())) {
            Some(true) => self.by_cell.get(&cell),
            _ => None,
        }
    }
}

/// `size` is a power of two, or 0.
#[inline(always)]
fn hash(cell: Cell, size: usize) -> usize {
    cell.row.wrapping_mul(0x9E37_79B9).wrapping_add(cell.col) as usize & size.wrapping_sub(1)
}
