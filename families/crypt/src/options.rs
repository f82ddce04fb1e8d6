//! The options that change which digits a puzzle may use.

use std::collections::BTreeMap;

use munchhausen_core::Error;
use munchhausen_core::error::InField;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::{Digits, digit};

/// Which digits may go where. Digits above 9 are written A to Z.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CryptOptions")]
pub struct Options {
    pub base: u8,
    /// Whether a number of two or more places may start with 0.
    pub leading_zero: bool,
    /// The only digits for letters and dots.
    pub only: Option<String>,
    /// The exact stock of digits for every place written.
    #[serde(rename = "use")]
    pub stock: Option<String>,
    /// Whether a dot must differ from every letter.
    pub dots_differ: bool,
    /// Letters whose digit is fixed.
    pub given: BTreeMap<String, u8>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            base: 10,
            leading_zero: false,
            only: None,
            stock: None,
            dots_differ: false,
            given: BTreeMap::new(),
        }
    }
}

impl Options {
    pub fn allowed_digits(&self) -> Result<Digits, Error> {
        if !(2..=36).contains(&self.base) {
            return Err(Error::new("--base must be from 2 to 36").in_field("base"));
        }
        match &self.only {
            Some(only) => Ok(self.digits("--only", only).in_field("only")?.into_iter().collect()),
            None => Ok(Digits::below(self.base)),
        }
    }

    pub fn stock_digits(&self) -> Result<Option<Vec<u8>>, Error> {
        self.stock.as_ref().map(|stock| self.digits("--use", stock).in_field("use")).transpose()
    }

    fn digits(&self, option: &str, figures: &str) -> Result<Vec<u8>, Error> {
        if figures.is_empty() {
            return Err(Error::new(format!("{option} needs at least one digit")));
        }
        let wrong = |figure| {
            Error::new(format!(
                "{option} has `{figure}`, which is not a digit in base {}",
                self.base
            ))
        };
        figures
            .chars()
            .map(|figure| digit(figure, self.base).ok_or_else(|| wrong(figure)))
            .collect()
    }
}
