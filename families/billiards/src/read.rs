//! From what is typed to a puzzle.

use munchhausen_core::error::InField;
use munchhausen_core::input::number::integer;
use munchhausen_core::input::{Several, Source, plain_sign, plain_signs};
use munchhausen_core::math::vector::Vector;
use munchhausen_core::math::{Real, evaluate, objection};
use munchhausen_core::{Error, field, near};

use super::{Ball, Outline, Puzzle, Question};

const TABLES: [&str; 8] =
    ["square", "cube", "tetrahedron", "circle", "regular", "polygon", "box", "polyhedron"];

const EXAMPLES: &str = "\
Tables:
  square, cube, tetrahedron, regular N   with edge 1
  polygon X,Y ...                        by its vertices in order, convex or not
  box A B ...                            by its edges, in any dimension
  polyhedron X,Y,Z ...                   convex, by its vertices
  circle                                 with radius 1, for --shoot
A number may be 3, 0.25, 2/3 or (1+sqrt(5))/2.

Examples:
  baron billiards cube --html cube.html                 # Carroll's paths, to turn by hand
  baron billiards tetrahedron --equal --length          # the length of Conway's
  baron billiards polygon 0,0 14,0 5,12 --svg path.svg  # a triangle and its unfolding
  baron billiards square --shoot 1/2,0 2,3              # the period of one ball
  baron billiards circle --shoot 1,0 162deg             # a five-pointed star";

/// Find the closed paths of a ball that strikes each side once
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A shape, with its sides or vertices if it needs them
    #[arg(value_name = "TABLE", required = true, add = field::text("Table", "regular 5").tabulates(true))]
    table: Vec<String>,
    /// Keep only the paths whose segments are equally long
    #[arg(long, add = field::flag().only(&["count", "all", "length"]))]
    equal: bool,
    /// Give the length of the shortest path, not their number
    #[arg(long)]
    length: bool,
    #[command(flatten)]
    several: Several,
    /// Follow one ball from a point in a direction, and find its period. In the plane, the
    /// direction may be an angle such as 30deg
    #[arg(long, num_args = 2, action = clap::ArgAction::Set, value_names = ["POINT", "DIRECTION"])]
    #[arg(allow_hyphen_values = true, add = field::text("Point and direction", "1/2,0 2,3"))]
    shoot: Vec<String>,
    /// Follow it for at most this many bounces
    #[arg(long, value_name = "N", value_parser = integer::<u32>)]
    #[arg(add = field::integer("Bounces", "50").only(&["shoot"]).default("1000"))]
    bounces: Option<u32>,
}

pub(super) fn puzzle(args: &Args) -> Result<Puzzle, Error> {
    let table = outline(&args.table.join(" "))?;
    let equal = args.equal;
    let question = match &args.shoot[..] {
        [point, direction] => Question::Shot {
            ball: ball(point, direction).in_field("shoot")?,
            bounces: args.bounces.unwrap_or(1000),
        },
        _ if args.length => Question::Length { equal },
        _ if args.several.all => Question::All { equal },
        _ => Question::Count { equal },
    };
    Ok(Puzzle::new(table, question))
}

/// The words of a text, where brackets hold spaces together and commas between words are dropped.
fn words(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let parts = text.split(|letter| {
        let letter = plain_sign(letter);
        depth += i64::from(letter == '(') - i64::from(letter == ')');
        depth <= 0 && (letter.is_whitespace() || letter == ';')
    });
    parts.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty()).collect()
}

pub(super) fn outline(text: &str) -> Result<Outline, Error> {
    let source = Source::typed("the table", text);
    let words = words(source.text());
    let (name, rest) = words.split_first().unwrap_or((&"", &[]));
    let points = |dimension| -> Result<Vec<Vector>, Error> {
        rest.iter().map(|word| vertex(&source, word, dimension)).collect()
    };
    let (outline, used) = match name.to_lowercase().as_str() {
        "square" => (Outline::Square, 0),
        "cube" => (Outline::Cube, 0),
        "tetrahedron" => (Outline::Tetrahedron, 0),
        "circle" => (Outline::Circle, 0),
        "regular" => {
            let word = rest.first().ok_or_else(|| {
                Error::new("`regular` needs the number of sides").with_help("as in: regular 6")
            })?;
            let fault = |cause| source.error_in(word, format!("bad number of sides: {cause}"));
            (Outline::Regular { sides: integer(word).map_err(fault)? }, 1)
        }
        "polygon" => (Outline::Polygon { vertices: points(2)? }, rest.len()),
        "polyhedron" => (Outline::Polyhedron { vertices: points(3)? }, rest.len()),
        "box" => {
            let edges = rest.iter().flat_map(|word| word.split(['x', 'X', '×', ',']));
            let edges = edges.filter(|edge| !edge.is_empty()).map(|edge| number(&source, edge));
            (Outline::Box { edges: edges.collect::<Result<_, _>>()? }, rest.len())
        }
        _ => {
            let error = source.error_in(name, "there is no such table");
            return Err(error.with_help(match near::nearest(name, TABLES) {
                Some(table) => format!("did you mean `{table}`?"),
                None => format!("the tables are {}", munchhausen_core::text::listed(TABLES)),
            }));
        }
    };
    match rest.get(used) {
        Some(extra) => Err(source
            .error_in(extra, format!("`{name}` has a fixed size, and takes nothing more"))
            .with_help("for other sizes there are box, polygon and polyhedron")),
        None => Ok(outline),
    }
}

fn number(source: &Source, word: &str) -> Result<Real, Error> {
    evaluate(&plain_signs(word)).ok_or_else(|| {
        source
            .error_in(word, objection(word, "this is not a real number"))
            .with_help("a number may be 3, 0.25, 2/3 or (1+sqrt(5))/2")
    })
}

/// `1,2` or `(1, 2)`.
fn point(source: &Source, word: &str) -> Result<Vector, Error> {
    let is_comma = |letter| plain_sign(letter) == ',';
    let is_whole = |part: &str| part.matches('(').count() == part.matches(')').count();
    let inner = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let inner = inner.filter(|_| !word.split(is_comma).all(is_whole)).unwrap_or(word);
    inner.split(is_comma).map(|part| number(source, part)).collect()
}

fn vertex(source: &Source, word: &str, dimension: usize) -> Result<Vector, Error> {
    let point = point(source, word)?;
    if point.len() != dimension {
        let message = format!("a vertex has {dimension} coordinates, not {}", point.len());
        let example = ["1", "2", "3"][..dimension].join(",");
        return Err(source.error_in(word, message).with_help(format!("write it as {example}")));
    }
    Ok(point)
}

pub(super) fn ball(start: &str, direction: &str) -> Result<Ball, Error> {
    let start = Source::typed("the point", start.trim());
    let start = point(&start, start.text())?;
    let source = Source::typed("the direction", direction.trim());
    let text = source.text();
    let degrees = text.strip_suffix("deg").or(text.strip_suffix('°'));
    let direction = match (degrees, point(&source, degrees.unwrap_or(text))?) {
        (_, angle) if angle.len() == 1 && start.len() == 2 => heading(&source, &angle[0])?,
        (None, direction) => direction,
        (Some(_), _) => return Err(source.error_in(text, "an angle is one number, in the plane")),
    };
    Ok(Ball { point: start, direction })
}

/// Degrees anticlockwise from the x axis. Multiples of 45 give an exact direction.
fn heading(source: &Source, degrees: &Real) -> Result<Vector, Error> {
    if degrees.abs() > Real::of(360) {
        return Err(source.claim(Error::past_limit("the angle", "360 degrees")));
    }
    let direction = (degrees / Real::of(360)).cos_sin_of_turn();
    let is_exact = (degrees / Real::of(45)).exact().is_some_and(|eighths| eighths.is_int());
    Ok(direction.map(|part| if is_exact { Real::of(part.sign() as i8) } else { part }).into())
}
