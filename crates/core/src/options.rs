//! What a user can say about an input, grouped by who reads it. Users see one flat list of names.
//! Options always win over what a reader would assume.

use crate::{Cell, End, Kind, Role};
use alloc::{collections::BTreeMap, string::String};
use merge::{Merge, option::overwrite_none};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

/// Eight-way moves, for mazes.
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
pub enum Diagonals {
    /// A diagonal is √2 long and never cuts a corner.
    Octile,
    /// Every move is one step, and corners may be cut.
    King,
    /// Four-way moves, whatever a link or a `mazemole:` line says.
    #[serde(rename = "none")]
    #[strum(serialize = "none")]
    Off,
}

/// How a text is cut into cells.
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
pub enum Layout {
    Characters,
    Wide,
    Separated,
    Lists,
    Posts,
    Underscores,
}

/// A search that can be watched.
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
pub enum Method {
    Bfs,
    Flood,
    Rescan,
    Dfs,
    Blocks,
    Cheapest,
    Astar,
    Taxicab,
    DepthFirst,
    Greedy,
    Bidirectional,
    JumpPoints,
    WallFollower,
    DeadEnds,
}

/// A distance to the nearest goal, which takes no notice of walls or costs.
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
pub enum Heuristic {
    Manhattan,
    Euclidean,
    Chebyshev,
    Octile,
}

/// Which cell a search takes first, of those that rank the same.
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
pub enum Ties {
    /// The one that the heuristic puts nearest to the goal.
    Nearest,
    Oldest,
    Newest,
}

/// How to read the walls that are unclear in a picture.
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
pub enum Doubts {
    /// Each as it looks.
    Likeliest,
    Walls,
    Open,
}

/// A place in a picture, in its own pixels from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Options {
    #[serde(flatten)]
    pub text: TextOptions,
    #[serde(flatten)]
    pub ends: EndOptions,
    #[serde(flatten)]
    pub rules: RuleOptions,
    #[serde(flatten)]
    pub picture: PictureOptions,
    #[serde(flatten)]
    pub search: SearchOptions,
}

/// How to read a text.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[merge(strategy = overwrite_none)]
pub struct TextOptions {
    pub kind: Option<Kind>,
    /// What each symbol stands for.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, Role>"))]
    #[merge(strategy = merge_legends)]
    pub legend: Option<BTreeMap<String, Role>>,
    /// Which of several maps in one text, from 0.
    pub index: Option<u32>,
    pub layout: Option<Layout>,
    /// Whether numbers on the first line are a header to skip, rather than a row.
    pub header: Option<bool>,
    /// Whether blank lines split the text into several maps.
    pub split: Option<bool>,
    /// Whether blank space round the map is margin, rather than cells.
    pub margin: Option<bool>,
    /// Whether the first row and column, where they count upwards, are labels rather than cells.
    pub labels: Option<bool>,
}

/// Ends that take the place of the markers.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[merge(strategy = overwrite_none)]
pub struct EndOptions {
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

/// Changes to the rules. A number of 0 turns its rule off.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[merge(strategy = overwrite_none)]
pub struct RuleOptions {
    /// The tie-break's alphabet, "DLRU" by default.
    pub order: Option<String>,
    /// In a cost grid, pay for the start's cell too.
    pub count_start: Option<bool>,
    pub diagonals: Option<Diagonals>,
    /// What each quarter turn adds to the cost. A reversal is two quarter turns.
    pub turn_cost: Option<u32>,
    /// The direction faced at the start: "D", "L", "R" or "U", or "" for none.
    pub facing: Option<String>,
    /// Whether quarter turns rank after steps and before the alphabet.
    pub fewest_turns: Option<bool>,
    /// The least moves in a straight line.
    pub min_run: Option<u32>,
    /// The most moves in a straight line.
    pub max_run: Option<u32>,
    /// Whether one may turn or end only where the next cell ahead cannot be entered.
    pub slide: Option<bool>,
    /// The directions that may be taken, as in "DR".
    pub allow: Option<String>,
    /// How many moves may enter a wall or cross a thin one.
    pub breaks: Option<u32>,
}

/// How to read a picture.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[merge(strategy = overwrite_none)]
pub struct PictureOptions {
    /// The brightness from 0 to 255 that separates walls from floor.
    pub threshold: Option<u8>,
    /// Whether the walls are the light part.
    pub invert: Option<bool>,
    /// The start, as a place in the picture.
    pub start_at: Option<Point>,
    /// The goal, as a place in the picture.
    pub goal_at: Option<Point>,
    /// The maze's corners in the picture, clockwise from the top left.
    pub corners: Option<[Point; 4]>,
    /// How to read the walls that are unclear. Without it, the reader asks where they could change the route.
    pub doubts: Option<Doubts>,
}

/// How to watch a search.
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Merge)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[merge(strategy = overwrite_none)]
pub struct SearchOptions {
    /// The search that `trace` follows.
    pub method: Option<Method>,
    /// For `astar` and `greedy`.
    pub heuristic: Option<Heuristic>,
    /// What `astar` multiplies its heuristic by.
    pub weight: Option<f64>,
    /// For `astar` and `greedy`.
    pub ties: Option<Ties>,
}

impl From<Method> for SearchOptions {
    fn from(method: Method) -> Self {
        SearchOptions {
            method: Some(method),
            ..SearchOptions::default()
        }
    }
}

fn merge_legends(own: &mut Option<BTreeMap<String, Role>>, other: Option<BTreeMap<String, Role>>) {
    for (symbol, role) in other.into_iter().flatten() {
        own.get_or_insert_default().entry(symbol).or_insert(role);
    }
}

impl Options {
    /// These options, after a change.
    #[must_use]
    pub fn with(mut self, change: impl FnOnce(&mut Options)) -> Options {
        change(&mut self);
        self
    }

    /// These options laid over `others`, which count only where these are silent. Legends are merged.
    #[must_use]
    pub fn over(mut self, others: &Options) -> Options {
        self.merge(others.clone());
        self
    }

    /// Options that say only what these symbols stand for.
    pub fn with_roles(roles: &[(&str, Role)]) -> Options {
        let legend = roles
            .iter()
            .map(|&(symbol, role)| (symbol.into(), role))
            .collect();
        Options::default().with(|new| new.text.legend = Some(legend))
    }

    pub fn with_kind(kind: Kind) -> Options {
        Options::default().with(|new| new.text.kind = Some(kind))
    }

    pub(crate) fn with_ends(start: Option<Cell>, goal: Option<Cell>) -> Options {
        Options::default().with(|new| new.ends = EndOptions { start, goal })
    }

    pub fn role(&self, symbol: &str) -> Option<Role> {
        self.text.legend.as_ref()?.get(symbol).copied()
    }

    pub fn end(&self, end: End) -> Option<Cell> {
        match end {
            End::Start => self.ends.start,
            End::Goal => self.ends.goal,
        }
    }
}
