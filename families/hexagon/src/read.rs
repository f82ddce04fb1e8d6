//! From what is typed to a puzzle.

use munchhausen_core::error::InField;
use munchhausen_core::input::{self, Several, Source, number, plain_sign};
use munchhausen_core::text::counted;
use munchhausen_core::{Error, Run, field};

use super::numbers::too_large_for_given;
use super::{MOST_BOARD_ORDER, Puzzle, Question, rules};

const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
const GIVEN_MEGABYTES: u64 = 1;

/// Find or count magic hexagons, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron hexagon 3 --count               # is Adams's hexagon the only one?
  baron hexagon 4                       # why 1 to 37 cannot do, with exit 1
  baron hexagon 5 --from 6              # other numbers can
  baron hexagon 3 --sums 22,42,62       # a sum for each length of row
  baron hexagon 3 --given \"3 17 18/19\"  # complete a start")]
pub(crate) struct Args {
    /// The number of cells along a side
    #[arg(value_parser = number::integer::<u32>, add = field::integer("Order", "3"))]
    order: u32,
    /// The least of the numbers
    #[arg(long, value_name = "N", default_value = "1", value_parser = number::integer::<i64>)]
    #[arg(add = field::integer("Least number", "-9"))]
    from: i64,
    /// The sum for each length of row, shortest first, as 22,42,62
    #[arg(long, value_name = "LIST", add = field::list("Sums", "22,42,62").default("all the same"))]
    sums: Option<String>,
    /// Cells to fix, as "3 . 18/19 7": rows parted by /, and . for an open cell. Whatever is left
    /// off the end is open
    #[arg(long, value_name = "ROWS", add = field::grid("Given cells", "3 17 18/19").or_file())]
    given: Option<String>,
    #[command(flatten)]
    several: Several,
}

pub(super) fn puzzle(args: Args, run: &Run) -> Result<Puzzle, Error> {
    let question = args.several.choose(Question::Find, Question::Count, Question::All);
    let sums = args.sums.map(|list| sums(&Source::option("sums", &list))).transpose()?;
    let mut puzzle = Puzzle { order: args.order, from: args.from, sums, given: vec![], question };
    puzzle.validate_frame()?;
    if let Some(word) = &args.given {
        let source = input::option_text_or_file(word, "given", &EXTENSIONS, GIVEN_MEGABYTES, run)?;
        puzzle.given = given(&puzzle, &source).in_field("given")?;
    }
    Ok(puzzle)
}

fn sums(source: &Source) -> Result<Vec<i64>, Error> {
    let sum = |word| number::integer(word).map_err(|cause| source.error_in(word, cause));
    words(source, source.text())?.into_iter().map(sum).collect()
}

fn given(puzzle: &Puzzle, source: &Source) -> Result<Vec<Option<i64>>, Error> {
    if puzzle.order > MOST_BOARD_ORDER {
        return Err(too_large_for_given());
    }
    let rows = rows(source).map_err(|error| error.with_help("write . for an open cell"))?;
    if rows.is_empty() && !source.is_typed() {
        return Err(Error::new(format!("{} holds no cells", source.name())));
    }
    let too_many = |word, whole: String, most: usize, part| {
        source.error_in(word, format!("{whole} has only {}", counted(most, part)))
    };
    let hexagon = || format!("a hexagon of order {}", puzzle.order);
    // A single row may run on through the whole board.
    let lengths: Vec<usize> = match rows.len() {
        1 => vec![puzzle.cells() as usize],
        _ => rules::lengths(puzzle.order).collect(),
    };
    if let Some(word) = rows.iter().skip(lengths.len()).flatten().next() {
        return Err(too_many(word, hexagon(), lengths.len(), "row"));
    }
    let mut given = Vec::new();
    for (index, (row, &length)) in rows.iter().zip(&lengths).enumerate() {
        if let Some(word) = row.get(length) {
            let whole = if rows.len() == 1 { hexagon() } else { format!("row {}", index + 1) };
            return Err(too_many(word, whole, length, "cell"));
        }
        for word in row {
            given.push(cell(puzzle, word, &given).map_err(|cause| source.error_in(word, cause))?);
        }
        given.resize(given.len() + length - row.len(), None);
    }
    given.truncate(given.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    Ok(given)
}

fn cell(puzzle: &Puzzle, word: &str, before: &[Option<i64>]) -> Result<Option<i64>, String> {
    if word.chars().map(plain_sign).eq(['.']) || word == "_" {
        return Ok(None);
    }
    let number = number::integer(word)
        .map_err(|_| "expected a whole number, or . for an open cell".to_owned())?;
    puzzle.objection(number, before).map_or(Ok(Some(number)), Err)
}

/// The words of each row. Only `/` can make a row empty: blank lines and comments are skipped.
fn rows(source: &Source) -> Result<Vec<Vec<&str>>, Error> {
    let is_slash = |c| plain_sign(c) == '/';
    // The # of a comment stands alone, unlike that of a spreadsheet's #N/A.
    let lines = source.text().lines().filter(|line| line.split_whitespace().next() != Some("#"));
    let lines = lines.map(|line| line.trim_end_matches(is_gap));
    let lines = lines.filter(|line| !line.is_empty());
    let rows = lines.flat_map(|line| line.strip_suffix(is_slash).unwrap_or(line).split(is_slash));
    rows.map(|row| words(source, row)).collect()
}

fn is_comma(sign: char) -> bool {
    matches!(plain_sign(sign), ',' | ';')
}

fn is_gap(sign: char) -> bool {
    is_comma(sign) || plain_sign(sign).is_whitespace() || sign == '"'
}

/// An empty field before a word is refused, since it may be padding or an open cell.
fn words<'a>(source: &Source, row: &'a str) -> Result<Vec<&'a str>, Error> {
    let row = row.trim_end_matches(is_gap);
    // Tabs that open a row are indentation.
    let mut fields = row.trim_start().split_inclusive(|sign| is_comma(sign) || sign == '\t');
    if let Some(field) = fields.find(|field| field.chars().all(is_gap)) {
        return Err(source.error_in(field, "nothing stands before this separator"));
    }
    Ok(row.split(is_gap).filter(|word| !word.is_empty()).collect())
}
