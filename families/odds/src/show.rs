//! The answer in words.

use dashu_base::BitTest;
use munchhausen_core::family::Case;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::{Odds, Outcome, Puzzle};

const LONGEST_FRACTION: usize = 200;

/// "51 coins against 50", "3d6 against 2d6".
pub(super) fn game(puzzle: &Puzzle) -> String {
    match puzzle {
        Puzzle::Coins { first, second, bias } if *bias == Real::ratio(1, 2) => {
            format!("{} against {second}", counted(first, "fair coin"))
        }
        Puzzle::Coins { first, second, bias } => {
            format!("{} against {second}, each heads with chance {bias}", counted(first, "coin"))
        }
        Puzzle::Dice { first, second } => {
            format!("{}d{} against {}d{}", first.count, first.sides, second.count, second.sides)
        }
    }
}

fn aim(puzzle: &Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Coins { .. } => "the first player throws more heads",
        Puzzle::Dice { .. } => "the first player throws the higher total",
    }
}

/// To four places. A chance that is neither 0 nor 1 is never rounded to them.
pub(super) fn percent(ways: &Big, out_of: &Big) -> String {
    let (ways, out_of) = (&ways.0, &out_of.0);
    let millionths = Big((ways * 2_000_000_u32 + out_of) / (out_of * 2_u8));
    match millionths.to::<u32>().unwrap_or_default() {
        0 if !ways.is_zero() => "<0.0001%".into(),
        1_000_000 if ways != out_of => ">99.9999%".into(),
        parts => format!("{}.{:04}%", parts / 10_000, parts % 10_000),
    }
}

pub(super) fn task(puzzle: &Puzzle) -> String {
    format!("With {}, what is the chance that {}?", game(puzzle), aim(puzzle))
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    Report::new(task(puzzle))
}

pub(super) fn answer(case: &Case<Odds>) -> Report {
    let puzzle = &*case.puzzle;
    let Outcome::Solved { wins, ties, losses, out_of } = &case.outcome else {
        return Report::new(format!("The chances with {} are not known.", game(puzzle)));
    };
    // Writing out a million digits would take longer than finding them did.
    let exact = [wins, ties, losses].map(|ways| {
        let chance =
            Some(puzzle.chance(ways)).filter(|it| it.bottom.bit_len() <= 4 * LONGEST_FRACTION);
        chance.map(|it| it.written()).filter(|fraction| fraction.len() <= LONGEST_FRACTION)
    });
    let chance = match (&exact[0], percent(wins, out_of)) {
        (Some(exact), _) => exact.clone(),
        (_, bound) if bound.starts_with(['<', '>']) => bound,
        (_, rounded) => format!("about {rounded}"),
    };
    let mut report =
        Report::new(format!("With {}, the chance that {} is {chance}.", game(puzzle), aim(puzzle)));
    let row = |((name, ways), exact): ((&str, &Big), &Option<String>)| {
        let exact = exact.as_deref().unwrap_or("abridged");
        vec![name.into(), percent(ways, out_of), exact.into()]
    };
    let named = [("wins", wins), ("ties", ties), ("loses", losses)];
    let rows: Vec<_> = named.into_iter().zip(&exact).map(row).collect();
    report.table(&["first player", "chance", "exactly"], &rows);
    if exact.contains(&None) {
        report.paragraph(format!(
            "Fractions past {LONGEST_FRACTION} characters are abridged. -q prints the chance of a \
             win in full, and --json has all three."
        ));
    }
    for line in reason(puzzle) {
        report.paragraph(line);
    }
    report
}

fn reason(puzzle: &Puzzle) -> Vec<String> {
    let one_more = |more: &str| {
        format!(
            "The {more} player has one coin more, and so throws either more heads or more tails \
             than the other, but never both.\nTurning every coin over exchanges these two cases. \
             The coins are fair, so each has the chance 1/2."
        )
    };
    let alike = "The players throw alike, so a win is as likely as a loss: each has half of what \
                 the ties leave.";
    let symmetry = match *puzzle {
        Puzzle::Dice { first, second } => (first == second).then(|| alike.into()),
        Puzzle::Coins { first, second, .. } if first == second => Some(alike.into()),
        Puzzle::Coins { first, second, ref bias } => (first.abs_diff(second) == 1
            && *bias == Real::ratio(1, 2))
        .then(|| one_more(if first > second { "first" } else { "second" })),
    };
    let (score, terms) = match puzzle {
        Puzzle::Coins { .. } => {
            ("number of heads", "n coins of bias p show k heads with chance C(n,k) p^k (1-p)^(n-k)")
        }
        Puzzle::Dice { .. } => (
            "total",
            "the ways for n dice of s sides to total k are the coefficient of x^k in (x + ... + x^s)^n",
        ),
    };
    let sum = format!(
        "The chances are exact. A win is the sum, over each {score}, of the chance that the first \
         player throws it and the second less:\n{terms}."
    );
    symmetry.into_iter().chain([sum]).collect()
}
