//! A puzzle as one of the formats gives it, before it is known to be sound.

use std::collections::{BTreeMap, BTreeSet};

use munchhausen_core::Error;
use munchhausen_core::input::Source;

use super::super::rules::{Board, Position};
use super::super::setup::{EMPTY, Flaw, Part, Setup, pieces_of};
use super::super::{LONGEST_TITLE, Metric};
use super::grid::Grid;

#[derive(Default)]
pub(super) struct Draft {
    pub(super) title: Option<String>,
    pub(super) metric: Option<Metric>,
    pub(super) setup: Setup,
    /// Whether the format has piece types. If not, shapes decide which pieces are alike.
    pub(super) has_types: bool,
    /// The grids as they were typed, for errors to point at.
    pub(super) start: Option<Grid>,
    pub(super) goal: Option<Grid>,
}

/// A line without its comment.
pub(super) fn uncommented(line: &str) -> &str {
    line.split(['!', '！']).next().unwrap_or_default().trim()
}

/// Other programs write an empty cell as a nought, which here would be a piece that jams the board.
pub(super) fn refuse_filled_gaps(grid: &Grid, rows: &[String]) -> Result<(), Error> {
    let pieces = pieces_of(rows);
    let nought = ['0', 'o', 'O'].iter().find_map(|name| pieces.get_key_value(name));
    match nought.filter(|_| !rows.iter().any(|row| row.contains(EMPTY))) {
        Some((name, cells)) => Err(grid
            .error_at(cells[0], &format!("the board has no empty cell, since `{name}` is a piece"))
            .with_help("write an empty cell as `.`")),
        None => Ok(()),
    }
}

impl Draft {
    /// Takes in a `title:` or `metric:` line, and says whether it was one.
    pub(super) fn heading(
        &mut self,
        source: &Source,
        key: &str,
        value: &str,
    ) -> Result<bool, Error> {
        if key.eq_ignore_ascii_case("title") {
            // A title may end in an exclamation mark; only one after a space opens a comment.
            let title = value.split(" !").next().unwrap_or_default().trim();
            if title.chars().count() > LONGEST_TITLE {
                return Err(Error::past_limit("the length of the title", LONGEST_TITLE));
            }
            self.title = Some(title.to_owned()).filter(|title| !title.is_empty());
        } else if key.eq_ignore_ascii_case("metric") {
            let word = uncommented(value);
            let unknown = || source.error_in(word, "the metric must be piece, straight or step");
            self.metric = Some(Metric::named(word).ok_or_else(unknown)?);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Settles which pieces are alike, and checks everything.
    pub(super) fn board(&mut self, metric: Metric) -> Result<(Board, Position), Error> {
        // The sizes are checked first, so that the work on lists is small.
        let listed = std::mem::take(&mut self.setup.alike);
        let (board, start) = self.setup.board(metric).map_err(|flaw| self.point_at(flaw))?;
        for ((name, shape), &anchor) in board.pieces().zip(&start) {
            if !self.has_types && !shape.is_polyomino() {
                let message = format!("{name} is not connected: its cells must join side to side");
                let flaw = Flaw { message, at: Some((Part::Start, board.point(anchor))) };
                return Err(self.point_at(flaw).with_help("give each piece a letter of its own"));
            }
        }
        if let Some(name) =
            listed.iter().flat_map(|l| l.chars()).find(|&n| board.piece(n).is_none())
        {
            return Err(Error::new(format!(
                "{name} is listed as alike, but there is no piece {name}"
            ))
            .in_field("alike"));
        }
        self.setup.alike = self.sets_of_alike(&listed);
        self.setup.board(metric).map_err(|flaw| self.point_at(flaw))
    }

    /// Joins the lists that share a piece, and the pieces of one shape that the goal ignores.
    fn sets_of_alike(&self, listed: &[String]) -> Vec<String> {
        fn join(sets: &mut Vec<BTreeSet<char>>, names: BTreeSet<char>) {
            let touched = sets.extract_if(.., |set| !set.is_disjoint(&names));
            let joined = touched.flatten().chain(names.iter().copied()).collect();
            sets.push(joined);
        }
        let mut sets = Vec::new();
        listed.iter().for_each(|names| join(&mut sets, names.chars().collect()));
        if !self.has_types {
            let named: BTreeSet<char> =
                self.setup.goal.iter().flatten().flat_map(|r| r.chars()).collect();
            let standing_in = sets.iter().filter(|set| !set.is_disjoint(&named)).flatten();
            let wanted: BTreeSet<char> = standing_in.chain(&named).copied().collect();
            let mut by_shape = BTreeMap::<_, BTreeSet<char>>::new();
            for (name, points) in pieces_of(&self.setup.start) {
                if !wanted.contains(&name) {
                    by_shape.entry(self.setup.shape(name, &points)).or_default().insert(name);
                }
            }
            by_shape.into_values().for_each(|names| join(&mut sets, names));
        }
        sets.sort_unstable();
        sets.into_iter().filter(|set| set.len() > 1).map(String::from_iter).collect()
    }

    fn point_at(&self, flaw: Flaw) -> Error {
        match (flaw.at, &self.start, &self.goal) {
            (Some((Part::Start, point)), Some(grid), _)
            | (Some((Part::Goal, point)), _, Some(grid)) => grid.error_at(point, &flaw.message),
            _ => Error::new(flaw.message),
        }
    }
}
