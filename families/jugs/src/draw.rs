//! The picture: a ball bouncing on Tweedie's table, beside the vessels as they fill.

use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::picture::{Ink, Point, Scene, Shape};

use super::rules::{Moment, Rules};
use super::tweedie::Table;
use super::{Jugs, Outcome, Puzzle, Reason, show};

const HEIGHT: f64 = 400.0;
const TABLE_WIDTH: f64 = 500.0;
const FLOOR: f64 = 310.0;
const TALLEST: f64 = 210.0;
const VESSEL_WIDTH: f64 = 42.0;
/// A longer route is drawn by its ends.
const MOST_DRAWN_STEPS: u64 = 300;
const STEPS_AT_EACH_END: u64 = 50;
const MOST_NUMBERED_STEPS: u64 = 60;
const TABLE_LEGEND: &str =
    "Each point of the green table stands for what the vessels hold, which its edges mark off.";

struct Picture<'a> {
    rules: &'a Rules,
    table: Option<Table<'a>>,
    scene: Scene,
    /// The middle of the first vessel, and the distance to the next.
    left: f64,
    pitch: f64,
    floor: f64,
    /// Where the steps' numbers stand.
    numbers: Vec<Point>,
}

impl<'a> Picture<'a> {
    fn new(rules: &'a Rules, title: String, table: Option<Table<'a>>) -> Self {
        let label = Self::label(rules, 0).len() + rules.largest().to_string().len();
        let pitch = (label as f64 * 6.0 + 10.0).max(VESSEL_WIDTH + 22.0);
        let (floor, height) =
            if table.is_some() { (FLOOR, HEIGHT) } else { (TALLEST + 24.0, TALLEST + 48.0) };
        let margin = if table.is_some() { TABLE_WIDTH } else { 0.0 };
        let mut scene = Scene::new(title, margin + pitch * rules.capacities.len() as f64, height);
        scene.add_all(table.iter().flat_map(Table::shapes));
        Self { rules, table, scene, left: margin + pitch / 2.0, pitch, floor, numbers: Vec::new() }
    }

    fn label(rules: &Rules, index: usize) -> String {
        format!("holds {}", show::amount(rules, rules.capacities[index]))
    }

    fn vessel(&self, index: usize, held: u64) -> [Shape; 4] {
        let capacity = self.rules.capacities[index];
        let middle = self.left + self.pitch * index as f64;
        let (left, right) = (middle - VESSEL_WIDTH / 2.0, middle + VESSEL_WIDTH / 2.0);
        let height = (TALLEST * capacity as f64 / self.rules.largest() as f64).max(8.0);
        let floor = self.floor;
        let (brim, depth) = (floor - height, height * held as f64 / capacity as f64);
        [
            Shape::rect((left, floor - depth), VESSEL_WIDTH, depth).fill(Ink::Tint(1)),
            Shape::line([(left, brim), (left, floor), (right, floor), (right, brim)]),
            Shape::text((middle, brim - 13.0), 13.0, held).bold().fill(Ink::Accent),
            Shape::text((middle, floor + 15.0), 12.0, Self::label(self.rules, index)),
        ]
    }

    fn frame(&mut self, caption: String, before: Option<&Moment>, now: &Moment) {
        self.scene.frame(caption);
        for (index, &held) in now.contents.iter().enumerate() {
            if before.is_none_or(|before| before.contents[index] != held) {
                let shapes = self.vessel(index, held).into();
                self.scene.draw(format!("vessel {index}"), shapes);
            }
        }
        let Some(table) = &self.table else { return };
        let (view, point) = (&table.view, table.point(&now.contents));
        if let Some(before) = before.filter(|before| before.steps + 1 == now.steps) {
            let start = table.point(&before.contents);
            let mut leg = vec![view.line(&[start, point]).stroke(Ink::Bad, 1.8)];
            let along = |share: f64| {
                [0, 1, 2].map(|axis| start[axis] + share * (point[axis] - start[axis]))
            };
            if now.steps <= MOST_NUMBERED_STEPS {
                if table.is_flat() {
                    leg.push(Shape::arrowhead(
                        view.place(start),
                        view.place(point),
                        11.0,
                        Ink::Bad,
                    ));
                }
                // The number goes where it is farthest from those before it.
                let room = |share: &f64| {
                    let (x, y) = view.place(along(*share));
                    self.numbers.iter().map(|it| (x - it.0).hypot(y - it.1)).fold(18.0, f64::min)
                };
                let shares = [0.8, 0.2, 0.7, 0.3, 0.6, 0.4, 0.5].into_iter();
                let spot = along(shares.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(0.5));
                leg.push(view.dot(spot, 7.5).fill(Ink::Paper).stroke(Ink::Bad, 1.0));
                leg.push(view.text(spot, 9.5, now.steps));
                self.numbers.push(view.place(spot));
            }
            self.scene.draw(format!("step {}", now.steps), leg);
        }
        if table.is_flat() {
            if before.is_none() {
                self.scene.draw("ball", vec![Shape::circle((0.0, 0.0), 6.0).fill(Ink::Bad)]);
            }
            self.scene.slide("ball", vec![view.place(point)]);
        } else {
            self.scene.draw("ball", vec![view.dot(point, 6.0).fill(Ink::Bad)]);
        }
    }

    fn mark(&mut self, state: &[Big]) {
        let contents: Option<Vec<u64>> = state.iter().map(Big::to).collect();
        let contents = contents.filter(|contents| contents.len() == self.rules.capacities.len());
        if let (Some(table), Some(contents)) = (&self.table, contents) {
            self.scene.add(table.view.dot(table.point(&contents), 4.0).fill(Ink::Accent));
        }
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let rules = &puzzle.rules();
    let mut picture = Picture::new(rules, show::asked(puzzle, rules), None);
    picture.frame(String::new(), None, &rules.beginning());
    picture.scene
}

pub(super) fn answer(case: &Case<Jugs>) -> Scene {
    let rules = &case.puzzle.rules();
    let table = Table::new(rules, (TABLE_WIDTH / 2.0, HEIGHT / 2.0), TABLE_WIDTH, HEIGHT);
    let legend = table.as_ref().map(|_| TABLE_LEGEND);
    let mut picture = Picture::new(rules, show::headline(case, rules), table);
    picture.scene = picture.scene.with_note(legend);
    let mut opening = "The start.".to_owned();
    if let Some(Reason::ClosedSet { states, .. }) = &case.proof.reason {
        states.iter().for_each(|state| picture.mark(state));
        if picture.table.is_some() && !states.is_empty() {
            opening += " The ball can reach only the marked states.";
        }
    }
    picture.frame(opening, None, &rules.beginning());
    let Outcome::Route { route, .. } = &case.outcome else { return picture.scene };
    let mut left_out = 0;
    for pair in rules.moments(route, MOST_DRAWN_STEPS, STEPS_AT_EACH_END).windows(2) {
        let (before, now) = (&pair[0], &pair[1]);
        let mut caption = match now.step.filter(|_| before.steps + 1 == now.steps) {
            Some(step) => format!("Step {}: {}.", now.steps, show::action(rules, step)),
            None => {
                left_out = now.steps - before.steps;
                format!("And so on, to step {}.", now.steps)
            }
        };
        if now.drained > 0 {
            caption += &format!(" Drained so far: {}.", now.drained);
        }
        if left_out > 0 {
            caption += &format!(" Abridged: {left_out} steps are not drawn.");
        }
        picture.frame(caption, Some(before), now);
    }
    let abridged = format!(" Abridged: {left_out} steps are not drawn.");
    picture.scene.print_with(format!(
        "The vessels are as the last step leaves them.{}",
        if left_out > 0 { &abridged } else { "" }
    ));
    picture.scene
}
