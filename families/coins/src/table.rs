//! `coins table`: its rows in each form, and its plot.

use munchhausen_core::family::{Case, Rows};
use munchhausen_core::layout::{Layout, Row};
use munchhausen_core::picture::{Ink, Plot, Scene, Series};

use super::{Best, Coins, Others, Outcome, Puzzle, Step};

#[derive(Clone, Copy, clap::Args)]
#[group(multiple = false)]
pub struct Form {
    /// Print comma-separated values
    #[arg(long)]
    csv: bool,
    /// Print a(n) as an OEIS b-file, up to the first open term
    #[arg(long)]
    bfile: bool,
    /// Print each proof in plain text, with its multipliers
    #[arg(long)]
    proofs: bool,
}

struct Entry<'a> {
    coins: u32,
    lower: u32,
    best: &'a Best,
    others: Others,
}

fn entry(case: &Case<Coins>) -> Option<Entry<'_>> {
    let Outcome::Proof { best, lower_bound, others } = &case.outcome else { return None };
    Some(Entry { coins: case.puzzle.coins, lower: *lower_bound, best, others: (*others)? })
}

pub fn rows(puzzles: Vec<Puzzle>, form: Form, most: u32) -> Rows<Coins> {
    let digits = most.to_string().len();
    let layout = match form {
        Form { csv: true, .. } => Layout::Csv(
            ["n", "lower", "upper", "b", "chain", "halving", "thirds"].map(String::from).into(),
        ),
        Form { bfile: true, .. } => Layout::BFile,
        Form { proofs: true, .. } => Layout::Lines,
        _ => Layout::Columns(
            [
                ("n", digits),
                ("a(n)", if digits > 4 { 6 } else { 5 }),
                ("b(n)", 1),
                ("chain", digits),
                ("halving", 2),
                ("thirds", 2),
            ]
            .map(|(title, width)| (title.into(), width))
            .into(),
        ),
    };
    let row = move |case: &Case<Coins>| {
        entry(case).map_or(Row::Cells(Vec::new()), |e| e.row(form, &case.proof.steps))
    };
    let first = most as usize + 1 - puzzles.len();
    Rows { first, puzzles, layout, row: Box::new(row), plot }
}

impl Entry<'_> {
    fn row(&self, form: Form, steps: &[Step]) -> Row {
        let (coins, lower, upper) = (self.coins, self.lower, self.best.length());
        let rest = [self.others.some_coin, coins - 1, self.others.halving, self.others.thirds];
        let bounds = if lower == upper { upper.to_string() } else { format!("{lower}..{upper}") };
        let cells = |first: Vec<String>| {
            Row::Cells(
                [vec![coins.to_string()], first, rest.map(|n| n.to_string()).into()].concat(),
            )
        };
        match form {
            Form { csv: true, .. } => cells(vec![lower.to_string(), upper.to_string()]),
            Form { bfile: true, .. } if lower < upper => Row::End(format!(
                "The b-file stops here: a({coins}) is open, between {lower} and {upper}."
            )),
            Form { bfile: true, .. } => Row::Cells(vec![coins.to_string(), bounds]),
            Form { proofs: true, .. } => {
                let weighings = self.best.weighings.iter().map(ToString::to_string);
                Row::Cells(std::iter::once(self.heading(steps)).chain(weighings).collect())
            }
            _ => cells(vec![bounds]),
        }
    }

    fn heading(&self, steps: &[Step]) -> String {
        let terms = match steps {
            [] if self.coins == 1 => &[][..],
            [Step::Sort { multipliers }] if !self.best.by_search => multipliers,
            _ => {
                return format!(
                    "# n={} (one set of multipliers does not certify this proof)",
                    self.coins
                );
            }
        };
        let multiplier =
            |index: u32| terms.iter().find(|term| term.0 == index).map_or(0, |term| term.1);
        let multipliers: String =
            (0..self.best.length()).map(|index| format!(" {}", multiplier(index))).collect();
        format!("# n={} multipliers{multipliers}", self.coins)
    }
}

fn plot(cases: &[&Case<Coins>]) -> Scene {
    let entries = Vec::from_iter(cases.iter().filter_map(|case| entry(case)));
    let series = |label, ink, dashed, height: fn(&Entry<'_>) -> u32| {
        let points =
            entries.iter().map(|entry| (entry.coins.into(), height(entry).into())).collect();
        Series { label, ink, dashed, points }
    };
    let series = vec![
        series("halving", Ink::Grey, false, |entry| entry.others.halving),
        series("thirds", Ink::Grey, true, |entry| entry.others.thirds),
        series("a(n), fewest found", Ink::Accent, false, |entry| entry.best.length()),
        series("a(n), lower bound", Ink::Bad, true, |entry| entry.lower),
        series("b(n)", Ink::Good, false, |entry| entry.others.some_coin),
    ];
    Plot {
        title: "Weighings that prove n coins",
        x_label: "coins",
        y_label: "weighings",
        is_logarithmic: false,
        series,
    }
    .scene()
}
