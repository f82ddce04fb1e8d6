//! Pictures of a maze: the route as it is walked, or one of three ways of finding it by hand.

mod cells;
mod floors;
mod nodes;
mod numbering;
mod overlay;
mod prune;
mod raster;
mod sketch;
mod string;

use munchhausen_core::picture::{Ink, Point, Scene, Shape};
use svg::node::element::path::Data;

use super::flood::Flood;
use super::labyrinth::{Labyrinth, Plan};
use super::puzzle::{Method, Puzzle};
use super::{Outcome, show};
pub(super) use raster::{bare_png, png};
use sketch::Sketch;

/// A method is acted out on at most this many places.
const MOST_SPOTS: u32 = 10_000;
const MOST_ROUTE_FRAMES: usize = 60;
const MOST_ROUTE_POINTS: usize = 50_000;
/// How far a line between floors, or between nodes that are joined twice, bows out.
const BOW: f64 = 0.16;

/// A maze on the page, with nothing of its answer.
struct Backdrop<'a> {
    width: f64,
    height: f64,
    /// The room that a place has.
    unit: f64,
    shapes: Vec<Shape>,
    /// What is written over the route: S and G, or names and lengths.
    letters: Vec<Shape>,
    at: Box<dyn Fn(u32) -> Point + 'a>,
    /// The floor that a place is on.
    floor: Box<dyn Fn(u32) -> u32 + 'a>,
    /// What is left out, if the maze is too large to draw.
    abridged: Option<&'static str>,
}

pub(super) fn question(puzzle: &Puzzle) -> Option<Scene> {
    bare(puzzle.loaded()?, puzzle.has_doors(), show::ask(puzzle))
}

pub(super) fn unfinished(labyrinth: &Labyrinth) -> Option<Scene> {
    bare(labyrinth, false, "The maze".into())
}

fn bare(labyrinth: &Labyrinth, has_doors: bool, title: String) -> Option<Scene> {
    let sheet = Backdrop::of(labyrinth, has_doors, &[])?;
    let mut scene = Scene::new(title, sheet.width, sheet.height);
    sheet.add_to(&mut scene);
    Some(scene)
}

pub(super) fn answer(puzzle: &Puzzle, outcome: &Outcome) -> Option<Scene> {
    let labyrinth = puzzle.loaded()?;
    let route = match outcome {
        Outcome::Shortest { route, .. } => route.follow(labyrinth).ok()?.places,
        Outcome::CutOff { .. } => Vec::new(),
        Outcome::GaveUp => return question(puzzle),
    };
    let sheet = Backdrop::of(labyrinth, puzzle.has_doors(), &route)?;
    let places = match &labyrinth.plan {
        Plan::Grid(grid) => grid.open.count(),
        Plan::Network(network) => network.names.len() as u32,
    };
    let method = puzzle.method.filter(|_| places <= MOST_SPOTS && sheet.abridged.is_none());
    let note = (method != puzzle.method).then_some("it is too large to act the method out");
    let title = sheet.title(show::headline(puzzle, outcome), note);
    let below = if method == Some(Method::String) { string::room(&sheet) } else { (0.0, 0.0) };
    let mut scene = Scene::new(title, sheet.width.max(below.0), sheet.height + below.1);
    let sketch = || Sketch::of(labyrinth, &sheet, &route);
    match method {
        Some(Method::Flood) => numbering::act(&mut scene, &sheet, &sketch()),
        Some(Method::Prune) => prune::act(&mut scene, &sheet, &sketch()),
        Some(Method::String) => string::act(&mut scene, &sheet, &sketch()),
        None if route.is_empty() => add_region(&mut scene, &sheet, labyrinth),
        None => add_walk(&mut scene, &sheet, labyrinth, &route),
    }
    Some(scene)
}

fn add_walk(scene: &mut Scene, sheet: &Backdrop<'_>, labyrinth: &Labyrinth, route: &[u32]) {
    sheet.add_to(scene);
    let name = |index: usize| labyrinth.plan.name(route[index]);
    scene.frame(format!("Start at {}.", name(0)));
    let steps = route.len() - 1;
    let stride = steps.div_ceil(MOST_ROUTE_FRAMES).max(1);
    for first in (0..steps).step_by(stride) {
        let last = steps.min(first + stride);
        let inner = route[first..last].iter().step_by(steps.div_ceil(MOST_ROUTE_POINTS));
        let stretch: Vec<u32> = inner.chain([&route[last]]).copied().collect();
        scene.frame(format!("Step {last} of {steps} reaches {}.", name(last)));
        scene.draw(format!("route {first}"), sheet.route(&stretch, Ink::Bad));
    }
    scene.print_with("");
    // Drawn again, over the route.
    if steps > 0 {
        scene.draw("letters", sheet.letters.clone());
    }
}

fn add_region(scene: &mut Scene, sheet: &Backdrop<'_>, labyrinth: &Labyrinth) {
    sheet.add_to(scene);
    if sheet.abridged.is_some() {
        return;
    }
    let starts = &labyrinth.ends.starts;
    let shading = match &labyrinth.plan {
        Plan::Grid(grid) => cells::shading(grid, &Flood::new(grid, starts).into_region()),
        Plan::Network(network) => {
            let region = Flood::new(network, starts).flat_map(|ring| ring.places);
            Some(dots(region.map(&sheet.at), Ink::Bad, sheet.unit))
        }
    };
    scene.frame("The shaded part is all that can be reached from the start.");
    scene.draw("region", Vec::from_iter(shading.map(|shape| shape.with("opacity", 0.25))));
}

impl<'a> Backdrop<'a> {
    fn of(labyrinth: &'a Labyrinth, has_doors: bool, route: &[u32]) -> Option<Self> {
        match &labyrinth.plan {
            Plan::Grid(grid) => Some(cells::sheet(grid, &labyrinth.ends, has_doors)),
            Plan::Network(network) => nodes::sheet(network, &labyrinth.ends, route),
        }
    }

    fn title(&self, title: String, note: Option<&str>) -> String {
        match self.abridged.or(note) {
            Some(note) => format!("{title} (Abridged: {note}.)"),
            None => title,
        }
    }

    fn add_to(&self, scene: &mut Scene) {
        scene.add_all(self.shapes.iter().chain(&self.letters).cloned());
    }

    /// A line through the places, with a dashed bow wherever it changes floors.
    fn route(&self, places: &[u32], ink: Ink) -> Vec<Shape> {
        let width = (0.2 * self.unit).clamp(1.5, 6.0);
        let floors = places.chunk_by(|&a, &b| (self.floor)(a) == (self.floor)(b));
        let level = floors.map(|run| Shape::line(run.iter().map(|&place| (self.at)(place))));
        let mut shapes: Vec<Shape> = level.map(|line| line.stroke(ink, width)).collect();
        for pair in places.windows(2).filter(|p| (self.floor)(p[0]) != (self.floor)(p[1])) {
            let [from, to] = [pair[0], pair[1]].map(&self.at);
            shapes.push(lines([(from, to, BOW)]).stroke(ink, width / 3.0).dashed());
            shapes.push(dots([from, to], ink, 1.8 * width));
        }
        shapes
    }
}

fn rounded((x, y): Point) -> (f32, f32) {
    let round = |length: f64| ((length * 100.0).round() / 100.0) as f32;
    (round(x), round(y))
}

/// The point that is `share` of the way along a line, and `bow` of its length to the left.
fn beside(from: Point, to: Point, share: f64, bow: f64) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (from.0 + share * across + bow * down, from.1 + share * down - bow * across)
}

/// Many lines as one shape, each with its bow.
fn lines(lines: impl IntoIterator<Item = (Point, Point, f64)>) -> Shape {
    Shape::path(lines.into_iter().fold(Data::new(), |data, (from, to, bow)| {
        let (data, end) = (data.move_to(rounded(from)), rounded(to));
        if bow == 0.0 {
            return data.line_to(end);
        }
        let control = rounded(beside(from, to, 0.5, bow));
        data.quadratic_curve_to((control.0, control.1, end.0, end.1))
    }))
}

/// Many dots as one shape: lines of no length, with round ends.
fn dots(points: impl IntoIterator<Item = Point>, ink: Ink, size: f64) -> Shape {
    lines(points.into_iter().map(|point| (point, point, 0.0))).stroke(ink, size)
}
