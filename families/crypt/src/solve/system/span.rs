//! Intervals of integers, either end of which may be infinite.

use dashu_base::UnsignedAbs;
use dashu_int::IBig;

use crate::solve::whole::Whole;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span<N> {
    pub low: N,
    pub high: N,
}

impl<N: Whole> Span<N> {
    pub fn is_point(&self) -> bool {
        self.low == self.high
    }

    pub fn has_zero(&self) -> bool {
        self.low <= N::ZERO && N::ZERO <= self.high
    }

    pub fn covers(&self, other: &Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    pub fn negated(&self) -> Self {
        Span { low: -self.high.clone(), high: -self.low.clone() }
    }

    pub fn magnitude(&self) -> Self {
        let high = self.high.clone().max(-self.low.clone());
        Span { low: self.low.clone().max(-self.high.clone()).max(N::ZERO), high }
    }
}

/// Arithmetic on spans. A high end at `infinity`, or a low end at its opposite, is no bound at
/// all; `N` holds a few times its square, so nothing overflows.
pub struct Arithmetic<N> {
    pub infinity: N,
    pub minus_infinity: N,
}

impl<N: Whole> Arithmetic<N> {
    pub fn new(bits: usize) -> Self {
        let infinity = N::from_big(&(IBig::ONE << bits));
        Arithmetic { minus_infinity: -infinity.clone(), infinity }
    }

    pub fn everything(&self) -> Span<N> {
        Span { low: self.minus_infinity.clone(), high: self.infinity.clone() }
    }

    /// Widens any two bounds to ones that can be stored.
    pub fn span(&self, low: N, high: N) -> Span<N> {
        let low = if low >= self.infinity { self.infinity.clone() - &N::ONE } else { low };
        let high =
            if high <= self.minus_infinity { self.minus_infinity.clone() + &N::ONE } else { high };
        Span {
            low: if low < self.minus_infinity { self.minus_infinity.clone() } else { low },
            high: if high > self.infinity { self.infinity.clone() } else { high },
        }
    }

    pub fn product(&self, a: &Span<N>, b: &Span<N>) -> Span<N> {
        let (lows, highs) = (a.low.clone() * &b.low, a.high.clone() * &b.high);
        if a.low >= N::ZERO && b.low >= N::ZERO {
            return self.span(lows, highs);
        }
        let (across, back) = (a.low.clone() * &b.high, a.high.clone() * &b.low);
        let corners = [lows, highs, across, back];
        let (low, high) = corners.iter().fold((&corners[0], &corners[0]), |(low, high), corner| {
            (low.min(corner), high.max(corner))
        });
        self.span(low.clone(), high.clone())
    }

    /// Holds every integer that gives one in `product` when multiplied by one in `factor`.
    pub fn cofactor(&self, product: &Span<N>, factor: &Span<N>) -> Span<N> {
        if product.has_zero() && factor.has_zero() {
            return self.everything();
        }
        if factor.low < N::ZERO {
            if factor.high <= N::ZERO {
                return self.cofactor(&product.negated(), &factor.negated());
            }
            let high = product.magnitude().high;
            return Span { low: -high.clone(), high };
        }
        let (least, most) = (factor.low.clone().max(N::ONE), factor.high.clone().max(N::ONE));
        let low = match &product.low {
            low if *low == self.minus_infinity => low.clone(),
            low => low.clone().ceil_div(if *low < N::ZERO { &least } else { &most }),
        };
        let high = match &product.high {
            high if *high == self.infinity => high.clone(),
            high => high.clone().floor_div(if *high < N::ZERO { &most } else { &least }),
        };
        Span { low, high }
    }

    /// The power of two numbers that are not negative, or `infinity` if that is less.
    pub fn raise(&self, base: &N, exponent: &N) -> N {
        if *base <= N::ONE {
            return if *exponent == N::ZERO { N::ONE } else { base.clone() };
        }
        let two = N::from(2);
        let capped = |value: N| if value > self.infinity { self.infinity.clone() } else { value };
        let (mut power, mut square, mut exponent) = (N::ONE, base.clone(), exponent.clone());
        loop {
            if exponent.clone() % &two == N::ONE {
                power = capped(power * &square);
            }
            exponent = exponent / &two;
            if exponent == N::ZERO {
                return power;
            }
            if square == self.infinity {
                return square;
            }
            square = capped(square.clone() * &square);
        }
    }

    /// No exponent is negative.
    pub fn power(&self, base: &Span<N>, exponent: &Span<N>) -> Span<N> {
        let size = base.magnitude();
        // A power of 0 falls as the exponent rises.
        let low =
            self.raise(&size.low, if size.low == N::ZERO { &exponent.high } else { &exponent.low });
        let high = self
            .raise(&size.high, if size.high == N::ZERO { &exponent.low } else { &exponent.high });
        let sizes = self.span(low, high);
        if base.low >= N::ZERO
            || exponent.is_point() && exponent.low.clone() % &N::from(2) == N::ZERO
        {
            sizes
        } else if exponent.is_point() && base.high <= N::ZERO {
            sizes.negated()
        } else {
            Span { low: -sizes.high.clone(), high: sizes.high }
        }
    }

    /// Holds the size of every base that has a power in `power` with an exponent in `exponent`.
    pub fn base_size(&self, power: &Span<N>, exponent: &Span<N>) -> Span<N> {
        let size = power.magnitude();
        let low = match size.low > N::ONE && exponent.high > N::ZERO {
            true => root(size.low - &N::ONE, &exponent.high) + &N::ONE,
            false => N::ZERO,
        };
        let is_bounded = size.high < self.infinity && exponent.low > N::ZERO;
        Span {
            low,
            high: if is_bounded { root(size.high, &exponent.low) } else { self.infinity.clone() },
        }
    }

    /// Holds every exponent that gives a power in `power` of a base in `base`.
    pub fn exponent(&self, power: &Span<N>, base: &Span<N>) -> Span<N> {
        let (power, base) = (power.magnitude(), base.magnitude());
        let low = match power.low > N::ONE && base.high > N::ONE {
            true => logarithm(power.low - &N::ONE, base.high) + &N::ONE,
            false => self.minus_infinity.clone(),
        };
        let is_bounded = N::ZERO < power.high && power.high < self.infinity && base.low > N::ONE;
        Span {
            low,
            high: if is_bounded { logarithm(power.high, base.low) } else { self.infinity.clone() },
        }
    }
}

/// Rounds down.
fn root<N: Whole>(value: N, degree: &N) -> N {
    let value = value.into().unsigned_abs();
    // Any degree past the length of the value gives the same root.
    let degree = u32::try_from(degree.clone().into()).unwrap_or(u32::MAX) as usize;
    N::from_big(&if value.is_zero() { IBig::ZERO } else { value.nth_root(degree).into() })
}

/// Rounds down.
fn logarithm<N: Whole>(value: N, base: N) -> N {
    N::from_big(&value.into().ilog(&base.into().unsigned_abs()).into())
}
