//! A map with its ends and rules: which moves are legal, and what they cost.

use crate::{
    Cell, Code, Diagonals, End, Error, Kind, Map, Move, Options, Result, Score, Terrain, limits, moves,
    score::{DIAGONAL, STRAIGHT},
    sorted::sorted,
    wording::{counted, grouped},
};
use alloc::{format, string::String, vec, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    /// The tie-break's alphabet for four-way moves.
    pub order: [Move; 4],
    pub count_start: bool,
    pub diagonals: Option<Diagonals>,
}

impl Default for Rules {
    fn default() -> Self {
        Rules { order: Move::FOUR, count_start: false, diagonals: None }
    }
}

/// A start and the moves made from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub start: Cell,
    pub moves: Vec<Move>,
}

impl Route {
    /// The cells in the order walked, the start included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let rest = self.moves.iter().scan(self.start, |cell, &way| {
            *cell = cell.moved(way);
            Some(*cell)
        });
        core::iter::once(self.start).chain(rest)
    }

    pub fn end(&self) -> Cell {
        self.moves.iter().fold(self.start, |cell, &way| cell.moved(way))
    }
}

/// Always has at least one start and one goal, each on an open cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) map: Map,
    pub(crate) starts: Vec<Cell>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// Checks that the ends and rules suit the map.
    pub fn new(map: Map, mut starts: Vec<Cell>, mut goals: Vec<Cell>, mut rules: Rules) -> Result<Puzzle> {
        for (end, cells) in [(End::Start, &mut starts), (End::Goal, &mut goals)] {
            limits::check_ends(cells.len())?;
            *cells = sorted(core::mem::take(cells));
            cells.dedup();
            if let Err(mut error) = check_end(&map, end, cells) {
                error.missing = Some(end);
                return Err(error.sketching(map));
            }
        }
        if rules.diagonals.is_some() && (map.kind != Kind::Maze || map.is_thin()) {
            let message = "Diagonal moves are for mazes of whole cells, not for thin walls, mole's maps or cost grids.";
            return Err(Error::new(Code::BadOption, message).sketching(map));
        }
        if rules.diagonals.is_some() && rules.order != Move::FOUR {
            let message = "An order is for four-way moves only. Drop either the order or the diagonals.";
            return Err(Error::new(Code::BadOption, message).sketching(map));
        }
        rules.count_start &= map.kind == Kind::Costs;
        let puzzle = Puzzle { map, starts, goals, rules };
        if puzzle.map.kind == Kind::Costs || puzzle.is_octile() {
            puzzle.check_scored("cost grids and octile moves")?;
        }
        Ok(puzzle)
    }

    /// The same map, with whatever ends and rules the options give.
    pub fn with(self, options: &Options) -> Result<Puzzle> {
        let pick = |given: Option<Cell>, own| given.map_or(own, |cell| vec![cell]);
        let rules = options.rules_over(self.rules)?;
        Puzzle::new(self.map, pick(options.start, self.starts), pick(options.goal, self.goals), rules)
    }

    pub(crate) fn check_scored(&self, work: &str) -> Result<()> {
        limits::check_cells(self.map.rows.into(), self.map.cols.into(), limits::SCORED_CELLS, work)
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn starts(&self) -> &[Cell] {
        &self.starts
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.starts.binary_search(&cell).is_ok()
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// The end marked on this cell; the start where it is both.
    pub fn end_at(&self, cell: Cell) -> Option<End> {
        self.is_start(cell).then_some(End::Start).or_else(|| self.is_goal(cell).then_some(End::Goal))
    }

    pub fn is_octile(&self) -> bool {
        self.rules.diagonals == Some(Diagonals::Octile)
    }

    /// The moves that the rules allow, in the tie-break's order.
    #[inline]
    pub fn ways(&self) -> &[Move] {
        if self.rules.diagonals.is_some() { &Move::EIGHT } else { &self.rules.order }
    }

    /// Where a move from an open cell leads, if it is legal. The move back is then legal too.
    #[inline(always)]
    pub fn step(&self, from: Cell, way: Move) -> Option<Cell> {
        let to = from.moved(way);
        if !self.map.is_open(to) {
            return None;
        }
        let clear = match (way.is_diagonal(), self.rules.diagonals) {
            (false, _) => !self.map.is_fenced(from, way),
            (true, None | Some(Diagonals::Off)) => false,
            (true, Some(Diagonals::King)) => true,
            (true, Some(Diagonals::Octile)) => {
                self.map.is_open(Cell { row: from.row, col: to.col })
                    && self.map.is_open(Cell { row: to.row, col: from.col })
            }
        };
        clear.then_some(to)
    }

    /// Each legal move from an open cell, in the tie-break's order.
    #[inline]
    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = (Move, Cell)> {
        self.ways().iter().filter_map(move |&way| Some((way, self.step(from, way)?)))
    }

    /// What entering `cell` by this move adds to a route's score.
    #[inline(always)]
    pub fn toll(&self, way: Move, cell: Cell) -> Score {
        let (oil, cost) = match self.map.kind {
            Kind::Maze if self.is_octile() => (0, if way.is_diagonal() { DIAGONAL } else { STRAIGHT }),
            Kind::Maze => (0, 1),
            Kind::Costs => (0, self.map.cost(cell).into()),
            Kind::Mole => {
                let terrain = self.map.terrain(cell);
                ((terrain == Terrain::Oil).into(), (terrain != Terrain::Floor).into())
            }
        };
        Score { oil, cost, steps: 1 }
    }

    /// The score of a route that has not moved yet.
    pub fn opening(&self, start: Cell) -> Score {
        Score { cost: if self.rules.count_start { self.map.cost(start).into() } else { 0 }, ..Score::default() }
    }

    /// The score of a legal route.
    pub fn score(&self, route: &Route) -> Score {
        let entered = route.moves.iter().zip(route.cells().skip(1));
        entered.fold(self.opening(route.start), |score, (&way, cell)| score + self.toll(way, cell))
    }

    /// A score in the words of this kind of map.
    pub fn describe(&self, score: Score) -> String {
        let steps = counted(score.steps.into(), "step");
        match self.map.kind {
            Kind::Maze if self.is_octile() => format!("length {} in {steps}", self.label(score)),
            Kind::Maze => steps,
            Kind::Mole if score.oil == 0 => format!("{} dug in {steps}", grouped(score.cost)),
            Kind::Mole => format!("{} dug ({} oil) in {steps}", grouped(score.cost), grouped(score.oil.into())),
            Kind::Costs => format!("cost {} in {steps}", grouped(score.cost)),
        }
    }

    /// A score's price, short enough to write in a cell. Oil comes first, as in `1o+4`.
    pub fn label(&self, score: Score) -> String {
        if self.is_octile() {
            let hundredths = (score.octile_length() * 100.0 + 0.5) as u64;
            format!("{}.{:02}", hundredths / 100, hundredths % 100)
        } else if score.oil > 0 {
            format!("{}o+{}", score.oil, score.cost - u64::from(score.oil))
        } else {
            format!("{}", score.cost)
        }
    }

    /// Moves as the answer spells them.
    pub fn spell(&self, route: &[Move]) -> String {
        if self.rules.diagonals.is_some() { moves::spell_spaced(route) } else { moves::spell_unbroken(route) }
    }
}

fn check_end(map: &Map, end: End, cells: &[Cell]) -> Result<()> {
    let name = end.name();
    if cells.is_empty() {
        return Err(Error::new(Code::MissingEnd, format!("The map has no {name}. Mark it, or give its cell.")));
    }
    let Some(&cell) = cells.iter().find(|&&cell| !map.is_open(cell)) else { return Ok(()) };
    if map.contains(cell) {
        let terrain = map.terrain(cell).name(map.kind);
        return Err(
            Error::new(Code::BadEnd, format!("The {name} {cell} is on {terrain}. Choose an open cell.")).on(cell)
        );
    }
    let (row, col) = (map.rows - 1, map.cols - 1);
    let message = format!("The {name} {cell} is off the map, which has rows 0 to {row} and columns 0 to {col}.");
    Err(Error::new(Code::BadEnd, message))
}
