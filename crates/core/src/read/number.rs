//! Numbers as programs print them.

/// The value of `7`, `+7`, `-1`, `2.5`, `7.` or `7.000e+00`. Words such as `inf` are no numbers.
pub(crate) fn parse(token: &str) -> Option<f64> {
    let digits = token.strip_prefix(['+', '-']).unwrap_or(token);
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    token.parse().ok()
}

pub(crate) fn is_number(token: &str) -> bool {
    matches!(token.as_bytes(), [b'0'..=b'9']) || parse(token).is_some()
}

/// The value, if it is a whole number from 0 up.
pub(crate) fn whole_number(token: &str) -> Option<u64> {
    token.parse().ok().or_else(|| {
        parse(token)
            .filter(|&number| number >= 0.0 && number % 1.0 == 0.0)
            .map(|number| number as u64)
    })
}

/// The value of a number whose thousands are set off by commas, as in `1,200`.
pub(crate) fn with_thousands(token: &str) -> Option<u64> {
    let (first, rest) = token.split_once(',')?;
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let mut value: u64 = first
        .parse()
        .ok()
        .filter(|_| first.len() <= 3 && is_digits(first) && !first.starts_with('0'))?;
    for group in rest.split(',') {
        let group: u64 = group
            .parse()
            .ok()
            .filter(|_| group.len() == 3 && is_digits(group))?;
        value = value.checked_mul(1000)?.checked_add(group)?;
    }
    Some(value)
}

/// Whether the token is a number in some notation, even one that is no cost, such as `1,5` or `-2`.
pub(crate) fn is_numeric(token: &str) -> bool {
    is_number(token)
        || token
            .split_once(',')
            .is_some_and(|(whole, rest)| is_number(whole) && rest.split(',').all(is_number))
}
