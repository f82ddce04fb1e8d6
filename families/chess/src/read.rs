//! From what is typed to a puzzle.

use munchhausen_core::input::{self, Several, Source, number, plain_sign};
use munchhausen_core::sort::ThinSort;
use munchhausen_core::{Error, Run, field};

use super::rules::Kind;
use super::{Bishops, Goal, MOST_PIECES, MOST_SIDE, Puzzle, Question, Task, fen};

const FEN_MEGABYTES: u64 = 1;
const ARRANGING: &[&str] = &["most", "fewest"];

/// Place one side's chess pieces for the most or the fewest moves
#[derive(clap::Args)]
#[command(
    arg_required_else_help = true,
    after_help = "Examples:
  baron chess --most                           # the eight pieces of one side
  baron chess --fewest --count                 # how many positions have the fewest?
  baron chess --most --pieces QQRN --size 6x6  # other pieces, on another board
  baron chess --position 8/8/8/8/3Q4/8/8/8     # count the moves in a position"
)]
pub(crate) struct Args {
    /// Find the most moves
    #[arg(long)]
    most: bool,
    /// Find the fewest moves
    #[arg(long)]
    fewest: bool,
    /// A letter for each piece
    #[arg(long, default_value = "KQRRBBNN", add = field::text("Pieces", "QRBB").only(ARRANGING))]
    pieces: String,
    /// The colours of the bishops' squares, where there are exactly two
    #[arg(long, ignore_case = true)]
    #[arg(add = field::choice("Bishops", "same").only(ARRANGING).default("opposite"))]
    bishops: Option<Bishops>,
    /// Count the moves in a FEN, of K, Q, R, B and N only
    #[arg(long, value_name = "FEN", conflicts_with_all = ["count", "all"])]
    #[arg(add = field::grid("Position", "4/1Q2/4/4").or_file())]
    position: Option<String>,
    /// The width and height of the board
    #[arg(long, value_name = "WxH", value_parser = number::size::<u32>)]
    #[arg(add = field::size("Board", "4x4").default("8x8"))]
    size: Option<(u32, u32)>,
    #[command(flatten)]
    several: Several,
}

pub(super) fn puzzle(args: Args, run: &Run) -> Result<Puzzle, Error> {
    let goal = match &args {
        Args { position: Some(word), .. } => return position(word, args.size, run),
        Args { most: true, .. } => Goal::Most,
        Args { fewest: true, .. } => Goal::Fewest,
        _ => return Err(Error::missing("give one of --most, --fewest and --position")),
    };
    let mut task = task(goal, &args.pieces, args.size.unwrap_or((8, 8)))?;
    if let Some(bishops) = args.bishops {
        need_two_bishops(&task)?;
        task.bishops = bishops;
    }
    task.question = args.several.choose(Question::Best, Question::Count, Question::All);
    Ok(Puzzle::Arrange(task))
}

pub(super) fn task(goal: Goal, pieces: &str, (width, height): (u32, u32)) -> Result<Task, Error> {
    let source = Source::option("pieces", pieces);
    let mut kinds = Vec::new();
    for typed in source.text().matches(|c| !matches!(plain_sign(c), ',' | ' ' | '\t' | '\n')) {
        for letter in typed.chars().map(|c| plain_sign(c).to_ascii_uppercase()) {
            kinds.push(Kind::of(letter).ok_or_else(|| fen::not_a_piece(&source, typed, letter))?);
        }
    }
    kinds.thin_sort_by_key(|kind| Kind::BY_RANK.iter().position(|other| other == kind));
    let pieces: String = kinds.into_iter().map(Kind::letter).collect();
    let bishops = if pieces.matches('B').count() == 2 { Bishops::Opposite } else { Bishops::Any };
    Ok(Task { width, height, pieces, bishops, goal, question: Question::Best })
}

fn position(word: &str, size: Option<(u32, u32)>, run: &Run) -> Result<Puzzle, Error> {
    let source = input::option_text_or_file(word, "position", &["fen", "txt"], FEN_MEGABYTES, run)?;
    let position = fen::read(&source)?;
    let (width, height) = (position.width as u32, position.height as u32);
    match size {
        Some((wide, high)) if (wide, high) != (width, height) => Err(source.claim(Error::new(
            format!("the position is {width}×{height}, but --size is {wide}×{high}"),
        ))),
        // More often than not, a rank was left out.
        None if width != height => Err(source
            .claim(Error::new(format!("the position is {width}×{height}, which is not square")))
            .with_help(format!("check the number of ranks, or add --size {width}x{height}"))),
        _ => Ok(Puzzle::Position { position: fen::write(&position) }),
    }
}

fn need_two_bishops(task: &Task) -> Result<(), Error> {
    match task.stock()[Kind::Bishop as usize] {
        2 => Ok(()),
        other => Err(Error::new(format!("--bishops needs exactly two bishops, not {other}"))
            .in_field("bishops")),
    }
}

pub(super) fn validate(task: &Task) -> Result<(), Error> {
    if task.width.min(task.height) == 0 {
        Err(Error::new("each side of the board must be at least 1").in_field("size"))
    } else if task.width.max(task.height) > MOST_SIDE {
        Err(Error::past_limit("the side of the board", MOST_SIDE).in_field("size"))
    } else if task.pieces.len() > MOST_PIECES {
        Err(Error::past_limit("the number of pieces", MOST_PIECES))
    } else if task.pieces.is_empty() || task.kinds().len() != task.pieces.len() {
        Err(Error::new("the pieces must be one or more of K, Q, R, B and N"))
    } else if task.bishops == Bishops::Any {
        Ok(())
    } else {
        need_two_bishops(task)
    }
}
