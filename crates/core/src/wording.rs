//! Small helpers for sentences that users read.

use alloc::{
    format,
    string::{String, ToString},
};

/// `1234567` as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(number: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(number),
        if number == 1 { "" } else { "s" }
    )
}

/// A piece of the user's text, cut short and with control characters spelled out, so it is safe in a terminal.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    if text == " " {
        return "a space".into();
    }
    let mut shown = String::from("“");
    for letter in text.chars().take(LONGEST) {
        if letter.is_control() {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown + "”"
}

/// The text with its first letter in upper case.
pub fn sentence(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
