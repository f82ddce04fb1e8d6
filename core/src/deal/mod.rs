//! `baron deal`: different puzzles of a family, at a level or with a value, easiest first.

mod hand;
mod wish;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::catalog::Catalog;
use crate::command::misuse;
use crate::error::Stop;
use crate::text::{counted, shell_line};
use crate::{Error, Run};
use wish::Wish;

const EXAMPLES: &str = "\
Examples:
  baron deal jugs -n 10 --level easy       # ten puzzles, one a line
  baron deal blocks --rush --value 5..15   # Rush Hour cards of 5 to 15 moves
  baron deal crypt -n 3 --seed 1           # the same three every time";

/// The puzzles that were dealt, easiest first.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Deal {
    /// Each as the words that follow `baron`.
    pub puzzles: Vec<Vec<String>>,
    /// Why they are fewer than were asked for, if they are.
    pub shortfall: Option<String>,
}

impl Deal {
    /// Each puzzle on a line, quoted for a shell.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.puzzles.iter().map(|words| shell_line(words))
    }
}

impl Catalog {
    /// `deal`, with a subcommand for each family that deals.
    pub fn deal_command(&self) -> Command {
        let families = self
            .families()
            .filter_map(|family| Some((family.dealer()?.options)(Command::new(family.name()))));
        Wish::augment_args(Command::new("deal"))
            .about("Make puzzles to set, at a level or with a given answer")
            .after_help(EXAMPLES)
            .subcommand_required(true)
            .subcommand_value_name("FAMILY")
            .disable_help_subcommand(true)
            .subcommands(families)
    }

    /// `words` follow `baron deal`, and have none of a run's options.
    pub fn deal_words(&'static self, words: &[String], run: &Run) -> Result<Deal, Error> {
        let words = [&["deal".to_owned()], words].concat();
        let baron = || Command::new("baron").no_binary_name(true).subcommand(self.deal_command());
        let matches = baron().try_get_matches_from(&words);
        let matches = matches.map_err(|usage| misuse(&usage, self, baron(), &words))?;
        self.deal(matches.subcommand_matches("deal").expect("the words open with it"), run)
    }

    /// `matches` are those of [`Catalog::deal_command`].
    pub fn deal(&'static self, matches: &ArgMatches, run: &Run) -> Result<Deal, Error> {
        let (name, matches) = matches.subcommand().expect("a family is required");
        let wish = Wish::from_arg_matches(matches).expect("the command was built from it");
        let dealer = self.family(name)?.dealer().expect("only families that deal are offered");
        let deck = (dealer.open)(matches, &wish.aim(), run)?;
        let run = run.clone().with_seed(run.given_or_fresh_seed()).started();
        let table = hand::Table { catalog: self, family: name, deck: &*deck, wish: &wish };
        let (puzzles, stop) = run.on_threads(|| table.deal(&run))?;
        let shortfall = (puzzles.len() < wish.count).then(|| shortfall(puzzles.len(), &wish, stop));
        Ok(Deal { puzzles, shortfall })
    }
}

fn shortfall(found: usize, wish: &Wish, stop: Option<Stop>) -> String {
    let found = match found {
        0 => "Found no such puzzle".into(),
        _ => format!("Found only {found} of the {}", counted(wish.count, "puzzle")),
    };
    match stop {
        Some(stop) => format!("{found}: {stop}."),
        None => format!(
            "{found}, after many tries. That does not prove that there are no others. Ask for fewer, \
             or for another level or value."
        ),
    }
}
