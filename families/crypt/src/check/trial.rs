//! What the two plain methods share: the digits being tried.

use munchhausen_core::claim::Unconfirmed;
use munchhausen_core::run::{Run, Stop};

use crate::rules::{Digits, Rules};

/// Why a plain search ended early.
pub enum Interruption {
    Unable(Unconfirmed),
    Enough,
}

impl<T: Into<Unconfirmed>> From<T> for Interruption {
    fn from(cause: T) -> Self {
        Interruption::Unable(cause.into())
    }
}

pub struct Trial<'a> {
    pub rules: &'a Rules,
    pub run: &'a Run,
    pub digits: Vec<u8>,
    pub steps: u64,
    pub visit: &'a mut dyn FnMut(&[u8]) -> bool,
}

impl Trial<'_> {
    /// Looks at the limits once in `period` steps.
    pub fn step(&mut self, period: u64) -> Result<(), Stop> {
        self.steps += 1;
        if self.steps.is_multiple_of(period) { self.run.check() } else { Ok(()) }
    }

    /// Each digit that `unknown` may have while letters hold `taken`, with what they hold then.
    pub fn choices(
        &self,
        unknown: usize,
        taken: Digits,
    ) -> impl Iterator<Item = (u8, Digits)> + use<> {
        let unknown = &self.rules.unknowns[unknown];
        let is_letter = unknown.is_letter();
        let digits = if is_letter { unknown.digits - taken } else { unknown.digits };
        digits.map(move |digit| (digit, if is_letter { taken | Digits::one(digit) } else { taken }))
    }

    /// Every relation holds; it is a solution if the digits are also used rightly.
    pub fn finish(&mut self) -> Result<(), Interruption> {
        match self.rules.misuse(&self.digits).is_some() || (self.visit)(&self.digits) {
            true => Ok(()),
            false => Err(Interruption::Enough),
        }
    }
}
