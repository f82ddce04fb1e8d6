//! Proving one coin, by bounding it from below and from above.
//!
//! A *link* from x to y weighs x and the k lightest coins against y and the j heaviest, and comes
//! within a gram of balancing. It shows that y outweighs x by at least what their labels say. Links
//! from nothing up to t show that t is no lighter than its label; links from t onwards, that it is
//! no heavier. With j = 0 three links always reach, since every number is a sum of three triangular
//! ones. With j free, one link reaches more often than not. Looking for a link costs O(n).

use munchhausen_core::run::{Run, Stop};

use super::reason;
use super::shortest::Bounds;
use crate::Demonstration;
use crate::coin_set::CoinSet;
use crate::theory::{counting_bound, some_coin_bound, triangular};
use crate::weighing::Weighing;

/// Stands for no coin, at either end of a climb.
const NOTHING: u32 = 0;
/// The most weighings on each side of the coin.
const MOST_LINKS: u32 = 3;
/// How many coins are tried as a stop on the way.
const STOPS: usize = 48;

/// A short proof of `coin` or, with none, a shortest proof of some coin.
pub fn prove(coins: u32, coin: Option<u32>, run: &Run) -> Result<Demonstration, Stop> {
    let _memory = run.reserve(u64::from(coins) * 48)?;
    let climber = Climber { coins, run };
    let mut best = climber.in_one_weighing(coin)?;
    let middle = coins.div_ceil(2);
    let candidates =
        coin.map_or((middle..=coins).chain(1..middle), |coin| (coin..=coin).chain(0..0));
    let most = if coin.is_some() { 2 * MOST_LINKS + 1 } else { some_coin_bound(coins) };
    for candidate in candidates {
        if best.is_some() {
            break;
        }
        best = climber.both_ways(candidate, most)?;
    }
    // Few coins are all proved as quickly as one.
    let length = |proof: &Demonstration| proof.weighings.len();
    if best.as_ref().is_none_or(|best| length(best) > counting_bound(coins) as usize) {
        let mut all = Bounds::new(coins);
        all.narrow(1.0, run)?;
        let all = all.best.map(|proof| Demonstration { coin: coin.or(Some(coins)), ..proof });
        best = best.into_iter().chain(all).min_by_key(length);
    }
    Ok(best.expect("narrowing ends with a proof"))
}

struct Climber<'a> {
    coins: u32,
    run: &'a Run,
}

type Climb = Option<Vec<Weighing>>;

impl Climber<'_> {
    fn in_one_weighing(&self, coin: Option<u32>) -> Result<Option<Demonstration>, Stop> {
        let singles = self.links(NOTHING, NOTHING).map(|link| vec![link]);
        let mut options = (self.coins == 1).then(Vec::new).into_iter().chain(singles);
        options.find_map(|weighings| self.demonstration(weighings, coin).transpose()).transpose()
    }

    fn both_ways(&self, coin: u32, most: u32) -> Result<Option<Demonstration>, Stop> {
        let shortest = |most: u32, climb: &dyn Fn(u32) -> Result<Climb, Stop>| {
            (0..=most).find_map(|links| climb(links).transpose()).transpose()
        };
        let Some(mut weighings) = shortest(most.min(MOST_LINKS), &|links| self.up_to(coin, links))?
        else {
            return Ok(None);
        };
        let Some(more) =
            shortest(most - weighings.len() as u32, &|links| self.on_from(coin, links))?
        else {
            return Ok(None);
        };
        weighings.extend(more);
        self.demonstration(weighings, Some(coin))
    }

    /// At most `links` weighings that show `coin` to be no lighter than its label.
    fn up_to(&self, coin: u32, links: u32) -> Result<Climb, Stop> {
        if coin == 1 || links <= 1 {
            return self.last_link(coin == 1, NOTHING, coin, links);
        }
        let stops = gaps(coin - 1).map(|gap| coin - gap);
        self.via(stops.map(|stop| (self.plain_link(stop, coin), stop)), |stop| {
            self.up_to(stop, links - 1)
        })
    }

    /// At most `links` weighings that show `coin` to be no heavier than its label.
    fn on_from(&self, coin: u32, links: u32) -> Result<Climb, Stop> {
        let room = self.coins - coin;
        if room == 0 || links <= 1 {
            return self.last_link(room == 0, coin, NOTHING, links);
        }
        let stops =
            gaps(room.min(triangular(coin.min(1 << 14) - 1) as u32 + 1)).map(|gap| coin + gap);
        let climb = self.via(stops.map(|stop| (self.plain_link(coin, stop), stop)), |stop| {
            self.on_from(stop, links - 1)
        })?;
        if climb.is_some() {
            return Ok(climb);
        }
        // A light coin cannot stand beside many lighter ones. A partner can fill it up to n.
        let partners =
            [room, room - 1].into_iter().filter(|&partner| partner != coin && partner > 0);
        let together =
            |partner| Weighing::of(CoinSet::of([coin, partner]), CoinSet::of([self.coins]));
        self.via(partners.map(|partner| (Some(together(partner)), partner)), |partner| {
            self.up_to(partner, links - 1)
        })
    }

    fn last_link(&self, arrived: bool, from: u32, to: u32, links: u32) -> Result<Climb, Stop> {
        self.run.check()?;
        let link = || self.links(from, to).next().map(|link| vec![link]);
        Ok(if arrived { Some(Vec::new()) } else { (links > 0).then(link).flatten() })
    }

    fn via(
        &self,
        stops: impl Iterator<Item = (Option<Weighing>, u32)>,
        rest: impl Fn(u32) -> Result<Climb, Stop>,
    ) -> Result<Climb, Stop> {
        for (link, stop) in stops.filter_map(|(link, stop)| link.zip(Some(stop))).take(STOPS) {
            if let Some(mut weighings) = rest(stop)? {
                weighings.push(link);
                return Ok(Some(weighings));
            }
        }
        Ok(None)
    }

    /// The link that needs no heavy coins.
    fn plain_link(&self, from: u32, to: u32) -> Option<Weighing> {
        self.link(from, to, 0)
    }

    fn links(&self, from: u32, to: u32) -> impl Iterator<Item = Weighing> {
        // Three tenths of the coins, from the top, outweigh all the others.
        (0..=self.coins / 3 + 1).filter_map(move |heavy| self.link(from, to, heavy))
    }

    fn link(&self, from: u32, to: u32, heavy: u32) -> Option<Weighing> {
        let below_heavy = self.coins.checked_sub(heavy)?;
        let wanted =
            triangular(self.coins) - triangular(below_heavy) + i64::from(to) - i64::from(from);
        let light = lightest_within(wanted)?;
        let fits = wanted - triangular(light) <= 1
            && light.max(to) <= below_heavy
            && (from == NOTHING || from > light);
        // A coin that would be on both pans stays off.
        let pan = |run: (u32, u32), own: u32, own_is_opposite: bool, opposite: u32| {
            let (first, last) = run;
            let parts = [first..=last.min(opposite.max(1) - 1), first.max(opposite + 1)..=last];
            let own = (own != NOTHING && !own_is_opposite).then_some(own..=own);
            CoinSet::from_ranges(parts.into_iter().chain(own)).ok().filter(|pan| !pan.is_empty())
        };
        let left = fits.then(|| pan((1, light), from, from > below_heavy, to))??;
        Some(Weighing::of(left, pan((below_heavy + 1, self.coins), to, to <= light, from)?))
    }

    /// The weighings as a proof of `coin`, or of whichever coin they prove.
    fn demonstration(
        &self,
        weighings: Vec<Weighing>,
        coin: Option<u32>,
    ) -> Result<Option<Demonstration>, Stop> {
        let once_each = (0..weighings.len() as u32).map(|index| (index, 1)).collect();
        let (knowledge, steps) = reason::sort_and_pin(self.coins, &weighings, once_each, self.run)?;
        let coin = coin
            .map_or(1..=self.coins, |coin| coin..=coin)
            .rev()
            .find(|&coin| knowledge.is_pinned(coin));
        Ok(coin.map(|_| Demonstration { coin, ..Demonstration::new(weighings, steps) }))
    }
}

/// How many of the lightest coins weigh at most `grams`.
fn lightest_within(grams: i64) -> Option<u32> {
    (grams >= 0).then(|| (((8 * grams + 1).isqrt() - 1) / 2) as u32)
}

/// The differences up to `most` that a link without heavy coins can span, the largest first.
fn gaps(most: u32) -> impl Iterator<Item = u32> {
    let counts = (0..=lightest_within(most.into()).unwrap_or(0)).rev();
    let gaps = counts.flat_map(|count| [1, 0].map(|tilt| triangular(count) as u32 + tilt));
    gaps.filter(move |gap| (1..=most).contains(gap))
}
