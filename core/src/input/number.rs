//! Integers, ranges and sizes as they are typed. Each function is fit for clap's `value_parser`.

use std::ops::RangeInclusive;

use super::plain_sign;
use crate::math::Decimal;

/// A typed integer taken apart: a sign, and the digits of factor × base ^ exponent.
pub(super) fn spelling(word: &str) -> Result<(bool, [String; 3]), String> {
    let plain: String = word.trim().chars().map(plain_sign).filter(|&c| c != '_').collect();
    let magnitude = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let parts = match magnitude.split_once('^') {
        Some((base, exponent)) => ["1", base, exponent].map(String::from),
        None => whole_decimal(magnitude).unwrap_or_default(),
    };
    if magnitude.matches('^').count() > 1 {
        return Err("a power of a power is not read: write one power, as in 10^6".into());
    }
    if parts.iter().any(|part| part.is_empty() || !part.bytes().all(|b| b.is_ascii_digit())) {
        return Err("expected a whole number, such as 12, 1_000_000, 10^6 or 1e6".into());
    }
    Ok((plain.starts_with('-'), parts))
}

/// A spreadsheet writes a whole number as `12.0`, `12.00` or `1.2E+01`; but in `1.000` the point may
/// part thousands.
fn whole_decimal(text: &str) -> Option<[String; 3]> {
    let has_many_places = text.split_once('.').is_some_and(|(_, places)| places.len() > 2);
    if text.starts_with('.')
        || text.ends_with('.')
        || (has_many_places && !text.contains(['e', 'E']))
    {
        return None;
    }
    let Decimal { digits, power } = Decimal::read(text)?;
    Some([format!("0{digits}"), "10".into(), power.to_string()])
}

/// `1000000`, `1_000_000`, `10^6` or `1e6`, with an optional sign.
pub fn integer<T: TryFrom<i128>>(word: &str) -> Result<T, String> {
    if let Some(plain) = word.parse().ok().and_then(|plain| T::try_from(plain).ok()) {
        return Ok(plain);
    }
    let (negative, [factor, base, exponent]) = spelling(word)?;
    let value = || {
        let power = base.parse::<i128>().ok()?.checked_pow(exponent.parse().ok()?)?;
        let magnitude = factor.parse::<i128>().ok()?.checked_mul(power)?;
        T::try_from(if negative { -magnitude } else { magnitude }).ok()
    };
    value().ok_or_else(|| match T::try_from(-1) {
        Err(_) if negative => "it cannot be negative".into(),
        _ => "it is past the limit".into(),
    })
}

/// `A..B`, which includes both ends, or a single number.
pub fn range<T: TryFrom<i128> + PartialOrd>(word: &str) -> Result<RangeInclusive<T>, String> {
    let (first, last) = word.split_once("..").unwrap_or((word, word));
    let (first, last) = (integer(first)?, integer(last)?);
    if first > last {
        return Err("a range runs upwards, as in 1..20".into());
    }
    Ok(first..=last)
}

/// `WxH`, or `N` for N×N, as (width, height).
pub fn size<T: TryFrom<i128>>(word: &str) -> Result<(T, T), String> {
    let is_times = |c: char| matches!(plain_sign(c), 'x' | 'X' | '*');
    let (width, height) = word.split_once(is_times).unwrap_or((word, word));
    Ok((integer(width)?, integer(height)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_a_million() {
        for word in
            ["1000000", "1_000_000", "10^6", "1e6", "1E6", "+1000^2", "1000000.0", "0.10E+07"]
        {
            assert_eq!(integer::<u32>(word), Ok(1_000_000));
        }
        assert_eq!(integer::<i8>("−7"), Ok(-7));
    }

    #[test]
    fn names_what_is_wrong() {
        assert!(integer::<u64>("10^30").unwrap_err().contains("limit"));
        assert!(integer::<u64>("9^99999999999").unwrap_err().contains("limit"));
        assert!(integer::<u64>("-1").unwrap_err().contains("negative"));
        for word in ["1.5", "1.000", "1.25e1", ".0", ".e1"] {
            assert!(integer::<u64>(word).unwrap_err().contains("whole"));
        }
        assert!(range::<u64>("5..2").unwrap_err().contains("upwards"));
    }

    #[test]
    fn reads_ranges_and_sizes() {
        assert_eq!(range::<u32>("2..1e1"), Ok(2..=10));
        assert_eq!(size::<u32>("4×3"), Ok((4, 3)));
        assert_eq!(size::<u32>("5"), Ok((5, 5)));
    }
}
