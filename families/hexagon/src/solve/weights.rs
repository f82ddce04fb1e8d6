//! Looks for weights on the rows that prove that the numbers cannot reach the sums.
//!
//! Each way to place the numbers gives a vector of errors, one for each row. If 0 lies outside the
//! convex hull of those vectors, the hull's nearest point to 0 is such a set of weights. Gilbert's
//! method walks towards that point, at the cost of one sort a step. The weights are then rounded,
//! as coarsely as leaves the proof standing in exact arithmetic.

use munchhausen_core::Run;
use munchhausen_core::math::dot;
use munchhausen_core::run::Stop;
use munchhausen_core::sort::ThinSort;

use super::blanks::Blanks;

const STEPS_PER_BLANK: usize = 8;
const MOST_WEIGHT: i32 = 1 << 20;
/// A squared distance from 0 at which the hull is taken to hold it.
const CLOSE: f64 = 1e-2;

/// One row that cannot have its sum, whatever the others do.
pub(super) fn of_one_row(blanks: &Blanks) -> Option<Vec<i32>> {
    let rows = 0..blanks.needs.len();
    rows.clone().find_map(|row| {
        let open = blanks.row(row).count();
        let numbers = blanks.numbers.iter().map(|&number| i64::from(number));
        let (least, most) = (numbers.clone().take(open).sum(), numbers.rev().take(open).sum());
        let need = blanks.needs[row];
        let weight = (need.clamp(least, most) - need).signum() as i32;
        (weight != 0).then(|| rows.clone().map(|r| if r == row { weight } else { 0 }).collect())
    })
}

/// Each row alone must be within reach, which keeps the arithmetic exact.
pub(super) fn of_many_rows(blanks: &Blanks, run: &Run) -> Result<Option<Vec<i32>>, Stop> {
    let Some(direction) = separating(blanks, run)? else { return Ok(None) };
    let proves = |weights: &Vec<i32>| {
        let weights: Vec<f64> = weights.iter().map(|&weight| weight.into()).collect();
        dot(&weights, &lightest(blanks, &weights)) > 0.0
    };
    let scales = std::iter::successors(Some(1), |scale| Some(scale + 1 + scale / 8));
    let scales = scales.take_while(|&scale| scale <= MOST_WEIGHT);
    Ok(scales.map(|scale| rounded(&direction, scale.into())).find(proves))
}

/// A direction in which the whole hull seems to lie beyond 0.
pub(super) fn separating(blanks: &Blanks, run: &Run) -> Result<Option<Vec<f64>>, Stop> {
    let mut point = lightest(blanks, &vec![0.0; blanks.needs.len()]);
    let mut separating = None;
    for _ in 0..STEPS_PER_BLANK * blanks.len() {
        run.check()?;
        let corner = lightest(blanks, &point);
        let (square, shared) = (dot(&point, &point), dot(&point, &corner));
        if shared > 0.0 {
            separating = Some(point.clone());
        }
        if square < CLOSE || shared >= square {
            break;
        }
        let stride = ((square - shared) / (square - 2.0 * shared + dot(&corner, &corner))).min(1.0);
        point.iter_mut().zip(corner).for_each(|(own, other)| *own += stride * (other - *own));
    }
    Ok(separating)
}

/// Whole weights in about this direction, of which the largest is `scale` in size.
pub(super) fn rounded(direction: &[f64], scale: f64) -> Vec<i32> {
    let largest = direction.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
    direction.iter().map(|weight| (weight / largest * scale).round() as i32).collect()
}

/// The errors of the rows when the heaviest blanks have the least numbers.
fn lightest(blanks: &Blanks, weights: &[f64]) -> Vec<f64> {
    let weighed = |rows: &[usize; 3]| (rows.iter().map(|&row| weights[row]).sum::<f64>(), *rows);
    let mut seats: Vec<_> = blanks.rows_through.iter().map(weighed).collect();
    seats.thin_sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut errors: Vec<f64> = blanks.needs.iter().map(|&need| -need as f64).collect();
    for ((_, rows), &number) in seats.iter().zip(&blanks.numbers) {
        rows.iter().for_each(|&row| errors[row] += f64::from(number));
    }
    errors
}
