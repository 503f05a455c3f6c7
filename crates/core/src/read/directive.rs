//! The `mazemole:` line that exported text begins with when the grid alone would not say everything.

use super::text::head;
use crate::{
    Cell, Code, Error, Feature, Map, Options, Puzzle, Result, Role, Rules, Terrain,
    options::RuleOptions, parse_name, wording::quoted,
};
use alloc::{format, string::String, vec::Vec};

const PREFIX: &str = "mazemole:";

pub(super) struct Directive {
    /// The user's options, and the line's wherever those are silent.
    pub options: Options,
    /// All the ends that the line gives. `options` holds just the first of each.
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    /// Features that no symbol stands for.
    features: Vec<(Cell, Feature)>,
}

/// The line for these settings, or nothing if there are none.
pub(crate) fn line(settings: &[String]) -> String {
    if settings.is_empty() {
        return String::new();
    }
    format!("{PREFIX} {}\n", settings.join(" "))
}

/// A setting for each rule that is not at its default.
pub(crate) fn rule_settings(rules: Rules) -> impl Iterator<Item = String> {
    let RuleOptions {
        order,
        count_start,
        diagonals,
        turn_cost,
        facing,
        fewest_turns,
        min_run,
        max_run,
        slide,
        allow,
        breaks,
    } = rules.to_options();
    let settings = [
        order.map(|order| format!("order={order}")),
        diagonals.map(|rule| format!("diagonals={rule}")),
        count_start.map(|_| "count-start".into()),
        turn_cost.map(|cost| format!("turn-cost={cost}")),
        facing.map(|direction| format!("facing={direction}")),
        fewest_turns.map(|_| "fewest-turns".into()),
        min_run.map(|moves| format!("min-run={moves}")),
        max_run.map(|moves| format!("max-run={moves}")),
        slide.map(|_| "slide".into()),
        allow.map(|directions| format!("allow={directions}")),
        breaks.map(|walls| format!("breaks={walls}")),
    ];
    settings.into_iter().flatten()
}

/// The settings on a line, which may stand in a comment or at the start of a string.
pub(super) fn settings_on(line: &str) -> Option<&str> {
    memchr::memchr(b':', head(line).as_bytes())?;
    let (before, settings) = line.split_once(PREFIX)?;
    let is_first = !before.contains(char::is_alphanumeric) || before.ends_with(['"', '\'', '`']);
    is_first.then_some(settings)
}

impl Directive {
    pub fn parse(settings: &str, options: &Options) -> Result<Directive> {
        let mut directive = Directive {
            options: options.clone(),
            starts: Vec::new(),
            goals: Vec::new(),
            features: Vec::new(),
        };
        for setting in settings.split_whitespace() {
            directive
                .apply(setting)
                .map_err(|error| error.at(setting))?;
        }
        Ok(directive)
    }

    /// Lays the features that were given by cell.
    pub fn furnish(&self, map: &mut Map) -> Result<()> {
        for &(cell, feature) in &self.features {
            if map.terrain(cell) != Terrain::Floor {
                return Err(bad(format!(
                    "The cell {cell} is not floor, so it cannot be {}.",
                    Role::Feature(feature)
                ))
                .on(cell));
            }
            map.set_feature(cell, Some(feature));
        }
        Ok(())
    }

    /// The puzzle with all the ends that the line gives, where the options could hold only the first.
    pub fn with_all_ends(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let Puzzle { map, mut query } = puzzle;
        for (stated, ends) in [
            (&self.starts, &mut query.starts),
            (&self.goals, &mut query.goals),
        ] {
            if !stated.is_empty() {
                ends.clone_from(stated);
            }
        }
        Puzzle::new(map, query)
    }

    fn apply(&mut self, setting: &str) -> Result<()> {
        let Options {
            text, ends, rules, ..
        } = &mut self.options;
        match setting.split_once('=').unwrap_or((setting, "")) {
            ("kind", kind) => fill(&mut text.kind, parse_name("kind", kind)?),
            ("layout", layout) => {
                fill(&mut text.layout, parse_name("layout", layout)?);
                fill(&mut text.header, false);
                fill(&mut text.split, false);
            }
            ("legend", entry) => {
                let (symbol, role) = with_role(entry)?;
                text.legend
                    .get_or_insert_default()
                    .entry(symbol.into())
                    .or_insert(role);
            }
            ("cell", entry) => match with_role(entry)? {
                (cell, Role::Feature(feature)) => self.features.push((cell.parse()?, feature)),
                _ => {
                    return Err(bad(
                        "Only a one-way cell, portal, key, door or stop can be given by its cell.",
                    ));
                }
            },
            ("start", cell) => add_end(cell.parse()?, &mut ends.start, &mut self.starts),
            ("goal", cell) => add_end(cell.parse()?, &mut ends.goal, &mut self.goals),
            ("order", order) => fill(&mut rules.order, order.into()),
            ("diagonals", rule) => fill(&mut rules.diagonals, parse_name("diagonal rule", rule)?),
            ("count-start", "") => fill(&mut rules.count_start, true),
            ("turn-cost", cost) => fill(&mut rules.turn_cost, number(cost)?),
            ("facing", direction) => fill(&mut rules.facing, direction.into()),
            ("fewest-turns", "") => fill(&mut rules.fewest_turns, true),
            ("min-run", moves) => fill(&mut rules.min_run, number(moves)?),
            ("max-run", moves) => fill(&mut rules.max_run, number(moves)?),
            ("slide", "") => fill(&mut rules.slide, true),
            ("allow", directions) => fill(&mut rules.allow, directions.into()),
            ("breaks", walls) => fill(&mut rules.breaks, number(walls)?),
            _ => {
                let known = "kind, layout, legend, cell, start, goal, order, diagonals, count-start, turn-cost, \
                             facing, fewest-turns, min-run, max-run, slide, allow and breaks";
                return Err(bad(format!(
                    "{} is no setting. There are {known}.",
                    quoted(setting)
                )));
            }
        }
        Ok(())
    }
}

fn bad(message: impl Into<String>) -> Error {
    Error::new(Code::BadOption, message)
}

fn fill<T>(option: &mut Option<T>, value: T) {
    option.get_or_insert(value);
}

fn number(text: &str) -> Result<u32> {
    text.parse()
        .map_err(|_| bad(format!("{} is not a whole number from 0 up.", quoted(text))))
}

/// Splits `THING=ROLE`. The thing may itself be `=`, and so may part of a role's name.
fn with_role(entry: &str) -> Result<(&str, Role)> {
    let equals = entry.match_indices('=').find(|&(at, _)| at > 0);
    let (at, _) = equals.ok_or_else(|| {
        bad(format!(
            "{} lacks a role. Write it as in k=key:red.",
            quoted(entry)
        ))
    })?;
    Ok((&entry[..at], entry[at + 1..].parse()?))
}

/// Adds an end from the line, unless the user's own options gave that end.
fn add_end(cell: Cell, option: &mut Option<Cell>, all: &mut Vec<Cell>) {
    if option.is_none() || !all.is_empty() {
        option.get_or_insert(cell);
        all.push(cell);
    }
}
