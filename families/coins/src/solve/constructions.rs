//! The constructions of Khovanova and Lewis, with the steps that show them to be proofs.
//!
//! The opening chain bounds one coin after another from below, up to coin n, which cannot be
//! heavier. Each later weighing splits every open group by itself.

use munchhausen_core::run::{Run, Stop};

use super::reason;
use crate::knowledge::Step;
use crate::{Demonstration, Method, methods};

pub fn build(method: Method, coins: u32, run: &Run) -> Result<Demonstration, Stop> {
    let _memory = run.reserve(u64::from(coins) * methods::BYTES_PER_COIN)?;
    let [mut weighings, rounds] = methods::weighings(method, coins, run)?;
    let multipliers = reason::chain(&weighings, |coin| coin == coins).unwrap_or_default();
    let (_, mut steps) = reason::sort_and_pin(coins, &weighings, multipliers, run)?;
    for round in rounds {
        steps.push(Step::sort([(weighings.len() as u32, 1)]));
        weighings.push(round);
    }
    Ok(Demonstration::new(weighings, steps))
}
