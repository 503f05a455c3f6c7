//! Writes a puzzle as text. Without a route, the text reads back as the same puzzle.

use crate::{
    Cell, Direction, End, Feature, Kind, Map, Puzzle, Role, Route, Terrain, VariantArray,
    read::{directive, own_symbol},
};
use alloc::{
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt::Write;
use tiny_sort::stable;

/// Stands for margin under a `mazemole:` line that says so.
const MARGIN: &str = ":";
/// Symbols for features that have none of their own. There are enough for every stop and key.
const SPARE_SYMBOLS: &str = "cdefghijklmnpqrstuwxyzCDEFGHIJKLMNPQRSTUVWXYZab$%&?@αβγδεζηθλμξπστφψω";

/// The puzzle in mazemole's own symbols, with `*` along the route if one is given.
pub fn text(puzzle: &Puzzle, route: Option<&Route>) -> String {
    let mut writer = Writer::new(puzzle, &[], route);
    // Margin is written as wall, except where the two differ: a wall can be broken, and thin walls fill no cell.
    if puzzle.rules().breaks > 0 || puzzle.map().is_thin() {
        writer.terrains[Terrain::Margin as usize] = MARGIN;
    }
    let mut text = directive::line(&writer.settings());
    writer.rows(&mut text);
    text
}

/// Just the rows, in mazemole's own symbols. They may not say everything that [`text`] does.
pub fn rows(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    Writer::new(puzzle, &[], None).rows(&mut text);
    text
}

/// Just the rows, one character a cell, in the symbols of `legend` wherever it has one for a role.
/// `None` where rows like that cannot say everything.
pub fn rows_in(puzzle: &Puzzle, legend: &[(String, Role)]) -> Option<String> {
    let writer = Writer::new(puzzle, legend, None);
    let map = puzzle.map();
    if writer.has_markers != [true; 2] || map.is_thin() || map.kind == Kind::Costs {
        return None;
    }
    let mut text = String::new();
    writer.rows(&mut text);
    Some(text)
}

/// Whether the starts, and the goals, can be written as markers. A marker reads back as bare, free ground.
fn can_have_markers(puzzle: &Puzzle) -> [bool; 2] {
    let map = puzzle.map();
    let is_bare = |cell: Cell| {
        map.terrain(cell) == Terrain::Floor && map.cost(cell) == 0 && map.feature(cell).is_none()
    };
    let starts = puzzle.starts().iter().all(|&cell| is_bare(cell));
    let is_taken = |cell| starts && puzzle.is_start(cell);
    let goals = puzzle
        .goals()
        .iter()
        .all(|&cell| is_bare(cell) && !is_taken(cell));
    if map.kind == Kind::Costs {
        // A cost of 0 under one end is no reason to put a letter among the numbers.
        return [starts && goals; 2];
    }
    [starts, goals]
}

/// The symbol that a feature would like: an arrow, or its name if that is one letter.
fn natural_symbol(feature: Feature) -> Option<char> {
    let letter = |name: &str| name.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    match feature {
        Feature::OneWay(Direction::Down) => Some('v'),
        Feature::OneWay(Direction::Left) => Some('<'),
        Feature::OneWay(Direction::Right) => Some('>'),
        Feature::OneWay(_) => Some('^'),
        Feature::Stop => Some('!'),
        Feature::Key(name) => letter(&name).map(|letter| letter.to_ascii_lowercase()),
        Feature::Door(name) => letter(&name).map(|letter| letter.to_ascii_uppercase()),
        Feature::Portal(name) => letter(&name),
    }
}

/// A symbol for each feature, for as long as symbols last.
fn feature_symbols(map: &Map, legend: &[(String, Role)]) -> BTreeMap<Feature, String> {
    let mut distinct = BTreeSet::<Feature>::new();
    distinct.extend(map.features().values());
    let mut features: Vec<Feature> = distinct.into_iter().collect();
    stable::sort_by_key(&mut features, |feature| !feature.is_collectable());
    let mut taken = BTreeSet::new();
    taken.extend(legend.iter().map(|(symbol, _)| symbol.clone()));
    taken.extend(["A", "B", "o"].map(String::from));

    let mut symbols = BTreeMap::new();
    let mut spare = SPARE_SYMBOLS.chars();
    for feature in features {
        let known = legend
            .iter()
            .find(|(_, role)| *role == Role::Feature(feature));
        let symbol = known.map(|(symbol, _)| symbol.clone()).or_else(|| {
            let wishes = natural_symbol(feature).into_iter().chain(spare.by_ref());
            wishes
                .map(String::from)
                .find(|symbol| taken.insert(symbol.clone()))
        });
        symbols.extend(symbol.map(|symbol| (feature, symbol)));
    }
    symbols
}

/// Whether some row or column of a thin-wall maze has no wall across it, and so would be written as a blank.
fn has_straight_corridor(map: &Map) -> bool {
    let is_clear =
        |cell, sides: [Direction; 2]| sides.iter().all(|&side| !map.has_thin_wall(cell, side));
    (0..map.rows).any(|row| {
        (0..map.cols).all(|col| is_clear(Cell { row, col }, [Direction::Left, Direction::Right]))
    }) || (0..map.cols).any(|col| {
        (0..map.rows).all(|row| is_clear(Cell { row, col }, [Direction::Up, Direction::Down]))
    })
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    terrains: [&'a str; 6],
    ends: [&'a str; 2],
    features: BTreeMap<Feature, String>,
    /// Whether the starts, and the goals, are written as markers.
    has_markers: [bool; 2],
    on_route: Vec<bool>,
}

impl<'a> Writer<'a> {
    fn new(puzzle: &'a Puzzle, legend: &'a [(String, Role)], route: Option<&Route>) -> Self {
        let map = puzzle.map();
        let symbol = |role| {
            legend
                .iter()
                .find(|(_, known)| *known == role)
                .map_or(own_symbol(role, map.kind), |(symbol, _)| symbol)
        };
        let margin = if legend.is_empty() { "#" } else { " " };
        let mut on_route = vec![false; route.map_or(0, |_| map.area())];
        route
            .into_iter()
            .flat_map(Route::cells)
            .for_each(|cell| on_route[map.index(cell)] = true);
        let terrains = Terrain::ALL.map(|terrain| {
            if terrain == Terrain::Margin {
                margin
            } else {
                symbol(Role::Terrain(terrain))
            }
        });
        Writer {
            puzzle,
            terrains,
            ends: [symbol(Role::START), symbol(Role::GOAL)],
            features: feature_symbols(map, legend),
            has_markers: can_have_markers(puzzle),
            on_route,
        }
    }

    /// What the rows leave unsaid.
    fn settings(&self) -> Vec<String> {
        let map = self.puzzle.map();
        let has = |terrain: Terrain| map.codes.contains(&(terrain as u8));
        let has_tunnel = || {
            map.cells()
                .any(|cell| map.terrain(cell) == Terrain::Floor && self.symbol_on(cell).is_none())
        };
        let mut legend: Vec<(&str, Role)> = Vec::new();
        for (&feature, symbol) in &self.features {
            legend.push((symbol, Role::Feature(feature)));
        }
        if self.terrains[Terrain::Margin as usize] == MARGIN && has(Terrain::Margin) {
            legend.push((MARGIN, Role::Terrain(Terrain::Margin)));
        }

        let mut settings = Vec::new();
        let shows_soil = || has(Terrain::Earth) && (has(Terrain::Oil) || has_tunnel());
        if map.kind == Kind::Mole && !shows_soil() {
            settings.push("kind=mole".into());
        }
        if map.kind == Kind::Costs {
            settings.push("kind=costs layout=separated".into());
        } else if map.is_thin() && (has_straight_corridor(map) || !legend.is_empty()) {
            settings.push("layout=posts".into());
        } else if !legend.is_empty() {
            settings.push("layout=characters".into());
        }
        for (&end, has_marker) in End::VARIANTS.iter().zip(self.has_markers) {
            if !has_marker {
                let cells = self.puzzle.ends(end).iter();
                settings.extend(cells.map(|cell| format!("{end}={},{}", cell.row, cell.col)));
            }
        }
        settings.extend(directive::rule_settings(self.puzzle.rules()));
        settings.extend(
            legend
                .iter()
                .map(|(symbol, role)| format!("legend={symbol}={role}")),
        );
        for (cell, &feature) in map.features() {
            if !self.features.contains_key(&feature) {
                settings.push(format!(
                    "cell={},{}={}",
                    cell.row,
                    cell.col,
                    Role::Feature(feature)
                ));
            }
        }
        settings
    }

    /// The marker or the feature's symbol on a cell. Beside a route, every end shows.
    fn symbol_on(&self, cell: Cell) -> Option<&str> {
        let shows = |end: usize| self.has_markers[end] || !self.on_route.is_empty();
        if shows(0) && self.puzzle.is_start(cell) {
            return Some(self.ends[0]);
        }
        if shows(1) && self.puzzle.is_goal(cell) {
            return Some(self.ends[1]);
        }
        let feature = self.puzzle.map().feature(cell)?;
        self.features.get(&feature).map(String::as_str)
    }

    /// Whatever is written on a cell in place of its terrain.
    fn mark(&self, cell: Cell) -> Option<&str> {
        let is_on_route = self.on_route.get(self.puzzle.map().index(cell)) == Some(&true);
        self.symbol_on(cell).or(is_on_route.then_some("*"))
    }

    fn rows(&self, text: &mut String) {
        let map = self.puzzle.map();
        if map.is_thin() {
            return self.thin_rows(map, text);
        }
        let has_costs = map.kind == Kind::Costs;
        let width = map.highest_cost().to_string().len();
        for cell in map.cells() {
            let terrain = map.terrain(cell);
            let mark = self.mark(cell);
            let symbol = mark.unwrap_or(self.terrains[terrain as usize]);
            if !has_costs {
                text.push_str(symbol);
            } else if mark.is_none() && terrain.is_open() {
                _ = write!(text, "{:>width$}", map.cost(cell));
            } else {
                _ = write!(text, "{symbol:>width$}");
            }
            if cell.col + 1 == map.cols {
                text.push('\n');
            } else if has_costs {
                text.push(' ');
            }
        }
    }

    fn thin_rows(&self, map: &Map, text: &mut String) {
        let row_of = |row| (0..map.cols).map(move |col| Cell { row, col });
        let horizontal = |text: &mut String, row, side| {
            text.extend(row_of(row).map(|cell| {
                if map.has_thin_wall(cell, side) {
                    "+---"
                } else {
                    "+   "
                }
            }));
            text.push_str("+\n");
        };
        let vertical = |cell, side| {
            if map.has_thin_wall(cell, side) {
                "|"
            } else {
                " "
            }
        };
        for row in 0..map.rows {
            horizontal(text, row, Direction::Up);
            for cell in row_of(row) {
                let ground = if map.is_open(cell) {
                    " "
                } else {
                    self.terrains[map.terrain(cell) as usize]
                };
                let symbol = self.mark(cell).unwrap_or(ground);
                text.extend([vertical(cell, Direction::Left), " ", symbol, " "]);
                if cell.col + 1 == map.cols {
                    text.extend([vertical(cell, Direction::Right), "\n"]);
                }
            }
        }
        horizontal(text, map.rows - 1, Direction::Down);
    }
}
