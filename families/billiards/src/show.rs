//! The answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, joined, listed};

use super::table::{Face, Table, bracketed};
use super::{
    Ball, Billiards, Bounce, Ending, Outcome, Outline, Path, Paths, Puzzle, Question, Shot,
};

/// Paths given point by point, paths given by their order alone, and bounces of a shot.
const FULL_PATHS: usize = 6;
const BRIEF_PATHS: usize = 60;
const SHOWN_BOUNCES: usize = 40;
const MOST_CORNERS_STATED: usize = 20;
/// A longer fraction is shown to 12 digits.
const WIDEST_NUMBER: usize = 40;

const INEXACT: &str = "Irrational numbers enter here, so values marked ~ are approximate. They \
    were worked to 154 places, and two that agree to 77 were taken as equal.";

pub(super) fn name(outline: &Outline) -> String {
    match outline {
        Outline::Square => "the square".into(),
        Outline::Cube => "the cube".into(),
        Outline::Tetrahedron => "the regular tetrahedron".into(),
        Outline::Circle => "the circle".into(),
        Outline::Regular { sides } => format!("the regular polygon of {sides} sides"),
        Outline::Polygon { .. } => "the polygon".into(),
        Outline::Polyhedron { .. } => "the polyhedron".into(),
        Outline::Box { edges } if edges.len() > 6 => {
            format!("the box of {} dimensions", edges.len())
        }
        Outline::Box { edges } => {
            format!("the box {}", joined(edges, " × "))
        }
    }
}

pub(super) fn face_word(table: &Table) -> &'static str {
    if table.dimension == 2 { "side" } else { "face" }
}

/// `1-3-2-4`.
pub(super) fn order(path: &Path) -> String {
    joined(path.bounces.iter().map(|bounce| bounce.face), "-")
}

pub(super) fn short(number: &str) -> String {
    let parsed = || Some(Real::Exact(number.parse().ok()?).to_inexact().to_string());
    (number.len() > WIDEST_NUMBER).then(parsed).flatten().unwrap_or_else(|| number.into())
}

pub(super) fn place(point: &[String]) -> String {
    bracketed(&point.iter().map(|number| short(number)).collect::<Vec<_>>())
}

pub(super) fn headline(puzzle: &Puzzle, table: &Table, outcome: &Outcome) -> String {
    let name = name(&puzzle.table);
    let Paths { count, paths } = match outcome {
        Outcome::Paths(found) => found,
        Outcome::Shot(Shot { ending, count, .. }) => {
            let bounces = counted(count, "bounce");
            let corner = if table.dimension == 2 { "a corner" } else { "an edge or a corner" };
            return match ending {
                Ending::Repeats => format!("In {name} the ball has a period of {bounces}."),
                Ending::Corner { point } => {
                    format!(
                        "In {name} the ball meets {corner} at {} after {bounces}.",
                        place(point)
                    )
                }
                Ending::Open | Ending::GaveUp => {
                    format!("In {name} the ball does not repeat itself within {bounces}.")
                }
            };
        }
    };
    let equal = if puzzle.wants_equal() { " with equal segments" } else { "" };
    let rule = |verb| format!("{equal} that {verb} each {} once", face_word(table));
    let several = |count: &Big| {
        let verb = if *count == Big::of(1) { "strikes" } else { "strike" };
        format!("{}{}", counted(count, "closed path"), rule(verb))
    };
    match (count, paths.first(), &puzzle.question) {
        (None, ..) => format!("Found so far in {name}: {}.", several(&Big::of(paths.len()))),
        (_, None, Question::Length { .. }) => {
            format!("Impossible: in {name} there is no closed path{}.", rule("strikes"))
        }
        (_, None, _) => format!("In {name} there is no closed path{}.", rule("strikes")),
        (_, Some(Path { length, .. }), Question::Length { .. }) => {
            format!("In {name} the shortest closed path{} has length {length}.", rule("strikes"))
        }
        (Some(count), ..) => {
            let verb = if *count == Big::of(1) { "is" } else { "are" };
            format!("In {name} there {verb} {}.", several(count))
        }
    }
}

pub(super) fn answer(case: &Case<Billiards>) -> Report {
    let (puzzle, table) = (&*case.puzzle, case.puzzle.table());
    let mut report = Report::new(headline(puzzle, &table, &case.outcome));
    let mut is_exact = table.is_exact;
    match &case.outcome {
        Outcome::Paths(found) => paths(&mut report, puzzle, &table, found),
        Outcome::Shot(shot) => {
            let shown = &shot.bounces[..shot.bounces.len().min(SHOWN_BOUNCES)];
            if !shown.is_empty() {
                bounces(&mut report, &table, shown);
            }
            if shown.len() < shot.count as usize {
                let stored = shot.bounces.len();
                report.paragraph(format!("Abridged: --json has the first {stored} bounces."));
            }
            is_exact &= shown.iter().all(|bounce| !bounce.point[0].starts_with('~'));
            legend(&mut report, puzzle, &table);
        }
    }
    if !is_exact {
        report.paragraph(INEXACT);
    }
    report
}

fn paths(report: &mut Report, puzzle: &Puzzle, table: &Table, found: &Paths) {
    let in_full = match puzzle.question {
        Question::All { .. } => 0,
        Question::Length { .. } => 1,
        _ if found.paths.len() > FULL_PATHS => 1,
        _ => FULL_PATHS,
    };
    if in_full == 1 && found.paths.len() > 1 {
        let row = |(number, path): (usize, &Path)| {
            let segments = if path.equal { "equal" } else { "unequal" };
            vec![number.to_string(), order(path), segments.into(), short(&path.length)]
        };
        let rows: Vec<_> = (1..).zip(&found.paths).take(BRIEF_PATHS).map(row).collect();
        report.table(&["path", "order", "segments", "length"], &rows);
        if found.paths.len() > BRIEF_PATHS {
            report.paragraph(format!("Abridged to the first {BRIEF_PATHS}: --all lists them all."));
        }
    }
    for (number, path) in (1..).zip(&found.paths).take(in_full) {
        let equal = if path.equal { ", in equal segments" } else { "" };
        report.paragraph(format!("Path {number} has length {}{equal}.", path.length));
        bounces(report, table, &path.bounces);
    }
    if !found.paths.is_empty() {
        legend(report, puzzle, table);
    }
    let faces = face_word(table);
    report.paragraph(match &found.count {
        None => "There may be more, and shorter ones.".into(),
        Some(_) if table.corners.is_empty() => "The ball moves along each axis on its own, so every \
            order with opposite faces half a lap apart has a path, all of one length. --all lists them."
            .into(),
        Some(_) if found.paths.is_empty() => format!("Every order of the {faces}s was ruled out."),
        Some(_) => format!(
            "Every other order of the {faces}s was ruled out. Parallel paths count as one, and so \
             do a path and its reverse."
        ),
    });
}

fn bounces(report: &mut Report, table: &Table, bounces: &[Bounce]) {
    let row = |(number, bounce): (usize, &Bounce)| {
        let face = (!table.is_circle()).then(|| bounce.face.to_string());
        [number.to_string()].into_iter().chain(face).chain([place(&bounce.point)]).collect()
    };
    let face = (!table.is_circle()).then(|| face_word(table));
    let titles: Vec<&str> = ["bounce"].into_iter().chain(face).chain(["point"]).collect();
    report.table(&titles, &(1..).zip(bounces).map(row).collect::<Vec<_>>());
}

/// Says where the numbered faces lie.
fn legend(report: &mut Report, puzzle: &Puzzle, table: &Table) {
    if table.is_circle() {
        report.paragraph("The circle has radius 1 and its centre at (0, 0).");
        return;
    }
    let is_box =
        matches!(puzzle.table, Outline::Cube | Outline::Box { .. }) && table.dimension != 2;
    let row = |(index, face): (usize, &Face)| {
        let corners = face.rim.iter().map(|&corner| bracketed(&table.corners[corner]));
        let lies = match (is_box, table.dimension) {
            (true, ..=3) => format!("{} = {}", ["x", "y", "z"][index / 2], face.plane.offset),
            (true, _) => format!("x{} = {}", index / 2 + 1, face.plane.offset),
            (false, 2) => joined(corners, " to "),
            (false, _) => joined(corners, " "),
        };
        vec![(index + 1).to_string(), lies]
    };
    let rows: Vec<_> = table.faces.iter().enumerate().map(row).collect();
    report.table(&[face_word(table), "where it lies"], &rows);
    if matches!(puzzle.table, Outline::Tetrahedron) {
        report.paragraph("Coordinates are in units of sqrt(2)/2, which makes each edge 1.");
    }
}

pub(super) fn asked(puzzle: &Puzzle, table: &Table) -> String {
    let (name, face) = (name(&puzzle.table), face_word(table));
    let equal = if puzzle.wants_equal() { " with equal segments" } else { "" };
    match &puzzle.question {
        Question::Shot { ball: Ball { point, direction }, .. } => format!(
            "In {name} a ball leaves {} in the direction {}. After how many bounces does it repeat itself?",
            bracketed(point),
            bracketed(direction)
        ),
        Question::Length { .. } => {
            format!(
                "In {name}, how long is the shortest closed path{equal} that strikes each {face} once?"
            )
        }
        _ => format!("In {name}, how many closed paths{equal} strike each {face} once?"),
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let table = puzzle.table();
    let mut report = Report::new(asked(puzzle, &table));
    let face = face_word(&table);
    report.line(format!("The ball leaves each {face} at the angle at which it came."));
    let is_shot = matches!(puzzle.question, Question::Shot { .. });
    let is_own = matches!(puzzle.table, Outline::Polygon { .. } | Outline::Polyhedron { .. });
    if (is_shot || is_own)
        && !table.corners.is_empty()
        && table.corners.len() <= MOST_CORNERS_STATED
    {
        let corners = table.corners.iter().map(|corner| bracketed(corner));
        report.line(format!("The corners are {}.", listed(corners)));
    }
    if !is_shot {
        report.line("Parallel paths count as one, and so do a path and its reverse.");
    }
    legend(&mut report, puzzle, &table);
    report
}

/// What `--all` prints of a path.
pub(super) fn line(order: &[usize], length: &str) -> String {
    let faces: Vec<String> = order.iter().map(|face| (face + 1).to_string()).collect();
    format!("{} {length}", faces.join("-"))
}
