//! What a user can say about an input. Options always win over what a reader would assume.

use crate::{
    Cell, Code, Error, Kind, Method, Move, Result, Rules, Terrain, limits, named,
    wording::{grouped, quoted},
};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};
use core::{fmt, str::FromStr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

named! {
    /// Eight-way moves, for mazes.
    Diagonals, "diagonal rule" {
        /// A diagonal is √2 long and never cuts a corner.
        Octile = "octile",
        /// Every move is one step, and corners may be cut.
        King = "king",
        /// Four-way moves, whatever a link or a `mazemole:` line says.
        Off = "none",
    }
}

named! {
    /// How a text is cut into cells.
    Layout, "layout" {
        Characters = "characters",
        Wide = "wide",
        Separated = "separated",
        Lists = "lists",
        Posts = "posts",
        Underscores = "underscores",
    }
}

named! {
    /// One end of a route.
    End, "end" { Start = "start", Goal = "goal" }
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Terrain(Terrain),
    End(End),
    Cost(u32),
}

impl Role {
    pub const WALL: Role = Role::Terrain(Terrain::Wall);
    pub const FLOOR: Role = Role::Terrain(Terrain::Floor);
    pub const EARTH: Role = Role::Terrain(Terrain::Earth);
    pub const OIL: Role = Role::Terrain(Terrain::Oil);
    pub const START: Role = Role::End(End::Start);
    pub const GOAL: Role = Role::End(End::Goal);
    const NAMED: [(&str, Role); 8] = [
        ("wall", Role::WALL),
        ("floor", Role::FLOOR),
        ("rock", Role::WALL),
        ("tunnel", Role::FLOOR),
        ("earth", Role::EARTH),
        ("oil", Role::OIL),
        ("start", Role::START),
        ("goal", Role::GOAL),
    ];

    /// The role as a map of this kind calls it.
    pub fn describe(self, kind: Kind) -> String {
        match self {
            Role::Terrain(terrain) => terrain.name(kind).into(),
            Role::End(end) => format!("the {}", end.name()),
            Role::Cost(cost) => format!("cost {cost}"),
        }
    }

    fn from_number(number: f64) -> Result<Role> {
        if (0.0..=f64::from(limits::COST)).contains(&number) && number % 1.0 == 0.0 {
            return Ok(Role::Cost(number as u32));
        }
        let message = format!("A cost is a whole number from 0 to {}.", grouped(limits::COST.into()));
        Err(Error::new(Code::BadOption, message))
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(text: &str) -> Result<Role> {
        if let Ok(number) = text.parse::<i64>() {
            return Role::from_number(number as f64);
        }
        let found = Role::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|&(_, role)| role).ok_or_else(|| named::unknown("role", text, &Role::NAMED.map(|(name, _)| name)))
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, out: S) -> core::result::Result<S::Ok, S::Error> {
        match *self {
            Role::Terrain(terrain) => out.serialize_str(terrain.name(Kind::Maze)),
            Role::End(end) => out.serialize_str(end.name()),
            Role::Cost(cost) => out.serialize_u32(cost),
        }
    }
}

impl<'de> Deserialize<'de> for Role {
    fn deserialize<D: Deserializer<'de>>(input: D) -> core::result::Result<Role, D::Error> {
        struct NameOrCost;
        impl de::Visitor<'_> for NameOrCost {
            type Value = Role;
            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("the name of a role, or a cost")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> core::result::Result<Role, E> {
                name.parse().map_err(E::custom)
            }
            fn visit_i64<E: de::Error>(self, cost: i64) -> core::result::Result<Role, E> {
                Role::from_number(cost as f64).map_err(E::custom)
            }
            fn visit_f64<E: de::Error>(self, cost: f64) -> core::result::Result<Role, E> {
                Role::from_number(cost).map_err(E::custom)
            }
        }
        input.deserialize_any(NameOrCost)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// What each symbol stands for.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Role>"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legend: Option<BTreeMap<String, Role>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Cell>,
    /// The tie-break's alphabet, "DLRU" by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    /// In a cost grid, pay for the start's cell too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count_start: Option<bool>,
    /// Which of several maps in one text, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagonals: Option<Diagonals>,
    /// The search that `trace` follows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// Whether numbers on the first line are a header to skip, rather than a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    /// Whether blank lines split the text into several maps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<bool>,
    /// Whether blank space round the map is margin, rather than cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub margin: Option<bool>,
    /// In a picture, the brightness from 0 to 255 that parts walls from floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threshold: Option<u8>,
    /// In a picture, whether the walls are the light part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invert: Option<bool>,
}

impl Options {
    /// Options that say only what these symbols stand for.
    pub fn with_roles(roles: &[(&str, Role)]) -> Options {
        Options::default().or_roles(roles.iter().copied())
    }

    /// These options, with a role for each of the symbols that their legend is silent on.
    pub(crate) fn or_roles<'a>(mut self, roles: impl Iterator<Item = (&'a str, Role)>) -> Options {
        let legend = self.legend.get_or_insert_default();
        for (symbol, role) in roles {
            legend.entry(symbol.into()).or_insert(role);
        }
        self
    }

    pub fn with_kind(kind: Kind) -> Options {
        Options { kind: Some(kind), ..Options::default() }
    }

    pub fn role(&self, symbol: &str) -> Option<Role> {
        self.legend.as_ref()?.get(symbol).copied()
    }

    pub fn end(&self, end: End) -> Option<Cell> {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    /// `rules`, changed wherever these options speak.
    pub fn rules_over(&self, rules: Rules) -> Result<Rules> {
        Ok(Rules {
            order: self.order.as_deref().map_or(Ok(rules.order), parse_order)?,
            count_start: self.count_start.unwrap_or(rules.count_start),
            diagonals: self.diagonals.or(rules.diagonals).filter(|&rule| rule != Diagonals::Off),
        })
    }
}

fn parse_order(text: &str) -> Result<[Move; 4]> {
    let text = text.to_ascii_uppercase();
    let order: Vec<Move> =
        text.split("").filter_map(|letter| Move::FOUR.into_iter().find(|way| way.letters() == letter)).collect();
    let is_complete = text.len() == 4 && Move::FOUR.iter().all(|way| order.contains(way));
    order.try_into().ok().filter(|_| is_complete).ok_or_else(|| {
        let message = format!("The order {} must have each of D, L, R and U once, as in URLD.", quoted(&text));
        Error::new(Code::BadOption, message)
    })
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads `ROW,COL`.
    fn from_str(text: &str) -> Result<Cell> {
        let parse =
            |(row, col): (&str, &str)| Some(Cell { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? });
        text.split_once(',').and_then(parse).ok_or_else(|| {
            Error::new(Code::BadOption, format!("{} is not a cell. Write ROW,COL from 0, as in 2,5.", quoted(text)))
        })
    }
}
