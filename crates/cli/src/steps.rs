//! Prints a recorded search, or a link that shows one in the page.

use crate::{failure::Failure, flags::one_of, output};
use clap::Args;
use mazemole_core::{
    Method,
    methods::{Step, record},
    options::{Heuristic, SearchOptions, Ties},
};
use mazemole_session::Session;
use std::{convert::identity, io::Write};

#[derive(Args)]
#[command(next_help_heading = "Searches")]
pub struct SearchFlags {
    /// The distance that astar or greedy goes by
    #[arg(long, requires = "method", value_parser = one_of::<Heuristic>())]
    heuristic: Option<Heuristic>,
    /// What astar multiplies its heuristic by
    #[arg(long, requires = "method")]
    weight: Option<f64>,
    /// Which cell astar or greedy takes first, of those that rank the same
    #[arg(long, requires = "method", value_parser = one_of::<Ties>())]
    ties: Option<Ties>,
}

impl SearchFlags {
    pub fn options(&self, method: Option<Method>) -> SearchOptions {
        SearchOptions {
            method,
            heuristic: self.heuristic,
            weight: self.weight,
            ties: self.ties,
        }
    }
}

pub fn print(
    session: &Session,
    options: SearchOptions,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (puzzle, best) = (session.puzzle(), session.route()?);
    let search = record(puzzle, options)?;
    if as_json {
        return output::print_json(&search.trace(session.reading(), best, identity)?, out);
    }
    for (number, Step { text, frontier }) in search.list(puzzle, identity)?.enumerate() {
        writeln!(out, "{number}. {text}")?;
        let Some(container) = search.container() else {
            continue;
        };
        write!(out, "   {container}:")?;
        frontier
            .iter()
            .try_for_each(|cell| write!(out, " {cell}"))?;
        writeln!(out, "{}", if frontier.is_empty() { " empty" } else { "" })?;
    }
    let work = search.work();
    writeln!(
        out,
        "Expanded: {}. Peak frontier: {}.",
        work.expanded, work.peak_frontier
    )?;
    writeln!(out, "{}", search.standing(puzzle, best).1)?;
    if let Some(mistake) = search.mistake(puzzle, best)? {
        writeln!(out, "See step {}. {}", mistake.step, mistake.text)?;
    }
    Ok(())
}

/// A link to the puzzle in the page at `base`, in the form that `www/src/state/fragment.ts` reads.
pub fn link(session: &Session, base: &str, options: SearchOptions) -> Result<String, Failure> {
    let mut parts = vec![output::address(base, &session.link())];
    if let Some(method) = options.method {
        options.check(session.puzzle())?;
        parts.push(format!("mode=learn&search={method}"));
        parts.extend(options.heuristic.map(|name| format!("heuristic={name}")));
        parts.extend(options.weight.map(|weight| format!("weight={weight}")));
        parts.extend(options.ties.map(|name| format!("ties={name}")));
    }
    Ok(parts.join("&"))
}
