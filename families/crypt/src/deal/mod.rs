//! Dealing cryptarithms that have one solution. The measure is the number of guesses that the
//! explanation takes, and more for each that must be made within another.

mod skeleton;

use munchhausen_core::dealing::{Aim, Drawn, Grade, Level, Scale};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::input::{Source, number};
use munchhausen_core::run::Rng;
use munchhausen_core::sort::ThinSort;
use munchhausen_core::{Error, Run, english};

use super::statement::places;
use super::{
    Crypt, List, Options as Rulings, Outcome, Rules, Statement, Subject, explain, read, solve,
};

const SUMS: Scale = Scale([0, 1, 7, u64::MAX]);
const PRODUCTS: Scale = Scale([0, 3, 10, u64::MAX]);
const FOR_EACH_DEPTH: u64 = 6;
/// The levels in SCOWL of the 4,000 and of the 12,000 commonest words.
const COMMONEST: u32 = 10;
const RAREST: u32 = 20;
const LONGEST_WORD: usize = 12;
const TRIES_IN_A_DRAW: usize = 1500;

/// Cryptarithms with one solution; an easy sum needs no guess, and a hard one over 6, or one within
/// another
#[derive(clap::Args)]
pub(super) struct Options {
    /// The same as --list
    #[arg(value_name = "WORDS", conflicts_with_all = ["list", "skeleton"])]
    words: Option<String>,
    /// The words to use, one a line [default: common English words]
    #[arg(long, value_name = "FILE", conflicts_with = "skeleton")]
    list: Option<String>,
    /// How many words each sum adds, from 2 to 5
    #[arg(long, value_name = "K", default_value = "2", value_parser = number::integer::<usize>)]
    terms: usize,
    /// Deal products of two words
    #[arg(long, conflicts_with = "terms")]
    product: bool,
    /// Deal long multiplications, with the fewest digits shown that leave one solution
    #[arg(long, conflicts_with_all = ["terms", "product"])]
    skeleton: bool,
}

pub(super) struct Cryptarithms {
    options: Options,
    /// By their length.
    words: Vec<Vec<String>>,
}

impl Deck<Crypt> for Cryptarithms {
    type Options = Options;

    fn open(options: Options, aim: &Aim, run: &Run) -> Result<Self, Error> {
        if aim.value.is_some() {
            return Err(Error::new(
                "a cryptarithm's value is its solution, so --value cannot choose one",
            )
            .with_help("ask for a --level")
            .in_field("value"));
        } else if !(2..=5).contains(&options.terms) {
            return Err(Error::new("--terms must be from 2 to 5").in_field("terms"));
        }
        let list = match options.list.as_ref().or(options.words.as_ref()) {
            _ if options.skeleton => Vec::new(),
            Some(name) => List::read(name, run)?.words(run)?,
            None => {
                let is_plain = |level, word: &str| {
                    // Many of the list's shortest entries are abbreviations.
                    let rarest = if word.len() == 2 { COMMONEST } else { RAREST };
                    let has_vowel = word.contains(['A', 'E', 'I', 'O', 'U', 'Y']);
                    level <= rarest && (2..=7).contains(&word.len()) && word.is_ascii() && has_vowel
                };
                let names = english::names(&|_| true, run)?;
                let common = english::words(&is_plain, run)?.into_iter().map(|(_, word)| word);
                common.filter(|word| !names.contains(word)).collect()
            }
        };
        let mut words = vec![Vec::new(); LONGEST_WORD + 1];
        for word in list.into_iter().filter(|word| !english::is_offensive(word)) {
            if let Some(alike) = words.get_mut(places(&word).count()) {
                alike.push(word);
            }
        }
        Ok(Self { options, words })
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, run: &Run) -> Drawn {
        let level = aim.level_or_any(rng);
        let most = (*self.scale().span(level).end()).min(explain::MOST_GUESSES);
        for _ in 0..if self.options.skeleton { 10 } else { TRIES_IN_A_DRAW } {
            run.check()?;
            let text = match self.options.skeleton {
                true => skeleton::draw(level, rng),
                false => self.equation(level, rng),
            };
            let grade = |text: &String| {
                let statement = read::statement(&Source::typed("the puzzle", text), 10).ok()?;
                let rules = Rules::new(&statement, &Rulings::default()).ok()?;
                self.rate(&statement, &rules, &solve::only_solution(&rules, run)?, most, run)
            };
            if text.as_ref().and_then(grade).is_some_and(|grade| grade.level == level) {
                return Ok(text.map(|text| vec![text]));
            }
        }
        Ok(None)
    }

    fn grade(&self, case: &Case<Crypt>, run: &Run) -> Option<Grade> {
        let (Subject::Solve(statement), Outcome::Unique { solution }) =
            (&case.puzzle.subject, &case.outcome)
        else {
            return None;
        };
        let rules = Rules::new(statement, &case.puzzle.options).ok()?;
        self.rate(statement, &rules, &solution.digits(&rules)?, explain::MOST_GUESSES, run)
    }

    fn patience(&self) -> u64 {
        100
    }
}

impl Cryptarithms {
    fn scale(&self) -> Scale {
        if self.options.product || self.options.skeleton { PRODUCTS } else { SUMS }
    }

    fn rate(
        &self,
        statement: &Statement,
        rules: &Rules,
        digits: &[u8],
        most: u64,
        run: &Run,
    ) -> Option<Grade> {
        let (guesses, depth) = explain::guesses(statement, rules, digits, most, run)?;
        Some(self.scale().grade(guesses + FOR_EACH_DEPTH * depth.saturating_sub(1)))
    }

    /// Words of fitting lengths. The fewer their letters, the likelier it is to be easy.
    fn equation(&self, level: Level, rng: &mut Rng) -> Option<String> {
        let lengths = Vec::from_iter((1..=LONGEST_WORD).filter(|&it| !self.words[it].is_empty()));
        let lengths =
            &lengths[..lengths.len().min(if self.options.product { 3 } else { LONGEST_WORD })];
        let terms = (0..self.options.terms).map(|_| lengths.get(rng.below(lengths.len())).copied());
        let terms: Vec<usize> = terms.collect::<Option<_>>()?;
        let (sign, total) = match self.options.product {
            true => ("*", terms.iter().sum::<usize>() - rng.below(2)),
            false => ("+", terms.iter().max()? + rng.below(2)),
        };
        let most_letters = rng.within(level.pick([4..=9, 6..=10, 8..=10])) as usize;
        let mut letters = Vec::new();
        let mut word = |length: usize| {
            let alike = self.words.get(length).filter(|alike| !alike.is_empty())?;
            let fits = |word: &&String| {
                let mut all = [&letters[..], &Vec::from_iter(places(word))].concat();
                all.sort_unstable();
                all.dedup();
                all.len() <= most_letters
            };
            let word = (0..alike.len().min(50)).map(|_| rng.pick(alike)).find(fits)?;
            letters.extend(places(word));
            Some(word.as_str())
        };
        let mut terms: Vec<&str> = terms.into_iter().map(&mut word).collect::<Option<_>>()?;
        terms.thin_sort_by_key(|term| (std::cmp::Reverse(term.len()), *term));
        let total = word(total).filter(|total| !terms.contains(total))?;
        Some(format!("{}={total}", terms.join(sign)))
    }
}
