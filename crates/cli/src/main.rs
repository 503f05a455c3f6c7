//! The `mazemole` command: a map in, its answer out.

mod args;
mod drawing;
mod failure;
mod flags;
mod input;
mod output;
mod scenarios;
mod steps;
mod testing;

use args::{Cli, Command, Output};
use clap::{CommandFactory, Parser};
use failure::Failure;
use mazemole_core::{
    Answer, Choice, Kind,
    explain::{Verdict, count_routes},
    write,
};
use mazemole_session::Session;
use mazemole_view::svg;
use output::{is_standard, print_json, remark};
use std::{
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
    let mut out = BufWriter::new(output::Stdout(io::stdout().lock()));
    let outcome = run(&cli, &mut out).and_then(|is_good| {
        out.flush()?;
        Ok(is_good)
    });
    match outcome {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(failure) => {
            failure.report();
            ExitCode::from(2)
        }
    }
}

/// Says whether the exit status is 0: there is a route, the claim is right, or the program passed.
fn run(cli: &Cli, out: &mut impl Write) -> Result<bool, Failure> {
    match &cli.command {
        Some(Command::Test(args)) => testing::run(args, out),
        Some(Command::Generate(args)) => {
            let puzzle = args.recipe().generate()?;
            out.write_all(write::text(&puzzle, None).as_bytes())?;
            Ok(true)
        }
        None => solve(cli, out),
    }
}

fn solve(cli: &Cli, out: &mut impl Write) -> Result<bool, Failure> {
    let path = cli.file.as_deref().unwrap_or(Path::new("-"));
    let output = &cli.output;
    if let Some(scenarios) = &output.scenarios {
        return scenarios::run(path, scenarios, cli.options(), output.json, out);
    }
    let claim_file = output.check.as_deref().and_then(claim_file);
    check_files(path, claim_file, output)?;

    let session = input::open(path, &cli.options())?;
    if !output.json {
        for note in &session.reading().notes {
            remark("note", &note.text);
        }
    }
    draw(&session, output, !cli.no_route, out)?;
    if let Some(claim) = &output.check {
        let claim = match claim_file {
            Some(path) => input::text(path)?,
            None => claim.clone(),
        };
        return print_judgement(&session, &claim, cli, out);
    }
    if let Some(base) = &output.link {
        let link = steps::link(&session, base, cli.options().search)?;
        print_line(&link, output.json, out)?;
    } else if output.method.is_some() {
        steps::print(&session, cli.options().search, output.json, out)?;
    } else if output.count {
        let count = count_routes(session.puzzle())?.to_string();
        print_line(&count, output.json, out)?;
    } else if !cli.no_route && !pictures(output).any(is_standard) {
        print_answer(&session.answer()?, output.json, out)?;
    }
    Ok(session.route()?.is_some())
}

/// The file that holds the claim, if the argument names one.
fn claim_file(argument: &str) -> Option<&Path> {
    if argument == "-" {
        return Some(Path::new(argument));
    }
    argument.strip_prefix('@').map(Path::new)
}

fn pictures(output: &Output) -> impl Iterator<Item = &Path> {
    output
        .svg
        .as_deref()
        .into_iter()
        .chain(output.png.as_deref())
}

/// Refuses a call that would lose an input, or mix two things in one stream.
fn check_files(map: &Path, claim: Option<&Path>, output: &Output) -> Result<(), Failure> {
    if is_standard(map) && claim.is_some_and(is_standard) {
        return Err(Failure::Other(
            "Standard input cannot hold both the map and the claim. Name the map's file.".into(),
        ));
    }
    let has_text = output.json
        || output.draw
        || output.count
        || output.link.is_some()
        || output.check.is_some()
        || output.method.is_some();
    if pictures(output).filter(|path| is_standard(path)).count() + usize::from(has_text) > 1 {
        return Err(Failure::Other(
            "Standard output can hold a picture only by itself. Name the picture's file.".into(),
        ));
    }
    for picture in pictures(output) {
        output::check_distinct(picture, map)?;
        if let Some(claim) = claim {
            output::check_distinct(picture, claim)?;
        }
    }
    Ok(())
}

fn draw(
    session: &Session,
    output: &Output,
    has_route: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let route = || {
        if has_route { session.route() } else { Ok(None) }
    };
    if let Some(path) = &output.svg {
        output::save(path, svg::draw(session.puzzle(), route()?)?.as_bytes(), out)?;
    }
    if let Some(path) = &output.png {
        output::save(path, &drawing::png(session.puzzle(), route()?)?, out)?;
    }
    if output.draw {
        drawing::terminal(session.puzzle(), route()?, out)?;
    }
    Ok(())
}

fn print_judgement(
    session: &Session,
    claim: &str,
    cli: &Cli,
    out: &mut impl Write,
) -> Result<bool, Failure> {
    let judgement = session.check(claim)?;
    if cli.output.json {
        print_json(&judgement, out)?;
    } else {
        writeln!(out, "{}: {}", judgement.verdict, judgement.text)?;
        print_choices(&judgement.choices, out)?;
    }
    let is_accepted_tie = cli.accept_ties && judgement.verdict == Verdict::Tied;
    Ok(judgement.verdict == Verdict::Best || is_accepted_tie)
}

fn print_answer(answer: &Answer, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    if as_json {
        return print_json(answer, out);
    }
    match (&answer.moves, answer.kind) {
        (None, _) => writeln!(out, "no route")?,
        (Some(moves), Kind::Maze) => writeln!(out, "{moves}")?,
        (Some(_), _) => {
            let figure = answer.dug.map(f64::from).or(answer.cost);
            writeln!(out, "{}", figure.unwrap_or_default())?;
        }
    }
    print_choices(&answer.choices, out)
}

fn print_line(line: &str, as_json: bool, out: &mut impl Write) -> Result<(), Failure> {
    if as_json {
        return print_json(&line, out);
    }
    Ok(writeln!(out, "{line}")?)
}

/// The choices go to standard error. `out` is flushed first, so that a terminal shows them under the answer.
fn print_choices(choices: &[Choice], out: &mut impl Write) -> Result<(), Failure> {
    out.flush()?;
    for choice in choices {
        remark("other", &flags::hint(choice));
    }
    Ok(())
}
