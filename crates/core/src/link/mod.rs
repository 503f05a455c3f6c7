//! A puzzle in a URL fragment: `1.` and then base64url of zlib of postcard of [`Stored`]. `docs/links.md` has the format.
//!
//! A link holds the map as read, never the pasted text, so better readers cannot change an old link.
//! Version 1 is frozen, with the tables that number its enums. Anything new needs a new version beside it.

mod cells;

use crate::{Cell, Code, Diagonals, Error, Kind, Method, Move, Puzzle, Result, Rules, generate::Recipe, limits};
use alloc::{format, string::String, vec::Vec};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use cells::Cells;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const KINDS: [Kind; 3] = [Kind::Maze, Kind::Mole, Kind::Costs];
const DIAGONALS: [Option<Diagonals>; 3] = [None, Some(Diagonals::Octile), Some(Diagonals::King)];
const METHODS: [Method; 8] = [
    Method::Bfs,
    Method::Flood,
    Method::Rescan,
    Method::Dfs,
    Method::Blocks,
    Method::Cheapest,
    Method::Astar,
    Method::Taxicab,
];

/// A search to show, and the step to show it at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bookmark {
    pub method: Method,
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub puzzle: Puzzle,
    /// The recipe that makes exactly this map, which then stands in for its cells.
    pub recipe: Option<Recipe>,
    pub bookmark: Option<Bookmark>,
}

#[derive(Serialize, Deserialize)]
struct Size {
    rows: u32,
    cols: u32,
    kind: u8,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// First, so that it can be checked before the rest is unpacked.
    size: Size,
    starts: Vec<(u32, u32)>,
    goals: Vec<(u32, u32)>,
    order: [u8; 4],
    count_start: bool,
    diagonals: u8,
    bookmark: Option<(u8, u32)>,
    cells: Cells,
}

fn number<T: PartialEq>(table: &[T], value: &T) -> u8 {
    table.iter().position(|known| known == value).unwrap_or(0) as u8
}

fn numbered<T: Copy>(table: &[T], number: u8) -> Result<T> {
    table.get(usize::from(number)).copied().ok_or_else(damaged)
}

fn damaged() -> Error {
    Error::new(
        Code::BadLink,
        "This link is cut short or damaged. Ask for it again, and check that all of it was copied.",
    )
}

/// The fragment for a puzzle, without the `#`. `recipe` must make exactly the puzzle's map.
pub fn encode(puzzle: &Puzzle, recipe: Option<Recipe>, bookmark: Option<Bookmark>) -> String {
    let Puzzle { map, starts, goals, rules } = puzzle;
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.col)).collect();
    let stored = Stored {
        size: Size { rows: map.rows, cols: map.cols, kind: number(&KINDS, &map.kind) },
        starts: pairs(starts),
        goals: pairs(goals),
        order: rules.order.map(|way| number(&Move::FOUR, &way)),
        count_start: rules.count_start,
        diagonals: number(&DIAGONALS, &rules.diagonals),
        bookmark: bookmark.map(|bookmark| (number(&METHODS, &bookmark.method), bookmark.step)),
        cells: Cells::of(map, recipe),
    };
    let bytes = postcard::to_allocvec(&stored).unwrap_or_default();
    let effort = if bytes.len() < 1 << 18 { 9 } else { 2 };
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, effort)))
}

/// Opens a fragment made by this release or any before it.
pub fn decode(fragment: &str) -> Result<Link> {
    let (version, payload) = fragment.trim_start_matches('#').split_once('.').ok_or_else(damaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(2..) => {
            return Err(Error::new(
                Code::NewerLink,
                "This link was made by a newer mazemole. Reload the page to update, then open it again.",
            ));
        }
        _ => return Err(damaged()),
    }
    // A sentence's full stop or bracket often comes along with a link.
    let payload = payload.trim_end_matches(['.', ',', ')', '>', '!', '?']);
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;

    let head = decompress_to_vec_zlib_with_limit(&packed, 16).unwrap_or_else(|cut| cut.output);
    let (Size { rows, cols, kind }, _) = postcard::take_from_bytes(&head).map_err(|_| damaged())?;
    let kind = numbered(&KINDS, kind)?;
    let (most_cells, bytes_a_cell) = if kind == Kind::Costs { (limits::SCORED_CELLS, 4) } else { (limits::CELLS, 1) };
    limits::check_cells(rows.into(), cols.into(), most_cells, "a link")?;
    let area = rows as usize * cols as usize;
    let most_bytes = 64 + area * bytes_a_cell + 16 * area.min(limits::ENDS);
    let bytes = decompress_to_vec_zlib_with_limit(&packed, most_bytes).map_err(|_| damaged())?;
    let stored: Stored = postcard::from_bytes(&bytes).ok().filter(|_| area > 0).ok_or_else(damaged)?;

    let (map, recipe) = stored.cells.into_map(kind, rows, cols)?;
    if !(0..4).all(|place| stored.order.contains(&place)) {
        return Err(damaged());
    }
    let order = stored.order.map(|place| Move::FOUR[usize::from(place)]);
    let rules = Rules { order, count_start: stored.count_start, diagonals: numbered(&DIAGONALS, stored.diagonals)? };
    let cells = |pairs: Vec<(u32, u32)>| pairs.into_iter().map(|(row, col)| Cell { row, col }).collect();
    let puzzle = Puzzle::new(map, cells(stored.starts), cells(stored.goals), rules).map_err(|_| damaged())?;
    let bookmark =
        stored.bookmark.map(|(method, step)| Ok(Bookmark { method: numbered(&METHODS, method)?, step })).transpose()?;
    Ok(Link { puzzle, recipe, bookmark })
}
