//! The text before and after a map's rows. It is kept word for word, but for the numbers that give the size.

use super::unwritable;
use mazemole_core::{Map, Puzzle, Result, wording::quoted};

const ROW_WORDS: [&str; 5] = ["rows", "row", "height", "h", "r"];
const COL_WORDS: [&str; 6] = ["cols", "columns", "col", "width", "w", "c"];
const SIZE_WORDS: [&str; 5] = ["n", "m", "x", "by", "size"];
/// Numbers on a line with one of these are coordinates, which would be wrong for another map.
const END_WORDS: [&str; 9] = [
    "start",
    "source",
    "entry",
    "entrance",
    "goal",
    "end",
    "exit",
    "target",
    "destination",
];

#[derive(Clone, PartialEq, Eq)]
enum Piece {
    Text(String),
    Rows,
    Cols,
    /// The one number of a square map.
    Side,
}

pub(super) struct Surround {
    before: Vec<Piece>,
    after: String,
}

/// A number in the text before the rows.
struct Number<'a> {
    /// Which of the pieces it is.
    piece: usize,
    digits: &'a str,
    /// The last word before it on its line.
    label: &'a str,
}

impl Surround {
    pub fn plain() -> Surround {
        let text = |text: &str| Piece::Text(text.into());
        Surround {
            before: vec![Piece::Rows, text(" "), Piece::Cols, text("\n")],
            after: "\n".into(),
        }
    }

    pub fn like(
        before: &str,
        after: &str,
        sample: &Puzzle,
        notes: &mut Vec<String>,
    ) -> Result<Surround> {
        let (mut pieces, mut numbers) = cut(before);
        take_size(&mut pieces, &mut numbers, sample.map(), notes);

        // A count of one map, a closing `0 0` and the number of a rule are the same for every map.
        let rules = sample.rules();
        let of_rules = [rules.breaks, rules.turn_cost, rules.min_run, rules.max_run];
        let is_rule = |digits: &str| {
            digits
                .parse()
                .is_ok_and(|value| value > 0 && of_rules.contains(&value))
        };
        let first_size = pieces
            .iter()
            .position(|piece| !matches!(piece, Piece::Text(_)));
        numbers.retain(|number| {
            number.digits != "1" || first_size.is_some_and(|size| number.piece > size)
        });
        let (_, mut closing) = cut(after);
        closing.retain(|number| number.digits != "0");
        if let Some(number) = numbers
            .iter()
            .chain(&closing)
            .find(|number| !is_rule(number.digits))
        {
            let digits = quoted(number.digits);
            return Err(unwritable(&format!(
                "the {digits} beside its map is not the size, and may differ from map to map"
            )));
        }
        Ok(Surround {
            before: pieces,
            after: after.into(),
        })
    }

    pub fn has_size(&self) -> bool {
        self.before
            .iter()
            .any(|piece| !matches!(piece, Piece::Text(_)))
    }

    pub fn is_square(&self) -> bool {
        self.before.contains(&Piece::Side)
    }

    pub fn around(&self, rows: &str, map: &Map) -> String {
        let mut text = String::new();
        for piece in &self.before {
            match piece {
                Piece::Text(kept) => text += kept,
                Piece::Rows | Piece::Side => text += &map.rows().to_string(),
                Piece::Cols => text += &map.cols().to_string(),
            }
        }
        text + rows + &self.after
    }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| other.eq_ignore_ascii_case(word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
}

/// Cuts the text into pieces, and lists the numbers that a program might read. Those in a title are left out.
fn cut(text: &str) -> (Vec<Piece>, Vec<Number<'_>>) {
    let (mut pieces, mut numbers) = (Vec::new(), Vec::new());
    for line in text.split_inclusive('\n') {
        let is_size_word = |word| {
            [&ROW_WORDS[..], &COL_WORDS, &SIZE_WORDS]
                .iter()
                .any(|list| is_among(word, list))
        };
        let is_data =
            words(line).all(is_size_word) || words(line).any(|word| is_among(word, &END_WORDS));
        let mut start = 0;
        for run in line
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        {
            let (head, run) = (&line[..start], &line[start..start + run.len()]);
            // A declaration, as in `int maze[5][7]`, gives the size in brackets.
            if run.as_bytes()[0].is_ascii_digit() && (is_data || head.ends_with('[')) {
                numbers.push(Number {
                    piece: pieces.len(),
                    digits: run,
                    label: words(head).last().unwrap_or_default(),
                });
            }
            pieces.push(Piece::Text(run.into()));
            start += run.len();
        }
    }
    (pieces, numbers)
}

/// Turns the numbers that give the map's size into pieces that stand for it, and takes them off the list.
fn take_size(pieces: &mut [Piece], numbers: &mut Vec<Number>, map: &Map, notes: &mut Vec<String>) {
    let (rows, cols) = (map.rows().to_string(), map.cols().to_string());
    let is_size = |pair: &[Number]| {
        let digits = [pair[0].digits, pair[1].digits];
        digits == [&rows, &cols] || digits == [&cols, &rows]
    };
    if let Some(at) = numbers.windows(2).position(is_size) {
        let label = numbers[at].label;
        let is_labelled = is_among(label, &ROW_WORDS) || is_among(label, &COL_WORDS);
        if rows == cols && !is_labelled {
            notes.push(
                "The sample is square, so its header is taken to give the rows first. \
                 If the columns come first, use an oblong sample"
                    .into(),
            );
        }
        let mut size = [Piece::Rows, Piece::Cols];
        if numbers[at].digits != rows || rows == cols && is_among(label, &COL_WORDS) {
            size.reverse();
        }
        for (number, piece) in numbers.drain(at..at + 2).zip(size) {
            pieces[number.piece] = piece;
        }
    } else if let Some(at) = numbers
        .iter()
        .rposition(|number| number.digits == rows || number.digits == cols)
    {
        let number = numbers.remove(at);
        pieces[number.piece] = if rows == cols {
            notes.push("The header has one number for the size, so every map is square".into());
            Piece::Side
        } else if number.digits == rows {
            Piece::Rows
        } else {
            Piece::Cols
        };
    }
}
