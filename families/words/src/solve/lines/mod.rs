//! Double grids, a whole line at a time.
//!
//! The lines are the rows or the columns, and the crossings run across them. Each line not yet placed
//! keeps a list of the words that still fit it: those whose every letter is one that the crossing
//! there can still have. Placing a line moves each crossing down its trie and shortens the lists; an
//! empty list ends the branch. The list of the last line is exact, so it is counted, not tried.

mod block;
mod crossings;
mod index;
mod mirror;
mod sieve;

use munchhausen_core::run::{Run, Stop};

use super::super::lexicon::WordId;
use super::estimate::Estimator;
use super::problem::Problem;
use super::visit::{Halt, Method, Visitor, units_wanted};
use crossings::Crossings;
use mirror::Mirror;

/// A set of letters is one `u64`.
pub(super) const MOST_LETTERS: usize = 64;

pub(super) struct Lines<'a> {
    problem: &'a Problem<'a>,
    /// The slots of the lines, in the order that they are placed.
    lines: Vec<usize>,
    /// The slots of the crossings, in the order that a line meets them.
    across: Vec<usize>,
    crossings: Crossings,
    /// For each line, the words that fit it before any is placed.
    lists: Vec<Vec<WordId>>,
    /// The letters of every word of a line's length, at `word * across.len()`.
    spellings: Vec<u8>,
    /// The same letters again: for each group of crossings, one number for each word.
    packed: Vec<Vec<u32>>,
    mirror: Option<Mirror>,
    estimated_work: f64,
}

impl<'a> Lines<'a> {
    pub fn new(problem: &'a Problem<'a>, run: &Run) -> Result<Self, Stop> {
        let layout = problem.layout;
        let rows: Vec<_> = (0..layout.rows.len()).collect();
        let columns: Vec<_> = (rows.len()..layout.slots.len()).collect();
        let mut estimator = Estimator::new(problem, run);
        let (mut grids, mut lines) = order(problem, &rows, &mut estimator, run)?;
        let mut across = columns;
        if problem.transposable_side().is_none() {
            let (other_grids, other_lines) = order(problem, &across, &mut estimator, run)?;
            if other_grids < grids {
                (grids, lines, across) = (other_grids, other_lines, rows);
            }
        }
        let first_line = lines.iter().min().copied().unwrap_or(0);
        let positions: Vec<_> = lines.iter().map(|line| line - first_line).collect();
        let crossings = Crossings::new(problem, &across, &positions, run)?;

        let lexicon = problem.lexicon;
        let letters =
            |word| lexicon.letters(word).iter().chain(std::iter::repeat(&0)).take(across.len());
        let spellings: Vec<_> =
            lexicon.words().flat_map(letters).map(|&letter| letter as u8).collect();
        let group = |first| {
            spellings.chunks(across.len()).map(|letters| block::pack(&letters[first..])).collect()
        };
        let packed = (0..across.len()).step_by(block::PACKED).map(group).collect();
        let list = |(depth, &line): (usize, &usize)| {
            let allowed =
                |(&letter, &root): (&u32, &u32)| crossings.letters(root, depth) >> letter & 1 == 1;
            let fits =
                |word: &WordId| lexicon.letters(*word).iter().zip(&crossings.roots).all(allowed);
            problem.pool(line).iter().copied().filter(fits).collect()
        };
        let lists = lines.iter().enumerate().map(list).collect();
        let mirror = Mirror::new(problem, &lines);
        Ok(Self {
            problem,
            mirror,
            lines,
            across,
            crossings,
            lists,
            spellings,
            packed,
            estimated_work: grids,
        })
    }

    /// A `CROSSINGS` other than 0 tells the compiler the number of crossings, so that loops unroll.
    #[inline(always)]
    fn thread_count<const CROSSINGS: usize>(&self) -> usize {
        if CROSSINGS == 0 { self.across.len() } else { CROSSINGS }
    }

    #[inline(always)]
    fn spelling<const CROSSINGS: usize>(&self, word: WordId) -> &[u8] {
        let length = self.thread_count::<CROSSINGS>();
        &self.spellings[word as usize * length..][..length]
    }
}

impl Method for Lines<'_> {
    fn units(&self) -> usize {
        // These are larger than usual, since each starts by indexing the whole lists.
        units_wanted(self.estimated_work / 3.0).min(self.lists[0].len())
    }

    fn search(&self, unit: usize, run: &Run, visitor: &mut dyn Visitor) -> Result<(), Halt> {
        let first_words: Vec<_> =
            self.lists[0].iter().copied().skip(unit).step_by(self.units()).collect();
        sieve::search(self, first_words, run, visitor)
    }
}

/// The best pair of lines and then, one by one, the line that leaves the fewest partial grids.
/// Also returns the estimated work.
fn order(
    problem: &Problem,
    slots: &[usize],
    estimator: &mut Estimator,
    run: &Run,
) -> Result<(f64, Vec<usize>), Stop> {
    let mut grids_on = |lines: &[usize]| {
        let cells = lines.iter().flat_map(|&line| &problem.layout.slots[line]);
        let open: Vec<_> =
            cells.copied().filter(|cell| problem.open_cells.binary_search(cell).is_ok()).collect();
        run.check().and_then(|()| estimator.ways(&open))
    };
    let pairs =
        slots.iter().flat_map(|&a| slots.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b]));
    let mut candidates: Vec<_> = pairs.collect();
    let (mut total, mut lines) = (0.0, slots.to_vec());
    while !candidates.is_empty() {
        let mut fewest = f64::INFINITY;
        for candidate in candidates {
            let grids = grids_on(&candidate)?;
            if grids < fewest {
                (fewest, lines) = (grids, candidate);
            }
        }
        let rest = slots.iter().filter(|slot| !lines.contains(slot));
        candidates = rest.map(|&slot| [&lines[..], &[slot]].concat()).collect();
        if !candidates.is_empty() {
            // A branch near the root has long lists to sift.
            total += fewest * if lines.len() == 2 { 50.0 } else { 1.0 };
        }
    }
    // Units are dealt from the first list, and a given line would leave just one.
    if let [first, second, ..] = &mut lines[..]
        && problem.pool(*first).len() < problem.pool(*second).len()
    {
        std::mem::swap(first, second);
    }
    Ok((total, lines))
}
