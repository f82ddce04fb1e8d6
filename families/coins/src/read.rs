//! From the command line to a puzzle.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use munchhausen_core::catalog::{Catalog, Group};
use munchhausen_core::check::{Judgement, check};
use munchhausen_core::error::InField;
use munchhausen_core::family::Reading;
use munchhausen_core::input::{self, Several, Source, number};
use munchhausen_core::text::counted;
use munchhausen_core::{Answer, Error, Run, field};

use super::table::{self, Form};
use super::{
    Coins, Demonstration, EXHAUSTIVE, FAMILY, MOST_COINS, MOST_EFFORT, MOST_WEIGHINGS, Method,
    Outcome, Puzzle, Question, Weighing, notation, theory,
};

const MOST_ROWS: u32 = 10_000;
const TEXT_MEGABYTES: u64 = 128;
static ONLY_COINS: Catalog = Catalog(&[(&FAMILY, Group::Numbers)]);

/// Prove the weights of n coins in the fewest weighings
#[derive(clap::Args)]
#[command(
    arg_required_else_help = true,
    disable_help_subcommand = true,
    after_help = "\
Examples:
  baron coins prove 60                      # the shortest proof of coins of 1 to 60 grams
  baron coins moscow-1991 --html six.html   # a puzzle from the book, weighing by weighing
  baron coins verify 6 \"1+2+3=6\" \"1+6<3+5\"  # are these weighings a proof?
  baron coins prove 8 --any-coin            # prove just one coin
  baron coins table 1..19                   # what is known for each number of coins"
)]
pub(crate) struct Args {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Find the shortest proof it can of coins that weigh 1 to N grams
    #[command(after_help = "\
Examples:
  baron coins prove 60                   # the shortest proof it can find
  baron coins prove 7 --weighings 2      # shows that two cannot do, with exit 1
  baron coins prove 6 --all              # every shortest proof
  baron coins prove 12 --method halving  # a construction that needs no search
  baron coins prove 100 --coin 37        # one coin alone")]
    Prove(Prove),
    /// Decide whether some weighings are a proof
    #[command(after_help = "\
Examples:
  baron coins verify 6 \"1+2+3=6\" \"1+6<3+5\"  # a proof, with the reasoning
  baron coins verify 6 \"1+2+3=6\"            # no proof, with a labelling that fits too; exit 1
  baron coins verify 6 \"1+2+3=6\" --coin 6   # enough for this one coin

Notation:
  1+2<4   3+4=7   5>1+3     coins on the two pans, and the outcome
  [7]   [5...9]   1+...+7   consecutive coins
  (1+2)   3*2^2-1           arithmetic that names one coin")]
    Verify {
        /// The number of coins
        #[arg(value_name = "N", value_parser = count, add = field::integer("Coins", "6"))]
        coins: u32,
        /// Weighings such as 1+2<4; in a file, one a line
        #[arg(value_name = "WEIGHING", add = field::text("Weighings", "1+2+3=6").or_file())]
        weighings: Vec<String>,
        /// Ask about this coin alone
        #[arg(long, value_name = "T", value_parser = number::integer::<u32>, add = field::integer("One coin", "6"))]
        coin: Option<u32>,
    },
    /// Print a(N), the fewest weighings that prove N coins, or its bounds where it is open
    #[command(after_help = "\
Examples:
  baron coins bounds 19  # settled
  baron coins bounds 80  # open: a lower bound, and the best proof found")]
    Bounds {
        /// The number of coins
        #[arg(value_name = "N", value_parser = count, add = field::integer("Coins", "6"))]
        coins: u32,
        #[command(flatten)]
        knowing: Knowing,
    },
    /// Tabulate the fewest weighings for all coins, for one coin, and by each construction
    #[command(after_help = "\
Examples:
  baron coins table 1..19 --svg bounds.svg  # the table, and a plot
  baron coins table 1..19 --bfile           # in the form that the OEIS takes")]
    Table {
        /// The numbers of coins
        #[arg(value_name = "A..B", value_parser = number::range::<u32>, add = field::text("Coins", "1..19"))]
        range: RangeInclusive<u32>,
        #[command(flatten)]
        form: Form,
        #[command(flatten)]
        knowing: Knowing,
    },
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("asked").args(
    ["effort", "weighings", "method", "any_coin", "coin", "count", "all"]
))]
struct Prove {
    /// The number of coins
    #[arg(value_name = "N", value_parser = count, add = field::integer("Coins", "6"))]
    coins: u32,
    /// Search this many times as long as usual
    #[arg(long, value_name = "X", value_parser = effort, add = effort_field().default("1"))]
    effort: Option<f64>,
    /// Search until there is a proof in at most this many weighings, or none can exist
    #[arg(long, value_name = "K", value_parser = number::integer::<u32>, add = field::integer("Weighings", "2"))]
    weighings: Option<u32>,
    /// Use a construction of Khovanova and Lewis: chain (each coin against the next), halving
    /// (helper coins, then every group in two) or thirds (in three)
    #[arg(long, hide_possible_values = true, ignore_case = true, add = field::choice("Construction", "halving"))]
    method: Option<Method>,
    /// Prove just one coin, whichever is quickest
    #[arg(long)]
    any_coin: bool,
    /// Prove just this coin
    #[arg(long, value_name = "T", value_parser = number::integer::<u32>, add = field::integer("One coin", "6"))]
    coin: Option<u32>,
    #[command(flatten)]
    several: Several,
}

#[derive(clap::Args)]
struct Knowing {
    /// Search this many times as long as usual
    #[arg(long, value_name = "X", value_parser = effort, default_value = "1", add = effort_field())]
    effort: f64,
    /// Saved answers, whose proofs are checked and then counted
    #[arg(long, value_name = "FILE", num_args = 1.., add = field::file_to_read("Saved proofs", "proofs.json"))]
    using: Vec<String>,
}

fn effort_field() -> field::Traits {
    field::fraction("Effort", "2").tabulates(false)
}

fn count(word: &str) -> Result<u32, String> {
    let coins = number::integer(word)
        .map_err(|cause| format!("{cause} (there may be 1 to {MOST_COINS} coins)"))?;
    validate_count(coins).map(|()| coins).map_err(|error| error.to_string())
}

fn effort(word: &str) -> Result<f64, String> {
    let whole = || number::integer::<u32>(word).map(f64::from);
    word.parse().or_else(|_| whole()).map_err(|_| "expected a number, such as 0.5 or 10".into())
}

pub fn reading(args: Args, run: &Run) -> Result<Reading<Coins>, Error> {
    let one = |coins, question| Ok(Reading::of(Puzzle { coins, question }));
    match args.verb {
        Verb::Prove(prove) => one(prove.coins, prove.question()),
        Verb::Verify { coins, weighings, coin } => one(
            coins,
            Question::Verify {
                weighings: given_weighings(&weighings, coins, run).in_field("weighings")?,
                coin,
            },
        ),
        Verb::Bounds { coins, knowing } => {
            let known = saved_proofs(&knowing.using, run).in_field("using")?.remove(&coins);
            one(coins, Question::Bounds { effort: knowing.effort, known, row: false })
        }
        Verb::Table { range, form, knowing } => {
            if range.end() - range.start() >= MOST_ROWS {
                return Err(Error::past_limit("the number of rows", MOST_ROWS));
            }
            let mut saved = saved_proofs(&knowing.using, run).in_field("using")?;
            let puzzles = range.clone().map(|coins| {
                let known = saved.remove(&coins);
                Puzzle {
                    coins,
                    question: Question::Bounds { effort: knowing.effort, known, row: true },
                }
            });
            Ok(Reading::table(table::rows(puzzles.collect(), form, *range.end())))
        }
    }
}

impl Prove {
    fn question(&self) -> Question {
        if let Some(weighings) = self.weighings {
            Question::ProveWithin { weighings }
        } else if let Some(method) = self.method {
            Question::Construct { method }
        } else if self.any_coin || self.coin.is_some() {
            Question::ProveCoin { coin: self.coin }
        } else if self.several.count || self.several.all {
            Question::Count { list: self.several.all }
        } else {
            Question::Prove { effort: self.effort.unwrap_or(1.0) }
        }
    }
}

fn given_weighings(words: &[String], coins: u32, run: &Run) -> Result<Vec<Weighing>, Error> {
    let mut weighings = Vec::new();
    for (number, word) in (1..).zip(words) {
        let what = format!("weighing {number}");
        let source = match words.len() {
            1 => input::text_or_file(word, &what, &["txt", "csv", "tsv"], TEXT_MEGABYTES, run)?,
            _ => Source::typed(&what, word),
        };
        weighings.extend(notation::weighings(&source, coins, run)?);
    }
    if weighings.is_empty() && coins > 1 {
        return Err(Error::new("there is no weighing to verify")
            .with_help("give each in quotes, as \"1+2<4\", or a file with one a line"));
    }
    Ok(weighings)
}

/// The shortest proof of all coins in the files, for each number of coins that has one.
fn saved_proofs(files: &[String], run: &Run) -> Result<BTreeMap<u32, Demonstration>, Error> {
    let checking = run.clone().with_time_limit(Duration::from_secs(60));
    let mut proofs: BTreeMap<u32, Demonstration> = BTreeMap::new();
    for name in files {
        for answer in ONLY_COINS.answers_saved_in(name, run)? {
            let (coins, proof) = proof_in(&answer).ok_or_else(|| {
                Error::new(format!("{name} holds an answer that is no proof of all coins"))
            })?;
            let check = check(&answer, &checking);
            let mut findings = check.findings().iter();
            let doubt = findings
                .find(|f| matches!(f.judgement, Judgement::Refuted | Judgement::NotChecked));
            if let Some(doubt) = doubt {
                let standing = check.standing();
                return Err(Error::new(format!(
                    "the answer in {name} is {standing}: {}",
                    doubt.reason
                )));
            }
            if proofs.get(&coins).is_none_or(|best| proof.weighings.len() < best.weighings.len()) {
                proofs.insert(coins, proof);
            }
        }
    }
    Ok(proofs)
}

fn proof_in(answer: &Answer) -> Option<(u32, Demonstration)> {
    let case = answer.case::<Coins>()?;
    let (weighings, None) = crate::weighings_in(case)? else { return None };
    let by_search = match &case.outcome {
        Outcome::Proof { best, .. } | Outcome::GaveUp { best: Some(best), .. } => best.by_search,
        Outcome::Verified { rival: None, .. } => !super::explain::settles(case),
        _ => return None,
    };
    let proof = Demonstration::new(weighings.to_vec(), case.proof.steps.clone());
    Some((case.puzzle.coins, Demonstration { by_search, ..proof }))
}

pub fn validate_count(coins: u32) -> Result<(), Error> {
    match coins {
        0 => Err(Error::new("there must be at least one coin")),
        1..=MOST_COINS => Ok(()),
        _ => Err(Error::past_limit("the number of coins", MOST_COINS)),
    }
}

pub fn validate(&Puzzle { coins, ref question }: &Puzzle) -> Result<(), Error> {
    validate_count(coins)?;
    match *question {
        Question::Verify { coin: Some(coin), .. } | Question::ProveCoin { coin: Some(coin) }
            if !(1..=coins).contains(&coin) =>
        {
            Err(Error::new(format!("there is no coin {coin}: the coins are 1 to {coins}"))
                .in_field("coin"))
        }
        Question::Verify { ref weighings, .. } => {
            validate_weighings(weighings, coins).in_field("weighings")
        }
        Question::Prove { effort } | Question::Bounds { effort, .. }
            if !(0.0..=MOST_EFFORT).contains(&effort) =>
        {
            Err(Error::new(format!("the effort must be from 0 to the limit of {MOST_EFFORT}"))
                .in_field("effort"))
        }
        Question::Bounds { known: Some(ref known), .. } => {
            validate_weighings(&known.weighings, coins)
        }
        Question::Construct { method: Method::Chain } if coins > MOST_WEIGHINGS + 1 => {
            Err(Error::past_limit("the chain's number of weighings", MOST_WEIGHINGS))
        }
        Question::Count { .. } if theory::counting_bound(coins) > EXHAUSTIVE => {
            Err(too_many_to_count(coins))
        }
        _ => Ok(()),
    }
}

fn validate_weighings(weighings: &[Weighing], coins: u32) -> Result<(), Error> {
    if weighings.len() > MOST_WEIGHINGS as usize {
        return Err(Error::past_limit("the number of weighings", MOST_WEIGHINGS));
    }
    super::weighing::first_fault(weighings, coins).map_or(Ok(()), |fault| Err(Error::new(fault)))
}

pub fn too_many_to_count(coins: u32) -> Error {
    Error::new(format!(
        "proofs are counted only up to the limit of three weighings, and {} need more",
        counted(coins, "coin")
    ))
}
