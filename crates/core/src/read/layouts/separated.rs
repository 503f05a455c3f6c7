//! Cells split by tabs, semicolons, commas, bars or spaces, quoted or not, as spreadsheets and programs write them.

use crate::{
    Options, Result,
    read::{
        number::{is_numeric, with_thousands},
        sheet::Cutter,
        simd, symbols,
        text::{end_of, filled_lines, head, is_one_glyph, is_space, lines, trim},
    },
};
use alloc::vec::Vec;

const SEPARATORS: [char; 7] = ['\t', ';', ',', '|', '│', '║', ' '];
/// The rows, and the cells in each, that are enough to judge by.
const SAMPLE: usize = 48;

pub(super) fn cut<'a>(text: &'a str, cutter: &mut Cutter<'a>) -> Result<bool> {
    let options = cutter.options();
    let top = filled_lines(text).next().unwrap_or_default();
    let may_separate =
        |byte: u8| byte <= b' ' || byte == b',' || byte == b';' || byte == b'|' || !byte.is_ascii();
    if !cutter.source.is_forced
        && !simd::any(head(top).as_bytes(), may_separate)
        && top.len() == trim(top).len()
    {
        return Ok(false);
    }
    let is_present = |&separator: &char| match separator {
        ' ' => head(top).contains(is_space),
        _ => top.contains(separator) && options.role(separator.encode_utf8(&mut [0; 4])).is_none(),
    };
    let mut present = SEPARATORS.into_iter().filter(is_present);
    let likely = present
        .clone()
        .find(|&separator| is_likely(text, separator, options));
    let separator = match likely {
        Some(separator) => separator,
        None if cutter.source.is_forced => present.next().unwrap_or(' '),
        None => return Ok(false),
    };

    for line in lines(text) {
        let row = inside(line, separator);
        if !(separator.is_ascii() && cutter.take_separated(row, separator as u8)) {
            for cell in cells(row, separator) {
                // Where semicolons split cells, a comma is the decimal point.
                match with_thousands(cell).filter(|_| matches!(separator, ',' | '\t' | '|')) {
                    Some(number) => cutter.number(cell, number),
                    None => cutter.cell(cell),
                }
            }
            cutter.drop_if_blank();
        }
        cutter.end_row(end_of(line))?;
    }
    Ok(true)
}

/// The line without the brackets or bars round its cells.
fn inside(line: &str, separator: char) -> &str {
    let is_bar = symbols::is_vertical(separator);
    if let Some(row) = trim(line).strip_prefix(separator).filter(|_| is_bar) {
        return row.strip_suffix(separator).unwrap_or(row);
    }
    let bare = trim(line).trim_end_matches([',', ';']);
    let listed = bare
        .strip_prefix(['[', '{', '('])
        .map(|row| row.trim_end_matches([']', '}', ')']));
    listed
        .or_else(|| bare.strip_suffix([']', '}', ')']))
        .unwrap_or(line)
}

fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let is_separator = move |letter| letter == separator || separator == ' ' && is_space(letter);
    let mut rest = Some(row);
    let pieces = core::iter::from_fn(move || {
        let text = rest?;
        // A separator inside quotes is part of the cell.
        let closing = text.strip_prefix('"').and_then(|quoted| quoted.find('"'));
        let from = closing.map_or(0, |at| at + 2);
        let found = text[from..].split_once(is_separator);
        rest = found.map(|(_, rest)| rest);
        Some(trim(
            &text[..found.map_or(text.len(), |(cell, _)| from + cell.len())],
        ))
    });
    pieces
        .filter(move |piece| separator != ' ' || !piece.is_empty())
        .map(unquoted)
}

fn unquoted(cell: &str) -> &str {
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => trim(&cell[1..cell.len() - 1]),
        _ => cell,
    }
}

fn is_likely(text: &str, separator: char, options: &Options) -> bool {
    let (mut total, mut numbers, mut words, mut floors) = (0, 0, 0, 0);
    let mut rows = Vec::new();
    for line in filled_lines(text).take(SAMPLE) {
        let mut width = 0;
        for cell in cells(inside(line, separator), separator).take(SAMPLE) {
            width += 1;
            if cell.is_empty() {
                continue;
            }
            total += 1;
            if is_numeric(cell) {
                numbers += 1;
            } else if is_one_glyph(cell) || options.role(cell).is_some() || symbols::is_marker(cell)
            {
                floors += usize::from(!symbols::is_wall_or_marker(cell));
            } else if cell.contains(char::is_alphanumeric) {
                words += 1;
            } else {
                return false;
            }
        }
        rows.push((line, width));
    }
    let widest = rows.iter().map(|&(_, width)| width).max().unwrap_or(0);
    if separator != ' ' {
        // A tab before every row is indentation.
        let is_inside = separator != '\t' || rows.iter().any(|(line, _)| trim(line).contains('\t'));
        return widest >= 2
            && 2 * words < total
            && (is_inside || rows.iter().any(|(line, _)| !line.starts_with('\t')));
    }
    // Spaces may be floor. They are separators only between rows of like length that have a floor of their own.
    let full = rows.iter().filter(|&&(_, width)| width == widest).count();
    if 2 * numbers > total {
        let is_run_of_wall = |cell: &str| cell.len() > 1 && cell.bytes().all(|byte| byte == b'1');
        let is_drawn_in_ones = full < rows.len() && cells(rows[0].0, ' ').all(is_run_of_wall);
        return 4 * words < total && !is_drawn_in_ones;
    }
    let has_short_top =
        rows.len() > 1 && rows[0].1 + 1 == widest && rows[0].0.starts_with(is_space);
    let is_even = 4 * (full + usize::from(has_short_top)) >= 3 * rows.len();
    words == 0
        && floors + numbers > 0
        && is_even
        && (has_short_top || !has_blank_cells(&rows, widest))
}

/// Two spaces in a row are a blank cell, unless every row has them in the same places.
fn has_blank_cells(rows: &[(&str, usize)], widest: usize) -> bool {
    let pattern = |line| head(line).chars().map(is_space);
    let is_aligned = || {
        widest >= 3
            && rows.len() > 1
            && rows
                .iter()
                .all(|(line, _)| pattern(line).eq(pattern(rows[0].0)))
    };
    rows.iter().any(|(line, _)| head(line).contains("  ")) && !is_aligned()
}
