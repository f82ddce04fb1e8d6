//! How a family deals puzzles.

use clap::{ArgMatches, Command};

use super::{Case, Family};
use crate::dealing::{Aim, Drawn, Grade};
use crate::run::Rng;
use crate::{Error, Run};

/// The puzzles that a family's options for `baron deal` allow.
pub trait Deck<F: Family>: Send + Sync + Sized + 'static {
    /// Its doc comments are the help.
    type Options: clap::Args;

    fn open(options: Self::Options, aim: &Aim, run: &Run) -> Result<Self, Error>;

    /// A puzzle that may meet the aim. It is solved and graded before anyone sees it.
    fn draw(&self, aim: &Aim, rng: &mut Rng, run: &Run) -> Drawn;

    /// `None` for a puzzle that is not fit to be set.
    fn grade(&self, case: &Case<F>, run: &Run) -> Option<Grade>;

    /// After so many draws in a row that bring nothing new, the deck is taken to have no more.
    fn patience(&self) -> u64 {
        4000
    }
}

/// A [`Deck`], less its types.
pub trait OpenDeck: Send + Sync {
    fn draw(&self, aim: &Aim, rng: &mut Rng, run: &Run) -> Drawn;
    fn grade(&self, case: &dyn std::any::Any, run: &Run) -> Option<Grade>;
    fn patience(&self) -> u64;
}

struct Opened<F, D>(D, std::marker::PhantomData<fn() -> F>);

impl<F: Family, D: Deck<F>> OpenDeck for Opened<F, D> {
    fn draw(&self, aim: &Aim, rng: &mut Rng, run: &Run) -> Drawn {
        self.0.draw(aim, rng, run)
    }

    fn grade(&self, case: &dyn std::any::Any, run: &Run) -> Option<Grade> {
        self.0.grade(case.downcast_ref()?, run)
    }

    fn patience(&self) -> u64 {
        self.0.patience()
    }
}

type Open = fn(&ArgMatches, &Aim, &Run) -> Result<Box<dyn OpenDeck>, Error>;

#[derive(Clone, Copy)]
pub struct Dealer {
    pub(crate) options: fn(Command) -> Command,
    pub(crate) open: Open,
}

impl Dealer {
    pub const fn of<F: Family, D: Deck<F>>() -> Self {
        Self {
            options: <D::Options as clap::Args>::augment_args,
            open: |matches, aim, run| {
                let options = clap::FromArgMatches::from_arg_matches(matches);
                let options = options.map_err(|cause| Error::new(cause.to_string()))?;
                Ok(Box::new(Opened::<F, D>(D::open(options, aim, run)?, Default::default())))
            },
        }
    }
}
