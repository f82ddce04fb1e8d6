//! Filling a hand of puzzles. Each place in it has its share of the wish, and the draws go round the
//! places as numbered units, so that a seed deals the same on any number of threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::wish::Wish;
use crate::catalog::Catalog;
use crate::dealing::Grade;
use crate::error::Stop;
use crate::family::OpenDeck;
use crate::run::units;
use crate::sort::ThinSort;
use crate::{Error, Run, Verdict};

/// After this part of the deck's patience, a place settles for the nearest miss or, if it is still
/// empty, aims at the whole wish.
const PART_OF_PATIENCE: u64 = 8;
const LEAST_TRIES: u64 = 3;

pub(super) struct Table<'a> {
    pub catalog: &'static Catalog,
    pub family: &'a str,
    pub deck: &'a dyn OpenDeck,
    pub wish: &'a Wish,
}

struct Card {
    words: Vec<String>,
    /// The same for two ways to write one puzzle.
    identity: blake3::Hash,
    grade: Grade,
    miss: u64,
}

impl Table<'_> {
    /// The puzzles, and the limit that cut the deal short, if one did.
    pub fn deal(&self, run: &Run) -> Result<(Vec<Vec<String>>, Option<Stop>), Error> {
        let (places, patience) = (self.wish.count as u64, self.deck.patience());
        let tries = (patience / PART_OF_PATIENCE.max(2 * places)).max(LEAST_TRIES);
        let settled = Vec::from_iter((0..places).map(|_| AtomicBool::new(false)));
        let mut hand = Vec::from_iter(settled.iter().map(|_| None::<Card>));
        let (quiet, abandoned) = run.silenced().abandonable();
        let (mut fruitless, mut unsettled, mut fault) = (0, places, None);

        // Only earlier units settle a place, so what is skipped here would be ignored below.
        let draw = |unit: u64| match (unit % places) as usize {
            place if settled[place].load(Relaxed) => Ok(Ok(None)),
            place => self.draw(place, unit / places < tries, unit, &quiet),
        };
        let take = |unit: u64, drawn: Result<Option<Card>, Error>| {
            let place = (unit % places) as usize;
            if settled[place].load(Relaxed) {
                return ControlFlow::Continue(());
            }
            let is_better = |card: &Card| {
                hand[place].as_ref().is_none_or(|held| card.miss < held.miss)
                    && hand.iter().flatten().all(|held| held.identity != card.identity)
            };
            match drawn.map(|card| card.filter(is_better)) {
                Ok(Some(card)) => (hand[place], fruitless) = (Some(card), 0),
                Ok(None) => fruitless += 1,
                Err(error) => fault = Some(error),
            }
            let is_late = unit / places + 1 >= tries;
            if hand[place].as_ref().is_some_and(|held| held.miss == 0 || is_late) {
                settled[place].store(true, Relaxed);
                unsettled -= 1;
            }
            run.progress("dealing", places - unsettled, Some(places));
            if unsettled > 0 && fault.is_none() && fruitless < patience + places * tries {
                return ControlFlow::Continue(());
            }
            abandoned.store(true, Relaxed);
            ControlFlow::Break(())
        };
        let stop = units::in_order(&quiet, "", 0..u64::MAX, draw, take).err();
        fault.map_or(Ok(()), Err)?;

        let mut cards = Vec::from_iter(hand.into_iter().flatten());
        cards.thin_sort_by_key(|card| card.grade);
        Ok((cards.into_iter().map(|card| card.words).collect(), stop))
    }

    /// Draws a puzzle for a place, solves it and grades it.
    fn draw(
        &self,
        place: usize,
        aims_at_share: bool,
        unit: u64,
        run: &Run,
    ) -> Result<Result<Option<Card>, Error>, Stop> {
        let aim = if aims_at_share { self.wish.share(place) } else { self.wish.aim() };
        let Some(words) = self.deck.draw(&aim, &mut run.rng(unit), run)? else {
            return Ok(Ok(None));
        };
        let words = [vec![self.family.to_owned()], words].concat();
        let solved = self
            .catalog
            .line(&crate::text::shell_line(&words), run)
            .and_then(|line| Ok((crate::puzzle::solve(&line.puzzle, run)?, line.puzzle.json())));
        run.check()?;
        let (answer, json) = match solved {
            Ok(solved) => solved,
            Err(error) => return Ok(Err(error)),
        };
        answer.stop().map_or(Ok(()), Err)?;
        let grade =
            (answer.verdict() == Verdict::Solved).then(|| self.deck.grade(&*answer.case, run));
        run.check()?;
        Ok(Ok(grade.flatten().and_then(|grade| {
            let miss = self.wish.miss(place, grade, answer.value())?;
            Some(Card { words, identity: blake3::hash(json.as_bytes()), grade, miss })
        })))
    }
}
