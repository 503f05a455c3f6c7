//! The best score of every cell, by Dijkstra's method. It solves cost grids and octile mazes, and explains answers.
//!
//! Scores leave the frontier in order, so the scores made by adding one fixed toll to them are in order too.
//! Each of a map's few tolls therefore gets a plain queue, and the search is linear. Only a cost grid, with
//! its many tolls, needs the heap.

use crate::{Cell, Kind, Move, Puzzle, Route, Score};
use alloc::{
    collections::{BinaryHeap, VecDeque},
    vec,
    vec::Vec,
};
use core::cmp::Reverse;

type Entry = (Score, Cell);

#[derive(Default)]
struct Frontier {
    lanes: [VecDeque<Entry>; 3],
    heap: BinaryHeap<Reverse<Entry>>,
}

impl Frontier {
    fn pop(&mut self) -> Option<Entry> {
        let waiting = self.lanes.iter_mut().filter(|lane| !lane.is_empty());
        match waiting.min_by_key(|lane| lane[0].0) {
            Some(lane) => lane.pop_front(),
            None => self.heap.pop().map(|Reverse(entry)| entry),
        }
    }

    fn push(&mut self, kind: Kind, way: Move, toll: Score, entry: Entry) {
        match kind {
            Kind::Maze => self.lanes[usize::from(way.is_diagonal() && toll.cost > 1)].push_back(entry),
            Kind::Mole => self.lanes[toll.oil as usize + toll.cost as usize].push_back(entry),
            Kind::Costs => self.heap.push(Reverse(entry)),
        }
    }
}

pub(crate) struct Field {
    scores: Vec<Score>,
    cols: usize,
}

impl Field {
    /// The best score from any start to each cell. `visit` sees each cell as its score becomes final, best first.
    pub fn from_start(puzzle: &Puzzle, mut visit: impl FnMut(Cell, &Field)) -> Field {
        let seeds = puzzle.starts.iter().map(|&start| (puzzle.opening(start), start));
        let toll = |_, way, to| puzzle.toll(way, to);
        Field::spread(puzzle, seeds, toll, |cell, field| {
            visit(cell, field);
            true
        })
    }

    /// The best score from each cell to any goal, not counting the cell itself.
    pub fn to_goal(puzzle: &Puzzle) -> Field {
        Field::backwards(puzzle, |_, _| true)
    }

    /// Like [`Field::to_goal`], but final only as far out as the best start.
    pub fn to_goal_until_start(puzzle: &Puzzle) -> Field {
        let mut best = Score::UNREACHED;
        Field::backwards(puzzle, |cell, field| {
            if puzzle.is_start(cell) {
                best = best.min(field.at(cell) + puzzle.opening(cell));
            }
            field.at(cell) <= best
        })
    }

    fn backwards(puzzle: &Puzzle, go_on: impl FnMut(Cell, &Field) -> bool) -> Field {
        let seeds = puzzle.goals.iter().map(|&goal| (Score::default(), goal));
        Field::spread(puzzle, seeds, |from, way, _| puzzle.toll(way, from), go_on)
    }

    fn spread(
        puzzle: &Puzzle,
        seeds: impl Iterator<Item = Entry>,
        toll: impl Fn(Cell, Move, Cell) -> Score,
        mut go_on: impl FnMut(Cell, &Field) -> bool,
    ) -> Field {
        let map = &puzzle.map;
        let mut field = Field { scores: vec![Score::UNREACHED; map.area()], cols: map.cols as usize };
        let mut frontier = Frontier::default();
        for (score, cell) in seeds {
            field.scores[map.index(cell)] = score;
            frontier.push(map.kind, Move::Down, Score::default(), (score, cell));
        }
        while let Some((score, cell)) = frontier.pop() {
            if score != field.at(cell) {
                continue;
            }
            if !go_on(cell, &field) {
                break;
            }
            for (way, next) in puzzle.neighbours(cell) {
                let toll = toll(cell, way, next);
                let known = &mut field.scores[map.index(next)];
                if score + toll < *known {
                    *known = score + toll;
                    frontier.push(map.kind, way, toll, (*known, next));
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
