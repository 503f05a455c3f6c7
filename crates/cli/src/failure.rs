//! Everything that ends the program with status 2, and how it is shown.

use crate::flags::hint;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use mazemole_core::{Code, Error};
use std::{fmt::Display, io, path::Path};

pub enum Failure {
    /// Bad input, with the file's name and the line at fault where it has a place.
    Input(Error, Option<(String, String)>),
    Other(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Input(error, None)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Other(format!("Cannot write the output: {error}."))
    }
}

/// The user's text with nothing in it that a terminal would obey.
fn inert(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() && letter != '\t',
        "\u{FFFD}",
    )
}

impl Failure {
    pub fn with_file(verb: &str, path: &Path, cause: impl Display) -> Failure {
        Failure::Other(inert(&format!(
            "Cannot {verb} {}: {cause}.",
            path.display()
        )))
    }

    pub fn in_text(error: Error, name: &Path, text: &str) -> Failure {
        let mut lines = text
            .split('\n')
            .flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'));
        let line = error.line.and_then(|line| lines.nth(line as usize - 1));
        let place = line.map(|line| (inert(&name.display().to_string()), inert(line)));
        Failure::Input(error, place)
    }

    pub fn report(&self) {
        let (error, place) = match self {
            Failure::Other(message) => {
                return show(&[Group::with_title(Level::ERROR.primary_title(message))]);
            }
            Failure::Input(error, place) => (error, place),
        };
        let code = error.code.to_string();
        let mut group = Group::with_title(Level::ERROR.primary_title(&error.message).id(code));
        if let (Some((name, text)), Some(line), Some(column)) = (place, error.line, error.column) {
            let (start, letter) = text
                .char_indices()
                .nth(column as usize - 1)
                .map_or((text.len(), 0), |(at, letter)| (at, letter.len_utf8()));
            group = group.element(
                Snippet::source(text)
                    .path(name)
                    .line_start(line as usize)
                    .annotation(AnnotationKind::Primary.span(start..start + letter)),
            );
        }
        let mut hints: Vec<String> = error.choices.iter().map(hint).collect();
        if let Some(end) = error.missing {
            hints.push(format!("--{end} ROW,COL gives the {end}"));
        }
        if error.code == Code::BadClaim {
            hints.push("--check '@FILE' reads the claim from a file".into());
        }
        show(&[group.elements(hints.into_iter().map(|hint| Level::HELP.message(hint)))]);
    }
}

fn show(report: &[Group]) {
    // There is nowhere left to complain to if this fails.
    _ = io::Write::write_all(
        &mut anstream::stderr(),
        (Renderer::styled().render(report) + "\n").as_bytes(),
    );
}
