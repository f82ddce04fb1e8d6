//! Folds the crease pattern in exact arithmetic: a fold reflects all that lies beyond it.

use dashu_int::IBig;
use munchhausen_core::claim::{Confirmed, Judged, require};
use munchhausen_core::math::{Big, Real};

use super::{Crease, Fold, MOST_BITS, Outcome, is_fraction_within};

pub(super) type Spot = [Real; 2];

/// The pleated paper.
pub(super) struct Strip<'a> {
    pub length: &'a Real,
    pub width: Real,
    pub folds: &'a [Fold; 3],
}

/// Positive on one side of the line, negative on the other.
fn side([from, to]: &[Spot; 2], [x, y]: &Spot) -> Real {
    (&to[0] - &from[0]) * (y - &from[1]) - (&to[1] - &from[1]) * (x - &from[0])
}

fn reflected(spot: Spot, line: &[Spot; 2]) -> Spot {
    let [across, down] = [0, 1].map(|axis| &line[1][axis] - &line[0][axis]);
    let reach = Real::of(2) * side(line, &spot) / (&across * &across + &down * &down);
    [&spot[0] + &reach * down, &spot[1] - reach * across]
}

impl Strip<'_> {
    /// The left end, the three folds and the right end, each from the top down.
    fn line(&self, index: usize) -> [Spot; 2] {
        let (top, bottom) = match index {
            0 => (&Real::ZERO, &Real::ZERO),
            4 => (self.length, self.length),
            _ => (&self.folds[index - 1].top, &self.folds[index - 1].bottom),
        };
        [[top.clone(), Real::ZERO], [bottom.clone(), self.width.clone()]]
    }

    /// Where a spot goes when the first so many folds, all to its left, are made.
    fn folded(&self, spot: Spot, folds: usize) -> Spot {
        (1..=folds).rev().fold(spot, |spot, index| reflected(spot, &self.line(index)))
    }

    /// The corners of the piece between two lines, once `made` folds are made.
    pub fn piece(&self, index: usize, made: usize) -> [Spot; 4] {
        let ([a, b], [d, c]) = (self.line(index), self.line(index + 1));
        [a, b, c, d].map(|corner| self.folded(corner, index.min(made)))
    }

    /// For each fold, whether it lays the next piece above the last. Each piece faces the other
    /// way from the one before it.
    pub fn rises(&self) -> [bool; 3] {
        [0, 1, 2].map(|index| self.folds[index].crease.turned(index) == Crease::Valley)
    }

    /// How far down the strip the pleat puts a spot of the paper that is `depth` into `layer`.
    fn pleated(&self, layer: &IBig, depth: Real) -> Real {
        if layer % 2_u8 == 0 { depth } else { &self.width - depth }
    }
}

pub(super) fn band(ratio: &Real, Outcome { layers, folds }: &Outcome) -> Judged {
    let layers = &layers.0;
    let count = Real::of(layers.clone());
    let ends = folds.iter().flat_map(|fold| [&fold.top, &fold.bottom]);
    require(
        ends.chain([&count]).all(|number| is_fraction_within(number, 3 * MOST_BITS)),
        || "a number in the crease pattern is not a fraction of a sensible length",
    )?;
    require(count.is_positive(), || "the pleat has no layers")?;
    let strip = Strip { length: ratio, width: Real::ONE / count, folds };

    for index in 0..4 {
        let (left, right) = (strip.line(index), strip.line(index + 1));
        require(
            left[0][0] <= right[0][0] && left[1][0] <= right[1][0] && left != right,
            || "the folds cross each other or leave the paper",
        )?;
    }

    // The spot at y on the left edge must meet the one at B − y on the right. The pleat repeats
    // after two layers and is rigid within each, so the corners of the first two stand for all.
    for layer in (0..2).map(IBig::from).filter(|layer| layer < layers) {
        for depth in [Real::ZERO, strip.width.clone()] {
            let opposite = strip.pleated(&(layers - &layer - 1_u8), &strip.width - &depth);
            let left = [Real::ZERO, strip.pleated(&layer, depth)];
            require(
                strip.folded([ratio.clone(), opposite], 3) == left,
                || "when the pattern is folded, the B edges do not meet reversed",
            )?;
        }
    }

    // Three folds turn the right end over, so its last layer is level with the left end's first.
    // The pieces can then be stacked if the folds do not only rise or only fall, and no piece
    // reaches through a fold that wraps it.
    let rises = strip.rises();
    require(
        rises.contains(&true) && rises.contains(&false),
        || "the folds leave the two ends on opposite sides of the stack",
    )?;
    let pieces = [0, 1, 2, 3].map(|index| strip.piece(index, 3));
    for [top, bottom, ..] in &pieces[1..] {
        let fold = [top.clone(), bottom.clone()];
        let sides: Vec<Real> = pieces.iter().flatten().map(|corner| side(&fold, corner)).collect();
        require(
            !sides.iter().any(Real::is_positive) || !sides.iter().any(Real::is_negative),
            || "the paper reaches past one of its folds",
        )?;
    }
    Ok(Confirmed::Verified("folded, the paper lies flat and its B edges meet reversed".into()))
}

pub(super) fn layers(ratio: &Real, Big(layers): &Big) -> Judged {
    let has_room = |layers: IBig| Real::of(layers) * ratio >= Real::of(2);
    let rule = "the least odd number with layers·A ≥ 2B";
    require(layers % 2_u8 == 1 && has_room(layers.clone()) && !has_room(layers - 2_u8), || {
        format!("the number of layers is not {rule}")
    })?;
    Ok(Confirmed::Verified(format!("the number of layers is {rule}")))
}
