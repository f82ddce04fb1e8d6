//! A puzzle and its answer as a scene: one frame a move, with the moved tile marked.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Point, Scene, Shape, Still, title_or};
use munchhausen_core::text::counted;

use super::rules::cells_by_tile;
use super::{Puzzle, Solution, Tiles, show};

const CELL: f64 = 40.0;
const RIM: f64 = 5.0;
/// Room for a caption under a narrow board.
const LEAST_WIDTH: f64 = 110.0;
const SHEET_WIDTH: f64 = 1150.0;
const LABEL_HEIGHT: f64 = 24.0;
const MOST_MOVES: usize = 5_000;
/// A sheet draws every tile again for each move, so boards larger than this get fewer moves.
const LARGE_BOARD: usize = 225;
const MOST_TILES_DRAWN: usize = 60_000;

struct Painter<'a> {
    puzzle: &'a Puzzle,
    homes: Vec<usize>,
}

impl<'a> Painter<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, homes: cells_by_tile(&puzzle.goal) }
    }

    fn size(&self) -> (f64, f64) {
        let length = |cells: u32| f64::from(cells) * CELL + 2.0 * RIM;
        (length(self.puzzle.width), length(self.puzzle.height))
    }

    fn tray(&self, (x, y): Point) -> Shape {
        let (width, height) = self.size();
        let floor = Shape::rect((x + RIM / 2.0, y + RIM / 2.0), width - RIM, height - RIM);
        floor.corners(6.0).fill(Ink::Faint).stroke(Ink::Grey, RIM - 1.0)
    }

    fn corner(&self, cell: usize) -> Point {
        let [column, row] = self.puzzle.column_and_row(cell);
        (RIM + column as f64 * CELL, RIM + row as f64 * CELL)
    }

    /// Tiles take the colour of their home row, so that a solved board shows stripes.
    fn tile(&self, tile: u16, (x, y): Point, marked: bool) -> Vec<Shape> {
        let [_, home_row] = self.puzzle.column_and_row(self.homes[usize::from(tile)]);
        let (face, ink) =
            if marked { (Ink::Accent, Ink::Paper) } else { (Ink::Tint(home_row), Ink::Dark) };
        let size = if self.homes.len() > 1000 { 13.0 } else { 17.0 };
        let square = Shape::rect((x + 1.5, y + 1.5), CELL - 3.0, CELL - 3.0).corners(5.0);
        vec![
            square.fill(face).stroke(Ink::Grey, 1.0),
            Shape::text((x + CELL / 2.0, y + CELL / 2.0), size, tile).bold().fill(ink),
        ]
    }

    fn side_by_side(&self, title: String, boards: &[(&str, &[u16])]) -> Scene {
        let (width, height) = self.size();
        let pitch = width + CELL;
        let mut scene =
            Scene::new(title, boards.len() as f64 * pitch - CELL, height + LABEL_HEIGHT);
        for (index, (label, board)) in boards.iter().enumerate() {
            let left = index as f64 * pitch;
            scene.add(self.tray((left, 0.0)));
            scene.add(Shape::text((left + width / 2.0, height + LABEL_HEIGHT / 2.0), 14.0, label));
            for (cell, &tile) in board.iter().enumerate().filter(|(_, tile)| **tile != 0) {
                let (x, y) = self.corner(cell);
                scene.add_all(self.tile(tile, (left + x, y), false));
            }
        }
        scene
    }

    fn play(&self, title: String, solution: &Solution) -> Scene {
        let (width, height) = self.size();
        let width = width.max(LEAST_WIDTH);
        let columns = (SHEET_WIDTH / width) as usize;
        let mut scene = Scene::new(title, width, height).with_still(Still::Sheet { columns });
        let look = |tile, marked| self.tile(tile, (0.0, 0.0), marked);
        let mut cells = cells_by_tile(&self.puzzle.start);
        scene.add(self.tray((0.0, 0.0))).frame("Start");
        for tile in 1..cells.len() as u16 {
            scene.draw(tile.to_string(), look(tile, false));
        }
        self.place_all(&mut scene, &cells);

        let most =
            if cells.len() <= LARGE_BOARD { MOST_MOVES } else { MOST_TILES_DRAWN / cells.len() };
        let mut marked: Option<u16> = None;
        let moves = solution.tiles.iter().zip(solution.directions.chars());
        for (number, (&tile, direction)) in (1..).zip(moves) {
            let left_out = || counted(solution.tiles.len() - most, "more move");
            scene.frame(if number > most {
                format!("Abridged: the goal, after {}", left_out())
            } else {
                format!("{number}. Tile {tile} {}", word(direction))
            });
            if let Some(before) = marked.replace(tile) {
                scene.draw(before.to_string(), look(before, false));
            }
            if number > most {
                self.place_all(&mut scene, &self.homes);
                break;
            }
            cells.swap(0, usize::from(tile));
            scene.draw(tile.to_string(), look(tile, true));
            scene.slide(tile.to_string(), vec![self.corner(cells[usize::from(tile)])]);
        }
        scene
    }

    fn place_all(&self, scene: &mut Scene, cells: &[usize]) {
        for (tile, &cell) in cells.iter().enumerate().skip(1) {
            scene.slide(tile.to_string(), vec![self.corner(cell)]);
        }
    }
}

pub(super) fn word(direction: char) -> &'static str {
    match direction {
        'U' => "up",
        'D' => "down",
        'L' => "left",
        _ => "right",
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    Painter::new(puzzle).side_by_side(show::task(puzzle), &show::stated(puzzle))
}

pub(super) fn answer(case: &Case<Tiles>) -> Scene {
    let painter = Painter::new(&case.puzzle);
    let title = title_or(show::summary(case), &format!("The {} board", show::size(&case.puzzle)));
    match case.outcome.solution() {
        Some(solution) => painter.play(title, solution),
        None => painter.side_by_side(title, &show::shown(case)),
    }
}
