//! Cuts off nodes whose unused numbers are too large or too small for the rows.
//!
//! Weights on the rows give each blank a weight, and fix the weighted total of the unsettled
//! blanks. A node is dead if even the lightest placing of its unused numbers passes that total.
//! Any weights are sound. Good ones are learnt from dead nodes of a sample, since weights that
//! rule out one node tend to rule out many.

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::blanks::Blanks;
use super::node::Node;
use super::weights;

/// How many nodes of a sample are asked for weights.
const TEACHERS: usize = 16;
const MOST_WEIGHT: f64 = 64.0;
/// A bound must save this many nodes for each that it tests.
const LEAST_SAVING: f64 = 0.5;
/// With no more than this under a node, no bound is looked for.
const FEW_NODES: f64 = 2.0;

#[derive(Clone)]
pub(super) struct Bound<const BLANKS: usize> {
    /// 0 for a settled blank.
    weights: [i32; BLANKS],
    /// The weights of the unsettled blanks, falling.
    falling: Vec<i32>,
}

impl<const BLANKS: usize> Bound<BLANKS> {
    fn new(row_weights: &[i32], open: &[usize], blanks: &Blanks) -> Self {
        let mut weights = [0; BLANKS];
        for &blank in open {
            weights[blank] = blanks.rows_through[blank].iter().map(|&row| row_weights[row]).sum();
        }
        let mut falling: Vec<i32> = open.iter().map(|&blank| weights[blank]).collect();
        falling.sort_unstable_by(|a, b| b.cmp(a));
        Self { weights, falling }
    }

    #[inline(always)]
    pub fn allows<const WORDS: usize>(&self, node: &Node<WORDS, BLANKS>) -> bool {
        // The total is small even where its terms are not.
        let terms = (0..BLANKS).map(|blank| self.weights[blank].wrapping_mul(node.numbers[blank]));
        let total = terms.fold(0, i32::wrapping_add);
        let mut unused = node.pool.up;
        let mut least = 0;
        for weight in &self.falling {
            least += weight * unused.pop() as i32;
        }
        least <= total
    }
}

/// The bounds that pay for nodes with these `open` blanks and about `below` nodes under each.
/// Removes from the sample what they cut off.
pub(super) fn learn<const WORDS: usize, const BLANKS: usize>(
    sample: &mut Vec<Node<WORDS, BLANKS>>,
    open: &[usize],
    below: f64,
    blanks: &Blanks,
    run: &Run,
) -> Result<Vec<Bound<BLANKS>>, Stop> {
    let (mut candidates, mut chosen) = (Vec::new(), Vec::new());
    if below <= FEW_NODES {
        return Ok(chosen);
    }
    for node in sample.iter().step_by(sample.len().div_ceil(TEACHERS).max(1)) {
        if let Some(direction) = weights::separating(&left_at(node, open, blanks), run)? {
            candidates.push(Bound::new(&weights::rounded(&direction, MOST_WEIGHT), open, blanks));
        }
    }
    loop {
        let cuts = |bound: &Bound<BLANKS>| sample.iter().filter(|node| !bound.allows(node)).count();
        let best = candidates.iter().map(|bound| (cuts(bound), bound)).max_by_key(|best| best.0);
        match best {
            Some((cuts, bound)) if cuts as f64 * below > LEAST_SAVING * sample.len() as f64 => {
                sample.retain(|node| bound.allows(node));
                chosen.push(bound.clone());
            }
            _ => return Ok(chosen),
        }
    }
}

fn left_at<const WORDS: usize, const BLANKS: usize>(
    node: &Node<WORDS, BLANKS>,
    open: &[usize],
    blanks: &Blanks,
) -> Blanks {
    let mut needs = vec![0; blanks.needs.len()];
    for &blank in open {
        for row in blanks.rows_through[blank] {
            needs[row] += i64::from(node.numbers[blank]);
        }
    }
    Blanks {
        cells: open.iter().map(|&blank| blanks.cells[blank]).collect(),
        rows_through: open.iter().map(|&blank| blanks.rows_through[blank]).collect(),
        needs,
        numbers: blanks.numbers.iter().copied().filter(|&n| node.pool.up.has(n)).collect(),
        symmetries: 1,
        rising: Vec::new(),
    }
}
