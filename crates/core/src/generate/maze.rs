//! Perfect mazes. Rooms are the cells whose row and column are both odd, and a doorway is the cell between two rooms.

use super::{Style, dice::Dice};
use crate::{Cell, Direction, Kind, Map, Terrain};
use alloc::{vec, vec::Vec};

/// `rows` and `cols` are odd.
pub(super) fn carve(rows: u32, cols: u32, style: Style, loops: u8, dice: &mut Dice) -> Map {
    let mut map = Map::filled(Kind::Maze, rows, cols, Terrain::Wall);
    let middle = Cell {
        row: (rows / 2) | 1,
        col: (cols / 2) | 1,
    };
    map.set(middle, Terrain::Floor);
    match style {
        Style::Wilson => wilson(&mut map, dice),
        Style::Prim => prim(&mut map, middle, dice),
        Style::Division => divide(&mut map, dice),
        _ => grow_tree(&mut map, middle, style == Style::Branches, dice),
    }
    if loops > 0 {
        knock_through(&mut map, loops, dice);
    }
    map
}

/// Opens each inner doorway with a chance of `percent` in 100, which makes loops.
fn knock_through(map: &mut Map, percent: u8, dice: &mut Dice) {
    for row in 1..map.rows - 1 {
        for col in (1 + row % 2..map.cols - 1).step_by(2) {
            if dice.below(100) < percent.into() {
                map.set(Cell { row, col }, Terrain::Floor);
            }
        }
    }
}

/// The same maze with a cell for each room. It has a way in above the first room, and a way out below the last.
pub(super) fn with_thin_walls(blocks: &Map) -> Map {
    let (rows, cols) = (blocks.rows / 2, blocks.cols / 2);
    let is_wall = |row, col| !blocks.is_open(Cell { row, col });
    let mut map = Map::thin(
        rows,
        cols,
        |line, col| is_wall(2 * line, 2 * col + 1),
        |row, line| is_wall(2 * row + 1, 2 * line),
    );
    let [first, last] = map.corners();
    map.set_thin_wall(first, Direction::Up, false);
    map.set_thin_wall(last, Direction::Down, false);
    map
}

fn next_room(room: Cell, direction: Direction) -> Cell {
    room.moved(direction).moved(direction)
}

/// The directions in which the next room has this terrain.
fn leading_to(map: &Map, room: Cell, terrain: Terrain) -> impl Iterator<Item = Direction> + Clone {
    Direction::FOUR
        .into_iter()
        .filter(move |&direction| map.terrain(next_room(room, direction)) == terrain)
}

/// Opens a room, and its doorway in one direction.
fn open(map: &mut Map, room: Cell, direction: Direction) {
    map.set(room, Terrain::Floor);
    map.set(room.moved(direction), Terrain::Floor);
}

/// Growing from the newest room makes long corridors. Growing now and then from any room makes branches.
fn grow_tree(map: &mut Map, first: Cell, is_branching: bool, dice: &mut Dice) {
    let mut growing = vec![first];
    while let Some(newest) = growing.len().checked_sub(1) {
        let is_any = is_branching && dice.below(3) == 0;
        let pick = if is_any {
            dice.below(growing.len() as u32) as usize
        } else {
            newest
        };
        let Some(direction) = dice.pick(leading_to(map, growing[pick], Terrain::Wall)) else {
            growing.swap_remove(pick);
            continue;
        };
        let room = next_room(growing[pick], direction);
        open(map, room, direction.opposite());
        growing.push(room);
    }
}

/// Prim's algorithm: a random doorway on the edge of the maze so far is opened next. It makes many short dead ends.
fn prim(map: &mut Map, first: Cell, dice: &mut Dice) {
    let mut doorways: Vec<(Cell, Direction)> = leading_to(map, first, Terrain::Wall)
        .map(|direction| (first, direction))
        .collect();
    while !doorways.is_empty() {
        let (from, direction) = doorways.swap_remove(dice.below(doorways.len() as u32) as usize);
        let room = next_room(from, direction);
        if !map.is_open(room) {
            open(map, room, direction.opposite());
            doorways.extend(leading_to(map, room, Terrain::Wall).map(|onward| (room, onward)));
        }
    }
}

/// Wilson's algorithm: from each room, walk at random until the maze is met, and keep the walk without its loops.
/// Every perfect maze is then equally likely.
fn wilson(map: &mut Map, dice: &mut Dice) {
    let across = map.cols as usize / 2;
    let index = |room: Cell| room.row as usize / 2 * across + room.col as usize / 2;
    // Only the last way out of each room is remembered, which is what erases the loops.
    let mut way_out = vec![Direction::Down; map.rows as usize / 2 * across];
    for first in map
        .cells()
        .filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1)
    {
        let mut room = first;
        while !map.is_open(room) {
            let direction = Direction::FOUR[dice.below(4) as usize];
            if map.contains(next_room(room, direction)) {
                way_out[index(room)] = direction;
                room = next_room(room, direction);
            }
        }
        room = first;
        while !map.is_open(room) {
            open(map, room, way_out[index(room)]);
            room = next_room(room, way_out[index(room)]);
        }
    }
}

/// Recursive division: cut a chamber in two by a wall with one doorway, and then do the same to each half.
fn divide(map: &mut Map, dice: &mut Dice) {
    // A chamber is its top left room, and how many rooms it has down and across.
    let mut chambers = vec![(Cell { row: 1, col: 1 }, map.rows / 2, map.cols / 2)];
    while let Some((corner, down, across)) = chambers.pop() {
        let room = |rows: u32, cols: u32| Cell {
            row: corner.row + 2 * rows,
            col: corner.col + 2 * cols,
        };
        if down == 1 && across == 1 {
            map.set(corner, Terrain::Floor);
        } else if down > across || down == across && dice.below(2) == 0 {
            let cut = 1 + dice.below(down - 1);
            open(map, room(cut, dice.below(across)), Direction::Up);
            chambers.extend([(corner, cut, across), (room(cut, 0), down - cut, across)]);
        } else {
            let cut = 1 + dice.below(across - 1);
            open(map, room(dice.below(down), cut), Direction::Left);
            chambers.extend([(corner, down, cut), (room(0, cut), down, across - cut)]);
        }
    }
}
