//! Every question comes down to one greatest common divisor, g, and Euclid's multipliers for it.
//! Each answer is a pattern of one or two times that repeats evenly through the period.
//! `show.rs` has the arguments.

use dashu_base::{Abs, ExtendedGcd, RemEuclid};
use dashu_int::IBig;
use dashu_ratio::RBig;
use munchhausen_core::Run;
use munchhausen_core::family::{Found, Sink};
use munchhausen_core::math::{Big, Real};
use munchhausen_core::run::Stop;
use munchhausen_core::sort::ThinSort;

use super::{
    Clock, MOST_LISTED, Outcome, Proof, Puzzle, Question, Time, Times, fraction, show,
    within_a_turn,
};

/// The period is cut into `repeats` equal parts, and the times lie at these shares of each.
struct Pattern {
    repeats: IBig,
    shares: Vec<RBig>,
}

pub(super) fn answer(puzzle: &Puzzle, run: &Run, sink: &mut Sink<'_>) -> Found<Clock> {
    let (divisor, multipliers) = euclid(&puzzle.rates());
    let evenly = |repeats| (Pattern { repeats, shares: vec![RBig::ZERO] }, None);
    let (pattern, degrees) = match (puzzle.question, &puzzle.sorted_turns()[..]) {
        (Question::Swaps, [a, b]) => evenly(((b - a) * (b + a)).abs() / &divisor),
        (Question::Closest, [slowest, middle, fastest]) => {
            let (gain, widest) = ((middle - slowest) / &divisor, (fastest - slowest) / &divisor);
            let (_, inverse, _) = gain.gcd_ext(&widest);
            let share = |meeting: IBig| RBig::from(meeting.rem_euclid(&widest)) / &widest;
            let mut shares = vec![share(-&inverse), share(inverse)];
            shares.thin_sort_by(Ord::cmp);
            shares.dedup();
            (Pattern { repeats: divisor.clone(), shares }, Some(Real::of(360) / Real::of(widest)))
        }
        _ if let Some(degrees) = &puzzle.angle => {
            let ahead = fraction(&(degrees / Real::of(360)));
            let mut shares = vec![ahead.clone(), within_a_turn(-ahead)];
            shares.dedup();
            (Pattern { repeats: divisor.clone(), shares }, None)
        }
        _ => evenly(divisor.clone()),
    };

    let seconds = |share: RBig| Real::Exact(share) * &puzzle.period_seconds;
    let time = |share: RBig| {
        // If xa + yb = g, then a hand of g turns would be at x times a's place plus y times b's.
        let swapped = (puzzle.question == Question::Swaps).then(|| {
            let turns = &multipliers[0] * &puzzle.hands[1].0 + &multipliers[1] * &puzzle.hands[0].0;
            seconds((within_a_turn(&share * turns) + (&share * &divisor).floor()) / &divisor)
        });
        Time { seconds: seconds(share), swapped }
    };
    let count = Big(&pattern.repeats * pattern.shares.len());
    let listed = match puzzle.all {
        true => list(puzzle, pattern.times().map(time), &count, run, sink),
        false => Ok(()),
    };
    let times = pattern.times().take(MOST_LISTED).map(time).collect();
    let outcome =
        listed.map_or(Outcome::GaveUp, |()| Outcome::Solved(Times { count, times, degrees }));
    let proof = Proof { multipliers: multipliers.into_iter().map(Big).collect() };
    Found { outcome, proof, stats: Default::default() }
}

impl Pattern {
    /// As shares of the period, in order.
    fn times(&self) -> impl Iterator<Item = RBig> {
        let parts = (0_u128..).map(IBig::from).take_while(|part| *part < self.repeats);
        parts.flat_map(move |part| {
            self.shares.iter().map(move |share| (share + &part) / &self.repeats)
        })
    }
}

/// The greatest common divisor, and multiples of the rates that add up to it.
fn euclid(rates: &[IBig]) -> (IBig, Vec<IBig>) {
    let (mut divisor, mut multipliers) = (IBig::ZERO, Vec::new());
    for rate in rates {
        if rate.is_zero() || (!divisor.is_zero() && (rate % &divisor).is_zero()) {
            multipliers.push(IBig::ZERO);
            continue;
        }
        let (shared, old, new) = divisor.gcd_ext(rate);
        multipliers.iter_mut().for_each(|multiplier| *multiplier *= &old);
        multipliers.push(new);
        divisor = shared.into();
    }
    (divisor, multipliers)
}

fn list(
    puzzle: &Puzzle,
    times: impl Iterator<Item = Time>,
    count: &Big,
    run: &Run,
    sink: &mut Sink<'_>,
) -> Result<(), Stop> {
    sink.begin();
    let total = count.to();
    for (done, time) in (0_u64..).zip(times) {
        run.poll_task("listing the times", done, total)?;
        sink.emit(&show::on_the_dial(puzzle, &time.seconds), || &time);
    }
    Ok(())
}
