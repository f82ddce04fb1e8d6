//! How a [`Real`] is printed and stored: `11/16`, or `~` and digits.

use std::borrow::Cow;
use std::fmt;

use dashu_base::UnsignedAbs;
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Real;
use super::real::{FRACTION_BITS, NOISE_BITS};

const PRINTED_DIGITS: usize = 12;
/// Enough for every bit to come back.
const STORED_PLACES: usize = 156;
const MOST_STORED_DIGITS: usize = 100_000;

fn ten_to(power: usize) -> UBig {
    UBig::from(10_u8).pow(power)
}

/// The nearest whole number of 10^-`places`.
fn decimal(units: UBig, places: usize) -> UBig {
    (units * ten_to(places) + (UBig::ONE << (FRACTION_BITS - 1))) >> FRACTION_BITS
}

fn with_point(digits: &str, places: usize) -> String {
    let digits = format!("{digits:0>width$}", width = places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    if fraction.is_empty() { whole.into() } else { format!("{whole}.{fraction}") }
}

impl fmt::Display for Real {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = match self {
            Self::Exact(fraction) => return fraction.fmt(formatter),
            Self::Inexact(_) if self.is_zero() => return formatter.write_str("~0"),
            // The nudge makes a number that is half way round up, whatever its noise.
            Self::Inexact(units) => units.unsigned_abs() + (UBig::ONE << (NOISE_BITS / 2)),
        };
        let all = decimal(units, STORED_PLACES);
        let excess = all.to_string().len() - PRINTED_DIGITS;
        let rounded = (all + ten_to(excess) / 2_u8) / ten_to(excess);
        let mut digits = rounded.to_string();
        let excess = excess + digits.len() - PRINTED_DIGITS;
        digits.truncate(PRINTED_DIGITS);
        digits += &"0".repeat(excess.saturating_sub(STORED_PLACES));
        let sign = if self.is_negative() { "-" } else { "" };
        write!(formatter, "~{sign}{}", with_point(&digits, STORED_PLACES.saturating_sub(excess)))
    }
}

impl Serialize for Real {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Exact(fraction) => serializer.collect_str(fraction),
            Self::Inexact(units) => {
                let sign = if *units < IBig::ZERO { "-" } else { "" };
                let digits = decimal(units.unsigned_abs(), STORED_PLACES).to_string();
                serializer.serialize_str(&format!("~{sign}{}", with_point(&digits, STORED_PLACES)))
            }
        }
    }
}

fn stored(text: &str) -> Option<Real> {
    if let Some(decimal) = text.strip_prefix('~') {
        let (whole, places) = decimal.split_once('.').unwrap_or((decimal, ""));
        let digits: IBig = format!("{whole}{places}").parse().ok()?;
        let units = RBig::from_parts(digits << FRACTION_BITS, ten_to(places.len()));
        return Some(Real::Inexact(units.round()));
    }
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let bottom = bottom.parse().ok().filter(|bottom: &UBig| !bottom.is_zero())?;
    Some(Real::Exact(RBig::from_parts(top.parse().ok()?, bottom)))
}

impl<'de> Deserialize<'de> for Real {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if text.len() > MOST_STORED_DIGITS {
            let message = format!("a number is past the limit of {MOST_STORED_DIGITS} digits");
            return Err(de::Error::custom(message));
        }
        stored(&text).ok_or_else(|| de::Error::custom("expected a fraction, or ~ and a decimal"))
    }
}

impl JsonSchema for Real {
    fn schema_name() -> Cow<'static, str> {
        "RealNumber".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": r"^(-?[0-9]+(/[0-9]+)?|~-?[0-9]+(\.[0-9]+)?)$" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::evaluate;

    #[test]
    fn prints_twelve_significant_digits() {
        for (number, printed) in [
            ("3*sqrt(3)", "~5.19615242271"),
            ("-0.001*sqrt(2)", "~-0.00141421356237"),
            ("1.5", "~1.50000000000"),
            ("9.9999999999996", "~10.0000000000"),
            ("1.000000000005", "~1.00000000001"),
            ("1e14*sqrt(2)", "~141421356237000"),
            ("sqrt(2)-sqrt(8)/2", "~0"),
        ] {
            assert_eq!(evaluate(number).unwrap().to_inexact().to_string(), printed);
        }
    }

    #[test]
    fn every_bit_survives_json() {
        for number in ["-sqrt(2)/1000", "1e9*sqrt(7)", "-11/16", "0"] {
            let number = evaluate(number).unwrap();
            let back: Real =
                serde_json::from_str(&serde_json::to_string(&number).unwrap()).unwrap();
            assert_eq!((back.is_exact(), back.units()), (number.is_exact(), number.units()));
        }
        assert!(stored("1/0").is_none());
    }
}
