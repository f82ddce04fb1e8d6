//! The answer in words.

use munchhausen_core::family::Case;
use munchhausen_core::math::Real;
use munchhausen_core::report::Report;
use munchhausen_core::text::counted;

use super::{Crease, Fold, Mobius, Puzzle};

/// To a hundredth of a millimetre, where the paper has a size and that says enough.
fn length(puzzle: &Puzzle, length: &Real) -> String {
    match puzzle.b_millimetres.as_ref().map(|b| (b * length).to_f64()) {
        Some(millimetres) if millimetres >= 0.1 => {
            format!("{} mm", (millimetres * 100.0).round() / 100.0)
        }
        _ if *length == Real::ONE => "B".into(),
        _ => format!("{length} B"),
    }
}

pub(super) fn rectangle(puzzle: &Puzzle) -> String {
    match puzzle.b_millimetres {
        Some(_) => {
            let [a, b] = [&puzzle.ratio, &Real::ONE].map(|side| length(puzzle, side));
            format!("a rectangle with A = {a} and B = {b}")
        }
        None => format!("a rectangle with A/B = {}", puzzle.ratio),
    }
}

/// Where a crease, as the folder sees it, takes the paper beyond it.
pub(super) fn way(crease: Crease) -> &'static str {
    match crease {
        Crease::Mountain => "behind",
        Crease::Valley => "in front",
    }
}

pub(super) fn question(puzzle: &Puzzle) -> Report {
    Report::new(format!(
        "Join the B edges of {} into a Möbius band, without cutting or stretching the paper.",
        rectangle(puzzle)
    ))
}

pub(super) fn answer(Case { puzzle, outcome, .. }: &Case<Mobius>) -> Report {
    let layers = &outcome.layers;
    let width = length(puzzle, &(Real::ONE / Real::of(layers.0.clone())));
    let mut report = Report::new(format!(
        "With {}, {} folds into a Möbius band.",
        counted(layers, "layer"),
        rectangle(puzzle)
    ));
    report.paragraph("1. Lay the paper with its B edges left and right.");
    let (pleat, join) = match layers.0.is_one() {
        true => (format!("It needs no pleat: it is a strip {width} wide."), "."),
        false => (
            format!("Pleat it from the top down, mountain first, into a strip {width} wide."),
            ", layer to layer.",
        ),
    };
    report.line(format!("2. {pleat}"));
    report.line("3. Mark three folds, measuring from the left end. Hold that end still, and fold:");
    let row = |index: usize| {
        let Fold { top, bottom, crease } = &outcome.folds[index];
        let way = way(crease.turned(index)).into();
        vec![(index + 1).to_string(), length(puzzle, top), length(puzzle, bottom), way]
    };
    report.table(&["fold", "top edge", "bottom edge", "the right end goes"], &[0, 1, 2].map(row));
    report.paragraph(format!("4. The two ends now meet. Tape them{join}"));
    report.paragraph(
        "Three folds turn the strip over, which is the half twist. A pleat with an odd number of \
         layers looks the same after a half turn,\nso each spot of one B edge meets the opposite \
         spot of the other.",
    );
    report.line(format!(
        "The folds need a strip twice as long as it is wide, and {layers} is the least odd number \
         with layers·A ≥ 2B. It is not claimed to be the fewest for any band."
    ));
    report.line("More layers do the same for any narrower rectangle, so there is no least A/B.");
    report.paragraph(
        "On the template (--svg), mountains are red dots and dashes, and valleys blue dashes.",
    );
    report
}
