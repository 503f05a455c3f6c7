//! The eight moves, and how a list of them is spelled.

use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Move {
    Down,
    Left,
    Right,
    Up,
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
}

use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Move {
    /// The four-way moves in alphabetical order.
    pub const FOUR: [Move; 4] = [Down, Left, Right, Up];
    /// All moves in alphabetical order.
    pub const EIGHT: [Move; 8] = [Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight];

    /// The change in row and in column.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        static DELTAS: [(i32, i32); 8] = [(1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1)];
        DELTAS[self as usize]
    }

    pub fn from_delta(delta: (i32, i32)) -> Option<Move> {
        Self::EIGHT.into_iter().find(|way| way.delta() == delta)
    }

    #[must_use]
    #[inline]
    pub fn opposite(self) -> Move {
        static OPPOSITES: [Move; 8] = [Up, Right, Left, Down, UpRight, UpLeft, DownRight, DownLeft];
        OPPOSITES[self as usize]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// This move's bit in a set of moves.
    #[inline]
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn letters(self) -> &'static str {
        ["D", "L", "R", "U", "DL", "DR", "UL", "UR"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["down", "left", "right", "up", "down-left", "down-right", "up-left", "up-right"][self as usize]
    }
}

/// Four-way moves as unbroken letters.
pub(crate) fn spell_unbroken(moves: &[Move]) -> String {
    let letters: Vec<u8> = moves.iter().map(|&way| b"DLRU"[way as usize & 3]).collect();
    String::from_utf8(letters).unwrap_or_default()
}

/// Any moves, with a space between each.
pub(crate) fn spell_spaced(moves: &[Move]) -> String {
    let mut text = String::new();
    text.extend(moves.iter().flat_map(|way| [" ", way.letters()]).skip(1));
    text
}
