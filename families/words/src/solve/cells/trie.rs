//! One trie for each slot, which spells its words in the order that the search fills its cells.
//!
//! A node is 64 bits: the set of its branches, and the distance to its first child. Children lie
//! side by side, so a step down is a population count. A node has at most 40 branches; in a larger
//! alphabet a letter is spelt as several base-40 digits, and takes as many steps.

use munchhausen_core::run::{Reservation, Run, Stop};
use rayon::prelude::*;

use super::super::problem::Problem;
use crate::lexicon::{Lexicon, WordId};

pub(super) const BRANCHES: u32 = 40;
pub(super) const ALL_BRANCHES: u64 = (1 << BRANCHES) - 1;

pub(super) type NodeId = u32;
/// A node that allows every branch, and belongs to no slot.
pub(super) const ANYTHING: NodeId = 0;

/// One step of the search settles one digit of one cell.
#[derive(Clone, Copy)]
pub(super) struct Digit {
    pub cell: usize,
    pub place_value: u32,
}

impl Digit {
    pub fn all_of(cell: usize, lexicon: &Lexicon) -> impl Iterator<Item = Self> {
        let highest = lexicon.alphabet_size().saturating_sub(1).max(1).ilog(BRANCHES as usize);
        (0..=highest).map(move |place| Self { cell, place_value: BRANCHES.pow(place) })
    }
}

pub(super) struct Tries {
    /// A leaf holds, in the same two fields, the length and the start of a run in `sorted`.
    pub nodes: Vec<u64>,
    pub roots: Vec<NodeId>,
    sorted: Vec<Vec<WordId>>,
    _memory: Reservation,
}

/// The child of the node `id` on `branch`, a set of one.
#[inline(always)]
pub(super) fn child(id: NodeId, node: u64, branch: u64) -> NodeId {
    id + (node >> BRANCHES) as u32 + (node & (branch - 1)).count_ones()
}

impl Tries {
    pub fn new(problem: &Problem, digits: &[Digit], run: &Run) -> Result<Self, Stop> {
        let spelling = |cells: &Vec<usize>| -> Vec<(usize, u32)> {
            let locate = |digit: &Digit| {
                Some((cells.iter().position(|&cell| cell == digit.cell)?, digit.place_value))
            };
            digits.iter().filter_map(locate).collect()
        };
        let spellings: Vec<_> = problem.layout.slots.iter().map(spelling).collect();
        let most_nodes: u64 = (spellings.iter().enumerate())
            .map(|(slot, spelling)| problem.pool(slot).len() as u64 * (spelling.len() as u64 + 1))
            .sum();
        if most_nodes > u64::from(NodeId::MAX) {
            return Err(Stop::Memory);
        }
        let memory = run.reserve(16 * most_nodes)?;
        let built: Vec<_> = (spellings.par_iter().enumerate())
            .map(|(slot, spelling)| build(problem.lexicon, problem.pool(slot), spelling, run))
            .collect::<Result<_, _>>()?;
        let mut tries = Self {
            nodes: vec![ALL_BRANCHES],
            roots: Vec::new(),
            sorted: Vec::new(),
            _memory: memory,
        };
        for (nodes, sorted) in built {
            tries.roots.push(tries.nodes.len() as NodeId);
            tries.nodes.extend(nodes);
            tries.sorted.push(sorted);
        }
        Ok(tries)
    }

    /// The branches that all of these slots allow.
    pub fn branches(&self, state: &[NodeId], slots: &[usize]) -> u64 {
        slots.iter().fold(ALL_BRANCHES, |allowed, &slot| allowed & self.nodes[state[slot] as usize])
    }

    /// The number of words at a leaf.
    pub fn size(&self, leaf: NodeId) -> u64 {
        self.nodes[leaf as usize] & ALL_BRANCHES
    }

    /// The words at a leaf, the commonest first. They differ only where no other slot crosses.
    pub fn words(&self, slot: usize, leaf: NodeId) -> &[WordId] {
        &self.sorted[slot][(self.nodes[leaf as usize] >> BRANCHES) as usize..]
            [..self.size(leaf) as usize]
    }
}

/// Lays the trie out level by level, so that no distance exceeds the number of words.
fn build(
    lexicon: &Lexicon,
    pool: &[WordId],
    spelling: &[(usize, u32)],
    run: &Run,
) -> Result<(Vec<u64>, Vec<WordId>), Stop> {
    let digit = |word, (position, place_value): (usize, u32)| {
        lexicon.letters(word)[position] / place_value % BRANCHES
    };
    let mut sorted = pool.to_vec();
    let mut buckets = vec![Vec::new(); BRANCHES as usize];
    for &place in spelling.iter().rev() {
        run.check()?;
        for word in sorted.drain(..) {
            buckets[digit(word, place) as usize].push(word);
        }
        buckets.iter_mut().for_each(|bucket| sorted.append(bucket));
    }
    let mut nodes = Vec::new();
    let mut level = vec![(0, sorted.len())];
    for &place in spelling {
        run.check()?;
        let mut below = Vec::new();
        for (index, &(mut start, length)) in level.iter().enumerate() {
            let mut node = ((level.len() - index + below.len()) as u64) << BRANCHES;
            for alike in
                sorted[start..][..length].chunk_by(|&a, &b| digit(a, place) == digit(b, place))
            {
                node |= 1 << digit(alike[0], place);
                below.push((start, alike.len()));
                start += alike.len();
            }
            nodes.push(node);
        }
        level = below;
    }
    nodes.extend(level.iter().map(|&(start, length)| (start as u64) << BRANCHES | length as u64));
    Ok((nodes, sorted))
}
