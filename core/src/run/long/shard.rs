//! Which units belong to which shard.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::run::Rng;

const MOST_SHARDS: u64 = 1_000_000;

/// One of the parts into which a search is cut, written `3/16`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u64,
    of: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    pub fn new(number: u64, of: u64) -> Result<Self, String> {
        match of {
            0 => Err("there must be at least one shard".into()),
            _ if of > MOST_SHARDS => {
                Err(format!("the number of shards is past the limit of {MOST_SHARDS}"))
            }
            _ if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err(format!("these shards are numbered from 1 to {of}")),
        }
    }

    /// Counted from 1.
    pub fn number(self) -> u64 {
        self.number
    }

    pub fn of(self) -> u64 {
        self.of
    }

    /// Units are dealt in rounds, one to each shard. Each round starts at a shard of its own, so
    /// that no period in the units' costs can fall in step with the number of shards.
    pub fn unit(self, round: u64) -> u64 {
        let start = if self.of == 1 { 0 } else { Rng::new(self.of, round).next() % self.of };
        round * self.of + (start + self.number - 1) % self.of
    }

    /// How many of so many units are this shard's.
    pub fn share_of(self, units: u64) -> u64 {
        let full_rounds = units / self.of;
        full_rounds + u64::from(self.unit(full_rounds) < units)
    }

    pub fn has(self, unit: u64) -> bool {
        self.unit(unit / self.of) == unit
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.of)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        let parts = word.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        let (number, of) = parts.ok_or("expected a shard such as 3/16")?;
        Self::new(number, of)
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_unit_is_in_exactly_one_shard() {
        for (of, units) in [(1, 5), (7, 0), (7, 3), (7, 49), (64, 1000)] {
            let mut dealt = Vec::new();
            for shard in (1..=of).map(|number| Shard { number, of }) {
                let own = Vec::from_iter((0..shard.share_of(units)).map(|round| shard.unit(round)));
                assert_eq!(own, Vec::from_iter((0..units).filter(|&unit| shard.has(unit))));
                dealt.extend(own);
            }
            dealt.sort_unstable();
            assert_eq!(dealt, Vec::from_iter(0..units));
        }
    }
}
