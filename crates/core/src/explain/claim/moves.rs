//! Moves with numbers among them, which count either one move or the whole route.

use super::tokens::{Figure, Measure, Token, WORDS, bad};
use crate::{Direction, Puzzle, Result, limits, wording::quoted};
use alloc::{format, vec::Vec};

/// Takes out the numbers that speak of the whole route. Those that are left count the moves beside them.
pub(super) fn take_figures(tokens: &mut Vec<Token>) -> Vec<Figure> {
    // The tokens without the gaps, and whether each touches a single move, as the 4 of `D4` does.
    let mut solid = Vec::new();
    let mut glued = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        if token != Token::Gap {
            let around = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
            solid.push(token);
            glued.push(around.iter().any(is_one_move));
        }
    }
    let count =
        |is_wanted: fn(&Token) -> bool| solid.iter().filter(|token| is_wanted(token)).count();
    let is_spelled = solid
        .iter()
        .any(|token| matches!(token, Token::Moves(word) if word.len() > 1 && is_one_move(token)));
    let are_counts_likely = is_spelled
        || count(|token| matches!(token, Token::Number(_))) > 1
        || count(|token| matches!(token, Token::Moves(_))) == 1;
    // In "cost 5, steps 4" the units come first, and in "5 dug, 4 steps" last.
    let mut has_label = false;
    let mut figures = Vec::new();
    tokens.clear();
    for (at, &token) in solid.iter().enumerate() {
        let near = |by: isize| solid.get(at.wrapping_add_signed(by));
        let Token::Number(number) = token else {
            has_label = matches!(token, Token::Unit(_))
                && (has_label
                    || !matches!(near(-1), Some(Token::Number(_)))
                    || figures.is_empty()
                    || tokens.last() == Some(&Token::Break));
            tokens.extend(matches!(token, Token::Moves(_)).then_some(token));
            continue;
        };
        let label = near(-1).filter(|_| has_label);
        let counts_move = match (label, near(1)) {
            (None, Some(Token::Unit(Measure::Steps | Measure::Cells))) => {
                is_spelled && near(2).is_some_and(is_one_move)
            }
            (Some(_), _) | (None, Some(Token::Unit(_))) => false,
            (None, next) => {
                glued[at] || are_counts_likely && near(-1).into_iter().chain(next).any(is_one_move)
            }
        };
        has_label = false;
        match label.or(near(1)) {
            _ if counts_move => tokens.push(token),
            Some(&Token::Unit(measure)) => figures.push((measure, number)),
            _ => figures.push((Measure::Unsaid, number)),
        }
        // A break after a labelled figure lets the next unit be a label too.
        tokens.extend(label.map(|_| Token::Break));
    }
    tokens.retain(|token| *token != Token::Break);
    figures
}

/// One letter, arrow or word, or two that make a diagonal. Two bare letters, as in `DR`, count as two moves.
fn is_one_move(token: &Token) -> bool {
    let Token::Moves(word) = token else {
        return false;
    };
    let mut moves = Vec::new();
    if word.len() > 12 || spell_out(word, &mut moves).is_err() {
        return false;
    }
    moves.len() == 1 || diagonal(&moves).is_some() && word.len() != 2
}

fn diagonal(moves: &[Direction]) -> Option<Direction> {
    let &[first, second] = moves else {
        return None;
    };
    Direction::from_delta((
        first.delta().0 + second.delta().0,
        first.delta().1 + second.delta().1,
    ))
}

/// The moves, each as many times as the number beside it says. The first number shows on which side they stand.
pub(super) fn moves(tokens: &[Token], puzzle: &Puzzle) -> Result<Vec<Direction>> {
    let is_count_first = matches!(tokens.first(), Some(Token::Number(_)))
        || !matches!(tokens.last(), Some(Token::Number(_)))
            && !matches!(tokens.get(1), Some(Token::Number(_)));
    let mut moves = Vec::new();
    let mut pending = None;
    for &token in tokens {
        match token {
            Token::Number(count) if is_count_first => pending = Some(count),
            Token::Number(count) => repeat(&mut moves, count)?,
            Token::Moves(word) => {
                let mut spelled = Vec::new();
                spell_out(word, &mut spelled).map_err(|letter| {
                    bad(&format!(
                        "After move {}, {} is not a move.",
                        moves.len() + spelled.len(),
                        quoted(letter)
                    ))
                })?;
                if let Some(direction) =
                    diagonal(&spelled).filter(|_| puzzle.rules().diagonals.is_some())
                {
                    spelled = Vec::from([direction]);
                }
                let mut spelled = spelled.into_iter();
                moves.extend(spelled.next());
                repeat(&mut moves, pending.take().unwrap_or(1.0))?;
                moves.extend(spelled);
            }
            _ => {}
        }
    }
    if pending.is_some() {
        return Err(bad("The last number has no move after it."));
    }
    Ok(moves)
}

/// Makes the last move `count` moves.
fn repeat(moves: &mut Vec<Direction>, count: f64) -> Result<()> {
    if count % 1.0 != 0.0 {
        return Err(bad("A move can be made only a whole number of times."));
    }
    if let Some(last) = moves.pop() {
        limits::check_steps((moves.len() as f64 + count) as u32)?;
        moves.extend(core::iter::repeat_n(last, count as usize));
    }
    Ok(())
}

/// Adds the moves of one word. The error is the first letter that is not a move.
fn spell_out<'a>(word: &'a str, moves: &mut Vec<Direction>) -> core::result::Result<(), &'a str> {
    // The `x` of `Dx4` or `4xD` means "times".
    let mut rest = word.trim_matches('x');
    while let Some(letter) = rest.chars().next() {
        let whole = WORDS.iter().find_map(|(direction, words, _)| {
            Some((
                *direction,
                words.iter().find(|word| rest.starts_with(**word))?.len(),
            ))
        });
        let single = || {
            WORDS
                .iter()
                .find(|(.., letters)| letters.contains(letter))
                .map(|(direction, ..)| (*direction, letter.len_utf8()))
        };
        match whole.or_else(single) {
            Some((direction, length)) => {
                moves.push(direction);
                rest = &rest[length..];
            }
            None => rest = rest.strip_prefix('-').ok_or(&rest[..letter.len_utf8()])?,
        }
    }
    Ok(())
}
