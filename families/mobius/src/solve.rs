//! Three folds close a flat strip if its centre line runs round a triangle, and each fold bisects
//! an outer angle. With the sides 5, 5 and 6, the folds have the rational slopes 2, 4/3 and 2.
//! Two of them just touch when the strip is twice as long as it is wide; the join lies in the
//! middle of the side 6, where there is room to spare.

use dashu_int::IBig;
use munchhausen_core::math::{Big, Real};

use super::{Crease, Fold, Outcome};

pub(super) fn construct(ratio: &Real) -> Outcome {
    let enough = (Real::of(2) / ratio).exact().map_or(IBig::ONE, |layers| layers.ceil());
    let layers = enough | IBig::ONE;
    let width = Real::ONE / Real::of(layers.clone());
    // The centre is in sixteenths of the length, and the lean in eighths of the width.
    let fold = |centre: usize, lean: i32, crease| {
        let centre = ratio * Real::ratio(centre, 16);
        let lean = &width * Real::of(lean) / Real::of(8);
        Fold { top: &centre - &lean, bottom: centre + lean, crease }
    };
    // These directions leave both ends on top, where they can be taped.
    let folds =
        [fold(3, 2, Crease::Mountain), fold(8, -3, Crease::Valley), fold(13, 2, Crease::Valley)];
    Outcome { layers: Big(layers), folds }
}
