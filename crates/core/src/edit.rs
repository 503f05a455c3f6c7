//! Changes to a puzzle that keep it a puzzle: its ends always stay on open cells.

use crate::{
    Cell, Code, Direction, End, Error, Feature, Kind, Map, Name, Puzzle, Result, Role, Terrain,
    limits, space::collectables,
};
use alloc::{collections::BTreeSet, string::ToString, sync::Arc, vec, vec::Vec};
use serde::{Deserialize, Serialize};

/// An open map with its ends in opposite corners.
pub fn blank(kind: Kind, rows: u32, cols: u32) -> Result<Puzzle> {
    let most_cells = if kind == Kind::Costs {
        limits::SCORED_CELLS
    } else {
        limits::CELLS
    };
    limits::check_cells(rows.into(), cols.into(), most_cells, "this kind of map")?;
    if u64::from(rows) * u64::from(cols) < 2 {
        return Err(Error::new(
            Code::BadOption,
            "A blank map needs at least two cells.",
        ));
    }
    let ground = if kind == Kind::Mole {
        Terrain::Earth
    } else {
        Terrain::Floor
    };
    let mut map = Map::filled(kind, rows, cols, ground);
    map.costs.fill(1);
    let [start, goal] = map.corners();
    for end in [start, goal] {
        map.set(end, Terrain::Floor);
        map.set_cost(end, 0);
    }
    Puzzle::between(map, start, goal)
}

/// The cells from one to another by four-way moves that stay near the straight line, so a drawn wall has no leaks.
pub fn stroke(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let rise = u64::from(from.row.abs_diff(to.row));
    let run = u64::from(from.col.abs_diff(to.col));
    let vertical = if to.row > from.row {
        Direction::Down
    } else {
        Direction::Up
    };
    let horizontal = if to.col > from.col {
        Direction::Right
    } else {
        Direction::Left
    };
    core::iter::successors(Some(from), move |&cell| {
        let rows_done = u64::from(cell.row.abs_diff(from.row));
        let cols_done = u64::from(cell.col.abs_diff(from.col));
        // The line leaves this row (rows_done + ½) / rise of the way along, and this column (cols_done + ½) / run.
        let leaves_row_first = (2 * rows_done + 1) * run < (2 * cols_done + 1) * rise;
        let direction = if leaves_row_first {
            vertical
        } else {
            horizontal
        };
        (cell != to).then(|| cell.moved(direction))
    })
}

/// One change to a puzzle. It is a value, so the same edits on the same puzzle give the same puzzle anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Edit {
    /// Gives a cell a terrain, a cost, or a feature other than a portal.
    Paint { cell: Cell, role: Role },
    /// Puts up or takes down a thin wall.
    Wall {
        cell: Cell,
        side: Direction,
        is_wall: bool,
    },
    /// Moves one end. Every cell keeps its terrain, the one under the end too.
    MoveEnd { end: End, from: Cell, to: Cell },
    /// Joins two cells by a new pair of portals.
    Portals { first: Cell, second: Cell },
}

impl Puzzle {
    /// Makes an edit, and gives the cells that it changed. An edit that has no meaning here changes none.
    pub fn apply(&mut self, edit: Edit) -> Vec<Cell> {
        match edit {
            Edit::Paint { cell, role } => self.paint(cell, role),
            Edit::Wall {
                cell,
                side,
                is_wall,
            } => self.set_wall(cell, side, is_wall),
            Edit::MoveEnd { end, from, to } => self.move_end(end, from, to),
            Edit::Portals { first, second } => self.join(first, second),
        }
    }

    fn is_paintable(&self, cell: Cell) -> bool {
        self.map.contains(cell) && self.end_at(cell).is_none()
    }

    fn paint(&mut self, cell: Cell, role: Role) -> Vec<Cell> {
        let painted = match (role, self.map.kind) {
            (Role::WALL, _) if self.map.is_thin() => return Vec::new(),
            (Role::Terrain(terrain @ (Terrain::Wall | Terrain::Floor)), _)
            | (Role::Terrain(terrain @ (Terrain::Earth | Terrain::Oil)), Kind::Mole) => {
                (terrain, 0, None)
            }
            (Role::Cost(cost), Kind::Costs) => (Terrain::Floor, cost.min(limits::COST), None),
            (Role::Feature(feature), _) if !matches!(feature, Feature::Portal(_)) => {
                (Terrain::Floor, 0, Some(feature))
            }
            _ => return Vec::new(),
        };
        let (terrain, cost, feature) = painted;
        let is_new = |map: &Map| (map.terrain(cell), map.cost(cell), map.feature(cell)) != painted;
        if !self.is_paintable(cell) || !is_new(&self.map) || !self.may_set_feature(cell, feature) {
            return Vec::new();
        }
        let map = Arc::make_mut(&mut self.map);
        let mut changed = vec![cell];
        if let Some(portal @ Feature::Portal(_)) = map.feature(cell) {
            changed = map
                .features
                .iter()
                .filter(|&(_, &other)| other == portal)
                .map(|(&twin, _)| twin)
                .collect();
            map.features.retain(|_, other| *other != portal);
        }
        map.set(cell, terrain);
        map.set_cost(cell, cost);
        map.set_feature(cell, feature);
        changed
    }

    /// A map with no goal must keep something to collect, and no map may pass the limits on features.
    fn may_set_feature(&self, cell: Cell, feature: Option<Feature>) -> bool {
        if feature.is_some() && self.map.features.len() >= limits::FEATURES {
            return false;
        }
        if feature.is_some_and(Feature::is_collectable) {
            return collectables(&self.map).len() < limits::COLLECTABLES;
        }
        !self.goals().is_empty()
            || self
                .map
                .features
                .iter()
                .any(|(&other, kept)| other != cell && kept.is_collectable())
    }

    fn set_wall(&mut self, cell: Cell, side: Direction, is_wall: bool) -> Vec<Cell> {
        let is_possible = self.map.is_thin() && self.map.contains(cell) && !side.is_diagonal();
        if !is_possible || self.map.has_thin_wall(cell, side) == is_wall {
            return Vec::new();
        }
        Arc::make_mut(&mut self.map).set_thin_wall(cell, side, is_wall);
        [cell, cell.moved(side)]
            .into_iter()
            .filter(|&cell| self.map.contains(cell))
            .collect()
    }

    /// On a map with no goal, moving the goal from anywhere gives it one.
    fn move_end(&mut self, end: End, from: Cell, to: Cell) -> Vec<Cell> {
        if !self.map.is_open(to) || self.end_at(to).is_some() {
            return Vec::new();
        }
        let cells = match end {
            End::Start => &mut self.query.starts,
            End::Goal => &mut self.query.goals,
        };
        let mut changed = vec![to];
        match cells.binary_search(&from) {
            Ok(index) => changed.push(cells.remove(index)),
            Err(_) if cells.is_empty() => {}
            Err(_) => return Vec::new(),
        }
        cells.insert(cells.partition_point(|&cell| cell < to), to);
        changed
    }

    /// The pair gets the first number that no portal has as its name.
    fn join(&mut self, first: Cell, second: Cell) -> Vec<Cell> {
        let is_free = |cell| self.is_paintable(cell) && self.map.feature(cell).is_none();
        let mut taken = BTreeSet::<Feature>::new();
        taken.extend(self.map.features.values());
        let mut portals = (1_u32..)
            .filter_map(|number| Name::from(&number.to_string()).ok())
            .map(Feature::Portal);
        let portal = portals.find(|portal| !taken.contains(portal));
        if first == second
            || !is_free(first)
            || !is_free(second)
            || self.map.features.len() + 2 > limits::FEATURES
        {
            return Vec::new();
        }
        let map = Arc::make_mut(&mut self.map);
        for cell in [first, second] {
            map.set(cell, Terrain::Floor);
            map.set_cost(cell, 0);
            map.set_feature(cell, portal);
        }
        vec![first, second]
    }
}

impl Map {
    /// The open cell nearest to `cell`, no more than `reach` rows and columns away.
    pub fn nearest_open(&self, cell: Cell, reach: u32) -> Option<Cell> {
        let around = |centre: u32| centre.saturating_sub(reach)..=centre.saturating_add(reach);
        let square =
            around(cell.row).flat_map(|row| around(cell.col).map(move |col| Cell { row, col }));
        square
            .filter(|&other| self.is_open(other))
            .min_by_key(|other| {
                other.row.abs_diff(cell.row).pow(2) + other.col.abs_diff(cell.col).pow(2)
            })
    }
}
