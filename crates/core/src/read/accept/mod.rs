//! Accepts a candidate, or asks. It holds the candidate to the text round it, and weighs it against its rival.
//! No other stage of reading runs a solver.

mod header;
mod nearby;

pub(super) use header::check_claimed_size;

use super::{
    candidates::{Candidate, Candidates, Doubt, with_wall},
    outline::Format,
    pick::{self, Picked},
    text::trim,
};
use crate::{
    Choice, Code, Error, Kind, Layout, Note, Options, Puzzle, Reading, Result, Route, Topic, ends,
    limits, solve, wording::counted,
};
use alloc::{format, vec::Vec};

pub(super) fn or_ask(
    candidates: Candidates,
    picked: &Picked,
    options: &Options,
) -> Result<Reading> {
    let maps = picked.maps.unwrap_or(candidates.usual.panes);
    let index = options.text.index.unwrap_or(0);
    if index >= maps {
        return Err(pick::no_such_map(index, maps));
    }
    let opening_notes = opening_notes(&candidates.usual, picked, maps, options);
    let surroundings = header::check(&picked.block, &candidates, [maps, index + 1], options)
        .and_then(|header| {
            nearby::check_ends(&candidates.usual, &picked.nearby, &header.spare, options)?;
            Ok(header)
        });
    let header = match surroundings {
        Ok(header) => header,
        Err(error) => return Err(error.sketching(candidates.usual.map)),
    };

    let body = picked.block.body;
    let is_marked = candidates.usual.is_marked();
    let usual = settle(candidates.usual, options);
    let mut reading = match candidates.rival {
        None => usual?,
        Some((Doubt::Margin { indent }, rival)) => {
            weigh_margin(usual, settle(rival, options), indent, body)?
        }
        Some((Doubt::ZeroWall { border }, rival)) => {
            weigh_zero_wall(usual, settle(rival, options), border, is_marked, body)?
        }
    };
    if let Some((place, walls)) = nearby::walls_to_break(picked, &header.spare) {
        weigh_breaks(&reading.puzzle, place, walls, options)?;
    }
    reading.notes.splice(0..0, opening_notes);
    reading.notes.extend(header.note);
    reading.maps = maps;
    Ok(reading)
}

/// What was skipped, which map this is, and its form.
fn opening_notes(
    candidate: &Candidate,
    picked: &Picked,
    maps: u32,
    options: &Options,
) -> Vec<Note> {
    let note = |text: &str| Note::new(Topic::Form, text);
    let mut notes = Vec::new();
    if let Some(prose) = picked
        .nearby
        .iter()
        .find(|piece| piece.contains(char::is_alphanumeric) || trim(piece).len() > 3)
    {
        notes.push(note("has text that is no part of the map").about(trim(prose)));
    }
    if maps > 1 {
        notes.push(note(&format!(
            "This is map {} of {maps}",
            options.text.index.unwrap_or(0) + 1
        )));
    }
    match (picked.block.format, candidate.source.form.note) {
        (Some(Format::MovingAi), _) => notes.push(note(
            "This is a Moving AI map: . G and S are ground, and @ O T and W are not",
        )),
        (Some(_), Some(text)) => notes.push(note(text)),
        (None, Some(text)) if options.text.layout.is_none() => {
            let by_character =
                Options::default().with(|new| new.text.layout = Some(Layout::Characters));
            notes.push(note(text).or("One character a cell", by_character));
        }
        _ => {}
    }
    notes
}

/// The reading, once its ends are found.
fn settle(candidate: Candidate, options: &Options) -> Result<Reading> {
    let is_marked = candidate.is_marked();
    let has_walls_of_ones = candidate.has_walls_of_ones();
    let Candidate {
        map,
        clues,
        legend,
        mut notes,
        mut choices,
        source,
        ..
    } = candidate;
    let puzzle = ends::settle(map, clues, options, &mut notes).map_err(|mut error| {
        if has_walls_of_ones
            && options.role("1").is_none()
            && matches!(error.code, Code::BadEnd | Code::MissingEnd)
        {
            error.choices.insert(
                0,
                Choice {
                    label: "1 is open, and 0 is wall".into(),
                    options: with_wall("0"),
                },
            );
        }
        match error.cell {
            Some(cell) => error.at(source.locate_on_map(cell)),
            None => error,
        }
    })?;
    if !is_marked
        && options.ends.start.is_none()
        && let (&[start], &[goal]) = (puzzle.starts(), puzzle.goals())
    {
        choices.push(Choice {
            label: "With the ends swapped".into(),
            options: Options::with_ends(Some(goal), Some(start)),
        });
    }
    Ok(Reading {
        legend,
        choices,
        layout: Some(source.form.layout),
        ..Reading::new(puzzle, notes)
    })
}

/// The best route. It is `None` too where the solver passes a limit, which the user hears of when solving.
fn route(reading: &Reading) -> Option<Route> {
    solve(&reading.puzzle).ok().flatten()
}

/// Blank columns beside a map whose floor is blank may be floor, or only indentation.
fn weigh_margin(
    kept: Result<Reading>,
    cropped: Result<Reading>,
    indent: usize,
    body: &str,
) -> Result<Reading> {
    let with_margin = |margin| Options::default().with(|new| new.text.margin = Some(margin));
    let moves = |reading| route(reading).map(|route| route.moves);
    if let (Ok(kept), Ok(cropped)) = (&kept, &cropped)
        && moves(kept) != moves(cropped)
    {
        let message = "The blank columns beside the map could be floor or margin, and the best route depends on it. Say which.";
        let error = Error::new(Code::Ambiguous, message)
            .at(body)
            .sketching(kept.puzzle.map().clone());
        return Err(error
            .offering("They are floor", with_margin(false))
            .offering("They are margin", with_margin(true)));
    }
    let is_margin = indent > 1 && cropped.is_ok();
    let (mut reading, this, other) = if is_margin {
        (cropped?, "margin", "They are floor")
    } else {
        (kept?, "floor", "They are margin")
    };
    let note = Note::new(
        Topic::Form,
        format!("The blank columns beside the map are {this}"),
    );
    reading.notes.push(note.or(other, with_margin(!is_margin)));
    Ok(reading)
}

/// 1 is usually wall. That is in doubt where the 1s also make a route.
fn weigh_zero_wall(
    usual: Result<Reading>,
    flipped: Result<Reading>,
    border: Option<u8>,
    is_marked: bool,
    body: &str,
) -> Result<Reading> {
    let usual = usual?;
    // Markers that touch are joined whatever the wall is.
    let least_steps = if is_marked { 2 } else { 1 };
    let Some(mut flipped) = flipped
        .ok()
        .filter(|flipped| route(flipped).is_some_and(|route| route.moves.len() >= least_steps))
    else {
        return Ok(usual);
    };
    match (border, route(&usual)) {
        (Some(b'1'), Some(_)) => Ok(usual),
        (Some(b'0'), None) if is_marked => {
            let note = Note::new(
                Topic::Form,
                "0 is wall, since it runs round the map and the markers are joined only through 1s",
            );
            flipped
                .notes
                .insert(0, note.or("1 is wall", with_wall("1")));
            Ok(flipped)
        }
        _ => {
            let message =
                "1 usually means wall, but here the 1s form a route. Say which of 0 and 1 is wall.";
            let error = Error::new(Code::Ambiguous, message)
                .at(body)
                .sketching(usual.puzzle.into_map());
            Err(error
                .offering("1 is wall, and 0 is open", with_wall("1"))
                .offering("1 is open, and 0 is wall", with_wall("0")))
        }
    }
}

/// A small number beside a maze may be how many walls can be broken. It matters if it changes the route.
fn weigh_breaks(puzzle: &Puzzle, place: &str, walls: u32, options: &Options) -> Result<()> {
    if options.rules.breaks.is_some() || puzzle.map().kind() != Kind::Maze {
        return Ok(());
    }
    let with_breaks = |walls| Options::default().with(|new| new.rules.breaks = Some(walls));
    let is_small = puzzle.map().area().saturating_mul(walls as usize) <= limits::WEIGHED_CELLS;
    if is_small {
        let breaking = puzzle
            .with(&with_breaks(walls))
            .and_then(|breaking| solve(&breaking));
        if breaking.ok() == solve(puzzle).ok() {
            return Ok(());
        }
    }
    let message = "This number could be how many walls may be broken. Say whether it is.";
    let error = Error::new(Code::Ambiguous, message)
        .at(place)
        .sketching(puzzle.map().clone());
    Err(error
        .offering(
            format!("Up to {} may be broken", counted(walls.into(), "wall")),
            with_breaks(walls),
        )
        .offering("No wall may be broken", with_breaks(0)))
}
