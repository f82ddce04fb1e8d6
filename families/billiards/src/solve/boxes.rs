//! Boxes of one dimension, or of four and more, where the axes are best taken apart.
//!
//! Along each axis the ball goes to and fro once a lap, whatever it does along the others, so it
//! strikes opposite faces half a lap apart. The first half lap after face 1 therefore takes one
//! face of each other axis, in any order, and settles the rest: (d − 1)! × 2^(d − 1) cycles, two to
//! a path. Spacing the bounces evenly gives equal segments, and all the paths are equally long.

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::family::Sink;
use munchhausen_core::math::{Big, Real};
use munchhausen_core::run::Stop;

use super::super::flight::Lap;
use super::super::table::Table;
use super::super::{Ball, MOST_LISTED_DIMENSIONS, show};

pub(super) fn paths(
    table: &Table,
    edges: &[Real],
    run: &Run,
    listing: Option<&mut Sink<'_>>,
) -> (Option<Big>, Vec<Lap>) {
    let dimension = edges.len();
    let lap = |order: &[usize]| {
        Lap::of(table, &Ball::round_box(edges, order)).expect("every order closes")
    };
    let mut laps = Vec::new();
    let mut ending = Ok(());
    if dimension <= MOST_LISTED_DIMENSIONS {
        ending = orders(dimension, &mut vec![0], run, &mut |order| laps.push(lap(order)));
    } else {
        laps.push(lap(&Vec::from_iter((0..dimension).map(|axis| 2 * axis))));
    }
    let cycles: UBig = (1..dimension).map(|axes| UBig::from(2 * axes)).product();
    let count = Big::of((cycles + 1_u8) / 2_u8);
    if let (Some(sink), Some(first)) = (listing, laps.first()) {
        let (length, total, mut done) = (first.length(table), count.to(), 0_u64);
        ending = orders(dimension, &mut vec![0], run, &mut |order| {
            sink.emit(&show::line(order, &length), || lap(order).path(table));
            done += 1;
            if done.is_multiple_of(1024) {
                run.progress("listing the paths", done, total);
            }
        });
    }
    (ending.ok().map(|()| count), laps)
}

/// Visits the orders that begin with `half`, lowest first. Face `f` lies opposite `f ^ 1`.
fn orders(
    dimension: usize,
    half: &mut Vec<usize>,
    run: &Run,
    visit: &mut impl FnMut(&[usize]),
) -> Result<(), Stop> {
    if half.len() == dimension {
        let order: Vec<usize> = half.iter().copied().chain(half.iter().map(|f| f ^ 1)).collect();
        if order[1] <= order[order.len() - 1] {
            visit(&order);
        }
        return run.check();
    }
    for face in 0..2 * dimension {
        if half.iter().all(|used| used / 2 != face / 2) {
            half.push(face);
            orders(dimension, half, run, visit)?;
            half.pop();
        }
    }
    Ok(())
}
