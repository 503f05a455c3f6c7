//! Reports one failure, in words or as JSON.

use super::untrusted;
use crate::drawing;
use anstream::adapter::strip_str;
use mazemole_core::{Puzzle, Route, wording::counted};
use mazemole_session::testing::TestFailure;
use serde::Serialize;
use std::io::{self, Write};

/// A map with a longer side would not fit a terminal.
const LONGEST_SIDE_SHOWN: u32 = 40;
const OUTPUT_LINES_SHOWN: usize = 20;

#[derive(Serialize)]
pub struct Json<'a> {
    #[serde(flatten)]
    pub failure: &'a TestFailure,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

pub fn print(
    failure: &TestFailure,
    passed: u32,
    link: Option<&str>,
    out: &mut impl Write,
) -> io::Result<()> {
    let map = failure.puzzle.map();
    let size = format!(
        "{} and {}",
        counted(map.rows().into(), "row"),
        counted(map.cols().into(), "column")
    );
    let passed = counted(passed.into(), "map");
    if failure.is_smallest {
        writeln!(
            out,
            "Your program passed {passed}, and then failed. The smallest failing map found has {size}."
        )?;
    } else {
        writeln!(
            out,
            "Your program passed {passed}, and then failed on one with {size}. A smaller one may fail too."
        )?;
    }
    let is_shown = map.rows().max(map.cols()) <= LONGEST_SIDE_SHOWN;
    if is_shown {
        writeln!(
            out,
            "\nInput:\n{}",
            untrusted::plain(&failure.input).trim_end_matches('\n')
        )?;
    } else {
        writeln!(
            out,
            "It is too large to show. --save FILE writes it to a file."
        )?;
    }
    if !failure.output.trim().is_empty() {
        writeln!(
            out,
            "\nYour output:\n{}",
            untrusted::excerpt(&failure.output, OUTPUT_LINES_SHOWN)
        )?;
    }
    writeln!(
        out,
        "\nA right answer:\n{}",
        untrusted::excerpt(&right_answer(failure), 1)
    )?;
    if is_shown {
        draw_routes(failure, out)?;
    }
    writeln!(
        out,
        "\n{}: {}",
        failure.verdict,
        untrusted::plain(&failure.text)
    )?;
    if let Some(link) = link {
        writeln!(out, "\n{link}")?;
    }
    Ok(())
}

pub fn right_answer(failure: &TestFailure) -> String {
    let puzzle = &failure.puzzle;
    match &failure.best {
        Some(route) => format!(
            "{} ({})",
            puzzle.spell(&route.moves),
            puzzle.describe(puzzle.score(route))
        ),
        None => "NO (there is no route)".into(),
    }
}

/// The program's route beside the best one, each where there is one.
fn draw_routes(failure: &TestFailure, out: &mut impl Write) -> io::Result<()> {
    let mut panels = Vec::new();
    for (title, route) in [
        ("Your route:", &failure.claimed),
        ("Best route:", &failure.best),
    ] {
        if let Some(route) = route {
            panels.push(panel(title, &failure.puzzle, route)?);
        }
    }
    let Some((last, others)) = panels.split_last() else {
        return Ok(());
    };
    let width_of = |line: &str| strip_str(line).to_string().chars().count();
    let width = panels[0]
        .iter()
        .map(|line| width_of(line))
        .max()
        .unwrap_or(0)
        + 4;
    writeln!(out)?;
    for (index, right) in last.iter().enumerate() {
        for left in others.iter().filter_map(|panel| panel.get(index)) {
            write!(out, "{left}{}", " ".repeat(width - width_of(left)))?;
        }
        writeln!(out, "{right}")?;
    }
    Ok(())
}

fn panel(title: &str, puzzle: &Puzzle, route: &Route) -> io::Result<Vec<String>> {
    let mut text = format!("{title}\n").into_bytes();
    drawing::terminal(puzzle, Some(route), &mut text)?;
    Ok(String::from_utf8_lossy(&text)
        .lines()
        .map(String::from)
        .collect())
}
