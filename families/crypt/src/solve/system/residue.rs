//! Residues from the right. The last `k` digits of a sum or a product depend only on the last
//! `k` digits of its parts. So where one unknown alone is open in the last columns of an
//! equation, only those digits remain for it that make these columns come out right.

use std::collections::{BTreeMap, BTreeSet};

use dashu_base::RemEuclid;
use dashu_int::IBig;
use munchhausen_core::sort::ThinSort;

use super::narrow::DeadEnd;
use super::network::Network;
use super::quantity::{Id, Quantity};
use crate::rules::{Digits, Place};

/// A quantity that must be 0, in its last columns: as many as fit 32 bits.
pub struct Equation {
    /// The quantities that it is made of, each after its parts, and itself last.
    steps: Vec<(Id, Step)>,
    /// Its unknowns, from the right.
    entries: Vec<(usize, Entry)>,
    /// The powers of the base, up to the modulus.
    worths: Vec<u64>,
}

enum Step {
    /// The places from the right.
    Word(Vec<Place>),
    Sum(Vec<(u64, Id)>, u64),
    Product(Id, Id),
    Power(Id, u32),
}

/// How an unknown enters a quantity.
#[derive(Clone, Copy)]
struct Entry {
    /// The first column from the right that it can affect.
    column: usize,
    /// The first column that may depend on it other than linearly.
    curve: usize,
}

type Entries = BTreeMap<usize, Entry>;

impl Equation {
    /// None if `root` involves more than sums, products and fixed powers.
    pub fn new(network: &Network, root: Id, base: u8) -> Option<Equation> {
        let base = u64::from(base);
        let worths: Vec<u64> = std::iter::successors(Some(1), |worth| Some(worth * base))
            .take_while(|&worth| worth < 1 << 32)
            .collect();
        let columns = worths.len() - 1;
        let reduce =
            |number: &IBig| u64::try_from(number.rem_euclid(IBig::from(worths[columns]))).ok();

        let (mut parts, mut pending) = (BTreeSet::new(), vec![root]);
        while let Some(id) = pending.pop() {
            if parts.insert(id) {
                pending.extend(network.quantities[id].inputs());
            }
        }
        let mut entries: BTreeMap<Id, Entries> = BTreeMap::new();
        let mut steps = Vec::new();
        for id in parts {
            let mut own = Entries::new();
            let mut enter = |unknown: usize, column: usize, curve: usize| {
                let entry = own.entry(unknown).or_insert(Entry { column: columns, curve: columns });
                *entry = Entry { column: entry.column.min(column), curve: entry.curve.min(curve) };
            };
            let step = match network.quantities[id] {
                Quantity::Word(ref places) => {
                    let last: Vec<Place> = places.iter().rev().take(columns).copied().collect();
                    for (column, place) in last.iter().enumerate() {
                        place
                            .unknown()
                            .into_iter()
                            .for_each(|unknown| enter(unknown, column, columns));
                    }
                    Step::Word(last)
                }
                Quantity::Sum { ref terms, ref constant } => {
                    let terms: Vec<(u64, Id)> = terms
                        .iter()
                        .map(|(weight, term)| Some((reduce(weight)?, *term)))
                        .collect::<Option<_>>()?;
                    for &(weight, term) in &terms {
                        let shift = worths[1..]
                            .iter()
                            .take_while(|&&worth| weight.is_multiple_of(worth))
                            .count();
                        entries[&term].iter().for_each(|(&unknown, entry)| {
                            enter(unknown, entry.column + shift, entry.curve + shift)
                        });
                    }
                    Step::Sum(terms, reduce(constant)?)
                }
                Quantity::Product(a, b) => {
                    for (factor, other) in [(a, b), (b, a)] {
                        for (&unknown, entry) in &entries[&factor] {
                            let squared = entries[&other]
                                .get(&unknown)
                                .map_or(columns, |again| entry.column + again.column);
                            enter(unknown, entry.column, entry.curve.min(squared));
                        }
                    }
                    Step::Product(a, b)
                }
                Quantity::Power(base, exponent) => match &network.quantities[exponent] {
                    Quantity::Sum { terms, constant } if terms.is_empty() => {
                        entries[&base].iter().for_each(|(&unknown, entry)| {
                            enter(unknown, entry.column, entry.curve.min(2 * entry.column))
                        });
                        Step::Power(base, constant.try_into().ok()?)
                    }
                    _ => return None,
                },
                Quantity::Free(_) => return None,
            };
            steps.push((id, step));
            entries.insert(id, own);
        }
        let mut entries: Vec<(usize, Entry)> = entries
            .remove(&root)?
            .into_iter()
            .filter(|(_, entry)| entry.column < columns)
            .collect();
        entries.thin_sort_by_key(|(_, entry)| entry.column);
        Some(Equation { steps, entries, worths })
    }

    /// The rightmost open unknown and the digits left for it, unless `sifted` shows that there
    /// is nothing new to say. `residues` is room to work in.
    pub fn sift(
        &self,
        digits: &[Digits],
        sifted: &mut usize,
        residues: &mut [u64],
    ) -> Result<Option<(usize, Digits)>, DeadEnd> {
        if *sifted == self.worths.len() - 1 {
            return Ok(None);
        }
        let mut open = self.entries.iter().filter(|&&(unknown, _)| digits[unknown].is_open());
        let Some(&(unknown, entry)) = open.next() else { return Ok(None) };
        let columns = open.next().map_or(self.worths.len() - 1, |(_, entry)| entry.column);
        if columns <= *sifted {
            return Ok(None);
        }
        *sifted = columns;
        let modulus = self.worths[columns];
        let mut residue = |digit: u8| {
            self.residue(
                columns,
                |other| if other == unknown { digit } else { digits[other].least() },
                residues,
            )
        };
        let allowed: Digits = if entry.column >= columns {
            if residue(0) == 0 { digits[unknown] } else { Digits::NONE }
        } else if entry.curve >= columns {
            let start = residue(0);
            let slope = residue(1) + modulus - start;
            digits[unknown]
                .filter(|&digit| (start + slope * u64::from(digit)).is_multiple_of(modulus))
                .collect()
        } else {
            digits[unknown].filter(|&digit| residue(digit) == 0).collect()
        };
        if allowed.is_empty() { Err(DeadEnd) } else { Ok(Some((unknown, allowed))) }
    }

    fn residue(&self, columns: usize, digit: impl Fn(usize) -> u8, residues: &mut [u64]) -> u64 {
        let modulus = self.worths[columns];
        let mut residue = 0;
        for (id, step) in &self.steps {
            residue = match *step {
                Step::Word(ref places) => (places.iter().zip(&self.worths[..columns]))
                    .map(|(&place, worth)| match place {
                        Place::Written(written) => worth * u64::from(written),
                        Place::Unknown(unknown) => worth * u64::from(digit(unknown)),
                    })
                    .sum(),
                Step::Sum(ref terms, constant) => {
                    terms.iter().fold(constant % modulus, |sum, &(weight, term)| {
                        (sum + weight * residues[term]) % modulus
                    })
                }
                Step::Product(a, b) => residues[a] * residues[b] % modulus,
                Step::Power(base, exponent) => {
                    (0..u32::BITS - exponent.leading_zeros()).rev().fold(1, |power, bit| {
                        let square = power * power % modulus;
                        if exponent >> bit & 1 == 1 {
                            square * residues[base] % modulus
                        } else {
                            square
                        }
                    })
                }
            };
            residues[*id] = residue;
        }
        residue
    }
}
