//! Marks many programs on the same maps, one on each core, with a CSV row for each.

use super::{
    TestArgs, link_to,
    process::{self, Process},
    progress_bar, report, untrusted,
};
use crate::failure::Failure;
use indicatif::ProgressBar;
use mazemole_core::wording::counted;
use mazemole_session::testing::{Report, Tester};
use rayon::prelude::*;
use serde::Serialize;
use std::{
    ffi::OsString,
    io::{self, Write},
    path::Path,
};

const PLACEHOLDER: &str = "{}";
const NOT_STARTED: &str = "not-started";
const LINES_IN_A_CELL: usize = 40;

#[derive(Default, Serialize)]
struct Row {
    program: String,
    verdict: String,
    maps_passed: u32,
    rows: Option<u32>,
    cols: Option<u32>,
    reason: String,
    input: String,
    output: String,
    expected: String,
    link: String,
}

pub fn run(tester: &Tester, args: &TestArgs, out: &mut impl Write) -> Result<bool, Failure> {
    let progress = progress_bar("programs");
    progress.set_length(args.each.len() as u64);
    let test = |file: &Path| {
        file.metadata()
            .map_err(|error| Failure::with_file("read", file, error))?;
        let words = command_for(file, &args.command);
        tester.test(&mut Process::new(
            words,
            args.time_limit,
            ProgressBar::hidden(),
        ))
    };
    let files = args.each.par_iter().with_max_len(1);
    let outcomes: Vec<_> = files
        .map(|file| test(file))
        .inspect(|_| progress.inc(1))
        .collect();
    drop(progress);
    process::check_interrupt()?;

    let mut table = csv::Writer::from_writer(out);
    for (file, outcome) in args.each.iter().zip(&outcomes) {
        table
            .serialize(row(file, outcome, args))
            .map_err(io::Error::from)?;
    }
    table.flush()?;
    let unstarted = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    if unstarted > 0 {
        let programs = counted(unstarted as u64, "program");
        return Err(Failure::Other(format!(
            "{programs} could not start. Look for {NOT_STARTED} in the table."
        )));
    }
    Ok(outcomes
        .iter()
        .flatten()
        .all(|report| report.failure.is_none()))
}

fn command_for(file: &Path, command: &[OsString]) -> Vec<OsString> {
    // With ./ before it, a file's name can be taken neither for a flag nor for a command on the path.
    let file = Path::new(".").join(file).into_os_string();
    let filled = |word: &OsString| {
        let (before, after) = word.to_str()?.split_once(PLACEHOLDER)?;
        Some(OsString::from_iter([
            before.as_ref(),
            file.as_os_str(),
            after.as_ref(),
        ]))
    };
    let mut words: Vec<OsString> = command
        .iter()
        .map(|word| filled(word).unwrap_or_else(|| word.clone()))
        .collect();
    // With no placeholder, the file goes last.
    if words == command {
        words.push(file);
    }
    words
}

fn row(file: &Path, outcome: &Result<Report, Failure>, args: &TestArgs) -> Row {
    let cell = |text: &str| untrusted::cell(&untrusted::excerpt(text, LINES_IN_A_CELL));
    let mut row = Row {
        program: untrusted::cell(&file.display().to_string()),
        verdict: "passed".into(),
        ..Row::default()
    };
    let report = match outcome {
        Ok(report) => report,
        Err(failure) => {
            row.verdict = NOT_STARTED.into();
            row.reason = match failure {
                Failure::Input(error, _) => cell(&error.message),
                Failure::Other(message) => cell(message),
            };
            return row;
        }
    };
    row.maps_passed = report.passed;
    let Some(failure) = &report.failure else {
        return row;
    };
    Row {
        verdict: failure.verdict.to_string(),
        rows: Some(failure.expected.rows),
        cols: Some(failure.expected.cols),
        reason: cell(&failure.text),
        input: cell(&failure.input),
        output: cell(&failure.output),
        expected: cell(&report::right_answer(failure)),
        link: untrusted::cell(&link_to(failure, args).unwrap_or_default()),
        ..row
    }
}
