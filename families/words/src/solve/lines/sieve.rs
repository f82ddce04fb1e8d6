//! The search over lines, which sifts the lists of the later ones as it goes.

use multiversion::multiversion;
use munchhausen_core::run::Run;

use super::super::visit::{Halt, Visitor, WORK_BETWEEN_PAUSES};
use super::Lines;
use super::index::{self, Index};
use crate::layout::LONGEST_WORD;
use crate::lexicon::WordId;

/// The state of the search with some lines placed.
#[derive(Clone)]
struct Level {
    /// Where each crossing is in its trie.
    nodes: Vec<u32>,
    /// The list of each line not yet placed, the next one first.
    lists: Vec<Vec<WordId>>,
    index: Index,
}

struct Sieve<'a> {
    lines: &'a Lines<'a>,
    run: &'a Run,
    visitor: &'a mut dyn Visitor,
    /// The word in each slot, as far as it is known.
    words: Vec<WordId>,
    only_counts: bool,
    count: u64,
    mirrored: bool,
    work: u64,
}

pub(super) fn search(
    lines: &Lines,
    first_words: Vec<WordId>,
    run: &Run,
    visitor: &mut dyn Visitor,
) -> Result<(), Halt> {
    let depths = 0..lines.lists.len();
    let _memory = run.reserve(
        depths
            .clone()
            .map(|depth| Index::bytes(&lines.lists[depth + 1..], lines.across.len()))
            .sum(),
    )?;
    let level = |depth| Level {
        nodes: lines.crossings.roots.clone(),
        lists: vec![Vec::new(); lines.lists.len() - depth],
        index: Index::default(),
    };
    let mut levels: Vec<_> = depths.map(level).collect();
    levels[0].lists.clone_from(&lines.lists);
    levels[0].lists[0] = first_words;
    let only_counts = visitor.counter().is_some();
    let words = vec![0; lines.problem.layout.slots.len()];
    let mut sieve =
        Sieve { lines, run, visitor, words, only_counts, count: 0, mirrored: false, work: 0 };
    let place = match lines.across.len() {
        4 => place::<4>,
        5 => place::<5>,
        6 => place::<6>,
        7 => place::<7>,
        _ => place::<0>,
    };
    place(&mut sieve, &mut levels)?;
    sieve.pause()
}

/// Tries each word on the next line. `levels` starts with the present one.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn place<const CROSSINGS: usize>(sieve: &mut Sieve, levels: &mut [Level]) -> Result<(), Halt> {
    let lines = sieve.lines;
    let depth = lines.lines.len() - levels.len();
    let [Level { nodes, lists, index }, deeper @ ..] = levels else { return Ok(()) };
    let [candidates, later @ ..] = &mut lists[..] else { return Ok(()) };
    if deeper.is_empty() {
        return sieve.finish(nodes, candidates);
    }
    let indexed = worth_an_index(candidates.len(), later[0].len());
    if indexed {
        index::build(index, lines, depth, nodes, later);
        sieve.work += (50 + candidates.len() as u64 / 4) * index.blocks();
        index.screen::<CROSSINGS>(lines, candidates);
    }
    for &word in &*candidates {
        if sieve.work >= WORK_BETWEEN_PAUSES {
            sieve.pause()?;
        }
        let letters = lines.spelling::<CROSSINGS>(word);
        if depth == 1 && !sieve.face_mirror(letters) {
            continue;
        }
        if indexed {
            sieve.work += index.blocks();
            index.try_word(letters);
            if sieve.only_counts && deeper.len() == 1 {
                sieve.count += index.count_survivors() << u8::from(sieve.mirrored);
                continue;
            }
        }
        let next = &mut deeper[0];
        for (crossing, &letter) in letters.iter().enumerate() {
            next.nodes[crossing] = lines.crossings.child(nodes[crossing], depth, letter);
        }
        let alive = if indexed {
            index.list_survivors(later, &mut next.lists)
        } else {
            sieve.work += 2 + later[0].len() as u64 / 2;
            next.filter::<CROSSINGS>(lines, later)
        };
        if alive {
            sieve.words[lines.lines[depth]] = word;
            place::<CROSSINGS>(sieve, deeper)?;
        }
    }
    Ok(())
}

/// An index costs about two passes over the later words, and a fixed part.
fn worth_an_index(candidates: usize, later: usize) -> bool {
    candidates.saturating_sub(2).saturating_mul(later + 8) > 250
}

impl Sieve<'_> {
    fn pause(&mut self) -> Result<(), Halt> {
        if let Some(counter) = self.visitor.counter() {
            *counter += std::mem::take(&mut self.count);
        }
        self.run.check()?;
        self.visitor.pause(std::mem::take(&mut self.work))
    }

    /// Whether a second line with these letters is searched, or left to its transpose.
    #[inline(always)]
    fn face_mirror(&mut self, second: &[u8]) -> bool {
        let Some(mirror) = &self.lines.mirror else { return true };
        let order =
            mirror.compare(self.lines.spelling::<0>(self.words[self.lines.lines[0]]), second);
        self.mirrored = order.is_lt();
        order.is_le()
    }

    /// Every candidate for the last line completes the grid.
    #[inline(always)]
    fn finish(&mut self, nodes: &[u32], candidates: &[WordId]) -> Result<(), Halt> {
        if self.only_counts {
            self.count += (candidates.len() as u64) << u8::from(self.mirrored);
            return Ok(());
        }
        let lines = self.lines;
        let depth = lines.lines.len() - 1;
        for &word in candidates {
            self.words[lines.lines[depth]] = word;
            for ((&slot, &node), &letter) in
                lines.across.iter().zip(nodes).zip(lines.spelling::<0>(word))
            {
                self.words[slot] = lines.crossings.word(lines.crossings.child(node, depth, letter));
            }
            self.work += self.words.len() as u64;
            self.visitor.grid(&self.words, self.mirrored)?;
        }
        Ok(())
    }
}

impl Level {
    /// Takes from `lists` the words that the crossings allow. False if a list is left empty.
    #[inline(always)]
    fn filter<const CROSSINGS: usize>(&mut self, lines: &Lines, lists: &[Vec<WordId>]) -> bool {
        let mut allowed = [0; LONGEST_WORD as usize];
        for (depth, (list, shorter)) in
            (lines.lines.len() - lists.len()..).zip(lists.iter().zip(&mut self.lists))
        {
            let nodes = &self.nodes[..lines.thread_count::<CROSSINGS>()];
            for (allowed, &node) in allowed.iter_mut().zip(nodes) {
                *allowed = lines.crossings.letters(node, depth);
            }
            shorter.clear();
            for &word in list {
                let letters = lines.spelling::<CROSSINGS>(word);
                if (0..letters.len())
                    .fold(1, |fits, crossing| fits & allowed[crossing] >> letters[crossing])
                    == 1
                {
                    shorter.push(word);
                }
            }
            if shorter.is_empty() {
                return false;
            }
        }
        true
    }
}
