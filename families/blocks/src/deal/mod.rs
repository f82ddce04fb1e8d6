//! Dealing Rush Hour cards and trays of blocks. The measure is the number of moves.
//!
//! A random board is nearly always easy, so a dealer climbs: it changes a piece or two, and keeps
//! the change if the hardest position of the new set is no nearer the goal, or not much nearer.

mod layout;

use munchhausen_core::dealing::{Aim, Drawn, Grade, Scale};
use munchhausen_core::family::{self, Case, Deck};
use munchhausen_core::input::number;
use munchhausen_core::run::{Rng, Stop};
use munchhausen_core::{Error, Run};

use super::solve::{Survey, survey};
use super::{Blocks, Metric, Outcome, Puzzle, Question};
use layout::Layout;

const CARS: Scale = Scale([4, 13, 25, 36]);
const BLOCKS: Scale = Scale([4, 13, 31, 70]);
/// A larger set of positions takes long to survey, and is seldom a hard one.
const MOST_POSITIONS: u64 = 8000;
const MOST_CHANGES: u64 = 1500;
/// For each move that a change loses, it has one chance in so many of being dropped.
const RELUCTANCE: usize = 3;

/// Sliding blocks or Rush Hour cards; easy ones take 4 to 12 moves, and hard ones over 30, or over
/// 24 with cars
#[derive(clap::Args)]
pub(super) struct Options {
    /// Deal Rush Hour cards, on which every car is needed
    #[arg(long)]
    rush: bool,
    /// The width and height of the tray [default: 4x5, or 6x6 for cars]
    #[arg(long, value_name = "WxH", value_parser = number::size::<u32>)]
    size: Option<(u32, u32)>,
    /// What one move is [default: piece]
    #[arg(long, value_parser = Metric::NAMES.map(|(name, _)| name), ignore_case = true)]
    metric: Option<String>,
}

pub(super) struct Trays {
    /// With only the piece that must reach the goal, and that at its goal.
    bare: Layout,
    metric: Metric,
}

impl Deck<Blocks> for Trays {
    type Options = Options;

    fn open(Options { rush, size, metric }: Options, _: &Aim, _: &Run) -> Result<Self, Error> {
        let (width, height) = size.unwrap_or(if rush { (6, 6) } else { (4, 5) });
        let fault = match rush {
            true if width != height || !(4..=7).contains(&width) => {
                "a dealt Rush Hour card is from 4x4 to 7x7"
            }
            false if ![width, height].iter().all(|side| (3..=6).contains(side)) => {
                "a dealt tray has 3 to 6 cells each way"
            }
            _ => {
                let metric = metric.as_deref().and_then(Metric::named).unwrap_or_default();
                return Ok(Self {
                    bare: Layout::bare(width as usize, height as usize, rush),
                    metric,
                });
            }
        };
        Err(Error::new(fault).in_field("size"))
    }

    fn draw(&self, aim: &Aim, rng: &mut Rng, run: &Run) -> Drawn {
        let target = self.scale().target(aim, rng);
        let Some((mut card, moves)) = self.climb(target, rng, run)? else { return Ok(None) };
        // Taking a car away never adds a move, so one that is needed now stays needed.
        for car in card.others().into_iter().filter(|_| self.bare.has_cars) {
            let fewer = card.without(car);
            if self.fewest_moves(&fewer, run)? == Some(moves) {
                card = fewer;
            }
        }
        let metric =
            (self.metric != Metric::Piece).then(|| ["--metric".into(), self.metric.name().into()]);
        Ok(Some(card.words().into_iter().chain(metric.into_iter().flatten()).collect()))
    }

    fn grade(&self, case: &Case<Blocks>, _: &Run) -> Option<Grade> {
        let Outcome::Solution { moves, .. } = &case.outcome else { return None };
        (!moves.is_empty()).then(|| self.scale().grade(moves.len() as u64))
    }

    fn patience(&self) -> u64 {
        12
    }
}

impl Trays {
    fn scale(&self) -> Scale {
        if self.bare.has_cars { CARS } else { BLOCKS }
    }

    /// A start that takes `target` moves, or else the hardest that was met.
    fn climb(&self, target: u64, rng: &mut Rng, run: &Run) -> Result<Option<(Layout, u64)>, Stop> {
        let (mut here, mut height) = (self.bare.clone(), 0);
        let mut best = None::<(Layout, u64)>;
        for _ in 0..MOST_CHANGES {
            run.check()?;
            let changed = here.changed(rng);
            let (board, position) = changed.board(self.metric);
            let Some(Survey { start, moves, passing }) =
                survey(&board, &position, target, MOST_POSITIONS, rng, run)?
            else {
                continue;
            };
            if best.as_ref().is_none_or(|best| moves > best.1) {
                best = Some((changed.at(&board, &start), moves));
            }
            if moves == target {
                break;
            }
            if (moves..height).all(|_| rng.below(RELUCTANCE) > 0) {
                (here, height) = (changed.at(&board, &passing), moves);
            }
        }
        Ok(best)
    }

    fn fewest_moves(&self, layout: &Layout, run: &Run) -> Result<Option<u64>, Stop> {
        let puzzle = Puzzle {
            title: None,
            setup: layout.setup(),
            metric: self.metric,
            question: Question::Solve,
        };
        let outcome = family::outcome::<Blocks>(&puzzle, run);
        run.check()?;
        Ok(match outcome {
            Ok(Outcome::Solution { moves, .. }) => Some(moves.len() as u64),
            _ => None,
        })
    }
}
