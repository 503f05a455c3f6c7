//! From a sheet of thin walls to a candidate. The sheet alternates walls and rooms, so room (r, c) is at (2r+1, 2c+1).

use super::{
    Candidate,
    border::OuterWall,
    legend::{Legend, Symbol, is_number_id},
    questions,
};
use crate::{
    Cell, Code, Direction, End, Error, Kind, Map, Note, Options, Result, Role, Terrain, Topic,
    ends::Clues,
    limits,
    read::{
        sheet::{BLANK, Sheet, THIN_WALL},
        symbols,
    },
};
use alloc::vec::Vec;

/// More different letters than this are distances or names, not markers.
const FEW_LETTERS: usize = 5;

pub(super) fn candidate<'a>(sheet: &Sheet<'a>, options: &Options) -> Result<Candidate<'a>> {
    let mut map = walls(sheet);
    if options.text.kind.is_some_and(|kind| kind != Kind::Maze) {
        let error = Error::new(
            Code::BadOption,
            "A drawing with thin walls is a maze. Solve it as one.",
        );
        return Err(error
            .offering("A maze", Options::with_kind(Kind::Maze))
            .sketching(map));
    }
    let mut legend = Legend::new(sheet, options);
    legend.symbols.retain(|symbol| symbol.id != BLANK);
    let is_lettered = legend
        .free()
        .filter(|symbol| !is_number_id(symbol.id))
        .count()
        > FEW_LETTERS;
    if !is_lettered {
        let outer = OuterWall {
            id: THIN_WALL,
            rect: sheet.whole(),
        };
        legend.assume_markers();
        legend.assume_arrows(|cell| outer.outward(cell));
        let is_bare = legend.free().filter(|symbol| symbol.id != b'.').count() == 2;
        legend.assume_lone_pair(|_| is_bare);
    }
    furnish(&mut map, &legend);

    let mut notes = legend.notes();
    if let Some((id, place)) = first_stray(&map, &legend, is_lettered) {
        let error = questions::about_symbol(&legend, id, place);
        return Err(error.on(room_at(&map, place)).sketching(map));
    }
    if legend.free().next().is_some() {
        notes.insert(
            0,
            Note::new(
                Topic::Form,
                "Labels and routes drawn inside the cells are ignored",
            ),
        );
    }
    let [starts, goals]: [Vec<Cell>; 2] = [End::Start, End::Goal].map(|end| {
        legend
            .marked(end)
            .into_iter()
            .map(|place| room_at(&map, place))
            .collect()
    });
    let has_both = !starts.is_empty() && !goals.is_empty();
    let clues = if has_both {
        Clues {
            starts,
            goals,
            gaps: Some(Vec::new()),
        }
    } else {
        Clues::with_border_gaps(&map, starts, goals)
    };
    let is_whole = 2 * clues.gaps.iter().flatten().flatten().count() < map.cols as usize + 3;
    Ok(Candidate {
        map,
        clues,
        legend: legend.named(),
        notes,
        choices: Vec::new(),
        source: sheet.source,
        panes: sheet.panes,
        is_whole,
    })
}

/// Each room's walls. The ids are read in pairs, a line and then a room, which the compiler makes vector work.
fn walls(sheet: &Sheet) -> Map {
    let (rows, cols) = (sheet.rows / 2, sheet.cols / 2);
    let mut thin_walls = Vec::with_capacity(rows * cols);
    for row in 0..rows {
        let pairs = |row: usize, from: usize| {
            sheet.row(row)[from..]
                .as_chunks::<2>()
                .0
                .iter()
                .map(|&pair| u16::from_le_bytes(pair))
        };
        let bit =
            |id: u16, side: Direction| u16::from(id == THIN_WALL.into()) * u16::from(side.bit());
        let horizontal = pairs(2 * row, 0).zip(pairs(2 * row + 2, 0));
        let vertical = pairs(2 * row + 1, 0).zip(pairs(2 * row + 1, 1));
        thin_walls.extend(
            horizontal
                .zip(vertical)
                .map(|((above, below), (left, right))| {
                    let sides = bit(above >> 8, Direction::Up)
                        | bit(below >> 8, Direction::Down)
                        | bit(left & 0xFF, Direction::Left)
                        | bit(right >> 8, Direction::Right);
                    sides as u8
                }),
        );
    }
    Map {
        thin_walls,
        ..Map::filled(Kind::Maze, rows as u32, cols as u32, Terrain::Floor)
    }
}

/// The room at a place on the sheet. A place on a line means the room after it, or the last room.
fn room_at(map: &Map, place: Cell) -> Cell {
    Cell {
        row: (place.row / 2).min(map.rows - 1),
        col: (place.col / 2).min(map.cols - 1),
    }
}

fn place_of(room: Cell) -> Cell {
    Cell {
        row: 2 * room.row + 1,
        col: 2 * room.col + 1,
    }
}

/// Gives the map what the legend says of the marks. A wall fills its room, or else its one piece of line.
fn furnish(map: &mut Map, legend: &Legend) {
    for (symbol, role) in legend.given() {
        for place in legend.sheet.cells_of(symbol.id) {
            let room = room_at(map, place);
            match role {
                Role::WALL => {
                    let sides = Direction::FOUR.into_iter().filter(|&side| {
                        place == place_of(room) || place == place_of(room).moved(side)
                    });
                    sides.for_each(|side| map.set_thin_wall(room, side, true));
                }
                Role::Terrain(Terrain::Margin) => map.set(room, Terrain::Margin),
                Role::Feature(feature) if map.features.len() <= limits::FEATURES => {
                    map.set_feature(room, Some(feature));
                }
                _ => {}
            }
        }
    }
}

/// The first mark without a role that is neither a label nor part of a drawn route.
///
/// Labels are numbers, or many different letters, and each touches another. A route is a chain of marks, which stops
/// short only at an end that has no marker.
fn first_stray(map: &Map, legend: &Legend, is_lettered: bool) -> Option<(u8, Cell)> {
    let sheet = legend.sheet;
    legend.free().next()?;
    let is_marked = |place: Cell| {
        sheet
            .get(place)
            .is_none_or(|id| id != BLANK && id != THIN_WALL)
    };
    let is_full = map.cells().all(|room| is_marked(place_of(room)));
    let mut spare_tips = [Role::START, Role::GOAL]
        .into_iter()
        .filter(|&end| !legend.has(end))
        .count();
    let mut free: [Option<&Symbol>; 256] = [None; 256];
    legend
        .free()
        .for_each(|symbol| free[usize::from(symbol.id)] = Some(symbol));

    let marks = sheet
        .ids
        .iter()
        .enumerate()
        .filter_map(|(index, &id)| Some((free[usize::from(id)]?, sheet.cell_at(index))));
    let mut strays = marks.filter(|&(symbol, place)| {
        let room = room_at(map, place);
        let is_filled_in = symbol.name.chars().nth(1).is_some()
            && symbol
                .name
                .matches(|_| true)
                .all(|letter| symbols::WALLS.contains(&letter));
        if place != place_of(room) {
            // On a line, a route passes from one marked room to another.
            let sides = if place.row % 2 == 0 {
                [Direction::Up, Direction::Down]
            } else {
                [Direction::Left, Direction::Right]
            };
            return !sides.iter().all(|&side| is_marked(place.moved(side)));
        }
        let is_link = |&&side: &&Direction| {
            !map.has_thin_wall(room, side) && is_marked(place.moved(side).moved(side))
        };
        let links = Direction::FOUR.iter().filter(is_link).count();
        let is_label = is_number_id(symbol.id)
            || is_lettered && symbol.name.chars().all(char::is_alphanumeric);
        if is_filled_in || is_label || is_full && symbols::is_floor_or_soil(symbol.name) {
            return is_filled_in || links == 0 && !is_full;
        }
        if links == 1 && spare_tips > 0 {
            spare_tips -= 1;
            return false;
        }
        links < 2
    });
    strays.next().map(|(symbol, place)| (symbol.id, place))
}
