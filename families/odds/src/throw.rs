//! A throw: sets of like dice, of which some may be kept, and a number that is added.

use std::fmt;

use dashu_base::BitTest;
use dashu_int::UBig;
use munchhausen_core::Error;
use munchhausen_core::math::Real;
use munchhausen_core::text::joined;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dice, heads_and_tails};

// These hold where a spread is written out. Plain coins or dice against their like need none.
const MOST_DICE: u64 = 1000;
const MOST_TO_KEEP_FROM: u32 = 100;
const MOST_SCORES: i64 = 10_000;
const MOST_BITS: u64 = 20_000;
const LARGEST_NUMBER: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "OddsThrow")]
pub(crate) struct Throw {
    pub terms: Vec<Term>,
    pub plus: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "OddsTerm")]
pub(crate) struct Term {
    pub count: u32,
    pub faces: Faces,
    /// Which of them count, if not all.
    pub keep: Option<Keep>,
    pub subtracted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "OddsFaces")]
pub(crate) enum Faces {
    /// Numbered from 1.
    Sides(u32),
    Own(Vec<i32>),
    /// Heads score 1, and have this chance.
    Coin(Real),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "OddsKeep")]
pub(crate) enum Keep {
    Highest(u32),
    Lowest(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "OddsComparison")]
pub(crate) enum Comparison {
    More,
    AtLeast,
    Equal,
    Unequal,
    AtMost,
    Less,
}

impl Comparison {
    /// Whether it holds of a win, of a tie and of a loss.
    pub fn accepts(self) -> [bool; 3] {
        match self {
            Self::More => [true, false, false],
            Self::AtLeast => [true, true, false],
            Self::Equal => [false, true, false],
            Self::Unequal => [true, false, true],
            Self::AtMost => [false, true, true],
            Self::Less => [false, false, true],
        }
    }

    pub fn holds(self, first: i32, second: i32) -> bool {
        self.accepts()[(second.cmp(&first) as i8 + 1) as usize]
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::More => "more than",
            Self::AtLeast => "at least",
            Self::Equal => "exactly",
            Self::Unequal => "anything but",
            Self::AtMost => "at most",
            Self::Less => "less than",
        }
    }
}

impl Faces {
    pub fn sides(&self) -> UBig {
        match self {
            Self::Sides(sides) => (*sides).into(),
            Self::Own(faces) => faces.len().into(),
            Self::Coin(bias) => <[_; 2]>::from(heads_and_tails(bias)).into_iter().sum(),
        }
    }

    fn validate(&self) -> Result<(), Error> {
        let (count, largest) = match self {
            Self::Coin(bias) => return validate_bias(bias),
            Self::Sides(sides) => (*sides as usize, *sides),
            Self::Own(faces) => {
                (faces.len(), faces.iter().map(|it| it.unsigned_abs()).fold(0, u32::max))
            }
        };
        match count {
            0 => Err(Error::new("a die needs at least one side")),
            _ if count > MOST_SCORES as usize => {
                Err(Error::past_limit("a die's sides", MOST_SCORES))
            }
            _ if largest > LARGEST_NUMBER => Err(Error::past_limit("a face", LARGEST_NUMBER)),
            _ => Ok(()),
        }
    }
}

pub(super) fn validate_bias(bias: &Real) -> Result<(), Error> {
    let fault = match bias {
        _ if !bias.is_exact() => "the bias must be a fraction or a decimal",
        _ if bias.is_negative() || *bias > Real::ONE => {
            "the bias is a chance, so it must be from 0 to 1"
        }
        _ => return Ok(()),
    };
    Err(Error::new(fault).in_field("bias"))
}

impl Term {
    pub fn of(count: u32, faces: Faces) -> Self {
        Self { count, faces, keep: None, subtracted: false }
    }

    pub fn kept(&self) -> u32 {
        self.keep.map_or(self.count, |(Keep::Highest(kept) | Keep::Lowest(kept))| kept)
    }

    /// At least the logarithm of its ways.
    pub fn bits(&self) -> u64 {
        (self.faces.sides() - 1_u8).bit_len() as u64 * u64::from(self.count)
    }

    /// What each face of one die adds to the score, with its ways. Those that are kept come first.
    pub fn die(&self) -> Vec<(i32, UBig)> {
        let mut die = match &self.faces {
            Faces::Sides(sides) => (1..=*sides as i32).map(|face| (face, UBig::ONE)).collect(),
            Faces::Own(faces) => {
                let mut faces = faces.clone();
                faces.sort_unstable();
                faces.chunk_by(i32::eq).map(|alike| (alike[0], alike.len().into())).collect()
            }
            Faces::Coin(bias) => {
                let (heads, tails) = heads_and_tails(bias);
                vec![(0, tails), (1, heads)]
            }
        };
        if let Some(Keep::Highest(_)) = self.keep {
            die.reverse();
        }
        die.iter_mut().filter(|_| self.subtracted).for_each(|(face, _)| *face = -*face);
        die
    }

    /// The least and the most that one die adds.
    pub fn ends(&self) -> [i32; 2] {
        let die = self.die();
        let (one, other) = (die[0].0, die[die.len() - 1].0);
        [one.min(other), one.max(other)]
    }
}

impl Throw {
    pub fn coins(count: u32, bias: &Real) -> Self {
        Self { terms: vec![Term::of(count, Faces::Coin(bias.clone()))], plus: 0 }
    }

    pub fn dice(Dice { count, sides }: Dice) -> Self {
        Self { terms: vec![Term::of(count, Faces::Sides(sides))], plus: 0 }
    }

    /// The same as dice of one kind, if it is no more than that.
    pub fn as_dice(&self) -> Option<Dice> {
        let &Term { count, faces: Faces::Sides(sides), .. } = self.terms.first()? else {
            return None;
        };
        Some(Dice { count, sides }).filter(|&dice| Self::dice(dice) == *self)
    }

    pub fn is_of_coins(&self) -> bool {
        matches!(self.terms[..], [Term { faces: Faces::Coin(_), .. }])
    }

    /// Its lowest and its highest score.
    pub fn ends(&self) -> [i64; 2] {
        let add = |ends: [i64; 2], term: &Term| {
            let own = term.ends();
            [0, 1].map(|end| ends[end] + i64::from(own[end]) * i64::from(term.kept()))
        };
        self.terms.iter().fold([self.plus.into(); 2], add)
    }

    pub fn validate(&self) -> Result<(), Error> {
        if self.terms.iter().map(|term| u64::from(term.count.max(1))).sum::<u64>() > MOST_DICE {
            return Err(Error::past_limit(
                "in such a throw, the number of dice or coins",
                MOST_DICE,
            ));
        }
        for term in &self.terms {
            term.faces.validate()?;
            if term.keep.is_some() && term.count > MOST_TO_KEEP_FROM {
                return Err(Error::past_limit(
                    "the number of dice to keep from",
                    MOST_TO_KEEP_FROM,
                ));
            } else if term.keep.is_some() && !(1..=term.count).contains(&term.kept()) {
                let count = term.count;
                return Err(Error::new(format!("of {count} dice, from 1 to {count} can be kept")));
            }
        }
        let [least, most] = self.ends();
        if self.plus.unsigned_abs() > LARGEST_NUMBER {
            Err(Error::past_limit("a number in a throw", LARGEST_NUMBER))
        } else if most - least >= MOST_SCORES {
            Err(Error::past_limit("in such a throw, the range of the scores", MOST_SCORES))
        } else if self.terms.iter().map(Term::bits).sum::<u64>() > MOST_BITS {
            Err(Error::past_limit(
                "in such a throw, the number of ways",
                format!("{MOST_BITS} bits"),
            ))
        } else {
            Ok(())
        }
    }
}

/// As it is typed, less its sign.
impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.faces {
            Faces::Sides(sides) => write!(out, "{}d{sides}", self.count)?,
            Faces::Own(faces) => write!(out, "{}d{{{}}}", self.count, joined(faces, ","))?,
            Faces::Coin(_) => write!(out, "{}", self.count)?,
        }
        match self.keep {
            Some(Keep::Highest(kept)) => write!(out, "kh{kept}"),
            Some(Keep::Lowest(kept)) => write!(out, "kl{kept}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed = |term: &Term| format!("{}{term}", if term.subtracted { '-' } else { '+' });
        let mut text = String::from_iter(self.terms.iter().map(signed));
        if self.plus != 0 || text.is_empty() {
            text += &format!("{:+}", self.plus);
        }
        out.write_str(text.trim_start_matches('+'))
    }
}
