//! Every size limit, and the refusals that go with them. `docs/limits.md` states them for users.

use crate::{Code, Error, Result, wording::grouped};
use alloc::{format, string::String};

/// Cells in a maze, a mole's map or a picture.
pub const CELLS: u64 = 1 << 27;
/// Cells for work that keeps a whole score per cell: cost grids, octile moves, checking and counting.
pub const SCORED_CELLS: u64 = 20_000_000;
/// Bytes of text or of a picture file.
pub const INPUT_BYTES: u64 = 500_000_000;
/// The cost of one cell.
pub const COST: u32 = crate::Role::HIGHEST_COST;
/// States that a search reaches, where the rules allow more than [`SCORED_CELLS`] of them in all.
pub const STATES: usize = 1_800_000;
/// States in all the searches between the keys, doors and stops of one map.
pub const LEG_STATES: usize = 12_000_000;
/// Times that a leg is looked at while legs are joined through doors. A leg runs between two keys, doors or stops.
pub const TRIP_WORK: usize = 50_000_000;
/// States that a search reaches, where breaking walls is the only rule.
pub const BREAKING_STATES: usize = 30_000_000;
/// Steps in a route that the general search follows.
pub const STEPS: u32 = 20_000_000;
/// Stops and differently named keys, together.
pub const COLLECTABLES: usize = 60;
/// One-way cells, portals, keys, doors and stops, together.
pub const FEATURES: usize = 1_000_000;
/// Cells in a map that is generated to a difficulty, which takes many maps to choose from.
pub const GRADED_CELLS: u64 = 250_000;
/// Maps in a set for printing, and cells in all of them.
pub const PRINTED_MAPS: u32 = 200;
pub const PRINTED_CELLS: u64 = 250_000;
/// Starts in one map, and goals too.
pub const ENDS: usize = 1_000_000;
/// Brackets inside brackets in a list of lists.
pub const NESTING: usize = 8;
/// Maps, or pieces between blank lines, that are told apart in one text.
pub const MAPS: usize = 10_000;
/// Choices in one question or answer.
pub const CHOICES: usize = 10;
/// Cells in a map that is solved in a second way, to weigh a doubt or to label a choice.
pub const WEIGHED_CELLS: usize = 1_000_000;
/// Moves that are made in trying one claim from every start.
pub const CLAIM_MOVES: usize = 200_000_000;
/// Steps in a recorded search, and marks on cells too.
pub const RECORD: usize = 1 << 23;
/// Looks at a cell in a recorded search.
pub const RECORD_LOOKS: u64 = 200_000_000;
/// The budget of `dfs` and `blocks`, beyond one step for each cell.
pub const DEPTH_FIRST_STEPS: usize = 50_000;
/// Steps that `trace` hands to JavaScript or the terminal, and cells in all their frontiers.
pub const TRACE_STEPS: u32 = 500_000;
pub const TRACE_CELLS: u64 = 30_000_000;

/// Refuses a map of more than `limit` cells. `work` finishes the sentence "the limit for …".
pub fn check_cells(rows: u64, cols: u64, limit: u64, work: &str) -> Result<()> {
    if rows.saturating_mul(cols) <= limit && rows.max(cols) <= limit {
        return Ok(());
    }
    let (rows, cols, limit) = (grouped(rows), grouped(cols), grouped(limit));
    let message = format!(
        "This map has {rows} × {cols} cells, and the limit for {work} is {limit}. Use a smaller map."
    );
    Err(Error::new(Code::TooLarge, message))
}

/// Refuses a map of more than [`CELLS`] cells.
pub fn check_size(rows: u64, cols: u64) -> Result<()> {
    check_cells(rows, cols, CELLS, "a map")
}

/// Refuses a picture of more than [`CELLS`] pixels.
pub fn check_picture(width: u64, height: u64) -> Result<()> {
    check_cells(height, width, CELLS, "a picture, one to a pixel,")
}

/// Refuses an input of more than [`INPUT_BYTES`] bytes.
pub fn check_bytes(bytes: u64) -> Result<()> {
    if bytes <= INPUT_BYTES {
        return Ok(());
    }
    let message = format!(
        "The input is over the limit of {} bytes. Use a smaller map.",
        grouped(INPUT_BYTES)
    );
    Err(Error::new(Code::TooLarge, message))
}

/// Refuses a count over its limit. `words` makes the message from the limit.
#[inline]
fn check_count(count: usize, limit: usize, words: fn(&str) -> String) -> Result<()> {
    if count <= limit {
        Ok(())
    } else {
        Err(Error::new(Code::TooLarge, words(&grouped(limit as u64))))
    }
}

pub(crate) fn too_many_maps() -> Error {
    let limit = grouped(MAPS as u64);
    Error::new(
        Code::TooLarge,
        format!("The text holds more than {limit} maps. Split it into smaller files."),
    )
}

pub(crate) fn check_claim_moves(count: usize) -> Result<()> {
    check_count(count, CLAIM_MOVES, |limit| {
        format!(
            "Trying these moves from every start passes the limit of {limit} moves. Give the start, or a list of cells."
        )
    })
}

pub(crate) fn check_ends(count: usize) -> Result<()> {
    check_count(count, ENDS, |limit| {
        format!("A map may have up to {limit} starts and as many goals. Mark fewer.")
    })
}

pub(crate) fn check_features(count: usize) -> Result<()> {
    check_count(count, FEATURES, |limit| {
        format!(
            "A map may have up to {limit} one-way cells, portals, keys, doors and stops. Mark fewer."
        )
    })
}

pub(crate) fn check_collectables(count: usize) -> Result<()> {
    check_count(count, COLLECTABLES, |limit| {
        format!("A map may have up to {limit} stops and keys. Mark fewer.")
    })
}

fn too_many_states(limit: &str) -> String {
    let advice = "Use a smaller map, fewer stops or keys, or fewer rules.";
    format!("These rules make too many states to search: the limit is {limit}. {advice}")
}

pub(crate) fn check_states(count: usize) -> Result<()> {
    check_count(count, STATES, too_many_states)
}

pub(crate) fn check_breaking_states(count: usize) -> Result<()> {
    check_count(count, BREAKING_STATES, too_many_states)
}

pub(crate) fn check_trip_work(count: usize) -> Result<()> {
    check_count(count, TRIP_WORK, too_many_states)
}

pub(crate) fn check_leg_states(count: usize) -> Result<()> {
    check_count(count, LEG_STATES, too_many_states)
}

#[inline]
pub(crate) fn check_steps(count: u32) -> Result<()> {
    check_count(count as usize, STEPS as usize, |limit| {
        format!("The route would pass the limit of {limit} steps. Use a smaller map.")
    })
}
