//! Rush Hour as in Fogleman's database: 36 cells, alone or in a `moves board positions` line.

use munchhausen_core::Error;
use munchhausen_core::input::{Source, number};

use super::super::setup::{EMPTY, WALL, pieces_of};
use super::draft::{Draft, uncommented};
use super::grid::Grid;

const SIDE: usize = 6;
const RED_CAR: char = 'A';

pub(super) fn read(source: &Source) -> Result<Draft, Error> {
    let lines = source.text().lines().map(uncommented).filter(|line| !line.starts_with('#'));
    let words =
        lines.flat_map(|line| line.split(|c: char| c.is_whitespace() || "/,;\"".contains(c)));
    let mut words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // The figures beside a board are the database's own answers, which are worked out afresh.
    if words.iter().any(|word| word.len() > SIDE) {
        let is_figure = |word: &str| {
            word.bytes().all(|byte| byte.is_ascii_digit())
                || (word.contains(['.', '+']) && number::integer::<u64>(word).is_ok())
        };
        words.retain(|word| !is_figure(word));
    }
    if words.len() > 1 && words[..2].iter().all(|word| word.len() == SIDE * SIDE) {
        return Err(source
            .error_in(words[1], "this is a second board")
            .with_help("use --each FILE"));
    }
    let grid = Grid::new(source, &words)?.folded(SIDE);
    let cells = grid.rows().concat().chars().count();
    if cells != SIDE * SIDE {
        let message = format!("a Rush Hour board has {} cells, and this has {cells}", SIDE * SIDE);
        return Err(source.error_in(words.first().unwrap_or(&source.text()), message));
    }

    let mut draft = Draft::default();
    let plain = |row: &String| row.replace('o', &EMPTY.to_string()).replace('x', &WALL.to_string());
    draft.setup.start = grid.rows().iter().map(plain).collect();
    let cars = pieces_of(&draft.setup.start);
    for (&name, points) in &cars {
        let (left, top) = points[0];
        let runs =
            |dx, dy| points.iter().zip(0..).all(|(&p, n)| p == (left + n * dx, top + n * dy));
        match (runs(1, 0), runs(0, 1)) {
            (true, false) => draft.setup.locked_y.push(name),
            (false, true) if name != RED_CAR => draft.setup.locked_x.push(name),
            (false, true) => {
                return Err(grid.error_at(points[0], "the red car A must lie along a row"));
            }
            _ => {
                let message =
                    format!("{name} is no car: a car is a straight line of 2 or more cells");
                return Err(grid.error_at(points[0], &message));
            }
        }
    }
    let red =
        cars.get(&RED_CAR).ok_or_else(|| source.error_in(words[0], "there is no red car A"))?;
    let mut goal = vec![EMPTY.to_string().repeat(SIDE); SIDE];
    goal[red[0].1 as usize]
        .replace_range(SIDE - red.len().., &RED_CAR.to_string().repeat(red.len()));
    draft.setup.goal = Some(goal);
    draft.start = Some(grid);
    Ok(draft)
}
