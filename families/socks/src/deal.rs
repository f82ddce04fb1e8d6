//! Dealing drawers. A single pair is easy. Several socks alike, or several pairs, are medium while
//! the drawer has plenty of every colour, and hard once a colour runs short.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Level, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::input::number::integer;
use munchhausen_core::math::Big;
use munchhausen_core::run::Rng;
use munchhausen_core::text::joined;
use munchhausen_core::{Error, Run};

use super::{Goal, Outcome, Socks, total};

const COLOURS: [&str; 9] =
    ["red", "blue", "green", "black", "white", "yellow", "grey", "brown", "purple"];

/// Drawers of socks; an easy one asks for one pair, and in a hard one some colour runs short
#[derive(clap::Args)]
pub(super) struct Drawers {
    /// Always ask for this many pairs
    #[arg(long, value_name = "K", value_parser = integer::<u16>)]
    pairs: Option<u16>,
    /// Always ask for this many socks of one colour
    #[arg(long, value_name = "K", value_parser = integer::<u16>, conflicts_with = "pairs")]
    alike: Option<u16>,
}

impl Deck<Socks> for Drawers {
    type Options = Self;

    fn open(options: Self, _: &Aim, _: &Run) -> Result<Self, Error> {
        Ok(options)
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let level = aim.level_or_any(rng);
        let most = aim.value.as_ref().map_or(6, |value| (value.end() / 2).clamp(3, 10_000));
        let (option, count) = match (self.pairs, self.alike) {
            (Some(count), _) => ("pairs", count.into()),
            (_, Some(count)) => ("alike", count.into()),
            _ if level == Level::Easy => ("pairs", 1),
            _ if rng.below(2) == 0 => ("pairs", rng.within(2..=most)),
            _ => ("alike", rng.within(3..=most + 1)),
        };
        let mut colours = COLOURS;
        rng.shuffle(&mut colours);
        let colours = &colours[..2 + rng.below(if aim.value.is_some() { 8 } else { 4 })];
        let plenty = if option == "pairs" { 2 * count } else { count };
        let least = if level == Level::Hard { 1 } else { plenty.max(4) };
        let drawer =
            colours.iter().map(|name| format!("{name}={}", rng.within(least..=plenty + 8)));
        let goal = if (option, count) == ("pairs", 1) {
            String::new()
        } else {
            format!("--{option} {count}")
        };
        words(&format!("{} {goal}", joined(drawer, " ")))
    }

    fn grade(&self, case: &Case<Socks>, _: &Run) -> Option<Grade> {
        let Outcome::Solved { unluckiest } = &case.outcome else { return None };
        let (colours, drawn) = (unluckiest.len() as u64, Big(total(unluckiest)).to::<u64>()?);
        // What could be drawn from a bottomless drawer.
        let count: u64 = case.puzzle.goal.count().to()?;
        let (is_one_pair, with_plenty) = match case.puzzle.goal {
            Goal::Pairs { .. } => (count == 1, 2 * (count - 1) + colours),
            Goal::Alike { .. } => (count <= 2, (count - 1) * colours),
        };
        let level = match is_one_pair {
            _ if drawn < with_plenty => Level::Hard,
            true => Level::Easy,
            false => Level::Medium,
        };
        Some(Grade { level, measure: drawn })
    }
}
