//! Caves by a cellular automaton: noise is smoothed by a vote among neighbours, until it clots into rock and hollows.

use super::{between_inner_corners, dice::Dice};
use crate::{Cell, Direction, Kind, Map, Puzzle, Result, Terrain};
use alloc::{vec, vec::Vec};

const ROCK_PERCENT: u32 = 45;
const SMOOTHINGS: u32 = 4;

pub(super) fn generate(rows: u32, cols: u32, dice: &mut Dice) -> Result<Puzzle> {
    let is_border =
        |cell: Cell| cell.row == 0 || cell.col == 0 || cell.row == rows - 1 || cell.col == cols - 1;
    let terrain = |is_rock: bool| {
        if is_rock {
            Terrain::Wall
        } else {
            Terrain::Floor
        }
    };
    let mut map = Map::new(Kind::Maze, rows, cols, |cell| {
        terrain(is_border(cell) || dice.below(100) < ROCK_PERCENT)
    });
    for _ in 0..SMOOTHINGS {
        let rock_round = |cell: Cell| {
            Direction::EIGHT
                .iter()
                .filter(|&&direction| !map.is_open(cell.moved(direction)))
                .count()
        };
        let is_rock =
            |cell| is_border(cell) || rock_round(cell) + usize::from(!map.is_open(cell)) >= 5;
        map = Map::new(Kind::Maze, rows, cols, |cell| terrain(is_rock(cell)));
    }

    // Only the largest cave is kept, with its ends nearest to the top left and the bottom right.
    let cave = largest_cave(&map);
    let diagonal = |cell: &&Cell| cell.row + cell.col;
    let (start, goal) = match (
        cave.iter().min_by_key(diagonal),
        cave.iter().max_by_key(diagonal),
    ) {
        (Some(&start), Some(&goal)) if start != goal => (start, goal),
        _ => return open_ground(rows, cols),
    };
    let mut kept = Map::filled(Kind::Maze, rows, cols, Terrain::Wall);
    cave.into_iter()
        .for_each(|cell| kept.set(cell, Terrain::Floor));
    Puzzle::between(kept, start, goal)
}

fn largest_cave(map: &Map) -> Vec<Cell> {
    let mut unvisited = map.clone();
    let mut largest = Vec::new();
    for first in map.cells() {
        if !unvisited.is_open(first) {
            continue;
        }
        let mut cave = Vec::new();
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if unvisited.is_open(cell) {
                unvisited.set(cell, Terrain::Wall);
                cave.push(cell);
                stack.extend(Direction::FOUR.map(|direction| cell.moved(direction)));
            }
        }
        if cave.len() > largest.len() {
            largest = cave;
        }
    }
    largest
}

/// On a very small map the smoothing can leave no cave at all.
fn open_ground(rows: u32, cols: u32) -> Result<Puzzle> {
    let is_inside =
        |cell: Cell| (1..rows - 1).contains(&cell.row) && (1..cols - 1).contains(&cell.col);
    let map = Map::new(Kind::Maze, rows, cols, |cell| {
        if is_inside(cell) {
            Terrain::Floor
        } else {
            Terrain::Wall
        }
    });
    between_inner_corners(map)
}
