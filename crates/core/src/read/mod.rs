//! Reads text into a puzzle, and never misreads it in silence: what is assumed is noted, what is unclear is asked.
//!
//! ```text
//! text ─ parts ─▶ one map's rows ─ layouts ─▶ sheet of symbols ─ frame, legend ─▶ map ─ ends ─▶ puzzle
//! ```

pub(crate) mod directive;
mod document;
pub(crate) mod ends;
mod frame;
mod grid;
mod header;
mod layouts;
mod legend;
mod movingai;
mod numbers;
mod parts;
mod prose;
mod sheet;
mod single;
mod source;
mod symbols;
mod text;
mod thin;

pub use symbols::own_symbol;

use crate::{Choice, Code, Error, Layout, Options, Puzzle, Result, Role, Rules, limits};
use alloc::{format, string::String, vec::Vec};
use core::ops::Range;
use serde::Serialize;

/// Something that was assumed, with the way to assume otherwise.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<Choice>,
    /// Where in memory its subject lies, until the reader puts that line's number before the text.
    #[serde(skip)]
    address: Option<usize>,
}

impl Note {
    pub(crate) fn new(text: impl Into<String>) -> Note {
        Note { text: text.into(), otherwise: None, address: None }
    }

    pub(crate) fn or(self, label: &str, options: Options) -> Note {
        Note { otherwise: Some(Choice { label: label.into(), options }), ..self }
    }

    fn about(self, line: &str) -> Note {
        Note { address: Some(line.as_ptr().addr()), ..self }
    }
}

/// A puzzle, and how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    pub notes: Vec<Note>,
    /// Each symbol with the role it was given, commonest first.
    pub legend: Vec<(String, Role)>,
    pub layout: Option<Layout>,
    /// How many maps the text holds.
    pub maps: u32,
    /// The bytes of the text that hold this map's rows.
    pub span: Range<usize>,
    /// Whether markers, rather than the map's shape, gave an end.
    is_marked: bool,
    /// Whether the map shows by itself that it is complete.
    is_whole: bool,
    /// Rows and columns before any were trimmed, which a size header may count.
    shape: (u32, u32),
}

impl Reading {
    pub fn new(puzzle: Puzzle, notes: Vec<Note>) -> Reading {
        Reading {
            puzzle,
            notes,
            legend: Vec::new(),
            layout: None,
            maps: 1,
            span: 0..0,
            is_marked: true,
            is_whole: true,
            shape: (0, 0),
        }
    }

    pub fn note_texts(&self) -> Vec<String> {
        self.notes.iter().map(|note| note.text.clone()).collect()
    }
}

/// Reads a map in any of the forms in `docs/formats.md`, in time linear in the text.
///
/// ```
/// use mazemole_core::{Kind, Options, read};
///
/// let reading = read("2 3\n0 0 1\n1 0 0\n", &Options::default())?;
/// assert_eq!(reading.puzzle.map().kind(), Kind::Maze);
/// assert!(reading.note_texts().contains(&"1 is wall".into()));
///
/// let error = read("A.¿\n..B", &Options::default()).unwrap_err();
/// assert_eq!((error.line, error.column), (Some(1), Some(3)));
/// # Ok::<(), mazemole_core::Error>(())
/// ```
pub fn read(text: &str, options: &Options) -> Result<Reading> {
    limits::check_bytes(text.len() as u64)?;
    options.rules_over(Rules::default())?;
    let place = |address: Option<usize>| text::place(text, address?);
    let inner = parts::unwrapped(text.trim_start_matches('\u{FEFF}'));
    let mut reading = read_directed(text, inner, options).map_err(|mut error| {
        (error.line, error.column) = place(error.address).unzip();
        error
    })?;
    for note in &mut reading.notes {
        if let Some((line, _)) = place(note.address.take()) {
            note.text = format!("Line {line} {}", note.text);
        }
    }
    Ok(reading)
}

fn empty() -> Error {
    Error::new(
        Code::Empty,
        "There is no map here. Give rows of cells, such as # for wall, . for floor, and A and B for the ends.",
    )
}

fn read_directed(text: &str, inner: &str, options: &Options) -> Result<Reading> {
    let Some(directive) = directive::find(inner, options).transpose()? else {
        return document::read(text, inner, options);
    };
    let mut reading = document::read(text, directive.rest, &directive.options)?;
    let Puzzle { map, starts, goals, rules } = reading.puzzle;
    let pick = |stated: Vec<_>, found| if stated.is_empty() { found } else { stated };
    reading.puzzle = Puzzle::new(map, pick(directive.starts, starts), pick(directive.goals, goals), rules)?;
    Ok(reading)
}
