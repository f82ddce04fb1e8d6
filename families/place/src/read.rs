//! From what is typed to a puzzle.

use munchhausen_core::error::InField;
use munchhausen_core::input::{Several, Source, number, plain_sign};
use munchhausen_core::{Error, field};

use super::{MOST_SEARCHED_SIZE, MOST_SIZE, MOST_VALUE, MOST_VALUES, Puzzle, Question};

/// Place stamps for the largest total, with no two alike in a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron place 4                       # stamps worth 1 to 5 on a 4×4 board
  baron place dudeney --count         # how many boards reach the best total?
  baron place 6 --values 1,2,5,10,20  # other stamps")]
pub(crate) struct Args {
    /// The side of the square board
    #[arg(value_name = "N", value_parser = side, add = field::integer("Side", "4"))]
    size: u32,
    /// What the stamps are worth: a range, or a list such as 1,2,5,10
    #[arg(long, value_name = "LIST", default_value = "1..5", add = field::list("Values", "1,2,5,10").tabulates(false))]
    values: String,
    #[command(flatten)]
    several: Several,
}

fn side(word: &str) -> Result<u32, String> {
    let (width, height) = number::size(word)?;
    if width == height { Ok(width) } else { Err("the board must be square".into()) }
}

pub(super) fn puzzle(args: Args) -> Result<Puzzle, Error> {
    let question = args.several.choose(Question::Best, Question::Count, Question::All);
    let values = values(&Source::option("values", &args.values))?;
    Ok(Puzzle { size: args.size, values, question })
}

fn values(source: &Source) -> Result<Vec<u32>, Error> {
    let parts = |c: char| c.is_whitespace() || matches!(plain_sign(c), ',' | ';' | ' ');
    let mut values = Vec::new();
    for word in source.text().split(parts).filter(|word| !word.is_empty()) {
        let range = number::range::<u32>(word).map_err(|cause| {
            source
                .error_in(word, format!("cannot read this value: {cause}"))
                .with_help("give a range such as 1..5, or a list such as 1,2,5")
        })?;
        values.extend(range.take(MOST_VALUES + 1));
        values.sort_unstable();
        validate_values(&values).map_err(|error| source.error_in(word, error.to_string()))?;
    }
    Ok(values)
}

pub(super) fn validate(puzzle: &Puzzle) -> Result<(), Error> {
    if puzzle.size == 0 {
        Err(Error::new("the side of the board must be at least 1"))
    } else if puzzle.size > MOST_SIZE {
        Err(Error::past_limit("the side of the board", MOST_SIZE))
    } else if puzzle.size > MOST_SEARCHED_SIZE && puzzle.question != Question::Best {
        Err(Error::past_limit("with --count or --all, the side of the board", MOST_SEARCHED_SIZE))
    } else {
        validate_values(&puzzle.values).in_field("values")
    }
}

fn validate_values(values: &[u32]) -> Result<(), Error> {
    if values.len() > MOST_VALUES {
        return Err(Error::past_limit("the number of values", MOST_VALUES));
    }
    match (values, values.windows(2).find(|pair| pair[0] >= pair[1])) {
        ([], _) => Err(Error::new("there must be at least one value")),
        ([0, ..], _) => Err(Error::new("a value must be at least 1")),
        (_, Some([one, next])) if one == next => {
            Err(Error::new(format!("the value {one} is given twice")))
        }
        (_, Some(_)) => Err(Error::new("the values must be in rising order")),
        ([.., last], _) if *last > MOST_VALUE => Err(Error::past_limit("a value", MOST_VALUE)),
        _ => Ok(()),
    }
}
