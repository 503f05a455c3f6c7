//! The form of a program's input: what its maps may hold, and how one is written.

mod cells;
mod frame;
mod header;
mod posts;

use super::{
    draft::Draft,
    palette::{Palette, terrains},
};
use cells::CellStyle;
use frame::Frame;
use header::Surround;
use mazemole_core::{
    Code, End, Error, Kind, Layout, Options, Puzzle, Reading, Result, Role, Rules, Terrain, edit,
    options::{EndOptions, TextOptions},
    read,
    read::own_symbol,
};
use posts::PostStyle;
use std::ops::RangeInclusive;

/// In bytes. A small sample shows its form as well as a large one, and is much quicker to study.
const LONGEST_SAMPLE: usize = 4_000_000;

/// How the rows of a map are written.
enum Style {
    Cells(CellStyle),
    Posts(PostStyle),
}

pub(super) struct Form {
    pub rules: Rules,
    pub palette: Palette,
    /// The most starts, and the most goals. A map with stops or keys may have no goal.
    pub most_ends: [u32; 2],
    /// What was assumed about the sample.
    pub notes: Vec<String>,
    frame: Frame,
    style: Style,
    surround: Surround,
    /// The options with which a written map is read back.
    options: Options,
}

/// `cause` finishes the sentence "Maps cannot be written like this sample, since …".
fn unwritable(cause: &str) -> Error {
    let message = format!(
        "Maps cannot be written like this sample, since {cause}. \
         Give another sample, or none to get a line ROWS COLS and then rows of #.AB."
    );
    Error::new(Code::BadLayout, message)
}

impl Form {
    /// A line `ROWS COLS`, and then the rows in mazemole's own symbols, or in those of the legend.
    pub fn plain(options: &Options) -> Result<Form> {
        if options.ends != EndOptions::default() || options.text.layout.is_some() {
            let message = "The ends and the layout of the test's maps can be set only by a sample to write them like.";
            return Err(Error::new(Code::BadOption, message));
        }
        let kind = options.text.kind.unwrap_or(Kind::Maze);
        let rules = edit::blank(kind, 2, 2)?.with(options)?.rules();
        let mut symbols: Vec<_> = options.text.legend.clone().into_iter().flatten().collect();
        let is_numeric = kind == Kind::Costs
            && !symbols
                .iter()
                .any(|(_, role)| matches!(role, Role::Cost(_)));
        let mut own_roles = Vec::new();
        if !is_numeric {
            own_roles.extend([Role::START, Role::GOAL]);
            own_roles.extend(terrains(kind));
        }
        for role in own_roles {
            let symbol = own_symbol(role, kind);
            if !symbols
                .iter()
                .any(|(other, its_role)| other == symbol || *its_role == role)
            {
                symbols.push((symbol.into(), role));
            }
        }
        let (layout, gap) = if is_numeric {
            (Layout::Separated, " ")
        } else {
            (Layout::Characters, "")
        };
        Form {
            rules,
            palette: Palette::new(kind, &symbols, is_numeric.then_some(1..=9)),
            most_ends: [1, 1],
            notes: Vec::new(),
            frame: Frame::plain(kind, !is_numeric),
            options: pinned(options, kind, Some(layout), &symbols, rules),
            style: Style::Cells(CellStyle::plain(symbols, gap)),
            surround: Surround::plain(),
        }
        .checked()
    }

    /// The symbols, layout and header of a sample, and its outer wall if it has one.
    pub fn like(sample: &str, options: &Options) -> Result<Form> {
        if sample.len() > LONGEST_SAMPLE {
            return Err(unwritable("it has over 4,000,000 bytes"));
        }
        let reading = read(sample, options)?;
        let puzzle = &reading.puzzle;
        let map = puzzle.map();
        if reading.maps > 1 {
            return Err(unwritable("it holds several maps"));
        }
        if map.codes().contains(&(Terrain::Margin as u8)) {
            return Err(unwritable("it has cells outside its outer wall"));
        }
        let (symbols, costs) = symbols_of(&reading, options);
        let frame = Frame::like(puzzle, &symbols)?;
        let rows = &sample[reading.span.clone()];
        let (style, [opening, closing]) = if map.is_thin() {
            let (style, rest) = PostStyle::like(rows, puzzle, &symbols)?;
            (Style::Posts(style), rest)
        } else {
            let (style, rest) = CellStyle::like(rows, puzzle, &symbols, reading.layout)?;
            (Style::Cells(style), rest)
        };
        let mut notes = reading.note_texts();
        let before = sample[..reading.span.start]
            .trim_start_matches('\u{FEFF}')
            .to_owned()
            + &opening;
        let after = closing + &sample[reading.span.end..];
        let surround = Surround::like(&before, &after, puzzle, &mut notes)?;

        if frame.thickness() > 0 {
            notes.push("The sample has an outer wall, so every map has one".into());
        }

        let palette = if map.is_thin() {
            Palette::new(Kind::Maze, &[(" ".into(), Role::FLOOR)], None)
        } else {
            Palette::new(map.kind(), &symbols, costs)
        };
        notes.extend(missing_terrains(map.kind(), &palette).filter(|_| !map.is_thin()));
        let form = Form {
            rules: puzzle.rules(),
            palette,
            most_ends: [End::Start, End::Goal].map(|end| frame.most_ends(puzzle, end)),
            notes,
            frame,
            style,
            surround,
            options: pinned(
                options,
                map.kind(),
                reading.layout,
                &symbols,
                puzzle.rules(),
            ),
        };
        if !form.reads_back(&form.write(puzzle), puzzle) {
            return Err(unwritable(
                "its own map reads differently when written again",
            ));
        }
        form.checked()
    }

    fn checked(self) -> Result<Form> {
        if matches!(self.palette.ladder[..], [] | [Role::WALL]) {
            return Err(unwritable("no symbol stands for an open cell"));
        }
        Ok(self)
    }

    /// Refuses a form in which few of the first drafts can be written, since a test on so few maps would mislead.
    pub fn check_writes(&self, drafts: impl Iterator<Item = Draft>) -> Result<()> {
        const WANTED: usize = 20;
        const LOOKED_AT: usize = 150;
        let puzzles = drafts
            .take(LOOKED_AT)
            .filter_map(|draft| self.puzzle(&draft));
        let mut written = puzzles.filter(|puzzle| self.reads_back(&self.write(puzzle), puzzle));
        match written.nth(WANTED) {
            Some(_) => Ok(()),
            None => Err(unwritable(
                "other maps in its form do not read back as they were meant",
            )),
        }
    }

    pub fn is_thin(&self) -> bool {
        matches!(self.style, Style::Posts(_))
    }

    /// Whether the header has one number for both sides.
    pub fn is_square(&self) -> bool {
        self.surround.is_square()
    }

    /// The side of a draft whose map has this side.
    pub fn inner_side(&self, side: u32) -> u32 {
        side - 2 * self.frame.thickness()
    }

    /// Moves the ends to where the form has them, and takes away any feature that has lost its partner.
    pub fn tidy(&self, draft: &mut Draft) {
        self.frame.tidy(draft, self.palette.easiest());
    }

    /// `None` where the draft is no puzzle, as when its ends have met.
    pub fn puzzle(&self, draft: &Draft) -> Option<Puzzle> {
        self.frame.puzzle(draft, self.rules)
    }

    pub fn write(&self, puzzle: &Puzzle) -> String {
        let rows = match &self.style {
            Style::Cells(style) => style.rows(puzzle),
            Style::Posts(style) => style.rows(puzzle),
        };
        self.surround.around(&rows, puzzle.map())
    }

    /// Whether the text means this puzzle, so that no program is blamed for a slip in writing it.
    pub fn reads_back(&self, text: &str, puzzle: &Puzzle) -> bool {
        let mut options = self.options.clone();
        // Ends that were given as options are not in the text, so the options must name this puzzle's.
        options.ends.start = options.ends.start.and(puzzle.starts().first().copied());
        options.ends.goal = options.ends.goal.and(puzzle.goals().first().copied());
        let is_same =
            |options: &Options| read(text, options).is_ok_and(|again| again.puzzle == *puzzle);
        if is_same(&options) {
            return true;
        }
        // A random map can happen to look as if it had labels, a margin or a header, which a program never wonders about.
        options.text.labels = Some(false);
        options.text.margin = Some(false);
        options.text.split = Some(false);
        options.text.header = Some(self.surround.has_size());
        is_same(&options)
    }
}

/// The sample's symbols with any others that the options name, and the range of the costs that it writes as numbers.
fn symbols_of(
    reading: &Reading,
    options: &Options,
) -> (Vec<(String, Role)>, Option<RangeInclusive<u32>>) {
    let mut symbols = reading.legend.clone();
    for entry in options.text.legend.clone().into_iter().flatten() {
        if !symbols.contains(&entry) {
            symbols.push(entry);
        }
    }
    symbols.retain(|(symbol, role)| !matches!(role, Role::Cost(_)) || *symbol != role.to_string());

    let (puzzle, map) = (&reading.puzzle, reading.puzzle.map());
    let has_symbol = |role| symbols.iter().any(|&(_, other)| other == role);
    let is_marker = |cell| {
        puzzle
            .end_at(cell)
            .is_some_and(|end| has_symbol(Role::End(end)))
    };
    let numbers = || {
        map.cells()
            .filter(|&cell| map.kind() == Kind::Costs && map.is_open(cell))
            .filter(|&cell| !is_marker(cell) && map.feature(cell).is_none())
            .map(|cell| map.cost(cell))
            .filter(|&cost| !has_symbol(Role::Cost(cost)))
    };
    let costs = numbers().min().zip(numbers().max());
    let costs = costs.map(|(least, most)| least.min(1)..=most);
    (symbols, costs)
}

fn missing_terrains(kind: Kind, palette: &Palette) -> impl Iterator<Item = String> {
    let usual: &[Role] = match kind {
        Kind::Maze => &[Role::WALL],
        Kind::Mole => terrains(kind),
        Kind::Costs => &[],
    };
    let missing = usual.iter().filter(|role| !palette.ladder.contains(role));
    missing.map(move |role| {
        let name = role.describe(kind);
        format!("The sample has no {name}, so no map has any. A legend can give {name} a symbol")
    })
}

/// Options that leave the reader nothing to guess about what the symbols mean.
fn pinned(
    options: &Options,
    kind: Kind,
    layout: Option<Layout>,
    symbols: &[(String, Role)],
    rules: Rules,
) -> Options {
    Options {
        text: TextOptions {
            kind: Some(kind),
            legend: Some(symbols.iter().cloned().collect()),
            layout,
            ..options.text.clone()
        },
        ends: options.ends.clone(),
        rules: rules.to_options(),
        ..Options::default()
    }
}
