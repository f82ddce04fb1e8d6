//! A puzzle and its answer in words.

use dashu_int::{IBig, UBig};
use munchhausen_core::family::Case;
use munchhausen_core::report::Report;
use munchhausen_core::text::{counted, listed};

use super::{Change, Handful, Outcome, Puzzle, Question, check, common_divisor, size, worth};

const MOST_COINS_LISTED: usize = 40;

/// "1x50 + 2x25": one coin of 50 and two of 25.
pub(super) fn spelled(payment: &[Handful]) -> String {
    let terms: Vec<_> = payment.iter().map(|h| format!("{}x{}", h.count, h.coin)).collect();
    if terms.is_empty() { "no coins".into() } else { terms.join(" + ") }
}

pub(super) fn coin_line(coins: &[u64]) -> String {
    let mut items: Vec<String> = Vec::new();
    for range in coins.chunk_by(|low, high| low + 1 == *high) {
        match range {
            [first, _, _, .., last] => items.push(format!("{first}..{last}")),
            _ => items.extend(range.iter().map(u64::to_string)),
        }
    }
    if items.len() > MOST_COINS_LISTED {
        items.truncate(MOST_COINS_LISTED);
        items.push(format!("more (abridged: {} in all)", coins.len()));
    }
    format!("Coins: {}.", listed(items))
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    match &puzzle.question {
        Question::Count { amount } => format!("In how many ways can {amount} be paid?"),
        Question::All { amount } => format!("What are all the ways to pay {amount}?"),
        Question::Fewest { amount } => format!("How few coins can pay {amount}?"),
        Question::Frobenius => "What is the largest amount that cannot be paid?".into(),
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    let mut report = Report::new(task(puzzle));
    report.paragraph(coin_line(&puzzle.coins)).line("There are any number of each.");
    if matches!(puzzle.question, Question::Count { .. } | Question::All { .. }) {
        report.line("The order of the coins does not matter.");
    }
    report
}

pub(super) fn headline(case: &Case<Change>) -> String {
    let amount = case.puzzle.amount();
    match (&case.outcome, &case.puzzle.question) {
        (Outcome::Counted { count }, _) => {
            format!("{amount} can be paid in {}.", counted(count, "way"))
        }
        (Outcome::Paid { payment }, _) => {
            format!("{amount} takes {}, the fewest possible.", counted(size(payment), "coin"))
        }
        (Outcome::Unpayable { largest }, _) => {
            format!("The largest amount that cannot be paid is {largest}.")
        }
        (Outcome::Impossible, Question::Frobenius) => {
            "Impossible: there is no largest amount that cannot be paid.".into()
        }
        (Outcome::Impossible, _) => format!("Impossible: {amount} cannot be paid."),
        (Outcome::GaveUp, _) => {
            format!("Unfinished, with no answer so far. {}", task(&case.puzzle))
        }
    }
}

pub(super) fn answer(case: &Case<Change>) -> Report {
    let puzzle = &*case.puzzle;
    let mut report = Report::new(headline(case));
    report.line(coin_line(&puzzle.coins));
    match (&case.outcome, &puzzle.question) {
        (Outcome::GaveUp, _) => {}
        (Outcome::Unpayable { .. }, _) => explain_largest(&mut report, case),
        (_, Question::Frobenius) => {
            report.paragraph(match common_divisor(&puzzle.coins) {
                1 => "With a coin of 1, every amount can be paid.".into(),
                unit => format!("Only multiples of {unit} can be paid, and the rest never end."),
            });
        }
        (Outcome::Paid { payment }, _) => explain_fewest(&mut report, puzzle, payment),
        (Outcome::Counted { count }, _) if !count.0.is_zero() => explain_count(&mut report, puzzle),
        _ => _ = report.paragraph(why_unpayable(puzzle)),
    }
    report
}

fn why_unpayable(puzzle: &Puzzle) -> String {
    let usable = puzzle.usable_coins();
    match common_divisor(usable) {
        _ if usable.is_empty() => "Every coin is larger than the amount.".into(),
        unit if puzzle.amount() % unit != 0 => {
            format!("Every coin that fits is a multiple of {unit}, and the amount is not.")
        }
        _ => "No sum of these coins is equal to it: every possibility was ruled out.".into(),
    }
}

fn explain_count(report: &mut Report, puzzle: &Puzzle) {
    if puzzle.amount().is_zero() {
        report.paragraph("The one way is to hand over no coins.");
    } else if let Question::All { .. } = puzzle.question {
        report.paragraph("In the list, 2x5 is two coins of 5.");
    } else {
        report.sum_up("").paragraph("Two ways are the same if they have as many of each coin.");
    }
}

/// The coins that always taking the largest that fits would use, and what it would leave unpaid.
pub(super) fn greedily(puzzle: &Puzzle) -> (UBig, UBig) {
    let take =
        |(coins, rest): (UBig, UBig), &coin: &u64| (coins + &rest / coin, rest % UBig::from(coin));
    puzzle.usable_coins().iter().rev().fold((UBig::ZERO, puzzle.amount()), take)
}

fn explain_fewest(report: &mut Report, puzzle: &Puzzle, payment: &[Handful]) {
    let Some(&largest) = puzzle.usable_coins().last() else { return };
    let (amount, fewest) = (puzzle.amount(), size(payment));
    let sum = format!("{amount} = {}", spelled(payment));
    report.sum_up(&sum).block([sum]);
    report.paragraph(if check::is_plainly_fewest(payment, puzzle.usable_coins()) {
        format!("Fewer coins would make at most {}.", (&fewest - 1) * largest)
    } else {
        format!(
            "Every way to make up the remainder on division by {largest} from smaller coins\n\
             was tried or ruled out, and none needs fewer coins in all."
        )
    });
    let (greedy, rest) = greedily(puzzle);
    if !rest.is_zero() {
        report.line(format!("Always taking the largest coin that fits would leave {rest} unpaid."));
    } else if IBig::from(greedy.clone()) > fewest {
        report.line(format!("Always taking the largest coin that fits would need {greedy}."));
    }
}

fn explain_largest(report: &mut Report, case: &Case<Change>) {
    let (coins, payments) = (&case.puzzle.coins, &case.proof.least_payments);
    let smallest = coins[0];
    let Outcome::Unpayable { largest } = &case.outcome else { return };
    report.paragraph(format!(
        "For each remainder on division by {smallest}, take the least amount that can be paid.\n\
         More coins of {smallest} pay every larger amount with that remainder."
    ));
    if !payments.is_empty() {
        let row = |(remainder, payment): (usize, &Vec<Handful>)| {
            vec![remainder.to_string(), worth(payment).to_string(), spelled(payment)]
        };
        let rows: Vec<_> = payments.iter().enumerate().map(row).collect();
        report.table(&["remainder", "least amount", "payment"], &rows);
    }
    let last = &largest.0 + smallest;
    report.paragraph(format!(
        "The largest of these is {last}, so the last gap is {last} - {smallest} = {largest}."
    ));
    if let [a, b] = coins[..] {
        report.line(format!("That is Sylvester's formula for two coins: {a}*{b} - {a} - {b}."));
    }
}
