//! The code that holds a map's rows, where that is not a plain list.

use super::Patch;
use crate::{
    Options,
    read::{
        prose::{self, is_prose},
        text::{MASK, head, lines, offset, trim},
    },
};
use alloc::vec::Vec;

/// The text from its beginning to the end of one of its lines.
fn up_to_end_of<'a>(text: &'a str, line: &str) -> &'a str {
    &text[..offset(text, line) + line.len()]
}

/// A string of several lines, as in Python or JavaScript. Its quotes become line ends.
pub(super) fn long_string<'a>(
    text: &'a str,
    first_row: &'a str,
    _: &Options,
) -> Option<Vec<Patch<'a>>> {
    let opening = up_to_end_of(text, first_row);
    memchr::memchr3(b'`', b'"', b'\'', opening.as_bytes())?;
    ["\"\"\"", "'''", "`"]
        .into_iter()
        .filter(|quote| opening.contains(quote))
        .find_map(|quote| {
            let unfenced = lines(text).filter(|line| !trim(line).starts_with("```"));
            let quotes: Vec<&str> = unfenced
                .flat_map(|line| line.matches(quote))
                .take(3)
                .collect();
            let &[open, close] = &quotes[..] else {
                return None;
            };
            let (start, end) = (offset(text, open), offset(text, close));
            lines(&text[start..end]).nth(1)?;
            let is_continued = text[start + quote.len()..].starts_with('\\');
            let open = &text[start..start + quote.len() + usize::from(is_continued)];
            Some([(open, '\n'), (close, '\n')].into())
        })
}

/// Strings that begin on a line of code: one with `\n` between its rows, or the first of several.
pub(super) fn escaped_string<'a>(
    text: &'a str,
    first_row: &'a str,
    options: &Options,
) -> Option<Vec<Patch<'a>>> {
    memchr::memchr(b'"', up_to_end_of(text, first_row).as_bytes())?;
    prose::opening(text, options).find_map(|line| {
        let (code, rest) = line.split_once('"')?;
        let (string, after) = rest.split_once('"')?;
        if code.contains(['[', '{']) && !code.contains(']')
            || after.contains('"')
            || is_prose(&string.replace("\\n", " "), options)
        {
            return None;
        }
        let at = |start: usize| &line[start..=start];
        if string.trim_end_matches("\\n").contains("\\n") {
            let mut patches = Vec::from([(at(code.len()), '\n')]);
            for escape in string.matches("\\n") {
                patches.extend([(&escape[..1], MASK), (&escape[1..], '\n')]);
            }
            patches.push((at(code.len() + 1 + string.len()), '\n'));
            return Some(patches);
        }
        let below = lines(&text[offset(text, line)..]).nth(1)?;
        let is_continued = trim(below).trim_start_matches(['+', ' ']).starts_with('"');
        let ends_code = code.trim_end().ends_with('=') && code.ends_with([' ', '=']);
        (is_continued && ends_code).then(|| [(at(code.len() - 1), '\n')].into())
    })
}

/// Numbers in one pair of brackets, with a row to a line or up to each `;`, as in MATLAB or a game's flat array.
pub(super) fn flat_matrix<'a>(
    text: &'a str,
    first_row: &'a str,
    _: &Options,
) -> Option<Vec<Patch<'a>>> {
    let opening = up_to_end_of(text, first_row);
    let is_value = |&at: &usize| {
        opening[..at].trim_end().ends_with('=') || opening[..at].trim_end().is_empty()
    };
    let open = memchr::memchr2_iter(b'[', b'{', opening.as_bytes()).find(is_value)?;
    let rest = &text[open + 1..];
    let inside = &rest
        [..rest.find(|letter: char| !letter.is_ascii_digit() && !" \t\r\n,;.".contains(letter))?];
    let after = rest[inside.len()..].strip_prefix([']', '}'])?;
    if !trim(inside).contains([';', '\n', '\r']) {
        return None;
    }
    let mut patches = Vec::from([(&text[open..=open], '\n')]);
    for semicolon in inside.matches(';') {
        let ends_line = inside[offset(inside, semicolon) + 1..]
            .trim_start_matches(' ')
            .starts_with(['\n', '\r']);
        patches.push((semicolon, if ends_line { ' ' } else { '\n' }));
    }
    patches.push((
        &rest[inside.len()..=inside.len() + usize::from(after.starts_with(';'))],
        '\n',
    ));
    Some(patches)
}

/// The code before a row in quotes or brackets, the row, and the code after it.
fn statement(line: &str) -> Option<[&str; 3]> {
    let call = head(line).find(['(', '='])?;
    let code = line.find(&head(line)[call..=call])?;
    let start = code + line[code..].find(['"', '\'', '[', '{'])?;
    let end = line
        .rfind(['"', '\'', ']', '}'])
        .filter(|&end| end > start + 3)?
        + 1;
    let is_code = trim(line).starts_with(char::is_alphabetic)
        && line[end..].bytes().all(|byte| b"); ,".contains(&byte));
    is_code.then(|| [&line[..start], &line[start..end], &line[end..]])
}

/// One statement for each row, as in `maze.append([0, 1, 0])` or `row[2] = "#..#";`.
pub(super) fn statements<'a>(
    text: &'a str,
    _: &'a str,
    options: &Options,
) -> Option<Vec<Patch<'a>>> {
    let is_row = |row: &str| {
        !is_prose(row, options)
            && (row.starts_with(['"', '\'']) || prose::tokens(head(row)).nth(2).is_some())
    };
    let parts = |line| statement(line).filter(|[_, row, _]| is_row(row));
    let without_digits = |code: &'a str| code.chars().filter(|letter| !letter.is_ascii_digit());
    prose::opening(text, options).find_map(|first| {
        let [code, ..] = parts(first)?;
        let alike = lines(&text[offset(text, first)..])
            .map_while(parts)
            .take_while(|[other, ..]| without_digits(other).eq(without_digits(code)));
        let patches: Vec<Patch> = alike
            .flat_map(|[before, _, after]| [(before, MASK), (after, MASK)])
            .collect();
        (patches.len() > 2).then_some(patches)
    })
}
