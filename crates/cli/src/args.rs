//! The flags, and the help that goes with them.

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use mazemole_core::{Cell, Diagonals, Error, Kind, Layout, Method, Options, Role, generate::Style};
use std::{path::PathBuf, str::FromStr};

const AFTER_HELP: &str = "\
A map is rows of cells: # wall, . floor, A start, B goal. A mole's map has # rock, . earth, _ tunnel, o oil.
Other symbols, number grids, thin walls, lists of lists, Moving AI files and pictures are recognised too.

Examples:
  mazemole maze.txt                      the moves, such as RRDDR
  mazemole --json < soil.txt             the whole answer
  mazemole maze.txt --check DDRRU        where a claimed answer goes wrong
  mazemole maze.png --png solved.png     a picture, solved
  mazemole generate soil 30 60 | mazemole --draw

Exit status: 0 solved, 1 no route (with --check or --scenarios: not the best), 2 bad input.";

/// Finds the best route through a maze, a mole's map or a cost grid.
///
/// Prints the moves for a maze, the cells dug for a mole and the cost for a cost grid.
/// What it assumed about the input goes to standard error.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A text or a picture; standard input if left out or -
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub reading: ReadingFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Prints a seeded map
    Generate {
        #[arg(value_parser = one_of(Style::ALL, Style::name), default_value = "corridors")]
        style: Style,
        #[arg(default_value_t = 21)]
        rows: u32,
        /// As many as the rows if left out
        cols: Option<u32>,
        #[arg(long, default_value_t = 0)]
        seed: u32,
        /// The percentage of a maze's inner walls to knock through
        #[arg(long, default_value_t = 0, value_name = "PERCENT")]
        loops: u8,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Draw the solved map in the terminal
    #[arg(long, conflicts_with_all = ["json", "task"])]
    pub draw: bool,
    /// Write the solved map as SVG
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Write the solved map as PNG
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Judge an answer: moves, a list of cells, or a number; @FILE reads it from a file, and - from standard input
    #[arg(long, value_name = "CLAIM", group = "task", allow_hyphen_values = true)]
    pub check: Option<String>,
    /// Count the routes that tie for best
    #[arg(long, group = "task")]
    pub count: bool,
    /// Print every step of a search
    #[arg(long, group = "task", value_parser = one_of(Method::ALL, Method::name))]
    pub method: Option<Method>,
    /// Solve each query of a Moving AI scenario file, and report its length beside the published one
    #[arg(long, value_name = "FILE.scen", group = "task")]
    pub scenarios: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    #[arg(long, value_parser = one_of(Kind::ALL, Kind::name))]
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
    #[arg(long)]
    count_start: bool,
    /// Eight-way moves: octile (√2, no cut corners) or king (one step each)
    #[arg(long, value_parser = one_of(Diagonals::ALL, Diagonals::name))]
    diagonals: Option<Diagonals>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingFlags {
    /// What a symbol stands for: wall, floor, rock, tunnel, earth, oil, start, goal or a cost; repeatable
    #[arg(long, value_name = "SYMBOL=ROLE", value_parser = legend_entry, allow_hyphen_values = true)]
    legend: Vec<(String, Role)>,
    /// Which of several maps in the text, from 0
    #[arg(long, value_name = "N")]
    index: Option<u32>,
    /// How the text is cut into cells
    #[arg(long, value_parser = one_of(Layout::ALL, Layout::name))]
    layout: Option<Layout>,
    /// Whether numbers on the first line are a header to skip
    #[arg(long, value_name = "BOOL")]
    header: Option<bool>,
    /// Whether blank lines split the text into several maps
    #[arg(long, value_name = "BOOL")]
    split: Option<bool>,
    /// Whether blank space round the map is margin, rather than cells
    #[arg(long, value_name = "BOOL")]
    margin: Option<bool>,
    /// In a picture, the brightness that parts walls from floor
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    /// In a picture, whether the walls are the light part
    #[arg(long, value_name = "BOOL")]
    invert: Option<bool>,
}

fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(|text| text.parse())
}

fn legend_entry(entry: &str) -> Result<(String, Role), String> {
    let (symbol, role) = entry.rsplit_once('=').ok_or("write SYMBOL=ROLE, as in X=wall")?;
    Ok((symbol.into(), role.parse().map_err(|error: Error| error.to_string())?))
}

impl Cli {
    pub fn options(&self) -> Options {
        let RuleFlags { kind, start, goal, ref order, count_start, diagonals } = self.rules;
        let ReadingFlags { ref legend, index, layout, header, split, margin, threshold, invert } = self.reading;
        let legend = (!legend.is_empty()).then(|| legend.iter().cloned().collect());
        let (order, count_start, method) = (order.clone(), count_start.then_some(true), self.output.method);
        Options {
            kind,
            legend,
            start,
            goal,
            order,
            count_start,
            index,
            diagonals,
            method,
            layout,
            header,
            split,
            margin,
            threshold,
            invert,
        }
    }
}
