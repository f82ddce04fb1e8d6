//! Arithmetic on machine numbers.

use std::ops::Rem;

/// 0 for two zeros, so that it can be folded over a list.
#[inline]
pub fn gcd<N: Copy + Default + PartialEq + Rem<Output = N>>(mut a: N, mut b: N) -> N {
    while b != N::default() {
        (a, b) = (b, a % b);
    }
    a
}

/// Summed from the first term on. Seeded searches steer by it, so that order must stay.
#[inline]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
