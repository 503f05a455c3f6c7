//! A map with a question about it. The map is shared, so many puzzles on one map cost little more than one.

use crate::{
    Cell, Code, Direction, End, Error, Feature, Kind, Map, Name, Options, Result, Route, Rules,
    Score, Space, direction, limits,
};
use alloc::{collections::BTreeMap, format, string::String, sync::Arc, vec, vec::Vec};
use serde::{Deserialize, Serialize};

/// What is asked of a map: the best route from any start to any goal, under these rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub starts: Vec<Cell>,
    /// It may be empty where the map has keys or stops.
    pub goals: Vec<Cell>,
    pub rules: Rules,
}

/// Its ends are on open cells and in reading order, its portals are in pairs, and its rules suit its map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) map: Arc<Map>,
    pub(crate) query: Query,
}

impl Puzzle {
    /// Checks that the ends and rules suit the map.
    pub fn new(map: impl Into<Arc<Map>>, mut query: Query) -> Result<Puzzle> {
        let map = map.into();
        for cells in [&mut query.starts, &mut query.goals] {
            limits::check_ends(cells.len())?;
            cells.sort_unstable();
            cells.dedup();
        }
        query.rules.count_start &= map.kind == Kind::Costs;
        if let Err(error) = check_query(&map, &query) {
            return Err(error.sketching(Arc::unwrap_or_clone(map)));
        }
        let puzzle = Puzzle { map, query };
        if puzzle.map.kind == Kind::Costs || puzzle.is_octile() {
            puzzle.check_scored("cost grids and octile moves")?;
        }
        Ok(puzzle)
    }

    /// The puzzle with one start, one goal and the default rules.
    pub(crate) fn between(map: Map, start: Cell, goal: Cell) -> Result<Puzzle> {
        let query = Query {
            starts: vec![start],
            goals: vec![goal],
            rules: Rules::default(),
        };
        Puzzle::new(map, query)
    }

    /// The same map, with whatever ends and rules the options give.
    pub fn with(&self, options: &Options) -> Result<Puzzle> {
        let pick = |end| {
            options
                .end(end)
                .map_or_else(|| self.ends(end).to_vec(), |cell| vec![cell])
        };
        let rules = self.query.rules.with(&options.rules)?;
        Puzzle::new(
            Arc::clone(&self.map),
            Query {
                starts: pick(End::Start),
                goals: pick(End::Goal),
                rules,
            },
        )
    }

    /// Refuses a map that is too large for `work`, which keeps a score for each cell.
    pub(crate) fn check_scored(&self, work: &str) -> Result<()> {
        limits::check_cells(
            self.map.rows.into(),
            self.map.cols.into(),
            limits::SCORED_CELLS,
            work,
        )
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn into_map(self) -> Map {
        Arc::unwrap_or_clone(self.map)
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    /// The states and moves that the rules make of this puzzle.
    pub fn space(&self) -> Space<'_> {
        Space::new(
            &self.map,
            &self.query.starts,
            &self.query.goals,
            self.query.rules,
        )
    }

    pub fn starts(&self) -> &[Cell] {
        &self.query.starts
    }

    pub fn goals(&self) -> &[Cell] {
        &self.query.goals
    }

    pub fn ends(&self, end: End) -> &[Cell] {
        match end {
            End::Start => self.starts(),
            End::Goal => self.goals(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.query.rules
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.starts().binary_search(&cell).is_ok()
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals().binary_search(&cell).is_ok()
    }

    /// The end marked on this cell; the start where it is both.
    pub fn end_at(&self, cell: Cell) -> Option<End> {
        [End::Start, End::Goal]
            .into_iter()
            .find(|&end| self.ends(end).binary_search(&cell).is_ok())
    }

    pub fn is_octile(&self) -> bool {
        self.query.rules.is_octile()
    }

    /// The score of a route, as far as its moves are legal.
    pub fn score(&self, route: &Route) -> Score {
        self.space().follow(route.start, &route.moves).score
    }

    /// Moves as the answer spells them.
    pub fn spell(&self, moves: &[Direction]) -> String {
        if self.query.rules.diagonals.is_some() {
            direction::spell_spaced(moves)
        } else {
            direction::spell_unbroken(moves)
        }
    }
}

fn check_query(map: &Map, query: &Query) -> Result<()> {
    check_features(map)?;
    check_end(map, End::Start, &query.starts).map_err(|error| error.lacking(End::Start))?;
    if !query.goals.is_empty() || !map.has_collectables() {
        check_end(map, End::Goal, &query.goals).map_err(|error| error.lacking(End::Goal))?;
    }
    query.rules.check(map)
}

fn check_features(map: &Map) -> Result<()> {
    limits::check_features(map.features.len())?;
    let mut portals = BTreeMap::<Name, Vec<Cell>>::new();
    for (&cell, &feature) in &map.features {
        if let Feature::Portal(name) = feature {
            portals.entry(name).or_default().push(cell);
        }
    }
    for (name, cells) in portals {
        let (cell, fault) = match cells[..] {
            [only] => (only, "has no twin"),
            [_, _, third, ..] => (third, "is the third of its name"),
            _ => continue,
        };
        let message =
            format!("Portal {name} at {cell} {fault}. Each portal needs exactly two cells.");
        return Err(Error::new(Code::BadOption, message).on(cell));
    }
    limits::check_collectables(crate::space::collectables(map).len())
}

fn check_end(map: &Map, end: End, cells: &[Cell]) -> Result<()> {
    if cells.is_empty() {
        return Err(Error::new(
            Code::MissingEnd,
            format!("The map has no {end}. Mark it, or give its cell."),
        ));
    }
    let Some(&cell) = cells.iter().find(|&&cell| !map.is_open(cell)) else {
        return Ok(());
    };
    if map.contains(cell) {
        let terrain = map.terrain(cell).name(map.kind);
        let message = format!("The {end} {cell} is on {terrain}. Choose an open cell.");
        return Err(Error::new(Code::BadEnd, message).on(cell));
    }
    let (row, col) = (map.rows.saturating_sub(1), map.cols.saturating_sub(1));
    let message = format!(
        "The {end} {cell} is off the map, which has rows 0 to {row} and columns 0 to {col}."
    );
    Err(Error::new(Code::BadEnd, message))
}
