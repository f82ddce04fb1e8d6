//! The search of a sum in machine words, a batch of nodes at a time.
//!
//! A node has so little to compute that a plain descent spends its time on mispredicted
//! branches. Here one loop without branches turns a batch of nodes into a batch of their
//! children; batches are taken depth first, so solutions come in the same order. The bounds are
//! divided in floating point and widened past any rounding, and the last test is exact.

use std::ops::Range;

use multiversion::multiversion;

use super::{Level, Sum};
use crate::rules::Digits;
use crate::solve::walk::{Halt, Walk};

const BATCH: usize = 64;
/// Added to a small number, it leaves the whole part in bits 32 and up of the sum.
const ANCHOR: f64 = (3 << 19) as f64;
const BELOW: [Digits; 64] = {
    let (mut table, mut end) = ([Digits::NONE; 64], 0);
    while end < table.len() {
        table[end] = Digits::below(end as u8);
        end += 1;
    }
    table
};

#[derive(Clone, Copy, Default)]
struct Node {
    rest: i64,
    taken: Digits,
    /// The digits still to try for its level's unknown.
    choices: Digits,
    /// Where it is in the batch above, and the digit that led here from there.
    parent: u8,
    digit: u8,
}

/// A level, in the form that the inner loop wants.
#[derive(Clone, Copy)]
struct Sieve<'a> {
    /// What the later addends make when this one's digit is at its lowest, and at its highest.
    ends: [i64; 2],
    reciprocal: f64,
    /// `ANCHOR + 1`, less and plus a margin for rounding.
    offsets: [f64; 2],
    digits: Digits,
    /// All digits for a letter, none for a dot.
    exclusive: Digits,
    clearing: &'a [Digits],
}

impl<'a> Sieve<'a> {
    fn new(level: &'a Level<i64>, part: &[Digits]) -> Self {
        let Level { addend, least, most, clearing, .. } = level;
        let (reciprocal, margin) =
            if addend.weight == 0 { (0.0, 36.0) } else { (1.0 / addend.weight as f64, 1e-8) };
        Sieve {
            ends: if addend.weight < 0 { [*least, *most] } else { [*most, *least] },
            reciprocal,
            offsets: [ANCHOR + 1.0 - margin, ANCHOR + 1.0 + margin],
            digits: part
                .get(addend.unknown)
                .map_or(addend.digits, |&allowed| addend.digits & allowed),
            exclusive: if addend.is_letter { Digits::below(36) } else { Digits::NONE },
            clearing,
        }
    }

    #[inline(always)]
    fn choices(&self, rest: i64, taken: Digits) -> Digits {
        let up_to = |end: usize| {
            let bound = (rest - self.ends[end]) as f64 * self.reciprocal + self.offsets[end];
            // Unlike `clamp`, these are one instruction each.
            let bound = if bound < ANCHOR + 36.0 { bound } else { ANCHOR + 36.0 };
            let bound = if bound > ANCHOR { bound } else { ANCHOR };
            BELOW[(bound.to_bits() >> 32) as usize % BELOW.len()]
        };
        let choices = (self.digits & up_to(1)) - (up_to(0) | taken & self.exclusive);
        match self.clearing.len() as i64 {
            0 => choices,
            step => choices & self.clearing[rest.rem_euclid(step) as usize],
        }
    }
}

pub fn sweep(sum: &Sum<i64>, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
    let sieves: Vec<Sieve> = sum.levels.iter().map(|level| Sieve::new(level, part)).collect();
    let mut batches = vec![[Node::default(); BATCH]; sieves.len()];
    // For each depth, the nodes of its batch that still have digits to try.
    let mut waiting = vec![0..0; sieves.len()];
    let mut digits = vec![0; sieves.len()];
    let choices = sieves[0].choices(sum.target, Digits::NONE);
    batches[0][0] = Node { rest: sum.target, choices, ..Node::default() };
    waiting[0] = 0..usize::from(!choices.is_empty());

    let mut depth = 0;
    loop {
        if waiting[depth].is_empty() {
            let Some(above) = depth.checked_sub(1) else { return Ok(()) };
            depth = above;
        } else if let Some([parents, children]) = batches[depth..].first_chunk_mut() {
            let (born, tried) = expand(sum, &sieves, depth, parents, &mut waiting[depth], children);
            walk.nodes(tried, 1 << 13)?;
            depth += 1;
            waiting[depth] = 0..born;
        } else {
            for index in std::mem::take(&mut waiting[depth]) {
                let (last, mut node) = (&sum.levels[depth].addend, batches[depth][index]);
                let (rest, choices) = (node.rest, node.choices);
                for above in (0..depth).rev() {
                    digits[sum.levels[above].addend.unknown] = node.digit;
                    node = batches[above][usize::from(node.parent)];
                }
                for digit in choices.filter(|&digit| last.weight * i64::from(digit) == rest) {
                    digits[last.unknown] = digit;
                    sum.leaf(&digits, walk)?;
                }
            }
        }
    }
}

/// Fills `children` with those that have choices. Returns how many, and how many were tried.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn expand(
    sum: &Sum<i64>,
    sieves: &[Sieve],
    depth: usize,
    parents: &mut [Node; BATCH],
    waiting: &mut Range<usize>,
    children: &mut [Node; BATCH],
) -> (usize, u64) {
    let (weight, exclusive, sieve) =
        (sum.levels[depth].addend.weight, sieves[depth].exclusive, sieves[depth + 1]);
    let (mut next, end, mut born, mut tried) = (waiting.start, waiting.end.min(BATCH), 0, 0);
    while next < end && born < BATCH {
        let parent = &mut parents[next];
        let digit = parent.choices.least();
        parent.choices = parent.choices.without_least();
        let (rest, taken) = (
            parent.rest - weight * i64::from(digit),
            parent.taken | Digits::one(digit) & exclusive,
        );
        let choices = sieve.choices(rest, taken);
        children[born] = Node { rest, taken, choices, parent: next as u8, digit };
        born += usize::from(!choices.is_empty());
        next += usize::from(parent.choices.is_empty());
        tried += 1;
    }
    waiting.start = next;
    if sum.tail.depth == depth + 1 {
        for index in 0..std::mem::take(&mut born) {
            children[born] = children[index];
            born += usize::from(sum.tail.passes(&children[born].rest));
        }
    }
    (born, tried)
}
