//! From a sheet of thin walls to a puzzle. The sheet alternates walls and rooms, so room (r, c) is at (2r+1, 2c+1).

use super::{
    Note, Reading,
    ends::{self, Clues},
    frame::OuterWall,
    legend::Legend,
    sheet::{BLANK, NUMBER, Rect, Sheet},
    symbols,
};
use crate::{Cell, Code, End, Error, Kind, Map, Move, Options, Result, Role, sorted::sorted, wording::quoted};
use alloc::{format, vec::Vec};

/// More different labels than this are distances or names, not markers.
const FEW_LABELS: usize = 5;

pub(super) fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let (rows, cols) = (sheet.rows as u32 / 2, sheet.cols as u32 / 2);
    let is_wall = |row, col| sheet.get(Cell { row, col }) == Some(b'#');
    let mut map =
        Map::thin(rows, cols, |line, col| is_wall(2 * line, 2 * col + 1), |row, line| is_wall(2 * row + 1, 2 * line));
    if options.kind.is_some_and(|kind| kind != Kind::Maze) {
        let error = Error::new(Code::BadOption, "A drawing with thin walls is a maze. Solve it as one.");
        return Err(error.offering("A maze", Options::with_kind(Kind::Maze)).sketching(map));
    }
    let outer = OuterWall { id: b'#', rect: Rect { top: 0, left: 0, bottom: sheet.rows, right: sheet.cols } };
    // A marker in the outer wall means the room inside it.
    let room = |cell: Cell| Cell { row: (cell.row / 2).min(rows - 1), col: (cell.col / 2).min(cols - 1) };
    let label = |cell: Cell| sheet.row(2 * cell.row as usize + 1)[2 * cell.col as usize + 1];

    let mut legend = Legend::new(sheet, options);
    let lettered =
        legend.free().filter(|&id| id != BLANK && id != b'#' && id != NUMBER && !id.is_ascii_digit()).count();
    if lettered <= FEW_LABELS {
        legend.assume_markers();
        legend.assume_arrows(|cell| outer.outward(cell));
        let is_bare = legend.free().filter(|&id| id != BLANK && id != b'#' && id != b'.').count() == 2;
        legend.assume_lone_pair(|_| is_bare);
    }
    let mut notes = Vec::new();
    let (starts, goals) = (legend.marked(End::Start), legend.marked(End::Goal));
    let is_stray = |cell: Cell| label(cell) != BLANK && legend.role(label(cell)).is_none();
    for cell in map.cells().filter(|&cell| legend.role(label(cell)) == Some(Role::WALL)) {
        Move::FOUR.into_iter().for_each(|side| map.set_fence(cell, side, true));
    }
    if map.cells().any(is_stray) {
        // A drawn route or a numbering never has a mark that stands alone.
        let is_joined = |cell: Cell| {
            Move::FOUR.iter().any(|&way| {
                !map.is_fenced(cell, way) && map.contains(cell.moved(way)) && label(cell.moved(way)) != BLANK
            })
        };
        let lone = map.cells().find(|&cell| is_stray(cell) && !is_joined(cell));
        if let Some(cell) = lone.filter(|_| map.cells().any(|cell| label(cell) == BLANK)) {
            let name = sheet.source.locate(Cell { row: 2 * cell.row + 1, col: 2 * cell.col + 1 });
            let message = format!(
                "{} has no role in this maze. Remove it, or say in the legend what it stands for.",
                quoted(name)
            );
            let offer = |error: Error, role: Role| {
                error.offering(format!("It is {}", role.describe(Kind::Maze)), Options::with_roles(&[(name, role)]))
            };
            let error = [Role::FLOOR, Role::WALL, Role::START, Role::GOAL]
                .into_iter()
                .fold(Error::new(Code::UnknownSymbol, message), offer);
            return Err(error.at(name).on(cell).sketching(map));
        }
        notes.push(Note::new("Labels and routes drawn inside the cells are ignored"));
    }
    for (id, role) in legend
        .given()
        .filter(|&(id, role)| matches!(role, Role::End(_)) && sheet.name(id) != symbols::own_symbol(role, Kind::Maze))
    {
        notes.push(Note::new(format!("{} is {}", quoted(sheet.name(id)), role.describe(Kind::Maze))));
    }

    let is_marked = !starts.is_empty() || !goals.is_empty();
    let rooms = |cells: Vec<Cell>| cells.into_iter().map(room).collect::<Vec<_>>();
    let (starts, goals) = (rooms(starts), rooms(goals));
    let mut gaps = map.thin_gaps();
    let marked = sorted([&starts[..], &goals[..]].concat());
    gaps.retain(|gap| gap.iter().all(|cell| marked.binary_search(cell).is_err()));
    let named =
        legend.given().filter(|&(id, _)| id != NUMBER).map(|(id, role)| (sheet.name(id).into(), role)).collect();
    let is_whole = 2 * gaps.iter().flatten().count() < cols as usize + 3;
    let puzzle = ends::settle(map, Clues { starts, goals, gaps: Some(gaps) }, options, &mut notes)?;
    Ok(Reading { legend: named, is_marked, is_whole, ..Reading::new(puzzle, notes) })
}

impl Map {
    /// The rooms inside each run of openings in a thin outer wall, in reading order.
    pub(crate) fn thin_gaps(&self) -> Vec<Vec<Cell>> {
        let outer = OuterWall {
            id: b'#',
            rect: Rect { top: 0, left: 0, bottom: self.rows as usize, right: self.cols as usize },
        };
        outer.runs(|cell, side| !self.is_fenced(cell, side))
    }
}
