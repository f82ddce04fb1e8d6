//! The picture: the layout in tiles, one colour a letter. The page fills in a letter at a time,
//! then the hidden digits a row at a time.

use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape};
use munchhausen_core::sort::ThinSort;

use super::grid::{Grid, Line};
use super::{MAX_SHOWN_PLACES, abridged, conditions, is_too_long};
use crate::rules::figure;
use crate::{Outcome, Puzzle, Solution, Statement, Subject};

const CELL_WIDTH: f64 = 36.0;
const ROW_HEIGHT: f64 = 46.0;
const RULE_HEIGHT: f64 = 10.0;
const NOTE_HEIGHT: f64 = 20.0;
const LONGEST_CAPTION: usize = 50;

pub fn picture(puzzle: &Puzzle, outcome: Option<&Outcome>) -> Option<Scene> {
    let mut notes = conditions(&puzzle.options);
    match (&puzzle.subject, outcome) {
        (Subject::Solve(statement), _) => {
            let filled =
                outcome.and_then(Outcome::solution).map(|solution| solution.fill(statement));
            let has_letters = statement.words().concat().contains(char::is_alphabetic);
            notes.extend(
                (puzzle.options.dots_differ && has_letters)
                    .then(|| "No blank has a letter's digit.".into()),
            );
            // A question is drawn under its rules.
            notes.retain(|_| outcome.is_some());
            Some(scene(&title(outcome), statement, filled.as_ref(), notes))
        }
        (Subject::Make { .. }, Some(Outcome::Made { sums, .. })) => {
            let statement = sums.first()?.statement();
            let filled = sums[0].solution.fill(&statement);
            Some(scene(&format!("Sum 1 of {}", sums.len()), &statement, Some(&filled), notes))
        }
        _ => None,
    }
}

fn title(outcome: Option<&Outcome>) -> String {
    match outcome {
        None => "Find the digits".into(),
        Some(Outcome::Unique { .. }) => "The only solution".into(),
        Some(Outcome::Counted { count, .. }) if count.0.is_one() => "The only solution".into(),
        Some(Outcome::Counted { count, solution: Some(_) }) => format!("One of {count} solutions"),
        Some(Outcome::Several { .. }) => "One of several solutions".into(),
        Some(Outcome::Unfinished { solution: Some(_), .. }) => "A solution".into(),
        Some(Outcome::Unfinished { .. }) => "No solution found so far".into(),
        Some(_) => "No solution".into(),
    }
}

fn scene(
    title: &str,
    statement: &Statement,
    filled: Option<&Statement>,
    notes: Vec<String>,
) -> Scene {
    let (mut scene, groups) = board(title, statement, filled, notes);
    scene.frame(if filled.is_some() { "The puzzle" } else { "" });
    for (index, group) in groups.iter().enumerate() {
        scene.draw(index.to_string(), group.shapes(index, false));
    }
    let Some(value) = filled.map(Statement::line) else { return scene };
    for (index, group) in groups.iter().enumerate() {
        scene.frame(group.caption()).draw(index.to_string(), group.shapes(index, true));
    }
    scene.frame(if value.len() <= LONGEST_CAPTION { &value[..] } else { "" });
    scene
}

/// A frame for each step of some reasoning, with the letters that are known after it.
pub fn steps(title: &str, statement: &Statement, steps: &[(String, Solution)]) -> Scene {
    let (mut scene, mut groups) = board(title, statement, None, Vec::new());
    for (step, (caption, known)) in steps.iter().enumerate() {
        scene.frame(caption);
        for (index, group) in groups.iter_mut().enumerate() {
            let digit = known.letters.get(&group.text).map(|&digit| figure(digit).to_string());
            let digit = digit.unwrap_or_default();
            if step == 0 || group.tiles[0].1 != digit {
                group.tiles.iter_mut().for_each(|tile| tile.1.clone_from(&digit));
                scene.draw(index.to_string(), group.shapes(index, !digit.is_empty()));
            }
        }
    }
    scene.print_with("");
    scene.stepped()
}

/// The signs, the rules and the written digits, and the tiles that are yet to be drawn.
fn board(
    title: &str,
    statement: &Statement,
    filled: Option<&Statement>,
    mut notes: Vec<String>,
) -> (Scene, Vec<Group>) {
    let grid = if is_too_long(statement) { Grid::default() } else { Grid::new(statement) };
    if grid.lines.is_empty() {
        notes.extend([
            abridged(filled.unwrap_or(statement)),
            format!("Abridged: it has over {MAX_SHOWN_PLACES} places."),
        ]);
    }
    let height = |line: &Line| if matches!(line, Line::Rule(_)) { RULE_HEIGHT } else { ROW_HEIGHT };
    let longest_note = notes.iter().map(|note| note.chars().count()).max().unwrap_or(0);
    let width = (grid.columns as f64 * CELL_WIDTH).max(longest_note as f64 * 8.0);
    let bottom: f64 = grid.lines.iter().map(height).sum();
    let mut scene = Scene::new(title, width, bottom + (notes.len() as f64 + 0.5) * NOTE_HEIGHT);
    for (index, note) in notes.iter().enumerate() {
        scene.add(
            Shape::text((width / 2.0, bottom + (index + 1) as f64 * NOTE_HEIGHT), 13.0, note)
                .fill(Ink::Grey),
        );
    }

    let left = (width - grid.columns as f64 * CELL_WIDTH) / 2.0;
    let x = |column: usize| left + column as f64 * CELL_WIDTH;
    let (mut top, mut placed) = (0.0, Vec::new());
    for line in &grid.lines {
        let middle = top + height(line) / 2.0;
        match line {
            Line::Rule(columns) => {
                _ = scene.add(Shape::line([(x(columns.start), middle), (x(columns.end), middle)]))
            }
            Line::Cells(cells) => placed.extend(
                cells.iter().map(|cell| (cell, (x(cell.column) + CELL_WIDTH / 2.0, middle))),
            ),
        }
        top += height(line);
    }
    let filled = filled.filter(|_| !placed.is_empty()).map(Grid::new);
    let mut digits = filled.iter().flat_map(Grid::cells);
    let mut groups: Vec<Group> = Vec::new();
    for (cell, centre) in placed {
        let digit = digits.next().map_or("", |filled| &filled.text);
        if cell.is_sign || cell.text.starts_with(|figure: char| figure.is_ascii_digit()) {
            scene.add(Shape::text(centre, 24.0, cell.text.replace('-', "−")));
            continue;
        }
        let belongs = |group: &Group| {
            group.text == cell.text && (cell.text != "." || group.tiles[0].0.1 == centre.1)
        };
        let tile = (centre, digit.to_owned());
        match groups.iter_mut().find(|group| belongs(group)) {
            Some(group) => group.tiles.push(tile),
            None => groups.push(Group { text: cell.text.clone(), tiles: vec![tile] }),
        }
    }
    groups.thin_sort_by_key(Group::is_hidden);
    (scene, groups)
}

/// The places of one letter, or the hidden digits of one row.
struct Group {
    text: String,
    /// The centre and the digit of each.
    tiles: Vec<(Point, String)>,
}

impl Group {
    fn is_hidden(&self) -> bool {
        self.text == "."
    }

    fn caption(&self) -> String {
        match self.is_hidden() {
            true => format!(
                "Hidden in this row: {}",
                self.tiles.iter().map(|tile| &*tile.1).collect::<Vec<_>>().join(" ")
            ),
            false => format!("{} = {}", self.text, self.tiles[0].1),
        }
    }

    fn shapes(&self, tint: usize, is_filled: bool) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for &((x, y), ref digit) in &self.tiles {
            let tile = Shape::rect((x - 16.0, y - 21.0), 32.0, 42.0).corners(4.0);
            shapes.push(match self.is_hidden() {
                true => tile.fill(Ink::Faint).stroke(Ink::Grey, 0.8),
                false => tile.fill(Ink::Tint(tint)),
            });
            match (self.is_hidden(), is_filled) {
                (true, false) => {}
                (true, true) => shapes.push(Shape::text((x, y), 24.0, digit).fill(Ink::Accent)),
                (false, false) => shapes.push(Shape::text((x, y), 24.0, &self.text)),
                (false, true) => shapes.extend([
                    Shape::text((x - 13.0, y - 14.0), 10.0, &self.text).anchor(Anchor::Start),
                    Shape::text((x, y + 4.0), 24.0, digit),
                ]),
            }
        }
        shapes
    }
}
