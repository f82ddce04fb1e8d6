//! A set of coins, kept as runs of consecutive labels, so that `[1...10^7]` costs as little as `7`.

use std::fmt;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::MOST_COINS;

/// Larger sets are stored packed.
const MOST_LISTED: u64 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "Stored")]
#[schemars(with = "Stored", rename = "CoinsSet")]
pub struct CoinSet {
    /// First and last label. In rising order, and no two touch.
    runs: Vec<(u32, u32)>,
}

/// A set of coins.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "CoinsSet")]
enum Stored {
    /// The labels, in rising order.
    Listed(Vec<u32>),
    /// From coin 1 on, `x` for a coin in the set and `.` for one outside it. A number before
    /// either repeats it: `3x.x` is 1, 2, 3 and 5.
    Packed(String),
}

impl CoinSet {
    /// The coins whose flag is set, the first flag being coin 1's.
    pub fn from_flags(flags: impl Iterator<Item = bool>) -> Self {
        // Free of branches on the flags, which a processor could not predict.
        let mut edges = vec![0; flags.size_hint().0 + 2];
        let (mut count, mut inside) = (0, false);
        for (coin, flag) in (1..).zip(flags.chain([false])) {
            edges[count] = coin;
            count += usize::from(flag != inside);
            inside = flag;
        }
        Self { runs: edges[..count].chunks(2).map(|run| (run[0], run[1] - 1)).collect() }
    }

    /// The union of some ranges, or a coin that is in two of them.
    pub fn from_ranges(ranges: impl IntoIterator<Item = RangeInclusive<u32>>) -> Result<Self, u32> {
        let ranges = ranges.into_iter().filter(|range| !range.is_empty());
        let mut runs: Vec<(u32, u32)> = ranges.map(RangeInclusive::into_inner).collect();
        runs.sort();
        let mut set = Self::default();
        runs.into_iter().try_for_each(|(first, last)| set.push(first, last))?;
        Ok(set)
    }

    /// Coins that are known to differ.
    pub fn of(coins: impl IntoIterator<Item = u32>) -> Self {
        Self::from_ranges(coins.into_iter().map(|coin| coin..=coin)).expect("the coins differ")
    }

    fn push(&mut self, first: u32, last: u32) -> Result<(), u32> {
        match self.runs.last_mut() {
            Some(run) if first <= run.1 => return Err(first),
            Some(run) if first == run.1 + 1 => run.1 = last,
            _ => self.runs.push((first, last)),
        }
        Ok(())
    }

    pub fn runs(&self) -> &[(u32, u32)] {
        &self.runs
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> + '_ {
        self.runs.iter().flat_map(|&(first, last)| first..=last)
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn len(&self) -> u64 {
        self.runs.iter().map(|&(first, last)| u64::from(last - first + 1)).sum()
    }

    /// The heaviest coin, or 0.
    pub fn last(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.1)
    }

    pub fn contains(&self, coin: u32) -> bool {
        let index = self.runs.partition_point(|run| run.1 < coin);
        self.runs.get(index).is_some_and(|run| run.0 <= coin)
    }

    /// The total weight, if the labels are right.
    pub fn grams(&self) -> i64 {
        let grams =
            |&(first, last): &(u32, u32)| i64::from(first + last) * i64::from(last - first + 1);
        self.runs.iter().map(grams).sum::<i64>() / 2
    }

    /// A coin that is in both sets.
    pub fn shared_with(&self, other: &Self) -> Option<u32> {
        let (mut own, mut others) = (0, 0);
        while let (Some(a), Some(b)) = (self.runs.get(own), other.runs.get(others)) {
            if a.0.max(b.0) <= a.1.min(b.1) {
                return Some(a.0.max(b.0));
            }
            own += usize::from(a.1 < b.1);
            others += usize::from(a.1 >= b.1);
        }
        None
    }

    /// The paper's notation, cut off after `most` terms. Runs of `long` coins become ranges.
    pub fn written(&self, separator: &str, long: u32, most: usize) -> String {
        let mut terms = self.runs.iter().flat_map(|&(first, last)| {
            let is_range = last - first + 1 >= long;
            let singles =
                (first..=last).take_while(move |_| !is_range).map(|coin| coin.to_string());
            is_range.then(|| format!("[{first}...{last}]")).into_iter().chain(singles)
        });
        let shown = terms.by_ref().take(most).collect::<Vec<_>>().join(separator);
        match terms.next() {
            Some(_) => format!("{shown}{separator}… ({} coins)", self.len()),
            None => shown,
        }
    }

    fn packed(&self) -> String {
        let mut packed = String::new();
        let mut next = 1;
        for &(first, last) in &self.runs {
            for (count, mark) in [(first - next, '.'), (last - first + 1, 'x')] {
                match count {
                    0..=2 => packed.extend((0..count).map(|_| mark)),
                    _ => fmt::Write::write_fmt(&mut packed, format_args!("{count}{mark}"))
                        .expect("a string has room"),
                }
            }
            next = last + 1;
        }
        packed
    }

    fn unpacked(packed: &str) -> Option<Self> {
        let mut set = Self::default();
        let (mut next, mut count) = (1, None);
        for byte in packed.bytes() {
            if byte.is_ascii_digit() {
                let more = count.unwrap_or(0) * 10 + u32::from(byte - b'0');
                count = Some((1..=MOST_COINS).contains(&more).then_some(more)?);
                continue;
            }
            let end =
                Some(next + count.take().unwrap_or(1)).filter(|&end| end <= MOST_COINS + 1)?;
            match byte {
                b'x' => set.push(next, end - 1).ok()?,
                b'.' => {}
                _ => return None,
            }
            next = end;
        }
        count.is_none().then_some(set)
    }
}

impl Serialize for CoinSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.len() <= MOST_LISTED {
            Stored::Listed(self.iter().collect())
        } else {
            Stored::Packed(self.packed())
        }
        .serialize(serializer)
    }
}

impl TryFrom<Stored> for CoinSet {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        match stored {
            Stored::Listed(coins) => {
                match coins.iter().find(|coin| !(1..=MOST_COINS).contains(coin)) {
                    Some(coin) => Err(format!("there is no coin {coin}")),
                    None => Self::from_ranges(coins.into_iter().map(|coin| coin..=coin))
                        .map_err(|coin| format!("coin {coin} is listed twice")),
                }
            }
            Stored::Packed(packed) => {
                Self::unpacked(&packed).ok_or("a packed set of coins is damaged".into())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_set_survives_packing() {
        let set = CoinSet::from_flags((1..9000).map(|coin| coin % 7 < 4 || coin % 100 > 80));
        let json = serde_json::to_string(&set).unwrap();
        assert!(json.starts_with("\"3x3.4x"));
        assert_eq!(serde_json::from_str::<CoinSet>(&json).unwrap(), set);
    }

    #[test]
    fn a_damaged_set_is_refused() {
        for json in [r#""3""#, r#""0x""#, r#""99999999999x""#, r#""xy""#, "[0]", "[2,2]"] {
            assert!(serde_json::from_str::<CoinSet>(json).is_err(), "{json}");
        }
    }
}
