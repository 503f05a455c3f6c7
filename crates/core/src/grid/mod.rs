//! Many routes on one map, which may change between them.
//!
//! A* on the cells can answer any query, and costs only what it explores. Three structures spare it work:
//!
//! - `regions` know which cells are joined, so a goal that cannot be reached is answered without a search.
//! - `dead_ends` lead an end out of a dead end without a search, and keep searches from entering one.
//! - `subgoals` make octile routes through a maze far quicker.
//!
//! The last two are built only once searching the cells has cost about as much as building them will. Opening or
//! closing a cell drops them.

mod bearing;
mod dead_ends;
mod frontier;
mod landmarks;
mod path;
mod regions;
mod subgoal_graph;
mod subgoals;

pub use path::Path;

use crate::{
    Cell, Code, Diagonals, Direction, Error, Kind, Map, Result, Role, Rules, Terrain, limits,
    score::STRAIGHT,
    search::{AStar, Aim, CellGraph, Outcome},
    space,
};
use alloc::{format, vec::Vec};
use dead_ends::DeadEnds;
use path::Builder;
use regions::Regions;
use subgoals::Subgoals;

/// What oil weighs beyond being dug. It outweighs any amount of earth.
const OIL: u32 = 1 << 25;
const _: () = assert!(OIL as u64 > limits::SCORED_CELLS);

/// A map that answers query after query.
///
/// ```
/// use mazemole_core::{Cell, Grid, Kind, Map, Rules, Terrain};
///
/// let mut grid = Grid::new(Map::filled(Kind::Maze, 2, 3, Terrain::Floor), Rules::default())?;
/// let path = grid.path(Cell { row: 0, col: 0 }, Cell { row: 1, col: 2 })?;
/// assert_eq!(path.map(|path| path.steps), Some(3));
/// # Ok::<(), mazemole_core::Error>(())
/// ```
pub struct Grid {
    map: Map,
    counts_start: bool,
    graph: CellGraph,
    search: AStar,
    regions: Regions,
    dead_ends: Option<DeadEnds>,
    /// These lie on the trunk of `dead_ends`.
    subgoals: Option<Subgoals>,
    /// The cells expanded since the map last changed.
    work: usize,
}

impl Grid {
    /// Of the rules, a grid takes `diagonals` and `count_start`. It ignores `order`, and refuses the others.
    pub fn new(map: Map, rules: Rules) -> Result<Grid> {
        check(&map, rules)?;
        let weights = match map.kind {
            Kind::Maze => Vec::new(),
            Kind::Mole | Kind::Costs => map.cells().map(|cell| weight(&map, cell)).collect(),
        };
        let graph = CellGraph::new(&map, rules.diagonals, weights);
        Ok(Grid {
            counts_start: rules.count_start && map.kind == Kind::Costs,
            search: AStar::new(&graph),
            regions: Regions::new(&graph),
            dead_ends: None,
            subgoals: None,
            work: 0,
            map,
            graph,
        })
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// A route of least cost. It is `None` where there is no route, as when an end is on a wall.
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Option<Path>> {
        self.check_cell(start)?;
        self.check_cell(goal)?;
        let ends = [start, goal].map(|cell| self.graph.index(cell));
        if !self.map.is_open(start) || !self.map.is_open(goal) || self.regions.are_apart(ends) {
            return Ok(None);
        }
        self.build_what_is_earned();
        let (mut from_start, mut from_goal) = (Builder::new(start), Builder::new(goal));
        if let Some(dead_ends) = &self.dead_ends {
            dead_ends.lead_out([&mut from_start, &mut from_goal]);
        }
        if !self.lead_back(&mut from_goal, from_start.cell())? {
            return Ok(None);
        }
        let mut path = from_start.meet(&from_goal, self.graph.diagonals);
        if self.map.kind != Kind::Maze {
            path.cost = self.weighed_cost(&path);
        }
        Ok(Some(path))
    }

    /// The least cost from any of these cells to each cell, in reading order. It is infinite where there is no route.
    pub fn distances(&mut self, from: &[Cell]) -> Result<Vec<f64>> {
        from.iter().try_for_each(|&cell| self.check_cell(cell))?;
        let open = from.iter().filter(|&&cell| self.map.is_open(cell));
        let sources: Vec<_> = open.map(|&cell| self.source(cell)).collect();
        run(&mut self.search, &self.graph, &sources, &[], usize::MAX)?;
        let unit = if self.graph.diagonals == Some(Diagonals::Octile) {
            STRAIGHT as f64
        } else {
            1.0
        };
        let distance = |index| match self.search.cost(index) {
            None => f64::INFINITY,
            Some(cost) if self.map.kind == Kind::Mole => (cost % u64::from(OIL)) as f64,
            Some(cost) => cost as f64 / unit,
        };
        Ok((0..self.map.area()).map(distance).collect())
    }

    /// Gives a cell another terrain, or in a cost grid another cost.
    pub fn set(&mut self, cell: Cell, role: Role) -> Result<()> {
        self.check_cell(cell)?;
        let was_open = self.map.is_open(cell);
        match (self.map.kind, role) {
            (Kind::Costs, Role::Cost(cost @ 0..=limits::COST)) => {
                self.map.set(cell, Terrain::Floor);
                self.map.set_cost(cell, cost);
            }
            (_, Role::Terrain(terrain @ (Terrain::Wall | Terrain::Floor)))
            | (Kind::Mole, Role::Terrain(terrain @ (Terrain::Earth | Terrain::Oil))) => {
                self.map.set(cell, terrain);
            }
            (kind, _) => return Err(unsuited_role(kind, role)),
        }
        let (index, is_open) = (self.graph.index(cell), self.map.is_open(cell));
        if is_open {
            let trunk = self
                .dead_ends
                .as_mut()
                .map(|dead_ends| &mut dead_ends.trunk);
            for graph in trunk.into_iter().chain([&mut self.graph]) {
                graph.set_weight(index, weight(&self.map, cell));
            }
        }
        if is_open == was_open {
            return Ok(());
        }
        let around = Direction::EIGHT.map(|direction| cell.moved(direction));
        for near in around
            .into_iter()
            .chain([cell])
            .filter(|&near| self.map.contains(near))
        {
            let exits = space::exits_of(&self.map, near, self.graph.diagonals);
            self.graph.exits[self.map.index(near)] = exits;
        }
        if is_open {
            self.regions.open(&self.graph, index);
        } else {
            self.regions.may_have_split = true;
        }
        self.dead_ends = None;
        self.subgoals = None;
        self.work = 0;
        Ok(())
    }

    fn check_cell(&self, cell: Cell) -> Result<()> {
        if self.map.contains(cell) {
            return Ok(());
        }
        let (row, col) = (self.map.rows - 1, self.map.cols - 1);
        let message = format!(
            "The cell {cell} is off the map, which has rows 0 to {row} and columns 0 to {col}."
        );
        Err(Error::new(Code::BadEnd, message))
    }

    /// A cell with what it costs to start there.
    fn source(&self, cell: Cell) -> (Cell, u64) {
        (cell, self.paid_to_start(cell) * self.graph.lengths[0])
    }

    fn paid_to_start(&self, cell: Cell) -> u64 {
        if self.counts_start {
            self.map.cost(cell).into()
        } else {
            0
        }
    }

    fn build_what_is_earned(&mut self) {
        if self.work <= self.map.area() / 8 {
            return;
        }
        let dead_ends = self
            .dead_ends
            .get_or_insert_with(|| DeadEnds::new(&self.graph));
        let is_earned = self.work > self.map.area() / 4;
        if is_earned && self.subgoals.is_none() && Subgoals::suit(&self.map, &self.graph) {
            self.regions.refresh(&self.graph);
            self.subgoals = Some(Subgoals::new(&dead_ends.trunk, &mut self.regions));
        }
    }

    /// Leads a route from its goal back to this start at the least cost, and says whether it could.
    fn lead_back(&mut self, route: &mut Builder, start: Cell) -> Result<bool> {
        let (goal, area) = (route.cell(), self.map.area());
        if start == goal {
            return Ok(true);
        }
        // Linking an end to the subgoals can mean looking right across the map, which a short route need not do.
        let budget = area / 1024;
        let is_short = u64::from(start.manhattan(goal)).pow(2) < budget as u64;
        if self.subgoals.is_some() && is_short && self.search_cells(start, goal, budget)? {
            return Ok(self.retrace(route, start));
        }
        if let (Some(subgoals), Some(dead_ends)) = (&mut self.subgoals, &self.dead_ends) {
            return Ok(subgoals.lead_back(&dead_ends.trunk, route, start));
        }
        if self.regions.may_have_split {
            if self.search_cells(start, goal, area / 32)? {
                return Ok(self.retrace(route, start));
            }
            self.regions.refresh(&self.graph);
            if self
                .regions
                .are_apart([start, goal].map(|cell| self.graph.index(cell)))
            {
                return Ok(false);
            }
        }
        self.search_cells(start, goal, usize::MAX)?;
        Ok(self.retrace(route, start))
    }

    /// Says whether the search came to its end within the budget.
    fn search_cells(&mut self, start: Cell, goal: Cell, budget: usize) -> Result<bool> {
        let trunk = self.dead_ends.as_ref().map(|dead_ends| &dead_ends.trunk);
        let graph = trunk.unwrap_or(&self.graph);
        let outcome = run(&mut self.search, graph, &[(start, 0)], &[goal], budget)?;
        self.work = self.work.saturating_add(self.search.expanded);
        Ok(outcome != Outcome::OverBudget)
    }

    /// Follows what the last search of the cells found back to its start, and says whether it found a route.
    fn retrace(&self, route: &mut Builder, start: Cell) -> bool {
        if self.search.cost(self.graph.index(route.cell())).is_none() {
            return false;
        }
        while route.cell() != start {
            let entered_by = self.search.entered_by(self.graph.index(route.cell()));
            route.go(entered_by.opposite(), 1);
        }
        true
    }

    /// What a path costs where the cells have weights.
    fn weighed_cost(&self, path: &Path) -> f64 {
        let mut paid = [self.paid_to_start(path.corners[0]), 0];
        for (from, to) in path.cells().zip(path.cells().skip(1)) {
            let is_diagonal = from.manhattan(to) == 2;
            paid[usize::from(is_diagonal)] +=
                self.graph.weight(self.graph.index(to)) % u64::from(OIL);
        }
        path::price(paid, self.graph.diagonals)
    }
}

fn run(
    search: &mut AStar,
    graph: &CellGraph,
    sources: &[(Cell, u64)],
    targets: &[Cell],
    budget: usize,
) -> Result<Outcome> {
    let aim = Aim {
        targets,
        settles_ties: false,
        budget,
    };
    match search.search(graph, sources, aim) {
        Outcome::Overflowed => Err(Error::new(
            Code::TooLarge,
            "With octile moves, a route may cost up to 200,000,000,000. Use smaller costs.",
        )),
        outcome => Ok(outcome),
    }
}

/// Runs the example in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../../docs/grid-rust.md")]
struct Manual;

fn weight(map: &Map, cell: Cell) -> u32 {
    match map.terrain(cell) {
        Terrain::Earth => 1,
        Terrain::Oil => OIL + 1,
        _ => map.cost(cell),
    }
}

fn unsuited_role(kind: Kind, role: Role) -> Error {
    let roles = match kind {
        Kind::Maze => {
            "In a maze, set a cell to wall or floor. For costs, make the grid with the kind “costs”."
        }
        Kind::Mole => "In a mole's map, set a cell to rock, tunnel, earth or oil.",
        Kind::Costs => "In a cost grid, set a cell to wall, floor or a cost from 0 to 1,000,000.",
    };
    let role = role.describe(kind);
    Error::new(
        Code::BadOption,
        format!("This grid cannot hold {role}. {roles}"),
    )
}

/// The guard. The pattern may have no `..` in it, so that a new rule is never ignored.
fn check(map: &Map, rules: Rules) -> Result<()> {
    if map.area() == 0 {
        return Err(Error::new(
            Code::Empty,
            "A grid needs at least one row and one column.",
        ));
    }
    limits::check_cells(
        map.rows.into(),
        map.cols.into(),
        limits::SCORED_CELLS,
        "a Grid",
    )?;
    let fault = match rules {
        Rules {
            order: _,
            count_start: _,
            facing: _,
            diagonals,
            turn_cost: 0,
            fewest_turns: false,
            min_run: 0,
            max_run: 0,
            slide: false,
            forbidden: 0,
            breaks: 0,
        } if map.features.is_empty() => match diagonals {
            Some(Diagonals::Off) => "For four-way moves, leave the diagonals out.",
            Some(_) if map.is_thin() || map.kind == Kind::Mole => {
                "Diagonal moves are for mazes of whole cells and cost grids, not for thin walls or mole's maps."
            }
            _ => return Ok(()),
        },
        _ => {
            "A Grid takes plain rules, with or without diagonals. For other rules, or special cells, use solve."
        }
    };
    Err(Error::new(Code::BadOption, fault))
}
