//! Linear equations by Gauss and Jordan's elimination, and strict inequalities by Fourier and
//! Motzkin's. The second squares its work with each unknown, so it suits only a few.

use super::Real;
use super::vector::{Vector, dot, moved, scaled, unit};
use crate::sort::ThinSort;

/// A linear function: a coefficient for each unknown, and then a constant.
pub type Form = Vector;

pub fn constant(value: Real, unknowns: usize) -> Form {
    let mut form = vec![Real::ZERO; unknowns];
    form.push(value);
    form
}

pub fn value_at(form: &[Real], point: &[Real]) -> Real {
    dot(form, point) + &form[point.len()]
}

/// All the solutions of some equations.
pub struct Solutions {
    /// One of them.
    pub point: Vector,
    /// The independent directions in which it may move.
    pub freedoms: Vec<Vector>,
}

impl Solutions {
    /// The form as a function of how far the point moves in each free direction.
    fn restrict(&self, form: &[Real]) -> Form {
        let slopes = self.freedoms.iter().map(|freedom| dot(form, freedom));
        slopes.chain([value_at(form, &self.point)]).collect()
    }

    fn at(&self, distances: &[Real]) -> Vector {
        let moves = distances.iter().zip(&self.freedoms);
        moves.fold(self.point.clone(), |point, (distance, along)| moved(&point, distance, along))
    }
}

/// Where all the forms are zero.
pub fn solve(mut rows: Vec<Form>, unknowns: usize) -> Option<Solutions> {
    let mut pivots = Vec::new();
    for column in 0..unknowns {
        let done = pivots.len();
        let usable = (done..rows.len()).filter(|&row| !rows[row][column].is_zero());
        // The largest pivot keeps the errors of inexact numbers small.
        let Some(best) = usable.max_by_key(|&row| rows[row][column].abs()) else { continue };
        rows.swap(done, best);
        let pivot = scaled(&rows[done], &(Real::ONE / &rows[done][column]));
        for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
            *row = moved(row, &-&row[column], &pivot);
        }
        rows[done] = pivot;
        pivots.push(column);
    }
    if rows[pivots.len()..].iter().any(|row| !row[unknowns].is_zero()) {
        return None;
    }
    let along = |column: usize| {
        let mut vector = unit(column, unknowns);
        pivots.iter().zip(&rows).for_each(|(&pivot, row)| vector[pivot] = -&row[column]);
        vector
    };
    let free = (0..unknowns).filter(|column| !pivots.contains(column));
    Some(Solutions { point: along(unknowns), freedoms: free.map(along).collect() })
}

/// A bounded convex set.
#[derive(Clone, Default)]
pub struct Region {
    pub zero: Vec<Form>,
    pub positive: Vec<Form>,
    /// A region of one dimension falls into pieces where these are zero.
    pub cuts: Vec<Form>,
}

impl Region {
    /// A point well inside each of its pieces; none if it is empty.
    pub fn samples(&self, unknowns: usize) -> Vec<Vector> {
        let Some(flat) = solve(self.zero.clone(), unknowns) else { return Vec::new() };
        let restricted = |forms: &[Form]| forms.iter().map(|form| flat.restrict(form)).collect();
        let positive: Vec<Form> = restricted(&self.positive);
        if flat.freedoms.len() != 1 {
            return Vec::from_iter(inside(positive, flat.freedoms.len()).map(|at| flat.at(&at)));
        }
        let Some((low, high)) = interval(&positive, &[]) else { return Vec::new() };
        let cuts: Vec<Form> = restricted(&self.cuts);
        let roots = cuts.iter().filter(|cut| !cut[0].is_zero()).map(|cut| -&cut[1] / &cut[0]);
        let mut ends: Vec<Real> = roots.filter(|root| low < *root && *root < high).collect();
        ends.extend([low, high]);
        ends.thin_sort_by(Ord::cmp);
        ends.dedup();
        ends.windows(2).map(|ends| flat.at(&[middle(&ends[0], &ends[1])])).collect()
    }
}

fn middle(low: &Real, high: &Real) -> Real {
    (low + high) / Real::of(2)
}

/// The values of the first unknown that keep every form positive, given the others.
fn interval(forms: &[Form], others: &[Real]) -> Option<(Real, Real)> {
    let (mut lows, mut highs) = (Vec::new(), Vec::new());
    for form in forms {
        let rest = value_at(&form[1..], others);
        match form[0].sign() {
            std::cmp::Ordering::Greater => lows.push(-rest / &form[0]),
            std::cmp::Ordering::Less => highs.push(-rest / &form[0]),
            std::cmp::Ordering::Equal if rest.is_positive() => {}
            std::cmp::Ordering::Equal => return None,
        }
    }
    Some((lows.into_iter().max()?, highs.into_iter().min()?)).filter(|(low, high)| low < high)
}

/// A point at which every form is positive.
fn inside(forms: Vec<Form>, unknowns: usize) -> Option<Vector> {
    if unknowns == 0 {
        return forms.iter().all(|form| form[0].is_positive()).then(Vec::new);
    }
    let forms = tightest(forms, unknowns);
    let with_sign = |sign| forms.iter().filter(move |form| form[0].sign() == sign);
    let mut shadow: Vec<Form> =
        with_sign(std::cmp::Ordering::Equal).map(|form| form[1..].to_vec()).collect();
    for low in with_sign(std::cmp::Ordering::Greater) {
        let highs = with_sign(std::cmp::Ordering::Less);
        shadow.extend(highs.map(|high| moved(&low[1..], &Real::ONE, &high[1..])));
    }
    let mut point = inside(shadow, unknowns - 1)?;
    let (low, high) = interval(&forms, &point)?;
    point.insert(0, middle(&low, &high));
    Some(point)
}

/// Scales each form so that it opens with ±1, and keeps only the least of those that are parallel.
fn tightest(mut forms: Vec<Form>, unknowns: usize) -> Vec<Form> {
    for form in &mut forms {
        if let Some(first) = form[..unknowns].iter().find(|slope| !slope.is_zero()) {
            *form = scaled(form, &(Real::ONE / first.abs()));
        }
    }
    forms.thin_sort_by(Ord::cmp);
    forms.dedup_by(|later, earlier| later[..unknowns] == earlier[..unknowns]);
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms<const N: usize>(rows: &[[i32; N]]) -> Vec<Form> {
        rows.iter().map(|row| row.map(Real::of).into()).collect()
    }

    #[test]
    fn solves_or_finds_a_contradiction() {
        let rows = forms(&[[1, 1, 1, -6], [1, -1, 0, 1], [2, 0, 1, -5]]);
        let solutions = solve(rows.clone(), 3).unwrap();
        assert_eq!(solutions.freedoms.len(), 1);
        let point = solutions.at(&[Real::of(7)]);
        assert!(rows.iter().all(|row| value_at(row, &point).is_zero()));
        assert!(solve(forms(&[[1, 1, -1], [2, 2, -3]]), 2).is_none());
    }

    #[test]
    fn a_region_is_open() {
        let triangle = |size| forms(&[[1, 0, 0], [0, 1, 0], [-1, -1, size]]);
        let samples = |size| Region { positive: triangle(size), ..Region::default() }.samples(2);
        assert!(triangle(1).iter().all(|form| value_at(form, &samples(1)[0]).is_positive()));
        assert!(samples(0).is_empty());
    }

    #[test]
    fn cuts_part_a_segment() {
        let (positive, cuts) = (forms(&[[1, 0], [-1, 8]]), forms(&[[1, -2], [1, -9], [0, 0]]));
        assert_eq!(Region { zero: Vec::new(), positive, cuts }.samples(1), forms(&[[1], [5]]));
    }
}
