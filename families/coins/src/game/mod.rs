//! Weighing by hand, as the Baron, until no other labelling survives. A move names the two pans,
//! `1+2 against 4`, and the balance gives the outcome.

mod survivors;

use munchhausen_core::game::{self, Advice, Game};
use munchhausen_core::run::Stop;
use munchhausen_core::view::{Balance, Pans, Props, View};
use munchhausen_core::{Error, Run, family};

use super::check::labellings::Board;
use super::coin_set::CoinSet;
use super::weighing::Weighing;
use super::{Coins, Method, Outcome, Puzzle, Question, show};

/// Every labelling is counted after each move.
const MOST_COINS: u32 = 12;
const RIVALS_SHOWN: usize = 12;
/// With more rivals than this, no last weighing is looked for.
const MOST_RIVALS_TRIED: usize = 5_000;
const AGAINST: &str = " against ";

struct Weighings {
    /// It asks for a shortest proof, or for one by a construction.
    puzzle: Puzzle,
    /// The weighings that the puzzle gives to be tried.
    given: Vec<Weighing>,
    made: Vec<Weighing>,
    last: Option<[CoinSet; 2]>,
}

pub(super) fn start(puzzle: &Puzzle) -> Result<Box<dyn Game>, Error> {
    if puzzle.coins > MOST_COINS {
        return Err(Error::past_limit("in play, the number of coins", MOST_COINS));
    }
    let question = match puzzle.question {
        Question::ProveCoin { coin } | Question::Verify { coin: coin @ Some(_), .. } => {
            Question::ProveCoin { coin }
        }
        Question::Construct { method } => Question::Construct { method },
        _ => Question::Prove { effort: 1.0 },
    };
    let given = match &puzzle.question {
        Question::Verify { weighings, .. } => weighings.clone(),
        _ => Vec::new(),
    };
    let puzzle = Puzzle { coins: puzzle.coins, question };
    Ok(Box::new(Weighings { puzzle, given, made: Vec::new(), last: None }))
}

fn written(Weighing { left, right, .. }: &Weighing) -> String {
    [left, right].map(|pan| pan.written("+", u32::MAX, usize::MAX)).join(AGAINST)
}

fn stopped(stop: Stop) -> Error {
    Error::new(format!("the labellings were not all counted: {stop}"))
}

impl Weighings {
    fn all(&self) -> std::ops::RangeInclusive<u32> {
        1..=self.puzzle.coins
    }

    fn is_chain(&self) -> bool {
        matches!(self.puzzle.question, Question::Construct { method: Method::Chain })
    }

    /// Those of the weighings that have not been made, with the pans either way round.
    fn missing(&self, weighings: &[Weighing]) -> Vec<String> {
        let is_made = |one: &Weighing| {
            self.made.iter().any(|it| it == one || (it.left == one.right && it.right == one.left))
        };
        weighings.iter().filter(|weighing| !is_made(weighing)).map(written).collect()
    }

    fn is_won(&self, is_pinned: impl Fn(u32) -> bool) -> bool {
        match self.puzzle.question {
            Question::ProveCoin { coin: Some(coin) } => is_pinned(coin),
            Question::ProveCoin { coin: None } => self.all().any(is_pinned),
            _ => self.all().all(is_pinned),
        }
    }

    /// Up to `most` surviving labellings other than the true one.
    fn rivals(&self, most: usize, run: &Run) -> Result<Vec<Vec<i64>>, Stop> {
        let rows = self.made.len();
        let pattern = |coin| self.made.iter().map(|weighing| weighing.side(coin)).collect();
        let board = Board {
            patterns: self.all().rev().map(pattern).collect(),
            groups: self.all().map(|_| 0).collect(),
            weights: self.all().map(i64::from).collect(),
            fixed: vec![0; rows],
            balanced: self.made.iter().map(|weighing| weighing.balanced).collect(),
        };
        let alone = |row, sign| (0..rows).map(|other| sign * i64::from(other == row)).collect();
        let sums = Vec::from_iter((0..rows).flat_map(|row| [alone(row, 1), alone(row, -1)]));
        let mut rivals = Vec::new();
        // The heaviest coin stands first, so that the labellings nearest the truth come first.
        board.search(&sums, run, |weights| {
            let weights = Vec::from_iter(weights.iter().rev().copied());
            rivals.extend((!weights.is_sorted()).then_some(weights));
            rivals.len() == most
        })?;
        Ok(rivals)
    }

    /// A weighing that wins, given every rival that is left.
    fn last_weighing(&self, rivals: &[Vec<i64>], run: &Run) -> Result<Option<Weighing>, Stop> {
        let coins = self.puzzle.coins;
        for number in 0..3_u32.pow(coins) {
            let sides =
                Vec::from_iter((0..coins).map(|c| i64::from(number / 3_u32.pow(c) % 3) - 1));
            let tilt = |weights: &mut dyn Iterator<Item = i64>| {
                weights.zip(&sides).map(|(weight, side)| weight * side).sum::<i64>().signum()
            };
            let seen = tilt(&mut self.all().map(i64::from));
            if seen > 0 || !sides.contains(&1) || !sides.contains(&-1) {
                continue;
            }
            run.poll_costly(number as u64, 16)?;
            let mut moved = 0;
            let mut survivors = rivals.iter().filter(|r| tilt(&mut r.iter().copied()) == seen);
            let is_harmless = |rival: &Vec<i64>| {
                moved |= (1..).zip(rival).map(|(c, &w)| i64::from(c != w) << c).sum::<i64>();
                self.is_won(|coin| moved >> coin & 1 == 0)
            };
            if survivors.all(is_harmless) {
                let pan = |side| CoinSet::from_flags(sides.iter().map(|&own| own == side));
                return Ok(Some(Weighing::of(pan(1), pan(-1))));
            }
        }
        Ok(None)
    }
}

impl Game for Weighings {
    fn play(&mut self, text: &str) -> Result<(), Error> {
        let pan = |text: &str| {
            let coin = |word: &str| word.parse().ok().filter(|coin| self.all().contains(coin));
            let coins: Vec<u32> = text.split('+').map(coin).collect::<Option<_>>()?;
            CoinSet::from_ranges(coins.into_iter().map(|coin| coin..=coin)).ok()
        };
        let pans = text.split_once(AGAINST).and_then(|(left, right)| pan(left).zip(pan(right)));
        let (left, right) = pans.ok_or_else(|| game::no_such_move(text))?;
        if self.is_chain() && left.len() + right.len() > 2 {
            return Err(Error::new("only one coin may lie on each pan"));
        }
        let weighing = Weighing::of(left.clone(), right.clone());
        if let Some(fault) = weighing.fault(self.puzzle.coins) {
            return Err(Error::new(fault));
        }
        self.made.push(weighing);
        self.last = Some([left, right]);
        Ok(())
    }

    fn view(&self, run: &Run) -> Result<View, Error> {
        let (coins, run) = (self.puzzle.coins, &run.started());
        let chances = survivors::chances(coins, &self.made, run).map_err(stopped)?;
        let survivors = chances[0].iter().sum();
        let pans = |[left, right]: &[CoinSet; 2]| Pans {
            left: left.iter().collect(),
            right: right.iter().collect(),
            tilt: (left.grams() - right.grams()).signum(),
        };
        let rivals = self.rivals(RIVALS_SHOWN, run).map_err(stopped)?;
        Ok(View {
            task: show::ask(&self.puzzle),
            noun: "weighing",
            made: self.made.len(),
            log: self.made.iter().map(Weighing::to_string).collect(),
            won: self.is_won(|coin| chances[coin as usize - 1][coin as usize - 1] == survivors),
            by_method: matches!(self.puzzle.question, Question::Construct { .. })
                || !self.given.is_empty(),
            dealt: None,
            sort: Vec::new(),
            props: Props::Balance(Balance {
                coins,
                last: self.last.as_ref().map(pans),
                survivors,
                chances,
                rivals,
            }),
        })
    }

    /// One weighing that wins, if there is one; or else what is missing of a shortest proof.
    fn advise(&self, run: &Run) -> Result<Option<Advice>, Error> {
        let run = &run.started();
        if self.view(run)?.won {
            return Ok(Some(Advice::shortest(Vec::new())));
        }
        let untried = self.missing(&self.given);
        if !untried.is_empty() {
            return Ok(Some(Advice::shortest(untried)));
        }
        let Outcome::Proof { best, lower_bound, .. } = family::outcome::<Coins>(&self.puzzle, run)?
        else {
            return Ok(Some(Advice::at_least(1)));
        };
        if let Question::Construct { .. } = self.puzzle.question {
            return Ok(Some(Advice::shortest(self.missing(&best.weighings))));
        }
        let mut least = u64::from(lower_bound).saturating_sub(self.made.len() as u64).max(1);
        if let (1, Ok(rivals)) = (least, self.rivals(MOST_RIVALS_TRIED, run))
            && rivals.len() < MOST_RIVALS_TRIED
        {
            match self.last_weighing(&rivals, run) {
                Ok(Some(last)) => return Ok(Some(Advice::shortest(vec![written(&last)]))),
                Ok(None) => least = 2,
                Err(_) => {}
            }
        }
        Ok(Some(Advice::found(least, self.missing(&best.weighings))))
    }
}
