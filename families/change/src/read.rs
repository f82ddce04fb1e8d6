//! From what is typed to a puzzle: amounts in cents or dollars, and lists of coins.

use munchhausen_core::input::big_number::natural;
use munchhausen_core::input::{Several, Source, plain_sign, plain_signs};
use munchhausen_core::math::Big;
use munchhausen_core::{Error, field};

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
    /// The amount to pay: 100, 10^18 or $1.00
    #[arg(value_parser = money, required_unless_present = "frobenius")]
    #[arg(add = field::integer("Amount", "100").only(&["count", "all", "fewest"]))]
    amount: Option<Big>,
    /// The values of the coins, as a list with any ranges: 1,2,5 or 1..100
    #[arg(long, value_name = "LIST", default_value = "1,5,10,25,50")]
    #[arg(add = field::list("Coins", "6,9,20").tabulates(false))]
    coins: String,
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
    let question = match args.amount {
        None => Question::Frobenius,
        Some(amount) if args.fewest => Question::Fewest { amount },
        Some(amount) if args.several.all => Question::All { amount },
        Some(amount) => Question::Count { amount },
    };
    Ok(Puzzle { coins: coins(&Source::option("coins", &args.coins))?, question })
}

/// A number of cents, or of dollars, pounds or euros after their sign.
fn money(word: &str) -> Result<Big, String> {
    let plain = plain_signs(word.trim());
    let Some(major) = plain.strip_prefix(['$', '£', '€']) else {
        if plain.is_empty() || plain.contains('.') {
            return Err("expected whole cents, as in 150, or dollars, as in '$1.50' (in single \
                        quotes, or the shell takes the $1 away)"
                .into());
        }
        return natural(plain.strip_suffix(['¢', 'c']).unwrap_or(&plain));
    };
    let (whole, cents) = major.split_once('.').unwrap_or((major, "0"));
    // A comma is taken only between thousands: in "€1,50" it is a decimal point.
    let has_stray_comma = whole.split(',').skip(1).any(|group| group.len() != 3);
    let has_cents = matches!(cents.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
    if major.is_empty() || whole.starts_with('-') || has_stray_comma || !has_cents {
        return Err("expected a sum such as $1, $0.25 or $1,000.00, in whole cents".into());
    }
    let whole = if whole.is_empty() { Big::default() } else { natural(&whole.replace(',', ""))? };
    Ok(Big(whole.0 * 100 + natural(&format!("{cents:0<2}"))?.0))
}

fn coins(source: &Source) -> Result<Vec<u64>, Error> {
    let coin = |word: &str| match money(word).map(|value| value.to()) {
        Ok(Some(0)) => Err(source.error_in(word, "a coin cannot be worth 0")),
        Ok(Some(value @ ..=LARGEST_COIN)) => Ok(value),
        Ok(_) => Err(source.error_in(word, "a coin is past the limit of 10^15")),
        Err(cause) => Err(source.error_in(word, format!("this is not a coin: {cause}"))),
    };
    let is_separator = |c: char| plain_sign(c) == ',' || c.is_whitespace();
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
