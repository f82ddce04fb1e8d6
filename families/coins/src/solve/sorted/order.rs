//! All 3^K patterns in falling order of score.
//!
//! The order for one more weighing is three shifted copies of the order so far, merged. That costs
//! 1.5 steps a pattern, and no sort.

pub const MOST_ROWS: usize = 16;

/// Where a coin lies in each weighing: two bits a row, holding its side plus one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Pattern(u32);

impl Pattern {
    const OFF: Self = Self(0x5555_5555);

    /// 1 for the left pan, -1 for the right, 0 for neither.
    #[inline(always)]
    pub fn side(self, row: usize) -> i32 {
        ((self.0 >> (2 * row)) & 3) as i32 - 1
    }

    #[inline(always)]
    pub fn sides<const ROWS: usize>(self) -> [f64; ROWS] {
        std::array::from_fn(|row| f64::from(self.side(row)))
    }
}

#[derive(Clone, Debug)]
pub struct Order {
    pub multipliers: Vec<i64>,
    /// Scores fall strictly: of patterns that tie, one is kept.
    pub patterns: Vec<Pattern>,
}

impl Order {
    pub const BYTES_PER_PATTERN: u64 = 9;

    pub fn new(multipliers: Vec<i64>) -> Self {
        let (mut scores, mut patterns) = (vec![0], vec![Pattern::OFF]);
        for (row, &multiplier) in multipliers.iter().enumerate() {
            let count = patterns.len();
            let is_last = row + 1 == multipliers.len();
            scores.push(i64::MIN / 2);
            let mut merged_scores = Vec::with_capacity(if is_last { 0 } else { 3 * count + 1 });
            let mut merged = Vec::with_capacity(3 * count);
            let (mut left, mut off, mut right) = (0, 0, 0);
            while right < count {
                let heads = [scores[left] + multiplier, scores[off], scores[right] - multiplier];
                let best = heads[0].max(heads[1]).max(heads[2]);
                let [is_left, is_off, is_right] = heads.map(|head| head == best);
                let (from, side) = std::hint::select_unpredictable(
                    is_left,
                    (left, 2),
                    std::hint::select_unpredictable(is_off, (off, 1), (right, 0)),
                );
                merged.push(Pattern(patterns[from].0 & !(3 << (2 * row)) | side << (2 * row)));
                if !is_last {
                    merged_scores.push(best);
                }
                left += usize::from(is_left);
                off += usize::from(is_off);
                right += usize::from(is_right);
            }
            (scores, patterns) = (merged_scores, merged);
        }
        Self { multipliers, patterns }
    }

    pub fn rows(&self) -> usize {
        self.multipliers.len()
    }
}
