//! `mazemole test`: runs a person's program on many maps, and shows the smallest on which it is wrong.

mod args;
mod marking;
mod process;
mod report;
mod untrusted;

pub use args::TestArgs;

use crate::{
    failure::Failure,
    input,
    output::{self, print_json, remark},
};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use mazemole_core::{link, wording::counted};
use mazemole_session::testing::{TestFailure, TestSettings, Tester};
use process::Process;
use std::{io::Write, path::Path};

/// Says whether every program passed.
pub fn run(args: &TestArgs, out: &mut impl Write) -> Result<bool, Failure> {
    if let Some(path) = &args.save {
        check_save(path, args)?;
    }
    let tester = tester(args)?;
    for note in tester.notes() {
        remark("note", &untrusted::plain(note));
    }
    process::stop_on_interrupt()?;
    if !args.each.is_empty() {
        return marking::run(&tester, args, out);
    }

    let mut program = Process::new(args.command.clone(), args.time_limit, progress_bar("maps"));
    let outcome = tester.test(&mut program);
    drop(program);
    let outcome = outcome?;
    let Some(failure) = &outcome.failure else {
        if args.json {
            print_json(&(), out)?;
        } else {
            writeln!(
                out,
                "passed: right on all {}.",
                counted(outcome.passed.into(), "map")
            )?;
        }
        return Ok(true);
    };
    let link = link_to(failure, args);
    if args.json {
        print_json(&report::Json { failure, link }, out)?;
    } else {
        report::print(failure, outcome.passed, link.as_deref(), out)?;
    }
    out.flush()?;
    if outcome.passed == 0 && args.like.is_none() && !args.json {
        remark(
            "help",
            "If your program reads another form of input, --like FILE writes the maps like your sample",
        );
    }
    if let Some(path) = &args.save {
        output::save(path, failure.input.as_bytes(), out)?;
        remark("saved", &untrusted::line(&path.display().to_string()));
    }
    Ok(false)
}

/// Refuses to save over the sample or the program.
fn check_save(path: &Path, args: &TestArgs) -> Result<(), Failure> {
    if output::is_standard(path) {
        return Err(Failure::Other("--save needs the name of a file.".into()));
    }
    let inputs = args
        .command
        .iter()
        .map(Path::new)
        .chain(args.like.as_deref());
    for input in inputs {
        output::check_distinct(path, input)?;
    }
    Ok(())
}

fn tester(args: &TestArgs) -> Result<Tester, Failure> {
    let settings = TestSettings {
        like: args.like.as_deref().map(input::text).transpose()?,
        strict: Some(args.strict),
        seed: args.seed,
        max_size: args.max_size,
    };
    Tester::new(&args.flags.options(), &settings).map_err(|error| {
        match (&args.like, &settings.like) {
            (Some(name), Some(sample)) => Failure::in_text(error, name, sample),
            _ => error.into(),
        }
    })
}

fn link_to(failure: &TestFailure, args: &TestArgs) -> Option<String> {
    let base = args.link.as_ref()?;
    Some(output::address(base, &link::encode(&failure.puzzle, None)))
}

/// It shows only where standard error is a terminal.
fn progress_bar(things: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").expect("the template is sound");
    ProgressBar::no_length()
        .with_style(style)
        .with_message(things)
        .with_finish(ProgressFinish::AndClear)
}
