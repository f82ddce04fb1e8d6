//! Semi-meanders and closed meanders, by Jensen's transfer matrix with dense tables.
//!
//! A pile seen from the side is a curve that crosses a line, once at each stamp. Sweep along the
//! line: all that matters of the part passed is its *boundary*, the way its open ends are tied in
//! pairs. Each crossing opens or closes one end on either side of the line, and may not close a
//! loop before the last.
//!
//! The boundary is cut into two halves, which number the rows and columns of a table. Mirror images
//! have equal counts, so a boundary needs a place only one way round. Time and memory grow about
//! 1.6 times for each crossing.

mod half;
mod layers;
mod moves;
mod plan;
mod row;
mod share;
mod sweep;

use munchhausen_core::math::Big;
use munchhausen_core::run::long::Search;
use munchhausen_core::run::{Run, Stop};

use super::Sum;
use layers::Layers;
pub(super) use plan::Curve;
use plan::{Shape, Wanted};
use sweep::Sweep;

/// A unit is one table, and every shard takes them all.
const METHOD: &str = "fold-strip-tables-1";

/// The number of curves with so many crossings. If there is work to do, `announce` is told first
/// how many shards share it.
pub(super) fn count(
    curve: Curve,
    crossings: usize,
    run: &Run,
    announce: impl FnOnce(u64),
) -> Result<Sum, Stop> {
    let plan: Vec<Vec<Wanted>> =
        (2..crossings).map(|left| plan::tables(curve, crossings - left, left)).collect();
    let tables: Vec<&Wanted> = plan.iter().flatten().collect();
    let mut search = Search::open(run, METHOD, Some(tables.len() as u64), Sum::default())?;
    let mut ending = Ok(());
    let mut layers = Layers::start();
    if !search.is_finished() {
        announce(search.shard().of());
        layers = search.read_bulk(|file| Layers::read(file, &tables, run))?.unwrap_or(layers);
        ending = finish(curve, &plan, &mut layers, &mut search, run);
    }
    let (sum, ending) = search.end(ending, &layers);
    ending.map(|()| sum)
}

fn finish(
    curve: Curve,
    plan: &[Vec<Wanted>],
    layers: &mut Layers,
    search: &mut Search<Sum>,
    run: &Run,
) -> Result<(), Stop> {
    // With no layer to cut, the one curve is the first shard's.
    if plan.is_empty() && search.shard().number() > 1 {
        return Ok(());
    }
    let mut sweep = Sweep::new(curve, run);
    let demands = share::demands(&mut sweep, plan, search.shard())?;
    let steps = plan
        .iter()
        .enumerate()
        .flat_map(|(layer, tables)| (0..tables.len()).map(move |index| (layer, &tables[index..])));
    for (layer, lacks) in steps.skip(search.done() as usize) {
        run.progress("crossings", layer as u64 + 2, Some(plan.len() as u64 + 2));
        let needed = demands.get(layer).map(|demand| &demand[&lacks[0].shape][..]);
        sweep.step(layers, lacks, needed)?;
        search.advance(layers);
    }
    search.tally.count = Big::of(layers.old[&Shape::STRAND].rows[0].get(0));
    Ok(())
}
