//! From each question to the method that answers it.

mod census;
mod collision;
mod constructions;
mod crowded;
mod exhaust;
mod lattice;
mod multipliers;
mod one_coin;
mod reason;
mod shortest;
mod sorted;
mod swaps;
mod verify;

use munchhausen_core::family::{Found, Sink, Stats};
use munchhausen_core::run::Stop;
use munchhausen_core::run::long::Tallies;
use munchhausen_core::{Error, Run};

use super::{
    Best, Coins, Demonstration, EXHAUSTIVE, Method, Others, Outcome, Proof, Puzzle, Question, read,
    theory,
};
use shortest::Bounds;

pub fn solve(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Coins>, Error> {
    let coins = puzzle.coins;
    let mut bounds = Bounds::new(coins);
    let mut others = Vec::new();
    let finished = match puzzle.question {
        Question::Verify { ref weighings, coin } => {
            return Ok(verify::verify(coins, weighings, coin, run).unwrap_or_else(|_| gave_up(0)));
        }
        Question::Count { list } => return count(coins, list, run, sink),
        Question::Prove { effort } => bounds.narrow(effort, run),
        Question::ProveWithin { weighings } => bounds.reach(weighings, run),
        Question::Construct { method } => bounds.construct(method, run),
        Question::ProveCoin { coin } => {
            bounds.lower = theory::some_coin_bound(coins);
            one_coin::prove(coins, coin, run).map(|proof| bounds.best = Some(proof))
        }
        Question::Bounds { effort, ref known, row } => {
            bounds.best.clone_from(known);
            bounds.narrow(effort, run).and_then(|()| {
                others = if row { further_columns(coins, run)? } else { Vec::new() };
                Ok(())
            })
        }
    };
    if run.explains()
        && matches!(puzzle.question, Question::Prove { .. } | Question::ProveWithin { .. })
    {
        // After a limit, the proof in hand is still the answer.
        _ = bounds.prefer_stepwise(run);
    }
    Ok(found(finished, bounds, others))
}

pub fn merge(puzzle: &Puzzle, tallies: &Tallies, run: &Run) -> Result<Found<Coins>, Error> {
    let hunt: sorted::Hunt = tallies.total()?;
    let mut bounds = Bounds::new(puzzle.coins);
    bounds.lower = hunt.lower_bound;
    let finished = hunt.demonstration(run).and_then(|proof| {
        bounds.best = proof;
        // A hunt that found nothing has not shown that there is nothing.
        if bounds.best.is_some() { Ok(()) } else { Err(Stop::Cancelled) }
    });
    Ok(found(finished, bounds, Vec::new()))
}

fn found(finished: Result<(), Stop>, bounds: Bounds, others: Vec<Demonstration>) -> Found<Coins> {
    let lower_bound = bounds.lower;
    let (best, steps) = bounds.best.map(Demonstration::into_parts).unzip();
    let lengths = Vec::from_iter(others.iter().map(|other| other.weighings.len() as u32));
    let outcome = match (finished, best, &lengths[..]) {
        (Err(_), best, _) => Outcome::GaveUp { best, lower_bound },
        (Ok(()), None, _) => Outcome::NoProof { lower_bound },
        (Ok(()), Some(best), &[some_coin, halving, thirds]) => Outcome::Proof {
            best,
            lower_bound,
            others: Some(Others { some_coin, halving, thirds }),
        },
        (Ok(()), Some(best), _) => Outcome::Proof { best, lower_bound, others: None },
    };
    let proof = Proof { steps: steps.unwrap_or_default(), rivals: Vec::new(), others };
    Found { outcome, proof, stats: Stats::default() }
}

impl Demonstration {
    fn into_parts(self) -> (Best, Vec<super::Step>) {
        let Self { weighings, steps, coin, by_search } = self;
        (Best { weighings, coin, by_search }, steps)
    }
}

fn gave_up(lower_bound: u32) -> Found<Coins> {
    let outcome = Outcome::GaveUp { best: None, lower_bound };
    Found { outcome, proof: Proof::default(), stats: Stats::default() }
}

fn further_columns(coins: u32, run: &Run) -> Result<Vec<Demonstration>, Stop> {
    Ok(vec![
        one_coin::prove(coins, None, run)?,
        constructions::build(Method::Halving, coins, run)?,
        constructions::build(Method::Thirds, coins, run)?,
    ])
}

fn count(coins: u32, list: bool, run: &Run, sink: &mut Sink<'_>) -> Result<Found<Coins>, Error> {
    for weighings in theory::counting_bound(coins)..=EXHAUSTIVE {
        let mut proofs = 0;
        let counts = census::take(coins, weighings, run, |proof| {
            proofs += 1;
            if list {
                let line: Vec<String> = proof.iter().map(ToString::to_string).collect();
                sink.emit(&line.join("; "), || &proof);
            }
            std::ops::ControlFlow::Continue(())
        });
        let Ok(counts) = counts else { return Ok(gave_up(weighings)) };
        if proofs > 0 {
            let stats = Stats::default()
                .with("pattern_sets", counts.sets)
                .with("exact_searches", counts.searches);
            return Ok(Found {
                outcome: Outcome::Count { weighings, proofs },
                proof: Proof::default(),
                stats,
            });
        }
    }
    Err(read::too_many_to_count(coins))
}
