//! A grid as lines of text. Without labels, they read back as the same maze.

use super::grid::{Grid, Side, Step};
use super::labyrinth::Ends;

/// `label` gives what to write in an open cell that is neither start nor goal.
pub(super) fn lines(
    grid: &Grid,
    ends: &Ends,
    label: impl Fn(u32) -> Option<String>,
) -> Vec<String> {
    let text = |place| {
        let marks = [(ends.is_start(place), "S"), (ends.is_goal(place), "G")];
        let mut text: String = marks.iter().filter(|mark| mark.0).map(|mark| mark.1).collect();
        if text.is_empty() {
            text = label(place).unwrap_or_default();
        }
        for side in [grid.up(), grid.up().opposite()] {
            if grid.thin && grid.through(place, side).is_some() {
                text += grid.step_name(Step::Straight(side));
            }
        }
        text
    };
    let widest = grid.open_cells().map(|place| text(place).len()).max().unwrap_or(0);
    let mut lines = Vec::new();
    for floor in 0..grid.floors {
        if floor > 0 {
            lines.push(String::new());
        }
        let row = |y| (0..grid.width).map(move |x| grid.place(x, y, floor));
        for y in 0..grid.height {
            if grid.thin {
                lines.push(level_walls(grid, row(y), Side::North, widest.max(3)));
                lines.push(thin_cells(grid, row(y), text, widest.max(3)));
            } else {
                lines.push(row(y).map(|place| block(grid, place, text, widest)).collect());
            }
        }
        if grid.thin {
            lines.push(level_walls(grid, row(grid.height - 1), Side::South, widest.max(3)));
        }
    }
    lines
}

fn block(grid: &Grid, place: u32, text: impl Fn(u32) -> String, widest: usize) -> String {
    let width = if widest > 1 { widest + 1 } else { 1 };
    match grid.open.has(place).then(|| text(place)) {
        None => "#".repeat(width),
        Some(text) if text.is_empty() => format!("{:^width$}", "."),
        Some(text) => format!("{text:^width$}"),
    }
}

fn level_walls(grid: &Grid, row: impl Iterator<Item = u32>, side: Side, width: usize) -> String {
    let mut line = String::from("+");
    for place in row {
        line.extend(std::iter::repeat_n(if grid.is_shut(place, side) { '-' } else { ' ' }, width));
        line.push('+');
    }
    line
}

fn thin_cells(
    grid: &Grid,
    row: impl Iterator<Item = u32>,
    text: impl Fn(u32) -> String,
    width: usize,
) -> String {
    let wall = |place, side| if grid.is_shut(place, side) { '|' } else { ' ' };
    let mut line = String::new();
    for place in row {
        if line.is_empty() {
            line.push(wall(place, Side::West));
        }
        line += &format!("{:^width$}", text(place));
        line.push(wall(place, Side::East));
    }
    line
}
