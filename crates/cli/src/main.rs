//! The contest form of mazemole: a map in, its answer out.

mod args;
mod drawing;
mod failure;
mod input;
mod scenarios;
mod steps;

use args::{Cli, Command};
use clap::{CommandFactory, Parser};
use failure::Failure;
use mazemole_core::{
    Answer, Diagonals, Kind, Options,
    explain::{Verdict, check, count_routes},
    generate::Recipe,
    solve, write,
};
use std::{
    cell::LazyCell,
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

fn main() -> ExitCode {
    let cli = Cli::parse();
    if std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        _ = Cli::command().print_help();
        return ExitCode::from(2);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    match run(&cli, &mut out).and_then(|is_solved| Ok(out.flush().map(|()| is_solved)?)) {
        Ok(true) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(failure) => {
            failure.report();
            ExitCode::from(2)
        }
    }
}

fn note(text: &str) {
    // A note that cannot be written is no reason to withhold the answer.
    _ = writeln!(io::stderr(), "note: {text}");
}

fn print_json(value: &impl serde::Serialize, out: &mut impl Write) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, value).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Says whether the outcome is the good one.
fn run(cli: &Cli, out: &mut impl Write) -> Result<bool, Failure> {
    if let Some(Command::Generate { style, rows, cols, seed, loops }) = cli.command {
        let puzzle = Recipe { style, rows, cols: cols.unwrap_or(rows), seed, loops }.generate()?;
        out.write_all(write::text(&puzzle, None).as_bytes())?;
        return Ok(true);
    }
    let (path, output, options) = (cli.file.as_deref().unwrap_or(Path::new("-")), &cli.output, cli.options());
    if let Some(scenarios) = &output.scenarios {
        let queries = scenarios::read(scenarios)?;
        let diagonals = options.diagonals.or(Some(Diagonals::Octile));
        let puzzle = input::reading(
            path,
            &Options { start: Some(queries[0].start), goal: Some(queries[0].goal), diagonals, ..options },
        )?
        .puzzle;
        return scenarios::run(puzzle, queries, output.json, out);
    }

    let reading = input::reading(path, &options)?;
    let puzzle = &reading.puzzle;
    reading.notes.iter().filter(|_| !output.json).for_each(|assumed| note(&assumed.text));
    let route = LazyCell::new(|| solve(puzzle));
    output.svg.iter().try_for_each(|path| drawing::svg_file(puzzle, route.as_ref(), path))?;
    output.png.iter().try_for_each(|path| drawing::png_file(puzzle, route.as_ref(), path))?;
    if output.draw {
        drawing::terminal(puzzle, route.as_ref())?;
    }

    if let Some(claim) = &output.check {
        let file = claim.strip_prefix('@').or((claim == "-").then_some("-")).map(Path::new);
        if file == Some(Path::new("-")) && file == Some(path) {
            return Err(Failure::Other(
                "Standard input cannot hold both the map and the claim. Name the map's file.".into(),
            ));
        }
        let claim = file.map_or_else(|| Ok(claim.clone()), input::text)?;
        let judgement = check(puzzle, &claim)?;
        if output.json {
            print_json(&judgement, out)?;
        } else {
            writeln!(out, "{}: {}", judgement.verdict.name(), judgement.text)?;
        }
        return Ok(judgement.verdict == Verdict::Best);
    }
    if let Some(method) = output.method {
        steps::print(&reading, route.as_ref(), method, output.json, out)?;
    } else if output.count {
        let count = count_routes(puzzle)?;
        if output.json { print_json(&count, out)? } else { writeln!(out, "{count}")? }
    } else {
        print_answer(&Answer::new(puzzle, route.as_ref(), reading.note_texts()), output.json, out)?;
    }
    Ok(route.is_some())
}

fn print_answer(answer: &Answer, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    match (&answer.moves, answer.kind) {
        _ if as_json => print_json(answer, out)?,
        (None, _) => writeln!(out, "no route")?,
        (Some(moves), Kind::Maze) => writeln!(out, "{moves}")?,
        (Some(_), _) => writeln!(out, "{}", answer.dug.map(f64::from).or(answer.cost).unwrap_or_default())?,
    }
    Ok(())
}
