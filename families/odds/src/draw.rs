//! The chances as areas: a bar and, for a small game, a square with a cell for each pair of scores.

use dashu_int::IBig;
use munchhausen_core::Run;
use munchhausen_core::family::Case;
use munchhausen_core::math::Big;
use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape, title_or};
use munchhausen_core::text::joined;

use super::bars::Chart;
use super::throw::Faces;
use super::{Odds, Outcome, Puzzle, Spread, show};

const SIDE: f64 = 440.0;
const LEFT: f64 = 56.0;
const BAR: f64 = 26.0;
const TOP: f64 = 110.0;
const TEXT: f64 = 12.0;
const MOST_SCORES: usize = 201;
const MOST_THROWN: usize = 120;
const ROW: usize = 12;
const PITCH: f64 = 32.0;
/// For a win, a tie and a loss.
const INKS: [Ink; 3] = [Ink::Tint(1), Ink::Faint, Ink::Tint(0)];

/// A score's share of the side of the square.
struct Band {
    score: i32,
    from: f64,
    to: f64,
}

fn length(ways: &IBig, out_of: &IBig) -> f64 {
    (ways * 1_000_000_u32 / out_of).to_f64().value() / 1e6 * SIDE
}

pub(super) fn answer(case: &Case<Odds>) -> Option<Scene> {
    let (wins, ties, losses, out_of) = match (&case.outcome, show::threshold(&case.puzzle)) {
        (Outcome::Spread(spread), _) => return Some(chart(case, spread, |_| false)),
        (Outcome::Solved { .. }, Some(number)) => {
            let is_wanted = |score| case.puzzle.comparison().holds(score, number);
            return Some(chart(case, &case.proof.spreads[0], is_wanted));
        }
        (Outcome::Solved { wins, ties, losses, out_of }, None) => (wins, ties, losses, out_of),
        (Outcome::GaveUp, _) => return None,
    };
    let bands = spreads(&case.puzzle, MOST_SCORES).map(|spreads| spreads.map(|it| bands(&it)));
    let height = if bands.is_some() { TOP + SIDE + 40.0 } else { TOP };
    let title = format!("The odds with {}", show::game(&case.puzzle));
    let mut scene = Scene::new(title, LEFT + SIDE, height);
    let mut left = LEFT;
    for (index, (name, ways)) in
        [("wins", wins), ("ties", ties), ("loses", losses)].iter().enumerate()
    {
        let width = length(&ways.0, &out_of.0);
        scene.add(Shape::rect((left, 0.0), width, BAR).fill(INKS[index]));
        left += width;
        let key = LEFT + index as f64 * SIDE / 3.0;
        scene.add(Shape::rect((key, BAR + 12.0), 14.0, 14.0).fill(INKS[index]));
        let label = format!("{name} {}", show::percent(ways, out_of));
        scene.add(Shape::text((key + 20.0, BAR + 19.0), TEXT, label).anchor(Anchor::Start));
    }
    let note = match &bands {
        Some([first, second]) => {
            square(&mut scene, first, second);
            "The area of a cell is the chance of its two scores.".into()
        }
        None => format!("Abridged: scores are drawn only where a player has up to {MOST_SCORES}."),
    };
    scene.add(Shape::text((LEFT, TOP - 16.0), TEXT, note).anchor(Anchor::Start));
    Some(scene)
}

fn chart(case: &Case<Odds>, spread: &Spread, is_marked: impl Fn(i32) -> bool) -> Scene {
    let chart = Chart::of(spread);
    let title = title_or(show::headline(case), "The chance of each score");
    let mut scene = chart.scene(title, show::score(&case.puzzle));
    scene.add_all(
        spread.scores().flat_map(|(score, ways)| chart.bar(score, ways, is_marked(score))),
    );
    scene
}

/// What each player throws.
pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let players = Vec::from_iter(puzzle.players().into_iter().filter(|it| !it.terms.is_empty()));
    let (mut shapes, mut top, mut width) = (Vec::new(), 0.0, 6.0 * PITCH);
    for (throw, (player, ink)) in players.iter().zip([("First", INKS[0]), ("Second", INKS[2])]) {
        let each = throw.terms.iter().flat_map(|term| (0..term.count).map(|_| &term.faces));
        let drawn = Vec::from_iter(each.clone().take(MOST_THROWN));
        let abridged =
            each.clone().nth(MOST_THROWN).map(|_| format!("(abridged to {MOST_THROWN})"));
        let player = (players.len() > 1).then(|| format!("{player} player"));
        let label = joined(player.into_iter().chain(abridged), " ");
        shapes.push(Shape::text((0.0, top + TEXT), TEXT, label).anchor(Anchor::Start));
        top += 2.0 * TEXT;
        for row in drawn.chunks(ROW) {
            for (faces, column) in row.iter().zip(0..) {
                shapes.extend(thrown((f64::from(column) * PITCH, top), faces, ink));
            }
            (top, width) = (top + PITCH, width.max(row.len() as f64 * PITCH));
        }
    }
    let mut scene = Scene::new(title_or(show::task(puzzle), "What is the chance?"), width, top);
    scene.add_all(shapes);
    scene
}

fn thrown((x, y): Point, faces: &Faces, ink: Ink) -> Vec<Shape> {
    let size = PITCH - 4.0;
    let middle = (x + size / 2.0, y + size / 2.0);
    let label = match faces {
        Faces::Coin(_) => {
            return vec![Shape::circle(middle, size / 2.0).fill(ink).stroke(Ink::Dark, 1.0)];
        }
        Faces::Sides(sides) => format!("d{sides}"),
        Faces::Own(_) => "d{…}".into(),
    };
    let die = Shape::rect((x, y), size, size).corners(4.0).fill(ink).stroke(Ink::Dark, 1.0);
    vec![die, Shape::text(middle, TEXT.min(1.6 * size / label.chars().count() as f64), label)]
}

/// Those of two players, unless one has more than so many scores.
pub(super) fn spreads(puzzle: &Puzzle, most_scores: usize) -> Option<[Spread; 2]> {
    let spread = |throw| {
        let [least, most] = super::Throw::ends(throw);
        let is_small = most - least < most_scores as i64;
        is_small.then(|| Spread::of(throw, &Run::new()).ok()).flatten()
    };
    puzzle.players().iter().map(spread).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn bands(spread: &Spread) -> Vec<Band> {
    let (all, mut below) = (spread.total().0, IBig::ZERO);
    let band = |(score, ways): (i32, &Big)| {
        let from = length(&below, &all);
        below += &ways.0;
        Band { score, from, to: length(&below, &all) }
    };
    spread.scores().map(band).collect()
}

fn square(scene: &mut Scene, first: &[Band], second: &[Band]) {
    let bottom = TOP + SIDE;
    let up_to = |score| second.iter().rfind(|row| row.score < score).map_or(0.0, |row| row.to);
    for column in first {
        let levels = [0.0, up_to(column.score), up_to(column.score + 1), SIDE];
        for (ends, ink) in levels.windows(2).zip(INKS) {
            let corner = (LEFT + column.from, bottom - ends[1]);
            scene.add(Shape::rect(corner, column.to - column.from, ends[1] - ends[0]).fill(ink));
        }
    }
    let rule = |ends: [_; 2]| Shape::line(ends).stroke(Ink::Paper, 0.75);
    for Band { score, from, to } in first {
        scene.add(rule([(LEFT + to, TOP), (LEFT + to, bottom)]));
        if to - from > 1.5 * TEXT {
            scene.add(Shape::text((LEFT + from.midpoint(*to), bottom + TEXT), TEXT, score));
        }
    }
    for Band { score, from, to } in second {
        scene.add(rule([(LEFT, bottom - to), (LEFT + SIDE, bottom - to)]));
        if to - from > TEXT {
            let at = (LEFT - 6.0, bottom - from.midpoint(*to));
            scene.add(Shape::text(at, TEXT, score).anchor(Anchor::End));
        }
    }
    scene.add(Shape::text((LEFT + SIDE / 2.0, bottom + 32.0), TEXT, "first player's score"));
    let upright = format!("translate(12 {}) rotate(-90)", TOP + SIDE / 2.0);
    scene.add(Shape::text((0.0, 0.0), TEXT, "second player's score").with("transform", upright));
}
