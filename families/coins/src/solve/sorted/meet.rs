//! Meeting in the middle: a beam from each end of the order, joined where they touch.
//!
//! Two beams of width W try W^2 placings. Their sums must add up to 0 or -1 in each row, so the
//! join files one side under coarse cells, and the other looks in the one or two cells a row needs.

use std::iter::successors;

use munchhausen_core::run::{Run, Stop};

use super::Sorted;
use super::anneal::Candidate;
use super::beam::{Beam, LOG_PLENTY};
use super::guide::{Bell, Guide};
use super::tilt::{End, ROWS, Task};

const CELL_BITS: u32 = 3;
const BATCH: usize = 256;
const NONE: u32 = u32::MAX;
/// Two sets of sums for each row, with room to grow, the scores, and the join's table.
const BYTES_PER_PLACING: u64 = 200;

pub fn meet(
    candidate: &Candidate,
    task: Task,
    width: usize,
    run: &Run,
) -> Result<Option<Sorted>, Stop> {
    let (order, coins) = (&candidate.order, task.coins);
    let patterns = order.patterns.len();
    let bells = 2 * (coins + 1) * (patterns - coins + 1) * size_of::<Bell>();
    let _memory =
        run.reserve(bells as u64 + width as u64 * (BYTES_PER_PLACING + patterns as u64 / 4))?;
    let mut light = Beam::new(order, task, End::Light, Guide::new(candidate, task, End::Heavy));
    let mut heavy = Beam::new(order, task, End::Heavy, Guide::new(candidate, task, End::Light));
    while light.passed() + heavy.passed() < patterns {
        run.check()?;
        // Once the light side is full, the heavy one must come to it: light sums vary the least.
        let abundant = candidate.estimate.log_proofs > LOG_PLENTY;
        if (abundant || light.size() <= heavy.size()) && light.size() < width * 9 / 10 {
            light.advance(width);
        } else {
            heavy.advance(width);
        }
        if light.size() == 0 || heavy.size() == 0 {
            return Ok(None);
        }
    }
    Ok((0..=coins).find_map(|count| {
        let (left, right) = join(&light.bucket(count), &heavy.bucket(coins - count))?;
        let mut patterns = light.trace(count, left);
        patterns.reverse();
        patterns.extend(heavy.trace(coins - count, right));
        Some(Sorted { multipliers: order.multipliers.clone(), patterns })
    }))
}

/// A placing from each bucket, such that the two make every row sum 0 or -1.
fn join(filed: &[&[f32]], seeking: &[&[f32]]) -> Option<(usize, usize)> {
    const FACTORS: [u64; ROWS] = [
        0x9e37_79b9_7f4a_7c15,
        0xbf58_476d_1ce4_e5b9,
        0x94d0_49bb_1331_11eb,
        0xd6e8_feb8_6659_fd93,
        0xa076_1d64_78bd_642f,
        0xe703_7ed1_a0b4_28db,
    ];
    if filed[0].is_empty() || seeking[0].is_empty() {
        return None;
    }
    let rows = filed.len();
    let cell = |row: usize, sum: i64| ((sum >> CELL_BITS) as u64).wrapping_mul(FACTORS[row]);
    let bits = (filed[0].len() * 2).next_power_of_two().ilog2();
    let slot = |key: u64| (key >> (64 - bits)) as usize;
    // Each slot's newest placing, and a few bits of each key in it, which settle most misses.
    let mut slots = vec![(NONE, 0_u32); 1 << bits];
    let mark = |key: u64| 1 << ((key >> 20) & 31);
    // Each placing's key, until it is filed; then the placing before it in its slot.
    let mut older = vec![0_u64; filed[0].len()];
    for (row, sums) in filed.iter().enumerate() {
        for (key, &sum) in older.iter_mut().zip(*sums) {
            *key = key.wrapping_add(cell(row, sum as i64));
        }
    }
    for (index, key) in older.iter_mut().enumerate() {
        let (newest, marks) = &mut slots[slot(*key)];
        *marks |= mark(*key);
        *key = std::mem::replace(newest, index as u32).into();
    }
    // A batch of placings at a time, so that no jump depends on one and the cache misses overlap.
    let mut probes = vec![(0, 0_u64); (BATCH << rows) + 1];
    (0..seeking[0].len()).step_by(BATCH).find_map(|start| {
        let indices = start..seeking[0].len().min(start + BATCH);
        let mut count = indices.len();
        probes.iter_mut().zip(indices).for_each(|(probe, index)| *probe = (index, 0));
        for (row, sums) in seeking.iter().enumerate() {
            let earlier = count;
            for known in 0..earlier {
                let (index, key) = probes[known];
                let wanted = -(sums[index] as i64);
                let (level, lower) = (cell(row, wanted), cell(row, wanted - 1));
                probes[known].1 = key.wrapping_add(level);
                probes[count] = (index, key.wrapping_add(lower));
                count += usize::from(lower != level);
            }
        }
        let mut hits = 0;
        for known in 0..count {
            let (_, key) = probes[known];
            probes[hits] = probes[known];
            hits += usize::from(slots[slot(key)].1 & mark(key) != 0);
        }
        let fits = |&(other, index): &(usize, usize)| {
            (0..rows).all(|row| (-1.0..=0.0).contains(&(filed[row][other] + seeking[row][index])))
        };
        let pairs = |&(index, key): &(usize, u64)| {
            let next = |&at: &u32| Some(older[at as usize] as u32).filter(|&at| at != NONE);
            successors(Some(slots[slot(key)].0), next).map(move |other| (other as usize, index))
        };
        probes[..hits].iter().flat_map(pairs).filter(fits).min_by_key(|&(_, index)| index)
    })
}
