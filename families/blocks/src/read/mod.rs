//! From the command line to puzzles.

mod draft;
mod grid;
mod jimslide;
mod notation;
mod rush;

use munchhausen_core::error::InField;
use munchhausen_core::family::{Lines, Reading};
use munchhausen_core::input::spreadsheet::GridInCells;
use munchhausen_core::input::{
    Allowance, Several, Source, number, option_text_or_file, text_or_file,
};
use munchhausen_core::{Error, Run, field};
use unicode_normalization::UnicodeNormalization;

use super::moves::Readings;
use super::rules::Shape;
use super::setup::Setup;
use super::{Blocks, FAMILY, Metric, Puzzle, Question};
use grid::Grid;
pub(super) use notation::one_move;

const EXTENSIONS: [&str; 5] = ["txt", "puz", "blocks", "csv", "tsv"];
const IN_SHEET: GridInCells = GridInCells {
    is_cell: |cell| cell.nfc().count() == 1 && !cell.starts_with(['!', '/']),
    blank: ".",
    gap: " ",
    has_empty_rows: false,
};
const MOST_MEGABYTES: u64 = 4;

/// Solve or design sliding-block puzzles, Klotski and Rush Hour too
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  baron blocks ane-rouge --html solution.html       # a page that plays the moves
  baron blocks AAB/C.B/... --goal .../.../.AA       # your own board
  baron blocks dads --moves \"5 right 2; 4 right 2\"  # how many moves are left after these?
  baron blocks dads --hardest --save hard.txt       # a harder start, as a puzzle file
  baron blocks --rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM

A board has one letter or digit a piece, `.` for an empty cell and `#` for a wall, with `/` \
between rows. A file holds the start, a blank line and the goal. Jimslide files open too.")]
pub(crate) struct Args {
    /// The board: a letter for each piece, `.` for an empty cell and `#` for a wall
    #[arg(value_name = "PUZZLE", required = true, add = field::grid("Board", "AAB/C.B/...").or_file())]
    puzzle: Vec<String>,
    /// Where pieces must end: a board in which `.` is anything
    #[arg(long, value_name = "BOARD", add = field::grid("Goal", ".../.../.AA").or_file())]
    goal: Option<String>,
    /// Pieces of one shape that may stand in for each other, as in CDE; may be repeated
    #[arg(long, value_name = "PIECES", add = field::text("Alike pieces", "CDE"))]
    alike: Vec<String>,
    /// What one move is: a piece going any distance, round corners too; straight; or one step
    #[arg(long, value_parser = Metric::NAMES.map(|(name, _)| name), ignore_case = true)]
    #[arg(add = field::choice("A move", "step").default("piece"))]
    metric: Option<String>,
    /// Read a Rush Hour board: cars keep their lanes, and the red one must reach the right edge
    #[arg(long, conflicts_with_all = ["goal", "alike"])]
    rush: bool,
    /// The letter of the red car on a Rush Hour board
    #[arg(long, value_name = "CAR", requires = "rush")]
    #[arg(add = field::text("Red car", "X").default("the one along the exit row"))]
    red: Option<char>,
    /// Play your own moves first, as in "A right 2, down; B up" or "B+1", and give the fewest left
    #[arg(long, value_name = "MOVES", add = field::text("Your moves", "C down").or_file())]
    moves: Option<String>,
    /// Count the positions that the start can reach, by distance
    #[arg(long)]
    positions: bool,
    #[command(flatten)]
    several: Several,
    /// Find the position farthest from the goal that the start can reach
    #[arg(long)]
    hardest: bool,
    /// Find the hardest start among all arrangements of the pieces
    #[arg(long)]
    make: bool,
    /// Let the pieces lie in any orientation
    #[arg(long, add = field::flag().only(&["make"]))]
    turn: bool,
    /// Keep this many of the hardest, one from each connected set and no mirror images
    #[arg(long, value_name = "K", value_parser = number::integer::<u32>)]
    #[arg(add = field::integer("How many", "3").only(&["make"]).default("1"))]
    top: Option<u32>,
    /// Write the hardest start as a puzzle file
    #[arg(long, value_name = "FILE")]
    #[arg(add = field::file_to_write("Puzzle file", "hard.txt").only(&["hardest", "make"]))]
    save: Option<String>,
}

/// What the options say about every puzzle that is read.
#[derive(Default)]
pub(super) struct Reader {
    pub(super) rush: bool,
    pub(super) red: Option<char>,
    pub(super) goal: Option<Source>,
    pub(super) alike: Vec<String>,
    pub(super) metric: Option<Metric>,
    pub(super) moves: Option<Source>,
    pub(super) question: Question,
}

pub(super) fn reading(args: Args, run: &Run) -> Result<Reading<Blocks>, Error> {
    let reader = reader(&args, run)?;
    // A line of Fogleman's database is three words, and may come without quotes.
    if args.puzzle.len() > 1 && !args.rush {
        return Err(Error::new(format!("`{}` is one word too many", args.puzzle[1]))
            .with_help("give the goal with --goal, and put a board with spaces in quotes"));
    }
    let board =
        text_or_file(&args.puzzle.join(" "), "the board", &EXTENSIONS, MOST_MEGABYTES, run)?;
    Ok(Reading::<Blocks>::of(reader.puzzle(&IN_SHEET.read(board), run)?).saving(
        args.save,
        |case| {
            let hardest = case.outcome.designs().first()?;
            Some(file_text(&hardest.setup, case.puzzle.metric).into_bytes())
        },
    ))
}

/// A line is `START // GOAL`, a name in the book, or a Rush Hour board.
pub(super) fn lines(args: Args, run: &Run) -> Result<Lines<Blocks>, Error> {
    let reader = reader(&args, run)?;
    let run = run.clone();
    let read = move |line: &Source| match FAMILY.entry(line.text()).and_then(|it| it.text.as_ref())
    {
        Some(text) => reader.puzzle(&Source::typed(line.text(), text), &run.started()),
        None => reader.puzzle(line, &run.started()),
    };
    Ok(Lines { comments: if args.rush { &['!', '#'] } else { &['!'] }, read: Box::new(read) })
}

fn reader(args: &Args, run: &Run) -> Result<Reader, Error> {
    let open = |word: &Option<String>, name| {
        let open = |word| option_text_or_file(word, name, &EXTENSIONS, MOST_MEGABYTES, run);
        word.as_deref().map(open).transpose()
    };
    Ok(Reader {
        rush: args.rush,
        red: args.red,
        question: question(args),
        goal: open(&args.goal, "goal")?.map(|goal| IN_SHEET.read(goal)),
        alike: args.alike.iter().flat_map(|list| grid::alike(list)).collect(),
        metric: args.metric.as_deref().and_then(Metric::named),
        moves: open(&args.moves, "moves")?,
    })
}

fn question(args: &Args) -> Question {
    let asked = [
        (args.positions, Question::Positions),
        (args.several.count, Question::Count),
        (args.several.all, Question::All),
        (args.hardest, Question::Hardest),
        (args.make, Question::Make { turn: args.turn, top: args.top.unwrap_or(1) }),
    ];
    asked.into_iter().find(|(given, _)| *given).map_or(Question::Solve, |(_, question)| question)
}

impl Reader {
    pub(super) fn puzzle(&self, source: &Source, run: &Run) -> Result<Puzzle, Error> {
        let mut draft = if jimslide::is_jimslide(source.text()) {
            jimslide::read(source)?
        } else if self.rush {
            rush::read(source, self.red)?
        } else {
            grid::read(source)?
        };
        if let Some(goal) = &self.goal {
            let goal = Grid::only(goal).in_field("goal")?;
            (draft.setup.goal, draft.setup.vacant) = (Some(goal.rows()), Vec::new());
            draft.goal = Some(goal);
        }
        if !self.alike.is_empty() && !draft.has_types {
            draft.setup.alike.clear();
        }
        draft.setup.alike.extend(self.alike.iter().cloned());
        let metric = self.metric.or(draft.metric).unwrap_or_default();
        let (board, start) = draft.board(metric)?;

        let mut question = self.question.clone();
        if let Some(source) = &self.moves {
            let (moves, texts): (Vec<_>, Vec<_>) =
                notation::moves(source, Some(&board))?.into_iter().unzip();
            let mut allowance = Allowance::new(run);
            Readings::new(&board, &start, &moves, |bytes| allowance.spend(bytes))?
                .map_err(|bad| source.error_in(texts[bad.index], bad.message))?;
            question = Question::Replay { moves: moves.iter().map(ToString::to_string).collect() };
        }
        Ok(Puzzle { title: draft.title, setup: draft.setup, metric, question })
    }
}

/// A puzzle file for a setup. What a grid cannot say, Jimslide's format can.
fn file_text(setup: &Setup, metric: Metric) -> String {
    let metric_line = match metric {
        Metric::Piece => String::new(),
        _ => format!("metric: {}\n", metric.name()),
    };
    let (board, start) = setup.board(metric).expect("the checker has replayed the design");
    let is_plain = |shape: &Shape| shape.is_polyomino() && !shape.locked_x && !shape.locked_y;
    if board.vacant.is_empty() && board.pieces().all(|(_, shape)| is_plain(shape)) {
        metric_line + &grid::write(&board, &start)
    } else {
        metric_line + &jimslide::write(&board, &start)
    }
}

impl Metric {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("piece", Self::Piece), ("straight", Self::Straight), ("step", Self::Step)];

    pub(crate) fn named(word: &str) -> Option<Self> {
        let mut known = Self::NAMES.into_iter();
        known.find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, metric)| metric)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES.into_iter().find(|(_, metric)| *metric == self).map_or("", |(name, _)| name)
    }
}
