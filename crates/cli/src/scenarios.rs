//! Runs the queries of a Moving AI `.scen` file, and sets each length beside the published one.

use crate::{failure::Failure, input};
use mazemole_core::{Answer, Cell, Options, Puzzle, solve};
use serde::Serialize;
use std::{io::Write, path::Path};

#[derive(Serialize)]
pub struct Query {
    pub start: Cell,
    pub goal: Cell,
    published: f64,
    length: Option<f64>,
    agrees: bool,
}

/// A line is: bucket, map, width, height, start x and y, goal x and y, length.
pub fn read(path: &Path) -> Result<Vec<Query>, Failure> {
    let parse = |line: &str| {
        let mut fields = line.split_whitespace().rev();
        let published = fields.next()?.parse().ok()?;
        let mut cell = || Some(Cell { row: fields.next()?.parse().ok()?, col: fields.next()?.parse().ok()? });
        Some(Query { goal: cell()?, start: cell()?, published, length: None, agrees: false })
    };
    let text = input::text(path)?;
    let lines = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.trim().to_lowercase().starts_with("version"));
    let fault = |number: u32| {
        Failure::with_file(
            "read",
            path,
            format!("line {number} does not end in start x, start y, goal x, goal y and a length"),
        )
    };
    let queries: Vec<Query> =
        lines.map(|(number, line)| parse(line).ok_or_else(|| fault(number))).collect::<Result<_, _>>()?;
    if queries.is_empty() { Err(Failure::with_file("read", path, "it holds no queries")) } else { Ok(queries) }
}

/// Says whether every length agrees.
pub fn run(mut puzzle: Puzzle, queries: Vec<Query>, as_json: bool, out: &mut impl Write) -> Result<bool, Failure> {
    let (total, mut agreeing) = (queries.len(), 0);
    if !as_json {
        writeln!(out, "start\tgoal\tlength\tpublished")?;
    }
    for mut query in queries {
        puzzle = puzzle.with(&Options { start: Some(query.start), goal: Some(query.goal), ..Options::default() })?;
        let answer = Answer::new(&puzzle, solve(&puzzle).as_ref(), Vec::new());
        query.length = answer.cost.or(answer.steps.map(f64::from));
        // Published lengths have as few as two decimals or six figures.
        query.agrees =
            query.length.is_some_and(|length| (length - query.published).abs() <= 0.006_f64.max(length * 6e-6));
        agreeing += usize::from(query.agrees);
        let (Query { start, goal, published, .. }, length) =
            (&query, query.length.map_or("no route".into(), |length| format!("{length:.5}")));
        if as_json {
            crate::print_json(&query, out)?;
        } else {
            writeln!(
                out,
                "{},{}\t{},{}\t{length}\t{published}{}",
                start.row,
                start.col,
                goal.row,
                goal.col,
                if query.agrees { "" } else { "\tDIFFERS" }
            )?;
        }
    }
    out.flush()?;
    crate::note(&format!("{agreeing} of {total} lengths agree"));
    Ok(agreeing == total)
}
