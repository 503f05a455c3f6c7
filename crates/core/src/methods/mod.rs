//! The searches that can be watched step by step. They are written to be read; the fast solvers are in `solve`.

mod best_first;
mod bfs;
mod blocks;
mod dfs;
mod estimate;
mod flood;
mod listing;
mod narrate;
mod record;
mod recorder;
mod rescan;

pub use listing::{Step, Trace};
pub use record::{CellState, Record, Standing, Status};

use crate::{Code, Error, Kind, Puzzle, Result, limits, wording::grouped};
use alloc::format;
use recorder::{Full, Recorder};

named! {
    /// A search that can be watched.
    Method, "method" {
        Bfs = "bfs",
        Flood = "flood",
        Rescan = "rescan",
        Dfs = "dfs",
        Blocks = "blocks",
        Cheapest = "cheapest",
        Astar = "astar",
        Taxicab = "taxicab",
    }
}

impl Method {
    /// The plainest method that is exact on this puzzle.
    pub fn suiting(puzzle: &Puzzle) -> Method {
        if puzzle.map.kind == Kind::Maze && !puzzle.is_octile() { Method::Bfs } else { Method::Cheapest }
    }
}

/// Runs a method and keeps every step, up to [`limits::RECORD`].
///
/// ```
/// use mazemole_core::{Method, Options, methods::record, read};
///
/// let puzzle = read("A.\n.B", &Options::default())?.puzzle;
/// let search = record(&puzzle, Method::Bfs)?;
/// assert_eq!(search.sentence(&puzzle, 1), "Take (0, 0) from the queue, and add (1, 0) by D and (0, 1) by R.");
/// # Ok::<(), mazemole_core::Error>(())
/// ```
pub fn record(puzzle: &Puzzle, method: Method) -> Result<Record> {
    puzzle.check_scored("watching a search")?;
    let mut recorder = Recorder::new(puzzle, method);
    let search = match method {
        Method::Bfs => bfs::search,
        Method::Flood => flood::search,
        Method::Rescan => rescan::search,
        Method::Dfs => dfs::search,
        Method::Blocks => blocks::search,
        Method::Cheapest | Method::Astar | Method::Taxicab => best_first::search,
    };
    search(&mut recorder).map_err(|Full| {
        let (steps, looks) = (grouped(limits::RECORD as u64), grouped(limits::RECORD_LOOKS));
        Error::new(Code::TooLarge, format!("This search is too long to record: the limit is {steps} steps or {looks} looks at a cell. Try a smaller map."))
    })?;
    Ok(recorder.finish())
}
