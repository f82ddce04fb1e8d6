//! The maps of the Moving AI benchmarks: a header, and then a character a cell.

use munchhausen_core::Error;
use munchhausen_core::input::{Allowance, Source, number};

use super::super::bits::Bits;
use super::super::grid::{Grid, Side};
use super::super::labyrinth::{Ends, Labyrinth, Passages, Plan};
use super::signs;

pub(super) fn is_header(line: &str) -> bool {
    let key = line.split_whitespace().next().unwrap_or_default();
    ["type", "height", "width"].iter().any(|known| known.eq_ignore_ascii_case(key))
}

pub(super) fn read(source: &Source, allowance: &mut Allowance<'_>) -> Result<Labyrinth, Error> {
    let mut lines = source.text().lines().map(str::trim).filter(|line| !line.is_empty());
    let (mut width, mut height) = (None, None);
    for line in lines.by_ref().take_while(|line| !line.eq_ignore_ascii_case("map")) {
        let (key, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let side = || {
            number::integer::<u64>(value)
                .map_err(|reason| source.error_in(line, format!("the map's {key}: {reason}")))
        };
        match key.to_ascii_lowercase().as_str() {
            "type" => {}
            "width" => width = Some(side()?),
            "height" => height = Some(side()?),
            _ => return Err(source.error_in(line, "expected `type`, `height`, `width` or `map`")),
        }
    }
    let (Some(width), Some(height)) = (width, height) else {
        return Err(Error::new("the map's header must give its height and its width"));
    };

    let mut grid = Grid::solid(width, height, 1)?;
    allowance.spend(2 * grid.open.bytes.len())?;
    let mut water = Bits::empty(grid.places());
    for y in 0..grid.height {
        allowance.check()?;
        let row = lines.next().ok_or_else(|| {
            Error::new(format!("the map's height is {height}, but it ends after {y} rows"))
        })?;
        let cells = row.chars().count();
        if cells as u64 != width {
            let message = format!("the map's width is {width}, but this row has {cells} cells");
            return Err(source.error_in(row, message));
        }
        for ((mark, sign), place) in signs(row).zip(grid.place(0, y, 0)..) {
            match sign {
                '@' | 'O' | 'T' => continue,
                '.' | 'G' | 'S' => {}
                'W' => _ = water.insert(place),
                _ => {
                    return Err(source
                        .error_in(mark, format!("`{mark}` has no meaning in a map"))
                        .with_help("`.`, G and S are open, @, O and T are blocked, W is water"));
                }
            }
            grid.open.insert(place);
        }
    }
    if let Some(extra) = lines.next() {
        let message = format!("the map's height is {height}, but it has more rows");
        return Err(source.error_in(extra, message));
    }
    if water.count() > 0 {
        allowance.spend(grid.places() as usize)?;
        grid = with_shores(grid, &water);
    }
    Ok(Labyrinth { plan: Plan::Grid(grid), ends: Ends::default() })
}

/// Water can be crossed, but neither entered from land nor left for it.
fn with_shores(grid: Grid, water: &Bits) -> Grid {
    let mut grid = grid.with_sides_shut();
    for place in 0..grid.places() {
        for side in [Side::East, Side::South] {
            if grid.open.has(place) && water.has(place) == water.has(grid.beyond(place, side)) {
                grid.join(place, side);
            }
        }
    }
    grid
}
