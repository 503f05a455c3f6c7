//! The arguments that say what to do, and the help that goes with them.

use crate::{
    flags::{OptionFlags, one_of},
    steps::SearchFlags,
    testing::TestArgs,
};
use clap::{Args, Parser, Subcommand};
use mazemole_core::{
    Method, Options,
    generate::{Difficulty, Recipe, Style},
};
use std::path::PathBuf;

const AFTER_HELP: &str = "\
A map is rows of cells: # wall, . floor, A start, B goal. A mole's map has # rock, . earth, _ tunnel, o oil.
Other symbols, number grids, thin walls, lists of lists, Moving AI files and pictures are recognised too.

Examples:
  mazemole maze.txt                      the moves, such as RRDDR
  mazemole --json < soil.txt             the whole answer
  mazemole maze.txt --check DDRRU        where a claimed answer goes wrong
  mazemole maze.png --png solved.png     a picture, solved
  mazemole test -- python3 bfs.py        the smallest map on which a program is wrong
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
    /// Leave the route out of --draw, --svg and --png, and print no answer
    #[arg(long, help_heading = "Output")]
    pub no_route: bool,
    /// With --check, exit with 0 for a route that ties with the best too
    #[arg(long, requires = "check", help_heading = "Output")]
    pub accept_ties: bool,
    #[command(flatten)]
    flags: OptionFlags,
    #[command(flatten)]
    search: SearchFlags,
}

impl Cli {
    pub fn options(&self) -> Options {
        self.flags
            .options()
            .with(|new| new.search = self.search.options(self.output.method))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Prints a seeded map
    Generate(GenerateArgs),
    /// Finds the smallest map on which your program is wrong
    Test(Box<TestArgs>),
}

#[derive(Args)]
pub struct GenerateArgs {
    #[arg(value_parser = one_of::<Style>(), default_value = "corridors")]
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
    /// Thin walls between the cells, for a style of maze
    #[arg(long)]
    thin: bool,
    #[arg(long, value_parser = one_of::<Difficulty>())]
    difficulty: Option<Difficulty>,
}

impl GenerateArgs {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            style: self.style,
            rows: self.rows,
            cols: self.cols.unwrap_or(self.rows),
            seed: self.seed,
            loops: self.loops,
            thin: self.thin,
            difficulty: self.difficulty,
        }
    }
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
    /// Write the solved map as SVG; - is standard output
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Write the solved map as PNG; - is standard output
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Judge an answer: moves, a list of cells, or a number; "@FILE" reads it from a file, and - from standard input
    #[arg(long, value_name = "CLAIM", group = "task", allow_hyphen_values = true)]
    pub check: Option<String>,
    /// Count the routes that tie for best
    #[arg(long, group = "task")]
    pub count: bool,
    /// Print every step of a search
    #[arg(long, group = "task", value_parser = one_of::<Method>())]
    pub method: Option<Method>,
    /// Print a link that opens the map in the page at this address; with --method, it shows that search
    #[arg(long, value_name = "BASE", conflicts_with_all = ["check", "count", "scenarios"])]
    pub link: Option<String>,
    /// Solve each query of a Moving AI scenario file, and report its length beside the published one
    #[arg(long, value_name = "FILE.scen", group = "task")]
    pub scenarios: Option<PathBuf>,
}
