//! The picture: each weighing on a balance, and then the coins being told apart, step by step.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Point, Scene, Shape, Still};
use munchhausen_core::text::counted;

use super::explain::{self, groups};
use super::knowledge::Step;
use super::weighing::Weighing;
use super::{Coins, Outcome, Puzzle, Question, show};

/// With more coins, the pans show only how many they hold.
const MOST_COINS_DRAWN: u32 = 200;
const MOST_FRAMES: usize = 24;
const WIDTH: f64 = 560.0;
const ARM: f64 = 145.0;
const PAN: f64 = 250.0;
const TILT: f64 = 9.0;
const GOLD: Ink = Ink::Tint(0);

pub fn question(puzzle: &Puzzle) -> Scene {
    let weighings = match &puzzle.question {
        Question::Verify { weighings, .. } => &weighings[..],
        _ => &[],
    };
    let mut table = Table::new(show::ask(puzzle), puzzle.coins, weighings);
    table.weigh(weighings);
    if weighings.is_empty() {
        table.scene.print_with("");
    }
    table.finish()
}

pub fn answer(case: &Case<Coins>) -> Option<Scene> {
    let coins = case.puzzle.coins;
    let (weighings, coin) = crate::weighings_in(case)?;
    let mut table = Table::new(show::headline(case), coins, weighings);
    table.weigh(weighings);
    if coins > MOST_COINS_DRAWN {
        return Some(table.finish());
    }
    let mut frames = 0;
    let knowledge = explain::replay(coins, weighings, &case.proof.steps, |stage, knowledge| {
        frames += 1;
        if frames > MOST_FRAMES {
            return;
        }
        let is_sum = matches!(stage.step, Step::Sort { multipliers } if multipliers.len() > 1);
        let scores = if is_sum {
            " Under each coin is how often that counts it. Coins counted differently are told apart."
        } else {
            ""
        };
        table.scene.frame(format!("{}{scores}", stage.summary(weighings)));
        let groups = groups(knowledge);
        let open: Vec<&Vec<u32>> = groups.iter().filter(|group| group.len() > 1).collect();
        table.spread_out(&groups, |coin| Look {
            ink: open.iter().position(|group| group.contains(&coin)).map_or(Ink::Paper, Ink::Tint),
            ring: knowledge.is_pinned(coin).then_some(Ink::Good),
            note: is_sum.then(|| stage.scores[coin as usize].to_string()),
        });
    });
    table.abridged |= frames > MOST_FRAMES;
    if let Outcome::Verified { rival: Some(rival), pinned, .. } = &case.outcome {
        table.scene.frame(format!("{} Those weights are in red.", show::rival_in_words(rival)));
        table.spread_out(&[table.all()], |coin| {
            match rival.iter().find(|change| change.0 == coin) {
                Some((_, weight)) => Look {
                    ink: Ink::Tint(3),
                    ring: Some(Ink::Bad),
                    note: Some(format!("{weight} g")),
                },
                None if pinned.contains(coin) => Look::proved(),
                None => Look::plain(GOLD),
            }
        });
    } else if !knowledge.proves(coin) && !matches!(case.outcome, Outcome::GaveUp { best: None, .. })
    {
        table.scene.frame("A search of all labellings finds no other that fits.");
        let look = |other| {
            if coin.is_none_or(|coin| coin == other) { Look::proved() } else { Look::plain(GOLD) }
        };
        table.spread_out(&[table.all()], look);
    }
    Some(table.finish())
}

struct Look {
    ink: Ink,
    ring: Option<Ink>,
    note: Option<String>,
}

impl Look {
    fn plain(ink: Ink) -> Self {
        Self { ink, ring: None, note: None }
    }

    fn proved() -> Self {
        Self { ring: Some(Ink::Good), ..Self::plain(Ink::Paper) }
    }
}

/// A balance, with a shelf below it for the coins that are not on a pan.
struct Table {
    scene: Scene,
    coins: u32,
    /// The width of a coin and the gap beside it.
    pitch: f64,
    /// The height of the pans when they balance.
    level: f64,
    height: f64,
    abridged: bool,
}

impl Table {
    fn new(title: String, coins: u32, weighings: &[Weighing]) -> Self {
        let drawn = if coins <= MOST_COINS_DRAWN { coins } else { 0 };
        let pitch = [(20, 36.0), (80, 27.0)]
            .into_iter()
            .find(|size| drawn <= size.0)
            .map_or(22.0, |size| size.1);
        let fullest =
            weighings.iter().flat_map(Weighing::pans).map(|(pan, _)| pan.len()).max().unwrap_or(0);
        let rows = |count: f64, width: f64| (count / (width / pitch).floor()).ceil().max(1.0);
        let level = 20.0 + pitch * rows((fullest as f64).min(drawn.into()), PAN);
        let shelf = if drawn == 0 { 0.0 } else { pitch * rows(drawn.into(), WIDTH) };
        // The steps take the whole table, with room for gaps and notes.
        let height =
            (level + 84.0 + shelf).max((pitch + 16.0) * rows(drawn.into(), WIDTH / 1.5) + 8.0);
        let note = (drawn == 0).then_some("Abridged: too many coins to draw.");
        let scene = Scene::new(title, WIDTH, height)
            .with_note(note)
            .with_still(Still::Sheet { columns: 2 });
        Self { scene, coins: drawn, pitch, level, height, abridged: false }
    }

    fn all(&self) -> Vec<u32> {
        (1..=self.coins).collect()
    }

    fn finish(mut self) -> Scene {
        if self.abridged {
            self.scene.frame(format!(
                "Abridged: only the first {MOST_FRAMES} weighings and steps are drawn."
            ));
        }
        self.scene
    }

    /// An empty balance, and then each weighing.
    fn weigh(&mut self, weighings: &[Weighing]) {
        self.scene.frame("The coins look alike. Each bears a label with its weight in grams.");
        self.balance(0.0);
        self.lay_out(&[self.all()], |_| Look::plain(GOLD));
        self.abridged |= weighings.len() > MOST_FRAMES;
        for (number, weighing) in (1..).zip(weighings).take(MOST_FRAMES) {
            let (left, right) = (weighing.left.grams(), weighing.right.grams());
            let outcome =
                if weighing.balanced { "the pans balance" } else { "the left pan is lighter" };
            self.scene.frame(format!(
                "Weighing {number}: {outcome} ({left} g {} {right} g).",
                weighing.sign()
            ));
            let tilt = if weighing.balanced { 0.0 } else { TILT };
            self.balance(tilt);
            let off: Vec<u32> =
                self.all().into_iter().filter(|&coin| weighing.side(coin) == 0).collect();
            self.lay_out(&[off], |_| Look::plain(GOLD));
            for (pan, side) in weighing.pans() {
                let (middle, top) =
                    (WIDTH / 2.0 - side as f64 * ARM, self.level - side as f64 * tilt);
                if self.coins == 0 {
                    let count = Shape::text((middle, top - 14.0), 15.0, counted(pan.len(), "coin"));
                    self.scene.draw(format!("pan {side}"), vec![count]);
                } else {
                    self.pile(&Vec::from_iter(pan.iter()), (middle, top));
                }
            }
        }
    }

    fn balance(&mut self, tilt: f64) {
        let (middle, beam) = (WIDTH / 2.0, self.level + 28.0);
        let ends = [(middle - ARM, -tilt), (middle + ARM, tilt)];
        let mut shapes = vec![
            Shape::polygon([[
                (middle, beam),
                (middle + 20.0, beam + 36.0),
                (middle - 20.0, beam + 36.0),
            ]])
            .fill(Ink::Faint),
            Shape::line(ends.map(|(x, drop)| (x, beam + drop))).stroke(Ink::Dark, 4.0),
            Shape::circle((middle, beam), 5.0),
        ];
        for (x, drop) in ends {
            let top = self.level + drop;
            shapes.push(Shape::line([(x, top + 4.0), (x, beam + drop)]).stroke(Ink::Dark, 3.0));
            shapes.push(Shape::rect((x - PAN / 2.0, top), PAN, 6.0).corners(3.0).fill(Ink::Grey));
        }
        self.scene.draw("balance", shapes);
    }

    /// Stacks coins on the pan whose top has its middle at the point.
    fn pile(&mut self, coins: &[u32], (middle, top): Point) {
        for (row, coins) in coins.chunks((PAN / self.pitch) as usize).enumerate() {
            for (place, &coin) in coins.iter().enumerate() {
                let x = middle + self.pitch * (place as f64 - (coins.len() - 1) as f64 / 2.0);
                self.coin(
                    coin,
                    (x, top + 1.0 - self.pitch * (row as f64 + 0.5)),
                    &Look::plain(GOLD),
                );
            }
        }
    }

    /// Puts coins on the shelf.
    fn lay_out(&mut self, groups: &[Vec<u32>], look: impl Fn(u32) -> Look) {
        self.flow(groups, self.level + 78.0, (self.pitch, self.pitch), look);
    }

    /// Clears the balance away, and lays the groups out with gaps between them.
    fn spread_out(&mut self, groups: &[Vec<u32>], look: impl Fn(u32) -> Look) {
        self.scene.draw("balance", Vec::new());
        let step = (1.2 * self.pitch, self.pitch + 16.0);
        let rows = (f64::from(self.coins) / (WIDTH / (1.5 * self.pitch)).floor()).ceil();
        self.flow(groups, (self.height - rows * step.1) / 2.0, step, look);
    }

    fn flow(
        &mut self,
        groups: &[Vec<u32>],
        top: f64,
        (across, down): Point,
        look: impl Fn(u32) -> Look,
    ) {
        let (mut x, mut y) = (0.0, top);
        for group in groups {
            for &coin in group {
                if x + across > WIDTH {
                    (x, y) = (0.0, y + down);
                }
                self.coin(coin, (x + across / 2.0, y + self.pitch / 2.0), &look(coin));
                x += across;
            }
            x += 0.3 * self.pitch;
        }
    }

    fn coin(&mut self, coin: u32, at: Point, look: &Look) {
        let radius = self.pitch / 2.0 - 1.5;
        let (ring, width) = look.ring.map_or((Ink::Grey, 1.0), |ring| (ring, 2.5));
        let mut shapes = vec![
            Shape::circle((0.0, 0.0), radius).fill(look.ink).stroke(ring, width),
            Shape::text((0.0, 0.0), radius * if coin < 100 { 1.05 } else { 0.95 }, coin),
        ];
        shapes.extend(look.note.as_ref().map(|note| {
            let size = (2.3 * self.pitch / note.len() as f64).min(11.0);
            let ink = if ring == Ink::Bad { ring } else { Ink::Accent };
            Shape::text((0.0, radius + 9.0), size, note).fill(ink)
        }));
        self.scene.draw(format!("coin {coin}"), shapes).slide(format!("coin {coin}"), vec![at]);
    }
}
