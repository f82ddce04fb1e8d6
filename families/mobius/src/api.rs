//! What `munchhausen::mobius` offers, and documents.

use munchhausen_core::math::Real;
use munchhausen_core::{Answer, Error, Puzzle};

use super::Mobius;

pub fn band(a: u64, b: u64) -> Result<Puzzle, Error> {
    if b == 0 {
        return Err(Error::new("B must be more than 0"));
    }
    Puzzle::of::<Mobius>(super::Puzzle { ratio: Real::of(a) / Real::of(b), b_millimetres: None })
}

pub fn folds(answer: &Answer) -> Option<Vec<[String; 2]>> {
    let folds = answer.case::<Mobius>()?.outcome.folds.iter();
    Some(folds.map(|fold| [fold.top.to_string(), fold.bottom.to_string()]).collect())
}
