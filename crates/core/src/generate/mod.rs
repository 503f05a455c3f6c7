//! Seeded maps. A link may hold just a recipe, so what each recipe makes is frozen: add a style, never change one.

mod caves;
mod dice;
mod difficulty;
mod hills;
mod maze;
mod soil;

pub use difficulty::{Difficulty, hardness};

use crate::{Code, Direction, Error, Map, Puzzle, Result, limits};
use dice::Dice;
use serde::{Deserialize, Serialize};

/// What a recipe makes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Style {
    /// A maze of long, winding corridors.
    Corridors,
    /// A maze of many short branches.
    Branches,
    /// A mole's map of strata, boulders, tunnels and oil.
    Soil,
    /// A maze by Wilson's algorithm, which favours no kind of maze.
    Wilson,
    /// A maze by Prim's algorithm, with many short dead ends.
    Prim,
    /// A maze by recursive division, with long straight walls.
    Division,
    /// One winding cave.
    Caves,
    /// A cost grid of hills and valleys.
    Hills,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Recipe {
    pub style: Style,
    /// From 5. A maze's even size is rounded up, since walls and corridors alternate.
    pub rows: u32,
    pub cols: u32,
    #[serde(default)]
    pub seed: u32,
    /// The percentage of a maze's remaining inner walls that are knocked through. 0 gives a perfect maze.
    #[serde(default)]
    pub loops: u8,
    /// Whether a maze has thin walls, and not walls of whole cells.
    #[serde(default)]
    pub thin: bool,
    /// Picks the easiest, the middle or the hardest of several maps that the seed gives.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub difficulty: Option<Difficulty>,
}

impl Style {
    fn has_rooms(self) -> bool {
        !matches!(self, Style::Soil | Style::Caves | Style::Hills)
    }
}

impl Recipe {
    /// A recipe with no loops, walls of whole cells and no choice by difficulty.
    pub fn new(style: Style, rows: u32, cols: u32, seed: u32) -> Recipe {
        Recipe {
            style,
            rows,
            cols,
            seed,
            loops: 0,
            thin: false,
            difficulty: None,
        }
    }

    pub fn generate(&self) -> Result<Puzzle> {
        let shortest_side = if self.thin { 2 } else { 5 };
        if self.rows.min(self.cols) < shortest_side || self.loops > 100 {
            let message = "A generated map has at least 5 rows and 5 columns, or 2 with thin walls, and loops from 0 to 100.";
            return Err(Error::new(Code::BadOption, message));
        }
        if self.thin && !self.style.has_rooms() {
            return Err(Error::new(
                Code::BadOption,
                "Soil, caves and hills cannot have thin walls. Choose a style of maze.",
            ));
        }
        let Some(difficulty) = self.difficulty else {
            return self.draw(0);
        };
        limits::check_cells(
            self.rows.into(),
            self.cols.into(),
            limits::GRADED_CELLS,
            "a choice of difficulty",
        )?;
        difficulty.choose(|draw| self.draw(draw))
    }

    /// One of the maps that the seed gives.
    fn draw(&self, draw: u32) -> Result<Puzzle> {
        // A maze is carved in whole cells, where walls and rooms alternate, so its sides are odd.
        let side = |cells: u32| {
            if self.thin {
                2 * u64::from(cells) + 1
            } else if self.style.has_rooms() {
                u64::from(cells | 1)
            } else {
                u64::from(cells)
            }
        };
        limits::check_size(side(self.rows), side(self.cols))?;
        let (rows, cols) = (side(self.rows) as u32, side(self.cols) as u32);
        let dice = &mut Dice::new(u64::from(draw) << 32 | u64::from(self.seed));
        if matches!(self.style, Style::Caves | Style::Hills) {
            limits::check_cells(
                rows.into(),
                cols.into(),
                limits::SCORED_CELLS,
                "caves and hills",
            )?;
        }
        let blocks = match self.style {
            Style::Soil => return soil::generate(rows, cols, dice),
            Style::Caves => return caves::generate(rows, cols, dice),
            Style::Hills => return hills::generate(rows, cols, dice),
            style => maze::carve(rows, cols, style, self.loops, dice),
        };
        if self.thin {
            let map = maze::with_thin_walls(&blocks);
            let [start, goal] = map.corners();
            return Puzzle::between(map, start, goal);
        }
        between_inner_corners(blocks)
    }
}

/// The puzzle on a walled map, from just inside its top-left corner to just inside its bottom-right one.
fn between_inner_corners(map: Map) -> Result<Puzzle> {
    let [first, last] = map.corners();
    Puzzle::between(
        map,
        first.moved(Direction::DownRight),
        last.moved(Direction::UpLeft),
    )
}
