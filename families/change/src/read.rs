//! From what is typed to a puzzle.

use munchhausen_core::input::{Several, Source, plain_sign};
use munchhausen_core::{Error, field};

use super::money::{AMERICAN, Money, money};
use super::{LARGEST_COIN, MOST_COINS, Puzzle, Question};

/// Count the ways to pay an amount, or pay it in the fewest coins
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron change 100                                   # the ways to change a dollar
  baron change '$0.30' --all                         # list the ways
  baron change 10^18 --coins 1,2,5,10,20,50,100,200  # other coins, and any amount
  baron change 20 --coins 1,10,11 --fewest           # the fewest coins
  baron change --coins 6,9,20 --frobenius            # the largest amount that cannot be paid")]
pub(crate) struct Args {
    /// The amount to pay: 100, 10^18, $1.00, £2, 50p or €5
    #[arg(value_parser = money, required_unless_present = "frobenius")]
    #[arg(add = field::integer("Amount", "100").only(&["count", "all", "fewest"]))]
    amount: Option<Money>,
    /// The values of the coins, as a list with any ranges: 1,2,5 or 1..100
    #[arg(long, value_name = "LIST")]
    #[arg(add = field::list("Coins", "6,9,20").tabulates(false).default("1,5,10,25,50, or those of £ or €"))]
    coins: Option<String>,
    /// Pay with the fewest coins
    #[arg(long)]
    fewest: bool,
    /// Find the largest amount that cannot be paid
    #[arg(long)]
    frobenius: bool,
    #[command(flatten)]
    several: Several,
}

pub(super) fn puzzle(args: Args) -> Result<Puzzle, Error> {
    let coins = match &args.coins {
        Some(list) => coins(&Source::option("coins", list))?,
        None => args.amount.as_ref().map_or(AMERICAN, |amount| amount.coins).to_vec(),
    };
    let question = match args.amount.map(|amount| amount.cents) {
        None => Question::Frobenius,
        Some(amount) if args.fewest => Question::Fewest { amount },
        Some(amount) if args.several.all => Question::All { amount },
        Some(amount) => Question::Count { amount },
    };
    Ok(Puzzle { coins, question })
}

pub(super) fn coins(source: &Source) -> Result<Vec<u64>, Error> {
    let coin = |word: &str| match money(word).map(|value| value.cents.to()) {
        Ok(Some(0)) => Err(source.error_in(word, "a coin cannot be worth 0")),
        Ok(Some(value @ ..=LARGEST_COIN)) => Ok(value),
        Ok(_) => Err(source.error_in(word, "a coin is past the limit of 10^15")),
        Err(cause) => Err(source.error_in(word, format!("this is not a coin: {cause}"))),
    };
    let is_separator = |c: char| ",;[](){}".contains(plain_sign(c)) || c.is_whitespace();
    let mut coins = Vec::new();
    for item in source.text().split(is_separator).filter(|item| !item.is_empty()) {
        let (first, last) = item.split_once("..").unwrap_or((item, item));
        if first.is_empty() || last.is_empty() || coin(first)? > coin(last)? {
            return Err(source.error_in(item, "a range has two ends and runs upwards, as in 1..20"));
        }
        // One past the limit is enough to be refused.
        coins.extend((coin(first)?..=coin(last)?).take(MOST_COINS + 1 - coins.len()));
    }
    coins.sort_unstable();
    Ok(coins)
}
