//! Counts the solutions of a puzzle whose words end in dots, without trying those dots.
//!
//! Such a *tail* takes each value in a range once. So an equation with a tail alone on one side only
//! bounds the other side. If the relations are then all bounds, and linear in one more tail, that
//! tail's values are an interval, whose length is added. Only the other unknowns are tried.

use dashu_int::UBig;
use munchhausen_core::run::{Run, Stop};

use crate::rules::{Comparison, Digits, Expr, Operator, Place, Rules, Sign};

const LARGEST: i128 = 1 << 110;
/// Beyond any difference of two such numbers.
const FAR: i128 = 4 * LARGEST;

/// The least and the most that something may be.
type Span = [i128; 2];

/// The last dots of a word that occurs once.
#[derive(Clone, Copy)]
struct Tail {
    word: usize,
    places: usize,
    values: Span,
}

/// The left side less the right, with the tail of a result taken as 0, lies within `allowed`.
struct Bound<'a> {
    sides: [&'a Expr; 2],
    allowed: Span,
}

struct Counter<'a> {
    rules: &'a Rules,
    bounds: Vec<Bound<'a>>,
    /// What each unknown may still be. Those of a tail are 0.
    digits: Vec<Digits>,
    /// The tail whose values are counted at once, and what it may be for now.
    last: Option<Tail>,
    steps: u64,
    run: &'a Run,
}

/// `None` unless the puzzle is of that kind.
pub fn count(rules: &Rules, run: &Run) -> Result<Option<UBig>, Stop> {
    let Some((mut counter, tried)) = Counter::new(rules, run) else { return Ok(None) };
    counter.completions(&tried, Digits::NONE).map(|count| Some(count.into()))
}

fn tail_of(rules: &Rules, word: usize, uses: &[u32]) -> Option<Tail> {
    let mut tail = Tail { word, places: 0, values: [0, 0] };
    for place in rules.word(word).iter().rev() {
        let Some(unknown) = place.unknown().filter(|&unknown| uses[unknown] == 1) else { break };
        let (about, worth) = (&rules.unknowns[unknown], tail.values[1] + 1);
        let (least, most) = (about.digits.least(), about.digits.most());
        if about.is_letter()
            || about.digits != Digits::below(most + 1) - Digits::below(least)
            || worth > 1 << 56
        {
            break;
        }
        tail.values = [worth * i128::from(least), worth * i128::from(most + 1) - 1];
        tail.places += 1;
        if about.digits != Digits::below(rules.base) {
            break;
        }
    }
    (tail.places > 0).then_some(tail)
}

impl<'a> Counter<'a> {
    /// With the unknowns to try, those of the highest places first.
    fn new(rules: &'a Rules, run: &'a Run) -> Option<(Self, Vec<usize>)> {
        if rules.stock.is_some()
            || rules.dots_differ && rules.unknowns.iter().any(|it| it.is_letter())
        {
            return None;
        }
        let sides =
            || rules.relations.iter().flat_map(|relation| [&relation.left, &relation.right]);
        let (mut words, mut uses) = (Vec::new(), vec![0; rules.unknowns.len()]);
        sides().for_each(|side| side.for_each_word(&mut |word| words.push(word)));
        let unknowns_of = |word: usize| rules.word(word).iter().filter_map(|place| place.unknown());
        words.iter().flat_map(|&word| unknowns_of(word)).for_each(|unknown| uses[unknown] += 1);
        let (mut bounds, mut tails) = (Vec::new(), Vec::new());
        for relation in &rules.relations {
            let (left, right) = (&relation.left, &relation.right);
            let result = |(other, side): (&'a Expr, &'a Expr)| match *side {
                Expr::Word(word) => tail_of(rules, word, &uses).map(|tail| ([other, side], tail)),
                _ => None,
            };
            let (sides, allowed) = match relation.comparison {
                Comparison::Equal => {
                    let (sides, tail) = result((left, right)).or_else(|| result((right, left)))?;
                    tails.push(tail);
                    (sides, tail.values)
                }
                Comparison::Unequal => return None,
                Comparison::Greater => ([left, right], [1, FAR]),
                Comparison::AtLeast => ([left, right], [0, FAR]),
                Comparison::Less => ([right, left], [1, FAR]),
                Comparison::AtMost => ([right, left], [0, FAR]),
            };
            bounds.push(Bound { sides, allowed });
        }
        let is_free = |word: &&usize| tails.iter().all(|tail| tail.word != **word);
        let last = words
            .iter()
            .filter(is_free)
            .filter_map(|&word| tail_of(rules, word, &uses))
            .max_by_key(|tail| tail.places);
        let mut digits = Vec::from_iter(rules.unknowns.iter().map(|unknown| unknown.digits));
        let mut is_settled = vec![false; digits.len()];
        for unknown in tails
            .iter()
            .chain(&last)
            .flat_map(|tail| unknowns_of(tail.word).rev().take(tail.places))
        {
            (digits[unknown], is_settled[unknown]) = (Digits::one(0), true);
        }
        let mut places =
            Vec::from_iter(words.iter().flat_map(|&word| unknowns_of(word).enumerate()));
        places.sort_unstable();
        let unknowns = places.into_iter().map(|place| place.1).chain(0..digits.len());
        let tried = unknowns
            .filter(|&unknown| !std::mem::replace(&mut is_settled[unknown], true))
            .collect();
        let counter = Self { rules, bounds, digits, last, steps: 0, run };
        // Spans only shrink from here, so all that follows fits too.
        counter
            .bounds
            .iter()
            .all(|bound| counter.excess(bound).is_some())
            .then_some((counter, tried))
    }

    fn completions(&mut self, unknowns: &[usize], taken: Digits) -> Result<u128, Stop> {
        self.steps += 1;
        self.run.poll_costly(self.steps, self.bounds.len())?;
        let Some((&unknown, later)) = unknowns.split_first() else {
            return Ok(self.values_of_the_last());
        };
        let may_hold = |bound: &Bound| {
            self.excess(bound)
                .is_some_and(|[least, most]| least <= bound.allowed[1] && most >= bound.allowed[0])
        };
        if !self.bounds.iter().all(may_hold) {
            return Ok(0);
        }
        let (all, is_letter, mut count) =
            (self.digits[unknown], self.rules.unknowns[unknown].is_letter(), 0);
        for digit in (if is_letter { all - taken } else { all }).map(Digits::one) {
            self.digits[unknown] = digit;
            count += self.completions(later, if is_letter { taken | digit } else { taken })?;
        }
        self.digits[unknown] = all;
        Ok(count)
    }

    fn values_of_the_last(&mut self) -> u128 {
        let whole = self.last;
        let [first, end] = whole.map_or([0, 0], |tail| tail.values);
        let (mut least, mut most) = (0, end - first);
        for index in 0..self.bounds.len() {
            let [start, next] = [first, end.min(first + 1)].map(|value| {
                self.last = whole.map(|tail| Tail { values: [value; 2], ..tail });
                self.excess(&self.bounds[index]).map_or(0, |span| span[0])
            });
            let [low, high] = self.bounds[index].allowed.map(|allowed| allowed - start);
            let (slope, low, high) =
                if next < start { (start - next, -high, -low) } else { (next - start, low, high) };
            match slope {
                0 if low <= 0 && 0 <= high => {}
                0 => most = -1,
                _ => {
                    (least, most) =
                        (least.max(-(-low).div_euclid(slope)), most.min(high.div_euclid(slope)))
                }
            }
        }
        self.last = whole;
        (most - least + 1).max(0) as u128
    }

    fn excess(&self, bound: &Bound) -> Option<Span> {
        let [left, right] = [self.span(bound.sides[0])?, self.span(bound.sides[1])?];
        Some([left[0] - right[1], left[1] - right[0]])
    }

    /// `None` for a number past [`LARGEST`], or any operation but adding and multiplying.
    fn span(&self, expr: &Expr) -> Option<Span> {
        let fitting = |span: Span| (-LARGEST <= span[0] && span[1] <= LARGEST).then_some(span);
        match expr {
            Expr::Word(word) => {
                let base = i128::from(self.rules.base);
                let head =
                    self.rules.word(*word).iter().try_fold([0, 0], |[least, most], place| {
                        let digits = match *place {
                            Place::Written(digit) => Digits::one(digit),
                            Place::Unknown(unknown) => self.digits[unknown],
                        };
                        fitting([
                            least * base + i128::from(digits.least()),
                            most * base + i128::from(digits.most()),
                        ])
                    })?;
                let tail =
                    self.last.filter(|tail| tail.word == *word).map_or([0, 0], |tail| tail.values);
                fitting([head[0] + tail[0], head[1] + tail[1]])
            }
            Expr::Sum(terms) => terms.iter().try_fold([0, 0], |[least, most], (sign, term)| {
                let [low, high] = self.span(term)?;
                fitting(if *sign == Sign::Plus {
                    [least + low, most + high]
                } else {
                    [least - high, most - low]
                })
            }),
            Expr::Apply(Operator::Times, sides) => {
                let ([a, b], [c, d]) = (self.span(&sides[0])?, self.span(&sides[1])?);
                let corners =
                    [a.checked_mul(c)?, a.checked_mul(d)?, b.checked_mul(c)?, b.checked_mul(d)?];
                fitting([corners.into_iter().min()?, corners.into_iter().max()?])
            }
            Expr::Apply(..) => None,
        }
    }
}
