//! Replays payments, and recomputes each kind of value by a method that the solver does not use.

mod count;
mod loops;
mod plain;

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::claim::Confirmed::{ByTheorem, Recomputed, Verified};
use munchhausen_core::claim::{Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Prime;
use munchhausen_core::text::counted;

use self::loops::Loops;
use super::{
    Change, Handful, MOST_REMAINDERS_SHOWN, Outcome, Payment, Question, common_divisor, show, size,
    worth,
};

const MOST_REMAINDERS_SEARCHED: u64 = 1 << 21;

pub(super) fn valid(case: &Case<Change>) -> Judged {
    let (coins, least_payments) = (&case.puzzle.coins, &case.proof.least_payments);
    let has_certificate = matches!(case.outcome, Outcome::Unpayable { .. });
    require(has_certificate || least_payments.is_empty(), || "the proof is of another result")?;
    let reason = match (&case.puzzle.question, &case.outcome) {
        (Question::Fewest { amount }, Outcome::Paid { payment }) => {
            require_payment(payment, coins)?;
            require(worth(payment) == amount.0, || "the coins do not add up to the amount")?;
            "the coins add up to the amount"
        }
        (Question::Frobenius, Outcome::Unpayable { .. }) if !least_payments.is_empty() => {
            require_least(least_payments, coins)?;
            "each remainder has its least payment, since adding a coin improves none"
        }
        (Question::Frobenius, Outcome::Unpayable { .. }) => {
            require(coins[0] > MOST_REMAINDERS_SHOWN, || "the least payments are missing")?;
            "the result is of the kind that was asked for"
        }
        (Question::Count { .. } | Question::All { .. }, Outcome::Counted { .. })
        | (Question::Fewest { .. } | Question::Frobenius, Outcome::Impossible) => {
            "the result is of the kind that was asked for"
        }
        (_, Outcome::GaveUp) => "nothing is claimed",
        _ => return Err(Unconfirmed::another_question()),
    };
    Ok(Verified(reason.into()))
}

fn require_payment(payment: &[Handful], coins: &[u64]) -> Result<(), Unconfirmed> {
    let is_real = |handful: &Handful| {
        handful.count.0 > IBig::ZERO && coins.binary_search(&handful.coin).is_ok()
    };
    require(payment.iter().all(is_real), || "a payment is not made of the puzzle's coins")?;
    let is_in_order = payment.is_sorted_by(|first, second| first.coin > second.coin);
    require(is_in_order, || "a payment does not run from its largest coin down")
}

/// If 0 is least and no coin leads from a listed amount to below another, each one is least.
fn require_least(payments: &[Payment], coins: &[u64]) -> Result<(), Unconfirmed> {
    let smallest = coins[0];
    let is_complete = payments.len() as u64 == smallest && smallest <= MOST_REMAINDERS_SHOWN;
    require(is_complete, || "there is not one payment for each remainder")?;
    payments.iter().try_for_each(|payment| require_payment(payment, coins))?;
    let least: Option<Vec<u64>> = payments.iter().map(|p| worth(p).try_into().ok()).collect();
    let least = least.filter(|least| least[0] == 0).unwrap_or_default();
    let stands = |(remainder, &amount): (u64, &u64)| {
        let mut next = coins.iter().map(|&coin| amount.saturating_add(coin));
        amount % smallest == remainder && next.all(|sum| least[(sum % smallest) as usize] <= sum)
    };
    require(
        !least.is_empty() && (0..).zip(&least).all(stands),
        || "a payment is not the least with its remainder",
    )
}

/// The one claim that follows `valid`.
pub(super) fn value(case: &Case<Change>, run: &Run) -> Judged {
    let puzzle = &*case.puzzle;
    let (amount, usable) = (puzzle.amount(), puzzle.usable_coins());
    let unit = common_divisor(usable);
    let in_units: Vec<u64> = usable.iter().map(|coin| coin / unit).collect();
    let (units, is_whole) = (&amount / unit, &amount % unit == 0);
    let indivisible = || Verified(format!("only multiples of {unit} can be paid"));
    if is_whole && let Some(reason) = by_loops(&units, &in_units, case, run)? {
        return Ok(Recomputed(format!("trying each number of the larger coins {reason}")));
    }
    match (&puzzle.question, &case.outcome) {
        (Question::Frobenius, _) => frobenius(case, run),
        (_, Outcome::Counted { count }) if !is_whole => {
            require(count.0.is_zero(), || "there is no way to pay").map(|()| indivisible())
        }
        (_, Outcome::Counted { count }) => {
            let (prime, caveat) = Prime::large();
            let agrees = count::ways(&units, &in_units, prime, run)? == prime.of(count);
            require(agrees, || "adding up in columns gives another count")?;
            Ok(Recomputed(format!("adding up in columns agrees {caveat}")))
        }
        (_, Outcome::Paid { payment }) if is_plainly_fewest(payment, usable) => {
            Ok(Verified("fewer coins fall short, even if all are the largest".into()))
        }
        (_, Outcome::Paid { payment }) => {
            let fewest = plain::fewest(&units, &in_units, run)?.unwrap_or_default();
            let is_fewest = size(payment) == IBig::from(fewest.clone());
            require(is_fewest, || format!("it can be paid in {}", counted(&fewest, "coin")))?;
            Ok(Recomputed("working up through the amounts finds no fewer coins".into()))
        }
        _ if !is_whole => Ok(indivisible()),
        _ => {
            require(plain::fewest(&units, &in_units, run)?.is_none(), || "it can be paid")?;
            Ok(Recomputed("working up through the amounts finds no payment".into()))
        }
    }
}

/// The loops get about as many steps as the tables would need, and may leave the matter to them.
fn by_loops(
    amount: &UBig,
    coins: &[u64],
    case: &Case<Change>,
    run: &Run,
) -> Result<Option<&'static str>, Unconfirmed> {
    let steps = coins.last().map_or(0, |largest| largest * 16);
    let (Some(mut loops), Ok(amount)) = (Loops::new(coins, steps, run), u128::try_from(amount))
    else {
        return Ok(None);
    };
    let (limit, reason) = match (&case.puzzle.question, &case.outcome) {
        (_, Outcome::Counted { count }) => {
            let Ok(amount) = u64::try_from(amount) else { return Ok(None) };
            let Some(ways) = loops.ways(amount)? else { return Ok(None) };
            require(count.0 == ways.into(), || format!("there are {}", counted(ways, "way")))?;
            return Ok(Some("agrees"));
        }
        (_, Outcome::Paid { payment })
            if !is_plainly_fewest(payment, case.puzzle.usable_coins()) =>
        {
            (size(payment).try_into().unwrap_or(u128::MAX), "finds no fewer")
        }
        (Question::Fewest { .. }, Outcome::Impossible) => (u128::MAX, "finds no payment"),
        _ => return Ok(None),
    };
    let pays = loops.pays_in_under(limit, amount)?;
    require(pays != Some(true), || {
        if limit == u128::MAX { "it can be paid" } else { "fewer coins will do" }
    })?;
    Ok(pays.map(|_| reason))
}

pub(super) fn is_plainly_fewest(payment: &[Handful], usable: &[u64]) -> bool {
    usable.last().is_none_or(|&largest| (size(payment) - 1) * largest < worth(payment))
}

fn frobenius(case: &Case<Change>, run: &Run) -> Judged {
    let coins = &case.puzzle.coins[..];
    let no_largest = match common_divisor(coins) {
        1 => (coins[0] == 1).then(|| "every amount can be paid".to_owned()),
        unit => Some(format!("only multiples of {unit} can be paid")),
    };
    let largest = match (&case.outcome, no_largest) {
        (Outcome::Unpayable { largest }, None) => largest,
        (Outcome::Unpayable { .. }, Some(reason)) => return Err(Unconfirmed::Refuted(reason)),
        (_, Some(reason)) => return Ok(Verified(reason)),
        (_, None) => {
            let reason = "the coins have no common divisor, so all large amounts can be paid";
            return Err(Unconfirmed::Refuted(reason.into()));
        }
    };
    let (expected, how) = match (case.proof.least_payments.iter().map(|p| worth(p)).max(), coins) {
        (Some(last), _) => (last - coins[0], Verified("it follows from the least payments".into())),
        (None, &[a, b]) => (
            IBig::from(a) * b - a - b,
            ByTheorem("by Sylvester's formula it is ab - a - b, for the coins a and b".into()),
        ),
        (None, &[a, b, c]) if a > MOST_REMAINDERS_SEARCHED => (
            loops::largest_unpayable([a, b, c], run)?.into(),
            ByTheorem("Rødseth's formula for three coins gives it".into()),
        ),
        (None, _) => (
            plain::largest_unpayable(coins, run)?.into(),
            Recomputed("a search of the amounts in rising order agrees".into()),
        ),
    };
    require(largest.0 == expected, || format!("the largest unpayable amount is {expected}"))?;
    Ok(how)
}

pub(super) fn listing(case: &Case<Change>) -> Option<Listing<'_>> {
    let Question::All { amount } = &case.puzzle.question else { return None };
    let count =
        if let Outcome::Counted { count } = &case.outcome { Some(count.clone()) } else { None };
    Some(Listing::of(count, move |payment: Payment| {
        require_payment(&payment, &case.puzzle.coins)?;
        require(worth(&payment) == amount.0, || "the coins do not add up to the amount")?;
        Ok(Replayed::new(show::spelled(&payment)))
    }))
}
