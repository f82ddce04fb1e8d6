//! From what is typed to a puzzle, and the limits that every puzzle obeys.

use munchhausen_core::input::{Several, Source, number, plain_sign};
use munchhausen_core::text::counted;
use munchhausen_core::{Error, field};

use super::api::Kind;
use super::{MOST_CELLS, MOST_CELLS_OF_A_CUBE, MOST_SIDES, MOST_STAMPS, Puzzle, Question, show};

/// Count, list and draw the foldings of a strip of stamps or a map
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron fold 20                              # the foldings of a strip of 20 stamps
  baron fold 5 --blank --all --svg five.svg  # the shapes of five blank stamps, listed and drawn
  baron fold 3x4                             # the foldings of a map; 2x2x2 has three dimensions
  baron fold 2x1..8 --bfile                  # a table, in the form that the OEIS takes
  baron fold 4 --order 1,2,4,3               # can the stamps lie in this order?")]
pub(crate) struct Args {
    /// The stamps of a strip (20), or the sides of a map (3x4)
    #[arg(add = field::size("Size", "4"))]
    size: String,
    /// Fold a map with this many sides of that size: 2 for a square
    #[arg(long, value_name = "D", value_parser = number::integer::<usize>, add = field::integer("Dimensions", "2"))]
    dim: Option<usize>,
    /// Count shapes: no numbers on the stamps, and the pile may be turned over
    #[arg(long, group = "kind", add = counting())]
    blank: bool,
    /// Count the shapes of a strip that is printed on one face
    #[arg(long, group = "kind", add = counting())]
    one_sided: bool,
    /// Count foldings that stay the same when turned over and numbered from the other end
    #[arg(long, group = "kind", add = counting())]
    symmetric: bool,
    /// Count semi-meanders: foldings with stamp 1 on top
    #[arg(long, group = "kind", add = counting())]
    semi_meanders: bool,
    /// Count closed meanders with twice as many crossings as the size
    #[arg(long, group = "kind", add = counting())]
    meanders: bool,
    /// Say whether the cells can lie in this order from the top down; a map's cells are numbered
    /// row by row
    #[arg(long, value_name = "LIST", conflicts_with_all = ["csv", "bfile"])]
    #[arg(add = field::list("Order", "1,2,4,3").tabulates(false))]
    order: Option<String>,
    #[command(flatten)]
    several: Several,
}

fn counting() -> field::Traits {
    field::flag().only(&["count", "all"])
}

pub(super) fn puzzle(args: &Args) -> Result<Puzzle, Error> {
    let kinds = [
        (args.blank, Kind::Blank),
        (args.one_sided, Kind::OneSided),
        (args.symmetric, Kind::Symmetric),
        (args.semi_meanders, Kind::SemiMeanders),
        (args.meanders, Kind::Meanders),
    ];
    let kind = kinds.into_iter().find(|kind| kind.0).map_or(Kind::Labelled, |kind| kind.1);
    let size = Source::typed("the size", &args.size);
    let sides = match (sides(&size)?, args.dim) {
        (sides, None) => sides,
        (sides, Some(_)) if sides.len() > 1 => {
            return Err(
                Error::new("--dim repeats one side, and the size has several").in_field("dim")
            );
        }
        (_, Some(0)) => vec![1, 1],
        (sides, Some(dimensions)) => sides.repeat(dimensions.min(MOST_SIDES + 1)),
    };
    let mut puzzle = Puzzle { sides, question: Question::Count { kind } };
    validate(&puzzle).map_err(|error| size.claim(error))?;
    if let Some(order) = &args.order {
        let order = self::order(&Source::option("order", order), &puzzle)?;
        puzzle.question = Question::Order { order };
    } else if args.several.all {
        puzzle.question = Question::List { kind };
    }
    Ok(puzzle)
}

fn sides(size: &Source) -> Result<Vec<u32>, Error> {
    let side = |word: &str| {
        number::integer(word).map_err(|cause| {
            size.error_in(word, format!("cannot read the size: {cause}"))
                .with_help("a size is like 20, 3x4 or 2x2x2, and a table like 1..30 or 2x1..12")
        })
    };
    size.text().split(|sign| matches!(plain_sign(sign), 'x' | 'X' | '*')).map(side).collect()
}

fn order(list: &Source, puzzle: &Puzzle) -> Result<Vec<u32>, Error> {
    let parts =
        |sign: char| matches!(plain_sign(sign), ',' | ';') || plain_sign(sign).is_whitespace();
    let words: Vec<&str> = list.text().split(parts).filter(|word| !word.is_empty()).collect();
    let cell = |word: &&str| {
        number::integer(word)
            .map_err(|cause| list.error_in(word, format!("cannot read the order: {cause}")))
    };
    let order = words.iter().map(cell).collect::<Result<Vec<u32>, _>>()?;
    match order_fault(&order, puzzle) {
        Some((index, fault)) => Err(list.error_in(words.get(index).unwrap_or(&list.text()), fault)),
        None => Ok(order),
    }
}

/// Why `order` does not list each cell once, and at which index that shows.
fn order_fault(order: &[u32], puzzle: &Puzzle) -> Option<(usize, String)> {
    let (cells, noun) = (puzzle.size(), show::cell_noun(puzzle));
    for (index, cell) in order.iter().enumerate() {
        if !(1..=cells).contains(cell) {
            return Some((index, format!("there is no {noun} {cell}: they run from 1 to {cells}")));
        }
        if order[..index].contains(cell) {
            return Some((index, format!("{noun} {cell} is in the order twice")));
        }
    }
    let missing = (1..=cells).find(|cell| !order.contains(cell))?;
    let listed = counted(order.len(), noun);
    Some((order.len(), format!("{noun} {missing} is missing: the order has {listed} of {cells}")))
}

pub(super) fn validate(puzzle: &Puzzle) -> Result<(), Error> {
    // The sequences of maps and of closed meanders start at 0, with the one empty folding.
    let may_be_empty = !matches!(puzzle.question, Question::Order { .. })
        && (puzzle.sides.len() > 1 || puzzle.kind() == Kind::Meanders);
    if puzzle.sides.is_empty() || (puzzle.size() == 0 && !may_be_empty) {
        return Err(Error::new("a strip needs at least 1 stamp"));
    }
    if puzzle.sides.len() > MOST_SIDES {
        return Err(Error::past_limit("the number of dimensions", MOST_SIDES));
    }
    if puzzle.is_strip() && puzzle.size() > MOST_STAMPS {
        return Err(Error::past_limit("the length of the strip", MOST_STAMPS));
    }
    let is_count_of_cube =
        matches!(puzzle.question, Question::Count { .. }) && puzzle.cube_dimensions().is_some();
    let most = if is_count_of_cube { MOST_CELLS_OF_A_CUBE } else { MOST_CELLS };
    if puzzle.size() > most {
        return Err(Error::past_limit("the number of cells", most));
    }
    if !puzzle.is_strip() && puzzle.kind() != Kind::Labelled {
        return Err(Error::new("a map has only one count, that of its numbered cells").with_help(
            "--blank, --one-sided, --symmetric, --semi-meanders and --meanders are for strips",
        ));
    }
    match &puzzle.question {
        Question::Order { order } => {
            order_fault(order, puzzle).map_or(Ok(()), |(_, fault)| Err(Error::new(fault)))
        }
        _ => Ok(()),
    }
}
