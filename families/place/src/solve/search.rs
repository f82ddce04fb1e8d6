//! Branch and bound over whole classes, for boards that reach a target.
//!
//! In a best board a higher value has at least as many stamps as a lower one, so classes are
//! chosen from the largest down, and those of one size in the order of their first cells. Each
//! choice thins the list of classes that still fit. The next t classes together are bounded by
//! the room on the lines of the free cells, and by how many the list can still supply at its size;
//! since values fall, these bounds on each t bound the total. The cost is exponential in the gap
//! between the target and the row bound.

use std::ops::ControlFlow::{self, Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::classes::{Cells, Classes, Lines, Room};

const WORK_PER_CHECK: usize = 1 << 16;
/// What a node costs, in classes looked at.
const WORK_PER_NODE: usize = 64;

/// Breaks with the limit that was met, or with none if enough was seen.
pub(super) type Flow = ControlFlow<Option<Stop>>;

pub(super) fn flow<T>(result: Result<T, Stop>) -> ControlFlow<Option<Stop>, T> {
    result.map_or_else(|stop| Break(Some(stop)), Continue)
}

#[derive(Clone, Copy)]
pub(super) struct Class<const WORDS: usize> {
    pub cells: Cells<WORDS>,
    pub size: usize,
}

pub(super) struct Setting<'a, const WORDS: usize> {
    pub side: usize,
    /// From the highest.
    pub values: Vec<u64>,
    pub lines: Lines<WORDS>,
    pub run: &'a Run,
}

impl<const WORDS: usize> Setting<'_, WORDS> {
    pub fn board(&self) -> Cells<WORDS> {
        Cells::from_iter(0..self.side * self.side)
    }

    /// A bound on what the values after the first `used` add, if `full` of their classes have
    /// `size` stamps and the others fewer.
    pub fn hope(&self, used: usize, room: &Room, size: usize, full: usize) -> u64 {
        let (mut hope, mut stamps) = (0, 0);
        for (index, value) in self.values[used..].iter().enumerate() {
            let by_size = (index + 1) * (size - 1) + full.min(index + 1);
            let most = by_size.min(room[index.min(room.len() - 1)].into());
            hope += value * (most - stamps) as u64;
            stamps = most;
            if stamps == usize::from(room[room.len() - 1]) {
                break;
            }
        }
        hope
    }
}

pub(super) struct Search<'a, const WORDS: usize, V> {
    setting: &'a Setting<'a, WORDS>,
    target: u64,
    chosen: Vec<Class<WORDS>>,
    visit: V,
    is_wanted: &'a (dyn Fn() -> bool + Sync),
    spare_lists: Vec<Vec<Cells<WORDS>>>,
    work: usize,
    pub nodes: u64,
    /// No board that was passed over has a larger total.
    pub passed_over: u64,
}

impl<'a, const WORDS: usize, V: FnMut(&[Class<WORDS>]) -> Flow> Search<'a, WORDS, V> {
    pub fn new(
        setting: &'a Setting<'a, WORDS>,
        target: u64,
        is_wanted: &'a (dyn Fn() -> bool + Sync),
        visit: V,
    ) -> Self {
        let (chosen, spare_lists) = (Vec::new(), Vec::new());
        let (work, nodes, passed_over) = (0, 0, 0);
        Self { setting, target, chosen, visit, is_wanted, spare_lists, work, nodes, passed_over }
    }

    /// Adds `class`, and goes on with those of `later` that miss it, or with smaller ones.
    pub fn choose(
        &mut self,
        class: Class<WORDS>,
        later: &[Cells<WORDS>],
        free: Cells<WORDS>,
        total: u64,
    ) -> Flow {
        let free = free & !class.cells;
        let total = total + self.setting.values[self.chosen.len()] * class.size as u64;
        self.chosen.push(class);
        self.spend(WORK_PER_NODE)?;
        self.nodes += 1;
        if self.chosen.len() == self.setting.values.len() || free == Cells::NONE {
            if self.reaches(total) {
                (self.visit)(&self.chosen)?;
            }
        } else {
            let room = self.setting.lines.room(free);
            let hope = self.setting.hope(self.chosen.len(), &room, class.size, usize::MAX);
            if self.reaches(total + hope) {
                self.spend(later.len())?;
                let mut list = self.spare_lists.pop().unwrap_or_default();
                list.resize(later.len(), Cells::NONE);
                let mut kept = 0;
                // Without a branch, which would be unpredictable.
                for &other in later {
                    list[kept] = other;
                    kept += usize::from(!other.meets(class.cells));
                }
                self.extend(&list[..kept], class.size, free, &room, total)?;
                self.spare_lists.push(list);
            }
        }
        self.chosen.pop();
        Continue(())
    }

    fn extend(
        &mut self,
        list: &[Cells<WORDS>],
        size: usize,
        free: Cells<WORDS>,
        room: &Room,
        total: u64,
    ) -> Flow {
        let (setting, used) = (self.setting, self.chosen.len());
        let mut rest = list;
        while let Some(head) = rest.first() {
            let full = self.most_disjoint(rest, size);
            if !self.reaches(total + setting.hope(used, room, size, full)) {
                break;
            }
            let alike;
            (alike, rest) = rest.split_at(rest.partition_point(|c| c.least() == head.least()));
            for &cells in alike {
                self.choose(Class { cells, size }, rest, free, total)?;
            }
        }
        if size > 1 && self.reaches(total + setting.hope(used, room, size, 0)) {
            self.spend(16 * WORK_PER_NODE)?;
            let smaller = flow(Classes::within(free, setting.side, size - 1, setting.run))?;
            self.extend(&smaller.list, size - 1, free, room, total)?;
        }
        Continue(())
    }

    /// A bound on the number of disjoint classes in a list that is not empty.
    fn most_disjoint(&self, list: &[Cells<WORDS>], size: usize) -> usize {
        if list.len() == 1 || self.chosen.len() + 1 == self.setting.values.len() {
            return 1;
        }
        let room =
            self.setting.lines.room(list.iter().copied().fold(Cells::NONE, |all, one| all | one));
        let fits = |&count: &usize| count * size <= usize::from(room[count.min(room.len()) - 1]);
        (1..=list.len()).take_while(fits).count()
    }

    fn reaches(&mut self, bound: u64) -> bool {
        if bound < self.target {
            self.passed_over = self.passed_over.max(bound);
        }
        bound >= self.target
    }

    fn spend(&mut self, work: usize) -> Flow {
        self.work += work;
        if self.work >= WORK_PER_CHECK {
            self.work = 0;
            flow(self.setting.run.check())?;
            if !(self.is_wanted)() {
                return Break(None);
            }
        }
        Continue(())
    }
}
