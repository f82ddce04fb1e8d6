//! From what is typed to a puzzle.

use munchhausen_core::english::LIST as SHIPPED;
use munchhausen_core::error::InField;
use munchhausen_core::input::spreadsheet::GridInCells;
use munchhausen_core::input::word_list::normal_word;
use munchhausen_core::input::{Several, Source, number, plain_sign, plain_signs, text_or_file};
use munchhausen_core::text::counted;
use munchhausen_core::{Error, Run, field};

use super::given::normal_row;
use super::layout::Shape;
use super::lexicon::{BLANK, letters_of};
use super::list::{List, Narrowing};
use super::{Puzzle, Question};

const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
const MOST_MEGABYTES: u64 = 1;

/// Complete, check and count word squares, cubes and hypercubes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron words CIRCLE                          # complete a square from its first row
  baron words CIRCLE ...... R..E.. --all      # every square that fits a pattern
  baron words CUBE UGLY BLUE EYES             # is this a word square?
  baron words CUBE --dim 3 --svg cube.svg     # a cube, drawn layer by layer
  baron words --size 5x4 --double --distinct  # other words down than across
  baron words --size 3 --count                # how many squares are there?

The list that ships is made from SCOWL, copyright 2000-2011 Kevin Atkinson and others.")]
pub(crate) struct Args {
    /// The first rows, with `.` for any letter and `/` between layers
    #[arg(value_name = "ROW", required_unless_present = "size", add = field::grid("Rows", "CUBE").or_file())]
    rows: Vec<String>,
    /// The width and height of the grid, which differ only if it is double; N is NxN
    #[arg(long, value_name = "WxH", value_parser = number::size::<u32>, add = field::size("Size", "4"))]
    size: Option<(u32, u32)>,
    /// 2 for a square, 3 for a cube, 4 for a hypercube
    #[arg(long, value_name = "N", default_value = "2", value_parser = number::integer::<u32>)]
    #[arg(add = field::integer("Dimensions", "3"))]
    dim: u32,
    /// Let the columns be other words than the rows
    #[arg(long)]
    double: bool,
    /// Make the rows all differ; in a double grid, all rows and columns
    #[arg(long)]
    distinct: bool,
    /// The words to use, one a line, perhaps as `word;score`
    #[arg(long, value_name = "FILE", default_value = SHIPPED, add = field::file_to_read("Word list", "words.txt"))]
    list: String,
    /// Add a word to the list; may be repeated
    #[arg(long, value_name = "WORD", add = field::text("Another word", "BARON"))]
    also: Vec<String>,
    /// Leave a word out; may be repeated
    #[arg(long, value_name = "WORD", add = field::text("Without the word", "UGLY"))]
    without: Vec<String>,
    /// Use only common words
    #[arg(long)]
    common: bool,
    /// Use no proper names
    #[arg(long)]
    no_names: bool,
    #[command(flatten)]
    several: Several,
}

pub(super) fn puzzle(args: Args, run: &Run) -> Result<Puzzle, Error> {
    if args.list == "-" && args.rows == ["-"] {
        return Err(Error::new("the rows and the list cannot both come from standard input"));
    }
    let source = match &args.rows[..] {
        [word] => {
            let is_cell = |cell: &str| letters_of(cell).count() == 1 && cell != "/";
            // In a cube, an empty row parts the layers.
            let has_empty_rows = args.dim == 2;
            let source = text_or_file(word, "the rows", &EXTENSIONS, MOST_MEGABYTES, run)?;
            GridInCells { is_cell, blank: BLANK, gap: " ", has_empty_rows }.read(source)
        }
        words => Source::typed("the rows", &words.join(" ")),
    };
    let (shape, given) = grid(&source, args.size, args.dim, args.double)?;
    let words = |typed: &[String], field| {
        let word = |word: &String| {
            let unfit =
                || Error::new(format!("--{field} takes one word, in letters only, not `{word}`"));
            normal_word(word.trim()).ok_or_else(unfit)
        };
        typed.iter().map(word).collect::<Result<_, _>>().in_field(field)
    };
    let question = args.several.choose(Question::One, Question::Count, Question::All);
    let narrowing = Narrowing {
        common: args.common,
        no_names: args.no_names,
        inoffensive: question == Question::One,
        without: words(&args.without, "without")?,
    };
    Ok(Puzzle {
        shape,
        given,
        distinct: args.distinct,
        also: words(&args.also, "also")?,
        narrowing,
        list: List::named(&args.list, run).in_field("list")?,
        question,
        lexicon: Default::default(),
    })
}

/// The shape, and the given rows of each layer.
pub(super) fn grid(
    source: &Source,
    size: Option<(u32, u32)>,
    dimensions: u32,
    double: bool,
) -> Result<(Shape, Vec<Vec<String>>), Error> {
    let mut layers = written_layers(source);
    if dimensions == 2 && !layers.is_empty() {
        layers = vec![layers.concat()];
    }
    let (width, height) = match (size, layers.iter().flatten().next()) {
        (Some(size), _) => size,
        (None, Some(first)) => {
            let length = letters_of(&row(source, first)?).count() as u32;
            (length, length)
        }
        (None, None) => {
            return Err(Error::new("no row is given")
                .with_help("give a first row, such as CIRCLE, or --size"));
        }
    };
    let shape = Shape { width, height, dimensions, double };
    shape.validate().in_field(if size.is_some() { "size" } else { "rows" })?;

    if let Some(extra) =
        layers.get(shape.layers()..).and_then(|extra| extra.iter().flatten().next())
    {
        return Err(source.error_in(
            extra,
            format!("{} has only {}", shape.with_article(), counted(shape.layers(), "layer")),
        ));
    }
    let mut given = Vec::new();
    for layer in layers {
        let rows = layer.iter().map(|written| {
            let row = row(source, written)?;
            let length = letters_of(&row).count();
            if length == shape.width() {
                return Ok(row);
            }
            let shown: String = letters_of(&row).take(40).collect();
            let message = format!(
                "{shown} has {}, but a row of this {shape} has {width}",
                counted(length, "letter")
            );
            Err(source.error_in(written, message))
        });
        given.push(rows.collect::<Result<_, _>>()?);
        if let Some(extra) = layer.get(shape.height()) {
            return Err(too_many_rows(source, extra, shape));
        }
    }
    Ok((shape, given))
}

fn too_many_rows(source: &Source, extra: &str, shape: Shape) -> Error {
    let rows = counted(shape.height(), "row");
    if shape.layers() > 1 {
        return source
            .error_in(extra, format!("a layer of this {shape} has only {rows}"))
            .with_help("put `/` between layers");
    }
    let error = source.error_in(extra, format!("{} has only {rows}", shape.with_article()));
    error.with_help("for a rectangle give --double and --size WIDTHxHEIGHT; for a cube, --dim 3")
}

/// The rows as they are written. A layer ends at a `/` or, in a file, at a blank line.
fn written_layers(source: &Source) -> Vec<Vec<&str>> {
    let mut layers: Vec<Vec<&str>> = Vec::new();
    let mut layer = Vec::new();
    for line in source.text().lines() {
        if line.chars().all(is_gap) && !layer.is_empty() {
            layers.push(std::mem::take(&mut layer));
        }
        for (index, part) in line.split(|c| plain_sign(c) == '/').enumerate() {
            // At the start of a line, a `/` after a blank line ends no second layer.
            if index > 0 && (source.is_typed() || !layer.is_empty()) {
                layers.push(std::mem::take(&mut layer));
            }
            let words: Vec<_> = part.split(is_gap).filter(|word| !word.is_empty()).collect();
            let spaced_out = !source.is_typed()
                && words.len() > 1
                && words.iter().all(|word| letters_of(word).count() == 1);
            if spaced_out {
                layer.push(part.trim_matches(is_gap));
            } else {
                layer.extend(words);
            }
        }
    }
    layers.push(layer);
    while layers.last().is_some_and(Vec::is_empty) {
        layers.pop();
    }
    layers
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(plain_sign(character), ' ' | ',' | ';')
}

/// One row in capitals, with dots for its blanks.
fn row(source: &Source, written: &str) -> Result<String, Error> {
    fn plain(letter: &str) -> &str {
        match plain_signs(letter).as_str() {
            "." | "?" | "_" => BLANK,
            // Word processors make this of three dots.
            "…" => "...",
            _ if letter.chars().all(is_gap) => "",
            _ => letter,
        }
    }
    normal_row(&letters_of(written).map(plain).collect::<String>()).ok_or_else(|| {
        let odd = letters_of(written)
            .find(|letter| normal_row(plain(letter)).is_none())
            .unwrap_or(written);
        source
            .error_in(odd, format!("`{odd}` is not a letter"))
            .with_help("a row has letters, and `.` for any letter")
    })
}
