//! Finds the start and the goal where markers or options leave them unsaid. Text and pictures share these rules.

use super::Note;
use crate::{Cell, Code, End, Error, Map, Options, Puzzle, Result, Rules};
use alloc::{format, vec, vec::Vec};

pub(crate) struct Clues {
    pub starts: Vec<Cell>,
    pub goals: Vec<Cell>,
    /// The gaps in the outer wall that hold no marker, in reading order. `None` without an outer wall.
    pub gaps: Option<Vec<Vec<Cell>>>,
}

pub(crate) fn settle(map: Map, clues: Clues, options: &Options, notes: &mut Vec<Note>) -> Result<Puzzle> {
    let Clues { starts, goals, gaps } = clues;
    let is_marked = !starts.is_empty() || !goals.is_empty();
    let mut ends = [(End::Start, starts), (End::Goal, goals)]
        .map(|(end, marked)| options.end(end).map_or(marked, |cell| vec![cell]));
    let given = ends.iter().flatten().next().copied();
    let free_gaps = || gaps.iter().flatten().filter(|gap| is_marked || given.is_none_or(|cell| !gap.contains(&cell)));

    let (guess, wording): ([Vec<Cell>; 2], _) = match (gaps.as_deref(), free_gaps().count()) {
        _ if ends.iter().all(|cells| !cells.is_empty()) => (Default::default(), ["", ""]),
        (Some([first, second]), 2) if !is_marked => {
            ([first.clone(), second.clone()], ["the first gap in the outer wall", "the second gap in the outer wall"])
        }
        (Some(_), count @ 1..) if given.is_some() => {
            let all: Vec<Cell> = free_gaps().flatten().copied().collect();
            (
                [all.clone(), all],
                [if count == 1 { "the gap in the outer wall" } else { "the best of the gaps in the outer wall" }; 2],
            )
        }
        (Some(gaps), count @ 1..) => {
            let gaps_found = crate::wording::counted(count as u64, "gap");
            let message = format!(
                "The outer wall has {gaps_found} and the map has no markers, so its ends are unclear. Mark the start and the goal."
            );
            let mut error = Error::new(Code::MissingEnd, message).on(gaps[0][0]).sketching(map);
            error.missing = Some(End::Start);
            return Err(error);
        }
        _ if is_marked => (Default::default(), ["", ""]),
        (Some(_), _) => {
            let mut open = (0..map.area()).map(|index| map.cell(index)).filter(|&cell| map.is_open(cell));
            let first = open.next();
            ([first, open.next_back().or(first)].map(Vec::from_iter), ["the first open cell", "the last open cell"])
        }
        (None, _) => (
            [vec![Cell::default()], vec![map.cell(map.area() - 1)]],
            ["the top-left corner", "the bottom-right corner"],
        ),
    };
    for (((cells, guess), wording), end) in ends.iter_mut().zip(guess).zip(wording).zip(End::ALL) {
        if !cells.is_empty() || guess.is_empty() {
            continue;
        }
        if !map.is_open(guess[0]) {
            let message = format!(
                "The map has no markers, so the {} would be {wording}, but that is a wall. Mark the ends.",
                end.name()
            );
            let mut error = Error::new(Code::BadEnd, message).on(guess[0]).sketching(map);
            error.missing = Some(*end);
            return Err(error);
        }
        notes.push(Note::new(format!("The {} is {wording}", end.name())));
        *cells = guess;
    }
    let [starts, goals] = ends;
    Puzzle::new(map, starts, goals, options.rules_over(Rules::default())?)
}
