//! What the rows of a drawn sum, multiplication or division say, as relations.

use std::ops::Range;

use munchhausen_core::Error;

use super::Comparison::{self, Equal, Greater, Less};
use super::{Expr, Operator, Place, Rules, Sign};
use crate::statement::{Division, Partial, Step};

/// A run of places, as a range of `Rules::places`. An empty one is worth 0.
type Part = Range<usize>;

/// `part` without its last `places` places, and those places.
fn split(part: &Part, places: usize) -> (Part, Part) {
    let cut = part.end - places.min(part.len());
    (part.start..cut, cut..part.end)
}

/// The one place of `part` that is `place` from the units.
fn digit_of(part: &Part, place: usize) -> Part {
    split(&split(part, place).0, 1).1
}

impl Rules {
    pub(super) fn relate_columns(&mut self, steps: &[Step]) -> Result<(), Error> {
        if steps.is_empty() {
            return Err(Error::new("a layout needs a sum or a multiplication"));
        }
        let mut above = 0;
        for step in steps {
            let (result, operation) = match step {
                Step::Add { terms, .. } => {
                    let signs = terms
                        .iter()
                        .map(|term| if term.subtracted { Sign::Minus } else { Sign::Plus });
                    let signs = [Sign::Plus].into_iter().chain(signs);
                    (
                        above + terms.len() + 1,
                        Expr::Sum(signs.zip((above..).map(Expr::Word)).collect()),
                    )
                }
                Step::Multiply { partials, .. } => {
                    self.relate_partials(above, partials)?;
                    (
                        above + partials.len() + 2,
                        Expr::Word(above).apply(Operator::Times, Expr::Word(above + 1)),
                    )
                }
            };
            self.relations.push(operation.is(Equal, Expr::Word(result)));
            above = result;
        }
        Ok(())
    }

    /// The multiplier and the partial products are the words that follow `multiplicand`.
    fn relate_partials(&mut self, multiplicand: usize, partials: &[Partial]) -> Result<(), Error> {
        let multiplier = self.words[multiplicand + 1].clone();
        let mut has_row = vec![partials.is_empty(); multiplier.len()];
        for (row, partial) in (multiplicand + 2..).zip(partials) {
            let place = partial.place as usize;
            match has_row.get_mut(place) {
                Some(has_row) if !*has_row => *has_row = true,
                _ => {
                    return Err(Error::new(
                        "each partial product needs a digit of the multiplier to itself",
                    ));
                }
            }
            let (product, padding) =
                split(&self.words[row], if partial.padded { place } else { 0 });
            let digit = self.part(digit_of(&multiplier, place));
            self.relate(Expr::Word(multiplicand).apply(Operator::Times, digit), Equal, product);
            if !padding.is_empty() {
                self.compare_parts(padding, Equal, 0..0);
            }
        }
        for place in (0..multiplier.len()).filter(|&place| !has_row[place]) {
            self.compare_parts(digit_of(&multiplier, place), Equal, 0..0);
        }
        Ok(())
    }

    pub(super) fn relate_division(&mut self, division: &Division) -> Result<(), Error> {
        let [quotient, divisor, dividend] = [0, 1, 2].map(|word| self.words[word].clone());
        let rows: Vec<(Part, usize)> = self.words[3..]
            .iter()
            .cloned()
            .zip(division.rows.iter().map(|row| row.place as usize))
            .collect();
        if let Some(fault) = division.misplaced_row(quotient.len(), dividend.len()) {
            return Err(Error::new(fault.1));
        }

        let mut has_rows = vec![rows.is_empty(); quotient.len()];
        for (multiple, place) in rows.iter().step_by(2).cloned() {
            has_rows[place] = true;
            let digit = self.part(digit_of(&quotient, place));
            self.relate(digit.clone(), Greater, 0..0);
            self.relate(Expr::Word(1).apply(Operator::Times, digit), Equal, multiple);
        }
        for place in (0..quotient.len()).filter(|&place| !has_rows[place]) {
            self.compare_parts(digit_of(&quotient, place), Equal, 0..0);
        }

        let remainder = rows
            .last()
            .filter(|_| division.remainder().is_some())
            .map_or(0..0, |row| row.0.clone());
        let total = Expr::Word(1)
            .apply(Operator::Times, Expr::Word(0))
            .join(Sign::Plus, self.part(remainder.clone()));
        self.relate(total, Equal, dividend.clone());
        self.compare_parts(remainder, Less, divisor.clone());

        let mut above = split(&dividend, rows.first().map_or(0, |row| row.1)).0;
        for step in rows.chunks_exact(2) {
            let [(multiple, place), (below, next_place)] = [step[0].clone(), step[1].clone()];
            let (left, brought_down) = split(&below, place - next_place);
            let difference = self.part(above).join(Sign::Minus, self.part(multiple));
            self.relate(difference, Equal, left.clone());
            self.compare_parts(left, Less, divisor.clone());
            for offset in 0..place - next_place {
                self.compare_parts(
                    digit_of(&dividend, next_place + offset),
                    Equal,
                    digit_of(&brought_down, offset),
                );
            }
            above = below;
        }
        Ok(())
    }

    fn part(&mut self, mut part: Part) -> Expr {
        if part.is_empty() {
            self.places.push(Place::Written(0));
            part = self.places.len() - 1..self.places.len();
        }
        self.words.push(part);
        Expr::Word(self.words.len() - 1)
    }

    fn relate(&mut self, left: Expr, comparison: Comparison, right: Part) {
        let right = self.part(right);
        self.relations.push(left.is(comparison, right));
    }

    fn compare_parts(&mut self, left: Part, comparison: Comparison, right: Part) {
        let left = self.part(left);
        self.relate(left, comparison, right);
    }
}

impl Division {
    /// The first row that ends where no long division would put it, and why, given how many
    /// places the quotient and the dividend have.
    pub fn misplaced_row(&self, quotient: usize, dividend: usize) -> Option<(usize, String)> {
        (0..self.rows.len()).find_map(|index| {
            let place = self.rows[index].place as usize;
            let above = index.checked_sub(1).map(|above| self.rows[above].place as usize);
            let is_last = index + 1 == self.rows.len();
            let fault = match above {
                _ if place >= dividend => "it must end under a digit of the dividend",
                None if place >= quotient => "it must end under a digit of the quotient, whose last digit belongs over the dividend's",
                Some(above) if index % 2 == 0 && place != above => "it must end under the last digit of the row above, from which it is taken",
                Some(above) if index % 2 == 1 && place >= above + usize::from(is_last) => "it must end further right, under the digit last brought down",
                _ => return None,
            };
            Some((index, format!("row {} of the division's working is out of place: {fault}", index + 1)))
        })
    }
}
