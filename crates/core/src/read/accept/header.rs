//! Holds a size header to the map under it.

use crate::{
    Code, Error, Map, Note, Options, Result, Topic, limits,
    read::{
        candidates::Candidates,
        outline::Block,
        prose,
        text::{filled_lines, lines, numbers_in, trim},
    },
    wording::quoted,
};
use alloc::{format, vec::Vec};

/// What a header holds besides the size.
#[derive(Default)]
pub(super) struct Header<'a> {
    pub note: Option<Note>,
    /// The numbers that are not the size or a count of maps, as they are written.
    pub spare: Vec<&'a str>,
}

fn as_header(header: bool) -> Options {
    Options::default().with(|new| new.text.header = Some(header))
}

/// Refuses a header that claims more cells than the limit, before anything is read.
pub(in crate::read) fn check_claimed_size(block: &Block, options: &Options) -> Result<()> {
    let Some(header) = block.header.filter(|_| options.text.header.is_none()) else {
        return Ok(());
    };
    let sizes = filled_lines(header)
        .find(|line| numbers_in(line).count() > 1)
        .unwrap_or(header);
    match numbers_in(sizes).take(2).collect::<Vec<_>>()[..] {
        [rows, cols] => limits::check_size(rows, cols).map_err(|error| error.at(header)),
        _ => Ok(()),
    }
}

/// Checks that the header gives the map's size, in either order. A lone number may also be one of `counts`.
pub(super) fn check<'a>(
    block: &Block<'a>,
    candidates: &Candidates,
    counts: [u32; 2],
    options: &Options,
) -> Result<Header<'a>> {
    let map = &candidates.usual.map;
    let is_checked = options.text.header.is_none();
    let Some(header) = block.header else {
        if is_checked {
            check_first_row(block.body, map)?;
        }
        return Ok(Header::default());
    };
    let rival = candidates
        .rival
        .as_ref()
        .map_or(map, |(_, rival)| &rival.map);
    let shapes = [
        (map.rows, map.cols),
        (rival.rows, rival.cols),
        candidates.shape,
        (map.rows, 2 * map.cols),
    ];
    let shapes = shapes.map(|(rows, cols)| [u64::from(rows), u64::from(cols)]);
    let digits = header.split(|letter: char| !letter.is_ascii_digit());
    let mut spare: Vec<&str> = digits.filter(|run| !run.is_empty()).take(32).collect();
    let numbers: Vec<u64> = numbers_in(header).take(32).collect();

    let fits = |pair: &[u64]| {
        shapes
            .iter()
            .any(|&[rows, cols]| pair == [rows, cols] || pair == [cols, rows])
    };
    let is_side = |size: u64| shapes.iter().any(|shape| shape.contains(&size));
    let is_square = |size: u64| shapes.contains(&[size; 2]);
    let is_count = |count: u64| counts.map(u64::from).contains(&count);
    let is_first_alone = filled_lines(header)
        .next()
        .is_some_and(|line| numbers_in(line).count() == 1);
    let taken = match (numbers.windows(2).position(fits), &numbers[..]) {
        (Some(at @ 0..=1), _) => 0..at + 2,
        (Some(at), _) => at..at + 2,
        (None, &[lone]) if is_side(lone) || is_count(lone) => 0..1,
        (None, &[count, side, ..]) if is_first_alone && is_count(count) && is_square(side) => 0..2,
        (None, &[side, ..]) if is_first_alone && is_square(side) => 0..1,
        _ if is_checked => return Err(misfit(header, map)),
        _ if numbers.len() <= 3 => 0..numbers.len(),
        _ => 0..0,
    };
    spare.drain(taken);
    let note = Note::new(Topic::Form, "is a size header")
        .about(header)
        .or("Read it as a row", as_header(false));
    Ok(Header {
        note: is_checked.then_some(note),
        spare,
    })
}

fn misfit(header: &str, map: &Map) -> Error {
    let message = format!(
        "{} looks like a size header, but the map under it has {} rows and {} columns. \
         Fix the header or the rows, or have the header ignored.",
        quoted(trim(lines(header).next().unwrap_or(header))),
        map.rows,
        map.cols
    );
    Error::new(Code::BadHeader, message)
        .at(header)
        .offering("Ignore the header", as_header(true))
}

/// Asks about a first row that begins with the exact size of the rows under it.
fn check_first_row(body: &str, map: &Map) -> Result<()> {
    /// A size and two ends.
    const WIDEST: u32 = 6;
    if map.cols > WIDEST || map.rows < 3 {
        return Ok(());
    }
    let first = lines(body).next().unwrap_or(body);
    let (rows, cols) = (u64::from(map.rows) - 1, u64::from(map.cols));
    let is_size = |size: [u64; 2]| numbers_in(first).take(2).eq(size);
    if !prose::is_numbers(first) || !is_size([rows, cols]) && !is_size([cols, rows]) {
        return Ok(());
    }
    let message = format!(
        "{} could be a size header or the first row. Say which.",
        quoted(trim(first))
    );
    let error = Error::new(Code::Ambiguous, message).at(first);
    Err(error
        .offering("It is a header", as_header(true))
        .offering("It is a row", as_header(false)))
}
