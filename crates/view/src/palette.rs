//! Every colour on the map: ink on paper for a maze, and a cut through soil for the mole.

#![allow(
    clippy::unreadable_literal,
    reason = "colours read best as six hex digits"
)]

use core::fmt;
use mazemole_core::{Kind, Terrain};

/// Opaque RGBA, in the order of a canvas's bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Colour(pub(crate) u32);

impl Colour {
    /// `share` of the way to `other`, out of 256.
    #[inline(always)]
    pub(crate) fn mix(self, other: Colour, share: u32) -> Colour {
        const PAIR: u32 = 0x00FF_00FF;
        let blend = |own: u32, other: u32| (own & PAIR) * (256 - share) + (other & PAIR) * share;
        Colour((blend(self.0, other.0) >> 8) & PAIR | blend(self.0 >> 8, other.0 >> 8) & !PAIR)
    }

    pub fn rgba(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    /// White or black, whichever is easier to read on this colour.
    pub(crate) fn legible_ink(self) -> Colour {
        let [red, green, blue, _] = self.rgba().map(u32::from);
        let is_dark = 3 * red + 6 * green + blue < 1300;
        if is_dark { WHITE } else { BLACK }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0.swap_bytes() >> 8)
    }
}

/// A place from 0 to 255 along evenly spaced colours.
pub(crate) fn ramp(stops: &[Colour], place: u8) -> Colour {
    let along = usize::from(place) * (stops.len() - 1) * 256 / 255;
    stops[along / 256].mix(
        stops[(along / 256 + 1).min(stops.len() - 1)],
        along as u32 % 256,
    )
}

/// The ring round the cell that a search or a hint points at.
pub(crate) fn focus() -> Colour {
    FRONTIER.mix(BLACK, 60)
}

pub(crate) struct Palette {
    pub backdrop: Colour,
    pub wall: Colour,
    pub floor: Colour,
    pub earth: Colour,
    pub oil: Colour,
    /// The dearest cell of a cost grid.
    pub dear: Colour,
    pub route: Colour,
    /// A second route, beside the best.
    pub aside: Colour,
    pub kind: Kind,
    /// Whether it is for paper, where an end at a gap in the outer wall is an arrow and not a coloured badge.
    pub is_for_print: bool,
}

const fn hex(rgb: u32) -> Colour {
    Colour((rgb << 8 | 0xFF).swap_bytes())
}

pub(crate) const FUR: Colour = hex(0x4b4654);
pub(crate) const SNOUT: Colour = hex(0xffa3ae);
pub(crate) const WHITE: Colour = hex(0xffffff);
pub(crate) const BLACK: Colour = hex(0x161412);
pub(crate) const FAULT: Colour = hex(0xe52e3c);
pub(crate) const START: Colour = hex(0x1fa463);
/// Pink, since every yellow is too like oil.
pub(crate) const FRONTIER: Colour = hex(0xff9ecb);
pub(crate) const FILLED: Colour = hex(0x9a9aa3);
pub(crate) const LOCKED: Colour = hex(0xb062e8);
pub(crate) const STOP: Colour = hex(0x0e8f9e);
/// For the names of portals, keys and doors. White letters can be read on each.
pub(crate) const NAMED: [Colour; 8] = [
    hex(0x8a6d00),
    hex(0x8e44c9),
    hex(0x1c6fd1),
    hex(0xc23b80),
    hex(0x0b8065),
    hex(0xb45309),
    hex(0x5560d6),
    hex(0x5f7d14),
];
pub(crate) const HEAT: [Colour; 5] = [
    hex(0xf7e463),
    hex(0x7ad151),
    hex(0x22a884),
    hex(0x356ea8),
    hex(0x5b2a8c),
];
pub(crate) const WAVE: [Colour; 4] = [hex(0x59d6b5), hex(0x45b4e8), hex(0x748ff5), hex(0x45c9d6)];

impl Palette {
    pub fn new(kind: Kind, is_dark: bool) -> Palette {
        let pick = |light: u32, dark: u32| hex(if is_dark { dark } else { light });
        let paper = Palette {
            backdrop: pick(0xeee9df, 0x131417),
            wall: pick(0x2b2e3b, 0x666d84),
            floor: pick(0xfdfbf6, 0x1f2128),
            earth: pick(0xa97a50, 0x7a5638),
            oil: pick(0xeea01e, 0xd68d14),
            dear: pick(0xc28f55, 0x8a6236),
            route: pick(0xf04e30, 0xff7452),
            aside: pick(0x1f6feb, 0x5cb3ff),
            is_for_print: false,
            kind,
        };
        match kind {
            Kind::Mole => Palette {
                wall: pick(0x9a9ea6, 0x747983),
                floor: pick(0x33231a, 0x1e1510),
                route: hex(0xff7452),
                aside: hex(0x7cd0ff),
                ..paper
            },
            _ => paper,
        }
    }

    /// Black on white, with pale greys for what is neither wall nor floor.
    pub fn for_print(kind: Kind) -> Palette {
        let wall = if kind == Kind::Mole {
            hex(0x444444)
        } else {
            hex(0x000000)
        };
        Palette {
            backdrop: WHITE,
            wall,
            floor: WHITE,
            earth: hex(0xe2e2e2),
            oil: hex(0x999999),
            dear: hex(0xcccccc),
            kind,
            is_for_print: true,
            ..Palette::new(Kind::Maze, false)
        }
    }

    pub fn goal(&self) -> Colour {
        self.route.mix(BLACK, 30)
    }

    pub fn terrain(&self, terrain: Terrain) -> Colour {
        match terrain {
            Terrain::Wall => self.wall,
            Terrain::Earth => self.earth,
            Terrain::Oil => self.oil,
            Terrain::Margin if self.kind == Kind::Mole => self.backdrop,
            Terrain::Floor | Terrain::Margin => self.floor,
            Terrain::Unknown => self.floor.mix(FAULT, 110),
        }
    }
}
