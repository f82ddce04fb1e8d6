//! One shard's part of a sweep.
//!
//! Each layer is linear in the one before. So if the rows of one layer, the *cut*, are dealt out,
//! and each shard takes all rows but its own as zero, the shards' counts add up to the whole. A
//! shard then needs only the rows before the cut that its own draw on, and after the cut only those
//! that draw on its own are not zero. Both sets widen at each step, and after a few they are whole
//! layers, so the cut lies among the largest layers: shards save memory, and repeat much work.
//!
//! A stamp changes the outer end of a half, so rows are dealt by their inner ends, which last.

use std::collections::BTreeMap;

use munchhausen_core::run::Stop;
use munchhausen_core::run::long::Shard;

use super::plan::{Shape, Wanted};
use super::sweep::Sweep;

/// For each table of a layer, whether each row is needed.
pub(super) type Demand = BTreeMap<Shape, Vec<bool>>;

/// What is needed of each layer up to the cut.
pub(super) fn demands(
    sweep: &mut Sweep,
    layers: &[Vec<Wanted>],
    shard: Shard,
) -> Result<Vec<Demand>, Stop> {
    if shard == Shard::WHOLE || layers.is_empty() {
        return Ok(Vec::new());
    }
    let cut = cut(layers);
    let mut demands = vec![own_rows(&layers[cut], shard)];
    for later in (1..=cut).rev() {
        let demand = sources(sweep, &demands[demands.len() - 1], &layers[later - 1])?;
        demands.push(demand);
    }
    demands.reverse();
    Ok(demands)
}

/// The layer before the one with the most places for counts, which measures best.
fn cut(layers: &[Vec<Wanted>]) -> usize {
    let counts =
        |table: &Wanted| table.shape.upper.count() as u64 * table.shape.lower.count() as u64;
    let size = |layer: &usize| layers[*layer].iter().map(counts).sum::<u64>();
    (0..layers.len()).max_by_key(size).unwrap_or(0).saturating_sub(1)
}

/// An equal share of the layer's counts, in rows whose inner ends are alike.
fn own_rows(layer: &[Wanted], shard: Shard) -> Demand {
    let mut rows = Vec::new();
    for (index, table) in layer.iter().enumerate() {
        let halves = table.shape.upper.halves().into_iter().enumerate();
        let stored = halves.filter(|(_, half)| half.depth() >= table.least_depth);
        rows.extend(stored.map(|(number, half)| (half.inner_first(), index, number)));
    }
    rows.sort_unstable();
    let columns = |index: usize| layer[index].shape.lower.count() as u128;
    let total: u128 = rows.iter().map(|&(_, index, _)| columns(index)).sum();
    let (mut demand, mut before) = (none_of(layer), 0);
    for (_, index, number) in rows {
        let owner = before * u128::from(shard.of()) / total + 1;
        demand
            .entry(layer[index].shape)
            .and_modify(|rows| rows[number] = owner == shard.number().into());
        before += columns(index);
    }
    demand
}

/// The rows of `layer` that are read in computing the rows of the next that are in `demand`.
fn sources(sweep: &mut Sweep, demand: &Demand, layer: &[Wanted]) -> Result<Demand, Stop> {
    let mut needed = none_of(layer);
    for table in layer {
        sweep.prepare(table.shape)?;
    }
    for (&shape, rows) in demand {
        sweep.prepare(shape)?;
        for ((above, below), next) in sweep.successors(shape) {
            let source = layer.iter().find(|table| table.shape == next.stored());
            let Some((source, needed)) = source.zip(needed.get_mut(&next.stored())) else {
                continue;
            };
            let (mapping, mut reads_across) = (sweep.mapping(shape.upper, above), false);
            for image in
                (0..rows.len()).filter(|&row| rows[row]).filter_map(|row| mapping.image(row))
            {
                if next == source.shape && sweep.has_row(source, image) {
                    needed[image] = true;
                } else {
                    reads_across = true;
                }
            }
            if reads_across {
                let columns = sweep.mapping(shape.lower, below);
                let images = (0..shape.lower.count()).filter_map(|column| columns.image(column));
                images.for_each(|image| needed[image] = true);
            }
        }
    }
    Ok(needed)
}

fn none_of(layer: &[Wanted]) -> Demand {
    layer.iter().map(|table| (table.shape, vec![false; table.shape.upper.count()])).collect()
}
