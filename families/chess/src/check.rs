//! Judging an answer: the position by the rules, and its number of moves by a plain search.

use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::grid::{BoardCount, Symmetries};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::rules::{Kind, Position};
use super::{Chess, Outcome, Puzzle, Question, Solution, Task, fen, plain};

pub(super) fn judge(claim: Claim, puzzle: &Puzzle, outcome: &Outcome, run: &Run) -> Judged {
    let mismatch = Unconfirmed::another_question;
    let task = match (puzzle, outcome) {
        (Puzzle::Arrange(task), _) => task,
        (Puzzle::Position { position }, Outcome::Moves { moves }) => {
            return recount(&parsed(position)?, *moves);
        }
        _ => return Err(mismatch()),
    };
    match (claim, outcome) {
        (_, Outcome::Impossible) => task
            .obstacle()
            .map(Confirmed::Verified)
            .ok_or_else(|| Unconfirmed::Refuted("the pieces fit on the board".into())),
        (_, Outcome::Solved { .. }) if puzzle.is_count() => Err(mismatch()),
        (_, Outcome::Counted { .. } | Outcome::GaveUp { proved: true, .. })
            if !puzzle.is_count() =>
        {
            Err(mismatch())
        }
        (Claim::Valid, _) => valid(task, outcome.best().ok_or_else(mismatch)?),
        (Claim::Optimal, _) => optimal(task, outcome.best().ok_or_else(mismatch)?, run),
        (Claim::Count, Outcome::Counted { count, raw_count, best }) => {
            let symmetries = Symmetries::of(task.size().0, task.size().1);
            let mut tally = BoardCount::default();
            plain::positions(task, task.goal.score(best.moves), run, &mut |position| {
                tally.add(1, symmetries.keeping(&position.squares));
                Continue(())
            })?;
            tally.confirm(&symmetries, count, raw_count)?;
            Ok(Confirmed::Recomputed("a plain search finds both counts".into()))
        }
        _ => Err(mismatch()),
    }
}

fn parsed(position: &str) -> Result<Position, Unconfirmed> {
    fen::stored(position).map_err(|cause| Unconfirmed::Refuted(format!("in the position, {cause}")))
}

fn recount(position: &Position, claimed: u32) -> Judged {
    let reason = format!("the position has {}", counted(position.moves(), "move"));
    require(position.moves() == claimed, || format!("{reason}, not {claimed}"))?;
    Ok(Confirmed::Verified(reason))
}

fn valid(task: &Task, solution: &Solution) -> Judged {
    let position = parsed(&solution.position)?;
    require((position.width, position.height) == task.size(), || "the board has another size")?;
    let squares = |kind| -> Vec<usize> {
        position.pieces().filter(|piece| piece.1 == kind).map(|piece| piece.0).collect()
    };
    let stock = Kind::ALL.map(|kind| squares(kind).len());
    require(stock == task.stock(), || format!("the pieces are not {}", task.pieces))?;
    if let [one, other] = squares(Kind::Bishop)[..] {
        let lawful = task.bishops.allow(position.width, one, other);
        require(lawful, || "the bishops stand on the wrong colours")?;
    }
    recount(&position, solution.moves)
}

fn optimal(task: &Task, solution: &Solution, run: &Run) -> Judged {
    let mut better = None;
    plain::positions(task, task.goal.score(solution.moves) + 1, run, &mut |position| {
        better =
            Some(format!("{} has {}", fen::write(position), counted(position.moves(), "move")));
        Break(())
    })?;
    match better {
        Some(reason) => Err(Unconfirmed::Refuted(reason)),
        None => Ok(Confirmed::Recomputed("a plain search finds no better position".into())),
    }
}

pub(super) fn listing(case: &Case<Chess>) -> Option<Listing<'_>> {
    let Puzzle::Arrange(task @ Task { question: Question::All, .. }) = &*case.puzzle else {
        return None;
    };
    let count = match &case.outcome {
        Outcome::Counted { count, .. } => Some(count.clone()),
        Outcome::Impossible => Some(Big::default()),
        _ => None,
    };
    let symmetries = Symmetries::of(task.size().0, task.size().1);
    Some(Listing::of(count, move |solution: Solution| {
        valid(task, &solution)?;
        let is_best = case.outcome.best().is_some_and(|best| best.moves == solution.moves);
        require(is_best, || "the position has not the answer's number of moves")?;
        let letters =
            parsed(&solution.position)?.squares.into_iter().map(|it| it.map(Kind::letter));
        Ok(Replayed::known_by(solution.position, symmetries.least(&Vec::from_iter(letters))))
    }))
}
