//! The checker's search: one value after another from the highest, a whole class at a time.
//!
//! If a lower value had more stamps than a higher one, exchanging them would raise the total. So in
//! a best board the classes never grow, and those of one size can trade values freely: they are
//! taken from a list, in its order. A branch ends when the total is out of reach even if the later
//! classes are as large as the list and the free cells of the lines allow.
//!
//! The first class is tried only where it is the least of its images, and only with classes of its
//! size that have no lesser image. Some image of every board is met so.

use std::ops::ControlFlow::{Break, Continue};

use munchhausen_core::Run;
use munchhausen_core::bits::Bits;
use munchhausen_core::grid::{BoardCount, Symmetries};
use munchhausen_core::run::{Reservation, Rng, Stop, units};

use super::{MOST_SEARCHED_SIZE, Puzzle};

/// For each number of classes, the most stamps that they can have.
type Room = [usize; MOST_SEARCHED_SIZE as usize + 1];

pub(super) fn share_a_line(side: usize, one: usize, other: usize) -> bool {
    let (across, down) = ((one % side).abs_diff(other % side), (one / side).abs_diff(other / side));
    across == 0 || down == 0 || across == down
}

/// Counts the boards that reach `target`, among those whose classes never grow and that leave no
/// cell empty while a value is unused. Every best board is of that kind.
pub(super) fn boards(
    puzzle: &Puzzle,
    target: u64,
    wants_all: bool,
    run: &Run,
) -> Result<BoardCount, Stop> {
    match puzzle.side() {
        ..=11 => Setting::<2>::new(puzzle, target, wants_all, run).boards(),
        _ => Setting::<4>::new(puzzle, target, wants_all, run).boards(),
    }
}

struct Setting<'a, const WORDS: usize> {
    side: usize,
    values: Vec<u64>,
    target: u64,
    wants_all: bool,
    /// The rows, the columns, and the diagonals each way.
    lines: [Vec<Bits<WORDS>>; 4],
    /// For each cell, the later cells that share no line with it.
    peaceful: Vec<Bits<WORDS>>,
    symmetries: Symmetries,
    run: &'a Run,
}

impl<'a, const WORDS: usize> Setting<'a, WORDS> {
    fn new(puzzle: &Puzzle, target: u64, wants_all: bool, run: &'a Run) -> Self {
        let side = puzzle.side();
        let cells = 0..side * side;
        let lines = [0, 1, 2, 3].map(|way| {
            let line_of = |cell: usize| {
                let (x, y) = (cell % side, cell / side);
                [y, x, x + y, side + x - y][way]
            };
            let lines =
                (0..2 * side).map(|line| cells.clone().filter(|&it| line_of(it) == line).collect());
            lines.filter(|line: &Bits<WORDS>| !line.is_empty()).collect()
        });
        let peaceful =
            |cell| (cell..side * side).filter(|&it| !share_a_line(side, cell, it)).collect();
        let (values, symmetries) = (puzzle.highest_first(), Symmetries::of(side, side));
        Self {
            side,
            values,
            target,
            wants_all,
            lines,
            peaceful: cells.clone().map(peaceful).collect(),
            symmetries,
            run,
        }
    }

    fn boards(&self) -> Result<BoardCount, Stop> {
        let (all, mut total) = ((0..self.side * self.side).collect(), BoardCount::default());
        let room = self.room(all);
        for size in (1..=self.side)
            .rev()
            .take_while(|&size| self.hope(0, &room, size, usize::MAX) >= self.target)
        {
            let (classes, _memory) = self.classes(all, size)?;
            let _more = self
                .run
                .reserve(size_of_val(&classes[..]) as u64 * (2 + 2 * self.run.threads() as u64))?;
            let least = |(step, &class)| self.run.poll(step).map(|()| self.images(class)[0]);
            let least = (0..).zip(&classes).map(least).collect::<Result<Vec<_>, _>>()?;
            let mut roots =
                Vec::from_iter(classes.iter().zip(&least).filter(|(class, least)| class == least));
            // In a mixed order, so that the pace of the first tells how long all will take.
            Rng::new(0, 0).shuffle(&mut roots);
            let unit = |unit: u64| {
                let root = *roots[unit as usize].0;
                let later = classes.iter().zip(&least).filter(|(_, least)| **least >= root);
                let (chosen, tally) = Default::default();
                let mut search = Backtracking {
                    setting: self,
                    root_images: self.images(root),
                    chosen,
                    tally,
                    steps: 0,
                };
                search
                    .choose(root, size, &Vec::from_iter(later.map(|it| *it.0)), all, 0)
                    .map(|()| search.tally)
            };
            units::in_order(
                self.run,
                "searching the boards",
                0..roots.len() as u64,
                unit,
                |_, part| {
                    total.merge(part);
                    if self.is_done(&total) { Break(()) } else { Continue(()) }
                },
            )?;
            if self.is_done(&total) {
                break;
            }
        }
        Ok(total)
    }

    fn is_done(&self, tally: &BoardCount) -> bool {
        !self.wants_all && *tally != BoardCount::default()
    }

    fn images(&self, class: Bits<WORDS>) -> Vec<Bits<WORDS>> {
        let mut images = Vec::from_iter(self.symmetries.maps().iter().map(|map| class.image(map)));
        images.sort_unstable();
        images.dedup();
        images
    }

    /// All the classes of one size in the free cells, in the order of their first cells.
    fn classes(
        &self,
        free: Bits<WORDS>,
        size: usize,
    ) -> Result<(Vec<Bits<WORDS>>, Reservation), Stop> {
        let (mut classes, mut memory, mut steps) = (Vec::new(), Reservation::default(), 0);
        let mut stack = vec![(Bits::NONE, free)];
        while let Some((class, open)) = stack.last_mut() {
            steps += 1;
            let (class, cell) = (*class, open.next());
            let left = size - stack.len();
            self.run.poll(steps)?;
            match cell.filter(|cell| *cell < (self.side - left) * self.side) {
                None => _ = stack.pop(),
                Some(cell) if left == 0 => {
                    memory.grow_to(2 * size_of_val(&classes[..]) as u64, self.run)?;
                    classes.push(class | Bits::one(cell));
                }
                Some(cell) => stack.push((
                    class | Bits::one(cell),
                    stack[stack.len() - 1].1 & self.peaceful[cell],
                )),
            }
        }
        Ok((classes, memory))
    }

    /// A line takes one stamp of each class, for as long as it has free cells.
    fn room(&self, free: Bits<WORDS>) -> Room {
        let mut room = [usize::MAX; _];
        for lines in &self.lines {
            let mut with_so_many: Room = [0; _];
            for &line in lines {
                with_so_many
                    [(line & free).0.iter().map(|it| it.count_ones() as usize).sum::<usize>()] += 1;
            }
            let (mut open, mut stamps) = (lines.len(), 0);
            for (room, filled) in room.iter_mut().zip(with_so_many) {
                *room = stamps.min(*room);
                open -= filled;
                stamps += open;
            }
        }
        room
    }

    /// The most that the values from `first` on can add, if only `full` of them have `size` stamps
    /// and the rest have fewer. Since they fall, bounds on the first few together bound the total.
    fn hope(&self, first: usize, room: &Room, size: usize, full: usize) -> u64 {
        let stamps =
            |n: usize| room[n.min(room.len() - 1)].min(n * size - n.saturating_sub(full)) as u64;
        let added = |(n, value): (usize, &u64)| value * (stamps(n + 1) - stamps(n));
        self.values[first..].iter().enumerate().map(added).sum()
    }
}

struct Backtracking<'a, const WORDS: usize> {
    setting: &'a Setting<'a, WORDS>,
    root_images: Vec<Bits<WORDS>>,
    /// The classes so far, with their sizes.
    chosen: Vec<(Bits<WORDS>, usize)>,
    tally: BoardCount,
    steps: u64,
}

impl<const WORDS: usize> Backtracking<'_, WORDS> {
    /// Gives the next value this class. `later` are those of its size that may follow it.
    fn choose(
        &mut self,
        class: Bits<WORDS>,
        size: usize,
        later: &[Bits<WORDS>],
        free: Bits<WORDS>,
        total: u64,
    ) -> Result<(), Stop> {
        let setting = self.setting;
        let (free, total) =
            (free & !class, total + setting.values[self.chosen.len()] * size as u64);
        self.steps += 1;
        setting.run.poll(self.steps)?;
        self.chosen.push((class, size));
        if self.chosen.len() < setting.values.len() && !free.is_empty() {
            let room = setting.room(free);
            if total + setting.hope(self.chosen.len(), &room, size, usize::MAX) >= setting.target {
                let fitting =
                    Vec::from_iter(later.iter().copied().filter(|other| !other.meets(class)));
                self.follow(&fitting, size, free, &room, total)?;
            }
        } else if total >= setting.target {
            self.record();
        }
        self.chosen.pop();
        Ok(())
    }

    fn follow(
        &mut self,
        list: &[Bits<WORDS>],
        size: usize,
        free: Bits<WORDS>,
        room: &Room,
        total: u64,
    ) -> Result<(), Stop> {
        let (setting, next, mut later) = (self.setting, self.chosen.len(), list);
        let can_reach = |full| total + setting.hope(next, room, size, full) >= setting.target;
        let is_last = next + 1 == setting.values.len();
        for rivals in list.chunk_by(|one, other| one.least() == other.least()) {
            if !is_last || later.len() == list.len() {
                let within =
                    setting.room(later.iter().copied().fold(Bits::NONE, |all, one| all | one));
                let fit = |&count: &usize| count * size <= within[count.min(within.len() - 1)];
                if !can_reach((1..=later.len()).take_while(fit).count())
                    || setting.is_done(&self.tally)
                {
                    break;
                }
            }
            later = &later[rivals.len()..];
            rivals.iter().try_for_each(|&class| self.choose(class, size, later, free, total))?;
        }
        if size > 1 && can_reach(0) && !setting.is_done(&self.tally) {
            self.follow(&setting.classes(free, size - 1)?.0, size - 1, free, room, total)?;
        }
        Ok(())
    }

    /// Each image of the root stands for as many boards, and a board is met once for each that it holds.
    fn record(&mut self) {
        let Self { setting, root_images, chosen, .. } = &*self;
        let runs = chosen.chunk_by(|one, next| one.1 == next.1);
        let trades = runs.flat_map(|run| 1..=run.len() as u128).fold(1, u128::saturating_mul);
        let meetings = chosen.iter().filter(|(class, _)| root_images.contains(class)).count();
        let maps = setting.symmetries.maps().iter();
        let keeps = |map: &&Vec<usize>| chosen.iter().all(|(class, _)| class.image(map) == *class);
        let keeping = if root_images.len() == maps.len() { 1 } else { maps.filter(keeps).count() };
        self.tally.add(trades / meetings as u128 * root_images.len() as u128, keeping as u32);
    }
}
