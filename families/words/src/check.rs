//! Checks an answer: a grid letter by letter, and a count or a "no" by the plain method.

use std::collections::BTreeSet;

use munchhausen_core::Run;
use munchhausen_core::claim::{Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::given::Given;
use super::lexicon::{BLANK, letters_of};
use super::{Finding, Puzzle, Question, Words, plain};

pub(super) fn valid(case: &Case<Words>, run: &Run) -> Judged {
    let (puzzle, unlisted) = (&*case.puzzle, &case.proof.unlisted);
    let wants_one = puzzle.question == Question::One;
    let (answers_the_question, finds_none) = match &case.outcome.finding {
        Finding::Grid { .. } => (wants_one, false),
        Finding::Impossible => (wants_one, true),
        Finding::Count { count } => (!wants_one, *count == Big::default()),
        Finding::GaveUp { at_least } => (!wants_one || *at_least == Big::default(), false),
    };
    require_asked(answers_the_question)?;
    require(finds_none || unlisted.is_empty(), || "the proof rules out what the result claims")?;
    let mut demands = BTreeSet::from_iter(Given::new(puzzle).demands());
    for pattern in unlisted {
        require(demands.remove(pattern), || format!("the given rows do not call for {pattern}"))?;
    }
    let words = match &case.outcome.finding {
        Finding::Grid { rows } => words_of_grid(puzzle, rows)?,
        _ => BTreeSet::new(),
    };

    if let (Finding::GaveUp { .. }, 0) = (&case.outcome.finding, case.outcome.skipped) {
        // The limit may have come while the list was being read.
        return Ok(Confirmed::Verified("the answer says nothing of the list's words".into()));
    }
    let lexicon = puzzle.lexicon(run)?;
    require(case.outcome.skipped == lexicon.skipped, || {
        format!(
            "the number of skipped entries is {}, not {}",
            lexicon.skipped, case.outcome.skipped
        )
    })?;
    for word in &words {
        require(lexicon.has(word), || format!("{word} is not in the list"))?;
    }
    for pattern in unlisted {
        require(!lexicon.has(pattern), || format!("the list does have a word for {pattern}"))?;
    }
    Ok(Confirmed::Verified(if words.is_empty() {
        "what the answer says of the list is true".into()
    } else {
        format!("the grid obeys the rules, and the list has its {}", counted(words.len(), "word"))
    }))
}

/// The words that a grid uses, if it obeys every rule that needs no list.
fn words_of_grid(puzzle: &Puzzle, rows: &[String]) -> Result<BTreeSet<String>, Unconfirmed> {
    let shape = puzzle.shape;
    let is_full = |row: &String| letters_of(row).count() == shape.width() && !row.contains(BLANK);
    require(rows.len() == shape.layers() * shape.height() && rows.iter().all(is_full), || {
        format!("the rows do not fill {}", shape.with_article())
    })?;
    for (given, layer) in puzzle.given.iter().zip(rows.chunks(shape.height())) {
        for (pattern, row) in given.iter().zip(layer) {
            let fits = letters_of(pattern)
                .zip(letters_of(row))
                .all(|(wanted, letter)| wanted == BLANK || wanted == letter);
            require(fits, || format!("{row} stands where {pattern} was given"))?;
        }
    }

    let letters: Vec<_> = rows.iter().flat_map(|row| letters_of(row)).collect();
    let side = shape.width();
    let mut words = Vec::new();
    if shape.double {
        words.extend_from_slice(rows);
        words.extend(
            (0..side)
                .map(|column| letters[column..].iter().step_by(side).copied().collect::<String>()),
        );
    } else {
        for (place, letter) in letters.iter().enumerate() {
            let mut coordinates: Vec<_> =
                (0..shape.dimensions).rev().map(|axis| place / side.pow(axis) % side).collect();
            // Rows whose coordinates differ only in order are one slot.
            if place % side == 0 && coordinates[..coordinates.len() - 1].is_sorted() {
                words.push(rows[place / side].clone());
            }
            coordinates.sort_unstable();
            let image = coordinates.iter().fold(0, |image, coordinate| image * side + coordinate);
            require(letters[image] == *letter, || {
                format!("letter {} of {} breaks the symmetry", place % side + 1, rows[place / side])
            })?;
        }
    }
    let mut different = BTreeSet::new();
    for word in words {
        require(different.insert(word.clone()) || !puzzle.distinct, || {
            format!("{word} is used twice")
        })?;
    }
    Ok(different)
}

/// Judges a count, a lower bound on it, or the claim that it is 0. The answer must be `valid`.
pub(super) fn number_of_grids(case: &Case<Words>, run: &Run) -> Judged {
    let puzzle = &*case.puzzle;
    let (claimed, exact) = match &case.outcome.finding {
        Finding::Grid { .. } => (Big::of(1), false),
        Finding::Impossible => (Big::default(), true),
        Finding::Count { count } => (count.clone(), true),
        Finding::GaveUp { at_least } => (at_least.clone(), false),
    };
    require(claimed >= Big::default(), || "a count cannot be negative")?;
    // A larger count than this would outlast any time limit.
    let wanted = claimed.to().unwrap_or(u64::MAX);
    if wanted == 0 && !exact {
        return Ok(Confirmed::Verified("no grid is claimed".into()));
    }

    let given = Given::new(puzzle);
    let lexicon = puzzle.lexicon(run)?;
    let unlisted =
        case.proof.unlisted.first().map(|pattern| format!("the list has no word for {pattern}"));
    if let Some(reason) = unlisted.or_else(|| given.contradiction()) {
        require(wanted == 0, || reason.clone())?;
        return Ok(Confirmed::Verified(reason));
    }
    let found =
        plain::count(&given, lexicon, puzzle.distinct, wanted.saturating_add(exact.into()), run)?;
    require(found <= wanted, || {
        format!("a plain search finds more than {}", counted(wanted, "grid"))
    })?;
    let finds = format!("a plain search finds {}", counted(found, "grid"));
    require(found == wanted, || finds.clone())?;
    Ok(Confirmed::Recomputed(finds))
}

pub(super) fn listing<'a>(case: &'a Case<Words>, run: &'a Run) -> Option<Listing<'a>> {
    #[derive(serde::Deserialize)]
    struct Listed {
        rows: Vec<String>,
    }
    let puzzle = &*case.puzzle;
    let count = if let Finding::Count { count } = &case.outcome.finding {
        Some(count.clone())
    } else {
        None
    };
    let replay = move |Listed { rows }| {
        let lexicon = puzzle.lexicon(run)?;
        for word in words_of_grid(puzzle, &rows)? {
            require(lexicon.has(&word), || format!("{word} is not in the list"))?;
        }
        Ok(Replayed::new(super::value(puzzle.shape, &rows)))
    };
    (puzzle.question == Question::All).then(|| Listing::of(count, replay))
}
