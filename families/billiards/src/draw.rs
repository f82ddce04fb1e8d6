//! Pictures: the path in the table and, beside it, the unfolding that makes it straight.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Point3, Scene, Shape, Still, View};

use super::figure::{Figure, Unfolding, moved};
use super::flight::Lap;
use super::table::{Hit, Table};
use super::{Ball, Billiards, Ending, Outcome, Paths, Puzzle, Question, Shot, show};

const HEIGHT: f64 = 380.0;
const TABLE_WIDTH: f64 = 380.0;
const UNFOLDING_WIDTH: f64 = 460.0;
const DRAWN_PATHS: usize = 24;
const UNFOLDED_BOUNCES: usize = 12;

fn table_scene(title: String, figure: &Figure, unfolds: bool) -> (Scene, View) {
    let width = if unfolds { TABLE_WIDTH + UNFOLDING_WIDTH } else { TABLE_WIDTH };
    let mut scene = Scene::new(title, width, HEIGHT);
    let view =
        figure.view(figure.corners(), (TABLE_WIDTH / 2.0, HEIGHT / 2.0), TABLE_WIDTH, HEIGHT);
    scene.add_all(figure.outline(&view, figure.corners(), false));
    (scene, view)
}

fn unfolding_view(figure: &Figure, unfolding: &Unfolding) -> View {
    let centre = (TABLE_WIDTH + UNFOLDING_WIDTH / 2.0, HEIGHT / 2.0);
    figure.view(&unfolding.copies.concat(), centre, UNFOLDING_WIDTH, HEIGHT)
}

fn copies(figure: &Figure, view: &View, unfolding: &Unfolding) -> Vec<Shape> {
    let copies = unfolding.copies.iter().enumerate().rev();
    copies.flat_map(|(index, corners)| figure.outline(view, corners, index > 0)).collect()
}

fn track(view: &View, points: &[Point3]) -> Vec<Shape> {
    let dots = points.iter().map(|&point| view.dot(point, 3.5).fill(Ink::Bad));
    [view.line(points).stroke(Ink::Bad, 2.0)].into_iter().chain(dots).collect()
}

pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let table = puzzle.table();
    let figure = Figure::new(puzzle, &table);
    let (mut scene, view) = table_scene(show::asked(puzzle, &table), &figure, false);
    scene.draw("labels", figure.labels(&view));
    if let Question::Shot { ball, .. } = &puzzle.question {
        let start = figure.point(&ball.point);
        let aim = moved(start, 45.0 / view.scale(), Figure::direction(&ball.direction));
        scene.add(view.line(&[start, aim]).stroke(Ink::Bad, 2.0).dashed());
        scene.add(view.dot(start, 5.0).fill(Ink::Bad));
    }
    scene
}

pub(super) fn answer(case: &Case<Billiards>) -> Scene {
    let (puzzle, table) = (&*case.puzzle, case.puzzle.table());
    let figure = Figure::new(puzzle, &table);
    let mut title = show::headline(puzzle, &table, &case.outcome);
    if table.dimension > 3 {
        title += " Only the first three axes are drawn.";
    }
    match (&case.outcome, &puzzle.question) {
        (Outcome::Shot(found), Question::Shot { ball, .. }) => {
            shot(title, &figure, &table, ball, found)
        }
        (Outcome::Paths(found), question) if !found.paths.is_empty() => {
            let most = if matches!(question, Question::Length { .. }) { 1 } else { DRAWN_PATHS };
            if most > 1 && found.paths.len() > most {
                title += &format!(" These are the first {most}.");
            }
            let launches = &case.proof.launches;
            paths(title, &figure, &table, found, &launches[..most.min(launches.len())])
        }
        _ => {
            let (mut scene, view) = table_scene(title, &figure, false);
            scene.draw("labels", figure.labels(&view));
            scene
        }
    }
}

fn paths(title: String, figure: &Figure, table: &Table, found: &Paths, launches: &[Ball]) -> Scene {
    let (mut scene, view) = table_scene(title, figure, true);
    let laps = launches.iter().filter_map(|launch| Lap::of(table, launch));
    for (number, (lap, path)) in (1..).zip(laps.zip(&found.paths)) {
        let points: Vec<_> =
            lap.points.iter().chain(&lap.points[..1]).map(|at| figure.point(at)).collect();
        let labels =
            lap.order.iter().zip(&points).map(|(&face, &at)| figure.label(&view, face, at));
        let unfolding = figure.unfold(&points, &lap.order[1..]);
        let beside = unfolding_view(figure, &unfolding);
        let (faces, order) = (show::face_word(table), show::order(path));
        let caption =
            format!("Path {number}: {faces}s {order}, length {}.", show::short(&path.length));
        scene
            .frame(caption + " Mirroring the table at each bounce makes it straight.")
            .draw("path", track(&view, &points).into_iter().chain(labels).collect())
            .draw("copies", copies(figure, &beside, &unfolding))
            .draw("line", track(&beside, &unfolding.points));
    }
    scene.with_still(Still::Sheet { columns: if launches.len() > 4 { 2 } else { 1 } })
}

fn shot(title: String, figure: &Figure, table: &Table, ball: &Ball, found: &Shot) -> Scene {
    let is_whole = found.bounces.len() == found.count as usize;
    let has_last_leg = is_whole && matches!(found.ending, Ending::Repeats | Ending::Corner { .. });
    let (mut points, mut faces) = (vec![figure.point(&ball.point)], Vec::new());
    for hit in ball.hits(table).take(found.bounces.len() + usize::from(has_last_leg)) {
        match hit {
            Hit::Face { face, ball, .. } => {
                faces.push(face);
                points.push(figure.point(&ball.point));
            }
            Hit::Corner(point) => points.push(figure.point(&point)),
        }
    }
    if has_last_leg && found.ending == Ending::Repeats {
        points[found.bounces.len() + 1] = points[0];
    }
    let (mut scene, view) = table_scene(title, figure, !table.is_circle());
    scene.add_all(figure.labels(&view));
    let straight = (!table.is_circle()).then(|| {
        let unfolding = figure.unfold(&points[..points.len().min(UNFOLDED_BOUNCES + 1)], &faces);
        let beside = unfolding_view(figure, &unfolding);
        scene.add_all(copies(figure, &beside, &unfolding));
        (beside, unfolding.points)
    });
    let width = if points.len() > 40 { 0.8 } else { 2.0 };
    for (index, &point) in points.iter().enumerate() {
        let caption = match index.checked_sub(1).map(|index| found.bounces.get(index)) {
            None => "The start.".into(),
            Some(Some(bounce)) => format!("Bounce {index}, at {}.", show::place(&bounce.point)),
            Some(None) if found.ending == Ending::Repeats => "Back at the start.".into(),
            Some(None) => "Here the flight ends.".to_owned(),
        };
        let mut abridged = String::new();
        if index + 1 == points.len() && !is_whole {
            abridged += " The later bounces are not drawn.";
        }
        if index > UNFOLDED_BOUNCES && straight.is_some() {
            abridged += &format!(" The unfolding shows the first {UNFOLDED_BOUNCES} bounces.");
        }
        scene.frame(caption + &abridged).print_with(abridged);
        let leg = view.line(&points[index.saturating_sub(1)..=index]).stroke(Ink::Bad, width);
        scene.draw(format!("leg {index}"), vec![leg]);
        scene.draw("ball", vec![view.dot(point, 5.0).fill(Ink::Bad)]);
        if let Some((beside, line)) = straight.as_ref().filter(|(_, line)| index < line.len()) {
            scene.draw("line", track(beside, &line[..=index]));
        }
    }
    scene
}
