//! Whole numbers that may pass 128 bits, spelled as in [`super::number::integer`].

use dashu_base::BitTest;
use dashu_int::{IBig, UBig};

use super::number::spelling;
use crate::Error;
use crate::math::Big;

const MOST_DIGITS: usize = 2_000;
/// Ample for any number within the limit, and small enough to compute before refusing it.
const MOST_BITS: usize = 4 * MOST_DIGITS;

/// A number from 0 up. Fit for clap's `value_parser`.
pub fn natural(word: &str) -> Result<Big, String> {
    let (negative, parts) = spelling(word)?;
    match evaluate(&parts).filter(is_within_limit) {
        Some(number) if negative && !number.0.is_zero() => Err("it cannot be negative".into()),
        Some(number) => Ok(number),
        None => Err(format!("it is past the limit of {MOST_DIGITS} digits")),
    }
}

/// Holds a number that did not come through [`natural`] to the same limit, and to a least value.
pub fn validate(number: &Big, what: &str, least: u8) -> Result<(), Error> {
    if number.0 < IBig::from(least) {
        Err(Error::new(format!("{what} must be at least {least}")))
    } else if is_within_limit(number) {
        Ok(())
    } else {
        Err(Error::past_limit(what, format!("{MOST_DIGITS} digits")))
    }
}

fn is_within_limit(number: &Big) -> bool {
    number.0.bit_len() <= 3 * MOST_DIGITS || number.0 < IBig::from(10).pow(MOST_DIGITS)
}

fn evaluate([factor, base, exponent]: &[String; 3]) -> Option<Big> {
    let parse = |digits: &str| (digits.len() <= MOST_BITS).then(|| digits.parse::<UBig>().ok())?;
    let (factor, base, exponent) = (parse(factor)?, parse(base)?, exponent.parse().ok()?);
    let least_bits = base.bit_len().saturating_sub(1).checked_mul(exponent)?;
    (least_bits <= MOST_BITS).then(|| Big::of(factor * base.pow(exponent)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_a_googol() {
        let digits = format!("1{}", "0".repeat(100));
        for word in [&digits, "10^100", "1e100", "+1_00^50", " １０E99 "] {
            assert_eq!(natural(word).unwrap().to_string(), digits);
        }
    }

    #[test]
    fn names_what_is_wrong() {
        assert!(natural(&"9".repeat(MOST_DIGITS)).is_ok());
        for word in ["10^2000", "9^99999999999", "2^99999999999999999999", &"9".repeat(99_999)] {
            assert!(natural(word).unwrap_err().contains("limit"));
        }
        assert!(natural("−1").unwrap_err().contains("negative"));
        assert!(natural("1.5").unwrap_err().contains("whole"));
    }
}
