//! The numbers, units and moves that a claim is made of.

use crate::{Code, Direction, Error, Result, read::number, wording::quoted};
use alloc::format;

/// What a number in a claim counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::explain) enum Measure {
    /// The number has no unit. It is the cost that the map asks for, or the count of the moves beside it.
    Unsaid,
    Cost,
    Steps,
    Cells,
    Oil,
    Turns,
}

pub(in crate::explain) type Figure = (Measure, f64);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(f64),
    Unit(Measure),
    /// Letters or words that touch one another, as in `DDR` or `down-right`.
    Moves(&'a str),
    /// A line's end or a bracket, which keeps a number from counting the move beside it.
    Break,
    Gap,
}

pub(super) const WORDS: [(Direction, [&str; 2], &str); 4] = [
    (Direction::Down, ["down", "south"], "dsv↓⬇"),
    (Direction::Left, ["left", "west"], "lw<←⬅"),
    (Direction::Right, ["right", "east"], "re>→➡"),
    (Direction::Up, ["up", "north"], "un^↑⬆"),
];
/// Words that say nothing of the route.
pub(super) const FILLERS: [&str; 28] = [
    "yes",
    "the",
    "is",
    "of",
    "in",
    "with",
    "and",
    "then",
    "go",
    "it",
    "takes",
    "answer",
    "output",
    "result",
    "expected",
    "path",
    "route",
    "shortest",
    "best",
    "minimum",
    "min",
    "total",
    "found",
    "x",
    "times",
    "solution",
    "directions",
    "number",
];

pub(super) fn bad(fault: &str) -> Error {
    let advice = "Give moves such as DDRR or SSEE, cells such as (0,0) (1,0), or one number.";
    Error::new(Code::BadClaim, format!("{fault} {advice}"))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
}

pub(super) fn number_runs(text: &str) -> impl Iterator<Item = &str> {
    let runs =
        text.split(|letter: char| !letter.is_ascii_digit() && letter != '-' && letter != '.');
    runs.filter(|run| run.contains(|letter: char| letter.is_ascii_digit()))
}

pub(super) fn unit(word: &str) -> Option<Measure> {
    match word.strip_suffix('s').unwrap_or(word) {
        "step" | "move" => Some(Measure::Steps),
        "cell" | "square" | "tile" | "node" => Some(Measure::Cells),
        "cost" | "dug" | "sum" | "risk" | "score" => Some(Measure::Cost),
        "length" | "distance" => Some(Measure::Unsaid),
        "oil" => Some(Measure::Oil),
        "turn" => Some(Measure::Turns),
        _ => None,
    }
}

pub(super) fn tokens(mut rest: &str) -> impl Iterator<Item = Result<Token<'_>>> {
    let is_letter = |letter: char| {
        letter.is_alphabetic() || WORDS.iter().any(|(.., letters)| letters.contains(letter))
    };
    core::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let run = |is_part: &dyn Fn(char) -> bool| {
            &rest[..rest.find(|letter| !is_part(letter)).unwrap_or(rest.len())]
        };
        let (piece, token) = if first.is_ascii_digit() {
            let written = run(&|letter| letter.is_ascii_digit() || letter == ',' || letter == '.');
            let (piece, number) = leading_number(written);
            (
                piece,
                number
                    .map(Token::Number)
                    .ok_or_else(|| bad(&format!("{} is not a number.", quoted(piece)))),
            )
        } else if is_letter(first) {
            let word = run(&|letter| is_letter(letter) || letter == '-');
            let token = match unit(word) {
                Some(measure) => Token::Unit(measure),
                None if FILLERS.contains(&word) => Token::Gap,
                None => Token::Moves(word),
            };
            (word, Ok(token))
        } else {
            let piece = &rest[..first.len_utf8()];
            let token = match first {
                '\n' | '\r' | '(' | ')' | '[' | ']' | '{' | '}' => Ok(Token::Break),
                '-' if rest[1..].starts_with(|next: char| next.is_ascii_digit()) => {
                    Err(bad("A count or a cost cannot be negative."))
                }
                _ if first.is_whitespace() || ",;.:=!\"'-*×/|".contains(first) => Ok(Token::Gap),
                _ => Ok(Token::Moves(piece)),
            };
            (piece, token)
        };
        rest = &rest[piece.len()..];
        Some(token)
    })
}

/// The number at the start of a run of digits, commas and points, with its text.
fn leading_number(written: &str) -> (&str, Option<f64>) {
    let whole = written.trim_end_matches([',', '.']);
    match number::with_thousands(whole) {
        Some(number) => (whole, Some(number as f64)),
        None => (whole, whole.split(',').next().and_then(number::parse)),
    }
}
