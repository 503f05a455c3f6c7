//! Each option as a flag, in kebab case, and a choice as the flags that make it.

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use heck::ToKebabCase;
use mazemole_core::{
    Cell, Choice, Diagonals, Kind, Layout, Options, Role, VariantArray,
    options::{Doubts, EndOptions, PictureOptions, Point, RuleOptions, SearchOptions, TextOptions},
    wording::quoted,
};
use serde_json::Value;
use std::str::FromStr;

#[derive(Args)]
pub struct OptionFlags {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    picture: PictureFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
struct RuleFlags {
    #[arg(long, value_parser = one_of::<Kind>())]
    kind: Option<Kind>,
    /// The start, from 0 at the top left
    #[arg(long, value_name = "ROW,COL")]
    start: Option<Cell>,
    /// The goal
    #[arg(long, value_name = "ROW,COL")]
    goal: Option<Cell>,
    /// The tie-break's alphabet [default: DLRU]
    #[arg(long, value_name = "LETTERS")]
    order: Option<String>,
    /// In a cost grid, pay for the start's cell too
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", require_equals = true)]
    count_start: Option<bool>,
    /// Eight-way moves: octile (√2, no cut corners) or king (one step each)
    #[arg(long, value_parser = one_of::<Diagonals>())]
    diagonals: Option<Diagonals>,
    /// What each quarter turn costs
    #[arg(long, value_name = "N")]
    turn_cost: Option<u32>,
    /// The direction faced at the start: D, L, R or U
    #[arg(long, value_name = "LETTER")]
    facing: Option<String>,
    /// Of the shortest routes, take one with the fewest turns
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", require_equals = true)]
    fewest_turns: Option<bool>,
    /// The least moves in a straight line
    #[arg(long, value_name = "N")]
    min_run: Option<u32>,
    /// The most moves in a straight line
    #[arg(long, value_name = "N")]
    max_run: Option<u32>,
    /// Slide on until something is in the way
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", require_equals = true)]
    slide: Option<bool>,
    /// The only directions allowed, as in DR
    #[arg(long, value_name = "LETTERS")]
    allow: Option<String>,
    /// How many walls may be broken
    #[arg(long, value_name = "N")]
    breaks: Option<u32>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading a text")]
struct TextFlags {
    /// What a symbol stands for: wall, floor, rock, tunnel, earth, oil, start, goal, stop, down, left, right, up,
    /// portal:NAME, key:NAME, door:NAME or a cost; repeatable
    #[arg(long, value_name = "SYMBOL=ROLE", value_parser = legend_entry, allow_hyphen_values = true)]
    legend: Vec<(String, Role)>,
    /// Which of several maps in the text, from 0
    #[arg(long, value_name = "N")]
    index: Option<u32>,
    /// How the text is cut into cells
    #[arg(long, value_parser = one_of::<Layout>())]
    layout: Option<Layout>,
    /// Whether numbers on the first line are a header to skip
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    header: Option<bool>,
    /// Whether blank lines split the text into several maps
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    split: Option<bool>,
    /// Whether blank space round the map is margin, rather than cells
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    margin: Option<bool>,
    /// Whether a first row and column that count upwards are labels, rather than cells
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    labels: Option<bool>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading a picture")]
struct PictureFlags {
    /// The brightness that separates walls from floor
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    /// Whether the walls are the light part
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    invert: Option<bool>,
    /// The start, in the picture's pixels
    #[arg(long, value_name = "X,Y", value_parser = point)]
    start_at: Option<Point>,
    /// The goal, in the picture's pixels
    #[arg(long, value_name = "X,Y", value_parser = point)]
    goal_at: Option<Point>,
    /// The maze's corners, clockwise from the top left
    #[arg(long, value_name = "X,Y", value_parser = point, num_args = 4)]
    corners: Vec<Point>,
    /// How to read the walls that are unclear
    #[arg(long, value_parser = one_of::<Doubts>())]
    doubts: Option<Doubts>,
}

pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&value| value.into());
    PossibleValuesParser::new(names)
        .try_map(|text| text.parse().map_err(|_| "there is no such value"))
}

fn legend_entry(entry: &str) -> Result<(String, Role), String> {
    let (symbol, role) = entry
        .rsplit_once('=')
        .ok_or("write SYMBOL=ROLE, as in X=wall")?;
    Ok((
        symbol.into(),
        Role::from_str(role).map_err(|fault| fault.to_string())?,
    ))
}

fn point(text: &str) -> Result<Point, &'static str> {
    let parse = |(x, y): (&str, &str)| {
        Some(Point {
            x: x.trim().parse().ok()?,
            y: y.trim().parse().ok()?,
        })
    };
    text.split_once(',')
        .and_then(parse)
        .ok_or("write X,Y in pixels, as in 120,45")
}

impl OptionFlags {
    pub fn options(&self) -> Options {
        let OptionFlags {
            rules,
            text,
            picture,
        } = self;
        Options {
            text: TextOptions {
                kind: rules.kind,
                legend: (!text.legend.is_empty()).then(|| text.legend.iter().cloned().collect()),
                index: text.index,
                layout: text.layout,
                header: text.header,
                split: text.split,
                margin: text.margin,
                labels: text.labels,
            },
            ends: EndOptions {
                start: rules.start,
                goal: rules.goal,
            },
            rules: RuleOptions {
                order: rules.order.clone(),
                count_start: rules.count_start,
                diagonals: rules.diagonals,
                turn_cost: rules.turn_cost,
                facing: rules.facing.clone(),
                fewest_turns: rules.fewest_turns,
                min_run: rules.min_run,
                max_run: rules.max_run,
                slide: rules.slide,
                allow: rules.allow.clone(),
                breaks: rules.breaks,
            },
            picture: PictureOptions {
                threshold: picture.threshold,
                invert: picture.invert,
                start_at: picture.start_at,
                goal_at: picture.goal_at,
                corners: picture.corners[..].try_into().ok(),
                doubts: picture.doubts,
            },
            search: SearchOptions::default(),
        }
    }
}

/// A choice's label, and then its flags.
pub fn hint(choice: &Choice) -> String {
    let options = serde_json::to_value(&choice.options).unwrap_or_default();
    let flags: Vec<String> = options
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| flag(name, value))
        .collect();
    format!("{}: {}", choice.label, flags.join(" "))
}

fn flag(name: &str, value: &Value) -> String {
    let name = name.to_kebab_case();
    match value {
        Value::Object(legend) if name == "legend" => {
            let entry = |(symbol, role): (&String, &Value)| {
                let is_typable = symbol.len() <= 40 && !symbol.contains(char::is_control);
                let symbol = if is_typable {
                    symbol.replace('\'', r"'\''")
                } else {
                    quoted(symbol)
                };
                format!("--legend '{symbol}={}'", spelled(role))
            };
            legend.iter().map(entry).collect::<Vec<_>>().join(" ")
        }
        // These flags take a value only after `=`, so that a file's name may follow them.
        Value::Bool(is_on) if matches!(&*name, "count-start" | "fewest-turns" | "slide") => {
            if *is_on {
                format!("--{name}")
            } else {
                format!("--{name}=false")
            }
        }
        _ => format!("--{name} {}", spelled(value)),
    }
}

fn spelled(value: &Value) -> String {
    match value {
        Value::String(text) if text.is_empty() => "''".into(),
        Value::String(text) => text.clone(),
        Value::Array(points) => points.iter().map(spelled).collect::<Vec<_>>().join(" "),
        Value::Object(cell) if cell.contains_key("row") => {
            format!("{},{}", cell["row"], cell["col"])
        }
        Value::Object(point) => format!("{},{}", point["x"], point["y"]),
        _ => value.to_string(),
    }
}
