//! The numbers of a puzzle: which there are, what the rows must add up to, and their limits.

use munchhausen_core::Error;
use munchhausen_core::text::counted;

use super::{MOST_BOARD_ORDER, MOST_FROM, MOST_ORDER, MOST_SUM, Puzzle};

impl Puzzle {
    pub(super) fn cells(&self) -> i128 {
        let order = i128::from(self.order);
        3 * order * (order - 1) + 1
    }

    pub(super) fn rows_each_way(&self) -> i128 {
        2 * i128::from(self.order) - 1
    }

    pub(super) fn last(&self) -> i64 {
        self.from + self.cells() as i64 - 1
    }

    pub(super) fn total(&self) -> i128 {
        self.cells() * i128::from(self.from + self.last()) / 2
    }

    /// What a row of this length must add up to, rounded if the total does not allow one sum.
    pub(super) fn sum(&self, length: usize) -> i128 {
        match &self.sums {
            Some(sums) => sums[length - self.order as usize].into(),
            None => self.total() / self.rows_each_way(),
        }
    }

    /// What the rows of one direction must add up to together.
    pub(super) fn sum_of_rows(&self) -> i128 {
        let (shortest, longest) = (self.order as usize, self.rows_each_way() as usize);
        2 * (shortest..longest).map(|length| self.sum(length)).sum::<i128>() + self.sum(longest)
    }

    /// The rows of one direction hold each number once, so without this there is no board.
    pub(super) fn shares_total(&self) -> bool {
        self.sum_of_rows() == self.total()
    }

    pub(super) fn given_at(&self, cell: usize) -> Option<i64> {
        self.given.get(cell).copied().flatten()
    }

    /// The numbers that are not given, rising.
    pub(super) fn spare_numbers(&self) -> Vec<i64> {
        (self.from..=self.last()).filter(|&number| !self.given.contains(&Some(number))).collect()
    }

    /// The limits on all but the given cells, which are read only once these hold.
    pub(super) fn validate_frame(&self) -> Result<(), Error> {
        if self.order == 0 {
            return Err(Error::new("the order must be at least 1"));
        }
        if self.order > MOST_ORDER {
            return Err(Error::past_limit("the order", MOST_ORDER));
        }
        if self.from.unsigned_abs() > MOST_FROM {
            return Err(Error::past_limit("the first number", "±10^12").in_field("from"));
        }
        let Some(sums) = &self.sums else { return Ok(()) };
        if sums.len() != self.order as usize {
            let (order, wanted) = (self.order, counted(self.order, "sum"));
            return Err(Error::new(format!("order {order} needs {wanted}, not {}", sums.len()))
                .in_field("sums")
                .with_help("give one sum for each length of row, shortest first"));
        }
        if sums.iter().any(|sum| sum.unsigned_abs() > MOST_SUM) {
            return Err(Error::past_limit("a sum", "±10^15").in_field("sums"));
        }
        Ok(())
    }

    /// Why `number` cannot be given after those `before` it.
    pub(super) fn objection(&self, number: i64, before: &[Option<i64>]) -> Option<String> {
        if !(self.from..=self.last()).contains(&number) {
            Some(format!("{number} is not among the numbers {} to {}", self.from, self.last()))
        } else {
            before.contains(&Some(number)).then(|| format!("{number} is given twice"))
        }
    }
}

pub(super) fn too_large_for_given() -> Error {
    Error::past_limit("with given cells, the order", MOST_BOARD_ORDER)
}
