//! From what is typed to a puzzle.

use munchhausen_core::error::InField;
use munchhausen_core::family::{Lines, Reading};
use munchhausen_core::input::spreadsheet::GridInCells;
use munchhausen_core::input::{self, Several, Source, number};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;
use munchhausen_core::{Error, Run, field};

use super::rows::{COMMENT, Rows, is_run_together};
use super::{Puzzle, Question, Tiles, rules};

const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];
/// Where no cell holds the blank, an empty cell is the blank.
const IN_SHEET: GridInCells = GridInCells {
    is_cell: |cell| number::integer::<u16>(cell).is_ok_and(|tile| tile > 0),
    blank: "0",
    gap: " ",
    has_empty_rows: false,
};
const BOARD_MEGABYTES: u64 = 1;

/// Solve the fifteen puzzle, on any board, in the fewest moves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron tiles \"8 6 7/2 5 4/3 0 1\" --html moves.html  # a page that plays the moves
  baron tiles loyd                                   # why it cannot be done, with exit 1
  baron tiles \"1 2 3/4 _ 5\" --goal \"_ 1 2/3 4 5\"     # another size, and another goal
  baron tiles 4x4 --positions                        # how many positions can be reached?
  baron tiles 5x5 --make                             # deal a board")]
pub(crate) struct Args {
    /// The board, as "1 2 3/4 0 5": rows parted by /, and 0, _ or . for the blank. To deal one or
    /// count positions, a size such as 4x4
    #[arg(required_unless_present_any = ["make", "positions"])]
    #[arg(add = field::grid("Board", "1 2 3/4 0 5").or_file().tabulates(true))]
    board: Option<String>,
    /// The board to reach
    #[arg(long, value_name = "BOARD")]
    #[arg(add = field::grid("Goal", "0 1 2/3 4 5").or_file().default("1, 2, … with the blank last"))]
    goal: Option<String>,
    /// The width and height of a board typed as a flat list
    #[arg(long, value_name = "WxH", value_parser = number::size::<u32>)]
    #[arg(add = field::size("Size", "3x2").default("a square"))]
    size: Option<(u32, u32)>,
    /// Find a short solution fast, without proving it the shortest
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    several: Several,
    /// Count the positions that the board can reach
    #[arg(long)]
    positions: bool,
    /// Deal a random board that can be solved
    #[arg(long)]
    make: bool,
}

/// What the options say, whatever the board.
struct Setting {
    goal: Option<Rows>,
    size: Option<(u32, u32)>,
    question: Question,
}

pub(super) fn reading(args: Args, run: &Run) -> Result<Reading<Tiles>, Error> {
    if args.goal.as_deref() == Some("-") && args.board == args.goal {
        return Err(Error::new("standard input can hold the board or the goal, but not both"));
    }
    let setting = Setting::of(&args, run)?;
    let Some(word) = &args.board else { return setting.puzzle(None, None).map(Reading::of) };
    let board = input::text_or_file(word, "the board", &EXTENSIONS, BOARD_MEGABYTES, run)?;
    setting.read(&IN_SHEET.read(board)).map(Reading::of)
}

pub(super) fn lines(args: Args, run: &Run) -> Result<Lines<Tiles>, Error> {
    let setting = Setting::of(&args, run)?;
    Ok(Lines { comments: &COMMENT, read: Box::new(move |line| setting.read(line)) })
}

impl Setting {
    fn of(args: &Args, run: &Run) -> Result<Self, Error> {
        let question = match args {
            Args { quick: true, .. } => Question::Quick,
            Args { positions: true, .. } => Question::Positions,
            Args { make: true, .. } => Question::Make { seed: Big::of(run.given_or_fresh_seed()) },
            _ => args.several.choose(Question::Shortest, Question::Count, Question::All),
        };
        let goal = args.goal.as_deref().map(|word| {
            let goal = input::option_text_or_file(word, "goal", &EXTENSIONS, BOARD_MEGABYTES, run)?;
            Rows::read(&IN_SHEET.read(goal)).in_field("goal")
        });
        let cells = args.size.map(|(width, height)| rules::count_cells(width, height));
        cells.transpose().in_field("size")?;
        Ok(Self { goal: goal.transpose()?, size: args.size, question })
    }

    fn read(&self, source: &Source) -> Result<Puzzle, Error> {
        let word = source.text().trim();
        let makes = matches!(self.question, Question::Make { .. });
        let takes_size = makes || self.question == Question::Positions;
        // A lone 0 is the board that has only a blank.
        match number::size::<u32>(word)
            .ok()
            .filter(|_| word != "0" && (makes || !is_run_together(&[word])))
        {
            Some(size) if takes_size => self.puzzle(None, Some(size)),
            Some(_) if number::integer::<u32>(word).is_err() => Err(source
                .error_in(word, "this is a size, and not a board")
                .with_help("add --make for a random board of this size, or --positions")),
            _ if makes => Err(source.error_in(word, "--make needs a size, such as 4x4")),
            _ => self.puzzle(Some(Rows::read(source)?), None),
        }
    }

    /// Without a start, the puzzle starts from its goal.
    fn puzzle(&self, start: Option<Rows>, size: Option<(u32, u32)>) -> Result<Puzzle, Error> {
        let boards = [("board", start.as_ref()), ("goal", self.goal.as_ref())];
        let boards: Vec<_> =
            boards.into_iter().filter_map(|(name, rows)| Some((name, rows?))).collect();
        let (width, height) = self.settle_size(&boards, size)?;
        let cells = rules::count_cells(width, height)?;
        if let Some((name, rows)) = boards.iter().find(|(_, rows)| rows.tiles.len() != cells) {
            let found = counted(rows.tiles.len(), "cell");
            let message =
                format!("the {name} has {found}, but the size {width}x{height} has {cells}");
            return Err(Error::new(message).in_field(name));
        }
        let goal =
            self.goal.as_ref().map_or_else(|| rules::usual_goal(cells), |rows| rows.tiles.clone());
        let start = start.map_or_else(|| goal.clone(), |rows| rows.tiles);
        Ok(Puzzle { width, height, start, goal, question: self.question.clone() })
    }

    /// The size on which all that state one agree, or else a square.
    fn settle_size(
        &self,
        boards: &[(&str, &Rows)],
        size: Option<(u32, u32)>,
    ) -> Result<(u32, u32), Error> {
        // With --size, a column of numbers is a flat list too.
        let shaped = boards.iter().filter(|(_, rows)| !(rows.is_column && self.size.is_some()));
        let stated = [("size", self.size), ("board", size)].into_iter();
        let stated = stated.chain(shaped.map(|&(name, rows)| (name, rows.size)));
        let mut stated = stated.filter_map(|(name, size)| Some((name, size?)));
        if let Some((first, (width, height))) = stated.next() {
            return match stated.find(|&(_, other)| other != (width, height)) {
                Some((name, (across, down))) => Err(Error::new(format!(
                    "the {name} is {across}x{down}, but the {first} is {width}x{height}"
                ))
                .in_field(name)
                .with_help("a size is the width, then the height")),
                None => Ok((width, height)),
            };
        }
        let Some((name, rows)) = boards.first() else {
            return Err(Error::missing("a size is needed, such as 4x4"));
        };
        let cells = rows.tiles.len() as u32;
        let side = cells.isqrt();
        if side * side != cells {
            let height = (1..=side).rfind(|&height| cells.is_multiple_of(height)).unwrap_or(1);
            let help = format!(
                "part the rows with /, or add a size such as --size {}x{height}",
                cells / height
            );
            return Err(Error::new(format!("the {name} has {cells} cells, which make no square"))
                .in_field(name)
                .with_help(help));
        }
        Ok((side, side))
    }
}
