//! A chart of a table's columns.

use super::{Anchor, Ink, Point, Scene, Shape};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 400.0;
const LEFT: f64 = 52.0;
const LEGEND: f64 = 170.0;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 44.0;
const LABEL_SIZE: f64 = 12.0;
const MOST_DOTS: usize = 150;

pub struct Plot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    /// Whether the heights are powers of ten.
    pub is_logarithmic: bool,
    /// Several have a legend.
    pub series: Vec<Series<'a>>,
}

pub struct Series<'a> {
    pub label: &'a str,
    pub ink: Ink,
    pub dashed: bool,
    pub points: Vec<Point>,
}

/// Round numbers that cover the values, at least `10^finest` apart.
fn ticks(values: impl Iterator<Item = f64> + Clone, finest: i32) -> Vec<f64> {
    let low = values.clone().reduce(f64::min).unwrap_or(0.0);
    let high = values.reduce(f64::max).unwrap_or(0.0).max(low + 10_f64.powi(finest));
    let steps =
        (finest..300).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    let step = steps.into_iter().find(|step| (high - low) / step <= 10.0).unwrap_or(high);
    let (first, last) = ((low / step).floor() as i64, (high / step).ceil() as i64);
    (first..=last).map(|tick| tick as f64 * step).collect()
}

impl Plot<'_> {
    pub fn scene(&self) -> Scene {
        let points = self.series.iter().flat_map(|series| &series.points);
        let across = ticks(points.clone().map(|point| point.0), 0);
        let heights = points.map(|point| point.1).chain([0.0]);
        let is_small = !self.is_logarithmic && heights.clone().all(|height| height.abs() < 1.0);
        let up = ticks(heights, if is_small { -4 } else { 0 });
        let right = WIDTH - if self.series.len() > 1 { LEGEND } else { LEFT / 2.0 };
        let share = |ticks: &[f64], at: f64| (at - ticks[0]) / (ticks[ticks.len() - 1] - ticks[0]);
        let x = |at: f64| LEFT + share(&across, at) * (right - LEFT);
        let y = |at: f64| HEIGHT - BOTTOM - share(&up, at) * (HEIGHT - TOP - BOTTOM);
        let label = |at: Point, text: &dyn ToString| Shape::text(at, LABEL_SIZE, text.to_string());

        let mut scene = Scene::new(self.title, WIDTH, HEIGHT);
        for &tick in &up {
            let rule = Shape::line([(LEFT, y(tick)), (right, y(tick))]);
            scene.add(rule.stroke(Ink::Faint, 1.0));
            let mark =
                if self.is_logarithmic { format!("10^{tick}") } else { (tick as f32).to_string() };
            scene.add(label((LEFT - 8.0, y(tick)), &mark).anchor(Anchor::End));
        }
        for &tick in &across {
            scene.add(label((x(tick), HEIGHT - BOTTOM + 14.0), &tick));
        }
        scene.add(label(((LEFT + right) / 2.0, HEIGHT - 10.0), &self.x_label));
        scene.add(label((0.0, 8.0), &self.y_label).anchor(Anchor::Start));
        for (index, series) in self.series.iter().enumerate() {
            let styled = |line: Shape| {
                let line = line.stroke(series.ink, 2.0);
                if series.dashed { line.dashed() } else { line }
            };
            let placed = |point: &Point| (x(point.0), y(point.1));
            // A row without a number is a gap. A first point is doubled, to show if it is alone.
            for stretch in series.points.chunk_by(|point, next| next.0 - point.0 < 1.5) {
                scene.add(styled(Shape::line(stretch[..1].iter().chain(stretch).map(placed))));
            }
            if self.series.len() == 1 {
                for point in series.points.iter().filter(|_| series.points.len() <= MOST_DOTS) {
                    scene.add(Shape::circle(placed(point), 3.0).fill(series.ink));
                }
                break;
            }
            let (left, level) = (right + 16.0, TOP + 20.0 * index as f64);
            scene.add(styled(Shape::line([(left, level), (left + 24.0, level)])));
            scene.add(label((left + 32.0, level), &series.label).anchor(Anchor::Start));
        }
        scene
    }
}
