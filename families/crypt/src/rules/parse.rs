//! The grammar of equations, in their stored form: no spaces, ASCII signs, `.` for a hidden digit.
//!
//! ```text
//! system  = chain (";" chain)*
//! chain   = sum (("=" | "!=" | "<" | "<=" | ">" | ">=") sum)+
//! sum     = product (("+" | "-") product)*
//! product = factor (("*" | "/" | "%") factor)*
//! factor  = "-" factor | (word | "(" sum ")") ("^" factor)?
//! ```

use winnow::combinator::{alt, eof, opt, preceded, repeat, separated, terminated};
use winnow::error::ParserError;
use winnow::stream::Stream;
use winnow::token::take_till;
use winnow::{Parser, Stateful};

use super::expr::{Comparison, Expr, Operator, Relation, Sign};

/// How deep brackets, powers and factors may pile up; everything that walks a tree recurses.
const MAX_DEPTH: usize = 200;
const TOO_DEEP: &str = "brackets, powers and factors pile up past the limit of 200";

/// What is wrong, and at which byte.
#[derive(Debug)]
pub struct Mistake {
    pub message: String,
    pub at: usize,
}

pub fn is_sign(character: char) -> bool {
    matches!(character, '+' | '-' | '*' | '/' | '%' | '^' | '(' | ')' | '=' | '<' | '>' | '!' | ';')
}

/// The words of `text`, in the order in which `parse` numbers them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_sign).filter(|word| !word.is_empty())
}

pub fn parse(text: &str) -> Result<Vec<Relation>, Mistake> {
    let input = &mut Input { input: text, state: Count::default() };
    let parsed = terminated(separated(1.., chain, ';'), alt((eof, stray))).parse_next(input);
    let chains: Vec<_> = parsed.map_err(|Refusal(message)| Mistake {
        message: message.into(),
        at: text.len() - input.len(),
    })?;
    Ok(chains.into_iter().flatten().collect())
}

#[derive(Clone, Debug, Default)]
struct Count {
    words: usize,
    depth: usize,
}

type Input<'a> = Stateful<&'a str, Count>;
type Parsed<T> = Result<T, Refusal>;
/// An expression and the height of its tree.
type Tree = (Expr, usize);

/// With no message, it only says to try the next alternative.
struct Refusal(&'static str);

impl ParserError<Input<'_>> for Refusal {
    type Inner = Self;

    fn from_input(_: &Input<'_>) -> Self {
        Self("")
    }

    fn is_backtrack(&self) -> bool {
        self.0.is_empty()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

fn chain(input: &mut Input<'_>) -> Parsed<Vec<Relation>> {
    use Comparison::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    let (mut left, _) = sum(input)?;
    let long = alt(("!=".value(Unequal), "<=".value(AtMost), ">=".value(AtLeast)));
    let sign = alt((long, '='.value(Equal), '<'.value(Less), '>'.value(Greater)));
    let relation =
        |(sign, (right, _)): (_, Tree)| std::mem::replace(&mut left, right.clone()).is(sign, right);
    let relations: Vec<_> = repeat(0.., (sign, sum).map(relation)).parse_next(input)?;
    match input.chars().next() {
        _ if !relations.is_empty() => Ok(relations),
        None | Some(';') => Err(Refusal("this needs `=` or a comparison, as in SEND+MORE=MONEY")),
        _ => stray(input),
    }
}

fn sum(input: &mut Input<'_>) -> Parsed<Tree> {
    let (first, mut height) = product(input)?;
    if !input.starts_with(['+', '-']) {
        return Ok((first, height));
    }
    let mut terms = vec![(Sign::Plus, first)];
    let mut next = opt((alt(('+'.value(Sign::Plus), '-'.value(Sign::Minus))), product));
    while let Some((sign, (term, term_height))) = next.parse_next(input)? {
        height = height.max(term_height);
        terms.push((sign, term));
    }
    Ok((Expr::Sum(terms), deeper(height)?))
}

fn product(input: &mut Input<'_>) -> Parsed<Tree> {
    let sign =
        alt(('*'.value(Operator::Times), '/'.value(Operator::Over), '%'.value(Operator::Modulo)));
    let (mut product, mut next) = (factor(input)?, opt((sign, factor)));
    while let Some((operator, factor)) = next.parse_next(input)? {
        product = applied(product, operator, factor)?;
    }
    Ok(product)
}

fn factor(input: &mut Input<'_>) -> Parsed<Tree> {
    input.state.depth = deeper(input.state.depth)?;
    let tree = if let Some((negated, height)) = opt(preceded('-', factor)).parse_next(input)? {
        (Expr::Sum(vec![(Sign::Minus, negated)]), deeper(height)?)
    } else {
        match (atom, opt(preceded('^', factor))).parse_next(input)? {
            (base, Some(exponent)) => applied(base, Operator::Power, exponent)?,
            (base, None) => base,
        }
    };
    input.state.depth -= 1;
    Ok(tree)
}

fn atom(input: &mut Input<'_>) -> Parsed<Tree> {
    let opening = input.checkpoint();
    match opt(('(', sum, opt(')'))).parse_next(input)? {
        Some((_, inner, Some(_))) => Ok(inner),
        Some(_) if input.starts_with(|next| next == '(' || !is_sign(next)) => stray(input),
        Some(_) => {
            input.reset(&opening);
            Err(Refusal("this bracket is not closed"))
        }
        None if input.starts_with('*') => Err(Refusal(
            "a word is missing here; a power is written `^`, a hidden digit `.` or `?`",
        )),
        None => {
            opt(take_till(1.., is_sign))
                .parse_next(input)?
                .ok_or(Refusal("a word or a number is missing here"))?;
            input.state.words += 1;
            Ok((Expr::Word(input.state.words - 1), 0))
        }
    }
}

fn applied(left: Tree, operator: Operator, right: Tree) -> Parsed<Tree> {
    Ok((left.0.apply(operator, right.0), deeper(left.1.max(right.1))?))
}

fn deeper(depth: usize) -> Parsed<usize> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(Refusal(TOO_DEEP)) }
}

fn stray<T>(input: &mut Input<'_>) -> Parsed<T> {
    let message = match input.chars().next() {
        Some(')') => "this bracket was never opened",
        Some('!') => "`!` is used only in `!=`",
        _ => "a sign is missing here; a product is written with `*`",
    };
    Err(Refusal(message))
}
