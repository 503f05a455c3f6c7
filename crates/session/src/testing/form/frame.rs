//! What all the maps of one form have in common: an outer wall or none, and where the ends may be.

use super::unwritable;
use crate::testing::draft::{Axis, Draft};
use mazemole_core::{
    Cell, Direction, End, Feature, Kind, Map, Puzzle, Query, Result, Role, Rules, Terrain,
    VariantArray,
};

/// A border of wall with more gaps than this, apart from the ends, is no outer wall.
const MOST_SPARE_GAPS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Anywhere,
    /// A corner, inside any outer wall.
    Corner {
        is_bottom: bool,
        is_right: bool,
    },
    /// A gap in this side of the outer wall.
    Gap(Direction),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Border {
    Open,
    Wall,
    ThinWall,
}

#[derive(Clone, Copy)]
struct EndForm {
    place: Place,
    /// Whether the cell has a terrain or a cost like any other, rather than being free ground.
    has_ground: bool,
    is_marked: bool,
}

pub(super) struct Frame {
    kind: Kind,
    border: Border,
    ends: [EndForm; 2],
}

impl Frame {
    /// No outer wall. Ends without markers are the top-left and bottom-right corners.
    pub fn plain(kind: Kind, is_marked: bool) -> Frame {
        let end = |is_far| EndForm {
            place: if is_marked {
                Place::Anywhere
            } else {
                Place::Corner {
                    is_bottom: is_far,
                    is_right: is_far,
                }
            },
            has_ground: !is_marked,
            is_marked,
        };
        Frame {
            kind,
            border: Border::Open,
            ends: [end(false), end(true)],
        }
    }

    pub fn like(sample: &Puzzle, symbols: &[(String, Role)]) -> Result<Frame> {
        let map = sample.map();
        let mut frame = Frame::plain(map.kind(), true);
        frame.border = border_of(sample);
        for &end in End::VARIANTS {
            let Some(&cell) = sample.ends(end).first() else {
                continue;
            };
            let is_marked = symbols.iter().any(|&(_, role)| role == Role::End(end));
            let place = frame.place_of(map, cell, is_marked).ok_or_else(|| {
                unwritable(&format!(
                    "its {end} has no marker, and is not in a corner or in a gap of the outer wall"
                ))
            })?;
            let is_free = map.kind() != Kind::Costs && map.terrain(cell) == Terrain::Floor;
            frame.ends[end as usize] = EndForm {
                place,
                has_ground: !is_marked && !is_free,
                is_marked,
            };
        }
        Ok(frame)
    }

    fn place_of(&self, map: &Map, cell: Cell, is_marked: bool) -> Option<Place> {
        let is_way_out =
            |&side: &Direction| !map.contains(cell.moved(side)) && !map.has_thin_wall(cell, side);
        let gap = Direction::FOUR.into_iter().find(is_way_out);
        if let Some(side) = gap.filter(|_| self.border != Border::Open) {
            return Some(Place::Gap(side));
        }
        if is_marked {
            return Some(Place::Anywhere);
        }
        let near = self.thickness();
        let is_far = |line: u32, count: u32| {
            (line == near || line == count - 1 - near).then_some(line != near)
        };
        let is_bottom = is_far(cell.row, map.rows())?;
        let is_right = is_far(cell.col, map.cols())?;
        // In a single row or column, the far end is taken to be the opposite corner.
        Some(Place::Corner {
            is_bottom: is_bottom || is_right && map.rows() == 2 * near + 1,
            is_right: is_right || is_bottom && map.cols() == 2 * near + 1,
        })
    }

    pub fn most_ends(&self, sample: &Puzzle, end: End) -> u32 {
        let count = sample.ends(end).len() as u32;
        if self.ends[end as usize].is_marked {
            count
        } else {
            count.min(1)
        }
    }

    /// The cells that the outer wall adds on each side.
    pub fn thickness(&self) -> u32 {
        u32::from(self.border == Border::Wall)
    }

    pub fn tidy(&self, draft: &mut Draft, easiest: Role) {
        let (bottom, right) = (draft.rows - 1, draft.cols - 1);
        for (index, form) in self.ends.iter().enumerate() {
            for cell in &mut draft.ends[index] {
                match form.place {
                    Place::Anywhere => {}
                    Place::Gap(Direction::Up) => cell.row = 0,
                    Place::Gap(Direction::Down) => cell.row = bottom,
                    Place::Gap(Direction::Left) => cell.col = 0,
                    Place::Gap(_) => cell.col = right,
                    Place::Corner {
                        is_bottom,
                        is_right,
                    } => {
                        cell.row = if is_bottom { bottom } else { 0 };
                        cell.col = if is_right { right } else { 0 };
                    }
                }
            }
            for cell in draft.ends[index].clone() {
                let role = &mut draft.tile_mut(cell).role;
                if !form.has_ground || matches!(*role, Role::WALL | Role::Feature(_)) {
                    *role = easiest;
                }
            }
        }
        drop_lone_features(draft, easiest);
    }

    pub fn puzzle(&self, draft: &Draft, rules: Rules) -> Option<Puzzle> {
        let mut map = self.map(draft);
        let mut ends: [Vec<Cell>; 2] = Default::default();
        for (index, form) in self.ends.iter().enumerate() {
            for &inner in &draft.ends[index] {
                let mut cell = self.outer(inner);
                match form.place {
                    Place::Gap(side) if map.is_thin() => map.set_thin_wall(cell, side, false),
                    Place::Gap(side) => cell = cell.moved(side),
                    _ => {}
                }
                let ground = draft.tile(inner).role;
                paint(
                    &mut map,
                    cell,
                    if form.has_ground { ground } else { Role::FLOOR },
                );
                ends[index].push(cell);
            }
        }
        let [starts, goals] = ends;
        if starts.iter().any(|start| goals.contains(start)) {
            return None;
        }
        Puzzle::new(
            map,
            Query {
                starts,
                goals,
                rules,
            },
        )
        .ok()
    }

    /// Where a cell of the draft lies in the map.
    fn outer(&self, cell: Cell) -> Cell {
        Cell {
            row: cell.row + self.thickness(),
            col: cell.col + self.thickness(),
        }
    }

    fn map(&self, draft: &Draft) -> Map {
        let (rows, cols) = (draft.rows, draft.cols);
        if self.border == Border::ThinWall {
            let has_wall =
                |row, col, axis: Axis| draft.tile(Cell { row, col }).thin_walls[axis as usize];
            return Map::thin(
                rows,
                cols,
                |line, col| line == 0 || line == rows || has_wall(line - 1, col, Axis::Rows),
                |row, line| line == 0 || line == cols || has_wall(row, line - 1, Axis::Cols),
            );
        }
        let added = 2 * self.thickness();
        let mut map = Map::filled(self.kind, rows + added, cols + added, Terrain::Wall);
        for row in 0..rows {
            for col in 0..cols {
                let cell = Cell { row, col };
                paint(&mut map, self.outer(cell), draft.tile(cell).role);
            }
        }
        map
    }
}

fn paint(map: &mut Map, cell: Cell, role: Role) {
    let (terrain, cost) = match role {
        Role::Terrain(terrain) => (terrain, 0),
        Role::Cost(cost) => (Terrain::Floor, cost),
        Role::End(_) | Role::Feature(_) => (Terrain::Floor, 0),
    };
    map.set(cell, terrain);
    map.set_cost(cell, cost);
    if let Role::Feature(feature) = role {
        map.set_feature(cell, Some(feature));
    }
}

/// Takes away each portal without a twin, and each door without a key.
fn drop_lone_features(draft: &mut Draft, easiest: Role) {
    let roles = draft.tiles.iter().map(|tile| tile.role);
    let features: Vec<Role> = roles
        .filter(|role| matches!(role, Role::Feature(_)))
        .collect();
    let count = |feature| {
        features
            .iter()
            .filter(|&&role| role == Role::Feature(feature))
            .count()
    };
    for tile in &mut draft.tiles {
        let is_lone = match tile.role {
            Role::Feature(portal @ Feature::Portal(_)) => count(portal) != 2,
            Role::Feature(Feature::Door(name)) => count(Feature::Key(name)) == 0,
            _ => false,
        };
        if is_lone {
            tile.role = easiest;
        }
    }
}

fn border_of(sample: &Puzzle) -> Border {
    let map = sample.map();
    if map.is_thin() {
        return Border::ThinWall;
    }
    let is_outer_row = |cell: Cell| cell.row == 0 || cell.row == map.rows() - 1;
    let is_outer_col = |cell: Cell| cell.col == 0 || cell.col == map.cols() - 1;
    let border: Vec<Cell> = map
        .cells()
        .filter(|&cell| is_outer_row(cell) || is_outer_col(cell))
        .collect();
    let gaps = || border.iter().copied().filter(|&cell| map.is_open(cell));
    let is_wall = border.len() < map.area()
        && !gaps().any(|cell| is_outer_row(cell) && is_outer_col(cell))
        && gaps().filter(|&cell| sample.end_at(cell).is_none()).count() <= MOST_SPARE_GAPS;
    if is_wall { Border::Wall } else { Border::Open }
}
