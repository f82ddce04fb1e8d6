//! Judging an answer: the board by the rules, and its total by a bound or a plain search.

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::grid::{BoardCount, Symmetries};

use super::{Board, MOST_SEARCHED_SIZE, Outcome, Place, Puzzle, Question, plain, show};

pub(super) fn judge(claim: Claim, puzzle: &Puzzle, outcome: &Outcome, run: &Run) -> Judged {
    match (claim, outcome) {
        (Claim::Valid, _) => valid(puzzle, outcome),
        (Claim::Optimal, _) => none_above(puzzle, outcome.best().total, run),
        (Claim::Bounds, Outcome::GaveUp { at_most, .. }) => none_above(puzzle, *at_most, run),
        (Claim::Count, Outcome::Counted { count, raw_count, best }) => {
            let symmetries = Symmetries::of(puzzle.side(), puzzle.side());
            plain::boards(puzzle, best.total, true, run)?.confirm(&symmetries, count, raw_count)?;
            Ok(Confirmed::Recomputed("a plain search finds both counts".into()))
        }
        _ => Err(Unconfirmed::another_question()),
    }
}

fn valid(puzzle: &Puzzle, outcome: &Outcome) -> Judged {
    let fits = match outcome {
        Outcome::Solved { .. } => puzzle.question == Question::Best,
        Outcome::Counted { .. } => puzzle.question != Question::Best,
        Outcome::GaveUp { .. } => true,
    };
    require_asked(fits)?;
    lawful(puzzle, outcome.best())
}

fn lawful(puzzle: &Puzzle, board: &Board) -> Judged {
    let (side, Board { cells, total }) = (puzzle.side(), board);
    require(cells.len() == side * side, || format!("the board is not {side}×{side}"))?;
    for &value in cells.iter().filter(|&&value| value != 0) {
        require(puzzle.values.contains(&value), || format!("no stamp is worth {value}"))?;
    }
    for &value in &puzzle.values {
        let class: Vec<usize> = board.class(value).collect();
        let clash = |(index, &cell): (usize, &usize)| {
            class[..index].iter().any(|&other| plain::share_a_line(side, cell, other))
        };
        require(!class.iter().enumerate().any(clash), || {
            format!("two stamps worth {value} share a line")
        })?;
    }
    let sum = Board::of(cells.clone()).total;
    require(sum == *total, || format!("the stamps add up to {sum}, not {total}"))?;
    Ok(Confirmed::Verified(format!("no two like stamps share a line, and they add up to {sum}")))
}

fn none_above(puzzle: &Puzzle, total: u64, run: &Run) -> Judged {
    let bound = puzzle.row_bound();
    if total >= bound {
        let reason = format!("a row holds each value once at most, which allows only {bound}");
        return Ok(Confirmed::Verified(reason));
    }
    if puzzle.size > MOST_SEARCHED_SIZE {
        return Err(Unconfirmed::NotChecked(format!(
            "no board past {MOST_SEARCHED_SIZE} a side is searched"
        )));
    }
    let is_best = plain::boards(puzzle, total + 1, false, run)? == BoardCount::default();
    require(is_best, || format!("a plain search finds a total above {total}"))?;
    Ok(Confirmed::Recomputed(format!("a plain search finds no total above {total}")))
}

pub(super) fn listing(case: &Case<Place>) -> Option<Listing<'_>> {
    let (puzzle, total) = (&*case.puzzle, case.outcome.best().total);
    let count =
        if let Outcome::Counted { count, .. } = &case.outcome { Some(count.clone()) } else { None };
    let symmetries = Symmetries::of(puzzle.side(), puzzle.side());
    let replay = move |board: Board| {
        lawful(puzzle, &board)?;
        require(board.total == total, || format!("the total is not {total}"))?;
        Ok(Replayed::known_by(show::one_line(puzzle, &board), symmetries.least(&board.cells)))
    };
    (puzzle.question == Question::All).then(|| Listing::of(count, replay))
}
