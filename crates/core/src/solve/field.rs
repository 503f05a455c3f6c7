//! The best score of every cell, by Dijkstra's method. It solves cost grids and octile mazes, and explains answers.

use super::frontier::Frontier;
use crate::{Cell, Move, Puzzle, Route, Score};
use alloc::{vec, vec::Vec};

pub(crate) struct Field {
    scores: Vec<Score>,
    cols: usize,
}

impl Field {
    /// The best score from any start to each cell.
    pub fn from_start(puzzle: &Puzzle) -> Field {
        Field::spread(puzzle, true, false)
    }

    /// The best score from each cell to any goal, not counting the cell itself.
    pub fn to_goal(puzzle: &Puzzle) -> Field {
        Field::spread(puzzle, false, false)
    }

    /// Like [`Field::to_goal`], but final only as far out as the best start.
    pub fn to_goal_until_start(puzzle: &Puzzle) -> Field {
        Field::spread(puzzle, false, true)
    }

    fn spread(puzzle: &Puzzle, is_forwards: bool, stops_at_start: bool) -> Field {
        let map = &puzzle.map;
        let mut field = Field { scores: vec![Score::UNREACHED; map.area()], cols: map.cols as usize };
        let (mut frontier, mut best) = (Frontier::new(map.kind), Score::UNREACHED);
        for &cell in if is_forwards { &puzzle.starts } else { &puzzle.goals } {
            let score = if is_forwards { puzzle.opening(cell) } else { Score::default() };
            field.scores[map.index(cell)] = score;
            frontier.seed(score, map.index(cell));
        }
        while let Some((score, index)) = frontier.pop() {
            if score != field.scores[index] {
                continue;
            }
            let cell = map.cell(index);
            if stops_at_start && puzzle.is_start(cell) {
                best = best.min(score + puzzle.opening(cell));
            }
            if score > best {
                break;
            }
            for &way in puzzle.ways() {
                let Some(next) = puzzle.step(cell, way) else { continue };
                let toll = puzzle.toll(way, if is_forwards { next } else { cell });
                let known = &mut field.scores[map.index(next)];
                if score + toll < *known {
                    *known = score + toll;
                    frontier.push(*known, map.index(next), way, toll);
                }
            }
        }
        field
    }

    #[inline(always)]
    fn at(&self, cell: Cell) -> Score {
        self.scores[cell.row as usize * self.cols + cell.col as usize]
    }

    /// The score of a cell on the map, if the search reached it.
    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Option<Score> {
        let score = self.at(cell);
        if score.oil == Score::UNREACHED.oil { None } else { Some(score) }
    }

    /// The best score among some cells of the map.
    pub fn best_of(&self, cells: &[Cell]) -> Option<Score> {
        cells.iter().filter_map(|&cell| self.get(cell)).min()
    }

    /// In a field to the goal: the best route of all.
    pub fn best_route(&self, puzzle: &Puzzle) -> Option<Route> {
        let whole = |&start: &Cell| Some((self.get(start)? + puzzle.opening(start), start));
        let (_, start) = puzzle.starts.iter().filter_map(whole).min()?;
        Some(Route { start, moves: self.descend(puzzle, start) })
    }

    /// In a field to the goal: the best moves onward from a cell.
    pub fn descend(&self, puzzle: &Puzzle, mut cell: Cell) -> Vec<Move> {
        let downhill = || {
            let here = self.get(cell)?;
            let is_best =
                |&(way, next): &(Move, Cell)| self.get(next).is_some_and(|rest| rest + puzzle.toll(way, next) == here);
            let (way, next) = puzzle.neighbours(cell).find(is_best)?;
            cell = next;
            Some(way)
        };
        core::iter::from_fn(downhill).collect()
    }

    /// In a field from the start: each cell from which a best route enters `cell`, with the side it lies on.
    pub fn sources(&self, puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = (Move, Cell)> {
        let here = self.at(cell);
        let leads_here = move |&(side, from): &(Move, Cell)| {
            self.get(from).is_some_and(|score| score + puzzle.toll(side, cell) == here)
        };
        puzzle.neighbours(cell).filter(leads_here)
    }
}
