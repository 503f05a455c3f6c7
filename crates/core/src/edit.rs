//! Changes to a puzzle that keep it a puzzle: its ends always stay on open cells.

use crate::{Cell, Code, End, Error, Kind, Map, Move, Puzzle, Result, Role, Rules, Terrain, limits};
use alloc::vec;

/// An open map with its ends in opposite corners.
pub fn blank(kind: Kind, rows: u32, cols: u32) -> Result<Puzzle> {
    limits::check_cells(
        rows.into(),
        cols.into(),
        if kind == Kind::Costs { limits::SCORED_CELLS } else { limits::CELLS },
        "this kind of map",
    )?;
    if u64::from(rows) * u64::from(cols) < 2 {
        return Err(Error::new(Code::BadOption, "A blank map needs at least two cells."));
    }
    let mut map = Map::filled(kind, rows, cols, if kind == Kind::Mole { Terrain::Earth } else { Terrain::Floor });
    map.costs.fill(1);
    let (start, goal) = (Cell::default(), Cell { row: rows - 1, col: cols - 1 });
    for end in [start, goal] {
        map.set(end, Terrain::Floor);
        map.set_cost(end, 0);
    }
    Puzzle::new(map, vec![start], vec![goal], Rules::default())
}

/// The cells from one to another by four-way moves that stay near the straight line, so a drawn wall has no leaks.
pub fn stroke(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rise, run) = (u64::from(from.row.abs_diff(to.row)), u64::from(from.col.abs_diff(to.col)));
    let (vertical, level) = (
        if to.row > from.row { Move::Down } else { Move::Up },
        if to.col > from.col { Move::Right } else { Move::Left },
    );
    core::iter::successors(Some(from), move |&cell| {
        let (risen, ran) = (u64::from(cell.row.abs_diff(from.row)), u64::from(cell.col.abs_diff(from.col)));
        (cell != to).then(|| cell.moved(if (2 * risen + 1) * run < (2 * ran + 1) * rise { vertical } else { level }))
    })
}

/// An end that is being carried across the map.
#[derive(Clone, Copy)]
pub struct Grip {
    end: End,
    cell: Cell,
    /// A mole's marker stands in a tunnel of its own. This is what it gives back when it moves on.
    covers: Terrain,
}

impl Grip {
    pub fn cell(self) -> Cell {
        self.cell
    }
}

impl Puzzle {
    /// Paints a terrain or a cost. Cells off the map, ends, and roles that this kind lacks are left alone.
    pub fn paint(&mut self, cell: Cell, role: Role) {
        let (terrain, cost) = match (role, self.map.kind) {
            (Role::Terrain(terrain), Kind::Mole) | (Role::Terrain(terrain @ (Terrain::Wall | Terrain::Floor)), _) => {
                (terrain, 0)
            }
            (Role::Cost(cost), Kind::Costs) => (Terrain::Floor, cost.min(limits::COST)),
            _ => return,
        };
        if self.map.contains(cell) && self.end_at(cell).is_none() && !self.map.is_thin() {
            self.map.set(cell, terrain);
            self.map.set_cost(cell, cost);
        }
    }

    /// Puts up or takes down a thin wall.
    pub fn fence(&mut self, cell: Cell, side: Move, is_wall: bool) {
        if self.map.is_thin() && self.map.contains(cell) && !side.is_diagonal() {
            self.map.set_fence(cell, side, is_wall);
        }
    }

    fn ends_mut(&mut self, end: End) -> &mut alloc::vec::Vec<Cell> {
        if end == End::Start { &mut self.starts } else { &mut self.goals }
    }

    /// Takes hold of the end of this kind that is nearest to `near`.
    pub fn grip(&self, end: End, near: Cell) -> Grip {
        let cells = if end == End::Start { &self.starts } else { &self.goals };
        let cell = cells.iter().copied().min_by_key(|cell| cell.taxicab(near)).unwrap_or(near);
        Grip { end, cell, covers: self.map.terrain(cell) }
    }

    /// Moves a held end, if the cell is open and has no end on it.
    pub fn carry(&mut self, grip: &mut Grip, to: Cell) {
        if !self.map.is_open(to) || self.end_at(to).is_some() {
            return;
        }
        self.map.set(grip.cell, grip.covers);
        let cells = self.ends_mut(grip.end);
        cells.retain(|&cell| cell != grip.cell);
        cells.insert(cells.partition_point(|&cell| cell < to), to);
        *grip = Grip { cell: to, covers: self.map.terrain(to), ..*grip };
        self.map.set(to, Terrain::Floor);
    }
}

impl Map {
    /// The open cell nearest to `cell`, no more than `reach` rows and columns away.
    pub fn nearest_open(&self, cell: Cell, reach: u32) -> Option<Cell> {
        let around = |centre: u32| centre.saturating_sub(reach)..=centre.saturating_add(reach);
        let square = around(cell.row).flat_map(|row| around(cell.col).map(move |col| Cell { row, col }));
        square
            .filter(|&other| self.is_open(other))
            .min_by_key(|other| other.row.abs_diff(cell.row).pow(2) + other.col.abs_diff(cell.col).pow(2))
    }
}
