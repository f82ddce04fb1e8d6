//! The solvers against the plain method, on random puzzles.

use munchhausen_core::run::{Rng, Run, Stop};

use super::drive::{Goal, drive};
use super::walk::{Abundance, Halt, Part, Search, Walk};
use super::{sum, system};
use crate::rules::{Digits, figure};
use crate::samples::{relation, word};
use crate::{Options, Rules, Statement, check};

/// A search that is planned and split however short it is.
struct Planned<'a>(Box<dyn Search + 'a>, bool);

impl Search for Planned<'_> {
    fn patience(&self) -> u64 {
        0
    }

    fn prepare(&mut self, run: &Run) -> Result<Vec<Part>, Halt> {
        self.1 = true;
        self.0.prepare(run)
    }

    fn abundance(&self, _: f64, _: &Run) -> Result<Option<Abundance>, Stop> {
        Ok(None)
    }

    fn explore(&self, part: &[Digits], walk: &mut Walk) -> Result<(), Halt> {
        if self.1 { self.0.explore(part, walk) } else { Err(Halt::Postponed) }
    }
}

/// Holds every solver that applies, planned or not, against the plain method. Returns how many
/// solutions there are.
fn compare(text: &str, options: &Options) -> usize {
    let (run, mut expected) = (Run::new(), Vec::new());
    let rules = Rules::new(&Statement::Equations(text.into()), options).unwrap();
    let mut keep = |digits: &[u8]| {
        expected.push(digits.to_vec());
        true
    };
    if check::solutions(&rules, &run, &mut keep).is_err() || rules.obstacle.is_some() {
        return 0;
    }
    expected.sort();
    if let Some(count) = check::tally(&rules, &run).unwrap() {
        assert_eq!(count, expected.len().into(), "{text} {options:?}");
    }
    for (goal, is_planned) in
        [(Goal::All, false), (Goal::All, true), (Goal::Count, false), (Goal::Uniqueness, true)]
    {
        for mut search in
            sum::for_rules(&rules).into_iter().chain(system::for_rules(&rules, &run).ok())
        {
            if let Some(Abundance { count, solutions }) =
                search.abundance(f64::INFINITY, &run).unwrap()
            {
                assert_eq!(count, expected.len().into(), "{text} {options:?}");
                assert!(solutions.iter().all(|solution| expected.contains(solution)), "{text}");
            }
            if is_planned {
                search = Box::new(Planned(search, false));
            }
            let mut found = Vec::new();
            let tally = drive(&mut *search, goal, &run, &mut |digits| found.push(digits.to_vec()));
            if matches!(tally.halt, Some(Halt::TooLarge(_))) {
                continue;
            }
            found.sort();
            match goal {
                Goal::All => assert_eq!(found, expected, "{text} {options:?}"),
                Goal::Count => assert_eq!(tally.count, expected.len().into(), "{text} {options:?}"),
                Goal::Uniqueness => {
                    assert_eq!(found.len(), expected.len().min(2), "{text} {options:?}")
                }
            }
        }
    }
    expected.len()
}

fn options(rng: &mut Rng, text: &str, base: u8) -> Options {
    let mut digits =
        |count: usize| (0..count).map(|_| figure(rng.below(base.into()) as u8)).collect::<String>();
    let (only, stock) = (
        digits(base.into()),
        digits(text.matches(|mark: char| mark == '.' || mark.is_alphanumeric()).count()),
    );
    Options {
        base,
        leading_zero: rng.below(3) == 0,
        only: (rng.below(6) == 0).then_some(only),
        stock: (rng.below(8) == 0).then_some(stock),
        dots_differ: rng.below(4) == 0,
        ..Options::default()
    }
}

/// Tries puzzles small enough for the plain method, and wants a fair share to have solutions.
fn compare_random(cases: u64, puzzle: impl Fn(&mut Rng) -> String) {
    let mut solvable = 0;
    for seed in 0..cases {
        let rng = &mut Rng::new(0, seed);
        let text = puzzle(rng);
        let unknowns = text.matches('.').count()
            + "ABCDEF".chars().filter(|&letter| text.contains(letter)).count();
        let bases: Vec<u8> =
            (3..=12).filter(|&base| f64::from(base).powi(unknowns as i32) < 7e3).collect();
        if !bases.is_empty() {
            let base = bases[rng.below(bases.len())];
            solvable += u64::from(compare(&text, &options(rng, &text, base)) > 0);
        }
    }
    assert!(solvable > cases / 12, "only {solvable} of {cases} have a solution");
}

fn system_of(rng: &mut Rng, signs: &[&str]) -> String {
    let words: Vec<String> =
        (0..5).map(|_| word(rng, &["A", "B", "C", "D", "A", "B", ".", "1", "2"], 3)).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).chain(["A", "B", "2"]).collect();
    (0..=rng.below(5) / 4).map(|_| relation(rng, &words, signs)).collect::<Vec<_>>().join(";")
}

#[test]
fn sums_agree() {
    compare_random(600, |rng| {
        let places = ["A", "B", "C", "D", "E", ".", ".", "1"];
        let terms: Vec<String> = (0..2 + rng.below(2)).map(|_| word(rng, &places, 3)).collect();
        format!("{}={}", terms.join(["+", "+", "-", "*2+"][rng.below(4)]), word(rng, &places, 4))
    });
}

#[test]
fn sums_of_like_letters_agree() {
    for (text, base) in
        [("A+B+C=D+E+F", 9), ("AB+CD=EF", 12), ("A+B+C+D=EF", 11), ("A+A+B+C=D+E+3", 14)]
    {
        assert!(compare(text, &Options { base, ..Options::default() }) > 100, "{text}");
    }
}

#[test]
fn words_that_end_in_dots_agree() {
    compare_random(600, |rng| {
        let form = ["{}*{}={}", "{}*{}+{}={}", "({}-{})*{}<{}", "{}={}*{};{}>{}"][rng.below(4)];
        let mut word = || {
            ["", "", "", "A", "B", "1"][rng.below(6)].to_owned() + [".", ".", ".."][rng.below(3)]
        };
        form.split("{}").map(String::from).reduce(|text, rest| text + &word() + &rest).unwrap()
    });
}

#[test]
fn polynomials_agree() {
    compare_random(600, |rng| system_of(rng, &["+", "-", "*", "*", "^2+", "^2*"]));
}

#[test]
fn fractions_remainders_and_powers_agree() {
    compare_random(1_000, |rng| system_of(rng, &["+", "-", "*", "/", "/", "%", "^"]));
}

#[test]
fn words_past_each_machine_width_agree() {
    for length in [4, 8, 9, 10, 17, 18, 19, 20, 36, 37, 38, 39, 70] {
        let [a, b, c] = ["A", "B", "C"].map(|letter| letter.repeat(length));
        assert_eq!(compare(&format!("{a}+{b}={c}"), &Options::default()), 32);
        assert_eq!(compare(&format!("{a}*B={c}"), &Options::default()), 4);
        assert_eq!(compare(&format!("{a}*{b}={c}*{}", "1".repeat(length)), &Options::default()), 4);
    }
}
