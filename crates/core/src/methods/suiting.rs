//! What each method needs of a puzzle, and which settings it takes.

use crate::{Code, Error, Kind, Method, Puzzle, Result, options::SearchOptions, wording::sentence};
use alloc::{format, string::String};

const HEAVIEST_WEIGHT: f64 = 1000.0;

/// What holds the cells that wait their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, strum::Display)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Container {
    Queue,
    Stack,
    /// A priority queue.
    Frontier,
}

impl Method {
    /// The plainest method that is exact on this puzzle.
    pub fn suiting(puzzle: &Puzzle) -> Method {
        let counts_only_steps = puzzle.map().kind == Kind::Maze
            && !puzzle.is_octile()
            && !puzzle.rules().counts_turns();
        if counts_only_steps {
            Method::Bfs
        } else {
            Method::Cheapest
        }
    }

    /// Whether the method searches whole states. The others mark cells, which is enough only under plain rules.
    pub fn follows_any_rule(self) -> bool {
        matches!(
            self,
            Method::Bfs
                | Method::DepthFirst
                | Method::Cheapest
                | Method::Astar
                | Method::Taxicab
                | Method::Greedy
        )
    }

    /// Whether the frontier is ranked by the cost so far plus a heuristic.
    pub(super) fn adds_heuristic(self) -> bool {
        matches!(self, Method::Astar | Method::Taxicab | Method::JumpPoints)
    }

    /// Whether the frontier's ranking uses a heuristic, with or without the cost so far.
    pub(super) fn has_heuristic(self) -> bool {
        self.adds_heuristic() || self == Method::Greedy
    }

    pub(super) fn container(self) -> Option<Container> {
        match self {
            Method::Bfs | Method::DeadEnds => Some(Container::Queue),
            Method::DepthFirst | Method::Flood | Method::Rescan | Method::Dfs | Method::Blocks => {
                Some(Container::Stack)
            }
            Method::Cheapest
            | Method::Astar
            | Method::Taxicab
            | Method::Greedy
            | Method::Bidirectional
            | Method::JumpPoints => Some(Container::Frontier),
            Method::WallFollower => None,
        }
    }

    /// Its name within a sentence.
    pub(super) fn words(self) -> &'static str {
        match self {
            Method::Bfs => "breadth-first search",
            Method::DepthFirst => "depth-first search",
            Method::Cheapest => "Dijkstra’s algorithm",
            Method::Astar => "A*",
            Method::Greedy => "greedy search",
            Method::Bidirectional => "bidirectional search",
            Method::JumpPoints => "jump point search",
            Method::WallFollower => "the wall follower",
            Method::DeadEnds => "dead-end filling",
            Method::Flood => "the flood fill",
            Method::Rescan => "the rescan method",
            Method::Dfs => "the exhaustive search",
            Method::Blocks => "the block method",
            Method::Taxicab => "the taxicab method",
        }
    }

    /// Why the method cannot run on this puzzle, if it cannot.
    fn objection(self, puzzle: &Puzzle) -> Option<&'static str> {
        match self {
            _ if !self.follows_any_rule() && !puzzle.space().is_plain() => {
                Some("cannot follow the movement rules of this puzzle")
            }
            Method::JumpPoints if puzzle.map().kind != Kind::Maze => {
                Some("needs every cell to cost the same, as in a maze")
            }
            Method::WallFollower if puzzle.rules().diagonals.is_some() => {
                Some("cannot follow diagonal moves")
            }
            Method::Greedy if puzzle.goals().is_empty() => Some("needs a goal to head for"),
            _ => None,
        }
    }
}

impl SearchOptions {
    /// The method that was named, or else the one that the settings or the puzzle call for.
    pub fn method_for(&self, puzzle: &Puzzle) -> Method {
        match self.method {
            Some(method) => method,
            None if *self != SearchOptions::default() => Method::Astar,
            None => Method::suiting(puzzle),
        }
    }

    /// Refuses a search that would have to ignore one of its settings, or one of the puzzle's rules.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        let method = self.method_for(puzzle);
        let refuse = |message: String| Err(Error::new(Code::BadOption, message));
        let is_steered = matches!(method, Method::Astar | Method::Greedy);
        if !is_steered && (self.heuristic.is_some() || self.ties.is_some()) {
            return refuse(format!(
                "Only astar and greedy take a heuristic or a rule for ties, and {method} does not."
            ));
        }
        if method != Method::Astar && self.weight.is_some() {
            return refuse(format!("Only astar takes a weight, and {method} does not."));
        }
        if self
            .weight
            .is_some_and(|weight| !(0.0..=HEAVIEST_WEIGHT).contains(&weight))
        {
            return refuse(format!(
                "The weight must be a number from 0 to {HEAVIEST_WEIGHT}."
            ));
        }
        if self.heuristic.is_some() && puzzle.goals().is_empty() {
            return refuse("A heuristic needs a goal to head for, and this map has none.".into());
        }
        match method.objection(puzzle) {
            Some(objection) => refuse(format!(
                "{} {objection}. A* suits any map.",
                sentence(method.words())
            )),
            None => Ok(()),
        }
    }
}
