//! The table that a pupil would fill in: a row for each amount, and a column for each coin.

use munchhausen_core::Run;
use munchhausen_core::family::{Case, Explained, Explanation, Unexplained};
use munchhausen_core::picture::{Ink, Scene, Shape};
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::{Change, Question, common_divisor, show};

const MOST_ROWS: u64 = 120;
const MOST_COINS: usize = 10;
const CELL: (f64, f64) = (64.0, 22.0);

/// A column tells what can be done with its coin and the smaller ones.
struct Table<'a> {
    coins: &'a [u64],
    amounts: Vec<u64>,
    /// Ways, or the fewest coins. `None` where the amount cannot be paid.
    columns: Vec<Vec<Option<u64>>>,
    is_fewest: bool,
}

pub(super) fn table(case: &Case<Change>, _: &Run) -> Explained {
    let (puzzle, coins) = (&*case.puzzle, case.puzzle.usable_coins());
    if matches!(puzzle.question, Question::Frobenius) || coins.is_empty() {
        return Err(Unexplained::Needless);
    }
    // The smallest coin alone is easy, so only the steps of the others need rows.
    let step = common_divisor(if coins.len() > 1 { &coins[1..] } else { coins });
    let amount = u64::try_from(puzzle.amount()).ok().filter(|amount| amount / step < MOST_ROWS);
    let amount = amount.filter(|_| coins.len() <= MOST_COINS).ok_or_else(|| {
        Unexplained::Because(format!(
            "its table would have over {MOST_ROWS} rows or {MOST_COINS} coins"
        ))
    })?;
    let amounts = (0..=amount / step).map(|row| amount % step + row * step).collect();
    let is_fewest = matches!(puzzle.question, Question::Fewest { .. });
    let mut table = Table { coins, amounts, columns: Vec::new(), is_fewest };
    (0..coins.len()).for_each(|column| table.fill(column));
    Ok(Explanation { report: table.report(case), scene: Some(table.scene(case)) })
}

impl Table<'_> {
    /// The row of what is left to pay after one of the column's coins.
    fn earlier(&self, column: usize, row: usize) -> Option<usize> {
        self.amounts.binary_search(&self.amounts[row].checked_sub(self.coins[column])?).ok()
    }

    fn fill(&mut self, column: usize) {
        let (coin, mut cells) = (self.coins[column], Vec::<Option<u64>>::new());
        for (row, amount) in self.amounts.iter().enumerate() {
            cells.push(match self.columns.last() {
                None => {
                    (amount % coin == 0).then_some(if self.is_fewest { amount / coin } else { 1 })
                }
                Some(left) => {
                    let with = self.earlier(column, row).and_then(|above| cells[above]);
                    let parts =
                        left[row].into_iter().chain(with.map(|it| it + u64::from(self.is_fewest)));
                    parts.reduce(if self.is_fewest { u64::min } else { u64::saturating_add })
                }
            });
        }
        self.columns.push(cells);
    }

    fn cell(&self, column: usize, row: usize) -> String {
        let nothing = if self.is_fewest { "-" } else { "0" };
        self.columns[column][row].map_or(nothing.into(), |number| number.to_string())
    }

    fn title(&self, column: usize) -> String {
        format!("{} {}", if column == 0 { "only" } else { "also" }, self.coins[column])
    }

    /// How a column is filled, with its last cell as the example.
    fn reason(&self, column: usize) -> String {
        let (coin, last) = (self.coins[column], self.amounts.len() - 1);
        let Some(above) = self.earlier(column, last).filter(|_| column > 0) else {
            let what = if self.is_fewest {
                "divide to get the number of coins"
            } else {
                "there is one way"
            };
            return format!(
                "With only coins of {coin}, {what} if {coin} goes into the amount, and no way if not."
            );
        };
        let [without, with, both] = [(column - 1, last), (column, above), (column, last)]
            .map(|(column, row)| self.cell(column, row));
        let (amount, rest) = (self.amounts[last], self.amounts[above]);
        let sum = match self.is_fewest {
            true => format!("that takes {without}, or 1 more than {with}; the better is {both}"),
            false => format!("{without} + {with} = {}", counted(both, "way")),
        };
        format!(
            "Allow {coin} too. Pay {amount} with no {coin}, or with one {coin} and then {rest} more: {sum}."
        )
    }

    fn rule(&self) -> &'static str {
        match self.is_fewest {
            true => {
                "A cell is the fewest coins that pay its row's amount, or - if none do. Either leave out the column's coin (look left), or use one of it and pay what is left (look up, and add 1)."
            }
            false => {
                "A cell counts the ways to pay its row's amount. Those without the column's coin are in the cell on the left. Those with it are as many as the ways to pay what is left after one such coin, higher in the same column. Add the two."
            }
        }
    }

    fn ending(&self) -> String {
        let corner = self.cell(self.coins.len() - 1, self.amounts.len() - 1);
        format!("The last cell has the whole amount and all the coins: {corner}.")
    }

    fn report(&self, case: &Case<Change>) -> Report {
        let (columns, mut report) = (0..self.coins.len(), Report::new(show::headline(case)));
        report.line(show::coin_line(&case.puzzle.coins));
        report
            .paragraph("Make a table, and allow one more kind of coin in each column.")
            .line(self.rule());
        let titles = Vec::from_iter(columns.clone().map(|column| self.title(column)));
        let row = |(row, amount): (usize, &u64)| {
            let cells = columns.clone().map(|column| self.cell(column, row));
            std::iter::once(amount.to_string()).chain(cells).collect()
        };
        let titles =
            Vec::from_iter(std::iter::once("amount").chain(titles.iter().map(String::as_str)));
        report.table(&titles, &Vec::from_iter(self.amounts.iter().enumerate().map(row))).gap();
        columns.for_each(|column| _ = report.line(self.reason(column)));
        report.paragraph(self.ending());
        report
    }

    fn scene(&self, case: &Case<Change>) -> Scene {
        let (columns, last) = (self.coins.len(), self.amounts.len() - 1);
        let size = ((columns + 1) as f64 * CELL.0, (last + 2) as f64 * CELL.1);
        let mut scene = Scene::new(show::headline(case), size.0, size.1);
        // The titles take the first row and the first column.
        let text = |across: usize, down: usize, text: String| {
            Shape::text(((across as f64 + 0.5) * CELL.0, (down as f64 + 0.5) * CELL.1), 13.0, text)
        };
        let mark = |column: usize, row: usize, tint| {
            let corner = ((column + 1) as f64 * CELL.0, (row + 1) as f64 * CELL.1);
            Shape::rect(corner, CELL.0, CELL.1).corners(4.0).fill(Ink::Tint(tint))
        };
        scene.add(text(0, 0, "amount".into()).bold());
        scene
            .add_all((1..).zip(&self.amounts).map(|(row, it)| text(0, row, it.to_string()).bold()));
        scene.add_all((0..columns).map(|column| text(column + 1, 0, self.title(column)).bold()));
        scene.frame(self.rule()).draw("marks", Vec::new());
        for column in 0..columns {
            let mut marks = vec![mark(column, last, 2)];
            if let Some(above) = self.earlier(column, last).filter(|_| column > 0) {
                marks.extend([mark(column - 1, last, 0), mark(column, above, 1)]);
            }
            let cells = (0..=last).map(|row| text(column + 1, row + 1, self.cell(column, row)));
            scene
                .frame(self.reason(column))
                .draw("marks", marks)
                .draw(column.to_string(), cells.collect());
        }
        scene.frame(self.ending()).draw("marks", vec![mark(columns - 1, last, 2)]);
        scene.stepped()
    }
}
