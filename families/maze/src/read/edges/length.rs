//! Lengths as exact decimals.

use dashu_int::UBig;
use munchhausen_core::input::plain_signs;
use munchhausen_core::math::Decimal;

const MOST_DIGITS: i64 = 100;

/// `digits / 10^decimals`.
pub(crate) struct Length {
    pub digits: UBig,
    pub decimals: usize,
}

/// `12`, `1.5`, `1,5`, `.5`, `2.5e-3` or `1_000`. The error completes "the length ...".
pub(crate) fn read(word: &str) -> Result<Length, String> {
    if let Ok(whole) = word.parse::<u64>() {
        return Ok(Length { digits: whole.into(), decimals: 0 });
    }
    let plain = plain_signs(word).replace(',', ".");
    let length = Decimal::read(plain.strip_prefix(['-', '+']).unwrap_or(&plain))
        .ok_or("is not a decimal number, such as 12 or 1.5")?;
    if plain.starts_with('-') && !length.digits.is_empty() {
        return Err("is negative".into());
    }
    if length.power < -MOST_DIGITS || length.power > MOST_DIGITS - length.digits.len() as i64 {
        return Err(format!("is past the limit of {MOST_DIGITS} digits on a side of the point"));
    }
    let (digits, decimals) = length.scaled();
    Ok(Length { digits, decimals })
}

/// Whether the one `mark` in a number might part thousands, as in `1,250`.
pub(crate) fn may_part_thousands(word: &str, mark: char) -> bool {
    word.split_once(mark).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3
    })
}
