//! Vectors of [`Real`] numbers, in any dimension.

use super::Real;

pub type Vector = Vec<Real>;

/// The vector with a 1 on this axis and 0 on the others.
pub fn unit(axis: usize, dimension: usize) -> Vector {
    (0..dimension).map(|other| if other == axis { Real::ONE } else { Real::ZERO }).collect()
}

/// Over the axes that both have.
pub fn dot(a: &[Real], b: &[Real]) -> Real {
    let counts = |number: &Real| number.exact().is_none_or(|exact| !exact.is_zero());
    a.iter().zip(b).filter(|(a, b)| counts(a) && counts(b)).map(|(a, b)| a * b).sum()
}

pub fn minus(a: &[Real], b: &[Real]) -> Vector {
    a.iter().zip(b).map(|(a, b)| a - b).collect()
}

pub fn scaled(vector: &[Real], factor: &Real) -> Vector {
    vector.iter().map(|part| part * factor).collect()
}

/// `base + times × step`.
pub fn moved(base: &[Real], times: &Real, step: &[Real]) -> Vector {
    base.iter().zip(step).map(|(base, step)| base + times * step).collect()
}

/// The same direction with 1 as its largest magnitude; `None` for the zero vector.
pub fn normalised(vector: &[Real]) -> Option<Vector> {
    let largest = vector.iter().map(Real::abs).max().filter(Real::is_positive)?;
    Some(vector.iter().map(|part| part / &largest).collect())
}

/// A plane vector turned a quarter clockwise.
pub fn to_the_right(vector: &[Real]) -> Vector {
    vec![vector[1].clone(), -&vector[0]]
}

/// The cross product in space.
pub fn cross(a: &[Real], b: &[Real]) -> Vector {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| &a[i] * &b[j] - &a[j] * &b[i]).into()
}
