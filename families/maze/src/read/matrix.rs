//! Matrices in which 1 is a wall and 0 is open: from a spreadsheet, or as a program prints them.

use munchhausen_core::Error;
use munchhausen_core::input::{Allowance, Source};

use crate::grid::Grid;
use crate::labyrinth::{Ends, Labyrinth, Plan};

/// The rows, each with its cells. Where there are brackets they part the rows, since NumPy wraps a
/// long one, and what stands outside them, such as `maze = array(`, is passed over.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let bracketed =
        text.find('[').zip(text.rfind(']')).and_then(|(open, close)| text.get(open..close));
    let end = if bracketed.is_some() { ']' } else { '\n' };
    bracketed.unwrap_or(text).split(end).filter(|row| words(row).next().is_some())
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;[\"'".contains(sign);
    row.split(is_gap).filter(|word| !word.is_empty())
}

/// Each cell with whether it is a wall, if it is 0 or 1. A row of one word has a digit to a cell.
fn cells(row: &str) -> impl Iterator<Item = (&str, Option<bool>)> {
    let is_run = words(row).nth(1).is_none();
    let cells = words(row).flat_map(move |word| word.split_inclusive(move |_| is_run));
    cells.map(|cell| {
        let number = match cell {
            "0" | "False" | "false" | "FALSE" => 0.0,
            "1" | "True" | "true" | "TRUE" => 1.0,
            _ => cell.parse().unwrap_or(f64::NAN),
        };
        (cell, (number == 0.0 || number == 1.0).then_some(number == 1.0))
    })
}

/// One of up to three columns could be an edge list, unless the route is asked for between cells.
pub(super) fn is_matrix(text: &str, names_cells: bool) -> bool {
    let is_row = |row| cells(row).all(|(_, is_wall)| is_wall.is_some());
    let Some(first) = rows(text).next().filter(|row| is_row(row)) else { return false };
    let has_fields = words(first).nth(1).is_some() && !text.contains('[');
    !has_fields || cells(first).nth(3).is_some() || (names_cells && rows(text).all(is_row))
}

/// If just two cells at the edge are open, the route joins them.
pub(super) fn read(source: &Source, allowance: &mut Allowance<'_>) -> Result<Labyrinth, Error> {
    let rows = rows(source.text());
    let width = rows.clone().next().map_or(0, |row| cells(row).count());
    let mut grid = Grid::solid(width as u64, rows.clone().count() as u64, 1)?;
    allowance.spend(grid.open.bytes.len())?;
    let mut openings = Vec::new();
    for (row, y) in rows.zip(0..) {
        allowance.check()?;
        let own = cells(row).count();
        if own != width {
            let message =
                format!("this row of the matrix has {own} cells, and the first has {width}");
            return Err(source.error_in(words(row).next().unwrap_or(row), message));
        }
        for ((cell, is_wall), x) in cells(row).zip(0..) {
            let unknown = || {
                source.error_in(cell, format!("`{cell}` is neither 0, for open, nor 1, for a wall"))
            };
            if !is_wall.ok_or_else(unknown)? {
                grid.open.insert(grid.place(x, y, 0));
                let is_at_edge = x == 0 || y == 0 || x + 1 == grid.width || y + 1 == grid.height;
                openings.extend((is_at_edge && openings.len() < 3).then(|| grid.place(x, y, 0)));
            }
        }
    }
    let ends = match openings[..] {
        [start, goal] => Ends { starts: vec![start], goals: vec![goal] },
        _ => Ends::default(),
    };
    Ok(Labyrinth { plan: Plan::Grid(grid), ends })
}
