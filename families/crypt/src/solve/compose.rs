//! Composing: every sum of words from a list that has exactly one solution.
//!
//! **Idea.** Choose the total, then the terms in the list's order, dropping a word as soon as it
//! brings too many letters or is too long. Each sum that is left goes to the solver for sums,
//! which stops at a second solution.
//!
//! **Why it is right.** A sum is passed over unsolved only if its lengths or its letters allow no
//! solution, or if two letters could trade digits, so that its solutions come in pairs.
//!
//! **Cost.** Up to `words^(terms + 1) / terms!` sums, at a few microseconds each. Unit
//! `total * words + first` holds the sums with that total and that first term.

use dashu_int::IBig;
use munchhausen_core::run::{Reservation, Stop};
use munchhausen_core::{Error, Run};
use rustc_hash::FxHashMap;

use super::drive::{Goal, drive};
use super::sum::{Addend, Sum, Weight, Width};
use super::walk::Halt;
use super::whole::Whole;
use crate::list::{self, Composed};
use crate::rules::Digits;
use crate::statement::places;
use crate::{Options, Rules, Solution};

pub(super) struct Composer<'a> {
    spellings: &'a [String],
    words: Vec<Word>,
    terms: usize,
    options: &'a Options,
    allowed: Digits,
    /// How many places longer than every term the total can be.
    carries: usize,
    run: &'a Run,
}

struct Word {
    /// Each letter by its number in the list's alphabet.
    letters: Vec<usize>,
    /// Bit `n % 64` for each letter `n`: it may count too few letters, never too many.
    sketch: u64,
}

/// What one unit found.
#[derive(Default)]
pub(super) struct Finds {
    pub count: u64,
    pub tried: u64,
    /// The words, the total last, and the digits of the letters in order of appearance.
    pub sums: Vec<(Vec<usize>, Vec<u8>)>,
    keeps_sums: bool,
    pub memory: Vec<Reservation>,
}

impl<'a> Composer<'a> {
    pub fn new(
        spellings: &'a [String],
        terms: usize,
        options: &'a Options,
        run: &'a Run,
    ) -> Result<Self, Error> {
        let mut alphabet = FxHashMap::default();
        let words = spellings.iter().map(|spelling| {
            let number = |letter| {
                let next = alphabet.len();
                *alphabet.entry(letter).or_insert(next)
            };
            let letters: Vec<usize> = places(spelling).map(number).collect();
            Word {
                sketch: letters.iter().fold(0, |sketch, letter| sketch | 1 << (letter % 64)),
                letters,
            }
        });
        let carries = (terms - 1).ilog(options.base.into()) as usize + 1;
        Ok(Composer {
            spellings,
            words: words.collect(),
            terms,
            options,
            allowed: options.allowed_digits()?,
            carries,
            run,
        })
    }

    pub fn unit(&self, unit: u64, keeps_sums: bool) -> Result<Finds, Stop> {
        let size = self.words.len() as u64;
        let (total, first) = ((unit / size) as usize, (unit % size) as usize);
        let mut finds = Finds { keeps_sums, ..Finds::default() };
        let is_term = |term: usize| {
            term != total
                && (self.options.leading_zero
                    || self.words[term].letters.len() <= self.words[total].letters.len())
        };
        let sketch = self.words[total].sketch | self.words[first].sketch;
        if is_term(first) && sketch.count_ones() <= self.allowed.size() {
            let later: Vec<usize> =
                (first..self.words.len()).filter(|&term| is_term(term)).collect();
            self.extend(&mut vec![first], total, sketch, &later, &mut finds)?;
        }
        Ok(finds)
    }

    fn extend(
        &self,
        chosen: &mut Vec<usize>,
        total: usize,
        sketch: u64,
        candidates: &[usize],
        finds: &mut Finds,
    ) -> Result<(), Stop> {
        if chosen.len() == self.terms {
            chosen.push(total);
            self.try_sum(chosen, finds)?;
            chosen.pop();
            return Ok(());
        }
        self.run.check()?;
        let fits =
            |&term: &usize| (sketch | self.words[term].sketch).count_ones() <= self.allowed.size();
        let candidates: Vec<usize> = candidates.iter().copied().filter(fits).collect();
        for (index, &term) in candidates.iter().enumerate() {
            chosen.push(term);
            self.extend(
                chosen,
                total,
                sketch | self.words[term].sketch,
                &candidates[index..],
                finds,
            )?;
            chosen.pop();
        }
        Ok(())
    }

    fn try_sum(&self, chosen: &[usize], finds: &mut Finds) -> Result<(), Stop> {
        let length = |&word: &usize| self.words[word].letters.len();
        let (longest, total) = (
            chosen[..self.terms].iter().map(length).max().unwrap_or(0),
            length(&chosen[self.terms]),
        );
        if total > longest + self.carries && !self.options.leading_zero {
            return Ok(());
        }
        finds.tried += 1;
        self.run.poll_costly(finds.tried, 16)?;
        let words = chosen.iter().map(|word| (length(word), 1));
        let solution = match Width::of(self.options.base, words) {
            Width::Single => self.only_solution::<i64>(chosen)?,
            Width::Double => self.only_solution::<i128>(chosen)?,
            Width::Big => self.only_solution::<IBig>(chosen)?,
        };
        finds.count += u64::from(solution.is_some());
        if let Some(digits) = solution.filter(|_| finds.keeps_sums) {
            // As it is kept in the answer: a string for each word and each letter.
            let letters: usize = chosen.iter().map(length).sum();
            finds.memory.push(
                self.run.reserve(
                    64 * (chosen.len() + digits.len()) as u64 + 4 * letters as u64 + 512,
                )?,
            );
            finds.sums.push((chosen.to_vec(), digits));
        }
        Ok(())
    }

    fn only_solution<N: Weight>(&self, chosen: &[usize]) -> Result<Option<Vec<u8>>, Stop> {
        let Some(addends) = self.addends::<N>(chosen) else { return Ok(None) };
        let can_trade = |a: &Addend<N>, b: &Addend<N>| a.weight == b.weight && a.digits == b.digits;
        if addends
            .iter()
            .enumerate()
            .any(|(index, a)| addends[..index].iter().any(|b| can_trade(a, b)))
        {
            return Ok(None);
        }
        let mut solution = None;
        let mut sum = Sum::new(addends, N::ZERO, self.options.base);
        let tally = drive(&mut sum, Goal::Uniqueness, self.run, &mut |digits| {
            solution = Some(digits.to_vec())
        });
        match tally.halt {
            Some(Halt::Stop(stop)) => Err(stop),
            _ => Ok(solution.filter(|_| tally.count.is_one())),
        }
    }

    /// The letters in order of appearance, unless they outnumber the digits.
    fn addends<N: Whole>(&self, chosen: &[usize]) -> Option<Vec<Addend<N>>> {
        let most = self.allowed.size() as usize;
        let (mut letters, mut addends) = ([0; 36], Vec::with_capacity(most));
        for (position, &word) in chosen.iter().enumerate() {
            let word = &self.words[word].letters;
            let base = N::from(self.options.base);
            let sign = if position < self.terms { N::ONE } else { -N::ONE };
            let mut worth = word.iter().fold(sign, |worth, _| worth * &base);
            for (place, &letter) in word.iter().enumerate() {
                let unknown = letters[..addends.len()]
                    .iter()
                    .position(|&known| known == letter)
                    .unwrap_or(addends.len());
                if unknown == addends.len() {
                    *letters[..most].get_mut(unknown)? = letter;
                    addends.push(Addend {
                        unknown,
                        weight: N::ZERO,
                        digits: self.allowed,
                        is_letter: true,
                    });
                }
                let addend: &mut Addend<N> = &mut addends[unknown];
                worth = worth / &base;
                addend.weight = worth.clone() + &addend.weight;
                if place == 0 && word.len() > 1 && !self.options.leading_zero {
                    addend.digits = addend.digits - Digits::one(0);
                }
            }
        }
        Some(addends)
    }

    pub fn composed(&self, chosen: &[usize], digits: &[u8]) -> Result<Composed, Error> {
        let terms: Vec<String> =
            chosen[..self.terms].iter().map(|&term| self.spellings[term].clone()).collect();
        let total = self.spellings[chosen[self.terms]].clone();
        let rules = Rules::new(&list::sum(&terms, &total), self.options)?;
        super::replay(&rules, digits)?;
        Ok(Composed { terms, total, solution: Solution::new(&rules, digits) })
    }
}
