//! All ways to fill the blanks with integers so that every row has its sum, repeats allowed.
//!
//! They are one filling plus whole multiples of some *shifts*, each of which changes no row's sum.
//! Euclid's algorithm on the shifts finds them, and loses none, since each step can be undone.

use super::blanks::Blanks;

/// A change to each blank.
pub(super) type Shift = Vec<i64>;

#[derive(Clone)]
pub(super) struct Shifts(Vec<Shift>);

/// One filling and the shifts, if there is any filling.
pub(super) fn solve(blanks: &Blanks) -> Option<(Vec<i64>, Shifts)> {
    let count = blanks.len();
    let unit = |blank| (0..count).map(|other| i64::from(other == blank)).collect();
    let mut shifts = Shifts((0..count).map(unit).collect());
    let mut filling = vec![0; count];
    for (row, need) in blanks.needs.iter().enumerate() {
        let row: Vec<usize> = blanks.row(row).collect();
        let sum = |numbers: &[i64]| row.iter().map(|&blank| numbers[blank]).sum::<i64>();
        if let Some(shift) = shifts.split_off(sum) {
            let times = (need - sum(&filling)) / sum(&shift);
            add(&mut filling, times, &shift);
        }
        if sum(&filling) != *need {
            return None;
        }
    }
    Some((filling, shifts))
}

fn add(numbers: &mut [i64], times: i64, shift: &[i64]) {
    numbers.iter_mut().zip(shift).for_each(|(number, change)| *number += times * change);
}

impl Shifts {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether some shift changes this blank.
    pub fn moves(&self, blank: usize) -> bool {
        self.0.iter().any(|shift| shift[blank] != 0)
    }

    /// Recombines the shifts until only one changes the linear `measure`, and removes that one.
    pub fn split_off(&mut self, measure: impl Fn(&[i64]) -> i64) -> Option<Shift> {
        loop {
            let sizes = self.0.iter().map(|shift| measure(shift).abs()).enumerate();
            let (least, _) = sizes.filter(|&(_, size)| size != 0).min_by_key(|&(_, size)| size)?;
            let pivot = self.0.swap_remove(least);
            let mut alone = true;
            for shift in &mut self.0 {
                let times = measure(shift) / measure(&pivot);
                if times != 0 {
                    add(shift, -times, &pivot);
                }
                alone &= measure(shift) == 0;
            }
            if alone {
                return Some(pivot);
            }
            self.0.push(pivot);
        }
    }
}
