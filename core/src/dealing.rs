//! The vocabulary of dealing: levels, what a draw aims at, and how a puzzle is graded.

use std::ops::RangeInclusive;

use crate::run::{Rng, Stop};

/// How hard a person would find a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// A puzzle as the words that follow its family's name, unless the draw came to nothing.
pub type Drawn = Result<Option<Vec<String>>, Stop>;

/// What is wanted of a puzzle. In a draw, one of the two at least is given.
#[derive(Clone, Debug)]
pub struct Aim {
    pub level: Option<Level>,
    /// The headline values, rounded outwards to whole numbers.
    pub value: Option<RangeInclusive<u64>>,
}

/// Easier puzzles sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade {
    pub level: Level,
    pub measure: u64,
}

/// The least measure of an easy, a medium and a hard puzzle, and the most that is aimed at.
#[derive(Clone, Copy)]
pub struct Scale(pub [u64; 4]);

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Of a choice for each level.
    pub fn pick<T>(self, [easy, medium, hard]: [T; 3]) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

impl Aim {
    pub fn level_or_any(&self, rng: &mut Rng) -> Level {
        self.level.unwrap_or_else(|| *rng.pick(&Level::ALL))
    }
}

impl Scale {
    pub fn grade(self, measure: u64) -> Grade {
        let level = Level::ALL[self.0[1..3].partition_point(|&least| least <= measure)];
        Grade { level, measure }
    }

    pub fn span(self, level: Level) -> RangeInclusive<u64> {
        let [easy, medium, hard, most] = self.0;
        level.pick([easy..=medium - 1, medium..=hard - 1, hard..=most])
    }

    /// A measure that meets the aim if any does, where the measure is the headline value.
    pub fn target(self, aim: &Aim, rng: &mut Rng) -> u64 {
        let Some(value) = &aim.value else {
            let level = aim.level_or_any(rng);
            return rng.within(self.span(level));
        };
        let (least, most) = match aim.level {
            Some(Level::Hard) => (self.0[2], u64::MAX),
            Some(level) => self.span(level).into_inner(),
            None => (0, u64::MAX),
        };
        let [from, to] = [least, most].map(|end| end.clamp(*value.start(), *value.end()));
        rng.within(from..=to)
    }
}

/// The words of a line that has no quotes.
pub fn words(line: &str) -> Drawn {
    Ok(Some(line.split_whitespace().map(String::from).collect()))
}
