//! Every size limit, and the refusals that go with them. `docs/limits.md` states them for users.

use crate::{Code, Error, Result, wording::grouped};
use alloc::format;

/// Cells in a maze, a mole's map or a picture.
pub const CELLS: u64 = 1 << 27;
/// Cells for work that keeps a whole score per cell: cost grids, octile moves, checking and counting.
pub const SCORED_CELLS: u64 = 20_000_000;
/// Bytes of text or of a picture file.
pub const INPUT_BYTES: u64 = 500_000_000;
/// The cost of one cell.
pub const COST: u32 = 1_000_000;
/// Starts in one map, and goals too.
pub const ENDS: usize = 1_000_000;
/// Brackets inside brackets in a list of lists.
pub const NESTING: usize = 8;
/// Maps, or pieces between blank lines, that are told apart in one text.
pub const MAPS: usize = 10_000;
/// Steps in a recorded search, and marks on cells too. At 56 bytes a pair, a record stays under 500 MB.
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
    let message =
        format!("This map has {rows} × {cols} cells, and the limit for {work} is {limit}. Use a smaller map.");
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
    let message = format!("The input is over the limit of {} bytes. Use a smaller map.", grouped(INPUT_BYTES));
    Err(Error::new(Code::TooLarge, message))
}

pub(crate) fn check_ends(count: usize) -> Result<()> {
    if count <= ENDS {
        return Ok(());
    }
    let message = format!("A map may have up to {} starts and as many goals. Mark fewer.", grouped(ENDS as u64));
    Err(Error::new(Code::TooLarge, message))
}
