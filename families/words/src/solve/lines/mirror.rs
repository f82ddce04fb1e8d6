//! Searches one grid of each transposed pair.
//!
//! The first two lines and their mirror images meet in four cells, two of which change places when
//! the grid is transposed. If those two differ, any rule that prefers one way round finds exactly
//! one grid of the pair. This rule prefers the way that fewer pairs of words spell, which leaves
//! well under half of the work. If the two are equal, both grids are searched.

use std::cmp::Ordering;

use super::super::problem::Problem;
use super::MOST_LETTERS;

pub(super) struct Mirror {
    /// The crossings that are the images of the first two lines.
    crossings: [usize; 2],
    /// For each of the two lines, how many of its words have a given pair of letters on them.
    words: [Vec<u64>; 2],
}

impl Mirror {
    /// `None` unless the solutions come in transposed pairs.
    pub fn new(problem: &Problem, lines: &[usize]) -> Option<Self> {
        // The last line is never tried word by word, so it cannot be the second.
        let side = problem.transposable_side().filter(|&side| side > 2)?;
        let crossings = [lines[0] % side, lines[1] % side];
        let tally = |line| {
            let mut words = vec![0; MOST_LETTERS * MOST_LETTERS];
            for &word in problem.pool(line) {
                let [a, b] =
                    crossings.map(|crossing| problem.lexicon.letters(word)[crossing] as usize);
                words[a * MOST_LETTERS + b] += 1;
            }
            words
        };
        Some(Self { crossings, words: [tally(lines[0]), tally(lines[1])] })
    }

    /// `Less` if grids with these two lines stand for their transposes too, `Greater` if they are
    /// left to their transposes, and `Equal` if they stand for themselves.
    #[inline(always)]
    pub fn compare(&self, first: &[u8], second: &[u8]) -> Ordering {
        let [a, x] = self.crossings.map(|crossing| usize::from(first[crossing]));
        let [y, b] = self.crossings.map(|crossing| usize::from(second[crossing]));
        let pairs = |x: usize, y: usize| {
            self.words[0][a * MOST_LETTERS + x] * self.words[1][y * MOST_LETTERS + b]
        };
        (pairs(x, y), x).cmp(&(pairs(y, x), y))
    }
}
