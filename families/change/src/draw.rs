//! Coins in a row, or the amounts in columns by their remainder, with the gaps marked.

use munchhausen_core::family::Case;
use munchhausen_core::picture::{Ink, Scene, Shape, title_or};

use super::{Change, Outcome, Payment, show, worth};

const MOST_COINS_DRAWN: usize = 40;
const COINS_IN_ROW: usize = 10;
const COIN_PITCH: (f64, f64) = (72.0, 90.0);
const MOST_ROWS_OF_AMOUNTS: u64 = 60;
const CELL: (f64, f64) = (42.0, 26.0);

pub(super) fn answer(case: &Case<Change>) -> Scene {
    let title = show::headline(case);
    let least_payments = &case.proof.least_payments;
    match &case.outcome {
        Outcome::Paid { payment } => {
            row(title, payment.iter().map(|h| (h.coin, format!("× {}", h.count))).collect())
        }
        Outcome::Unpayable { .. } if !least_payments.is_empty() => amounts(title, least_payments),
        _ => coins(title, &case.puzzle.coins),
    }
}

pub(super) fn coins(title: String, coins: &[u64]) -> Scene {
    row(title, coins.iter().map(|&coin| (coin, String::new())).collect())
}

/// Coins, each with a label under it.
fn row(title: String, coins: Vec<(u64, String)>) -> Scene {
    let title = title_or(title, "Making change");
    let drawn = &coins[..coins.len().min(MOST_COINS_DRAWN)];
    let width = drawn.len().min(COINS_IN_ROW) as f64 * COIN_PITCH.0;
    let height = drawn.len().div_ceil(COINS_IN_ROW) as f64 * COIN_PITCH.1;
    let mut scene = Scene::new(title, width, height);
    let fitted = |point, text: &str| {
        let size = (100.0 / text.chars().count().max(1) as f64).min(17.0);
        Shape::text(point, size, if text.len() <= 22 { text } else { "× …" })
    };
    for (index, (coin, label)) in drawn.iter().enumerate() {
        let x = ((index % COINS_IN_ROW) as f64 + 0.5) * COIN_PITCH.0;
        let y = (index / COINS_IN_ROW) as f64 * COIN_PITCH.1 + 33.0;
        scene.add(Shape::circle((x, y), 31.0).fill(Ink::Tint(index)).stroke(Ink::Dark, 1.5));
        scene.add(fitted((x, y), &coin.to_string()).bold()).add(fitted((x, y + 44.0), label));
    }
    if drawn.len() < coins.len() {
        scene.frame(format!("Abridged: the first {MOST_COINS_DRAWN} of {} coins.", coins.len()));
    }
    scene
}

fn amounts(title: String, least_payments: &[Payment]) -> Scene {
    let least: Vec<u64> = least_payments.iter().flat_map(|p| worth(p).try_into()).collect();
    let columns = least.len() as u64;
    let last = least.iter().copied().max().unwrap_or_default();
    let all_rows = last / columns + 1;
    let rows = all_rows.min(MOST_ROWS_OF_AMOUNTS);
    let mut scene = Scene::new(title, columns as f64 * CELL.0, rows as f64 * CELL.1);
    for amount in 0..rows * columns {
        let (x, y) = ((amount % columns) as f64 * CELL.0, (amount / columns) as f64 * CELL.1);
        let (face, ink) = match least[(amount % columns) as usize] {
            _ if amount + columns == last => (Ink::Bad, Ink::Paper),
            first if amount >= first => (Ink::Tint(2), Ink::Dark),
            _ => (Ink::Faint, Ink::Grey),
        };
        scene.add(Shape::rect((x, y), CELL.0 - 2.0, CELL.1 - 2.0).corners(4.0).fill(face));
        let middle = (x + CELL.0 / 2.0 - 1.0, y + CELL.1 / 2.0 - 1.0);
        scene.add(Shape::text(middle, 13.0, amount).fill(ink));
    }
    let mut caption =
        format!("Green amounts can be paid. Each coin of {columns} more moves one row down.");
    if rows < all_rows {
        caption += &format!(" Abridged: the first {rows} rows.");
    }
    scene.frame(caption);
    scene
}
