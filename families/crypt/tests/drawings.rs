//! Sums, multiplications and divisions as they are drawn.

use munchhausen_core::Run;
use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use munchhausen_testing::seeded;
use proptest::prelude::*;

use super::{baron, baron_fed, fed, puzzle_of};

const PRIMES: &str = "  ***\nx  **\n-----\n ****\n****\n-----\n*****\n";
const FEYNMAN: &str = "       ..A.
    -------
.A.)....A..
    ..AA
    ----
     ...A
      ..A
     ----
      ....
      .A..
      ----
       ....
       ....
       ----
          0
";

#[test]
fn reads_the_ways_that_books_draw() {
    for (drawing, options, value) in [
        ("  SEND\n+ MORE\n------\n MONEY", "", "9567+1085=10652"),
        ("S E N D\nM O R E +\n=========\nM O N E Y\n=========", "", "9567+1085=10652"),
        ("# title\nsend\nmore\n——\nmoney", "", "9567+1085=10652"),
        ("MONEY\n-MORE\n_____\n SEND", "", "10652-1085=9567"),
        ("SEND\n+MORE\n=MONEY", "", "9567+1085=10652"),
        ("AB*C=DE\nDE+FG=HI", "--only 123456789", "17*4=68;68+25=93"),
        ("  TWO\nx TWO\n-----\nTHREE", "", "138*138=19044"),
        (PRIMES, "--only 2357", "775*33=25575"),
        (&PRIMES.replace('x', "*"), "--only 2357", "775*33=25575"),
        (&PRIMES.replace('x', " "), "--only 2357", "775*33=25575"),
        ("***\nX**\n---\n****\n****\n---\n*****", "--only 2357", "775*33=25575"),
        ("  ...\n×  ..\n-----\n ....\n....0\n-----\n.....", "--only 2357", "775*33=25575"),
        ("  123\n× ...\n-----\n  246\n123\n-----\n.....", "", "123*102=12546"),
        ("  12\n× ..\n----\n  00\n 36\n----\n ...", "", "12*30=360"),
        (
            "    . . .\n  x . . .\n  -------\n    . . .\n  . . .\n. . .\n---------\n. . . . .",
            "--count",
            "35472",
        ),
        (" ..\n× .\n---\n ..\n+..\n---\n ..", "--use 123456789", "17*4=68;68+25=93"),
        ("   ..\n×  ..\n-----\n ....\n+ 1..\n-----\n.....", "", "99*99=9801;9801+199=10000"),
        (FEYNMAN, "--dots-differ", "3527876/484=7289"),
        (&FEYNMAN.replace('\n', "  \r\n").replace("...", "…"), "--dots-differ", "3527876/484=7289"),
        (&FEYNMAN.replace("\n        ", "\n\t"), "--dots-differ", "3527876/484=7289"),
        ("12)345(..\n  -..\n   ...\n   -..\n     .", "", "345/12=28+9/12"),
        ("12)345(..\n   ..\n   ...\n    ..", "", "impossible"),
        ("   ..\n6)120\n  12\n   0", "", "120/6=20"),
    ] {
        assert_eq!(fed(&format!("- {options}"), drawing), value, "{drawing}");
    }
}

#[test]
fn a_doubtful_drawing_is_refused_with_its_cause() {
    for (drawing, cause) in [
        ("SEND\n+MORE\nMONEY", "a rule"),
        ("A title\nSEND\nMORE\n----\nMONEY", "not one number"),
        ("AB\nXC\n--\nDE", "sign or a digit"),
        ("  ...\n×  ..\n-----\n ....\n ....\n-----\n.....", "filling 0"),
        ("xx\nx1\n--\n..", "sign or a digit"),
        ("..\n×.\n--\n..\n..\n--\n...", "partial products"),
        ("12)345\n   24", "quotient"),
        (&FEYNMAN.replace("      ..A\n", "     ..A\n"), "out of place"),
        ("---\n---", "only rules"),
    ] {
        let output = baron_fed("crypt -", drawing.as_bytes());
        let message = output
            .stderr
            .split_whitespace()
            .filter(|word| *word != "│")
            .collect::<Vec<_>>()
            .join(" ");
        assert!(output.code == 2 && message.contains(cause), "{drawing}\n{output:?}");
    }
}

#[test]
fn the_layout_is_shown_filled_in_and_reads_back() {
    let shown = baron("crypt lonely-eight").stdout;
    assert!(shown.contains("1 2 4 ) 1 0 0 2 0 3 1 6") && shown.contains("1 1 1 6"), "{shown}");
    for (name, options) in [("berwick", ""), ("schuh", "--use 00112233445566778899")] {
        let question = baron(&format!("crypt {name} --question")).stdout;
        let drawing: Vec<&str> = question.lines().filter(|line| line.starts_with("  ")).collect();
        assert_eq!(fed(&format!("- {options}"), &drawing.join("\n")), fed(name, ""));
    }
}

/// The rows of a long division, worked as at school.
fn long_division(dividend: u32, divisor: u32, draws_zero: bool) -> String {
    let head = format!("{divisor}){dividend}");
    let mut rows = vec![format!("{:>1$}", dividend / divisor, head.len()), head.clone()];
    let mut rest = 0;
    for (column, figure) in head.char_indices().skip(divisor.to_string().len() + 1) {
        rest = 10 * rest + figure.to_digit(10).unwrap();
        if rest >= divisor {
            rows.extend((rows.len() > 2).then(|| format!("{rest:>0$}", column + 1)));
            rows.push(format!("{:>1$}", rest - rest % divisor, column + 1));
            rest %= divisor;
        }
    }
    rows.extend((rest > 0 || draws_zero).then(|| format!("{rest:>0$}", head.len())));
    rows.join("\n")
}

fn long_multiplication(a: u32, b: u32) -> String {
    let digits =
        b.to_string().into_bytes().into_iter().rev().map(|figure| u32::from(figure - b'0'));
    let partials = digits.enumerate().filter(|&(_, digit)| digit > 0);
    let partials: String =
        partials.map(|(place, digit)| format!("{:>1$}\n", a * digit, 8 - place)).collect();
    format!("{a:>8}\n×{b:>7}\n---\n{partials}---\n{:>8}", a * b)
}

/// Hides each digit whose bit is not set in `shown`.
fn hide(drawing: &str, shown: u64) -> String {
    let is_hidden =
        |index: usize, mark: char| mark.is_ascii_digit() && shown >> (index % 64) & 1 == 0;
    drawing
        .char_indices()
        .map(|(index, mark)| if is_hidden(index, mark) { '.' } else { mark })
        .collect()
}

/// The solver's count, which the checker must confirm, against that of all real workings.
fn assert_count(real: &str, shown: u64, workings: impl Iterator<Item = String>) {
    let (skeleton, run) = (hide(real, shown), Run::new().with_threads(1));
    let expected = workings.filter(|working| hide(working, shown) == skeleton).count();
    let answer =
        solve(&puzzle_of(["crypt", "--count", "--", &skeleton], &run).unwrap(), &run).unwrap();
    assert_eq!(answer.value(), expected.to_string(), "\n{skeleton}");
    assert_eq!(check(&answer, &run).standing(), Standing::Confirmed, "\n{skeleton}");
}

fn as_long_as(number: u32) -> std::ops::Range<u32> {
    let least = 10_u32.pow(number.ilog10());
    least..10 * least
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_division_has_as_many_solutions_as_workings_fit(
        (dividend, divisor) in prop_oneof![(100..1000_u32, 10..100_u32), (100..1000_u32, 2..10_u32), (1000..10_000_u32, 2..10_u32)],
        shown: [u64; 3],
    ) {
        let draws_zero = dividend % divisor > 0 || shown[0] & 1 == 1;
        let workings = as_long_as(dividend).flat_map(|a| as_long_as(divisor).map(move |b| long_division(a, b, draws_zero)));
        assert_count(&long_division(dividend, divisor, draws_zero), shown[0] & shown[1] & shown[2], workings);
    }

    #[test]
    fn a_multiplication_has_as_many_solutions_as_workings_fit(a in 2..100_u32, b in 10..400_u32, shown: [u64; 3]) {
        let workings = as_long_as(a).flat_map(|a| as_long_as(b).map(move |b| long_multiplication(a, b)));
        assert_count(&long_multiplication(a, b), shown[0] & shown[1] & shown[2], workings);
    }
}
