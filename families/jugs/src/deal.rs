//! Dealing jugs. The measure is the number of steps.

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale, words};
use munchhausen_core::family::{Case, Deck};
use munchhausen_core::run::Rng;
use munchhausen_core::text::joined;
use munchhausen_core::{Error, Run};

use super::{Jugs, Outcome, read};

const SCALE: Scale = Scale([2, 7, 13, 24]);
const LARGEST_JUG: u64 = 1_000_000;

/// Jugs; easy ones take up to 6 steps, and hard ones 13 or more
#[derive(clap::Args)]
pub(super) struct Options {
    /// Always these vessels [default: two or, with no tap, three]
    #[arg(value_name = "CAPACITY")]
    capacities: Vec<String>,
    #[command(flatten)]
    plumbing: read::Plumbing,
    /// What the amounts are in, such as pints or ml
    #[arg(long, value_name = "NAME")]
    unit: Option<String>,
}

pub(super) struct Vessels {
    given: Vec<u64>,
    options: Options,
}

impl Deck<Jugs> for Vessels {
    type Options = Options;

    fn open(options: Options, _: &Aim, _: &Run) -> Result<Self, Error> {
        let given = match &options.capacities[..] {
            [] => Vec::new(),
            words => read::capacities(&words.join(" "))?.iter().filter_map(|it| it.to()).collect(),
        };
        Ok(Self { given, options })
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, _: &Run) -> Drawn {
        let Options { plumbing: read::Plumbing { no_tap, no_drain, closed }, ref unit, .. } =
            self.options;
        // Two jugs of a and b can need up to about a + b steps.
        let room = SCALE.target(aim, rng).min(LARGEST_JUG) + 6;
        let large = rng.within(4..=room);
        let small = rng.within(2..=large - 1);
        let capacities = match &self.given[..] {
            [] if no_tap || no_drain || closed => {
                vec![rng.within(large + 1..=large + small), large, small]
            }
            [] => vec![large, small],
            given => given.to_vec(),
        };
        let want = rng.within(1..=capacities.iter().copied().fold(1, u64::max));
        let flags = [(no_tap, "--no-tap"), (no_drain, "--no-drain"), (closed, "--closed")];
        let flags = joined(flags.iter().filter(|flag| flag.0).map(|flag| flag.1), " ");
        let mut line = words(&format!("{} --want {want} {flags}", joined(capacities, " ")))?;
        line.iter_mut()
            .zip(unit)
            .for_each(|(line, unit)| line.extend(["--unit".into(), unit.clone()]));
        Ok(line)
    }

    fn grade(&self, case: &Case<Jugs>, _: &Run) -> Option<Grade> {
        let Outcome::Route { route, .. } = &case.outcome else { return None };
        route.steps.to().filter(|&steps| steps >= 2).map(|steps| SCALE.grade(steps))
    }
}
