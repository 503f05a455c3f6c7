//! Reads what a user says the answer is, as people and programs write it.

mod cells;
mod moves;
mod tokens;

pub(super) use tokens::{Figure, Measure};

use crate::{Cell, Direction, Puzzle, Result, read::number};
use alloc::{string::String, vec::Vec};
use cells::{cells_with_figures, is_cell_word};
use moves::{moves, take_figures};
use tokens::{FILLERS, Token, number_runs, tokens, unit, words};

#[derive(Clone)]
pub(super) enum Claim {
    NoRoute,
    /// Only figures, as in `17 dug, 2 oil`.
    Figures,
    Moves(Vec<Direction>),
    Cells(Vec<Cell>),
}

/// What programs print for no route, and the words with which a sentence says so.
const NO_ROUTE: [&str; 7] = ["-1", "none", "null", "nil", "false", "inf", "infinity"];
const DENIALS: [&str; 7] = [
    "no",
    "not",
    "cannot",
    "impossible",
    "unreachable",
    "unsolvable",
    "trapped",
];

/// The claim, and the figures that it states.
pub(super) fn parse(claim: &str, puzzle: &Puzzle) -> Result<(Claim, Vec<Figure>)> {
    let text = normalised(claim);
    if says_no_route(&text) {
        return Ok((Claim::NoRoute, Vec::new()));
    }
    let text = without_case_label(&text);
    if is_list_of_cells(text) {
        let (cells, figures) = cells_with_figures(text, puzzle)?;
        return Ok((Claim::Cells(cells), figures));
    }
    let mut tokens: Vec<Token> = tokens(text).collect::<Result<_>>()?;
    let figures = take_figures(&mut tokens);
    if !figures.is_empty() && !tokens.iter().any(|token| matches!(token, Token::Moves(_))) {
        return Ok((Claim::Figures, figures));
    }
    Ok((Claim::Moves(moves(&tokens, puzzle)?), figures))
}

/// Whether the claim has more numbers than its units and moves account for, or names rows and columns.
fn is_list_of_cells(text: &str) -> bool {
    if words(text).any(|word| ["row", "col", "c", "y"].contains(&word))
        && number_runs(text).next().is_some()
    {
        return true;
    }
    let is_move = |word: &str| unit(word).is_none() && (!is_cell_word(word) || word == "r");
    let has_moves = words(text).any(is_move) || text.contains(['↓', '←', '↑', '→', '^', '<', '>']);
    // `S` and `E` are the ends of a list, or with a number each, south and east.
    let labels = words(text)
        .filter(|word| unit(word).is_some() || ["s", "e"].contains(word))
        .count();
    let commas = text.split(|letter: char| !letter.is_ascii_digit() && letter != ',');
    let thousands: usize = commas
        .filter(|run| number::with_thousands(run.trim_end_matches(',')).is_some())
        .map(|run| run.trim_end_matches(',').matches(',').count())
        .sum();
    let is_bracketed = labels == 0 && text.contains(['(', '[']);
    // `1,200` is one number, but in brackets it is a row and a column.
    let mut numbers = number_runs(text).count();
    if !is_bracketed {
        numbers -= thousands;
    }
    !has_moves && numbers > labels.max(1)
}

/// The claim in small letters, with spaces for the arrows that only join its parts.
fn normalised(claim: &str) -> String {
    let mut text = claim
        .to_lowercase()
        .replace(['\u{FEFF}', '\u{FE0F}', '`'], "");
    for arrow in ["-->", "->", "=>", "⇒", "⟶"] {
        text = text.replace(arrow, " ");
    }
    // Among letters or cells, `>` and `→` join. Among other arrows, they are moves.
    let has_letters = words(&text).any(|word| {
        !word.bytes().all(|letter| letter == b'v')
            && unit(word).is_none()
            && !FILLERS.contains(&word)
    });
    let has_pairs = number_runs(&text).nth(3).is_some()
        && text.contains(',')
        && !text.contains(['↓', '↑', '←', 'v', '^', '<']);
    if has_letters || has_pairs {
        text = text.replace(['>', '→', '➡'], " ");
    }
    text.trim().into()
}

fn says_no_route(text: &str) -> bool {
    let last = text
        .rsplit([':', '='])
        .next()
        .unwrap_or(text)
        .trim_matches([' ', '.', '!', '"', '\'']);
    let denies = words(text).any(|word| DENIALS.contains(&word));
    NO_ROUTE.contains(&last) || denies && number_runs(without_case_label(text)).next().is_none()
}

/// Without the `Case #1:` that some judges want.
fn without_case_label(text: &str) -> &str {
    text.strip_prefix("case")
        .and_then(|rest| rest.split_once(':'))
        .map_or(text, |(_, rest)| rest.trim_start())
}
