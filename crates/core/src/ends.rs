//! Finds the start and the goal where markers or options leave them unsaid. Text and pictures share these rules.

use crate::{
    Cell, Code, Direction, End, Error, Map, Note, Options, Puzzle, Query, Result, Rules, Topic,
    cell::side_of, limits, wording::counted,
};
use alloc::{collections::BTreeSet, format, vec, vec::Vec};
use tiny_sort::stable;

/// What an input shows of its ends.
#[derive(Clone)]
pub struct Clues {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    /// The gaps in the outer wall that hold no marker, in reading order. `None` without an outer wall.
    pub gaps: Option<Vec<Vec<Cell>>>,
}

impl Clues {
    /// These markers, with the gaps in the border of a map that has an outer wall.
    pub fn with_border_gaps(map: &Map, starts: Vec<Cell>, goals: Vec<Cell>) -> Clues {
        let mut marked = BTreeSet::<Cell>::new();
        marked.extend(starts.iter().chain(&goals));
        let mut gaps = gaps_round(map.corners(), |cell, side| {
            map.is_open(cell) && !map.has_thin_wall(cell, side)
        });
        gaps.retain(|gap| gap.iter().all(|cell| !marked.contains(cell)));
        Clues {
            starts,
            goals,
            gaps: Some(gaps),
        }
    }
}

/// Each run of cells along one side of a rectangle for which `is_open(cell, side)` holds, in reading order.
pub(crate) fn gaps_round(
    corners: [Cell; 2],
    is_open: impl Fn(Cell, Direction) -> bool,
) -> Vec<Vec<Cell>> {
    let mut gaps = Vec::new();
    for side in Direction::FOUR {
        // More open cells than this could not be ends anyway.
        let open: Vec<Cell> = side_of(corners, side)
            .filter(|&cell| is_open(cell, side))
            .take(limits::ENDS + 1)
            .collect();
        gaps.extend(
            open.chunk_by(|a, b| a.manhattan(*b) == 1)
                .map(<[Cell]>::to_vec),
        );
    }
    stable::sort(&mut gaps);
    gaps
}

/// The cells that the map's shape gives for one end, and those cells in words.
type Guess = (Vec<Cell>, &'static str);

/// The puzzle on a map, with its ends from the options, or else the markers, or else the map's shape.
pub fn settle(map: Map, clues: Clues, options: &Options, notes: &mut Vec<Note>) -> Result<Puzzle> {
    let Clues {
        starts,
        goals,
        gaps,
    } = clues;
    let is_marked = !starts.is_empty() || !goals.is_empty();
    let mut ends = [(End::Start, starts), (End::Goal, goals)]
        .map(|(end, marked)| given_or_marked(end, marked, options, notes));
    let is_complete = !ends[0].is_empty() && (!ends[1].is_empty() || map.has_collectables());
    if !is_complete {
        let known = ends.iter().flatten().next().copied();
        let filled = guess(&map, gaps.as_deref(), known, is_marked)
            .and_then(|guesses| fill(&mut ends, guesses, &map, notes));
        if let Err(error) = filled {
            return Err(error.sketching(map));
        }
    }
    let [starts, goals] = ends;
    let rules = Rules::default().with(&options.rules)?;
    Puzzle::new(
        map,
        Query {
            starts,
            goals,
            rules,
        },
    )
    .map_err(offering_a_corner)
}

fn given_or_marked(
    end: End,
    marked: Vec<Cell>,
    options: &Options,
    notes: &mut Vec<Note>,
) -> Vec<Cell> {
    let Some(cell) = options.end(end) else {
        return marked;
    };
    if !marked.is_empty() && !marked.contains(&cell) {
        let topic = if end == End::Start {
            Topic::UnusedStart
        } else {
            Topic::UnusedGoal
        };
        notes.push(Note::new(
            topic,
            format!("The {end} is given as {cell}, so its marker is not used"),
        ));
    }
    vec![cell]
}

/// A guess for the start and one for the goal. Where one end is known already, `known` is a cell of it.
fn guess(
    map: &Map,
    gaps: Option<&[Vec<Cell>]>,
    known: Option<Cell>,
    is_marked: bool,
) -> Result<Option<[Guess; 2]>> {
    let is_free = |gap: &&Vec<Cell>| is_marked || known.is_none_or(|cell| !gap.contains(&cell));
    let free: Vec<&Vec<Cell>> = gaps.into_iter().flatten().filter(is_free).collect();
    let guesses = match free[..] {
        [first, second] if !is_marked && gaps.is_some_and(|all| all.len() == 2) => [
            (first.clone(), "the first gap in the outer wall"),
            (second.clone(), "the second gap in the outer wall"),
        ],
        [_, ..] if known.is_some() => {
            let cells: Vec<Cell> = free.iter().copied().flatten().copied().collect();
            let words = if free.len() == 1 {
                "the gap in the outer wall"
            } else {
                "the best of the gaps in the outer wall"
            };
            [(cells.clone(), words), (cells, words)]
        }
        [_, ..] => return Err(unclear_gaps(&free)),
        [] if is_marked => return Ok(None),
        [] if gaps.is_some() => {
            let mut open = (0..map.area())
                .map(|index| map.cell(index))
                .filter(|&cell| map.is_open(cell));
            let first = open.next();
            let last = open.next_back().or(first);
            [
                (Vec::from_iter(first), "the first open cell"),
                (Vec::from_iter(last), "the last open cell"),
            ]
        }
        [] => {
            let [first, last] = map.corners();
            [
                (vec![first], "the top-left corner"),
                (vec![last], "the bottom-right corner"),
            ]
        }
    };
    Ok(Some(guesses))
}

fn fill(
    ends: &mut [Vec<Cell>; 2],
    guesses: Option<[Guess; 2]>,
    map: &Map,
    notes: &mut Vec<Note>,
) -> Result<()> {
    let named = ends.iter_mut().zip([End::Start, End::Goal]);
    for ((cells, end), (guess, words)) in named.zip(guesses.into_iter().flatten()) {
        if !cells.is_empty() || guess.is_empty() {
            continue;
        }
        if !map.is_open(guess[0]) {
            let message = format!(
                "The map has no markers, so the {end} would be {words}, but that is a wall. Mark the ends."
            );
            return Err(Error::new(Code::BadEnd, message).on(guess[0]).lacking(end));
        }
        notes.push(Note::new(Topic::End, format!("The {end} is {words}")));
        *cells = guess;
    }
    Ok(())
}

fn unclear_gaps(gaps: &[&Vec<Cell>]) -> Error {
    let found = counted(gaps.len() as u64, "gap");
    let message = format!(
        "The outer wall has {found} and the map has no markers, so its ends are unclear. Mark the start and the goal."
    );
    let (first, last) = (gaps[0][0], gaps[gaps.len() - 1][0]);
    let error = Error::new(Code::MissingEnd, message)
        .on(first)
        .lacking(End::Start);
    if gaps.len() == 1 {
        return error;
    }
    error.offering(
        "From the first gap to the last",
        Options::with_ends(Some(first), Some(last)),
    )
}

/// A map that marks only one end often has the other in its usual corner.
fn offering_a_corner(error: Error) -> Error {
    let (Code::MissingEnd, Some(end), Some(map)) = (error.code, error.missing, &error.sketch)
    else {
        return error;
    };
    let [first, last] = map.corners();
    match end {
        End::Start if map.is_open(first) => error.offering(
            "The start is the top-left corner",
            Options::with_ends(Some(first), None),
        ),
        End::Goal if map.is_open(last) => error.offering(
            "The goal is the bottom-right corner",
            Options::with_ends(None, Some(last)),
        ),
        _ => error,
    }
}
