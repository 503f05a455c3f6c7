//! One character a cell. Any text fits.

use super::Sink;
use crate::{
    Options,
    read::text::{end_of, glyphs, lines},
};

pub(super) fn cut<'a>(text: &'a str, _: &Options, sink: &mut dyn Sink<'a>) -> bool {
    let mut rest = lines(text);
    while let Some((line, is_printable)) = rest.next_printable() {
        if is_printable {
            sink.run(line);
            sink.end_row(end_of(line));
        } else {
            row(line, sink);
        }
    }
    true
}

pub(super) fn row<'a>(line: &'a str, sink: &mut dyn Sink<'a>) {
    // A tab before the row is indentation. Inside it, nobody knows how many cells it stands for.
    let line = line.trim_end_matches(['\t', '\u{1A}']);
    let cells = line.trim_start_matches('\t');
    for _ in 0..4 * (line.len() - cells.len()) {
        sink.cell(" ");
    }
    symbols(cells, sink);
    sink.end_row(end_of(line));
}

pub(super) fn symbols<'a>(text: &'a str, sink: &mut dyn Sink<'a>) {
    if text.is_ascii() {
        sink.run(text);
    } else {
        glyphs(text).for_each(|glyph| sink.cell(glyph));
    }
}
