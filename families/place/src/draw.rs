//! A board as a scene: one frame for each value, from the highest.

use munchhausen_core::grid::{CELL, Grid};
use munchhausen_core::picture::{Ink, Scene, Shape};
use munchhausen_core::text::counted;

use super::{Outcome, Puzzle, show};

fn grid(puzzle: &Puzzle) -> Grid {
    Grid { width: puzzle.side(), height: puzzle.side(), dark: Ink::Faint }
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    grid(puzzle).scene(format!("Place {}", show::setting(puzzle)))
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Scene {
    let grid = grid(puzzle);
    let mut scene = grid.scene(show::summary(outcome));
    let mut total = 0;
    scene.frame("The empty board");
    for (rank, &value) in puzzle.values.iter().rev().enumerate() {
        let class: Vec<usize> = outcome.best().class(value).collect();
        if class.is_empty() {
            continue;
        }
        total += u64::from(value) * class.len() as u64;
        let type_size = (1.1 * CELL / value.to_string().len() as f64).min(20.0);
        let stamp = |&cell: &usize| {
            let paper = grid.square(cell, 5.0).fill(Ink::Tint(rank)).stroke(Ink::Grey, 1.5);
            let perforated = paper.with("stroke-dasharray", "2 3");
            [perforated, Shape::text(grid.centre(cell), type_size, value).bold()]
        };
        let stamps = counted(class.len(), "stamp");
        scene.frame(format!("Adding {stamps} worth {value} makes {total}.")).print_with("");
        scene.draw(value.to_string(), class.iter().flat_map(stamp).collect());
    }
    scene
}
