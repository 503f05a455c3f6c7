//! A route that a person makes move by move. It holds only legal moves, and a move that is not legal is a bump.

use mazemole_core::{Cell, Direction, Obstacle, Puzzle, Route, Space, State};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Walk {
    pub start: Cell,
    pub moves: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Steer {
    /// A key or a swipe.
    Go(Direction),
    /// A swipe: goes on round the corners of a corridor, up to its next fork.
    Run(Direction),
    /// A finger on a cell.
    Toward(Cell),
    Back,
    /// Changes nothing, but drops the moves that the puzzle no longer allows.
    Stay,
}

impl Walk {
    /// An empty walk from the first start.
    pub fn new(puzzle: &Puzzle) -> Walk {
        Walk {
            start: puzzle.starts()[0],
            moves: Vec::new(),
        }
    }

    pub fn route(&self, puzzle: &Puzzle) -> Route {
        puzzle.space().follow(self.start, &self.moves).route
    }

    pub fn is_finished(&self, puzzle: &Puzzle) -> bool {
        let space = puzzle.space();
        space.is_finished(space.follow(self.start, &self.moves).state)
    }

    /// Gives the move that was bumped and what was in its way, if there was one.
    pub fn steer(&mut self, puzzle: &Puzzle, steer: Steer) -> Option<(Direction, Obstacle)> {
        if !puzzle.is_start(self.start) {
            *self = Walk::new(puzzle);
        }
        let space = puzzle.space();
        let followed = space.follow(self.start, &self.moves);
        self.moves = followed.route.moves;
        let mut walker = Walker {
            puzzle,
            space,
            moves: &mut self.moves,
            state: followed.state,
        };
        match steer {
            Steer::Go(direction) => return Some((direction, walker.go(direction).err()?)),
            Steer::Run(direction) => return Some((direction, walker.run(direction).err()?)),
            Steer::Toward(cell) if walker.moves.is_empty() && puzzle.is_start(cell) => {
                self.start = cell;
            }
            Steer::Toward(cell) => while walker.go_nearer(cell) {},
            Steer::Back => self.take_back(puzzle),
            Steer::Stay => {}
        }
        None
    }

    /// A whole slide is taken back at once.
    fn take_back(&mut self, puzzle: &Puzzle) {
        let last = self.moves.pop();
        while puzzle.rules().slide && last.is_some() && self.moves.last().copied() == last {
            self.moves.pop();
        }
    }
}

/// A walk while it is steered. It carries the state that its moves have reached, so trying a move costs only that move.
struct Walker<'a> {
    puzzle: &'a Puzzle,
    space: Space<'a>,
    moves: &'a mut Vec<Direction>,
    state: State,
}

/// What going in one direction would do.
#[derive(Clone, Copy)]
struct Stride {
    direction: Direction,
    /// The moves that it adds: one, or more in a slide. With 0, it takes the last move back instead.
    added: usize,
    to: State,
}

impl Walker<'_> {
    fn plan(&self, direction: Direction) -> Result<Stride, Obstacle> {
        // Under plain rules no good route turns back, so going back takes the last move back.
        if self.space.is_plain() && self.moves.last() == Some(&direction.opposite()) {
            return Ok(Stride {
                direction,
                added: 0,
                to: self.space.start_at(self.state.cell.moved(direction)),
            });
        }
        let mut stride = Stride {
            direction,
            added: 1,
            to: self.space.step(self.state, direction)?.to,
        };
        if self.puzzle.rules().slide {
            // A slide goes on by itself. Portals can make it endless, which is why it is cut off.
            for _ in 0..self.puzzle.map().area() {
                match self.space.step(stride.to, direction) {
                    Ok(next) if !next.breaks_wall => stride.to = next.to,
                    _ => break,
                }
                stride.added += 1;
            }
        }
        Ok(stride)
    }

    fn take(&mut self, stride: Stride) {
        if stride.added == 0 {
            self.moves.pop();
        } else {
            let length = self.moves.len() + stride.added;
            self.moves.resize(length, stride.direction);
        }
        self.state = stride.to;
    }

    fn go(&mut self, direction: Direction) -> Result<(), Obstacle> {
        self.take(self.plan(direction)?);
        Ok(())
    }

    fn run(&mut self, mut direction: Direction) -> Result<(), Obstacle> {
        const LONGEST_RUN: usize = 200;
        self.go(direction)?;
        for _ in 0..LONGEST_RUN {
            let onward: Vec<_> = self
                .space
                .moves(self.state)
                .filter(|next| next.direction != direction.opposite())
                .collect();
            match onward[..] {
                [only] if !only.breaks_wall && !self.space.is_finished(self.state) => {
                    direction = only.direction;
                }
                _ => break,
            }
            self.go(direction)?;
        }
        Ok(())
    }

    /// Makes the move that ends nearest to `target`, if any ends nearer than the walk is. Says whether to try again.
    fn go_nearer(&mut self, target: Cell) -> bool {
        let map = self.puzzle.map();
        let here = self.state.cell;
        let squared_distance = |cell: Cell| {
            u64::from(cell.row.abs_diff(target.row)).pow(2)
                + u64::from(cell.col.abs_diff(target.col)).pow(2)
        };
        let mut nearest = None;
        let mut least = squared_distance(here);
        for &direction in self.puzzle.rules().directions() {
            let next = here.moved(direction);
            let is_walled = !map.is_open(next) || map.has_thin_wall(here, direction);
            // A finger that strays over a wall does not mean to break it.
            if is_walled && next != target {
                continue;
            }
            let Ok(stride) = self.plan(direction) else {
                continue;
            };
            // Entering a portal leads far away, and is still what a finger on it means.
            if next == target && stride.added == 1 {
                self.take(stride);
                return false;
            }
            let distance = squared_distance(stride.to.cell);
            if distance < least {
                least = distance;
                nearest = Some(stride);
            }
        }
        let Some(stride) = nearest else { return false };
        self.take(stride);
        true
    }
}
