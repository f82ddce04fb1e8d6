//! The chances as areas: a bar and, for a small game, a square with a cell for each pair of scores.

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::family::Case;
use munchhausen_core::picture::{Anchor, Ink, Point, Scene, Shape};

use super::{Odds, Outcome, Puzzle, scores, show};

const SIDE: f64 = 440.0;
const LEFT: f64 = 56.0;
const BAR: f64 = 26.0;
const TOP: f64 = 110.0;
const TEXT: f64 = 12.0;
const MOST_SCORE: u64 = 200;
const MOST_THROWN: u32 = 120;
const ROW: u32 = 12;
const PITCH: f64 = 32.0;
/// For a win, a tie and a loss.
const INKS: [Ink; 3] = [Ink::Tint(1), Ink::Faint, Ink::Tint(0)];

/// A score's share of the side of the square.
struct Band {
    score: u32,
    from: f64,
    to: f64,
}

fn length(ways: &IBig, out_of: &IBig) -> f64 {
    (ways * 1_000_000_u32 / out_of).to_f64().value() / 1e6 * SIDE
}

pub(super) fn answer(case: &Case<Odds>) -> Option<Scene> {
    let Outcome::Solved { wins, ties, losses, out_of } = &case.outcome else { return None };
    let bands = bands(&case.puzzle);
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
        None => format!("Abridged: scores are drawn only where none can pass {MOST_SCORE}."),
    };
    scene.add(Shape::text((LEFT, TOP - 16.0), TEXT, note).anchor(Anchor::Start));
    Some(scene)
}

/// What each player throws.
pub(super) fn question(puzzle: &Puzzle) -> Scene {
    let hands = match *puzzle {
        Puzzle::Coins { first, second, .. } => [first, second].map(|count| (count, None)),
        Puzzle::Dice { first, second } => {
            [first, second].map(|dice| (dice.count, Some(dice.sides)))
        }
    };
    let mut shapes = Vec::new();
    let mut top = 0.0;
    for (player, (count, sides), ink) in
        [("first", hands[0], INKS[0]), ("second", hands[1], INKS[2])]
    {
        let drawn = count.min(MOST_THROWN);
        let abridged =
            if drawn < count { format!(" (abridged to {drawn})") } else { String::new() };
        let label = format!("The {player} player throws {count}{abridged}:");
        shapes.push(Shape::text((0.0, top + TEXT), TEXT, label).anchor(Anchor::Start));
        top += 2.0 * TEXT;
        for index in 0..drawn {
            let [x, y] = [index % ROW, index / ROW].map(|place| f64::from(place) * PITCH);
            shapes.extend(thrown((x, top + y), sides, ink));
        }
        top += f64::from(drawn.div_ceil(ROW)) * PITCH;
    }
    let mut scene = Scene::new(show::task(puzzle), f64::from(ROW) * PITCH, top);
    scene.add_all(shapes);
    scene
}

/// A coin or, with `sides`, a die.
fn thrown((x, y): Point, sides: Option<u32>, ink: Ink) -> Vec<Shape> {
    let size = PITCH - 4.0;
    let middle = (x + size / 2.0, y + size / 2.0);
    let Some(sides) = sides else {
        return vec![Shape::circle(middle, size / 2.0).fill(ink).stroke(Ink::Dark, 1.0)];
    };
    let label = format!("d{sides}");
    let die = Shape::rect((x, y), size, size).corners(4.0).fill(ink).stroke(Ink::Dark, 1.0);
    vec![die, Shape::text(middle, TEXT.min(1.6 * size / label.len() as f64), label)]
}

fn bands(puzzle: &Puzzle) -> Option<[Vec<Band>; 2]> {
    let highest = match *puzzle {
        Puzzle::Coins { first, second, .. } => first.max(second).into(),
        Puzzle::Dice { first, second } => first.highest().max(second.highest()),
    };
    let scores = (highest <= MOST_SCORE).then(|| scores::scores(puzzle, &Run::new()))?.ok()?;
    Some(scores.map(|scores| {
        let scores: Vec<_> = scores.collect();
        let all = scores.iter().map(|(_, ways)| ways).sum::<UBig>().into();
        let mut below = IBig::ZERO;
        let band = |(score, ways)| {
            let from = length(&below, &all);
            below += ways;
            Band { score, from, to: length(&below, &all) }
        };
        scores.into_iter().map(band).collect()
    }))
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
