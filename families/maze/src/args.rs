//! What is typed after `baron maze`.

use munchhausen_core::family::Reading;
use munchhausen_core::input::{Allowance, has_extension, number};
use munchhausen_core::{Error, Run, field};

use super::labyrinth::Labyrinth;
use super::make::Recipe;
use super::puzzle::{Method, Puzzle, Rules};
use super::read::{self, Format, PICTURES};
use super::{Maze, board, draw};

const EXAMPLES: &str = "\
Examples:
  baron maze \"S.#/..#/#.G\"                           # rows are parted by /, and floors by //
  baron maze tower --method prune --html tower.html  # erase blind alleys, step by step
  baron maze villages --from Tor --to Mill           # a network, from the book
  baron maze 20x20 --make --loops 5 --save maze.png  # make a maze
  baron maze maze.png --png route.png                # from one opening to the other";

/// Find the shortest route through a maze, or make a maze
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A text grid, a drawing with thin walls, a picture, a matrix of 0 and 1, a Moving AI map or an
    /// edge list. To make a maze, a size such as 20x20 or 4x4x4
    #[arg(add = field::grid("Maze", "S.#/..#/#.G").or_file().tabulates(true))]
    maze: String,
    /// The start: a node, or a cell as X,Y or X,Y,FLOOR from 0 at the top left
    #[arg(long, visible_alias = "start", value_name = "PLACE", add = field::text("Start", "0,0"))]
    from: Option<String>,
    /// The goal; given several times, the nearest counts
    #[arg(long, visible_alias = "goal", value_name = "PLACE", add = field::text("Goal", "1,1"))]
    to: Vec<String>,
    /// Count the shortest routes
    #[arg(long)]
    count: bool,
    /// Allow diagonal steps, of length sqrt(2), that cut no corner
    #[arg(long, conflicts_with = "directed")]
    diagonal: bool,
    /// Follow each edge of an edge list one way only
    #[arg(long, add = field::flag().only(&["route"]))]
    directed: bool,
    /// The column of an edge list that holds the lengths, by its title or its number from 1. With
    /// none, each edge counts as 1
    #[arg(long, value_name = "COLUMN")]
    #[arg(add = field::text("Lengths", "none").only(&["route"]).default("the one whose title names a length"))]
    length: Option<String>,
    /// Act out a way to solve it by hand: flood (number the cells from the start), prune (erase
    /// blind alleys and detours) or string (pull a model taut)
    #[arg(long, value_enum, hide_possible_values = true, ignore_case = true)]
    #[arg(add = field::choice("By hand", "flood"))]
    method: Option<Method>,
    /// Draw the route on a PNG picture of the maze
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[arg(add = field::file_to_write("Picture of the route", "route.png"))]
    png: Option<String>,
    /// Make a maze of this size
    #[arg(long)]
    make: bool,
    /// Open this many more walls, so that there are several routes
    #[arg(long, value_name = "K", value_parser = number::integer::<u32>)]
    #[arg(add = field::integer("Loops", "2").only(&["make"]).default("0"))]
    loops: Option<u32>,
    /// Write the maze as a drawing or, if the name ends in .png or .svg, as a picture
    #[arg(long, value_name = "FILE", add = field::file_to_write("Drawing", "maze.txt").only(&["make"]))]
    save: Option<String>,
}

impl Args {
    /// The maze that is read, with whichever of its ends can be found.
    pub(super) fn labyrinth(self, run: &Run) -> Option<Labyrinth> {
        let Self { from, to, diagonal, directed, .. } = self;
        let rules = Rules { from, to, diagonal, directed };
        let read =
            read::word(&self.maze, &rules, self.length.as_deref(), run, &mut Allowance::new(run));
        let Labyrinth { plan, mut ends } = read.ok()?.2?;
        ends.starts.extend(rules.from.and_then(|name| plan.find(&name).ok()));
        ends.goals.extend(rules.to.iter().filter_map(|name| plan.find(name).ok()));
        Some(Labyrinth { plan, ends })
    }

    pub(super) fn reading(self, run: &Run) -> Result<Reading<Maze>, Error> {
        let Self { from, to, diagonal, directed, .. } = self;
        let has_own_ends = from.is_none() && to.is_empty();
        let rules = Rules { from, to, diagonal, directed };
        let saves_picture = self.save.as_ref().is_some_and(|name| has_extension(name, &["png"]));
        let saves_svg = self.save.as_ref().is_some_and(|name| has_extension(name, &["svg"]));
        if let Some(name) = self.save.as_ref().filter(|_| !saves_picture && !saves_svg)
            && (has_extension(name, &PICTURES)
                || has_extension(name, &["html", "htm", "pdf", "eps"]))
        {
            let error = Error::new("--save writes a drawing in text, or a .png or .svg picture");
            return Err(error.in_field("save"));
        }
        let mut puzzle = if self.make {
            let recipe = Recipe::read(&self.maze, self.loops.unwrap_or(0), run)?;
            if saves_picture && (recipe.floors > 1 || !has_own_ends) {
                return Err(Error::new("a PNG maze has one floor, and runs from top to bottom")
                    .with_help("save this one as a drawing, with a name that ends in .txt")
                    .in_field("save"));
            }
            Puzzle::made(recipe, rules, run)?
        } else {
            Puzzle::read(&self.maze, rules, self.length.as_deref(), run)?
        };
        if self.png.is_some() && puzzle.maze.format() == Format::Edges {
            return Err(Error::new("--png draws a maze of cells, and this is an edge list")
                .with_help("draw it with --svg or --html")
                .in_field("png"));
        }
        (puzzle.count, puzzle.method) = (self.count, self.method);

        let reading = Reading::<Maze>::of(puzzle);
        let reading = reading.saving(self.png, |case| draw::png(&case.puzzle, &case.outcome));
        Ok(reading.saving(self.save, move |case| {
            if saves_svg {
                return Some(draw::question(&case.puzzle)?.svg().into_bytes());
            }
            let (grid, ends) = case.puzzle.loaded()?.as_grid()?;
            if saves_picture {
                return draw::bare_png(grid);
            }
            Some((board::lines(grid, ends, |_| None).join("\n") + "\n").into_bytes())
        }))
    }
}
