//! Rush Hour on any square board: its rows, its cells in one word, or a `moves board positions`
//! line of Fogleman's database.

use std::collections::BTreeMap;

use munchhausen_core::Error;
use munchhausen_core::input::{Source, number};
use munchhausen_core::text::{counted, listed};

use super::super::setup::{EMPTY, Point, WALL, pieces_of};
use super::draft::{Draft, refuse_filled_gaps, uncommented};
use super::grid::Grid;

/// Fogleman's signs. Elsewhere they may be cars.
const HIS_EMPTY: char = 'o';
const HIS_WALL: char = 'x';
const HIS_RED: char = 'A';
/// The red car's name on the game's own cards.
const CARDS_RED: char = 'X';
/// A shorter word is a row, and not a whole board.
const LEAST_CELLS_IN_A_WORD: usize = 16;

type Cars = BTreeMap<char, Vec<Point>>;

pub(super) fn read(source: &Source, red: Option<char>) -> Result<Draft, Error> {
    let grid = square(source)?;
    let mut rows = grid.rows();
    let side = rows.len();
    let exit_row = (side as i32 - 1) / 2;
    let mut cars = pieces_of(&rows);
    let has_dots = rows.iter().any(|row| row.contains(EMPTY));
    let his_empty = cars.get(&HIS_EMPTY).is_some_and(|cells| !has_dots || !is_car(cells));
    let his_wall = is_wall(&cars, red, exit_row).map_err(|at| {
        let error = grid.error_at(at, "`x` may be a wall here, or a car");
        error.with_help("write all the cars in capitals")
    })?;
    for (is_his, sign, plain) in [(his_empty, HIS_EMPTY, EMPTY), (his_wall, HIS_WALL, WALL)] {
        if is_his {
            cars.remove(&sign);
            rows = rows.iter().map(|row| row.replace(sign, &plain.to_string())).collect();
        }
    }
    refuse_filled_gaps(&grid, &rows)?;

    let mut draft = Draft::default();
    for (&name, cells) in &cars {
        if !is_car(cells) {
            let message = format!("{name} is no car: a car is a straight line of 2 or more cells");
            return Err(grid.error_at(cells[0], &message));
        }
        match row_of(cells) {
            Some(_) => draft.setup.locked_y.push(name),
            None => draft.setup.locked_x.push(name),
        }
    }
    let red = red.map_or_else(|| red_car(&cars, exit_row, his_empty), Ok)?;
    let missing = || Error::new(format!("there is no car {red}")).in_field("red");
    let cells = cars.get(&red).ok_or_else(missing)?;
    let upright = || grid.error_at(cells[0], &format!("the red car {red} must lie along a row"));
    let mut goal = vec![EMPTY.to_string().repeat(side); side];
    goal[row_of(cells).ok_or_else(upright)? as usize]
        .replace_range(side - cells.len().., &red.to_string().repeat(cells.len()));
    (draft.setup.start, draft.setup.goal, draft.start) = (rows, Some(goal), Some(grid));
    Ok(draft)
}

fn square(source: &Source) -> Result<Grid, Error> {
    fn words(row: &str) -> Vec<&str> {
        let words = row.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        words.filter(|word| !word.is_empty()).collect()
    }
    let length = |word: &str| word.chars().count();
    let lines = source.text().lines().map(uncommented).filter(|line| !line.starts_with('#'));
    let mut rows: Vec<_> = lines.flat_map(|line| line.split('/')).map(words).collect();
    // The figures beside a board are the database's own answers, which are worked out afresh.
    if rows.iter().flatten().any(|word| length(word) >= LEAST_CELLS_IN_A_WORD) {
        let is_figure = |word: &str| {
            length(word) < LEAST_CELLS_IN_A_WORD
                && (word.bytes().all(|byte| byte.is_ascii_digit())
                    || (word.contains(['.', '+']) && number::integer::<u64>(word).is_ok()))
        };
        rows.iter_mut().for_each(|row| row.retain(|word| !is_figure(word)));
    }
    rows.retain(|row| !row.is_empty());
    let words = rows.concat();
    if let [first, second, ..] = words[..]
        && length(first) >= LEAST_CELLS_IN_A_WORD
        && length(first) == length(second)
        && length(first) != words.len()
    {
        return Err(source.error_in(second, "this is a second board").with_help("use --each FILE"));
    }
    let grid = Grid::new(source, &words)?;
    let cells = length(&grid.rows().concat());
    let side = cells.isqrt();
    if side < 3 || side * side != cells {
        let message =
            format!("a Rush Hour board is square, and this has {}", counted(cells, "cell"));
        return Err(source.error_in(words.first().unwrap_or(&source.text()), message));
    }
    if rows.len() > 1 {
        for row in &rows {
            let width = length(&Grid::new(source, row)?.rows().concat());
            if !width.is_multiple_of(side) {
                let message = format!(
                    "a Rush Hour board is square, and this row has {width} of {cells} cells"
                );
                return Err(source.error_in(row[0], message));
            }
        }
    }
    Ok(grid.folded(side))
}

fn runs(cells: &[Point], (dx, dy): Point) -> bool {
    let (left, top) = cells[0];
    cells.len() > 1 && cells.iter().zip(0..).all(|(&at, n)| at == (left + n * dx, top + n * dy))
}

fn is_car(cells: &[Point]) -> bool {
    runs(cells, (1, 0)) || runs(cells, (0, 1))
}

/// The row that a car lies along.
fn row_of(cells: &[Point]) -> Option<i32> {
    runs(cells, (1, 0)).then_some(cells[0].1)
}

/// Whether `x` is a wall, as it is among Fogleman's capitals. The error is where that is in doubt.
fn is_wall(cars: &Cars, red: Option<char>, exit_row: i32) -> Result<bool, Point> {
    let Some(cells) = cars.get(&HIS_WALL).filter(|cells| is_car(cells)) else { return Ok(true) };
    let others = || cars.iter().filter(|(name, _)| ![HIS_WALL, HIS_EMPTY].contains(name));
    let could_be_red = |cells: &[Point]| row_of(cells) == Some(exit_row);
    let is_red = red.map_or_else(
        || could_be_red(cells) && !others().any(|(_, cells)| could_be_red(cells)),
        |red| red == HIS_WALL,
    );
    if is_red || !others().any(|(name, _)| !name.is_lowercase()) {
        Ok(false)
    } else if others().any(|(name, _)| name.is_lowercase()) {
        Err(cells[0])
    } else {
        Ok(true)
    }
}

fn red_car(cars: &Cars, exit_row: i32, is_foglemans: bool) -> Result<char, Error> {
    let along = cars.iter().filter(|(_, cells)| row_of(cells) == Some(exit_row));
    let along: Vec<char> = along.map(|(&name, _)| name).collect();
    let rival = cars.get(&CARDS_RED).and_then(|cells| row_of(cells)).filter(|&row| row != exit_row);
    let row = exit_row + 1;
    let doubt = match along[..] {
        _ if is_foglemans && along.contains(&HIS_RED) => return Ok(HIS_RED),
        [] => format!("there is no red car: none lies along row {row}, which has the exit"),
        [only] if rival.is_none() || "ARr".contains(only) => return Ok(only),
        [only] => {
            format!("the red car may be {only}, along row {row} with the exit, or {CARDS_RED}")
        }
        _ => format!("the red car is in doubt: {} lie along row {row}", listed(&along)),
    };
    Err(Error::new(doubt).in_field("red").with_help("name it with --red"))
}
