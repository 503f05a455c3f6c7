//! Prints a recorded search.

use crate::failure::Failure;
use mazemole_core::{Answer, Cell, Method, Reading, Route, methods::record};
use serde::Serialize;
use std::io::Write;

#[derive(Serialize)]
struct Step {
    text: String,
    frontier: Vec<Cell>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Trace {
    answer: Answer,
    best: Answer,
    gave_up: bool,
    steps: Vec<Step>,
}

pub fn print(
    reading: &Reading,
    best: Option<&Route>,
    method: Method,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let puzzle = &reading.puzzle;
    let search = record(puzzle, method)?;
    search.check_listable()?;
    let step = |step| Step {
        text: search.sentence(puzzle, step),
        frontier: search.frontier(puzzle, step).into_iter().map(|(cell, _)| cell).collect(),
    };
    let steps = (0..search.steps()).map(step);
    if as_json {
        let answer = |route| Answer::new(puzzle, route, reading.note_texts());
        return crate::print_json(
            &Trace {
                answer: answer(search.route.as_ref()),
                best: answer(best),
                gave_up: search.gave_up,
                steps: steps.collect(),
            },
            out,
        );
    }
    for (number, Step { text, frontier }) in steps.enumerate() {
        write!(out, "{number}. {text}\n   {}:", method.container())?;
        frontier.iter().try_for_each(|cell| write!(out, " {cell}"))?;
        writeln!(out, "{}", if frontier.is_empty() { " empty" } else { "" })?;
    }
    Ok(writeln!(out, "{}", search.standing(puzzle, best).1)?)
}
