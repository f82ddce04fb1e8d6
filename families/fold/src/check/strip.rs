//! Counts the loops that cross a line, or a half-line, so many times: Jensen's transfer matrix.
//!
//! Sweep along the line. What has been passed leaves a row of open ends, tied in pairs like
//! brackets: a *word*. A crossing puts a new pair round the row, carries its first end to the back
//! or its last to the front, or joins those two. A layer holds the number of ways to finish from
//! each word, and is summed from the layer after it.
//!
//! A word is stored only if it can occur. A crossing closes at most two ends, and raises the number
//! of ends less the deepest nesting by at most one. With the halves of words ranked by their depth,
//! the words that are deep enough, each standing for its mirror image too, are the foot of a triangle.

use std::ops::Range;

use multiversion::multiversion;
use munchhausen_core::math::Prime;
use munchhausen_core::run::{Reservation, Run, Stop, parallel};

const WORDS_PER_TASK: usize = 1 << 15;
/// A word and the pair that is put round it must fit 64 bits.
const MOST_PAIRS: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Curve {
    /// It may pass round the end of the half-line, so an end is as good above as below.
    SemiMeander,
    /// A word has a count for each number of its ends that may be above the line.
    Meander,
}

/// A bit for each end, set if it is tied to a later one; and the same as seen from the back.
#[derive(Clone, Copy)]
struct Word {
    bits: u64,
    mirrored: u64,
}

/// The first half of a word, or of its mirror image.
#[derive(Clone, Copy)]
struct Half {
    bits: u32,
    depth: u8,
    /// The end that its first is tied to, or 0 if that is in the other half.
    partner: u8,
    /// Its first end that is tied into the other half.
    first_through: u8,
}

/// All halves of one length.
struct Halves {
    /// By the number of their set bits, which the two halves of a word share; the shallowest first.
    classes: Vec<Vec<Half>>,
    /// By its bits, a half's place in its class.
    ranks: Vec<u32>,
    _memory: Reservation,
}

impl Halves {
    fn of(length: usize, shorter: Option<&Self>, run: &Run) -> Result<Self, Stop> {
        let _memory = run.reserve(6 << length)?;
        let (mut classes, mut ranks) = (vec![Vec::new(); length + 1], vec![0; 1 << length]);
        let Some(shorter) = shorter else {
            classes[0].push(Half { bits: 0, depth: 0, partner: 0, first_through: 0 });
            return Ok(Self { classes, ranks, _memory });
        };
        let last = length as u8 - 1;
        for (opened, class) in shorter.classes.iter().enumerate() {
            run.check()?;
            let height = (2 * opened as u8).saturating_sub(last);
            for &half in class {
                let first_through = if height == 0 { last } else { half.first_through };
                let (bits, depth) = (half.bits | 1 << last, half.depth.max(height + 1));
                classes[opened + 1].push(Half { bits, depth, first_through, ..half });
                let partner = if height == 1 && half.partner == 0 { last } else { half.partner };
                classes[opened].extend((height > 0).then_some(Half { partner, ..half }));
            }
        }
        for class in &mut classes {
            run.check()?;
            class.sort_unstable_by_key(|half| (half.depth, half.bits.reverse_bits()));
            class.iter().zip(0..).for_each(|(half, rank)| ranks[half.bits as usize] = rank);
        }
        Ok(Self { classes, ranks, _memory })
    }
}

fn triangle(row: usize) -> usize {
    row * (row + 1) / 2
}

/// The words of one length at one crossing.
struct Table<'a> {
    halves: &'a Halves,
    /// For each class, the ranks of the halves that are deep enough, and the words before them.
    rows: Vec<(Range<usize>, usize)>,
    words: usize,
    /// A word's counts are for this many ends above the line, and then for two more each time.
    least_above: usize,
    lanes: usize,
    ways: &'a [u32],
}

impl<'a> Table<'a> {
    fn new(halves: &'a Halves, passed: usize, left: usize, curve: Curve) -> Self {
        let (ends, mut words) = (2 * (halves.classes.len() - 1), 0);
        let deep = |class: &Vec<Half>| {
            let first = class.partition_point(|half| usize::from(half.depth) + passed < ends);
            let before = words;
            words += triangle(class.len()) - triangle(first);
            (first..class.len(), before)
        };
        let rows = halves.classes.iter().map(deep).collect();
        let (least_above, lanes) = match curve {
            _ if ends == 0 => (0, 0),
            Curve::SemiMeander => (0, 1),
            Curve::Meander => {
                let least = ends.saturating_sub(passed.min(left)).max(passed % 2);
                (least, (ends / 2 + 1).saturating_sub(least))
            }
        };
        Self { halves, rows, words, least_above, lanes, ways: &[] }
    }

    /// Adds to `sums` the counts of a word that is there, with `rise` more ends above the line.
    #[inline(always)]
    fn add(&self, word: Word, rise: isize, sums: &mut [u32], curve: Curve, prime: u32) {
        let ranks = &self.halves.ranks;
        let [front, back] = [word.bits, word.mirrored].map(|it| it as usize & (ranks.len() - 1));
        let (rows, before) = &self.rows[front.count_ones() as usize];
        let [front, back] = [front, back].map(|half| ranks[half] as usize);
        let at = before + triangle(front.max(back)) - triangle(rows.start) + front.min(back);
        let add =
            |sum: &mut u32, ways: u32| *sum = (*sum + ways).min((*sum + ways).wrapping_sub(prime));
        if curve == Curve::SemiMeander {
            return add(&mut sums[0], self.ways[at]);
        }
        let ways = &self.ways[at * self.lanes..][..self.lanes];
        for (sum, lane) in sums.iter_mut().zip((rise - self.least_above as isize) / 2..) {
            let lane = if front < back { self.lanes as isize - 1 - lane } else { lane };
            add(sum, ways.get(lane as usize).copied().unwrap_or(0));
        }
    }

    /// Sums the counts of the words whose deeper half is `front`, from those of the next crossing.
    #[inline(always)]
    fn fill(
        &self,
        front: Half,
        backs: &[Half],
        sums: &mut [u32],
        next: &[Self],
        curve: Curve,
        prime: u32,
    ) {
        let pairs = self.rows.len() - 1;
        let (ends, above) = (2 * pairs as u32, self.least_above as isize);
        let mirror = |half: Half| (!u64::from(half.bits)).reverse_bits() >> (64 - pairs) << pairs;
        let partner = |own: Half, other: Half| match own.partner {
            0 => ends - 1 - u32::from(other.first_through),
            partner => partner.into(),
        };
        for (&back, sums) in backs.iter().zip(sums.chunks_exact_mut(self.lanes)) {
            let bits = u64::from(front.bits) | mirror(back);
            let mirrored = u64::from(back.bits) | mirror(front);
            if let Some(longer) = next.get(pairs + 1) {
                let wrapped = Word { bits: bits << 1 | 1, mirrored: mirrored << 1 | 1 };
                longer.add(wrapped, above + 1, sums, curve, prime);
            }
            // When an end goes from one side of its partner to the other, that partner's bit changes.
            let (first, last) = (partner(front, back), partner(back, front));
            let flip = |at: u32| (1 << at, 1 << (ends - 1 - at));
            let ((first, first_mirrored), (last_mirrored, last)) = (flip(first), flip(last));
            if let Some(same) = next.get(pairs) {
                let down = Word {
                    bits: (bits ^ first) >> 1,
                    mirrored: (mirrored ^ first_mirrored) << 1 & !(1 << ends) | 1,
                };
                same.add(down, above - 1, sums, curve, prime);
                let up = Word {
                    bits: (bits ^ last) << 1 & !(1 << ends) | 1,
                    mirrored: (mirrored ^ last_mirrored) >> 1,
                };
                same.add(up, above + 1, sums, curve, prime);
            }
            if first_mirrored != 1 {
                let bits = (bits ^ first ^ last) >> 1;
                let joined =
                    Word { bits, mirrored: (mirrored ^ first_mirrored ^ last_mirrored) >> 1 };
                next[pairs - 1].add(joined, above - 1, sums, curve, prime);
            }
        }
    }
}

/// Modulo a small prime, with at least two crossings.
pub(super) fn loops(crossings: usize, curve: Curve, prime: Prime, run: &Run) -> Result<u64, Stop> {
    if crossings / 2 > MOST_PAIRS {
        return Err(Stop::Memory);
    }
    let mut halves = Vec::new();
    for length in 0..=crossings / 2 {
        halves.push(Halves::of(length, halves.last(), run)?);
    }
    let layer = |passed: usize| {
        let (left, table) = (crossings - passed, Table::new);
        let lengths = &halves[..=passed.min(left)];
        Vec::from_iter(lengths.iter().map(|halves| table(halves, passed, left, curve)))
    };
    let size = |layer: &[Table]| layer.iter().map(|it| (it.words * it.lanes) as u64).sum::<u64>();
    let sizes = Vec::from_iter((1..crossings).map(|passed| size(&layer(passed))));
    let widest = sizes.iter().copied().max().unwrap_or(0);
    let _memory = run.reserve(widest.saturating_mul(8))?;
    let [mut ways, mut next_ways] = [(); 2].map(|()| vec![0; widest as usize]);

    // Before the last crossing, and after the first, there is just one pair of ends.
    next_ways[0] = 1;
    for passed in (1..crossings - 1).rev() {
        let (mut next, mut rest) = (layer(passed + 1), &next_ways[..]);
        for table in &mut next {
            (table.ways, rest) = rest.split_at(table.words * table.lanes);
        }
        sum_layer(&layer(passed), &mut ways, &next, curve, prime.0 as u32, run)?;
        let done = sizes[passed - 1..].iter().sum();
        run.progress("sweeping along the strip", done, Some(sizes.iter().sum()));
        std::mem::swap(&mut ways, &mut next_ways);
    }
    Ok(next_ways[0].into())
}

fn sum_layer(
    tables: &[Table],
    mut ways: &mut [u32],
    next: &[Table],
    curve: Curve,
    prime: u32,
    run: &Run,
) -> Result<(), Stop> {
    let mut tasks = Vec::new();
    for table in tables.iter().filter(|table| table.lanes > 0) {
        for (class, (rows, _)) in table.halves.classes.iter().zip(&table.rows) {
            let step = WORDS_PER_TASK.div_ceil(rows.end.max(1));
            for first in rows.clone().step_by(step) {
                let rows = first..rows.end.min(first + step);
                let length = (triangle(rows.end) - triangle(first)) * table.lanes;
                tasks.extend(ways.split_off_mut(..length).map(|sums| (table, class, rows, sums)));
            }
        }
    }
    let done = parallel::map(tasks, |(table, class, rows, sums)| {
        run.check().map(|()| sum_rows(table, class, rows, sums, next, curve, prime))
    });
    done.into_iter().collect()
}

#[multiversion(targets("x86_64+bmi1+bmi2+lzcnt+popcnt"))]
fn sum_rows(
    table: &Table,
    class: &[Half],
    rows: Range<usize>,
    mut sums: &mut [u32],
    next: &[Table],
    curve: Curve,
    prime: u32,
) {
    sums.fill(0);
    for row in rows {
        let sums = sums.split_off_mut(..(row + 1) * table.lanes).unwrap_or_default();
        table.fill(class[row], class, sums, next, curve, prime);
    }
}
