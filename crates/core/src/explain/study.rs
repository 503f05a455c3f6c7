//! Every cell's best score from the start and to the goal.

use super::count::count;
use crate::{Cell, Puzzle, Result, Route, Score, solve::field::Field};
use alloc::{format, string::String, vec::Vec};

pub struct Study {
    from_start: Field,
    to_goal: Field,
    best: Option<Score>,
    /// How many routes tie for best.
    pub routes: String,
}

impl Study {
    pub fn new(puzzle: &Puzzle) -> Result<Study> {
        puzzle.check_scored("explaining a route")?;
        let from_start = Field::from_start(puzzle);
        let (best, routes) = (from_start.best_of(&puzzle.goals), count(puzzle, &from_start));
        Ok(Study { from_start, to_goal: Field::to_goal(puzzle), best, routes })
    }

    fn via(&self, cell: Cell) -> Option<Score> {
        Some(self.from_start.get(cell)? + self.to_goal.get(cell)?)
    }

    /// Whether a cell of the map lies on some best route.
    pub fn is_on_best(&self, cell: Cell) -> bool {
        self.best.is_some() && self.via(cell) == self.best
    }

    /// For each cell that the start reaches, how dear it is to get there, from 0 to 1.
    pub fn heat(&self, puzzle: &Puzzle) -> impl Iterator<Item = Option<f32>> {
        let scores = || puzzle.map.cells().map(|cell| self.from_start.get(cell));
        let (oil, cost) =
            scores().flatten().fold((0, 1), |(oil, cost), score| (score.oil.max(oil), score.cost.max(cost)));
        // Each amount of oil gets a band of its own, as it outranks any digging.
        scores().map(move |score| {
            score.map(|score| (score.oil as f32 + score.cost as f32 / cost as f32) / (oil + 1) as f32)
        })
    }

    /// The best route that passes through a cell.
    pub fn through(&self, puzzle: &Puzzle, cell: Cell) -> Option<Route> {
        puzzle.map.is_open(cell).then(|| self.via(cell))??;
        let (mut start, mut moves) = (cell, Vec::new());
        while let Some((side, from)) = self.from_start.sources(puzzle, start).last() {
            moves.push(side.opposite());
            start = from;
        }
        moves.reverse();
        moves.extend(self.to_goal.descend(puzzle, cell));
        Some(Route { start, moves })
    }

    /// An open cell's scores, in words.
    pub fn describe(&self, puzzle: &Puzzle, cell: Cell) -> Option<String> {
        let words = |field: &Field| field.get(cell).map_or("no route".into(), |score| puzzle.describe(score));
        let verdict = || if self.is_on_best(cell) { " It is on a best route." } else { "" };
        puzzle.map.is_open(cell).then(|| {
            format!("From the start: {}. To the goal: {}.{}", words(&self.from_start), words(&self.to_goal), verdict())
        })
    }
}
