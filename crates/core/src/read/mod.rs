//! Reads text into a puzzle. It accounts for everything in the text, or asks.
//!
//! Reading has stages, and none calls an earlier one:
//!
//! ```text
//! wrappers     masks comment marks, quotes and frames, byte for byte
//! outline      classifies each line once, and gathers the rows into blocks
//! layouts      cuts a block into a sheet of symbols
//! candidates   gives the symbols their roles: the usual reading, and any rival
//! accept       takes a candidate or asks. It alone runs a solver
//! ```
//!
//! Where a text has several blocks, `pick` takes each as far as its candidates, to learn which are maps.

mod accept;
mod brackets;
mod candidates;
pub(crate) mod directive;
mod layouts;
pub(crate) mod number;
mod outline;
mod pick;
mod prose;
mod sheet;
mod simd;
mod symbols;
mod text;
mod wrappers;

pub use symbols::own_symbol;

use crate::{Code, Error, Options, Reading, Result, Rules, limits};
use alloc::format;
use directive::Directive;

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
    Rules::default().with(&options.rules)?;
    if is_binary(text.as_bytes()) {
        let message = "This is binary data, not text. Paste the map itself, or open a text file or a picture of it.";
        return Err(Error::new(Code::BadFile, message));
    }
    let directive = prose::opening(text, options).find_map(directive::settings_on);
    let directive = directive
        .map(|settings| Directive::parse(settings, options))
        .transpose();
    let directive = directive.map_err(|error| placed(error, text, text))?;
    let options = directive.as_ref().map_or(options, |found| &found.options);

    let bare = wrappers::masked(text, options);
    let mut reading = read_bare(&bare, directive.as_ref(), options)
        .map_err(|error| placed(error, &bare, text))?;
    for note in &mut reading.notes {
        if let Some((line, _)) = place(note.address.take(), &bare, text) {
            note.text = format!("Line {line} {}", note.text);
        }
    }
    Ok(reading)
}

/// Whether the bytes begin with control codes that no editor or terminal writes.
pub fn is_binary(bytes: &[u8]) -> bool {
    let beginning = &bytes[..bytes.len().min(512)];
    simd::any(beginning, |byte| {
        byte < 0x09 || (0x0E..0x1A).contains(&byte)
    })
}

fn read_bare(text: &str, directive: Option<&Directive>, options: &Options) -> Result<Reading> {
    let outline = outline::of(text, options)?;
    let options = outline.options.as_ref().unwrap_or(options);
    let picked = pick::one_map(&outline, options)?;
    accept::check_claimed_size(&picked.block, options)?;
    let sheet = layouts::cut(&picked.block, picked.pane, options)?;
    let mut candidates = candidates::of(sheet, options)?;
    if let Some(directive) = directive {
        directive.furnish(&mut candidates.usual.map)?;
        // A rival that has no floor where the line puts a special cell is not what was meant.
        candidates
            .rival
            .take_if(|(_, rival)| directive.furnish(&mut rival.map).is_err());
    }
    let mut reading = accept::or_ask(candidates, &picked, options)?;
    if let Some(directive) = directive {
        reading.puzzle = directive.with_all_ends(reading.puzzle)?;
    }
    let start = text::offset(text, picked.block.body);
    reading.span = start..start + picked.block.body.len();
    Ok(reading)
}

/// The line and column in `text` of an address in `bare`, which has the same bytes but for the masked ones.
fn place(address: Option<usize>, bare: &str, text: &str) -> Option<(u32, u32)> {
    text::place(text, address?.checked_sub(bare.as_ptr().addr())?)
}

fn placed(mut error: Error, bare: &str, text: &str) -> Error {
    (error.line, error.column) = place(error.address, bare, text).unzip();
    error.choices.truncate(limits::CHOICES);
    error
}
