//! A cryptarithm as a person sees it: a small equation for each column, in digits and carries.

use munchhausen_core::sort::ThinSort;
use munchhausen_core::text::joined;

use crate::rules::{Comparison, Digits, Expr, Operator, Place, Relation, Rules, Sign, figure};
use crate::statement::{Statement, Step};

/// A set of digits holds no more.
const LARGEST_CARRY: i64 = 60;
const COLUMNS: [&str; 4] = ["units", "tens", "hundreds", "thousands"];

/// A multiple of the product of up to two quantities.
#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub times: i64,
    pub factors: [Option<usize>; 2],
}

/// Its terms add up to 0.
#[derive(Clone, Default)]
pub struct Equation(pub Vec<Term>);

pub enum Content<'a> {
    Equation(Equation),
    /// One that has no columns, or whose columns are told in another way.
    Relation(&'a Relation),
    /// The rules on which digits may be used.
    Digits,
}

pub struct Clue<'a> {
    /// Such as "In the tens, N + R + c1 = E + 10×c2".
    pub text: String,
    pub content: Content<'a>,
    /// Each once.
    pub quantities: Vec<usize>,
    /// The digit of the total, in a column that has nothing but a carry.
    pub lone_carry: Option<usize>,
}

/// The *quantities* are the unknowns of the rules, and then the carries.
pub struct Clues<'a> {
    pub rules: &'a Rules,
    pub names: Vec<String>,
    pub options: Vec<Digits>,
    pub clues: Vec<Clue<'a>>,
    /// For each carry, the clue of the column that it comes from.
    sources: Vec<usize>,
}

/// A word or the product of two, moved so many places to the left.
type Addend = (Vec<usize>, usize);

impl Equation {
    fn add(&mut self, times: i64, mut factors: [Option<usize>; 2]) {
        factors.sort_unstable_by(|a, b| b.cmp(a));
        match self.0.iter().position(|term| term.factors == factors) {
            Some(at) if self.0[at].times == -times => _ = self.0.remove(at),
            Some(at) => self.0[at].times += times,
            None => self.0.extend((times != 0).then_some(Term { times, factors })),
        }
    }

    /// With the quantities that are known put in.
    pub fn given(&self, known: impl Fn(usize) -> Option<u8>) -> Self {
        let mut reduced = Self(Vec::with_capacity(self.0.len()));
        for &Term { mut times, mut factors } in &self.0 {
            for factor in &mut factors {
                if let Some(digit) = factor.and_then(&known) {
                    (times, *factor) = (times * i64::from(digit), None);
                }
            }
            reduced.add(times, factors);
        }
        reduced
    }

    pub fn value(&self, digits: &[u8]) -> i64 {
        let digit = |factor: Option<usize>| factor.map_or(1, |it| i64::from(digits[it]));
        self.0.iter().map(|term| term.times * digit(term.factors[0]) * digit(term.factors[1])).sum()
    }

    pub fn quantities(&self) -> Vec<usize> {
        let mut all = Vec::from_iter(self.0.iter().flat_map(|term| term.factors).flatten());
        all.sort_unstable();
        all.dedup();
        all
    }

    pub fn written(&self, names: &[String]) -> String {
        let side = |sign: i64| {
            let mut terms =
                Vec::from_iter(self.0.iter().filter(|term| term.times.signum() == sign));
            terms.thin_sort_by_key(|term| term.factors[0].is_none());
            let written = |term: &&Term| {
                let times = (term.times.abs() != 1 || term.factors[0].is_none())
                    .then(|| term.times.abs().to_string());
                let factors = term.factors.iter().rev().flatten().map(|&it| names[it].clone());
                joined(times.into_iter().chain(factors), "×")
            };
            if terms.is_empty() { "0".into() } else { joined(terms.iter().map(written), " + ") }
        };
        format!("{} = {}", side(1), side(-1))
    }
}

/// Sorts the words and products of a sum by their sign. `None` if it has anything else.
fn gather(expr: &Expr, side: usize, sides: &mut [Vec<Addend>; 2]) -> Option<()> {
    match expr {
        Expr::Word(word) => sides[side].push((vec![*word], 0)),
        Expr::Sum(terms) => terms.iter().try_for_each(|(sign, it)| {
            gather(it, side ^ usize::from(*sign == Sign::Minus), sides)
        })?,
        Expr::Apply(Operator::Times, factors) => match **factors {
            [Expr::Word(one), Expr::Word(other)] => sides[side].push((vec![one, other], 0)),
            _ => return None,
        },
        Expr::Apply(..) => return None,
    }
    Some(())
}

/// The addends and the word of their total, if the relation can be set out so.
fn as_sum(relation: &Relation) -> Option<(Vec<Addend>, usize)> {
    let mut sides = [Vec::new(), Vec::new()];
    gather(&relation.left, 0, &mut sides).and_then(|()| gather(&relation.right, 1, &mut sides))?;
    let total = [1, 0]
        .into_iter()
        .find(|&side| matches!(&sides[side][..], [(words, _)] if words.len() == 1))?;
    (relation.comparison == Comparison::Equal)
        .then(|| (sides[1 - total].clone(), sides[total][0].0[0]))
}

/// For each long multiplication, its rows of working and the word of its product.
fn rows_of_working(statement: &Statement) -> Vec<(Vec<Addend>, usize)> {
    let Statement::Columns { steps, .. } = statement else { return Vec::new() };
    let (mut above, mut sums) = (0, Vec::new());
    for step in steps {
        above += match step {
            Step::Add { terms, .. } => terms.len() + 1,
            Step::Multiply { partials, .. } => {
                let shifts =
                    partials.iter().map(|row| if row.padded { 0 } else { row.place as usize });
                let rows = Vec::from_iter((above + 2..).map(|word| vec![word]).zip(shifts));
                sums.extend((!rows.is_empty()).then_some((rows, above + partials.len() + 2)));
                partials.len() + 2
            }
        };
    }
    sums
}

impl<'a> Clues<'a> {
    /// `names` are those of the unknowns.
    pub fn new(rules: &'a Rules, statement: &Statement, names: Vec<String>) -> Self {
        let options = rules.unknowns.iter().map(|unknown| unknown.digits).collect();
        let mut all = Self { rules, names, options, clues: Vec::new(), sources: Vec::new() };
        let working = rows_of_working(statement);
        let is_worked = |(addends, total): &(Vec<Addend>, usize)| {
            addends.len() == 1 && working.iter().any(|rows| rows.1 == *total)
        };
        for relation in &rules.relations {
            let sum = as_sum(relation).filter(|sum| !is_worked(sum));
            if sum.is_none_or(|(addends, total)| !all.add_columns(&addends, total)) {
                all.add_relation(relation);
            }
        }
        working.iter().for_each(|(rows, total)| _ = all.add_columns(rows, *total));
        if rules.stock.is_some() || rules.dots_differ {
            let (text, quantities) = (
                "The digits must be those that are allowed".into(),
                (0..rules.unknowns.len()).collect(),
            );
            all.clues.push(Clue { text, content: Content::Digits, quantities, lone_carry: None });
        }
        all
    }

    pub fn carries(&self) -> usize {
        self.sources.len()
    }

    pub fn is_letter(&self, quantity: usize) -> bool {
        self.rules.unknowns.get(quantity).is_some_and(|unknown| unknown.is_letter())
    }

    /// A solution's digits, and then its carries.
    pub fn with_carries(&self, digits: &[u8]) -> Vec<u8> {
        let mut all = [digits, &vec![0; self.carries()]].concat();
        for (carry, &source) in (digits.len()..).zip(&self.sources) {
            if let Content::Equation(column) = &self.clues[source].content {
                all[carry] = (column.value(&all) / i64::from(self.rules.base)) as u8;
            }
        }
        all
    }

    fn place(&self, place: Place) -> String {
        match place {
            Place::Written(digit) => figure(digit).into(),
            Place::Unknown(unknown) => self.names[unknown].clone(),
        }
    }

    fn word(&self, word: usize) -> String {
        self.rules.word(word).iter().map(|&place| self.place(place)).collect()
    }

    fn expression(&self, expr: &Expr, is_inner: bool) -> String {
        let text = match expr {
            Expr::Word(word) => return self.word(*word),
            Expr::Sum(terms) => {
                let term = |(sign, it): &(Sign, Expr)| {
                    let sign = if *sign == Sign::Plus { '+' } else { '-' };
                    format!(" {sign} {}", self.expression(it, matches!(it, Expr::Sum(_))))
                };
                String::from_iter(terms.iter().map(term)).trim_start_matches([' ', '+']).into()
            }
            Expr::Apply(operator, sides) => {
                let sign = [" × ", " / ", " % ", "^"][*operator as usize];
                sides.each_ref().map(|side| self.expression(side, true)).join(sign)
            }
        };
        if is_inner { format!("({text})") } else { text }
    }

    fn add_relation(&mut self, relation: &'a Relation) {
        let mut quantities = Vec::new();
        for side in [&relation.left, &relation.right] {
            side.for_each_word(&mut |word| {
                quantities.extend(self.rules.word(word).iter().filter_map(|it| it.unknown()))
            });
        }
        quantities.sort_unstable();
        quantities.dedup();
        let sign = ["=", "≠", "<", "≤", ">", "≥"][relation.comparison as usize];
        let [left, right] =
            [&relation.left, &relation.right].map(|side| self.expression(side, false));
        let text = format!("We need {left} {sign} {right}");
        self.clues.push(Clue {
            text,
            content: Content::Relation(relation),
            quantities,
            lone_carry: None,
        });
    }

    /// For each column from the units, the digits and products of digits that stand in it.
    fn entries(&self, addends: &[Addend], width: usize) -> Vec<Vec<Vec<Place>>> {
        let mut columns = vec![Vec::new(); width];
        for (words, shift) in addends {
            let mut products = vec![(*shift, Vec::new())];
            for &word in words {
                let places = || self.rules.word(word).iter().rev().enumerate();
                let times = |(column, so_far): &(usize, Vec<Place>)| {
                    Vec::from_iter(
                        places().map(|(at, &place)| (column + at, [so_far, &[place][..]].concat())),
                    )
                };
                products = products.iter().flat_map(times).collect();
            }
            for (column, product) in products {
                columns.resize(columns.len().max(column + 1), Vec::new());
                columns[column].push(product);
            }
        }
        columns
    }

    /// Whether its carries are small enough.
    fn add_columns(&mut self, addends: &[Addend], total: usize) -> bool {
        let (base, result) = (i64::from(self.rules.base), self.rules.word(total));
        let columns = self.entries(addends, result.len());
        let most = |place: &Place| {
            i64::from(
                place.unknown().map_or_else(|| place.digit(&[]), |it| self.options[it].most()),
            )
        };
        let carries = columns.iter().scan(0, |carry, column| {
            *carry = (*carry
                + column.iter().map(|it| it.iter().map(most).product::<i64>()).sum::<i64>())
                / base;
            Some(*carry)
        });
        let carries = Vec::from_iter(carries);
        if carries.iter().any(|&carry| carry > LARGEST_CARRY) {
            return false;
        }
        let of = match (self.rules.relations.len(), addends) {
            (1, _) => String::new(),
            (_, [(words, _)]) => {
                format!(" of {}", joined(words.iter().map(|&it| self.word(it)), " × "))
            }
            _ => format!(" of the total {}", self.word(total)),
        };
        let (first, mut carried) = (self.clues.len(), None);
        for (at, column) in columns.iter().enumerate() {
            let digit = result.iter().rev().nth(at).copied().unwrap_or(Place::Written(0));
            let mut equation = Equation::default();
            let mut put = |sign: i64, places: &[Place]| {
                let written = places
                    .iter()
                    .filter(|it| it.unknown().is_none())
                    .map(|it| i64::from(it.digit(&[])));
                let mut unknown = places.iter().filter_map(|it| it.unknown());
                equation.add(sign * written.product::<i64>(), [unknown.next(), unknown.next()]);
            };
            column.iter().for_each(|product| put(1, product));
            put(-1, &[digit]);
            let product =
                |places: &Vec<Place>| joined(places.iter().map(|&it| self.place(it)), "×");
            let mut left = Vec::from_iter(column.iter().map(product));
            let mut right = self.place(digit);
            let lone_carry = digit.unknown().filter(|_| column.is_empty() && carried.is_some());
            if let Some(carry) = carried.take() {
                equation.add(1, [Some(carry), None]);
                left.push(self.names[carry].clone());
            }
            if carries[at] > 0 && at + 1 < columns.len() {
                carried = Some(self.names.len());
                self.sources.push(self.clues.len());
                self.names.push(format!("c{}", self.sources.len()));
                self.options.push(Digits::below(carries[at] as u8 + 1));
                equation.add(-base, [carried, None]);
                right += &format!(" + {base}×c{}", self.sources.len());
            }
            let name = COLUMNS.get(at).filter(|_| base == 10).map(|name| format!("the {name}"));
            let name = name.unwrap_or(format!("column {} from the right", at + 1));
            let left = if left.is_empty() { "0".into() } else { left.join(" + ") };
            self.add_equation(format!("In {name}{of}, {left} = {right}"), equation, lone_carry);
        }
        self.add_pairs(first);
        true
    }

    fn add_equation(&mut self, text: String, equation: Equation, lone_carry: Option<usize>) {
        let quantities = equation.quantities();
        self.clues.push(Clue {
            text,
            content: Content::Equation(equation),
            quantities,
            lone_carry,
        });
    }

    /// Two columns together say more than each alone where two of their letters cancel.
    fn add_pairs(&mut self, first: usize) {
        let (end, unknowns) = (self.clues.len(), self.rules.unknowns.len());
        for (one, other, sign) in
            (first..end).flat_map(|a| (a + 1..end).flat_map(move |b| [(a, b, 1), (a, b, -1)]))
        {
            let [Content::Equation(a), Content::Equation(b)] =
                [one, other].map(|it| &self.clues[it].content)
            else {
                continue;
            };
            let mut both = a.clone();
            b.0.iter().for_each(|term| both.add(sign * term.times, term.factors));
            let left = both.quantities();
            let gone = self.clues[one]
                .quantities
                .iter()
                .filter(|it| **it < unknowns && !left.contains(it));
            if gone.count() >= 2 {
                let how = if sign > 0 { "Adding these" } else { "Taking one from the other" };
                let (a, b) = (&self.clues[one].text, &self.clues[other].text);
                self.add_equation(
                    format!("{a}. {b}. {how} leaves {}", both.written(&self.names)),
                    both,
                    None,
                );
            }
        }
    }
}
