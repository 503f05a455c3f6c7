//! The dead ends of a map, and the *trunk* that is left when they are filled in.
//!
//! There is only one way out of a dead end, so that part of a route needs no search. A maze with no loops is all dead
//! end, but for one cell.
//!
//! ```text
//!   > > t t t # v      t  trunk
//!   ^ # t # t < <      >  the way out of a dead end
//!   ^ # t t t # ^
//! ```

use super::path::Builder;
use crate::{
    Direction,
    search::{CellGraph, directions_in},
};
use alloc::{vec, vec::Vec};

pub(super) struct DeadEnds {
    pub trunk: CellGraph,
    ways_out: Vec<Direction>,
    /// How many moves each cell is from the trunk.
    depths: Vec<u32>,
}

impl DeadEnds {
    pub fn new(graph: &CellGraph) -> DeadEnds {
        let mut trunk = graph.clone();
        let mut ways_out = vec![Direction::Down; graph.exits.len()];
        let mut filled = Vec::new();
        for tip in 0..graph.exits.len() {
            let mut at = tip;
            while trunk.exits[at].is_power_of_two()
                && let Some(way_out) = directions_in(trunk.exits[at]).next()
            {
                trunk.exits[at] = 0;
                ways_out[at] = way_out;
                filled.push(at as u32);
                at = graph.moved(at, way_out, 1);
                trunk.exits[at] &= !way_out.opposite().bit();
            }
        }
        let mut depths = vec![0; graph.exits.len()];
        for at in filled.into_iter().rev().map(|at| at as usize) {
            depths[at] = depths[graph.moved(at, ways_out[at], 1)] + 1;
        }
        DeadEnds {
            trunk,
            ways_out,
            depths,
        }
    }

    /// Leads both ends of a route outwards, until they meet or both are on the trunk.
    pub fn lead_out(&self, ends: [&mut Builder; 2]) {
        let [mut deep, mut shallow] = ends.map(|end| (self.trunk.index(end.cell()), end));
        if self.depths[deep.0] < self.depths[shallow.0] {
            core::mem::swap(&mut deep, &mut shallow);
        }
        let step = |(at, end): &mut (usize, &mut Builder)| {
            let way_out = self.ways_out[*at];
            end.go(way_out, 1);
            *at = self.trunk.moved(*at, way_out, 1);
        };
        let level = self.depths[shallow.0];
        for _ in level..self.depths[deep.0] {
            step(&mut deep);
        }
        for _ in 0..level {
            if deep.0 == shallow.0 {
                break;
            }
            step(&mut deep);
            step(&mut shallow);
        }
    }
}
