//! What one search is about: the words that each slot may take, and the cells left to fill.

use super::super::given::Given;
use super::super::layout::Layout;
use super::super::lexicon::{BLANK, Lexicon, WordId};

#[derive(Clone)]
pub(super) struct Problem<'a> {
    pub layout: &'a Layout,
    pub lexicon: &'a Lexicon,
    pub distinct: bool,
    /// Lists of words, the commonest first. Slots with the same given letters share one.
    pub pools: Vec<Vec<WordId>>,
    pub pool_of_slot: Vec<usize>,
    /// For each pool, whether it is a word given in full.
    is_given: Vec<bool>,
    /// The cells that are not given and lie in several slots. Any other cell constrains nothing.
    pub open_cells: Vec<usize>,
}

impl<'a> Problem<'a> {
    pub fn new(given: &'a Given, lexicon: &'a Lexicon, distinct: bool) -> Self {
        let layout = &given.layout;
        let patterns = given.patterns();
        let mut different = patterns.clone();
        different.sort_unstable();
        different.dedup();
        let is_open =
            |&cell: &usize| given.letter(cell).is_none() && layout.crossings[cell].len() > 1;
        Self {
            layout,
            lexicon,
            distinct,
            pools: different.iter().map(|pattern| lexicon.matching(pattern).collect()).collect(),
            pool_of_slot: patterns
                .iter()
                .map(|pattern| different.partition_point(|other| other < pattern))
                .collect(),
            is_given: different.iter().map(|pattern| !pattern.contains(BLANK)).collect(),
            open_cells: (0..layout.crossings.len()).filter(is_open).collect(),
        }
    }

    /// The same problem without words of a higher rank, except those given in full.
    pub fn up_to_rank(&self, rarest: u32) -> Self {
        let mut narrower = self.clone();
        for (pool, _) in
            narrower.pools.iter_mut().zip(&self.is_given).filter(|(_, is_given)| !**is_given)
        {
            pool.truncate(pool.partition_point(|&word| self.lexicon.rank(word) <= rarest));
        }
        narrower
    }

    pub fn pool(&self, slot: usize) -> &[WordId] {
        &self.pools[self.pool_of_slot[slot]]
    }

    pub fn is_double(&self) -> bool {
        self.layout.slots.len() > self.layout.rows.len()
    }

    /// The side of a double square in which the transpose of every solution is a solution.
    pub fn transposable_side(&self) -> Option<usize> {
        let (across, down) = self.pool_of_slot.split_at_checked(self.layout.rows.len())?;
        (across == down).then_some(across.len())
    }

    /// The ranks of the words that the solver chose for a grid.
    pub fn ranks(&self, words: &[WordId]) -> impl Iterator<Item = u32> {
        let chosen =
            words.iter().zip(&self.pool_of_slot).filter(|&(_, &pool)| !self.is_given[pool]);
        chosen.map(|(&word, _)| self.lexicon.rank(word))
    }

    /// The one rule that the methods leave to their visitors.
    pub fn allows(&self, words: &[WordId]) -> bool {
        !self.distinct || repeats(words) == 0
    }

    pub fn rows(&self, words: &[WordId]) -> impl Iterator<Item = &'a str> {
        self.layout.rows.iter().map(|&slot| self.lexicon.text(words[slot]))
    }
}

/// How many slots hold the same word as an earlier one.
pub(super) fn repeats(words: &[WordId]) -> usize {
    (1..words.len())
        .filter(|&slot| {
            words[..slot].iter().fold(false, |seen, &word| seen | (word == words[slot]))
        })
        .count()
}

/// The transpose of a double square, whose slots are its rows and then its columns.
pub(super) fn transposed(words: &[WordId]) -> Vec<WordId> {
    let (rows, columns) = words.split_at(words.len() / 2);
    [columns, rows].concat()
}
