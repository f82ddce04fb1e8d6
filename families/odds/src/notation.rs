//! Throws as players write them: `3`, `2d6+1d4`, `4d6kh3`, `2,2,4,4,9,9` and `3d6>=15`.

use munchhausen_core::input::{number, plain_signs};
use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated};
use winnow::{Parser, Result};

use super::throw::{Comparison, Faces, Keep, Term, Throw};

const EXPECTED: &str = "expected a number of coins, such as 51, or dice, such as 3d6, 2d6+1, \
    4d6kh3 or the faces 2,2,4,4,9,9";
/// A sign comes before any that it opens with.
const SIGNS: [(&str, Comparison); 10] = [
    (">=", Comparison::AtLeast),
    ("<=", Comparison::AtMost),
    ("!=", Comparison::Unequal),
    ("==", Comparison::Equal),
    ("≥", Comparison::AtLeast),
    ("≤", Comparison::AtMost),
    ("≠", Comparison::Unequal),
    ("=", Comparison::Equal),
    (">", Comparison::More),
    ("<", Comparison::Less),
];

#[derive(Clone)]
pub(super) enum Hand {
    /// Of coins or, after a comparison, a score.
    Number(u32),
    Dice(Throw),
}

#[derive(Clone)]
pub(super) struct Typed {
    pub hand: Hand,
    pub against: Option<(Comparison, Throw)>,
}

pub(super) fn typed(word: &str) -> Result<Typed, String> {
    let plain = plain_signs(word).to_lowercase();
    let sides =
        SIGNS.iter().find_map(|&(sign, comparison)| Some((plain.split_once(sign)?, comparison)));
    let Some(((left, right), comparison)) = sides else {
        return Ok(Typed { hand: hand(&plain)?, against: None });
    };
    Ok(Typed { hand: hand(left)?, against: Some((comparison, dice(right)?)) })
}

pub(super) fn hand(word: &str) -> Result<Hand, String> {
    let word = plain_signs(word).to_lowercase();
    match number::integer(&word) {
        Err(cause) if cause.contains("whole number") => dice(&word).map(Hand::Dice),
        number => number.map(Hand::Number),
    }
}

fn dice(text: &str) -> Result<Throw, String> {
    // `1e5d6`: counts may be spelled like any other number.
    if let Some((count, sides)) = text.split_once('d')
        && let (Ok(count), Ok(sides)) = (number::integer(count), number::integer(sides))
        && !text.contains(['+', '-'])
    {
        return Ok(Throw { terms: vec![Term::of(count, Faces::Sides(sides))], plus: 0 });
    }
    let words = Vec::from_iter(text.split_whitespace());
    let joins_numbers = |pair: &[&str]| {
        pair[0].ends_with(|it: char| it.is_ascii_digit())
            && pair[1].starts_with(char::is_alphanumeric)
    };
    let own_die = faces
        .verify(|faces: &[i32]| faces.len() > 1)
        .map(|faces| Throw { terms: vec![Term::of(1, Faces::Own(faces))], plus: 0 });
    let text = words.concat();
    let throw = alt((own_die, sum)).parse(&text).ok();
    throw.filter(|_| !words.windows(2).any(joins_numbers)).ok_or_else(|| EXPECTED.into())
}

/// One that is too large is left for the limits to refuse.
fn whole(text: &mut &str) -> Result<u32> {
    digit1
        .map(|digits: &str| digits.parse().unwrap_or(u32::MAX).min(i32::MAX as u32))
        .parse_next(text)
}

fn faces(text: &mut &str) -> Result<Vec<i32>> {
    let face = (opt('-'), whole).map(|(sign, size)| sign.map_or(1, |_| -1) * size as i32);
    separated(1.., face, ',').parse_next(text)
}

fn term(text: &mut &str) -> Result<Term> {
    let own = alt((delimited('{', faces, '}'), delimited('[', faces, ']')));
    let die = alt((whole.map(Faces::Sides), '%'.value(Faces::Sides(100)), own.map(Faces::Own)));
    let rule = (alt(("kh", "kl", "dh", "dl", "k")), opt(whole).map(|dice| dice.unwrap_or(1)));
    let (count, faces, rule) = (opt(whole), preceded('d', die), opt(rule)).parse_next(text)?;
    let count = count.unwrap_or(1);
    let keep = rule.map(|(rule, dice)| match rule {
        "kl" => Keep::Lowest(dice),
        "dh" => Keep::Lowest(count.saturating_sub(dice)),
        "dl" => Keep::Highest(count.saturating_sub(dice)),
        _ => Keep::Highest(dice),
    });
    Ok(Term { keep, ..Term::of(count, faces) })
}

fn sum(text: &mut &str) -> Result<Throw> {
    let part = || alt((term.map(Ok), whole.map(Err)));
    let first = (opt('-').map(|sign| sign.unwrap_or('+')), part());
    let (first, rest): (_, Vec<_>) =
        (first, repeat(.., (alt(('+', '-')), part()))).parse_next(text)?;
    let mut throw = Throw::default();
    for (sign, part) in std::iter::once(first).chain(rest) {
        match part {
            Ok(term) => throw.terms.push(Term { subtracted: sign == '-', ..term }),
            Err(number) if sign == '-' => throw.plus = throw.plus.saturating_sub_unsigned(number),
            Err(number) => throw.plus = throw.plus.saturating_add_unsigned(number),
        }
    }
    Ok(throw)
}
