//! The ways of each score of a throw, found by adding one die after another.
//!
//! Where only some dice are kept, the faces are gone through from the one that is kept first, and
//! the dice that show each are chosen from those that are left.

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::throw::{Faces, Term, Throw};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "OddsSpread")]
pub(crate) struct Spread {
    /// The lowest score.
    pub least: i32,
    /// Of that score, and of each one above it.
    pub ways: Vec<Big>,
}

/// The ways of each score above the least.
type Ways = Vec<UBig>;

impl Spread {
    pub fn of(throw: &Throw, run: &Run) -> Result<Self, Stop> {
        let [least, most] = throw.ends();
        let bytes = throw.terms.iter().map(|term| term.bits() / 8).sum::<u64>() + 32;
        let layers = throw.terms.iter().filter_map(|term| term.keep.map(|_| term.kept())).max();
        let layers = u64::from(layers.unwrap_or(0)) + 3;
        let _memory = run.reserve((most - least + 1) as u64 * bytes * layers)?;
        let mut ways = vec![UBig::ONE];
        for term in &throw.terms {
            let [floor, _] = term.ends();
            let above_floor = |(face, ways): (i32, UBig)| (face.abs_diff(floor) as usize, ways);
            let die = Vec::from_iter(term.die().into_iter().map(above_floor));
            if term.keep.is_some() {
                ways = with(&ways, &Vec::from_iter((0..).zip(kept(term, &die, run)?)), run)?;
                continue;
            }
            for _ in 0..term.count {
                run.check()?;
                ways = match term.faces {
                    Faces::Sides(sides) => with_plain_die(ways, sides as usize),
                    _ => with(&ways, &die, run)?,
                };
            }
        }
        Ok(Self { least: least as i32, ways: ways.into_iter().map(Big::of).collect() })
    }

    /// Those that have any ways.
    pub fn scores(&self) -> impl Iterator<Item = (i32, &Big)> + Clone {
        let scores = (0..).map(|above| self.least.saturating_add(above));
        scores.zip(&self.ways).filter(|(_, ways)| !ways.0.is_zero())
    }

    pub fn total(&self) -> Big {
        Big(self.ways.iter().map(|ways| &ways.0).sum())
    }

    /// The sum of the scores of all the ways.
    pub fn weight(&self) -> Big {
        Big(self.scores().map(|(score, ways)| &ways.0 * score).sum())
    }

    /// The ways in which it scores the same as the other, and more.
    pub fn ties_and_wins(&self, other: &Self) -> (IBig, IBig) {
        let (mut others, mut below) = (other.scores().peekable(), IBig::ZERO);
        let (mut wins, mut ties) = (IBig::ZERO, IBig::ZERO);
        for (score, ways) in self.scores() {
            while let Some((_, lower)) = others.next_if(|&(its, _)| its < score) {
                below += &lower.0;
            }
            wins += &ways.0 * &below;
            if let Some((_, same)) = others.peek().filter(|&&(its, _)| its == score) {
                ties += &ways.0 * &same.0;
            }
        }
        (ties, wins)
    }
}

fn with(ways: &Ways, die: &[(usize, UBig)], run: &Run) -> Result<Ways, Stop> {
    let mut next = vec![UBig::ZERO; ways.len() + die.iter().map(|it| it.0).max().unwrap_or(0)];
    for (face, its_ways) in die {
        run.check()?;
        next[*face..].iter_mut().zip(ways).for_each(|(next, ways)| *next += ways * its_ways);
    }
    Ok(next)
}

/// A total comes from any of the `sides` totals before it: a difference of running sums.
fn with_plain_die(mut ways: Ways, sides: usize) -> Ways {
    ways.resize(ways.len() + sides - 1, UBig::ZERO);
    for total in 1..ways.len() {
        ways[total] = &ways[total] + &ways[total - 1];
    }
    for total in (sides..ways.len()).rev() {
        ways[total] = &ways[total] - &ways[total - sides];
    }
    ways
}

fn kept(term: &Term, die: &[(usize, UBig)], run: &Run) -> Result<Ways, Stop> {
    let (count, kept) = (term.count as usize, term.kept() as usize);
    let highest = die.iter().map(|it| it.0).max().unwrap_or(0);
    // By the number of dice that show a face so far. The last has all the throws with enough.
    let mut placed = Vec::from_iter((0..=kept).map(|dice| vec![UBig::ZERO; dice * highest + 1]));
    placed[0][0] = UBig::ONE;
    let mut later: UBig = die.iter().map(|it| &it.1).sum();
    for (face, its_ways) in die {
        later -= its_ways;
        for dice in (0..kept).rev() {
            run.check()?;
            let (left, needed) = (count - dice, kept - dice);
            let (before, after) = placed.split_at_mut(dice + 1);
            // The ways to choose the dice that show this face, and those in which too few do.
            let (mut chosen, mut too_few) = (UBig::ONE, UBig::ZERO);
            for showing in 1..=needed {
                too_few += &chosen * later.pow(left + 1 - showing);
                chosen = chosen * its_ways * (left + 1 - showing) / showing;
                let factor = match showing == needed {
                    true => &((its_ways + &later).pow(left) - &too_few),
                    false => &chosen,
                };
                let sums = after[showing - 1][showing * face..].iter_mut().zip(&before[dice]);
                sums.filter(|(_, ways)| !ways.is_zero())
                    .for_each(|(sum, ways)| *sum += ways * factor);
            }
        }
    }
    Ok(placed.swap_remove(kept))
}
