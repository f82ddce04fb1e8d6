//! One look at one quantity: its parts bound it, and it bounds them in turn.

use super::narrow::{DeadEnd, Narrowed, Narrower, State};
use super::quantity::{Id, Quantity};
use super::span::Span;
use crate::rules::{Digits, Place};
use crate::solve::whole::{Whole, digits_between};

impl<N: Whole> Narrower<'_, N> {
    pub fn revise(&mut self, state: &mut State<N>, id: Id) -> Narrowed {
        let arithmetic = &self.system.arithmetic;
        match self.system.quantities[id] {
            Quantity::Word(ref places) => self.revise_word(state, id, places)?,
            Quantity::Sum { ref terms, ref constant } => {
                self.revise_sum(state, id, terms, constant)?
            }
            Quantity::Product(a, b) => {
                let reach = arithmetic.product(&state.spans[a], &state.spans[b]);
                if self.confine(state, id, reach)? {
                    for (factor, other) in [(a, b), (b, a)] {
                        self.bound(
                            state,
                            factor,
                            arithmetic.cofactor(&state.spans[id], &state.spans[other]),
                            id,
                        )?;
                    }
                }
            }
            Quantity::Power(base, exponent) => {
                let Span { low, high } = state.spans[exponent].clone();
                let times = Span { low: low.max(N::ZERO), high: high.max(N::ZERO) };
                if self.confine(state, id, arithmetic.power(&state.spans[base], &times))? {
                    let size = arithmetic.base_size(&state.spans[id], &times);
                    let low = if state.spans[base].low >= N::ZERO {
                        size.low
                    } else {
                        -size.high.clone()
                    };
                    self.bound(state, base, Span { low, high: size.high }, id)?;
                    if !times.is_point() {
                        self.bound(
                            state,
                            exponent,
                            arithmetic.exponent(&state.spans[id], &state.spans[base]),
                            id,
                        )?;
                    }
                }
            }
            Quantity::Free(_) => {}
        }
        Ok(())
    }

    /// Bounds a quantity by what its parts can reach. Says whether it then bounds them in turn.
    #[inline]
    fn confine(&mut self, state: &mut State<N>, id: Id, reach: Span<N>) -> Result<bool, DeadEnd> {
        self.bound(state, id, reach.clone(), id)?;
        Ok(state.spans[id] != reach)
    }

    fn revise_word(&mut self, state: &mut State<N>, id: Id, places: &[Place]) -> Narrowed {
        let choices = |state: &State<N>, place| match place {
            Place::Written(digit) => Digits::one(digit),
            Place::Unknown(unknown) => state.digits[unknown],
        };
        let base = N::from(self.system.rules.base);
        let (mut low, mut high) = (N::ZERO, N::ZERO);
        for &place in places {
            let digits = choices(state, place);
            (low, high) =
                (low * &base + &N::from(digits.least()), high * &base + &N::from(digits.most()));
        }
        let reach = Span { low, high };
        if !self.confine(state, id, reach.clone())? {
            return Ok(());
        }
        let Span { mut low, mut high } = reach;
        let wanted = state.spans[id].clone();
        let mut narrowed = [(0, Digits::NONE); 8];
        let mut count = 0;
        for (&place, worth) in places.iter().zip(self.system.worths[..places.len()].iter().rev()) {
            let (Place::Unknown(unknown), digits) = (place, choices(state, place)) else {
                continue;
            };
            if !digits.is_open() {
                continue;
            }
            // What the other places make, at the least and at the most.
            low = low - &(N::from(digits.least()) * worth);
            high = high - &(N::from(digits.most()) * worth);
            let allowed = digits
                & digits_between(wanted.low.clone() - &high, worth, wanted.high.clone() - &low);
            narrowed[count] = (unknown, allowed);
            count += 1;
            if allowed.size() != 1 || count == narrowed.len() {
                break;
            }
            let part = N::from(allowed.least()) * worth;
            (low, high) = (low + &part, high + &part);
        }
        // Applied only now, since a letter may fill several of the places.
        narrowed[..count]
            .iter()
            .try_for_each(|&(unknown, allowed)| self.restrict(state, unknown, allowed))
    }

    fn revise_sum(
        &mut self,
        state: &mut State<N>,
        id: Id,
        terms: &[(N, Id)],
        constant: &N,
    ) -> Narrowed {
        let arithmetic = &self.system.arithmetic;
        // The least and the most of a term, where it has them.
        let ends = |weight: &N, span: &Span<N>| {
            let low = (span.low != arithmetic.minus_infinity).then(|| span.low.clone() * weight);
            let high = (span.high != arithmetic.infinity).then(|| span.high.clone() * weight);
            if *weight < N::ZERO { [high, low] } else { [low, high] }
        };
        let mut totals = [Total::new(constant), Total::new(constant)];
        for (weight, term) in terms {
            let [low, high] = ends(weight, &state.spans[*term]);
            totals[0].add(low);
            totals[1].add(high);
        }
        let span = |low: Option<N>, high: Option<N>| {
            arithmetic.span(
                low.unwrap_or_else(|| arithmetic.minus_infinity.clone()),
                high.unwrap_or_else(|| arithmetic.infinity.clone()),
            )
        };
        if !self.confine(
            state,
            id,
            span(totals[0].without(&Some(N::ZERO)), totals[1].without(&Some(N::ZERO))),
        )? {
            return Ok(());
        }
        let [least, most] = ends(&N::ONE, &state.spans[id]);
        for (weight, term) in terms {
            if state.spans[*term].is_point() {
                continue;
            }
            let [low, high] = ends(weight, &state.spans[*term]);
            // Only an end that is tighter than the term's own is worth a division.
            let above =
                least.clone().zip(totals[1].without(&high)).map(|(least, others)| least - &others);
            let below =
                most.clone().zip(totals[0].without(&low)).map(|(most, others)| most - &others);
            let above = above.filter(|above| low.as_ref().is_none_or(|low| above > low));
            let below = below.filter(|below| high.as_ref().is_none_or(|high| below < high));
            if above.is_some() || below.is_some() {
                let size = weight.magnitude();
                let bounds = span(
                    above.map(|end| end.ceil_div(&size)),
                    below.map(|end| end.floor_div(&size)),
                );
                self.bound(
                    state,
                    *term,
                    if *weight < N::ZERO { bounds.negated() } else { bounds },
                    id,
                )?;
            }
        }
        Ok(())
    }
}

/// A sum of bounds, some of which may be infinite.
struct Total<N> {
    finite: N,
    infinities: usize,
}

impl<N: Whole> Total<N> {
    fn new(constant: &N) -> Self {
        Total { finite: constant.clone(), infinities: 0 }
    }

    fn add(&mut self, end: Option<N>) {
        match end {
            Some(end) => self.finite = end + &self.finite,
            None => self.infinities += 1,
        }
    }

    fn without(&self, end: &Option<N>) -> Option<N> {
        match end {
            Some(end) => (self.infinities == 0).then(|| self.finite.clone() - end),
            None => (self.infinities == 1).then(|| self.finite.clone()),
        }
    }
}
