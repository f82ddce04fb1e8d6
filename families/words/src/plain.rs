//! The plain method: fill the cells in reading order, and go back when a slot starts like no word.
//!
//! Reading order fills every slot from its start, so the words that a slot can still become are a
//! run of its sorted list, found by binary search. It takes time in proportion to the partial grids.

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::given::Given;
use super::layout::Layout;
use super::lexicon::{Letter, Lexicon};

type Words<'a> = &'a [&'a [Letter]];

struct Backtracking<'a> {
    layout: &'a Layout,
    distinct: bool,
    /// The words that each slot can still become.
    possible: Vec<Words<'a>>,
    grids: u64,
    enough: u64,
    steps: u64,
    run: &'a Run,
}

/// Counts the grids, but stops at `enough`. The given rows must not clash.
pub(super) fn count(
    given: &Given,
    lexicon: &Lexicon,
    distinct: bool,
    enough: u64,
    run: &Run,
) -> Result<u64, Stop> {
    let (mut lists, mut memory) = (Vec::new(), Vec::new());
    for pattern in given.patterns() {
        run.check()?;
        memory.push(run.reserve(16 * lexicon.matching(&pattern).count() as u64)?);
        let mut words: Vec<_> =
            lexicon.matching(&pattern).map(|word| lexicon.letters(word)).collect();
        words.sort_unstable();
        lists.push(words);
    }
    let possible = lists.iter().map(Vec::as_slice).collect();
    let mut search =
        Backtracking { layout: &given.layout, distinct, possible, grids: 0, enough, steps: 0, run };
    search.fill(0)?;
    Ok(search.grids)
}

impl Backtracking<'_> {
    fn fill(&mut self, cell: usize) -> Result<(), Stop> {
        self.steps += 1;
        self.run.poll_task("counting grids again", self.steps, None)?;
        let Some(crossings) = self.layout.crossings.get(cell) else {
            let repeats = |slot: usize| self.possible[..slot].contains(&self.possible[slot]);
            self.grids += u64::from(!self.distinct || !(0..self.possible.len()).any(repeats));
            return Ok(());
        };
        // A cell lies in at most one slot for each of four directions.
        let mut before: [Words; 4] = [&[]; 4];
        for (words, &(slot, _)) in before.iter_mut().zip(crossings) {
            *words = self.possible[slot];
        }
        let (mut untried, position) = (before[0], crossings[0].1);
        while self.grids < self.enough
            && let Some(word) = untried.first()
        {
            let letter = word[position];
            untried = &untried[untried.partition_point(|word| word[position] == letter)..];
            let fits = before.iter().zip(crossings).all(|(words, &(slot, position))| {
                let words = &words[words.partition_point(|word| word[position] < letter)..];
                self.possible[slot] =
                    &words[..words.partition_point(|word| word[position] == letter)];
                !self.possible[slot].is_empty()
            });
            if fits {
                self.fill(cell + 1)?;
            }
        }
        for (words, &(slot, _)) in before.into_iter().zip(crossings) {
            self.possible[slot] = words;
        }
        Ok(())
    }
}
