//! Turns presses and strokes into edits. A point is `[x, y]`, in cells from the map's top left corner.

use alloc::vec::Vec;
use mazemole_core::{
    Cell, Direction, End, Map, Puzzle, Role, VariantArray,
    edit::{self, Edit},
};

pub type Point = [f64; 2];

/// The cell under a point. Off the top or left it wraps round, to a cell that no map contains.
pub fn cell_at([x, y]: Point) -> Cell {
    Cell {
        row: libm::floor(y) as i32 as u32,
        col: libm::floor(x) as i32 as u32,
    }
}

/// The cell of the map that is nearest to a point.
pub fn nearest_cell(map: &Map, [x, y]: Point) -> Cell {
    cell_at([
        x.clamp(0.0, f64::from(map.cols() - 1)),
        y.clamp(0.0, f64::from(map.rows() - 1)),
    ])
}

/// How far a point is from the middle of a cell, along the axis where that is furthest.
fn distance(cell: Cell, [x, y]: Point) -> f64 {
    (f64::from(cell.col) + 0.5 - x)
        .abs()
        .max((f64::from(cell.row) + 0.5 - y).abs())
}

/// The marker of this end that is nearest to a point.
pub fn nearest_marker(puzzle: &Puzzle, end: End, point: Point) -> Option<Cell> {
    puzzle
        .ends(end)
        .iter()
        .copied()
        .min_by(|&a, &b| distance(a, point).total_cmp(&distance(b, point)))
}

/// The end that has a marker within `reach` cells of a point.
pub fn end_near(puzzle: &Puzzle, point: Point, reach: f64) -> Option<End> {
    let away = |&end: &End| Some((end, distance(nearest_marker(puzzle, end, point)?, point)));
    let (end, away) = End::VARIANTS
        .iter()
        .filter_map(away)
        .min_by(|a, b| a.1.total_cmp(&b.1))?;
    (away <= reach).then_some(end)
}

/// The edits that a brush makes on its way from one point to another.
pub fn stroke(map: &Map, from: Point, to: Point, brush: Role) -> Vec<Edit> {
    match brush {
        Role::WALL if map.is_thin() => thin_walls_along(map, from, to, true),
        Role::FLOOR if map.is_thin() => {
            let has_feature = |cell: &Cell| map.feature(*cell).is_some();
            let erased = cells_along(map, from, to)
                .filter(has_feature)
                .map(|cell| Edit::Paint { cell, role: brush });
            erased
                .chain(thin_walls_along(map, from, to, false))
                .collect()
        }
        _ => cells_along(map, from, to)
            .map(|cell| Edit::Paint { cell, role: brush })
            .collect(),
    }
}

fn cells_along(map: &Map, from: Point, to: Point) -> impl Iterator<Item = Cell> {
    // The line is followed far from zero, so that a stroke that wanders off the top or left keeps its slope.
    const SHIFT: u32 = 1 << 16;
    let shifted = |point: Point| cell_at(point.map(|place| (place + f64::from(SHIFT)).max(0.0)));
    edit::stroke(shifted(from), shifted(to))
        .take(100_000)
        .map(|cell| Cell {
            row: cell.row.wrapping_sub(SHIFT),
            col: cell.col.wrapping_sub(SHIFT),
        })
        .filter(|&cell| map.contains(cell))
}

fn thin_walls_along(map: &Map, from: Point, to: Point, is_wall: bool) -> Vec<Edit> {
    const SAMPLES_A_CELL: f64 = 5.0;
    let length = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    let samples = (length * SAMPLES_A_CELL).min(5000.0) as u32 + 1;
    let edit = |sample: u32| {
        let share = f64::from(sample) / f64::from(samples);
        let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
        let cell = nearest_cell(map, [x, y]);
        let side = side_near(x - f64::from(cell.col) - 0.5, y - f64::from(cell.row) - 0.5)?;
        Some(Edit::Wall {
            cell,
            side,
            is_wall,
        })
    };
    (1..=samples).filter_map(edit).collect()
}

/// The side of a cell that a point is on, given its place from the middle. Near a post it is on none.
fn side_near(right: f64, down: f64) -> Option<Direction> {
    let side = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    let out = right.abs().max(down.abs());
    let along = right.abs().min(down.abs());
    ((0.2..0.8).contains(&out) && along < 0.28).then_some(side)
}
