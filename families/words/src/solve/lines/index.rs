//! Bit sets that say which words of the later lines survive each letter of the next line.
//!
//! With them, trying a word costs one AND for each crossing and each 256 later words.

use multiversion::multiversion;
use munchhausen_core::bits::members;

use super::block::{BLOCK, Block, ByLetter, PACKED, positions, sort_by_letter, union};
use super::{Lines, MOST_LETTERS};
use crate::lexicon::WordId;

/// A list of more blocks than this nearly always has survivors.
const WORTH_SCREENING: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Index {
    /// Where the blocks of each list end.
    ends: Vec<usize>,
    /// For one block at a time, and each crossing and letter: the words that have that letter there.
    having: Vec<ByLetter>,
    /// For each block, crossing and letter: the words that survive that letter on the next line.
    surviving: Vec<ByLetter>,
    /// The words that survive the last word tried.
    survivors: Vec<Block>,
    room: Vec<u32>,
}

impl Index {
    /// The most memory that the index of lists like these takes.
    pub fn bytes(lists: &[Vec<WordId>], crossings: usize) -> u64 {
        let blocks: u64 = lists.iter().map(|list| list.len().div_ceil(BLOCK) as u64).sum();
        (blocks + 1) * (crossings * size_of::<ByLetter>() + 2 * BLOCK * size_of::<WordId>()) as u64
    }

    pub fn blocks(&self) -> u64 {
        self.survivors.len() as u64
    }

    /// Drops the candidates that leave one of the short lists empty, which is most of them.
    #[inline(always)]
    pub fn screen<const CROSSINGS: usize>(&self, lines: &Lines, candidates: &mut Vec<WordId>) {
        let crossings = lines.thread_count::<CROSSINGS>();
        let mut end = self.survivors.len();
        for &start in self.ends.iter().rev().skip(1).chain(&[0]) {
            let surviving = &self.surviving[start * crossings..end * crossings];
            match end - start {
                1 => keep::<CROSSINGS>(lines, candidates, &surviving[..crossings]),
                2 => keep::<CROSSINGS>(lines, candidates, &surviving[..2 * crossings]),
                ..=WORTH_SCREENING => keep::<CROSSINGS>(lines, candidates, surviving),
                _ => {}
            }
            end = start;
        }
    }

    /// Finds the survivors of a word on the next line.
    #[inline(always)]
    pub fn try_word(&mut self, letters: &[u8]) {
        for (survivors, surviving) in
            self.survivors.iter_mut().zip(self.surviving.chunks_exact(letters.len()))
        {
            *survivors = survivors_in(surviving, letters);
        }
    }

    #[inline(always)]
    pub fn count_survivors(&self) -> u64 {
        self.survivors
            .iter()
            .flat_map(|block| block.0)
            .map(|part| u64::from(part.count_ones()))
            .sum()
    }

    /// False if a list is left empty.
    #[inline(always)]
    pub fn list_survivors(&mut self, lists: &[Vec<WordId>], shorter: &mut [Vec<WordId>]) -> bool {
        let mut start = 0;
        for ((list, shorter), &end) in lists.iter().zip(shorter).zip(&self.ends) {
            shorter.clear();
            shorter.extend(
                positions(&self.survivors[start..end], &mut self.room)
                    .iter()
                    .map(|&at| list[at as usize]),
            );
            if shorter.is_empty() {
                return false;
            }
            start = end;
        }
        true
    }
}

/// Indexes the lists after `depth`, when the crossings are at `nodes`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn build(
    index: &mut Index,
    lines: &Lines,
    depth: usize,
    nodes: &[u32],
    lists: &[Vec<WordId>],
) {
    let mut blocks = 0;
    index.ends.clear();
    for list in lists {
        blocks += list.len().div_ceil(BLOCK);
        index.ends.push(blocks);
    }
    index.survivors.resize(blocks, Block::default());
    if index.surviving.len() < blocks * nodes.len() {
        index.having.resize(nodes.len(), [Block::default(); _]);
        index.surviving.resize(blocks * nodes.len(), [Block::default(); _]);
    }
    let mut surviving = index.surviving.chunks_exact_mut(nodes.len());
    for (later, list) in (depth + 1..).zip(lists) {
        for (words, surviving) in list.chunks(BLOCK).zip(&mut surviving) {
            for (having, packed) in index.having.chunks_mut(PACKED).zip(&lines.packed) {
                sort_by_letter(words, packed, lines.problem.lexicon.alphabet_size(), having);
            }
            for ((&node, having), surviving) in nodes.iter().zip(&index.having).zip(surviving) {
                let children = lines.crossings.first_child(node)..;
                for (letter, child) in members(lines.crossings.letters(node, depth)).zip(children) {
                    surviving[letter] = union(having, lines.crossings.letters(child, later));
                }
            }
        }
    }
}

#[inline(always)]
fn survivors_in(surviving: &[ByLetter], letters: &[u8]) -> Block {
    let mut words = Block::ALL;
    for crossing in 0..letters.len() {
        words = words.and(surviving[crossing][usize::from(letters[crossing]) % MOST_LETTERS]);
    }
    words
}

/// Keeps the candidates that have a survivor in these blocks, without a jump that depends on it.
#[inline(always)]
fn keep<const CROSSINGS: usize>(
    lines: &Lines,
    candidates: &mut Vec<WordId>,
    surviving: &[ByLetter],
) {
    let mut kept = 0;
    for index in 0..candidates.len() {
        let word = candidates[index];
        let letters = lines.spelling::<CROSSINGS>(word);
        let mut any = Block::default();
        for block in surviving.chunks_exact(letters.len()) {
            any = any.or(survivors_in(block, letters));
        }
        candidates[kept] = word;
        kept += usize::from(!any.is_empty());
    }
    candidates.truncate(kept);
}
