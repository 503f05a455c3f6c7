//! A cost grid from 1 to 9: random heights on a coarse lattice, blended between its points and roughened a little.

use super::dice::Dice;
use crate::{Cell, Kind, Map, Puzzle, Result, Terrain};
use alloc::vec::Vec;

pub(super) fn generate(rows: u32, cols: u32, dice: &mut Dice) -> Result<Puzzle> {
    let pitch = rows.min(cols).isqrt().max(3);
    let across = cols / pitch + 2;
    let heights: Vec<u32> = (0..(rows / pitch + 2) * across)
        .map(|_| dice.below(12))
        .collect();
    let mut map = Map::filled(Kind::Costs, rows, cols, Terrain::Floor);
    for cell @ Cell { row, col } in map.cells() {
        let height = |down: u32, right: u32| {
            heights[((row / pitch + down) * across + col / pitch + right) as usize]
        };
        let blend = |near: u32, far: u32, along: u32| {
            near * (pitch - along % pitch) + far * (along % pitch)
        };
        let [upper, lower] = [0, 1].map(|down| blend(height(down, 0), height(down, 1), col));
        let smooth = blend(upper, lower, row) / (pitch * pitch);
        map.set_cost(cell, (smooth + dice.below(3)).saturating_sub(1).clamp(1, 9));
    }
    let [start, goal] = map.corners();
    map.set_cost(start, 0);
    map.set_cost(goal, 0);
    Puzzle::between(map, start, goal)
}
