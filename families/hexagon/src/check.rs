//! Judges an answer by adding up its rows, by arithmetic on its obstacle, and by the plain search.

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::rules::{Shape, across};
use super::{Hexagon, MOST_BOARD_ORDER, Obstacle, Outcome, Puzzle, Question, plain, show};

pub(super) fn judge(claim: Claim, case: &Case<Hexagon>, run: &Run) -> Judged {
    let puzzle = &*case.puzzle;
    match (claim, &case.outcome) {
        (Claim::Valid, _) => valid(case),
        (Claim::Count, Outcome::Counted { count, raw_count, .. }) => {
            let enough = count.to::<u64>().map_or(u64::MAX, |count| count.saturating_add(1));
            let plain::Tally { raw, distinct } = plain::count(puzzle, enough, run)?;
            require(distinct < enough, || format!("a plain search finds more than {count}"))?;
            let fact = format!(
                "a plain search finds {}, or {distinct} up to rotation and reflection",
                counted(raw, "board")
            );
            require(Big::of(distinct) == *count && Big::of(raw) == *raw_count, || &fact)?;
            Ok(Confirmed::Recomputed(fact))
        }
        (Claim::Count | Claim::Impossible, Outcome::Impossible) => match &case.proof.obstacle {
            Some(obstacle) => obstructed(puzzle, obstacle),
            None => {
                require(plain::count(puzzle, 1, run)?.raw == 0, || "a plain search finds a board")?;
                Ok(Confirmed::Recomputed("a plain search finds no board".into()))
            }
        },
        (Claim::Bounds, Outcome::GaveUp { at_least, .. }) => match at_least.to::<u64>() {
            Some(0 | 1) => {
                Ok(Confirmed::Verified("it counts no board that it does not show".into()))
            }
            wanted => {
                let found = plain::count(puzzle, wanted.unwrap_or(u64::MAX), run)?.distinct;
                require(Some(found) == wanted, || format!("a plain search finds only {found}"))?;
                Ok(Confirmed::Recomputed(format!("a plain search finds {found} too")))
            }
        },
        _ => Err(Unconfirmed::another_question()),
    }
}

fn valid(case: &Case<Hexagon>) -> Judged {
    let (puzzle, zero) = (&*case.puzzle, Big::default());
    let counting = puzzle.question != Question::Find;
    let (fits, consistent) = match &case.outcome {
        Outcome::Found { .. } => (!counting, true),
        Outcome::Counted { count, raw_count, .. } => {
            (counting, zero < *count && *raw_count == Big(&count.0 * fixing_symmetries(puzzle)))
        }
        Outcome::Impossible => (true, true),
        Outcome::GaveUp { at_least, board: None } => (true, *at_least == zero),
        Outcome::GaveUp { at_least, board: Some(_) } => (counting, *at_least > zero),
    };
    require_asked(fits)?;
    require(consistent, || "the result contradicts itself")?;
    if let Some(obstacle) = &case.proof.obstacle {
        require(
            matches!(case.outcome, Outcome::Impossible),
            || "the proof contradicts the result",
        )?;
        obstructed(puzzle, obstacle)?;
    }
    match case.outcome.board() {
        Some(board) => magic(puzzle, board),
        None => Ok(Confirmed::Verified("the result answers the question".into())),
    }
}

/// No number is repeated, so a board's image qualifies just when the given cells stay in place.
fn fixing_symmetries(puzzle: &Puzzle) -> usize {
    let fixes = |to: &&Vec<usize>| {
        (0..to.len()).all(|cell| to[cell] == cell || puzzle.given_at(cell).is_none())
    };
    let order = puzzle.order.min(MOST_BOARD_ORDER);
    Shape::new(order).symmetries().iter().filter(fixes).count()
}

fn magic(puzzle: &Puzzle, board: &[i64]) -> Judged {
    require(puzzle.shares_total(), || "the rows cannot share the total of the numbers")?;
    let (first, last) = (puzzle.from, puzzle.last());
    let mut sorted = board.to_vec();
    sorted.sort_unstable();
    require(sorted.into_iter().eq(first..=last), || {
        format!("the board does not hold each of {first} to {last} once")
    })?;
    for (given, number) in puzzle.given.iter().zip(board) {
        require(given.is_none_or(|given| given == *number), || {
            format!("{number} stands where another number is given")
        })?;
    }
    let rows = Shape::new(puzzle.order).rows();
    for (row, cells) in rows.iter().enumerate() {
        let sum: i128 = cells.iter().map(|&cell| i128::from(board[cell])).sum();
        let wanted = puzzle.sum(cells.len());
        require(sum == wanted, || {
            format!("row {} adds up to {sum}, not {wanted}", show::row_name(puzzle, row))
        })?;
    }
    let rows = rows.len();
    Ok(Confirmed::Verified(format!(
        "each number is used once, and all {rows} rows have their sums"
    )))
}

fn obstructed(puzzle: &Puzzle, obstacle: &Obstacle) -> Judged {
    let reason = match obstacle {
        Obstacle::Total => {
            require(!puzzle.shares_total(), || "the rows can share the total of the numbers")?;
            let rows = counted(puzzle.rows_each_way(), "row");
            format!("{rows} cannot share the total, {}, as asked", puzzle.total())
        }
        Obstacle::Weights { weights } => {
            require(puzzle.shares_total(), || "the rows have no sums to weigh")?;
            let fits = weights.len() as i128 == 3 * puzzle.rows_each_way();
            require(fits, || "there is not one weight for each row")?;
            let Weighing { wanted, least } = weigh(puzzle, weights);
            let fact = format!("the weighted rows must make {wanted}, and make at least {least}");
            require(least > wanted, || &fact)?;
            fact
        }
    };
    Ok(Confirmed::Verified(reason))
}

/// The total of the rows' sums, each times its weight.
pub(super) struct Weighing {
    /// On a magic board.
    pub wanted: i128,
    /// The least on any board: the heaviest open cells have the least numbers.
    pub least: i128,
}

pub(super) fn weigh(puzzle: &Puzzle, weights: &[i32]) -> Weighing {
    let shape = Shape::new(puzzle.order);
    let weighted =
        |(cells, &weight): (&Vec<usize>, &i32)| puzzle.sum(cells.len()) * i128::from(weight);
    let wanted = shape.rows().iter().zip(weights).map(weighted).sum();
    let (mut least, mut open) = (0, Vec::new());
    for cell in 0..shape.places.len() {
        let weight: i128 =
            shape.rows_through(cell).map(|row| i128::from(weights[row])).iter().sum();
        match puzzle.given_at(cell) {
            Some(number) => least += weight * i128::from(number),
            None => open.push(weight),
        }
    }
    open.sort_unstable();
    for (weight, number) in open.iter().rev().zip(puzzle.spare_numbers()) {
        least += weight * i128::from(number);
    }
    Weighing { wanted, least }
}

pub(super) fn listing(case: &Case<Hexagon>) -> Option<Listing<'_>> {
    let puzzle = &*case.puzzle;
    let count = match &case.outcome {
        Outcome::Counted { count, .. } => Some(count.clone()),
        Outcome::Impossible => Some(Big::default()),
        _ => None,
    };
    let symmetries = Shape::new(puzzle.order.min(MOST_BOARD_ORDER)).symmetries();
    let replay = move |rows: Vec<Vec<i64>>| {
        let board = rows.concat();
        magic(puzzle, &board)?;
        require(rows == across(puzzle.order, &board), || "the rows have other lengths")?;
        let images = symmetries.iter().map(|to| Vec::from_iter(to.iter().map(|&cell| board[cell])));
        Ok(Replayed::known_by(show::typed(puzzle, &board), images.min()))
    };
    (puzzle.question == Question::All).then(|| Listing::of(count, replay))
}
