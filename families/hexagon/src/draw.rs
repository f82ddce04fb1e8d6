//! The honeycomb. The page steps through its rows and adds each one up.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Point, Scene, Shape};
use munchhausen_core::text::joined;

use super::rules::Shape as Comb;
use super::{Hexagon, MOST_BOARD_ORDER, Puzzle, show};

const TEXT: f64 = 18.0;
const MARGIN: f64 = 8.0;
const HALF_ROOT_3: f64 = 0.866_025_403_784_438_6;

pub(super) fn question(puzzle: &Puzzle) -> Option<Scene> {
    Some(Layout::of(puzzle)?.scene(show::task(puzzle), puzzle, |cell| puzzle.given_at(cell)))
}

pub(super) fn answer(case: &Case<Hexagon>) -> Option<Scene> {
    let (puzzle, board) = (&*case.puzzle, case.outcome.board());
    let layout = Layout::of(puzzle)?;
    let number = |cell| board.map_or(puzzle.given_at(cell), |board| Some(board[cell]));
    let mut scene = layout.scene(show::summary(case), puzzle, number);
    let Some(board) = board else { return Some(scene) };
    for (row, cells) in layout.comb.rows().iter().enumerate() {
        let numbers = cells.iter().map(|&cell| board[cell]);
        let terms = joined(numbers, " + ").replace("+ -", "− ");
        let (name, sum) = (show::row_name(puzzle, row), puzzle.sum(cells.len()));
        let marked = |&cell: &usize| layout.outline(cell).fill(Ink::None).stroke(Ink::Accent, 4.0);
        scene.frame(format!("Row {name}: {terms} = {sum}"));
        scene.draw("row", cells.iter().map(marked).collect());
    }
    scene.frame(format!("In all three directions, {}.", show::rule(puzzle, true)));
    scene.draw("row", Vec::new());
    Some(scene)
}

struct Layout {
    comb: Comb,
    /// From the centre of a cell to a corner.
    radius: f64,
    middle: Point,
}

impl Layout {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        let comb = (puzzle.order <= MOST_BOARD_ORDER).then(|| Comb::new(puzzle.order))?;
        let radius = (0.4 * TEXT * show::widest_number(puzzle) as f64 + 6.0).max(32.0);
        let rows = comb.rows_each_way() as f64;
        let middle = (MARGIN + rows * radius * HALF_ROOT_3, MARGIN + (0.75 * rows + 0.25) * radius);
        Some(Self { comb, radius, middle })
    }

    fn scene(
        &self,
        title: String,
        puzzle: &Puzzle,
        number: impl Fn(usize) -> Option<i64>,
    ) -> Scene {
        let mut scene = Scene::new(title, 2.0 * self.middle.0, 2.0 * self.middle.1);
        for cell in 0..self.comb.places.len() {
            let given = puzzle.given_at(cell).is_some();
            scene.add(self.outline(cell).fill(if given { Ink::Tint(0) } else { Ink::Paper }));
            if let Some(number) = number(cell) {
                let text =
                    Shape::text(self.centre(cell), TEXT, number.to_string().replace('-', "−"));
                scene.add(if given { text.bold() } else { text });
            }
        }
        scene
    }

    fn centre(&self, cell: usize) -> Point {
        let [down, left, right] = self.comb.places[cell].map(f64::from);
        let (x, y) = self.middle;
        (x + (right - left) * self.radius * HALF_ROOT_3, y + 1.5 * down * self.radius)
    }

    fn outline(&self, cell: usize) -> Shape {
        let ((x, y), side) = (self.centre(cell), HALF_ROOT_3);
        let corners =
            [(0.0, -1.0), (side, -0.5), (side, 0.5), (0.0, 1.0), (-side, 0.5), (-side, -0.5)];
        Shape::polygon([
            corners.map(|(right, down)| (x + right * self.radius, y + down * self.radius))
        ])
    }
}
