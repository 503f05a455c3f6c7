//! The numbers that a search keeps for a cell: g, h and f.

use super::{
    record::{MarkId, Purpose, Record},
    suiting::Container,
};
use crate::{Cell, Method, Puzzle};
use alloc::{format, string::String, vec::Vec};

/// What there is room to write in a cell.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Numbers {
    /// The value that [`Record::rank_name`] names.
    pub rank: String,
    /// g and h, where the rank is their sum.
    pub parts: Option<[String; 2]>,
    /// The cells of oil on the way here.
    pub oil: u32,
}

impl Record {
    /// What the number beside a waiting cell is.
    pub fn rank_name(&self) -> &'static str {
        match self.method {
            method if method.adds_heuristic() => "f",
            Method::Greedy => "h",
            _ => "cost",
        }
    }

    pub(super) fn rank(&self, puzzle: &Puzzle, mark: MarkId) -> String {
        if self.mark(mark).purpose == Purpose::DeadEnd {
            return String::new();
        }
        self.priority(puzzle, mark).rank.label()
    }

    /// g + h = f, with the numbers put in.
    pub(super) fn sum(&self, puzzle: &Puzzle, mark: MarkId) -> String {
        let so_far = self.estimate.amount(self.mark(mark).score).number(2);
        let to_go = self.estimate.to_go(self.cell(puzzle, mark)).number(2);
        format!("{so_far} + {to_go} = {}", self.rank(puzzle, mark))
    }

    /// The first `most` waiting cells with their ranks, the next to be taken first, and how many wait in all.
    pub fn next_in_line(
        &self,
        puzzle: &Puzzle,
        step: u32,
        most: usize,
    ) -> (Vec<(Cell, String)>, usize) {
        let mut waiting = self.waiting(puzzle, step);
        if self.container() == Some(Container::Stack) {
            waiting.reverse();
        }
        let ranked = |&mark| (self.cell(puzzle, mark), self.rank(puzzle, mark));
        (
            waiting.iter().take(most).map(ranked).collect(),
            waiting.len(),
        )
    }

    fn scored_mark(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<MarkId> {
        self.shown_mark(puzzle, cell, step).filter(|&mark| {
            matches!(
                self.mark(mark).purpose,
                Purpose::FromStart | Purpose::FromGoal
            )
        })
    }

    /// The numbers of a cell of the map, once `step` is over.
    pub fn numbers(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<Numbers> {
        let mark = self.scored_mark(puzzle, cell, step)?;
        let score = self.mark(mark).score;
        let parts =
            || [self.estimate.amount(score), self.estimate.to_go(cell)].map(|part| part.number(1));
        Some(Numbers {
            rank: self.priority(puzzle, mark).rank.number(1),
            parts: self.method.adds_heuristic().then(parts),
            oil: score.oil,
        })
    }

    /// What the search knows of a cell of the map once `step` is over, in words.
    pub fn inspect(&self, puzzle: &Puzzle, cell: Cell, step: u32) -> Option<String> {
        let to_go = self.estimate.to_go(cell).label();
        let has_heuristic = self.method.has_heuristic();
        let Some(mark) = self.scored_mark(puzzle, cell, step) else {
            return (has_heuristic && puzzle.map().is_open(cell))
                .then(|| format!("{cell} is not reached yet: h = {to_go}."));
        };
        let so_far = puzzle.label(self.mark(mark).score);
        let values = match self.method {
            Method::Greedy => format!("g = {so_far}, h = {to_go}"),
            _ if has_heuristic => {
                format!("g = {so_far}, h = {to_go}, f = {}", self.rank(puzzle, mark))
            }
            _ if self.mark(mark).purpose == Purpose::FromGoal => {
                format!("cost {so_far} to the goal")
            }
            _ => format!("g = {so_far}"),
        };
        let status = if self.mark(mark).closed > step {
            "is waiting"
        } else {
            "is reached"
        };
        Some(format!("{cell} {status}: {values}."))
    }
}
