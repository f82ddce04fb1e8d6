//! A spread as a bar chart.

use munchhausen_core::math::Big;
use munchhausen_core::picture::{Anchor, Ink, Scene, Shape};

use super::Spread;

const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 280.0;
const TALLEST: f64 = 210.0;
const FLOOR: f64 = 238.0;
const TEXT: f64 = 12.0;

pub(super) struct Chart<'a> {
    spread: &'a Spread,
    most: &'a Big,
    pitch: f64,
    /// The room that a score's label takes.
    label_width: f64,
}

fn width_of(text: &str) -> f64 {
    (text.len() as f64 + 1.0) * 0.6 * TEXT
}

impl<'a> Chart<'a> {
    pub fn of(spread: &'a Spread) -> Self {
        let most = spread.ways.iter().max().expect("a valid spread has a score");
        let labels = spread.scores().map(|(score, _)| width_of(&score.to_string()));
        let pitch = (WIDTH / spread.ways.len() as f64).min(60.0);
        Self { spread, most, pitch, label_width: labels.fold(0.0, f64::max) }
    }

    fn middle(&self, score: i32) -> f64 {
        let from_middle =
            f64::from(score - self.spread.least) - (self.spread.ways.len() - 1) as f64 / 2.0;
        WIDTH / 2.0 + from_middle * self.pitch
    }

    /// The axis, under no bars. `noun` is what a score is.
    pub fn scene(&self, title: String, noun: &str) -> Scene {
        let mut scene = Scene::new(title, WIDTH, HEIGHT);
        scene.add(Shape::line([(0.0, FLOOR), (WIDTH, FLOOR)]).stroke(Ink::Grey, 1.0));
        let steps = (0..5).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power)));
        let step = steps.into_iter().find(|&it| f64::from(it) * self.pitch >= self.label_width);
        let scores = (self.spread.least..).take(self.spread.ways.len());
        for score in scores.filter(|score| step.is_some_and(|step| score % step == 0)) {
            scene.add(Shape::text((self.middle(score), FLOOR + TEXT), TEXT, score));
        }
        scene.add(Shape::text((WIDTH / 2.0, HEIGHT - 8.0), TEXT, noun));
        let all = self.spread.total();
        let scale = match all.to::<u64>() {
            Some(all) => format!("Ways, out of {all}. "),
            None => String::new(),
        };
        let scale = format!("{scale}The tallest bar is {}.", super::show::percent(self.most, &all));
        scene.add(Shape::text((0.0, 6.0), TEXT, scale).anchor(Anchor::Start).fill(Ink::Grey));
        scene
    }

    pub fn bar(&self, score: i32, ways: &Big, is_marked: bool) -> Vec<Shape> {
        let share = (&ways.0 * 10_000_u32 / &self.most.0).to_f64().value() / 1e4;
        let (middle, width, top) = (self.middle(score), 0.86 * self.pitch, FLOOR - share * TALLEST);
        let ink = if is_marked { Ink::Accent } else { Ink::Tint(1) };
        let mut shapes =
            vec![Shape::rect((middle - width / 2.0, top), width, FLOOR - top).fill(ink)];
        if self.most.to::<u64>().is_some_and(|most| width_of(&most.to_string()) <= self.pitch) {
            shapes.push(Shape::text((middle, top - 8.0), TEXT, ways));
        }
        shapes
    }
}
