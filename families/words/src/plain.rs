//! The checker's count: fill the cells one by one, with each slot walking down a trie of its words.
//!
//! A cell may take the letters that every slot through it allows. A cell in one slot only is left to
//! the end, where the slots' remaining words multiply. The cells come in reading order or backwards,
//! whichever some random walks down the two searches find the smaller.

use std::ops::ControlFlow::{Break, Continue};

use multiversion::multiversion;
use munchhausen_core::Run;
use munchhausen_core::bits::members;
use munchhausen_core::run::{Reservation, Rng, Stop, parallel, units};

use super::given::Given;
use super::lexicon::{Lexicon, WordId};

/// A letter of a larger alphabet takes several steps, of so many bits each.
const STEP_BITS: u32 = 6;
const WALKS: usize = 3000;
const LEAST_UNITS: usize = 2000;

/// A bit for each branch, whose children stand side by side. A leaf has a run of words instead.
#[derive(Clone, Copy)]
struct Node {
    branches: u64,
    first: u32,
    words: u32,
}

struct Search {
    /// For each step, the slots that take it.
    steps: Vec<Vec<usize>>,
    nodes: Vec<Node>,
    roots: Vec<u32>,
    words: Vec<WordId>,
    /// The slots that have a cell to themselves.
    loose: Vec<usize>,
    distinct: bool,
    memory: Reservation,
}

/// Counts the grids, but stops at `enough`. The given rows must not clash.
pub(super) fn count(
    given: &Given,
    lexicon: &Lexicon,
    distinct: bool,
    enough: u64,
    run: &Run,
) -> Result<u64, Stop> {
    let both = parallel::map([false, true], |backwards| {
        Search::new(given, lexicon, distinct, backwards, run)
    });
    let both = both.into_iter().collect::<Result<Vec<_>, _>>()?;
    let search = both.into_iter().min_by_key(Search::size).expect("there are two");
    let (mut starts, mut step) = (vec![search.roots.clone()], 0);
    while step < search.steps.len() && (1..LEAST_UNITS).contains(&starts.len()) {
        starts = starts.iter().flat_map(|state| search.children(state, step)).collect();
        step += 1;
    }
    // In a mixed order, so that the pace of the first tells how long all will take.
    Rng::new(0, 0).shuffle(&mut starts);
    let unit = |unit: u64| {
        let mut walk = Walk {
            search: &search,
            state: starts[unit as usize].clone(),
            grids: 0,
            enough,
            nodes: 0,
            run,
        };
        fill(&mut walk, step).map(|()| walk.grids)
    };
    let mut total = 0_u64;
    units::in_order(run, "counting the grids again", 0..starts.len() as u64, unit, |_, grids| {
        total = total.saturating_add(grids);
        if total < enough { Continue(()) } else { Break(()) }
    })?;
    Ok(total.min(enough))
}

impl Search {
    fn new(
        given: &Given,
        lexicon: &Lexicon,
        distinct: bool,
        backwards: bool,
        run: &Run,
    ) -> Result<Self, Stop> {
        let layout = &given.layout;
        let mut cells = Vec::from_iter(
            (0..layout.crossings.len()).filter(|&cell| layout.crossings[cell].len() > 1),
        );
        if backwards {
            cells.reverse();
        }
        let last_letter =
            lexicon.words().flat_map(|word| lexicon.letters(word)).max().unwrap_or(&0);
        let shifts = (0..=last_letter.max(&1).ilog2()).step_by(STEP_BITS as usize);
        let steps = Vec::from_iter(
            cells.iter().flat_map(|&cell| shifts.clone().map(move |shift| (cell, shift))),
        );
        let slots_of =
            |&(cell, _): &(usize, u32)| layout.crossings[cell].iter().map(|it| it.0).collect();
        let (nodes, roots, words, loose, memory) = Default::default();
        let mut search = Self {
            steps: steps.iter().map(slots_of).collect(),
            nodes,
            roots,
            words,
            loose,
            distinct,
            memory,
        };
        for (slot, (own, pattern)) in layout.slots.iter().zip(given.patterns()).enumerate() {
            let position = |&(cell, shift): &(usize, u32)| {
                Some((own.iter().position(|&it| it == cell)?, shift))
            };
            let spelling = Vec::from_iter(steps.iter().filter_map(position));
            search.loose.extend(own.iter().any(|cell| !cells.contains(cell)).then_some(slot));
            search.add_trie(lexicon.matching(&pattern).collect(), &spelling, lexicon, run)?;
        }
        Ok(search)
    }

    /// A level at a time. `spelling` has the position and the shift of each step's bits.
    fn add_trie(
        &mut self,
        mut words: Vec<WordId>,
        spelling: &[(usize, u32)],
        lexicon: &Lexicon,
        run: &Run,
    ) -> Result<(), Stop> {
        self.roots.push(u32::try_from(self.nodes.len()).map_err(|_| Stop::Memory)?);
        let mut level = vec![&mut words[..]];
        for &(position, shift) in spelling {
            run.check()?;
            self.memory.grow_by((2 * level.len() * size_of::<Node>()) as u64, run)?;
            let branch =
                |word: &WordId| lexicon.letters(*word)[position] >> shift & ((1 << STEP_BITS) - 1);
            let (next_level, mut below) = (self.nodes.len() + level.len(), Vec::new());
            for words in level {
                words.sort_unstable_by_key(branch);
                let branches = words.iter().fold(0, |branches, word| branches | 1 << branch(word));
                self.nodes.push(Node {
                    branches,
                    first: (next_level + below.len()) as u32,
                    words: 0,
                });
                below.extend(words.chunk_by_mut(|one, other| branch(one) == branch(other)));
            }
            level = below;
        }
        self.memory.grow_by((2 * level.len() * size_of::<Node>()) as u64, run)?;
        for words in level {
            self.nodes.push(Node {
                branches: 0,
                first: self.words.len() as u32,
                words: words.len() as u32,
            });
            self.words.extend(&*words);
        }
        Ok(())
    }

    #[inline(always)]
    fn allowed(&self, state: &[u32], step: usize) -> u64 {
        self.steps[step]
            .iter()
            .fold(u64::MAX, |all, &slot| all & self.nodes[state[slot] as usize].branches)
    }

    fn children(&self, state: &[u32], step: usize) -> Vec<Vec<u32>> {
        let child = |branch| {
            let mut child = state.to_vec();
            self.steps[step]
                .iter()
                .for_each(|&slot| child[slot] = self.nodes[state[slot] as usize].child(branch));
            child
        };
        members(self.allowed(state, step)).map(child).collect()
    }

    /// Knuth's estimate of the nodes, times the number of walks.
    fn size(&self) -> u128 {
        let (mut dice, mut nodes) = (Rng::new(0, 0), 0_u128);
        for _ in 0..WALKS {
            let (mut state, mut width) = (self.roots.clone(), 1_u128);
            for step in 0..self.steps.len() {
                let allowed = self.allowed(&state, step);
                let Some(branch) = members(allowed).nth(dice.below(allowed.count_ones() as usize))
                else {
                    break;
                };
                width = width.saturating_mul(allowed.count_ones().into());
                nodes = nodes.saturating_add(width);
                self.steps[step]
                    .iter()
                    .for_each(|&slot| state[slot] = self.nodes[state[slot] as usize].child(branch));
            }
        }
        nodes
    }
}

impl Node {
    #[inline(always)]
    fn child(self, branch: usize) -> u32 {
        self.first + (self.branches & ((1 << branch) - 1)).count_ones()
    }
}

struct Walk<'a> {
    search: &'a Search,
    /// For each slot, its node.
    state: Vec<u32>,
    grids: u64,
    enough: u64,
    nodes: u64,
    run: &'a Run,
}

#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
fn fill(walk: &mut Walk<'_>, step: usize) -> Result<(), Stop> {
    let Search { steps, nodes, loose, distinct, .. } = walk.search;
    walk.nodes += 1;
    walk.run.poll(walk.nodes)?;
    let Some(slots) = steps.get(step) else {
        if *distinct {
            return walk.choose_words(&mut Vec::new());
        }
        let words = loose.iter().map(|&slot| u64::from(nodes[walk.state[slot] as usize].words));
        walk.grids = walk.grids.saturating_add(words.fold(1, u64::saturating_mul));
        return Ok(());
    };
    let allowed = walk.search.allowed(&walk.state, step);
    // A cell lies in at most one slot for each of four directions.
    let mut before = [0; 4];
    before.iter_mut().zip(slots).for_each(|(node, &slot)| *node = walk.state[slot]);
    for branch in members(allowed) {
        for (&node, &slot) in before.iter().zip(slots) {
            walk.state[slot] = nodes[node as usize].child(branch);
        }
        match steps.len() - step {
            2 if loose.is_empty() && !distinct => {
                walk.grids += u64::from(walk.search.allowed(&walk.state, step + 1).count_ones())
            }
            2.. if walk.search.allowed(&walk.state, step + 1) == 0 => {}
            _ if walk.grids < walk.enough => fill(walk, step + 1)?,
            _ => {}
        }
    }
    before.iter().zip(slots).for_each(|(&node, &slot)| walk.state[slot] = node);
    Ok(())
}

impl Walk<'_> {
    /// Counts the ways to give the later slots words that all differ.
    fn choose_words(&mut self, chosen: &mut Vec<WordId>) -> Result<(), Stop> {
        let Some(&leaf) = self.state.get(chosen.len()) else {
            (self.grids, self.nodes) = (self.grids + 1, self.nodes + 1);
            return self.run.poll(self.nodes);
        };
        let Node { first, words, .. } = self.search.nodes[leaf as usize];
        for &word in &self.search.words[first as usize..][..words as usize] {
            if !chosen.contains(&word) && self.grids < self.enough {
                chosen.push(word);
                self.choose_words(chosen)?;
                chosen.pop();
            }
        }
        Ok(())
    }
}
