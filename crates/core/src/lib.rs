//! Reads mazes, mole's maps and cost grids as people write them, and finds the one best route.
//!
//! ```
//! use mazemole_core::{Answer, Options, read, solve};
//!
//! let reading = read("A.#\n#.B", &Options::default())?;
//! let answer = Answer::new(&reading.puzzle, solve(&reading.puzzle).as_ref(), reading.note_texts());
//! assert_eq!(answer.moves.as_deref(), Some("RDR"));
//! # Ok::<(), mazemole_core::Error>(())
//! ```

#![no_std]

extern crate alloc;
#[cfg(feature = "typescript")]
extern crate std;

#[macro_use]
mod named;

mod answer;
mod decimal;
pub mod edit;
mod error;
pub mod explain;
pub mod generate;
mod lanes;
pub mod limits;
pub mod link;
mod map;
pub mod methods;
mod moves;
mod options;
pub mod picture;
mod puzzle;
mod read;
mod score;
mod solve;
mod sorted;
pub mod wording;
pub mod write;

pub use answer::Answer;
pub use error::{Choice, Code, Error, Problem, Result};
pub use map::{Cell, Kind, Map, Terrain};
pub use methods::Method;
pub use moves::Move;
pub use options::{Diagonals, End, Layout, Options, Role};
pub use puzzle::{Puzzle, Route, Rules};
pub use read::{Note, Reading, own_symbol, read};
pub use score::Score;
pub use solve::solve;
