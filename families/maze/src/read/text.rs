//! Text grids: a character a cell.

use munchhausen_core::Error;
use munchhausen_core::input::{Allowance, Source};

use super::super::grid::Grid;
use super::super::labyrinth::{Ends, Labyrinth, Plan};
use super::{floors, signs};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Wall,
    Open,
    Start,
    Goal,
}

pub(super) fn cell(sign: char) -> Option<Cell> {
    match sign {
        '#' | '█' => Some(Cell::Wall),
        '.' | ' ' => Some(Cell::Open),
        'S' | 's' => Some(Cell::Start),
        'G' | 'g' | 'E' | 'e' => Some(Cell::Goal),
        _ => None,
    }
}

pub(super) fn is_row(line: &str) -> bool {
    line.chars().all(|sign| cell(sign).is_some())
}

pub(super) fn read(source: &Source, allowance: &mut Allowance<'_>) -> Result<Labyrinth, Error> {
    grid(source, allowance).map(|(grid, ends)| Labyrinth { plan: Plan::Grid(grid), ends })
}

pub(super) fn grid(source: &Source, allowance: &mut Allowance<'_>) -> Result<(Grid, Ends), Error> {
    let floors = rows_of_floors(source.text(), allowance)?;
    let width = floors.iter().flatten().map(|row| row.chars().count()).max().unwrap_or(0);
    let height = floors.iter().map(Vec::len).max().unwrap_or(0);
    let mut grid = Grid::solid(width as u64, height as u64, floors.len() as u64)?;
    allowance.spend(grid.open.bytes.len())?;
    let mut ends = Ends::default();
    for (rows, floor) in floors.iter().zip(0..) {
        for (row, y) in rows.iter().zip(0..) {
            allowance.check()?;
            for ((mark, sign), place) in signs(row).zip(grid.place(0, y, floor)..) {
                match cell(sign).ok_or_else(|| unknown(source, mark))? {
                    Cell::Wall => continue,
                    Cell::Open => {}
                    Cell::Start => ends.mark_start(place, source, mark)?,
                    Cell::Goal => {
                        allowance.spend(size_of_val(&place))?;
                        ends.goals.push(place);
                    }
                }
                grid.open.insert(place);
            }
        }
    }
    Ok((grid, ends))
}

/// Spaces at the end of a row may be open cells or an editor's litter. They are cells in a grid
/// that has no dots, and wherever they fill a row out to exactly the width of the grid.
fn rows_of_floors<'a>(
    text: &'a str,
    allowance: &mut Allowance<'_>,
) -> Result<Vec<Vec<&'a str>>, Error> {
    let length = |line: &str| line.chars().count();
    let has_dots = text.contains('.');
    let width = text.lines().map(|line| length(line.trim_end())).max().unwrap_or(0);
    let is_blank = |line: &str| line.trim().is_empty() && (has_dots || length(line) < width);

    let first = text.len() - text.trim_start().len();
    let first = text[..first].rfind('\n').map_or(0, |line_end| line_end + 1);
    let last = text.trim_end().len();
    let last = text[last..].find('\n').map_or(text.len(), |line_end| last + line_end);
    let mut floors = floors(&text[first..last], is_blank, allowance)?;
    for row in floors.iter_mut().flatten() {
        let keeps_spaces = !row.contains('\t') && (!has_dots || length(row) == width);
        if !keeps_spaces {
            *row = row.trim_end();
        }
    }
    Ok(floors)
}

fn unknown(source: &Source, mark: &str) -> Error {
    let name = if mark == "\t" { "a tab".into() } else { format!("`{mark}`") };
    source.error_in(mark, format!("{name} has no meaning in a text grid")).with_help(
        "write # for a wall, . or a space for an open cell, S for the start and G for a goal",
    )
}
