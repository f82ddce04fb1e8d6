//! A position as a scene: a frame for each piece's moves, and a last one with them all.

use munchhausen_core::family::Case;
use munchhausen_core::grid::{CELL, Grid};
use munchhausen_core::picture::{Ink, Scene, Shape};
use munchhausen_core::text::counted;

use super::rules::Position;
use super::{Chess, Puzzle, fen, show};

fn board(position: &Position, title: String) -> (Grid, Scene) {
    let grid = Grid { width: position.width, height: position.height, dark: Ink::Tint(8) };
    let mut scene = grid.scene(title);
    grid.label(&mut scene);
    for (square, kind) in position.pieces() {
        let figure = ['♛', '♚', '♝', '♞', '♜'][kind as usize];
        scene.add(Shape::text(grid.centre(square), 0.85 * CELL, figure));
    }
    (grid, scene)
}

pub(super) fn question(puzzle: &Puzzle) -> Option<Scene> {
    Some(match puzzle {
        Puzzle::Position { position } => {
            board(&fen::stored(position).ok()?, show::HOW_MANY.into()).1
        }
        Puzzle::Arrange(task) => {
            let title = format!("Place the pieces for the {} moves", task.goal.word());
            let (_, mut scene) = board(&Position::empty(task), title);
            scene.frame(format!("{}{}", task.pieces, show::bishops(task)));
            scene
        }
    })
}

pub(super) fn answer(case: &Case<Chess>) -> Option<Scene> {
    let position = fen::stored(super::position_in(case)?).ok()?;
    let (grid, mut scene) = board(&position, show::summary(case));
    let dot = |square, radius| Shape::circle(grid.centre(square), radius).fill(Ink::Accent);
    let (mut arrivals, mut total) = (vec![0; position.squares.len()], 0);
    scene.frame("The position");
    for (square, kind) in show::by_rank(&position) {
        let mut marks = vec![grid.square(square, 2.0).fill(Ink::None).stroke(Ink::Accent, 3.0)];
        for target in position.targets(square, kind) {
            marks.push(dot(target, 7.0));
            arrivals[target] += 1;
        }
        total += marks.len() - 1;
        let (name, moves) = (kind.name(), counted(marks.len() - 1, "move"));
        scene
            .frame(format!("The {name} on {} has {moves}: {total} so far.", position.name(square)));
        scene.draw("marks", marks);
    }
    let tally = |(square, &moves): (usize, &u32)| {
        [dot(square, 10.0), Shape::text(grid.centre(square), 13.0, moves).bold().fill(Ink::Paper)]
    };
    let reached = arrivals.iter().enumerate().filter(|(_, moves)| **moves > 0);
    scene.frame("Each number counts the moves that end on its square.");
    scene.draw("marks", reached.flat_map(tally).collect());
    Some(scene)
}
