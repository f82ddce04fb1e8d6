//! A maze and its question as an answer stores them, and the labyrinth that they stand for.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use munchhausen_core::error::InField;
use munchhausen_core::input::{Allowance, Source, StoredFile, unless_stopped};
use munchhausen_core::run::Reservation;
use munchhausen_core::{Error, Run};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::labyrinth::{Labyrinth, Plan};
use super::make::Recipe;
use super::read::{self, Choices, Format};

pub(super) const MOST_MEGABYTES: u64 = 256;
const MOST_NAMED_GOALS: usize = 1000;
/// A few bytes can describe a vast maze. One that needs more is built under the limits of a run.
const MOST_BYTES_TO_VALIDATE: u64 = 8 << 20;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazePuzzle")]
pub(crate) struct Puzzle {
    pub(super) maze: Stored,
    /// How a picture or an edge list was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reading: Option<Mutex<Choices>>,
    #[serde(flatten)]
    pub(super) rules: Rules,
    /// Whether the question is the number of shortest routes, and not their length.
    #[serde(default)]
    pub(super) count: bool,
    /// The method that the words and pictures act out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) method: Option<Method>,
    #[serde(skip)]
    loaded: OnceLock<(Labyrinth, Reservation)>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "MazeStored")]
pub(super) enum Stored {
    /// The maze itself. A small picture is stored as a text grid of its pixels.
    Text {
        format: Format,
        lines: Vec<String>,
    },
    File {
        format: Format,
        file: StoredFile,
    },
    Made(Recipe),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MazeRules")]
pub(super) struct Rules {
    /// The start, in place of the maze's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The goals, in place of the maze's own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub to: Vec<String>,
    #[serde(default)]
    pub diagonal: bool,
    #[serde(default)]
    pub directed: bool,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MazeMethod")]
pub(super) enum Method {
    /// Number the cells outwards from the start
    Flood,
    /// Erase blind alleys and detours
    Prune,
    /// Pull a string model taut
    String,
}

impl Puzzle {
    /// A maze given in a file, or as its text. If a limit comes first, solving reads it again.
    pub(super) fn read(
        word: &str,
        rules: Rules,
        length: Option<&str>,
        run: &Run,
    ) -> Result<Self, Error> {
        let reading = run.for_first_reading();
        let mut allowance = Allowance::new(&reading);
        let (maze, choices, marked) = read::word(word, &rules, length, run, &mut allowance)?;
        let puzzle = Self { reading: choices.map(Mutex::new), ..Self::of(maze, rules) };
        if let Some(marked) = marked {
            if let Some(doubt) = read::doubt(&marked) {
                run.notice(&doubt);
            }
            puzzle.keep(marked, allowance)?;
        }
        Ok(puzzle)
    }

    pub(super) fn made(recipe: Recipe, rules: Rules, run: &Run) -> Result<Self, Error> {
        let puzzle = Self::of(Stored::Made(recipe), rules);
        puzzle.try_loading(&run.for_first_reading())?;
        Ok(puzzle)
    }

    fn of(maze: Stored, rules: Rules) -> Self {
        Self { maze, reading: None, rules, count: false, method: None, loaded: OnceLock::new() }
    }

    /// A maze that was made is entered above its first cell, and left below its last.
    pub(super) fn has_doors(&self) -> bool {
        matches!(self.maze, Stored::Made(_))
            && self.rules.from.is_none()
            && self.rules.to.is_empty()
    }

    pub(super) fn choices(&self) -> Option<MutexGuard<'_, Choices>> {
        Some(self.reading.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        self.rules.validate(self.maze.format())?;
        match self.maze {
            Stored::File { .. } => Ok(()),
            _ => self.try_loading(&Run::new().with_memory_limit(MOST_BYTES_TO_VALIDATE)),
        }
    }

    fn try_loading(&self, run: &Run) -> Result<(), Error> {
        unless_stopped(self.labyrinth(run))?.transpose().map(drop)
    }

    /// The labyrinth, unless it is in a file that has not been found, or a limit came first.
    pub(super) fn loaded(&self) -> Option<&Labyrinth> {
        self.loaded.get().map(|(labyrinth, _)| labyrinth)
    }

    /// The same puzzle, loaded whatever that takes, to be shown.
    pub(super) fn in_full(&self) -> &Self {
        // Without the labyrinth, the words and pictures leave it out.
        _ = self.labyrinth(&Run::new());
        self
    }

    /// The outer error is a missing file or a limit; the inner one is a puzzle that makes no sense.
    pub(super) fn labyrinth(&self, run: &Run) -> Result<Result<&Labyrinth, Error>, Error> {
        if let Some(labyrinth) = self.loaded() {
            return Ok(Ok(labyrinth));
        }
        let (rules, mut allowance) = (&self.rules, Allowance::new(run));
        let marked = match &self.maze {
            Stored::Text { format, lines } => format.text(
                &Source::typed("the maze", &lines.join("\n")),
                self.choices().as_deref(),
                rules,
                &mut allowance,
            ),
            Stored::File { format, file } => {
                let bytes = file.bytes(MOST_MEGABYTES, run)?;
                format.file(
                    file.title(),
                    &bytes,
                    self.choices().as_deref_mut(),
                    rules,
                    &mut allowance,
                )
            }
            Stored::Made(recipe) => recipe.make(&mut allowance),
        };
        match marked {
            Err(error) if error.is_stop() => Err(error),
            marked => Ok(marked.and_then(|marked| self.keep(marked, allowance))),
        }
    }

    fn keep(&self, marked: Labyrinth, allowance: Allowance<'_>) -> Result<&Labyrinth, Error> {
        let labyrinth = self.rules.apply(marked, self.maze.format())?;
        Ok(&self.loaded.get_or_init(|| (labyrinth, allowance.into_held())).0)
    }
}

impl Stored {
    pub fn format(&self) -> Format {
        match self {
            Self::Text { format, .. } | Self::File { format, .. } => *format,
            Self::Made(_) => Format::Drawing,
        }
    }
}

impl Rules {
    fn validate(&self, format: Format) -> Result<(), Error> {
        if self.to.len() > MOST_NAMED_GOALS {
            Err(Error::past_limit("the number of goals given with --to", MOST_NAMED_GOALS)
                .in_field("to"))
        } else if self.diagonal && format == Format::Edges {
            Err(Error::new("--diagonal is for a maze of cells, and this is an edge list")
                .in_field("diagonal"))
        } else if self.directed && format != Format::Edges {
            Err(Error::new("--directed is for an edge list, and this is a maze of cells")
                .in_field("directed"))
        } else {
            Ok(())
        }
    }

    /// From the maze as it was read, with any ends that it marks, to the one that is asked about.
    fn apply(&self, marked: Labyrinth, format: Format) -> Result<Labyrinth, Error> {
        self.validate(format)?;
        let Labyrinth { mut plan, mut ends } = marked;
        if let Plan::Grid(grid) = &mut plan {
            grid.diagonal = self.diagonal;
        }
        if let Some(name) = &self.from {
            ends.starts = vec![plan.find(name).in_field("from")?];
        }
        if !self.to.is_empty() {
            ends.goals = self
                .to
                .iter()
                .map(|name| plan.find(name))
                .collect::<Result<_, _>>()
                .in_field("to")?;
        }
        ends.goals.sort_unstable();
        ends.goals.dedup();
        let (lacking, options, marks) = match (&ends.starts[..], &ends.goals[..]) {
            ([], []) => ("start and no goal", "--from and --to", "S and G"),
            ([], _) => ("start", "--from", "S"),
            (_, []) => ("goal", "--to", "G"),
            _ => return Ok(Labyrinth { plan, ends }),
        };
        let (reason, help) = match format {
            Format::Grid | Format::Drawing => {
                (String::new(), format!("put {marks} in the maze, or give {options} as X,Y"))
            }
            Format::Picture | Format::Matrix => (String::new(), format!("give {options} as X,Y")),
            Format::Map => {
                (": in a map, S and G are terrain".into(), format!("give {options} as X,Y"))
            }
            Format::Edges => {
                (format!(": an edge list needs {options}"), "give a node's name".into())
            }
        };
        let field = if ends.starts.is_empty() { "from" } else { "to" };
        Err(Error::new(format!("the maze has no {lacking}{reason}"))
            .with_help(help)
            .in_field(field))
    }
}
