//! Numbers round a map that could be its ends, whatever they are called, or a count of walls to break.

use crate::{
    Cell, Code, End, Error, Map, Options, Result, Rules, ends,
    read::{
        candidates::Candidate,
        outline::Format,
        pick::Picked,
        text::{lines, offset, trim},
    },
};
use alloc::{format, vec::Vec};
use tiny_sort::stable;

/// More numbers than this are not looked at.
const MOST_NUMBERS: usize = 4096;

#[derive(Clone, Copy)]
struct Number<'a> {
    text: &'a str,
    value: u32,
    /// Whether it and the number before are written as one cell, as in `(0, 2)` or `x: 2, y: 0`.
    ends_pair: bool,
    /// Whether a bracket, `=` or `:` comes before it.
    is_set_off: bool,
}

/// The whole numbers of a line, but not those in names (`r0`), sizes of arrays (`m[3][4]`) or decimals.
fn numbers_on(line: &str) -> Vec<Number<'_>> {
    let mut numbers: Vec<Number> = Vec::new();
    let runs = line
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|run| !run.is_empty());
    for text in runs.take(MOST_NUMBERS) {
        let (before, after) = (
            &line[..offset(line, text)],
            &line[offset(line, text) + text.len()..],
        );
        let is_digit = |letter: char| letter.is_ascii_digit();
        let is_in_name = before
            .ends_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
            || after.starts_with(|letter: char| letter.is_ascii_alphabetic());
        let is_decimal = before
            .strip_suffix('.')
            .is_some_and(|whole| whole.ends_with(is_digit))
            || after
                .strip_prefix('.')
                .is_some_and(|rest| rest.starts_with(is_digit));
        let is_negative = before
            .strip_suffix('-')
            .is_some_and(|rest| rest.ends_with(['(', '[', '{', ',', ' ']));
        if is_negative {
            // No cell is negative, so this line lists directions or answers.
            return Vec::new();
        }
        // `m[3][4] = {` declares an array, but `m[0][2] = 'S'` marks a cell.
        let is_array_size =
            before.ends_with('[') && after.starts_with(']') && trim(line).ends_with(['=', ']']);
        if is_in_name || is_decimal || is_array_size {
            continue;
        }
        let Ok(value) = text.parse() else {
            continue;
        };
        let is_joined = |last: &Number| {
            let between = &before[offset(line, last.text) + last.text.len()..];
            let mut words = between
                .split([' ', ',', ':', '=', '"', '\''])
                .filter(|word| !word.is_empty());
            !last.ends_pair
                && (between == "]["
                    || words.all(|word| {
                        ["x", "y", "c", "col", "column", "row"]
                            .contains(&word.to_ascii_lowercase().as_str())
                    }))
        };
        let ends_pair = numbers.last().is_some_and(is_joined);
        numbers.push(Number {
            text,
            value,
            ends_pair,
            is_set_off: before.trim_end().ends_with(['(', '[', '{', '=', ':']),
        });
    }
    numbers
}

/// One way of writing cells as pairs of numbers.
#[derive(Clone, Copy)]
struct Convention {
    from: u32,
    is_x_first: bool,
}

const CONVENTIONS: [Convention; 4] = [
    Convention {
        from: 0,
        is_x_first: false,
    },
    Convention {
        from: 0,
        is_x_first: true,
    },
    Convention {
        from: 1,
        is_x_first: false,
    },
    Convention {
        from: 1,
        is_x_first: true,
    },
];

impl Convention {
    /// The cells that the numbers give, if they are all on the map.
    fn cells(self, numbers: &[Number], map: &Map) -> Option<Vec<Cell>> {
        let cell = |pair: &[Number; 2]| {
            let [first, second] = pair.map(|number| number.value.wrapping_sub(self.from));
            let cell = if self.is_x_first {
                Cell {
                    row: second,
                    col: first,
                }
            } else {
                Cell {
                    row: first,
                    col: second,
                }
            };
            map.contains(cell).then_some(cell)
        };
        numbers.as_chunks().0.iter().map(cell).collect()
    }
}

/// The four numbers that are likeliest to be two cells, or else two that are plainly written as one.
fn likeliest<'a>(numbers: &[Number<'a>], map: &Map) -> Option<Vec<Number<'a>>> {
    let fits = |numbers: &[Number]| {
        CONVENTIONS
            .iter()
            .any(|convention| convention.cells(numbers, map).is_some())
    };
    let is_size = |pair: &[Number]| {
        [[map.rows, map.cols], [map.cols, map.rows]].contains(&[pair[0].value, pair[1].value])
    };
    let mut pairs: Vec<&[Number]> = numbers
        .windows(2)
        .filter(|pair| pair[1].ends_pair && fits(pair))
        .collect();
    if pairs.len() != 2 && pairs.first().is_some_and(|pair| is_size(pair)) {
        pairs.remove(0);
    }
    let two_pairs = pairs.windows(2).map(<[_]>::concat).find(|four| fits(four));
    let after_size = if numbers.len() >= 6 && is_size(numbers) {
        &numbers[2..]
    } else {
        numbers
    };
    let in_a_row = || after_size.windows(4).find(|four| fits(four));
    let one_pair = || pairs.iter().copied().find(|pair| pair[0].is_set_off);
    two_pairs.or_else(|| in_a_row().or_else(one_pair).map(<[_]>::to_vec))
}

/// Asks where a map has no markers, and numbers near it could be its ends.
/// Nothing says whether such numbers are rows or columns first, or count from 0 or 1.
pub(super) fn check_ends(
    candidate: &Candidate,
    prose: &[&str],
    spare: &[&str],
    options: &Options,
) -> Result<()> {
    let is_given = options.ends.start.is_some()
        && (options.ends.goal.is_some() || candidate.map.has_collectables());
    if candidate.is_marked() || is_given || prose.is_empty() && spare.is_empty() {
        return Ok(());
    }
    let map = &candidate.map;
    let in_header = spare.iter().enumerate().filter_map(|(at, &text)| {
        Some(Number {
            text,
            value: text.parse().ok()?,
            ends_pair: at % 2 == 1,
            is_set_off: true,
        })
    });
    let in_prose = prose
        .iter()
        .flat_map(|piece| lines(piece))
        .flat_map(numbers_on);
    let numbers: Vec<Number> = in_header.chain(in_prose).take(MOST_NUMBERS).collect();
    let Some(numbers) = likeliest(&numbers, map)
        .filter(|found| found.len() == 4 || options.ends == crate::options::EndOptions::default())
    else {
        return Ok(());
    };

    let mut readings: Vec<(Convention, Vec<Cell>)> = Vec::new();
    for convention in CONVENTIONS {
        let cells = convention
            .cells(&numbers, map)
            .filter(|cells| readings.iter().all(|(_, other)| other != cells));
        readings.extend(cells.map(|cells| (convention, cells)));
    }
    stable::sort_by_key(&mut readings, |(_, cells)| {
        !cells.iter().all(|&cell| map.is_open(cell))
    });
    let no_rules = Options {
        rules: Rules::default().to_options(),
        ..options.clone()
    };
    let unstated = ends::settle(
        map.clone(),
        candidate.clues.clone(),
        &no_rules,
        &mut Vec::new(),
    )
    .ok();
    let unstated =
        unstated.and_then(|puzzle| Some([*puzzle.starts().first()?, *puzzle.goals().first()?]));
    // Numbers that can only mean the ends that the map has anyway leave nothing to ask.
    if unstated.is_some_and(|ends| {
        readings
            .iter()
            .all(|(_, cells)| ends.starts_with(cells) || ends.ends_with(cells))
    }) {
        return Ok(());
    }
    let missing = if options.ends.start.is_some() {
        End::Goal
    } else {
        End::Start
    };
    Err(ask(numbers[0].text, &readings, unstated).lacking(missing))
}

/// `unstated` is the ends that the map would have without the numbers.
fn ask(place: &str, readings: &[(Convention, Vec<Cell>)], unstated: Option<[Cell; 2]>) -> Error {
    let message = "These numbers could give the ends, but not whether they count from 0 or put rows first. Give the start and the goal.";
    let mut error = Error::new(Code::Ambiguous, message).at(place);
    for (Convention { from, is_x_first }, cells) in readings {
        let order = if *is_x_first { "x, y" } else { "Row, column" };
        error = match cells[..] {
            [start, goal] => error.offering(
                format!("{order} from {from}: {start} to {goal}"),
                Options::with_ends(Some(start), Some(goal)),
            ),
            _ => error
                .offering(
                    format!("{order} from {from}: start at {}", cells[0]),
                    Options::with_ends(Some(cells[0]), None),
                )
                .offering(
                    format!("{order} from {from}: goal at {}", cells[0]),
                    Options::with_ends(None, Some(cells[0])),
                ),
        };
    }
    match unstated {
        Some([start, goal]) => error.offering(
            format!("They are not the ends: go from {start} to {goal}"),
            Options::with_ends(Some(start), Some(goal)),
        ),
        None => error,
    }
}

/// A small number that stands by itself: `k = 1`, a header's third number, or a line under a list.
pub(super) fn walls_to_break<'a>(picked: &Picked<'a>, spare: &[&'a str]) -> Option<(&'a str, u32)> {
    const STEMS: [&str; 6] = ["break", "remov", "elimin", "bomb", "blast", "destroy"];
    const MOST_WALLS: u32 = 1000;
    let is_budget = |line: &str, number: &Number| {
        let before = line[..offset(line, number.text)].trim_end();
        let Some(name) = before.strip_suffix(['=', ':']) else {
            let is_under_list = picked.block.format == Some(Format::List)
                && line.as_ptr() > picked.block.body.as_ptr();
            return is_under_list && line.trim_matches([' ', ',']) == number.text;
        };
        let name = name
            .trim_end_matches([' ', '"', '\''])
            .rsplit([' ', ',', '(', '"', '\''])
            .next()
            .unwrap_or(name)
            .to_ascii_lowercase();
        name == "k" || STEMS.iter().any(|stem| name.contains(stem))
    };
    let mut lines = picked.nearby.iter().flat_map(|piece| lines(piece));
    let in_prose = lines.find_map(|line| {
        numbers_on(line)
            .into_iter()
            .take(64)
            .find(|number| is_budget(line, number))
    });
    let place = in_prose
        .map(|number| number.text)
        .or_else(|| spare.last().copied().filter(|_| spare.len() % 2 == 1))?;
    let walls = place.parse().ok()?;
    (1..=MOST_WALLS).contains(&walls).then_some((place, walls))
}
