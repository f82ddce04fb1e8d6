//! Weighings in the notation of Khovanova and Lewis, as typed or as pasted from their paper.
//!
//! On a pan, `+` puts coins together. All other arithmetic, and `+` inside brackets, works out the
//! label of one coin: `(1+2) + [5...7]` is the coins 3, 5, 6 and 7.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use munchhausen_core::Error;
use munchhausen_core::Run;
use munchhausen_core::input::Allowance;
use munchhausen_core::input::{Source, number, plain_sign};
use winnow::combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated};
use winnow::error::ParserError;
use winnow::token::{any, one_of, take_while};
use winnow::{Parser, Stateful};

use super::MOST_WEIGHINGS;
use super::coin_set::CoinSet;
use super::weighing::Weighing;

const MOST_DEPTH: usize = 50;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What a weighing takes as it is read, at most.
const BYTES_PER_CHARACTER: usize = 8;

/// One weighing a line, or several with `;`, `,` or `/` between them. `#` starts a comment.
pub fn weighings(source: &Source, coins: u32, run: &Run) -> Result<Vec<Weighing>, Error> {
    let lines = source.text().lines().map(|line| line.split('#').next().unwrap_or(line));
    let texts = lines.flat_map(|line| line.split([';', ',', '/', '"'])).map(str::trim);
    let mut allowance = Allowance::new(run);
    let parse = |input| {
        allowance.spend(size_of::<Weighing>() + BYTES_PER_CHARACTER * str::len(input))?;
        let parsed = weighing(&mut Input { input, state: Setting { source, coins, depth: 0 } });
        parsed.map_err(|Fault(error)| error.expect("no alternative is left untried at the top"))
    };
    let texts = texts.filter(|text| !text.is_empty());
    if texts.clone().nth(MOST_WEIGHINGS as usize).is_some() {
        return Err(Error::past_limit("the number of weighings", MOST_WEIGHINGS));
    }
    texts.map(parse).collect()
}

#[derive(Clone, Debug)]
struct Setting<'a> {
    source: &'a Source,
    coins: u32,
    depth: usize,
}

type Input<'a> = Stateful<&'a str, Setting<'a>>;
type Parsed<T> = Result<T, Fault>;

/// With no error, it only says to try the next alternative.
struct Fault(Option<Error>);

impl ParserError<Input<'_>> for Fault {
    type Inner = Self;

    fn from_input(_: &Input<'_>) -> Self {
        Self(None)
    }

    fn is_backtrack(&self) -> bool {
        self.0.is_none()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

struct Term<'a> {
    coins: RangeInclusive<u32>,
    /// The text from where it starts, and where it ends.
    from: &'a str,
    rest: &'a str,
}

impl Term<'_> {
    fn single(&self) -> Option<u32> {
        (self.coins.start() == self.coins.end()).then_some(*self.coins.start())
    }
}

fn weighing(input: &mut Input<'_>) -> Parsed<Weighing> {
    let (whole, first) = (input.input, pan(input)?);
    let equal = (sign('='), opt(sign('='))).value(Ordering::Equal);
    let tilts = alt((sign('<').value(Ordering::Less), equal, sign('>').value(Ordering::Greater)));
    let stated = expect(tilts, "`+`, `<`, `=` or `>`", input)?;
    // A weighing copied from prose may end a sentence.
    let second = terminated(pan, opt(sign('.'))).parse_next(input)?;
    expect(eof, "`+` or the end of the weighing", input)?;

    let twice = |coin| twice(input, coin, first.iter().chain(&second));
    let (one, other) = (set(&first).map_err(twice)?, set(&second).map_err(twice)?);
    if let Some(coin) = one.shared_with(&other) {
        return Err(twice(coin));
    }
    let (left, right) = (one.grams(), other.grams());
    if left.cmp(&right) != stated {
        let message = format!("this weighing is false: the pans weigh {left} and {right} grams");
        return Err(fault(input, whole, "", Error::new(message)));
    }
    Ok(Weighing::of(one, other))
}

/// The error is a coin that is there twice.
fn set(terms: &[Term<'_>]) -> Result<CoinSet, u32> {
    CoinSet::from_ranges(terms.iter().map(|term| term.coins.clone()))
}

fn twice<'t>(input: &Input<'_>, coin: u32, terms: impl Iterator<Item = &'t Term<'t>>) -> Fault {
    let again = terms.filter(|term| term.coins.contains(&coin)).nth(1);
    let (from, rest) = again.map_or(("", ""), |term| (term.from, term.rest));
    fault(input, from, rest, Error::new(format!("coin {coin} is used twice in one weighing")))
}

fn pan<'a>(input: &mut Input<'a>) -> Parsed<Vec<Term<'a>>> {
    let mut terms = vec![term(input)?];
    loop {
        let plus = opt(sign('+')).parse_next(input)?;
        if let Some(end) = opt(preceded((ellipsis, opt(sign('+'))), term)).parse_next(input)? {
            fill_up_to(input, end, &mut terms)?;
        } else if terms.len() > input.state.coins as usize
            && let Err(coin) = set(&terms)
        {
            // The rest of a long line need not be read.
            return Err(twice(input, coin, terms.iter()));
        } else if plus.is_some() {
            terms.push(term(input)?);
        } else {
            return Ok(terms);
        }
    }
}

/// Joins the last term and `end` by the consecutive coins between them.
fn fill_up_to<'a>(input: &Input<'a>, end: Term<'a>, terms: &mut Vec<Term<'a>>) -> Parsed<()> {
    let start = terms.pop().expect("a pan opens with a term");
    let (Some(from), Some(to)) = (start.single(), end.single()) else {
        let error = Error::new("an ellipsis needs a single coin on each side");
        return Err(fault(input, start.from, end.rest, error));
    };
    let (low, high) = (from.min(to), from.max(to));
    if let Some(before) = terms.last()
        && before.single().is_some_and(|coin| coin.abs_diff(from) != 1)
    {
        let error =
            Error::new("this ellipsis is ambiguous: the coins before it are not consecutive")
                .with_help(format!(
                    "name every coin, or write [{low}...{high}] for all from {low} to {high}"
                ));
        return Err(fault(input, before.from, end.rest, error));
    }
    terms.push(Term { coins: low..=high, from: start.from, rest: end.rest });
    Ok(())
}

fn term<'a>(input: &mut Input<'a>) -> Parsed<Term<'a>> {
    let from = input.input;
    let range = (sign('['), sum::<true>, opt(preceded(ellipsis, sum::<true>)), close(']'));
    let range = range.map(|(_, first, last, _)| last.map_or((1, first), |last| (first, last)));
    let (first, last) = alt((range, sum::<false>.map(|label| (label, label)))).parse_next(input)?;
    let (rest, most) = (input.input, input.state.coins);
    let refusal = |message: String| fault(input, from, rest, Error::new(message));
    let coin = |label: i64| {
        let coin = u32::try_from(label).ok().filter(|coin| (1..=most).contains(coin));
        coin.ok_or_else(|| refusal(format!("there is no coin {label}: the coins are 1 to {most}")))
    };
    match coin(first)?..=coin(last)? {
        coins if coins.is_empty() => Err(refusal("a range runs upwards, as in [5...9]".into())),
        coins => Ok(Term { coins, from, rest }),
    }
}

fn sum<const BRACKETED: bool>(input: &mut Input<'_>) -> Parsed<i64> {
    let (from, mut total) = (input.input, product(input)?);
    let plus = sign('+').verify(|_| BRACKETED).value(true);
    let mut next = opt((alt((plus, sign('-').value(false))), product));
    while let Some((adds, term)) = next.parse_next(input)? {
        total = within_limit(
            if adds { total.checked_add(term) } else { total.checked_sub(term) },
            from,
            input,
        )?;
    }
    Ok(total)
}

fn product(input: &mut Input<'_>) -> Parsed<i64> {
    let (from, mut total) = (input.input, power(input)?);
    while let Some(factor) = opt(preceded((not(ellipsis), sign('*')), power)).parse_next(input)? {
        total = within_limit(total.checked_mul(factor), from, input)?;
    }
    Ok(total)
}

fn power(input: &mut Input<'_>) -> Parsed<i64> {
    let from = input.input;
    if input.state.depth > MOST_DEPTH {
        return Err(fault(
            input,
            from,
            from,
            Error::new(format!("nesting is past the limit of {MOST_DEPTH}")),
        ));
    }
    input.state.depth += 1;
    let digit = any.verify_map(|c| SUPERSCRIPTS.chars().position(|digit| digit == c));
    let raised = repeat(1.., digit).fold(|| 0, |value, digit| (10 * value + digit as i64).min(999));
    let (base, exponent) =
        (atom, opt(alt((raised, preceded(sign('^'), power))))).parse_next(input)?;
    input.state.depth -= 1;
    within_limit(
        u32::try_from(exponent.unwrap_or(1)).ok().and_then(|it| base.checked_pow(it)),
        from,
        input,
    )
}

fn atom(input: &mut Input<'_>) -> Parsed<i64> {
    if let Some(value) = opt(delimited(sign('('), sum::<true>, close(')'))).parse_next(input)? {
        return Ok(value);
    }
    expect(peek(one_of(|c| plain_sign(c).is_ascii_digit())), "a coin", input)?;
    let word =
        take_while(1.., |c| matches!(plain_sign(c), '0'..='9' | '_' | 'e')).parse_next(input)?;
    number::integer(word)
        .map_err(|cause| fault(input, word, "", Error::new(format!("this is no coin: {cause}"))))
}

/// Typesetters space the dots out, and may raise them.
fn ellipsis(input: &mut Input<'_>) -> Parsed<()> {
    let is_ellipsis =
        |dots: &str| dots.contains(['…', '⋯']) || dots.matches(['.', '·', '⋅']).count() >= 2;
    let is_dot = |c: char| matches!(c, '.' | '·' | '⋅' | '…' | '⋯') || c.is_whitespace();
    take_while(1.., is_dot).verify(is_ellipsis).void().parse_next(input)
}

fn spaces(input: &mut Input<'_>) -> Parsed<()> {
    take_while(0.., |c| plain_sign(c).is_whitespace()).void().parse_next(input)
}

fn sign<'a>(wanted: char) -> impl Parser<Input<'a>, char, Fault> {
    preceded(spaces, one_of(move |c| plain_sign(c) == wanted))
}

fn close<'a>(bracket: char) -> impl Parser<Input<'a>, char, Fault> {
    move |input: &mut Input<'a>| expect(sign(bracket), &format!("`{bracket}`"), input)
}

fn expect<'a, T>(
    parser: impl Parser<Input<'a>, T, Fault>,
    what: &str,
    input: &mut Input<'a>,
) -> Parsed<T> {
    preceded(spaces, opt(parser)).parse_next(input)?.ok_or_else(|| {
        let error = Error::new(format!("expected {what} here"))
            .with_help("a weighing looks like 1+2<4, [5]=7+8 or 3+...+6>[8...9]");
        fault(input, &input[..input.ceil_char_boundary(1)], "", error)
    })
}

fn within_limit(value: Option<i64>, from: &str, input: &Input<'_>) -> Parsed<i64> {
    value.ok_or_else(|| fault(input, from, input, Error::new("this number is past the limit")))
}

/// Points at the text that `from` has and its end `rest` has not.
fn fault(input: &Input<'_>, from: &str, rest: &str, error: Error) -> Fault {
    Fault(Some(input.state.source.point(error, from[..from.len() - rest.len()].trim_start())))
}
