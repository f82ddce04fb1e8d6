//! Tries for the slots that cross the lines. A node knows what letters it allows on every later line.

use munchhausen_core::run::{Reservation, Run, Stop};

use super::super::problem::Problem;
use crate::lexicon::WordId;

pub(super) struct Crossings {
    /// A node is a set of letters for each line, and then a link: to its first child, or its word.
    /// Children lie side by side.
    nodes: Vec<u64>,
    depth: usize,
    pub roots: Vec<u32>,
    _memory: Reservation,
}

impl Crossings {
    /// `positions` says which letter of a crossing each line holds.
    pub fn new(
        problem: &Problem,
        slots: &[usize],
        positions: &[usize],
        run: &Run,
    ) -> Result<Self, Stop> {
        let mut pools: Vec<_> = slots.iter().map(|&slot| problem.pool_of_slot[slot]).collect();
        pools.sort_unstable();
        pools.dedup();
        let words: u64 = pools.iter().map(|&pool| problem.pools[pool].len() as u64).sum();
        let size = positions.len() as u64 + 1;
        let memory = run.reserve(8 * words * size * size)?;
        let mut crossings =
            Self { nodes: Vec::new(), depth: positions.len(), roots: Vec::new(), _memory: memory };
        let mut roots = vec![0; problem.pools.len()];
        for pool in pools {
            roots[pool] = crossings.grow(problem, pool, positions, run)?;
        }
        crossings.roots = slots.iter().map(|&slot| roots[problem.pool_of_slot[slot]]).collect();
        Ok(crossings)
    }

    /// Adds the trie of one pool, level by level, and returns its root.
    fn grow(
        &mut self,
        problem: &Problem,
        pool: usize,
        positions: &[usize],
        run: &Run,
    ) -> Result<u32, Stop> {
        let letter = |word: WordId, depth: usize| problem.lexicon.letters(word)[positions[depth]];
        let mut words = problem.pools[pool].clone();
        let mut level = vec![&mut words[..]];
        let root = self.nodes.len() / (self.depth + 1);
        let mut next_free = root + 1;
        for depth in 0..=self.depth {
            run.check()?;
            let mut below = Vec::new();
            for words in level {
                let set = |line| words.iter().fold(0, |set, &word| set | 1 << letter(word, line));
                self.nodes
                    .extend((0..self.depth).map(|line| if line < depth { 0 } else { set(line) }));
                if depth == self.depth {
                    self.nodes.push(words[0].into());
                } else {
                    self.nodes.push((next_free + below.len()) as u64);
                    words.sort_unstable_by_key(|&word| letter(word, depth));
                    below.extend(words.chunk_by_mut(|&a, &b| letter(a, depth) == letter(b, depth)));
                }
            }
            next_free += below.len();
            level = below;
        }
        Ok(root as u32)
    }

    #[inline(always)]
    fn node(&self, node: u32) -> &[u64] {
        &self.nodes[node as usize * (self.depth + 1)..][..=self.depth]
    }

    /// The letters that the words below `node` have on the line placed at `depth`.
    #[inline(always)]
    pub fn letters(&self, node: u32, depth: usize) -> u64 {
        self.nodes[node as usize * (self.depth + 1) + depth]
    }

    /// `node` is at `depth`, and allows `letter`.
    #[inline(always)]
    pub fn child(&self, node: u32, depth: usize, letter: u8) -> u32 {
        let node = self.node(node);
        node[self.depth] as u32 + (node[depth] & ((1 << letter) - 1)).count_ones()
    }

    #[inline(always)]
    pub fn first_child(&self, node: u32) -> u32 {
        self.node(node)[self.depth] as u32
    }

    pub fn word(&self, leaf: u32) -> WordId {
        self.node(leaf)[self.depth] as WordId
    }
}
