//! The migration of an answer that does not store its reading: the choices that were then made.

use csv::StringRecord;
use munchhausen_core::Error;
use munchhausen_core::input::Source;
use munchhausen_core::input::spreadsheet::filled;

use super::edges::{Columns, OPENING_ROWS, Syntax, length, opening};
use super::picture::Colour;
use crate::grid::Grid;
use crate::labyrinth::{Ends, Labyrinth, Plan};

const ENDS: &str = "from/to source/target source/destination origin/destination src/dst src/dest \
    node1/node2 fromnode/tonode fromid/toid";
const LENGTHS: [&str; 6] = ["length", "distance", "weight", "cost", "dist", "time"];

/// Over white, at least half as bright as white, by the luma of BT.601.
pub(super) fn is_open(colour: Colour) -> bool {
    let ([red, green, blue, alpha], full) = (colour.map(u64::from), u64::from(u16::MAX));
    2 * (1000 * full - (299 * red + 587 * green + 114 * blue)) * alpha <= 1000 * full * full
}

pub(super) fn from_top_to_bottom(grid: Grid) -> Labyrinth {
    let row =
        |y| (0..grid.width).map(|x| grid.place(x, y, 0)).filter(|&it| grid.open.has(it)).collect();
    let ends = Ends { starts: row(0), goals: row(grid.height.saturating_sub(1)) };
    Labyrinth { plan: Plan::Grid(grid), ends }
}

pub(super) fn columns(source: &Source) -> Result<Columns, Error> {
    let syntax = Syntax::of_sheet(source.text())?;
    let rows = opening(source, syntax, &[])?;
    let titled = rows.iter().take(OPENING_ROWS).enumerate().find_map(|(at, row)| {
        let may_be_header = filled(row) > 2 || rows[..at].iter().all(|above| filled(above) < 2);
        Some((at + 1, header(row).filter(|_| may_be_header)?))
    });
    let third = rows.first().and_then(|row| row.get(2)).unwrap_or_default();
    let untitled = (usize::from(third.trim().starts_with(char::is_alphabetic)), ([0, 1], Some(2)));
    let (header_rows, (ends, length)) = titled.unwrap_or(untitled);
    let width = header_rows.checked_sub(1).map_or(0, |at| rows[at].len().max(3));
    Ok(Columns {
        syntax,
        header_rows,
        titles: vec![String::new(); width],
        ends,
        length,
        direction: None,
    })
}

fn header(row: &StringRecord) -> Option<([usize; 2], Option<usize>)> {
    let plain =
        |title: &str| title.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    let titles = Vec::from_iter(row.iter().map(plain));
    let column = |name| titles.iter().position(|title| title == name);
    let mut pairs = ENDS.split_whitespace().filter_map(|pair| pair.split_once('/'));
    let ends = pairs.find_map(|(from, to)| Some([column(from)?, column(to)?]))?;
    let others = || (0..titles.len()).filter(|at| !ends.contains(at) && !titles[*at].is_empty());
    let named = LENGTHS.iter().find_map(|name| others().find(|&at| titles[at].starts_with(name)));
    let at = named.or((ends[0].max(ends[1]) == 1).then_some(2)).or_else(|| others().next_back());
    let is_edge = at.and_then(|at| row.get(at)).is_some_and(|it| length::read(it.trim()).is_ok());
    (!is_edge).then_some((ends, at))
}
