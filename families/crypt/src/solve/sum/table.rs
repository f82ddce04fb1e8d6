//! Counts the solutions of a sum of letters without meeting them, by handing out the digits in turn.
//!
//! Letters of one weight are a *class*, and can trade digits. A table holds, for how many of each
//! class have a digit and for what they add up to, the ways so far. It suits few classes of small
//! weights, which is where solutions abound.

use dashu_int::UBig;
use munchhausen_core::run::{Run, Stop};

use super::{Addend, Sum};
use crate::solve::walk::Abundance;

const MOST_ENTRIES: usize = 1 << 27;
const MOST_ROWS: usize = 1 << 16;
/// A search takes about as long over a solution as the table over this many additions.
const STEPS_PER_SOLUTION: f64 = 20.0;
const NEVER: u8 = u8::MAX;

struct Class<'a> {
    letters: Vec<&'a Addend<i64>>,
    /// How many rows further on one more of them has a digit.
    stride: usize,
}

impl Class<'_> {
    fn given(&self, row: usize) -> usize {
        row / self.stride % (self.letters.len() + 1)
    }
}

/// The totals that the letters with digits can make, and the others can still complete.
struct Row {
    least: i64,
    most: i64,
    start: usize,
}

impl Row {
    fn place(&self, total: i64) -> usize {
        self.start + (total - self.least) as usize
    }
}

/// `None` if the table would take more than `most_steps`, or longer than a search.
pub(super) fn count(sum: &Sum<i64>, most_steps: f64, run: &Run) -> Result<Option<Abundance>, Stop> {
    let Some(classes) = classes(sum) else { return Ok(None) };
    let (rows, entries) = rows(&classes, sum.target);
    let orders = classes.iter().flat_map(|class| 1..=class.letters.len());
    let most_ways = orders.clone().fold(sum.totals(&sum.levels), |ways, order| ways / order as f64);
    let steps = entries as f64 * (classes.len() * usize::from(sum.base)) as f64;
    let worthwhile = most_steps.min(STEPS_PER_SOLUTION * libm::exp2(sum.solutions_log2()));
    if entries > MOST_ENTRIES || steps > worthwhile || most_ways > 1e18 {
        return Ok(None);
    }
    let _memory = run.reserve(9 * entries as u64)?;
    // With the ways, the digit after which there was first one.
    let (mut ways, mut since) = (vec![0_u64; entries], vec![NEVER; entries]);
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    if first.least > first.most {
        return Ok(Some(Abundance::default()));
    }
    ways[0] = 1;
    for digit in 0..sum.base {
        run.progress("handing out the digits", digit.into(), Some(sum.base.into()));
        for (index, row) in
            rows.iter().enumerate().skip(1).rev().filter(|(_, row)| row.least <= row.most)
        {
            run.poll_costly(index as u64, 1 << 8)?;
            let (earlier, own) = ways.split_at_mut(row.start);
            for class in classes.iter().filter(|class| class.given(index) > 0) {
                let (Addend { weight, digits, .. }, from) =
                    (class.letters[0], &rows[index - class.stride]);
                let worth = weight * i64::from(digit);
                let (least, most) =
                    (row.least.max(from.least + worth), row.most.min(from.most + worth));
                if digits.contains(digit) && least <= most {
                    let more = &earlier[from.place(least - worth)..=from.place(most - worth)];
                    let own = &mut own[(least - row.least) as usize..];
                    own.iter_mut()
                        .zip(more)
                        .for_each(|(ways, more)| *ways = ways.wrapping_add(*more));
                }
            }
            for (since, &ways) in since[row.start..=row.place(row.most)].iter_mut().zip(&*own) {
                *since = (*since).min(if ways == 0 { NEVER } else { digit });
            }
        }
    }
    let count = orders.fold(UBig::from(ways[last.start]), |count, order| count * order);
    let mut solutions =
        Vec::from_iter((!count.is_zero()).then(|| traced(sum, &classes, &rows, &since)));
    if let (Some(mut other), Some(class)) =
        (solutions.first().cloned(), classes.iter().find(|class| class.letters.len() > 1))
    {
        other.swap(class.letters[0].unknown, class.letters[1].unknown);
        solutions.push(other);
    }
    Ok(Some(Abundance { count, solutions }))
}

/// `None` if there are dots, or too many classes.
fn classes<'a>(sum: &'a Sum<i64>) -> Option<Vec<Class<'a>>> {
    let mut classes: Vec<Class> = Vec::new();
    for addend in sum.levels.iter().map(|level| &level.addend) {
        let is_alike =
            |other: &Addend<i64>| (other.weight, other.digits) == (addend.weight, addend.digits);
        match classes.iter_mut().find(|class| is_alike(class.letters[0])) {
            _ if !addend.is_letter => return None,
            Some(class) => class.letters.push(addend),
            None => classes.push(Class { letters: vec![addend], stride: 0 }),
        }
    }
    let rows = classes.iter_mut().try_fold(1, |rows, class| {
        class.stride = rows;
        Some(rows * (class.letters.len() + 1)).filter(|&rows| rows <= MOST_ROWS)
    });
    rows.and(Some(classes))
}

/// Also how many entries they have.
fn rows(classes: &[Class], target: i64) -> (Vec<Row>, usize) {
    let count = classes.iter().map(|class| class.letters.len() + 1).product();
    let reach = |row: usize| {
        classes.iter().fold((0, 0), |(least, most), class| {
            let Addend { weight, digits, .. } = class.letters[0];
            let [one, other] = [digits.least(), digits.most()]
                .map(|digit| weight * i64::from(digit) * class.given(row) as i64);
            (least + one.min(other), most + one.max(other))
        })
    };
    let mut entries = 0_usize;
    let row = |row| {
        let (own, others) = (reach(row), reach(count - 1 - row));
        let (least, most, start) =
            (own.0.max(target - others.1), own.1.min(target - others.0), entries);
        entries = entries
            .saturating_add(usize::try_from((most - least + 1).max(0)).unwrap_or(usize::MAX));
        Row { least, most, start }
    };
    (Vec::from_iter((0..count).map(row)), entries)
}

/// Takes back the digit that first reached each entry, from the full row to the empty one.
fn traced(sum: &Sum<i64>, classes: &[Class], rows: &[Row], since: &[u8]) -> Vec<u8> {
    let (mut digits, mut index, mut total) =
        (vec![0; sum.levels.len()], rows.len() - 1, sum.target);
    while index > 0 {
        let digit = since[rows[index].place(total)];
        let before = |class: &Class| total - class.letters[0].weight * i64::from(digit);
        let took_it = |class: &&Class| {
            let (from, total) = (&rows[index - class.stride], before(class));
            class.letters[0].digits.contains(digit)
                && (from.least..=from.most).contains(&total)
                && (index == class.stride || since[from.place(total)] < digit)
        };
        let class = classes.iter().filter(|class| class.given(index) > 0).find(took_it);
        let class = class.expect("some class reached the entry with that digit");
        digits[class.letters[class.given(index) - 1].unknown] = digit;
        (index, total) = (index - class.stride, before(class));
    }
    digits
}
