//! A whole recorded search as a list of steps, for programs. `Frontier` is however the caller holds a list of cells.

use super::{Container, Record, record::MarkId};
use crate::{Answer, Cell, Code, Error, Puzzle, Reading, Result, Route, limits, wording::grouped};
use alloc::{format, string::String, vec::Vec};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_params = "Frontier = Readonly<Cell>[]")
)]
pub struct Step<Frontier> {
    pub text: String,
    /// The queue from its head, the stack from its bottom, or the frontier best first, after the step.
    pub frontier: Frontier,
}

#[derive(Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_params = "Frontier = Readonly<Cell>[]")
)]
#[serde(rename_all = "camelCase")]
pub struct Trace<Frontier> {
    /// What the method itself found.
    answer: Answer,
    best: Answer,
    gave_up: bool,
    /// The cells taken from the frontier to have their neighbours looked at. The goal is not one of them.
    expanded: u32,
    peak_frontier: u32,
    steps: Vec<Step<Frontier>>,
}

/// A mark on the frontier, with the step that takes it off.
#[derive(Clone, Copy)]
struct Waiting {
    mark: MarkId,
    cell: Cell,
    closed: u32,
}

impl Record {
    /// Each step with its whole frontier, unless those are too many to hand over.
    pub fn list<Frontier>(
        &self,
        puzzle: &Puzzle,
        mut hold: impl FnMut(Vec<Cell>) -> Frontier,
    ) -> Result<impl Iterator<Item = Step<Frontier>>> {
        let listed: u64 = self
            .marks
            .iter()
            .map(|mark| u64::from(mark.closed.min(self.steps()) - mark.opened))
            .sum();
        if self.steps() > limits::TRACE_STEPS || listed > limits::TRACE_CELLS {
            let (steps, cells) = (
                grouped(limits::TRACE_STEPS.into()),
                grouped(limits::TRACE_CELLS),
            );
            let message = format!(
                "This search is too long to list: the limit is {steps} steps, and {cells} cells in all their frontiers. \
                 Try a smaller map, or watch it in the page."
            );
            return Err(Error::new(Code::TooLarge, message));
        }
        let (mut waiting, mut made) = (Vec::new(), 0);
        let is_ranked = self.container() == Some(Container::Frontier);
        // Each frontier is made from the one before, which spares sorting it.
        Ok((0..self.steps()).map(move |step| {
            while made < self.steps[step as usize].marks {
                let priority = |mark| self.priority(puzzle, mark);
                let place = if is_ranked {
                    waiting.partition_point(|other: &Waiting| priority(other.mark) < priority(made))
                } else {
                    waiting.len()
                };
                let (cell, closed) = (self.cell(puzzle, made), self.mark(made).closed);
                waiting.insert(
                    place,
                    Waiting {
                        mark: made,
                        cell,
                        closed,
                    },
                );
                made += 1;
            }
            waiting.retain(|entry| entry.closed > step);
            Step {
                text: self.sentence(puzzle, step),
                frontier: hold(waiting.iter().map(|entry| entry.cell).collect()),
            }
        }))
    }

    /// The list, with the method's answer beside the `best`.
    pub fn trace<Frontier>(
        &self,
        reading: &Reading,
        best: Option<&Route>,
        hold: impl FnMut(Vec<Cell>) -> Frontier,
    ) -> Result<Trace<Frontier>> {
        let answer = |route| Answer::new(reading, route);
        let steps = self.list(&reading.puzzle, hold)?.collect();
        Ok(Trace {
            answer: answer(self.route.as_ref()),
            best: answer(best),
            gave_up: self.gave_up,
            expanded: self.work().expanded,
            peak_frontier: self.work().peak_frontier,
            steps,
        })
    }
}
