//! One step of the exhaustive search: a choice of one number, and the blanks that it settles.
//!
//! A node holds a filling in which every row already has its sum. A step adds a multiple of a
//! shift that leaves the settled blanks alone. Most blanks that it settles rise or fall by 1 with
//! each multiple, so the multiples that give them all unused numbers are found at once, by
//! sliding the set of unused numbers, or its mirror image, over itself.

use munchhausen_core::bits::Bits;

use super::blanks::Blanks;
use super::bound::Bound;
use super::lattice::Shifts;
use super::node::{Node, Pool};

#[derive(Clone)]
pub(super) struct Step<const BLANKS: usize> {
    pub shift: [i32; BLANKS],
    /// The blank whose number is chosen. The shift raises it by `stride`, which is nearly always 1.
    lead: usize,
    stride: i32,
    /// The blanks that it settles, the lead included.
    pub settled: Vec<usize>,
    /// Those, other than the lead, that the shift raises by 1, and those that it lowers by 1.
    up: Vec<usize>,
    down: Vec<usize>,
    /// The pairs of [`Blanks::rising`] that it completes.
    rising: Vec<[usize; 2]>,
    /// What a node is tested against before it takes this step.
    pub bounds: Vec<Bound<BLANKS>>,
}

impl<const BLANKS: usize> Step<BLANKS> {
    /// The step that settles `blank`, if it is not settled yet, and the shifts that it leaves.
    pub fn settling(blank: usize, before: &Shifts, blanks: &Blanks) -> Option<(Self, Shifts)> {
        let mut after = before.clone();
        let moved = after.split_off(|shift| shift[blank])?;
        let settled: Vec<usize> =
            (0..blanks.len()).filter(|&other| moved[other] != 0 && !after.moves(other)).collect();
        let lead = *settled.iter().min_by_key(|&&other| moved[other].abs())?;
        let shift: [i32; BLANKS] = std::array::from_fn(|other| {
            moved.get(other).map_or(0, |change| (change * moved[lead].signum()) as i32)
        });
        let moving =
            |by| settled.iter().copied().filter(|&b| b != lead && shift[b] == by).collect();
        let completed = |pair: &&[usize; 2]| {
            pair.iter().any(|b| settled.contains(b)) && !pair.iter().any(|&b| after.moves(b))
        };
        let rising = blanks.rising.iter().filter(completed).copied().collect();
        let (stride, up, down) = (shift[lead], moving(1), moving(-1));
        Some((Self { shift, lead, stride, settled, up, down, rising, bounds: Vec::new() }, after))
    }

    /// Takes as many shifts from `numbers` as bring the lead nearest to 0.
    pub fn reduce(&self, numbers: &mut [i32; BLANKS]) {
        let times = numbers[self.lead] / self.stride;
        numbers.iter_mut().zip(self.shift).for_each(|(number, change)| *number -= times * change);
    }

    /// The numbers that are worth trying in the lead.
    #[inline(always)]
    pub fn choices<const WORDS: usize>(&self, node: &Node<WORDS, BLANKS>) -> Bits<WORDS> {
        let Pool { up, down } = &node.pool;
        let number = |blank: usize| node.numbers[blank % BLANKS];
        let lead = number(self.lead);
        let mut choices = *up;
        for &blank in &self.up {
            choices.keep(up, number(blank).wrapping_sub(lead));
        }
        for &blank in &self.down {
            choices.keep(down, Bits::<WORDS>::LAST.wrapping_sub(number(blank).wrapping_add(lead)));
        }
        choices
    }

    /// Makes `child` the node that has `choice` in the lead, and tells whether it keeps the rules.
    #[inline(always)]
    pub fn take<const WORDS: usize>(
        &self,
        parent: &Node<WORDS, BLANKS>,
        choice: i32,
        child: &mut Node<WORDS, BLANKS>,
    ) -> bool {
        let mut times = choice.wrapping_sub(parent.numbers[self.lead % BLANKS]);
        let mut sound = true;
        if self.stride > 1 {
            sound = times % self.stride == 0;
            times /= self.stride;
        }
        for blank in 0..BLANKS {
            let change = self.shift[blank].wrapping_mul(times);
            child.numbers[blank] = parent.numbers[blank].wrapping_add(change);
        }
        let mut pool = parent.pool;
        for &blank in &self.settled {
            sound &= pool.take(child.numbers[blank % BLANKS]);
        }
        child.pool = pool;
        for &[low, high] in &self.rising {
            sound &= child.numbers[low % BLANKS] < child.numbers[high % BLANKS];
        }
        sound
    }
}
