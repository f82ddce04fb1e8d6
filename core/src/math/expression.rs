//! A real number as it is typed: `3`, `-0.25`, `2/3`, `1e6`, `10^6`, `(1+sqrt(5))/2`.

use winnow::ascii::{dec_int, space0};
use winnow::combinator::{alt, delimited, opt, peek, preceded};
use winnow::token::{one_of, take_while};
use winnow::{Parser, Result};

use super::{Decimal, Real};

const MOST_CHARACTERS: usize = 200;
const MOST_EXPONENT: u32 = 99;

/// `None` if the text is malformed, divides by zero or takes the root of a negative number.
pub fn evaluate(text: &str) -> Option<Real> {
    (text.len() <= MOST_CHARACTERS).then(|| sum.parse(text).ok())?
}

/// Why [`evaluate`] gave nothing for this text: a limit, or else what was `expected`.
pub fn objection(text: &str, expected: &str) -> String {
    let digits = |rest: &str| -> String {
        rest.trim_start_matches(['+', '-']).chars().take_while(char::is_ascii_digit).collect()
    };
    let mut exponents = text.split(['e', 'E', '^']).skip(1).map(digits);
    let mut places = text.split('.').skip(1).map(digits);
    if text.len() > MOST_CHARACTERS {
        format!("a number is past the limit of {MOST_CHARACTERS} characters")
    } else if exponents.any(|digits| digits.parse().is_ok_and(|n: f64| n > MOST_EXPONENT.into())) {
        format!("an exponent is past the limit of {MOST_EXPONENT}")
    } else if places.any(|digits| digits.len() > MOST_EXPONENT as usize) {
        format!("the decimal places are past the limit of {MOST_EXPONENT}")
    } else {
        expected.into()
    }
}

fn sum(text: &mut &str) -> Result<Real> {
    let first_sign = preceded(space0, opt(one_of(['+', '-'])));
    let signed = |sign, term: Real| if sign == Some('-') { -term } else { term };
    let mut total =
        (first_sign, product).map(|(sign, term)| signed(sign, term)).parse_next(text)?;
    while let Some((sign, term)) = opt((one_of(['+', '-']), product)).parse_next(text)? {
        total = total + signed(Some(sign), term);
    }
    Ok(total)
}

fn product(text: &mut &str) -> Result<Real> {
    // `2*3` is refused: it is more likely a size than a way to write 6.
    let times = preceded((opt('*'), space0, peek(one_of(['s', '√', '(']))), factor);
    let over = preceded('/', factor).verify(|divisor: &Real| !divisor.is_zero());
    let mut next = opt(alt((times, over.map(|divisor| Real::ONE / divisor))));
    let mut total = factor(text)?;
    while let Some(factor) = next.parse_next(text)? {
        total = total * factor;
    }
    Ok(total)
}

fn factor(text: &mut &str) -> Result<Real> {
    let root = preceded(alt(("sqrt", "√")), alt((bracket, number)))
        .verify_map(|square| (!square.is_negative()).then(|| square.sqrt()));
    delimited(space0, alt((bracket, root, number)), space0).parse_next(text)
}

fn bracket(text: &mut &str) -> Result<Real> {
    delimited('(', sum, ')').parse_next(text)
}

fn number(text: &mut &str) -> Result<Real> {
    let digits = take_while(1.., ('0'..='9', '.', '_')).verify_map(decimal);
    let exponent = (one_of(['e', 'E', '^']), dec_int);
    (digits, opt(exponent))
        .verify_map(|(digits, exponent)| match exponent {
            None => Some(digits),
            Some(('^', exponent)) => power(&digits, exponent),
            Some((_, exponent)) => Some(digits * power(&Real::of(10), exponent)?),
        })
        .parse_next(text)
}

fn decimal(digits: &str) -> Option<Real> {
    let (units, places) = Decimal::read(digits)?.scaled();
    Some(Real::of(units) * power(&Real::of(10), -i32::try_from(places).ok()?)?)
}

fn power(base: &Real, exponent: i32) -> Option<Real> {
    let times = Some(exponent.unsigned_abs()).filter(|&times| times <= MOST_EXPONENT)?;
    let power = (0..times).fold(Real::ONE, |power, _| power * base);
    if exponent >= 0 { Some(power) } else { (!power.is_zero()).then(|| Real::ONE / power) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_fractions_decimals_and_roots() {
        for (text, value) in [
            ("-0.25", "-1/4"),
            (".5", "1/2"),
            ("6/4", "3/2"),
            ("1_000", "1000"),
            ("10^3", "1000"),
            ("2.5e-1", "1/4"),
            ("sqrt(9/4)", "3/2"),
            ("(1 + sqrt(5))/2", "~1.61803398875"),
            ("2√2", "~2.82842712475"),
        ] {
            assert_eq!(evaluate(text).unwrap().to_string(), value, "{text}");
        }
    }

    #[test]
    fn refuses_what_is_no_number() {
        for text in ["", ".", "1/0", "1.2.3", "sqrt(-1)", "2*3", "1e999", "0^-1", "(1", "1 2"] {
            assert_eq!(evaluate(text), None, "{text}");
        }
    }
}
