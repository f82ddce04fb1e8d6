//! The rules of a cryptarithm: its unknowns, the digits each may take, and the relations that
//! must hold. This is all that the solvers and the checker share.

mod digits;
mod evaluate;
mod expr;
mod layout;
mod number;
pub mod parse;

use std::ops::Range;

use munchhausen_core::Error;
use munchhausen_core::sort::ThinSort;

use super::Options;
use super::letters::is_letter;
use super::statement::{Statement, is_zeros, places};
pub use digits::{Digits, digit, figure};
pub use evaluate::TooLarge;
pub use expr::{Comparison, Expr, Operator, Relation, Sign};

/// The most places that a puzzle may have, in all its words together.
const MAX_PLACES: usize = 100_000;
/// The most letters and hidden digits; the searches recurse once for each.
const MAX_UNKNOWNS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Written(u8),
    /// An index into `Rules::unknowns`.
    Unknown(usize),
}

/// A letter, wherever it stands, or one hidden digit.
#[derive(Clone, Debug)]
pub struct Unknown {
    pub letter: Option<String>,
    pub digits: Digits,
    /// How many places it fills.
    pub places: u32,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub base: u8,
    /// In the order in which they first appear.
    pub unknowns: Vec<Unknown>,
    pub relations: Vec<Relation>,
    pub dots_differ: bool,
    /// How many of the unknown places each digit must fill.
    pub stock: Option<Vec<u32>>,
    /// A reason, found without any search, why there is no solution.
    pub obstacle: Option<String>,
    /// How many times it says `^`.
    powers: u32,
    places: Vec<Place>,
    /// The written words, then the parts of them and the constants that a layout's relations use.
    words: Vec<Range<usize>>,
}

impl Place {
    pub fn digit(self, digits: &[u8]) -> u8 {
        match self {
            Place::Written(digit) => digit,
            Place::Unknown(unknown) => digits[unknown],
        }
    }

    pub fn unknown(self) -> Option<usize> {
        match self {
            Place::Written(_) => None,
            Place::Unknown(unknown) => Some(unknown),
        }
    }
}

impl Unknown {
    pub fn is_letter(&self) -> bool {
        self.letter.is_some()
    }
}

impl Rules {
    pub fn new(statement: &Statement, options: &Options) -> Result<Rules, Error> {
        let allowed = options.allowed_digits()?;
        let mut rules = Rules {
            base: options.base,
            unknowns: Vec::with_capacity(16),
            relations: Vec::new(),
            dots_differ: options.dots_differ,
            stock: None,
            obstacle: None,
            powers: 0,
            places: Vec::with_capacity(32),
            words: Vec::new(),
        };
        let is_layout = !matches!(statement, Statement::Equations(_));
        for word in statement.words() {
            rules.add_word(word, allowed)?;
            // Books draw an empty row of working as 000.
            if !(options.leading_zero || is_layout && is_zeros(word)) {
                rules.forbid_leading_zero(word);
            }
        }
        rules.give(options)?;
        if let Some(stock) = options.stock_digits()? {
            rules.set_stock(&stock);
        }
        match statement {
            Statement::Equations(text) => {
                rules.powers = text.matches('^').count() as u32;
                rules.relations =
                    parse::parse(text).map_err(|mistake| Error::new(mistake.message))?
            }
            Statement::Columns { steps, .. } => rules.relate_columns(steps)?,
            Statement::Division(division) => rules.relate_division(division)?,
        }
        rules.obstacle = rules.obstacle.take().or_else(|| rules.shortage());
        Ok(rules)
    }

    /// The places of a word, from the left.
    pub fn word(&self, word: usize) -> &[Place] {
        &self.places[self.words[word].clone()]
    }

    /// The statement that these rules come from, with a digit for each unknown.
    pub fn filled(&self, statement: &Statement, digits: &[u8]) -> Statement {
        let mut words = (0..)
            .map(|word| self.word(word).iter().map(|place| figure(place.digit(digits))).collect());
        statement.rewritten(|_| words.next().unwrap_or_default())
    }

    fn add_word(&mut self, word: &str, allowed: Digits) -> Result<(), Error> {
        let start = self.places.len();
        for place in places(word) {
            let place = match place.as_bytes() {
                &[figure @ b'0'..=b'9'] => {
                    Place::Written(digit(figure.into(), self.base).ok_or_else(|| {
                        Error::new(format!("{place} is not a digit in base {}", self.base))
                    })?)
                }
                b"." => self.add_unknown(None, allowed)?,
                _ => match self.letter(place) {
                    Some(unknown) => {
                        self.unknowns[unknown].places += 1;
                        Place::Unknown(unknown)
                    }
                    None if is_letter(place) => self.add_unknown(Some(place.into()), allowed)?,
                    None => {
                        return Err(Error::new(format!(
                            "`{place}` is not a capital letter, a digit or a dot"
                        )));
                    }
                },
            };
            if self.places.len() == MAX_PLACES {
                return Err(Error::past_limit("the puzzle", format!("{MAX_PLACES} places")));
            }
            self.places.push(place);
        }
        if word.is_empty() {
            return Err(Error::new("a word is empty"));
        }
        self.words.push(start..self.places.len());
        Ok(())
    }

    fn add_unknown(&mut self, letter: Option<String>, digits: Digits) -> Result<Place, Error> {
        if self.unknowns.len() == MAX_UNKNOWNS {
            return Err(Error::past_limit(
                "the puzzle",
                format!("{MAX_UNKNOWNS} dots and different letters"),
            ));
        }
        self.unknowns.push(Unknown { letter, digits, places: 1 });
        Ok(Place::Unknown(self.unknowns.len() - 1))
    }

    fn letter(&self, letter: &str) -> Option<usize> {
        // Byte by byte, since a call to compare one or two bytes costs more than the comparison.
        self.unknowns.iter().position(|unknown| {
            unknown.letter.as_ref().is_some_and(|known| known.bytes().eq(letter.bytes()))
        })
    }

    /// Applies to the word that was added last.
    fn forbid_leading_zero(&mut self, word: &str) {
        match *self.word(self.words.len() - 1) {
            [Place::Unknown(first), _, ..] => {
                self.unknowns[first].digits = self.unknowns[first].digits - Digits::one(0)
            }
            [Place::Written(0), _, ..] => {
                self.obstacle = Some(format!("{word} starts with 0, which needs --leading-zero"))
            }
            _ => {}
        }
    }

    fn give(&mut self, options: &Options) -> Result<(), Error> {
        for (letter, &digit) in &options.given {
            let unknown = self.letter(letter).ok_or_else(|| {
                Error::new(format!("--given names {letter}, which is not in the puzzle"))
                    .in_field("given")
            })?;
            if digit >= self.base {
                return Err(Error::new(format!(
                    "--given makes {letter} {digit}, which is not a digit in base {}",
                    self.base
                )));
            }
            self.unknowns[unknown].digits = self.unknowns[unknown].digits & Digits::one(digit);
        }
        Ok(())
    }

    fn set_stock(&mut self, stock: &[u8]) {
        if stock.len() != self.places.len() {
            self.obstacle = Some(format!(
                "--use gives {} digits for {} places",
                stock.len(),
                self.places.len()
            ));
        }
        let mut left = vec![0_u32; self.base.into()];
        stock.iter().for_each(|&digit| left[usize::from(digit)] += 1);
        for place in &self.places {
            if let Place::Written(digit) = *place {
                match &mut left[usize::from(digit)] {
                    0 => {
                        self.obstacle =
                            Some(format!("{digit} is written more often than --use allows"))
                    }
                    count => *count -= 1,
                }
            }
        }
        self.stock = Some(left);
    }

    /// Finds letters that have too few digits between them, taking those with the fewest first.
    fn shortage(&self) -> Option<String> {
        if let Some(unknown) = self.unknowns.iter().find(|unknown| unknown.digits.is_empty()) {
            return Some(format!(
                "no digit is allowed for {}",
                unknown.letter.as_deref().unwrap_or("one of the dots")
            ));
        }
        let mut letters: Vec<&Unknown> =
            self.unknowns.iter().filter(|unknown| unknown.is_letter()).collect();
        if letters.len() > self.base.into() {
            return Some(format!(
                "there are {} different letters and only {} digits",
                letters.len(),
                self.base
            ));
        }
        letters.thin_sort_by_key(|letter| (letter.digits.size(), letter.digits.least()));
        let mut digits = Digits::NONE;
        let last = (0..letters.len()).find(|&index| {
            digits = digits | letters[index].digits;
            digits.size() as usize <= index
        })?;
        let names: Vec<&str> =
            letters[..=last].iter().filter_map(|letter| letter.letter.as_deref()).collect();
        Some(format!(
            "{} must differ, and have only the digits {} between them",
            names.join(", "),
            digits.map(figure).collect::<String>()
        ))
    }

    /// The first rule about digits that an assignment breaks.
    pub fn misuse(&self, digits: &[u8]) -> Option<String> {
        let (mut lettered, mut dotted) = (Digits::NONE, Digits::NONE);
        let mut filled = [0; 36];
        for (unknown, &digit) in self.unknowns.iter().zip(digits) {
            if digit >= self.base || !unknown.digits.contains(digit) {
                return Some(format!(
                    "{} may not be {}",
                    unknown.letter.as_deref().unwrap_or("a dot"),
                    figure(digit)
                ));
            }
            if unknown.is_letter() && lettered.contains(digit) {
                return Some(format!("two letters are {}", figure(digit)));
            }
            let taken = if unknown.is_letter() { &mut lettered } else { &mut dotted };
            *taken = *taken | Digits::one(digit);
            filled[usize::from(digit)] += unknown.places;
        }
        if self.dots_differ && !(lettered & dotted).is_empty() {
            return Some("a dot has a letter's digit".into());
        }
        let is_off_stock =
            self.stock.as_ref().is_some_and(|stock| stock[..] != filled[..stock.len()]);
        is_off_stock.then(|| "the digits are not those of --use".into())
    }
}
