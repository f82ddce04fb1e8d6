//! Any system: products, fractions, powers, remainders, comparisons and long layouts.
//!
//! **Idea.** The relations become a `network` of integer quantities. After each digit is chosen,
//! bounds run through it both ways and fix digits from the left (`narrow`), and residues fix
//! digits from the right (`residue`). The words that are multiplied are chosen first, so a result
//! is never searched for: its bounds close on one number.
//!
//! **Why it is right.** Narrowing removes only what no solution has. When every unknown has its
//! digit, each quantity is normally down to one number within its limits, which is a solution; in
//! any other case the rules themselves test the assignment.
//!
//! **Cost.** A node takes a few looks at each quantity. The nodes are at worst the assignments of
//! the factors, and far fewer where rows of working or repeated letters constrain them.

mod form;
mod narrow;
mod network;
mod order;
mod quantity;
mod residue;
mod revise;
mod span;

use dashu_int::IBig;
use munchhausen_core::run::{Reservation, Rng, Run, Stop};

use self::narrow::{Narrower, State};
use self::network::Network;
use self::order::Order;
use self::quantity::{Id, Limits, Quantity};
use self::residue::Equation;
use self::span::{Arithmetic, Span};
use super::ranges;
use super::walk::{Abundance, Halt, PARTS, Part, Search, Walk};
use super::whole::Whole;
use crate::rules::{Digits, Rules};

/// How many dives measure an order.
const DIVES: u64 = 24;

pub fn for_rules<'a>(rules: &'a Rules, run: &Run) -> Result<Box<dyn Search + 'a>, Halt> {
    let network = Network::new(rules, run)?;
    // Past a word's greatest length, a bound need only be known to be large.
    let bits = network.bits.iter().copied().fold(0.0, f64::max).min(1e6) as usize + 2;
    Ok(match bits {
        ..=30 => Box::new(System::<i64>::new(rules, &network, 30, run)?),
        31..=62 => Box::new(System::<i128>::new(rules, &network, 62, run)?),
        _ => Box::new(System::<IBig>::new(rules, &network, bits, run)?),
    })
}

pub struct System<'a, N> {
    rules: &'a Rules,
    quantities: Vec<Quantity<N>>,
    limits: Vec<Limits>,
    equations: Vec<Equation>,
    arithmetic: Arithmetic<N>,
    /// The value of each place, from the units.
    worths: Vec<N>,
    /// For each quantity, those that it is a part of.
    users: Vec<Vec<Id>>,
    /// For each unknown, the words that it stands in, and the unknowns that it must differ from.
    words_with: Vec<Vec<Id>>,
    rivals: Vec<Vec<usize>>,
    /// The search follows the first.
    orders: Vec<Order>,
    _memory: Reservation,
}

impl<'a, N: Whole> System<'a, N> {
    fn new(rules: &'a Rules, network: &Network, bits: usize, run: &Run) -> Result<Self, Halt> {
        let unknowns = &rules.unknowns;
        let mut users = vec![Vec::new(); network.quantities.len()];
        let mut words_with = vec![Vec::new(); unknowns.len()];
        let (mut quantities, mut equations, mut longest) = (Vec::new(), Vec::new(), 0);
        for (id, quantity) in network.quantities.iter().enumerate() {
            quantity.inputs().into_iter().for_each(|input| users[input].push(id));
            quantities.push(match *quantity {
                Quantity::Word(ref places) => {
                    places
                        .iter()
                        .filter_map(|place| place.unknown())
                        .for_each(|unknown| words_with[unknown].push(id));
                    longest = longest.max(places.len());
                    Quantity::Word(places.clone())
                }
                Quantity::Sum { ref terms, ref constant } => Quantity::Sum {
                    terms: terms
                        .iter()
                        .map(|(weight, term)| (N::from_big(weight), *term))
                        .collect(),
                    constant: N::from_big(constant),
                },
                Quantity::Product(a, b) => Quantity::Product(a, b),
                Quantity::Power(a, b) => Quantity::Power(a, b),
                Quantity::Free(id) => Quantity::Free(id),
            });
            if network.limits[id].not_positive {
                run.check()?;
                equations.extend(Equation::new(network, id, rules.base));
            }
        }
        // A word that was taken apart into its digits is of no further use.
        let is_used = |id: &Id| {
            !users[*id].is_empty()
                || network.limits[*id].not_zero
                || network.limits[*id].not_positive
        };
        for words in &mut words_with {
            words.dedup();
            words.retain(is_used);
        }
        let must_differ =
            |a: usize, b: usize| match (unknowns[a].is_letter(), unknowns[b].is_letter()) {
                (true, true) => a != b,
                (false, false) => false,
                _ => rules.dots_differ,
            };
        let rivals = (0..unknowns.len())
            .map(|a| (0..unknowns.len()).filter(|&b| must_differ(a, b)).collect())
            .collect();
        let arithmetic = Arithmetic::<N>::new(bits);
        let memory = run.reserve(longest as u64 * arithmetic.infinity.bytes() / 2)?;
        let worths = std::iter::successors(Some(N::ONE), |worth| Some(N::from(rules.base) * worth))
            .take(longest)
            .collect();
        let (limits, orders) = (network.limits.clone(), order::candidates(rules, network));
        Ok(System {
            rules,
            quantities,
            limits,
            equations,
            arithmetic,
            worths,
            users,
            words_with,
            rivals,
            orders,
            _memory: memory,
        })
    }

    /// The state at the top of `part`, unless it is plain that it has no solution.
    fn root(&self, part: &[Digits], narrower: &mut Narrower<N>) -> Option<State<N>> {
        let span = |limits: &Limits| {
            let (Span { low, high }, gap) =
                (self.arithmetic.everything(), N::from(limits.not_zero.into()));
            Span {
                low: if limits.not_negative { gap.clone() } else { low },
                high: if limits.not_positive { -gap } else { high },
            }
        };
        let stocked = |digits: Digits, places| match &self.rules.stock {
            Some(stock) => digits.filter(|&digit| stock[usize::from(digit)] >= places).collect(),
            None => digits,
        };
        let whole = || {
            self.rules
                .unknowns
                .iter()
                .map(|unknown| stocked(unknown.digits, unknown.places))
                .collect()
        };
        let mut state = State {
            digits: if part.is_empty() { whole() } else { part.to_vec() },
            spans: self.limits.iter().map(span).collect(),
            sifted: vec![0; self.equations.len()],
            settled: false,
        };
        let is_open = !state.digits.contains(&Digits::NONE)
            && state.spans.iter().all(|span| span.low <= span.high);
        (is_open && narrower.start(&mut state).is_ok()).then_some(state)
    }

    /// What is left of the digits of `unknown`.
    fn children(
        &self,
        state: &State<N>,
        unknown: usize,
        narrower: &mut Narrower<N>,
    ) -> Vec<State<N>> {
        let child = |digit| {
            let mut child = state.clone();
            narrower.assign(&mut child, unknown, digit).ok().map(|()| child)
        };
        state.digits[unknown].filter_map(child).collect()
    }

    /// An estimate of the nodes that `order` takes; it stops short on passing `limit`.
    fn measure(&self, order: &Order, root: &State<N>, limit: f64, run: &Run) -> Result<f64, Halt> {
        let mut narrower = Narrower::new(self);
        let mut nodes = 0.0;
        for dive in 0..DIVES {
            let (mut rng, mut state, mut alike) =
                (Rng::new(0, dive), root.clone(), 1.0 / DIVES as f64);
            while let Some(unknown) = order.next(&state.digits).filter(|_| nodes < limit) {
                run.check()?;
                nodes += alike * f64::from(state.digits[unknown].size());
                let mut children = self.children(&state, unknown, &mut narrower);
                if children.is_empty() {
                    break;
                }
                alike *= children.len() as f64;
                state = children.swap_remove(rng.below(children.len()));
            }
        }
        Ok(nodes)
    }

    /// Whether every quantity that is computed is down to one number.
    fn is_known(&self, state: &State<N>) -> bool {
        self.quantities
            .iter()
            .zip(&state.spans)
            .all(|(quantity, span)| span.is_point() || matches!(quantity, Quantity::Word(_)))
    }

    fn state_bytes(&self) -> u64 {
        2 * self.quantities.len() as u64 * self.arithmetic.infinity.bytes()
            + 8 * self.rivals.len() as u64
    }
}

impl<N: Whole> Search for System<'_, N> {
    fn patience(&self) -> u64 {
        1 << 13
    }

    fn prepare(&mut self, run: &Run) -> Result<Vec<Part>, Halt> {
        let _memory = run.reserve(self.state_bytes() * 2 * u64::from(self.rules.base))?;
        let Some(root) = self.root(&[], &mut Narrower::new(self)) else { return Ok(Vec::new()) };
        let (mut best, mut fewest) = (0, f64::INFINITY);
        for (index, order) in self.orders.iter().enumerate() {
            let nodes = self.measure(order, &root, fewest, run)?;
            if nodes < fewest {
                (best, fewest) = (index, nodes);
            }
        }
        self.orders.swap(0, best);

        let mut narrower = Narrower::new(self);
        let (mut parts, mut is_splitting) = (vec![root.digits], true);
        while is_splitting && parts.len() < PARTS {
            is_splitting = false;
            for part in std::mem::take(&mut parts) {
                run.check()?;
                let Some(state) = self.root(&part, &mut narrower) else { continue };
                match self.orders[0].next(&state.digits) {
                    Some(unknown) => {
                        is_splitting = true;
                        parts.extend(
                            self.children(&state, unknown, &mut narrower)
                                .into_iter()
                                .map(|child| child.digits),
                        );
                    }
                    None => parts.push(state.digits),
                }
            }
        }
        Ok(parts)
    }

    fn abundance(&self, most_steps: f64, run: &Run) -> Result<Option<Abundance>, Stop> {
        let count = if most_steps.is_finite() { None } else { ranges::count(self.rules, run)? };
        Ok(count.map(|count| Abundance { count, solutions: Vec::new() }))
    }

    fn explore(&self, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
        let mut narrower = Narrower::new(self);
        let mut memory = vec![walk.run.reserve(self.state_bytes())?];
        let Some(root) = self.root(part, &mut narrower) else { return Ok(()) };
        let period = if self.state_bytes() < 1 << 12 { 64 } else { 1 };
        let is_complete =
            !self.quantities.iter().any(|quantity| matches!(quantity, Quantity::Free(_)));
        let mut digits = Vec::new();
        // `states[depth]` is the node being entered; `trials` has the digits still to try above it.
        let (mut states, mut trials) = (vec![root], Vec::<(usize, Digits)>::new());
        loop {
            let state = &states[trials.len()];
            if let Some(unknown) = self.orders[0].next(&state.digits) {
                trials.push((unknown, state.digits[unknown]));
                if states.len() == trials.len() {
                    memory.push(walk.run.reserve(self.state_bytes())?);
                    states.push(state.clone());
                }
            } else {
                digits.clear();
                digits.extend(state.digits.iter().map(|digits| digits.least()));
                let is_proved = is_complete && state.settled && self.is_known(state);
                if !is_proved {
                    walk.run.check()?;
                }
                if is_proved || self.rules.relations_hold(&digits)? {
                    walk.solution(&digits)?;
                }
            }
            loop {
                let depth = trials.len();
                let Some((unknown, left)) = trials.last_mut() else { return Ok(()) };
                let Some(digit) = left.next() else {
                    trials.pop();
                    continue;
                };
                walk.nodes(1, period)?;
                let (above, below) = states.split_at_mut(depth);
                below[0].copy_from(&above[depth - 1]);
                if narrower.assign(&mut below[0], *unknown, digit).is_ok() {
                    break;
                }
            }
        }
    }
}
