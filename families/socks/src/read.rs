//! From what is typed to a puzzle.

use munchhausen_core::input::big_number::natural;
use munchhausen_core::input::{Source, plain_signs};
use munchhausen_core::math::Big;
use munchhausen_core::{Error, field};

use super::{Goal, Puzzle};

/// Find how many socks to draw in the dark, to be sure of a pair
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron socks 10 10 10                           # ten socks of each of three colours
  baron socks red=10 blue=8 green=6 --pairs 5    # to be sure of five pairs
  baron socks 12 7 3 2 --alike 5 --svg draw.svg  # of five of one colour, with the unluckiest draw")]
pub(crate) struct Args {
    /// The number of socks of each colour, as 10, 8, 6 or as red=10, blue=8
    #[arg(required = true, value_name = "SOCKS", add = field::list("Drawer", "red=10 blue=8"))]
    drawer: Vec<String>,
    /// Be sure of this many pairs, of any colours
    #[arg(long, value_name = "K", value_parser = natural, add = field::integer("Pairs", "5").default("1"))]
    pairs: Option<Big>,
    /// Be sure of this many socks of one colour
    #[arg(long, value_name = "K", value_parser = natural, add = field::integer("Socks alike", "5"))]
    alike: Option<Big>,
}

pub(super) fn puzzle(Args { drawer, pairs, alike }: Args) -> Result<Puzzle, Error> {
    let source = Source::typed("the drawer", &plain_signs(&drawer.join(" ")));
    let (mut drawer, mut colours) = (Vec::new(), Vec::new());
    let is_gap = |sign: char| sign.is_whitespace() || sign == ',' || sign == ';';
    let mut rest = source.text().trim_start_matches(is_gap);
    while !rest.is_empty() {
        // A name may have spaces in it, and ends at its `=`.
        if let Some((name, after)) =
            rest.split_once('=').filter(|_| rest.starts_with(char::is_alphabetic))
        {
            if name.contains([',', ';'])
                || name.split_whitespace().skip(1).any(|it| natural(it).is_ok())
            {
                return Err(
                    source.error_in(name, "write each colour as its name, `=` and a number")
                );
            }
            colours.push(name.trim().to_owned());
            rest = after.trim_start();
        }
        let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        let digits =
            after.strip_prefix(',').map(|it| it.bytes().take_while(u8::is_ascii_digit).count());
        if digits == Some(3) {
            return Err(source
                .error_in(word, "this could be one number or two")
                .with_help("put a space after a comma, and write a thousand as 1000"));
        }
        drawer.push(
            natural(word)
                .map_err(|cause| source.error_in(word, format!("a number of socks: {cause}")))?,
        );
        rest = after.trim_start_matches(is_gap);
    }
    let goal = match alike {
        Some(count) => Goal::Alike { count },
        None => Goal::Pairs { count: pairs.unwrap_or(Big::of(1)) },
    };
    Ok(Puzzle { drawer, colours, goal })
}
