//! A route, indexed so that drawing it costs what shows of it.

use crate::{Colour, Viewport, Window, deeds::Deeds, pixels::Pixels};
use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;
use mazemole_core::{Cell, Direction, Puzzle, Route};
use serde::{Deserialize, Serialize};

/// Moves between two remembered cells.
const STRIDE: usize = 4;
/// Moves that share a bounding box.
const LEG: usize = 256;
/// From this many pixels a cell, the route is a smooth line. Below it, it is a chain of dots.
const SMOOTH: f64 = 5.0;
/// A route that crosses itself keeps this far to the right, in cells, so that there and back are two lines.
const KEEP_RIGHT: f32 = 0.17;

#[derive(Serialize, Deserialize)]
pub struct Trail {
    #[serde(with = "serde_bytes")]
    moves: Vec<u8>,
    /// The row and column before every [`STRIDE`]th move, as bytes.
    #[serde(with = "serde_bytes")]
    waypoints: Vec<u8>,
    /// The bounding box of every [`LEG`] moves.
    legs: Vec<Window>,
    /// Where each move that enters a portal ends.
    jumps: BTreeMap<usize, Cell>,
    pub(crate) deeds: Deeds,
}

/// How a trail is drawn.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub view: Viewport,
    /// The cells that show.
    pub window: Window,
    /// How many moves to draw.
    pub progress: f64,
    /// Half its width, in pixels.
    pub radius: f32,
    pub colour: Colour,
    /// The colour that parts a line from an older one that it crosses.
    pub outline: Colour,
}

fn direction(code: u8) -> Direction {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    [Down, Left, Right, Up, DownLeft, DownRight, UpLeft, UpRight][usize::from(code & 7)]
}

/// A point `ahead` pixels along a direction and `aside` pixels to the right of it.
pub(crate) fn offset([x, y]: [f32; 2], direction: Direction, ahead: f32, aside: f32) -> [f32; 2] {
    let (down, right) = (direction.delta().0 as f32, direction.delta().1 as f32);
    [
        x + right * ahead - down * aside,
        y + down * ahead + right * aside,
    ]
}

impl Trail {
    pub fn new(puzzle: &Puzzle, route: &Route) -> Trail {
        let mut waypoints = Vec::new();
        let mut legs = Vec::<Window>::new();
        for (made, cell) in route.cells().enumerate().step_by(STRIDE) {
            waypoints.extend((u64::from(cell.row) << 32 | u64::from(cell.col)).to_ne_bytes());
            let around = Window::around(cell, STRIDE as u32);
            match legs.last_mut().filter(|_| made % LEG != 0) {
                Some(leg) => *leg = leg.joined(around),
                None => legs.push(around),
            }
        }
        let mut jumps = BTreeMap::new();
        for &(index, exit) in &route.jumps {
            jumps.insert(index, exit);
            legs[index / LEG] = legs[index / LEG].joined(Window::around(exit, STRIDE as u32));
        }
        Trail {
            moves: route
                .moves
                .iter()
                .map(|&direction| direction as u8)
                .collect(),
            waypoints,
            legs,
            jumps,
            deeds: Deeds::new(puzzle, route),
        }
    }

    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The cell after this many moves.
    #[inline(always)]
    fn cell(&self, made: usize) -> Cell {
        let packed = u64::from_ne_bytes(self.waypoints.as_chunks().0[made / STRIDE]);
        let mut cell = Cell {
            row: (packed >> 32) as u32,
            col: packed as u32,
        };
        for index in made - made % STRIDE..made {
            cell = self
                .jumps
                .get(&index)
                .copied()
                .unwrap_or(cell.moved(direction(self.moves[index])));
        }
        cell
    }

    /// The point that is `progress` moves along, and the move being made there.
    pub(crate) fn head(&self, view: Viewport, progress: f64) -> ([f32; 2], Direction) {
        let made = (progress as usize).min(self.steps());
        let heading = self
            .moves
            .get(made)
            .or(self.moves.last())
            .map_or(Direction::Right, |&code| direction(code));
        let part = if made < self.steps() {
            (progress - made as f64) * view.scale
        } else {
            0.0
        };
        (
            offset(view.centre(self.cell(made)), heading, part as f32, 0.0),
            heading,
        )
    }

    pub(crate) fn paint(&self, out: &mut Pixels, line: Line) {
        let Line {
            view,
            radius,
            colour,
            ..
        } = line;
        let made = (line.progress as usize).min(self.steps());
        let legs = self.legs.iter().take(made / LEG + 1).enumerate();
        let spans = legs
            .filter(|(_, leg)| leg.meets(line.window))
            .map(|(leg, _)| leg * LEG..made.min((leg + 1) * LEG));
        if view.scale < SMOOTH {
            return self.paint_dots(out, spans, line);
        }
        if self.deeds.crosses_itself || !self.jumps.is_empty() {
            self.paint_jumps(out, made, line);
            for index in spans.flatten() {
                self.paint_move(out, index, line);
            }
            return;
        }
        for span in spans {
            let mut cell = self.cell(span.start);
            // A straight run is one line, but a long slanted one would have a large bounding box.
            for run in self.moves[span].chunk_by(|a, b| a == b && !direction(*a).is_diagonal()) {
                let from = view.centre(cell);
                cell = run
                    .iter()
                    .fold(cell, |cell, &code| cell.moved(direction(code)));
                out.line(from, view.centre(cell), radius, colour);
            }
        }
        out.line(
            view.centre(self.cell(made)),
            self.head(view, line.progress).0,
            radius,
            colour,
        );
    }

    /// Where the line of a move begins and ends.
    fn ends_of(&self, index: usize, view: Viewport) -> [[f32; 2]; 2] {
        let heading = direction(self.moves[index]);
        let from = self.cell(index);
        let [start, end] = [from, from.moved(heading)].map(|cell| view.centre(cell));
        if !self.deeds.crosses_itself {
            return [start, end];
        }
        let aside = KEEP_RIGHT * view.scale as f32;
        // At a quarter turn the two lines meet where their right-hand sides cross.
        let corner = |point, neighbour: Option<&u8>| {
            let point = offset(point, heading, 0.0, aside);
            let other = neighbour
                .map(|&code| direction(code))
                .filter(|other| !other.is_diagonal() && !heading.is_diagonal());
            other
                .filter(|&other| heading.quarter_turns_to(other) == 1)
                .map_or(point, |other| offset(point, other, 0.0, aside))
        };
        let before = index
            .checked_sub(1)
            .and_then(|before| self.moves.get(before));
        [
            corner(start, before),
            corner(end, self.moves.get(index + 1)),
        ]
    }

    /// One move, outlined so that it passes over older ones, and joined to the move before.
    fn paint_move(&self, out: &mut Pixels, index: usize, line: Line) {
        let Line { view, colour, .. } = line;
        let [from, to] = self.ends_of(index, view);
        if !self.deeds.crosses_itself {
            return out.line(from, to, line.radius, colour);
        }
        let radius = line.radius * 0.62;
        let heading = direction(self.moves[index]);
        out.line(
            offset(from, heading, 2.0 * radius, 0.0),
            to,
            radius * 1.6,
            line.outline,
        );
        if let Some(before) = index
            .checked_sub(1)
            .filter(|before| !self.jumps.contains_key(before))
        {
            out.line(self.ends_of(before, view)[1], from, radius, colour);
        }
        out.line(from, to, radius, colour);
        // Every third move has an arrowhead.
        if index % 3 == 1 {
            let tip = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
            for side in [-1.7, 1.7] {
                out.line(
                    tip,
                    offset(tip, heading, -2.4 * radius, side * radius),
                    radius * 0.6,
                    colour,
                );
            }
        }
    }

    /// A row of dots from each portal entered to its twin.
    fn paint_jumps(&self, out: &mut Pixels, made: usize, line: Line) {
        for (&index, &exit) in self.jumps.range(..made).take(100) {
            let from = line
                .view
                .centre(self.cell(index).moved(direction(self.moves[index])));
            let to = line.view.centre(exit);
            let length = crate::pixels::length(to[0] - from[0], to[1] - from[1]);
            let dots = ((length / line.radius / 3.0) as u32).clamp(1, 2000);
            for dot in 0..=dots {
                let share = dot as f32 / dots as f32;
                out.disc(
                    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share),
                    line.radius * 0.45,
                    line.colour,
                );
            }
        }
    }

    fn paint_dots(&self, out: &mut Pixels, spans: impl Iterator<Item = Range<usize>>, line: Line) {
        let Line {
            view,
            radius,
            colour,
            ..
        } = line;
        let side = (2.0 * radius).max(libm::ceil(view.scale) as f32) as usize;
        // Dots just touch, so a finer spacing would add nothing.
        let spacing = 1 << ((side as f64 / view.scale) as usize).max(1).ilog2();
        let (width, corner) = (out.width, side as f32 / 2.0 - 0.5);
        let last_x = width.saturating_sub(side) as f32;
        let last_y = out.height.saturating_sub(side) as f32;
        for made in spans
            .flat_map(|span| (span.start.next_multiple_of(spacing)..=span.end).step_by(spacing))
        {
            let [x, y] = view.centre(self.cell(made)).map(|place| place - corner);
            if (0.0..last_x).contains(&x) && (0.0..last_y).contains(&y) {
                let at = y as usize * width + x as usize;
                (0..side).for_each(|down| out.data[at + down * width..][..side].fill(colour));
            }
        }
    }
}
