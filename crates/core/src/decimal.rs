//! Numbers as programs print them. The standard float parser would add 20 kB of tables to the page.

/// The value of `7`, `+7`, `-1`, `2.5`, `7.` or `7.000e+00`. It is exact for whole numbers of up to 15 digits.
pub(crate) fn parse(token: &str) -> Option<f64> {
    let (figures, exponent) = token
        .split_once(['e', 'E'])
        .map_or(Some((token, 0_i16)), |(figures, exponent)| Some((figures, exponent.parse().ok()?)))?;
    let (whole, fraction) = figures.split_once('.').unwrap_or((figures, ""));
    let fraction = fraction.trim_end_matches('0');
    let digits = Some(whole.strip_prefix(['+', '-']).unwrap_or(whole)).filter(|digits| !digits.is_empty())?;
    let value = digits
        .chars()
        .chain(fraction.chars())
        .try_fold(0.0, |value, digit| Some(value * 10.0 + f64::from(digit.to_digit(10)?)))?;
    let shift = i64::from(exponent) - fraction.len() as i64;
    let scale = (0..shift.abs().min(300)).fold(1.0, |scale, _| scale * 10.0);
    Some(if shift < 0 { value / scale } else { value * scale } * if whole.starts_with('-') { -1.0 } else { 1.0 })
}

pub(crate) fn is_number(token: &str) -> bool {
    matches!(token.as_bytes(), [b'0'..=b'9']) || parse(token).is_some()
}

/// The value, if it is a whole number from 0 up.
pub(crate) fn whole_number(token: &str) -> Option<u64> {
    token
        .parse()
        .ok()
        .or_else(|| parse(token).filter(|&number| number >= 0.0 && number % 1.0 == 0.0).map(|number| number as u64))
}
