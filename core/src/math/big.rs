//! The one type in which an answer stores a number that may pass 2^53.

use std::borrow::Cow;
use std::fmt;

use dashu_int::IBig;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const MOST_DIGITS: usize = 1_000_000;

/// An integer of any size. In JSON it is a string of digits, which every reader keeps exact.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Big(pub IBig);

impl Big {
    pub fn of(number: impl Into<IBig>) -> Self {
        Self(number.into())
    }

    /// The number in a machine type, if it fits.
    pub fn to<T: for<'a> TryFrom<&'a IBig>>(&self) -> Option<T> {
        T::try_from(&self.0).ok()
    }
}

impl fmt::Display for Big {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Big {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Big {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        if digits.len() > MOST_DIGITS {
            let message = format!("a number is past the limit of {MOST_DIGITS} digits");
            return Err(de::Error::custom(message));
        }
        digits.parse().map(Self).map_err(|_| de::Error::custom("expected a string of digits"))
    }
}

impl JsonSchema for Big {
    fn schema_name() -> Cow<'static, str> {
        "BigInteger".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^-?[0-9]+$" })
    }
}
