//! Judging an answer about coins.

pub mod census;
mod crowded;
mod elimination;
pub mod labellings;

use std::collections::BTreeSet;

use munchhausen_core::Run;
use munchhausen_core::claim::Confirmed::{ByTheorem, Recomputed, Verified};
use munchhausen_core::claim::{Claim, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::{counted, joined};

use super::coin_set::CoinSet;
use super::knowledge::{Knowledge, Step};
use super::weighing::{Rival, Weighing, first_fault, is_rival, twins};
use super::{
    Best, Coins, EXHAUSTIVE, Method, Others, Outcome, Proof, Puzzle, Question, methods, theory,
};

const THEOREM: &str = "by the theorem of Khovanova, Knop and Radul";

pub fn judge(claim: Claim, case: &Case<Coins>, run: &Run) -> Judged {
    let Puzzle { coins, ref question } = *case.puzzle;
    match (claim, &case.outcome) {
        (Claim::Valid, _) => valid(case, run),
        (Claim::Unique, Outcome::Verified { pinned, .. }) => unique(case, pinned, run),
        (Claim::Unique, _) => unique(case, &CoinSet::of(1..=coins), run),
        (Claim::Count, &Outcome::Count { weighings, proofs }) => {
            let found = census::count(coins, weighings, proofs.saturating_add(1), run)?;
            require(found <= proofs, || format!("there are more than {proofs} such proofs"))?;
            require(found == proofs && found > 0, || format!("there are {found} such proofs"))?;
            Ok(Recomputed(format!(
                "every set of patterns was tried with every outcome, and {found} are proofs"
            )))
        }
        (_, Outcome::Verified { rival, .. }) => {
            let asked = crate::weighings_in(case).and_then(|(_, coin)| coin);
            let moved =
                rival.iter().flatten().find(|change| asked.is_none_or(|coin| coin == change.0));
            let (coin, weight) =
                moved.ok_or(Unconfirmed::Refuted("the rival moves no coin in question".into()))?;
            Ok(Verified(format!("in the rival, coin {coin} weighs {weight}")))
        }
        (
            _,
            &(Outcome::Proof { lower_bound, .. }
            | Outcome::NoProof { lower_bound }
            | Outcome::GaveUp { lower_bound, .. }
            | Outcome::Count { weighings: lower_bound, .. }),
        ) => match question {
            Question::ProveCoin { .. } | Question::Verify { .. } => coin_bound(coins, lower_bound),
            _ => named_methods(case, run).and_then(|()| all_coins_bound(coins, lower_bound, run)),
        },
    }
}

fn valid(case: &Case<Coins>, run: &Run) -> Judged {
    let Puzzle { coins, ref question } = *case.puzzle;
    require_asked(answers(question, coins, &case.outcome))?;
    match (&case.outcome, question) {
        (Outcome::Verified { rival, pinned, undecided }, Question::Verify { weighings, coin }) => {
            let proved =
                coin.map_or(pinned.len() == u64::from(coins), |coin| pinned.contains(coin));
            require(rival.is_some() || proved, || "a coin in question is not among the pinned")?;
            replay(coins, weighings, &case.proof.steps, run)?;
            let rivals = rival.iter().chain(&case.proof.rivals);
            movable(coins, weighings, rivals, [pinned, undecided], run)
        }
        (Outcome::Proof { best, .. } | Outcome::GaveUp { best: Some(best), .. }, _) => {
            let Best { weighings, coin, by_search } = best;
            let knowledge = replay(coins, weighings, &case.proof.steps, run)?;
            require(*by_search || knowledge.proves(*coin), || "the steps leave a coin unproved")?;
            let proved = match coin {
                _ if *by_search => "hold".into(),
                Some(coin) => format!("prove coin {coin}"),
                None => "prove every coin".into(),
            };
            let reason = format!("the weighings are true, and the steps {proved}");
            if let Outcome::Proof { others: Some(others), .. } = case.outcome {
                further_columns(coins, others, &case.proof, run)?;
                if others.some_coin > 1 {
                    return Ok(ByTheorem(format!("{reason}; b(n) is no less {THEOREM}")));
                }
            }
            Ok(Verified(reason))
        }
        _ => Ok(Verified("the result answers the question".into())),
    }
}

fn answers(question: &Question, coins: u32, outcome: &Outcome) -> bool {
    let is_about = |best: &Best| match (question, best.coin) {
        (&Question::ProveCoin { coin: asked }, Some(coin)) => {
            (1..=coins).contains(&coin)
                && asked.is_none_or(|asked| asked == coin)
                && !best.by_search
        }
        (Question::ProveCoin { .. } | Question::Verify { .. } | Question::Count { .. }, _) => false,
        (_, coin) => coin.is_none(),
    };
    match outcome {
        Outcome::Proof { best, lower_bound, others } => {
            let most = match *question {
                Question::ProveWithin { weighings } => weighings,
                Question::Construct { method: Method::Chain } => coins - 1,
                Question::Construct { .. } => 2 * coins.next_power_of_two().ilog2(),
                _ => u32::MAX,
            };
            let is_row = matches!(question, Question::Bounds { row: true, .. });
            is_about(best)
                && (*lower_bound..=most).contains(&best.length())
                && is_row == others.is_some()
        }
        Outcome::NoProof { lower_bound } => {
            matches!(question, Question::ProveWithin { weighings } if weighings < lower_bound)
        }
        Outcome::Count { weighings, .. } => {
            matches!(question, Question::Count { .. }) && *weighings <= EXHAUSTIVE
        }
        Outcome::Verified { .. } => matches!(question, Question::Verify { .. }),
        Outcome::GaveUp { best, .. } => best.as_ref().is_none_or(is_about),
    }
}

fn replay<'a>(
    coins: u32,
    weighings: &'a [Weighing],
    steps: &[Step],
    run: &Run,
) -> Result<Knowledge<'a>, Unconfirmed> {
    let _memory = run.reserve(u64::from(coins) * Knowledge::BYTES_PER_COIN)?;
    first_fault(weighings, coins).map_or(Ok(()), |fault| Err(Unconfirmed::Refuted(fault)))?;
    let mut knowledge = Knowledge::new(coins, weighings);
    for (number, step) in (1..).zip(steps) {
        require(knowledge.apply(step, run)?, || format!("step {number} proves nothing"))?;
    }
    Ok(knowledge)
}

/// That the coins in neither of the two sets can be moved, and that no other is seen to move.
fn movable<'a>(
    coins: u32,
    weighings: &[Weighing],
    rivals: impl Iterator<Item = &'a Rival>,
    [pinned, undecided]: [&CoinSet; 2],
    run: &Run,
) -> Judged {
    let fits =
        pinned.last().max(undecided.last()) <= coins && pinned.shared_with(undecided).is_none();
    require(fits, || "the pinned and the undecided coins are not two parts of the set")?;
    if pinned.len() == u64::from(coins) && rivals.size_hint().0 == 0 {
        return Ok(Verified("the weighings are true, and the steps hold".into()));
    }
    let twins = twins(coins, weighings, run)?;
    let mut moves: Vec<bool> = twins.iter().zip(0..).map(|(&twin, coin)| twin != coin).collect();
    for rival in rivals {
        run.check()?;
        require(
            is_rival(rival, coins, weighings),
            || "a rival is no labelling with the same outcomes",
        )?;
        rival.iter().for_each(|&(coin, _)| moves[coin as usize] = true);
    }
    for coin in 1..=coins {
        let stays = pinned.contains(coin) || undecided.contains(coin);
        require(!(stays && moves[coin as usize]), || format!("coin {coin} can be moved"))?;
        require(stays || moves[coin as usize], || {
            format!("nothing shows that coin {coin} can be moved")
        })?;
    }
    Ok(Verified(
        "the steps hold, and each movable coin is moved by a labelling with the same outcomes"
            .into(),
    ))
}

fn further_columns(
    coins: u32,
    others: Others,
    proof: &Proof,
    run: &Run,
) -> Result<(), Unconfirmed> {
    let columns =
        [("b(n)", others.some_coin), ("halving", others.halving), ("thirds", others.thirds)];
    require(proof.others.len() == columns.len(), || "a column's weighings are missing")?;
    require(others.some_coin == theory::some_coin_bound(coins), || "b(n) is wrong")?;
    for ((name, length), shown) in columns.into_iter().zip(&proof.others) {
        let coin = shown.coin.filter(|coin| name == "b(n)" && (1..=coins).contains(coin));
        let proved = replay(coins, &shown.weighings, &shown.steps, run)?.proves(coin);
        let holds = proved && coin == shown.coin && shown.weighings.len() == length as usize;
        require(holds, || format!("the weighings for {name} are no proof of that length"))?;
    }
    Ok(())
}

/// That weighings which go by the name of a method are that method's. It costs as much as making
/// them, so it is no part of `valid`.
fn named_methods(case: &Case<Coins>, run: &Run) -> Result<(), Unconfirmed> {
    let named = match (&case.outcome, &case.puzzle.question, &case.proof.others[..]) {
        (Outcome::Proof { best, .. }, &Question::Construct { method }, _) => {
            vec![(method, &best.weighings)]
        }
        (Outcome::Proof { others: Some(_), .. }, _, [_, halving, thirds]) => {
            vec![(Method::Halving, &halving.weighings), (Method::Thirds, &thirds.weighings)]
        }
        _ => Vec::new(),
    };
    named.into_iter().try_for_each(|(method, weighings)| {
        let _memory = run.reserve(u64::from(case.puzzle.coins) * methods::BYTES_PER_COIN)?;
        let own = methods::weighings(method, case.puzzle.coins, run)?;
        require(own.iter().flatten().eq(weighings), || "the method makes other weighings")
    })
}

fn unique(case: &Case<Coins>, pinned: &CoinSet, run: &Run) -> Judged {
    let weighings = crate::weighings_in(case).map_or(&[][..], |(weighings, _)| weighings);
    let knowledge = replay(case.puzzle.coins, weighings, &case.proof.steps, run)?;
    let left: Vec<u32> = pinned.iter().filter(|&coin| !knowledge.is_pinned(coin)).collect();
    if left.is_empty() {
        return Ok(Verified(format!("the steps pin {}", counted(pinned.len(), "coin"))));
    }
    match labellings::moved_coin(&knowledge, weighings, &left, run)? {
        Some(coin) => Err(Unconfirmed::Refuted(format!("another labelling moves coin {coin}"))),
        None => Ok(Recomputed(format!(
            "no labelling moves the {} that the steps leave",
            counted(left.len(), "coin")
        ))),
    }
}

fn all_coins_bound(coins: u32, bound: u32, run: &Run) -> Judged {
    let Some(fewer) = bound.checked_sub(1) else {
        return Ok(Verified("no proof has fewer than no weighings".into()));
    };
    let weighings = counted(fewer, "weighing");
    if bound <= theory::counting_bound(coins) {
        let patterns = counted(3_u64.pow(fewer), "pattern");
        return Ok(Verified(format!(
            "in {weighings}, {coins} coins would have only {patterns} among them"
        )));
    }
    if fewer == 4 && theory::crowds_four_weighings(coins) {
        return match crowded::all_balance_twice(coins, run)? {
            true => Ok(Recomputed(format!("every way to make {weighings} has each outcome twice"))),
            false => {
                Err(Unconfirmed::NotChecked("some set of patterns was not seen to balance".into()))
            }
        };
    }
    require(fewer <= EXHAUSTIVE, || format!("nothing rules out a proof in {weighings}"))?;
    // A shorter proof could be padded with idle weighings, so this covers those too.
    require(census::count(coins, fewer, 1, run)? == 0, || {
        format!("there is a proof in {weighings}")
    })?;
    Ok(Recomputed(format!("every way to make {weighings} was tried, and none is a proof")))
}

fn coin_bound(coins: u32, bound: u32) -> Judged {
    let least = theory::some_coin_bound(coins);
    require(bound <= least, || {
        format!("nothing rules out a proof in {}", counted(least, "weighing"))
    })?;
    Ok(match bound {
        0 => Verified("no proof has fewer than no weighings".into()),
        1 => Verified("without a weighing, any two coins can change places".into()),
        _ => ByTheorem(format!("{THEOREM}, no one weighing proves any of {coins} coins")),
    })
}

pub fn listing<'a>(case: &'a Case<Coins>, run: &'a Run) -> Option<Listing<'a>> {
    let Puzzle { coins, question: Question::Count { list: true } } = *case.puzzle else {
        return None;
    };
    let (count, length) = match case.outcome {
        Outcome::Count { weighings, proofs } => (Some(Big::of(proofs)), weighings),
        Outcome::GaveUp { lower_bound, .. } => (None, lower_bound),
        _ => return None,
    };
    Some(Listing::of(count, move |weighings: Vec<Weighing>| {
        let is_short = weighings.len() == length as usize && length <= EXHAUSTIVE;
        require(is_short, || format!("there are not {}", counted(length, "weighing")))?;
        first_fault(&weighings, coins).map_or(Ok(()), |fault| Err(Unconfirmed::Refuted(fault)))?;
        require(
            census::proves(&weighings, coins, run)?,
            || "another labelling has the same outcomes",
        )?;
        let sides = |weighing: &Weighing, sign: i64| {
            Vec::from_iter((1..=coins).map(|coin| sign * weighing.side(coin)))
        };
        let unordered =
            BTreeSet::from_iter(weighings.iter().map(|it| sides(it, 1).min(sides(it, -1))));
        Ok(Replayed::known_by(joined(&weighings, "; "), unordered))
    }))
}
