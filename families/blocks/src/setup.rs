//! A puzzle's pieces and goal as they are stored, and the checks that make a [`Board`] of them.

use std::collections::BTreeMap;

use munchhausen_core::text::counted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::{Board, Cell, Group, Position, Shape};
use super::symmetry::sorted;
use super::{MOST_CELLS, MOST_PIECES, Metric};

pub(super) const EMPTY: char = '.';
pub(super) const WALL: char = '#';
/// Shows a cell that the goal wants empty. It is never stored or typed.
pub(super) const VACANT: char = '_';

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BlocksSetup")]
pub(super) struct Setup {
    /// The rows of the board: a letter or digit a piece, `.` empty, `#` wall.
    pub(super) start: Vec<String>,
    /// The rows of the goal, where `.` is anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) goal: Option<Vec<String>>,
    /// The cells that the goal wants empty, as x and y from 0 at the top left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) vacant: Vec<(i32, i32)>,
    /// Each set of interchangeable pieces. A piece in none is one of a kind.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) alike: Vec<String>,
    /// The pieces that cannot move left or right.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) locked_x: String,
    /// The pieces that cannot move up or down.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) locked_y: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Start,
    Goal,
}

/// What is wrong with a setup, and at which cell if at any.
#[derive(Debug)]
pub(super) struct Flaw {
    pub(super) message: String,
    pub(super) at: Option<(Part, Point)>,
}

pub(super) type Point = (i32, i32);

fn flaw<T>(at: impl Into<Option<(Part, Point)>>, message: String) -> Result<T, Flaw> {
    Err(Flaw { message, at: at.into() })
}

fn cells(rows: &[String]) -> impl Iterator<Item = (Point, char)> {
    rows.iter().zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |(c, x)| ((x, y), c)))
}

/// The points of each piece, in reading order.
pub(super) fn pieces_of(rows: &[String]) -> BTreeMap<char, Vec<Point>> {
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for (point, name) in cells(rows).filter(|(_, name)| name.is_alphanumeric()) {
        pieces.entry(name).or_default().push(point);
    }
    pieces
}

/// The width and height of a grid whose rows are even and hold only cells.
fn measure(rows: &[String], part: Part) -> Result<(i32, i32), Flaw> {
    let what = if part == Part::Start { "the board" } else { "the goal" };
    let width = rows.first().map_or(0, |row| row.chars().count());
    if width == 0 {
        return flaw(None, format!("{what} is empty"));
    }
    if cells(rows).nth(MOST_CELLS).is_some() {
        return flaw(None, format!("the number of cells is past the limit of {MOST_CELLS}"));
    }
    let is_cell = |c: char| c.is_alphanumeric() || c == EMPTY || c == WALL;
    if let Some((point, sign)) = cells(rows).find(|&(_, c)| !is_cell(c)) {
        let sign = sign.escape_debug();
        let cells = "a cell is a letter, a digit, `.` or `#`";
        return flaw((part, point), format!("{what} holds `{sign}`, but {cells}"));
    }
    if let Some((row, y)) = rows.iter().zip(0..).find(|(row, _)| row.chars().count() != width) {
        let cells = counted(row.chars().count(), "cell");
        let message = format!("row {} of {what} has {cells}, but row 1 has {width}", y + 1);
        return flaw((part, (0, y)), message);
    }
    Ok((width as i32, rows.len() as i32))
}

impl Setup {
    pub(super) fn shape(&self, name: char, points: &[Point]) -> Shape {
        let (locked_x, locked_y) = (self.locked_x.contains(name), self.locked_y.contains(name));
        Shape { locked_x, locked_y, ..Shape::of(points.iter().copied()) }
    }

    pub(super) fn board(&self, metric: Metric) -> Result<(Board, Position), Flaw> {
        let (width, height) = measure(&self.start, Part::Start)?;
        let pieces = pieces_of(&self.start);
        match pieces.len() {
            0 => return flaw(None, "the board has no piece".into()),
            1..=MOST_PIECES => {}
            _ => {
                return flaw(
                    None,
                    format!("the number of pieces is past the limit of {MOST_PIECES}"),
                );
            }
        }
        let walls = cells(&self.start).map(|(_, sign)| sign == WALL).collect();
        let mut board =
            Board { width, height, walls, groups: Vec::new(), vacant: Vec::new(), metric };
        let wanted = self.wanted(&board, &pieces)?;
        let anchor = |points: &Vec<Point>| (points[0].1 * width + points[0].0) as Cell;
        let mut position = Vec::new();
        for names in self.groups(&pieces)? {
            let mut targets: Vec<Cell> =
                names.iter().filter_map(|n| wanted.get(n)).map(anchor).collect();
            targets.sort_unstable();
            position.extend(names.iter().map(|name| anchor(&pieces[name])));
            let shape = self.shape(names[0], &pieces[&names[0]]);
            board.groups.push(Group { shape, names, targets });
        }
        for &(x, y) in &self.vacant {
            let is_free = |_: &Cell| wanted.values().all(|points| !points.contains(&(x, y)));
            match board.open_cell((x, y)).filter(is_free) {
                Some(cell) if board.vacant.contains(&cell) => {}
                Some(cell) => board.vacant.push(cell),
                None => return flaw(None, format!("the goal cannot leave ({x},{y}) empty")),
            }
        }
        Ok((board, position))
    }

    /// The points at which the goal wants each piece that it names.
    fn wanted(
        &self,
        board: &Board,
        pieces: &BTreeMap<char, Vec<Point>>,
    ) -> Result<BTreeMap<char, Vec<Point>>, Flaw> {
        let Some(goal) = &self.goal else { return Ok(BTreeMap::new()) };
        let (width, height) = measure(goal, Part::Goal)?;
        if (width, height) != (board.width, board.height) {
            let rows = |width, height| format!("{} of {width}", counted(height, "row"));
            let (own, other) = (rows(width, height), rows(board.width, board.height));
            let message = format!("the goal's size is not the board's: it has {own}, not {other}");
            return flaw((Part::Goal, (0, 0)), message);
        }
        for (point, sign) in cells(goal).filter(|&(_, sign)| sign != EMPTY) {
            let message = match (sign == WALL, board.open_cell(point).is_some()) {
                (true, true) => "the goal has a wall where the board has none".into(),
                (false, false) => format!("the goal puts {sign} on a wall"),
                _ => continue,
            };
            return flaw((Part::Goal, point), message);
        }
        let wanted = pieces_of(goal);
        for (&name, points) in &wanted {
            let message = match pieces.get(&name) {
                None => format!("the goal names {name}, but the board has no piece {name}"),
                Some(own) if self.shape(name, own) != self.shape(name, points) => {
                    format!("{name} has another shape in the goal than on the board")
                }
                Some(_) => continue,
            };
            return flaw((Part::Goal, points[0]), message);
        }
        Ok(wanted)
    }

    /// The names in each group, the groups in the order of their first names.
    fn groups(&self, pieces: &BTreeMap<char, Vec<Point>>) -> Result<Vec<Vec<char>>, Flaw> {
        let mut locked = self.locked_x.chars().chain(self.locked_y.chars());
        if let Some(name) = locked.find(|name| !pieces.contains_key(name)) {
            return flaw(None, format!("{name} is locked, but the board has no piece {name}"));
        }
        let mut loose = pieces.clone();
        let mut groups = Vec::new();
        for alike in &self.alike {
            let mut first = None;
            for name in alike.chars() {
                let Some(points) = loose.remove(&name) else {
                    return flaw(
                        None,
                        match pieces.contains_key(&name) {
                            true => {
                                format!("{name} is listed twice among the pieces that are alike")
                            }
                            false => {
                                format!("{name} is listed as alike, but there is no piece {name}")
                            }
                        },
                    );
                };
                let shape = self.shape(name, &points);
                let (other, its_shape) = first.get_or_insert_with(|| (name, shape.clone()));
                if *its_shape != shape {
                    let how = if its_shape.offsets == shape.offsets { "moves" } else { "shape" };
                    let message =
                        format!("{other} and {name} cannot be alike: they differ in {how}");
                    return flaw((Part::Start, points[0]), message);
                }
            }
            groups.extend(first.map(|_| sorted(alike.chars())));
        }
        groups.extend(loose.into_keys().map(|name| vec![name]));
        groups.sort_unstable();
        Ok(groups)
    }

    /// The setup of a board with a goal, at a position.
    pub(super) fn of(board: &Board, position: &[Cell]) -> Self {
        let names = |wanted: fn(&Shape) -> bool| {
            board.pieces().filter(|(_, shape)| wanted(shape)).map(|(name, _)| name).collect()
        };
        let alike = board.groups.iter().filter(|group| group.names.len() > 1);
        Self {
            start: board.rows(position),
            goal: Some(board.paint(board.wanted())),
            vacant: board.vacant.iter().map(|&cell| board.point(cell)).collect(),
            alike: alike.map(|group| group.names.iter().collect()).collect(),
            locked_x: names(|shape| shape.locked_x),
            locked_y: names(|shape| shape.locked_y),
        }
    }
}

impl Board {
    /// A position as rows of text.
    pub(super) fn rows(&self, position: &[Cell]) -> Vec<String> {
        self.paint(self.pieces().zip(position).map(|((name, shape), &at)| (name, shape, at)))
    }

    /// The car that must reach the right edge and its row, where the puzzle is like Rush Hour.
    pub(super) fn exit(&self) -> Option<(char, i32)> {
        let [(name, shape, target)] = self.wanted().collect::<Vec<_>>()[..] else { return None };
        let (x, y) = self.point(target);
        let is_at_edge =
            shape.offsets.iter().map(|&(dx, dy)| (x + dx, dy)).eq((x..self.width).map(|x| (x, 0)));
        (is_at_edge && shape.locked_y && self.has_only_cars()).then_some((name, y))
    }

    /// Whether each piece is a straight line that can move only along itself.
    pub(super) fn has_only_cars(&self) -> bool {
        self.pieces().all(|(_, shape)| match (shape.locked_x, shape.locked_y) {
            (true, false) => shape.offsets.iter().all(|&(dx, _)| dx == 0),
            (false, true) => shape.offsets.iter().all(|&(_, dy)| dy == 0),
            _ => false,
        })
    }

    /// A piece for each target, with its shape and that target.
    pub(super) fn wanted(&self) -> impl Iterator<Item = (char, &Shape, Cell)> {
        self.groups.iter().flat_map(|group| {
            group.names.iter().zip(&group.targets).map(|(&name, &at)| (name, &group.shape, at))
        })
    }

    fn paint<'a>(&self, pieces: impl Iterator<Item = (char, &'a Shape, Cell)>) -> Vec<String> {
        let mut signs: Vec<char> =
            self.walls.iter().map(|&wall| if wall { WALL } else { EMPTY }).collect();
        for (name, shape, anchor) in pieces {
            self.cells(shape, anchor).for_each(|cell| signs[cell] = name);
        }
        signs.chunks(self.width as usize).map(String::from_iter).collect()
    }
}
