//! One pass over all boards that reach a target, in units of work.
//!
//! A unit fixes one of the largest classes, its *root*. Every board can be turned so that the
//! least image of any of its largest classes lies on it. So a root is the least of its own images,
//! and its unit uses no class of its size with a lesser image: about an eighth of the work.
//! A pass that finds nothing lowers the bound to the best that it passed over.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use munchhausen_core::Run;
use munchhausen_core::family::Sink;
use munchhausen_core::grid::{BoardCount, Symmetries};
use munchhausen_core::run::{Reservation, Stop, parallel, units};

use super::super::{Board, Puzzle, show};
use super::classes::{Cells, Classes, Lines};
use super::search::{Class, Flow, Search, Setting, flow};
use super::{Bounds, stamped};

const CLASSES_PER_TASK: usize = 1 << 12;

/// All classes of one size.
struct Level<const WORDS: usize> {
    size: usize,
    classes: Classes<WORDS>,
    least_images: Vec<Cells<WORDS>>,
    roots: Vec<Cells<WORDS>>,
    _memory: Reservation,
}

/// What a unit did.
struct Effort {
    nodes: u64,
    passed_over: u64,
}

pub(super) struct Sweep<'a, const WORDS: usize> {
    puzzle: &'a Puzzle,
    setting: Setting<'a, WORDS>,
    symmetries: Symmetries,
    /// From the largest size down, as far as they were needed.
    levels: Vec<Level<WORDS>>,
}

impl<'a, const WORDS: usize> Sweep<'a, WORDS> {
    pub fn new(puzzle: &'a Puzzle, run: &'a Run) -> Self {
        let side = puzzle.side();
        let setting = Setting { side, values: puzzle.highest_first(), lines: Lines::of(side), run };
        Self { puzzle, setting, symmetries: Symmetries::of(side, side), levels: Vec::new() }
    }

    /// Up to symmetry, the classes with a stamp in every row.
    pub fn full_classes(&mut self) -> Result<&[Cells<WORDS>], Stop> {
        self.prepare(self.puzzle.row_bound())?;
        Ok(&self.levels[0].roots)
    }

    /// Finds a board at the upper bound, or lowers that.
    pub fn reach_or_lower(&mut self, bounds: &mut Bounds) -> Result<(), Stop> {
        let target = bounds.at_most;
        let mut passed_over = self.prepare(target)?;
        let (roots, first_success) = (self.roots(), AtomicU64::new(u64::MAX));
        let work = |unit: u64| {
            let mut found = None;
            let is_wanted = || first_success.load(Relaxed) > unit;
            let effort = self.search(roots[unit as usize], target, &is_wanted, |classes| {
                first_success.fetch_min(unit, Relaxed);
                found = Some(self.board(classes));
                Break(None)
            })?;
            Ok((found, effort))
        };
        let task = format!("looking for a total of {target}");
        let all = 0..roots.len() as u64;
        units::in_order(self.setting.run, &task, all, work, |_, (found, effort)| {
            bounds.nodes += effort.nodes;
            passed_over = passed_over.max(effort.passed_over);
            found.into_iter().for_each(|board| bounds.offer(board));
            if bounds.meet() { Break(()) } else { Continue(()) }
        })?;
        bounds.at_most = passed_over.max(bounds.best.total);
        Ok(())
    }

    pub fn count(&mut self, bounds: &mut Bounds) -> Result<BoardCount, Stop> {
        let target = bounds.at_most;
        self.prepare(target)?;
        let roots = self.roots();
        let work = |unit: u64| {
            let (root, mut tally) = (roots[unit as usize], BoardCount::default());
            let images = self.images(root.1);
            let effort = self.search(root, target, &|| true, |classes| {
                self.tally(classes, &images, &mut tally);
                Continue(())
            })?;
            Ok((tally, effort))
        };
        let (all, mut tally) = (0..roots.len() as u64, BoardCount::default());
        units::in_order(self.setting.run, "counting", all, work, |_, (part, effort)| {
            bounds.nodes += effort.nodes;
            tally.merge(part);
            Continue(())
        })?;
        Ok(tally)
    }

    /// Emits one board for each that the count takes as different.
    pub fn list(&mut self, bounds: &mut Bounds, sink: &mut Sink<'_>) -> Result<BoardCount, Stop> {
        self.prepare(bounds.at_most)?;
        let (roots, run, mut tally) = (self.roots(), self.setting.run, BoardCount::default());
        for (done, &root) in (0..).zip(&roots) {
            run.check()?;
            run.progress("listing", done, Some(roots.len() as u64));
            let (images, first) = (self.images(root.1), root.1.least().unwrap_or(0));
            let effort = self.search(root, bounds.at_most, &|| true, |classes| {
                self.tally(classes, &images, &mut tally);
                each_trade(&mut classes.to_vec(), 0, &mut |classes| {
                    let board = self.board(classes);
                    // This unit meets just those images that have the root as a class.
                    let is_met = |map: &[usize]| {
                        let value = board.cells[map[first]];
                        value != 0 && { root.1 }.all(|cell| board.cells[map[cell]] == value)
                    };
                    if self.symmetries.is_least(&board.cells, is_met) {
                        sink.emit(&show::one_line(self.puzzle, &board), || &board);
                    }
                    flow(run.check())
                })
            })?;
            bounds.nodes += effort.nodes;
        }
        Ok(tally)
    }

    /// Lists the classes of each size at which the largest could reach the target, and returns a
    /// bound for the boards whose largest class is smaller.
    fn prepare(&mut self, target: u64) -> Result<u64, Stop> {
        let Setting { side, run, .. } = self.setting;
        let room = self.setting.lines.room(self.setting.board());
        for size in (1..=side - self.levels.len()).rev() {
            let hope = self.setting.hope(0, &room, size, usize::MAX);
            if hope < target && !self.levels.is_empty() {
                return Ok(hope);
            }
            let classes = Classes::within(self.setting.board(), side, size, run)?;
            // The least images, the roots, and the lists that each thread thins.
            let copies = 2 + 2 * run.threads() as u64;
            let _memory = run.reserve(copies * size_of_val(&classes.list[..]) as u64)?;
            let mut least_images = classes.list.clone();
            parallel::map(least_images.chunks_mut(CLASSES_PER_TASK), |chunk| {
                chunk.iter_mut().for_each(|class| *class = self.images(*class)[0]);
                run.check()
            })
            .into_iter()
            .collect::<Result<(), Stop>>()?;
            let pairs = classes.list.iter().zip(&least_images);
            let roots = pairs.filter(|(class, least)| class == least).map(|(&c, _)| c).collect();
            self.levels.push(Level { size, classes, least_images, roots, _memory });
        }
        Ok(0)
    }

    fn roots(&self) -> Vec<(&Level<WORDS>, Cells<WORDS>)> {
        self.levels.iter().flat_map(|level| level.roots.iter().map(move |&r| (level, r))).collect()
    }

    /// The different images of a class, in order.
    fn images(&self, class: Cells<WORDS>) -> Vec<Cells<WORDS>> {
        let mut images: Vec<_> = self.symmetries.maps().iter().map(|m| class.image(m)).collect();
        images.sort_unstable();
        images.dedup();
        images
    }

    fn search(
        &self,
        (level, root): (&Level<WORDS>, Cells<WORDS>),
        target: u64,
        is_wanted: &(dyn Fn() -> bool + Sync),
        visit: impl FnMut(&[Class<WORDS>]) -> Flow,
    ) -> Result<Effort, Stop> {
        let mut later = Vec::new();
        if self.setting.values.len() > 1 {
            let pairs = level.classes.list.iter().zip(&level.least_images);
            let fits = pairs.filter(|&(class, least)| !class.meets(root) && *least >= root);
            later.extend(fits.map(|(&class, _)| class));
        }
        let mut search = Search::new(&self.setting, target, is_wanted, visit);
        let root = Class { cells: root, size: level.size };
        match search.choose(root, &later, self.setting.board(), 0) {
            Break(Some(stop)) => Err(stop),
            _ => Ok(Effort { nodes: search.nodes, passed_over: search.passed_over }),
        }
    }

    fn board(&self, classes: &[Class<WORDS>]) -> Board {
        stamped(self.puzzle, classes.iter().map(|class| class.cells))
    }

    /// Classes of one size can trade values, and each image of the root stands for as many boards
    /// as the root does. A board with several such images is thus met once for each.
    fn tally(
        &self,
        classes: &[Class<WORDS>],
        root_images: &[Cells<WORDS>],
        tally: &mut BoardCount,
    ) {
        let runs = classes.chunk_by(|one, next| one.size == next.size);
        let trades: u128 = runs.flat_map(|run| 1..=run.len() as u128).product();
        let meetings = classes.iter().filter(|class| root_images.contains(&class.cells)).count();
        let keeping = match root_images.len() {
            8 => 1,
            _ => self.symmetries.keeping(&self.board(classes).cells),
        };
        tally.add(trades / meetings as u128 * root_images.len() as u128, keeping);
    }
}

/// Visits each order of the classes from `from` on that keeps their sizes in place.
fn each_trade<const WORDS: usize>(
    classes: &mut [Class<WORDS>],
    from: usize,
    visit: &mut dyn FnMut(&[Class<WORDS>]) -> Flow,
) -> ControlFlow<Option<Stop>> {
    if from == classes.len() {
        return visit(classes);
    }
    for other in from..classes.len() {
        if classes[other].size == classes[from].size {
            classes.swap(from, other);
            each_trade(classes, from + 1, visit)?;
            classes.swap(from, other);
        }
    }
    Continue(())
}
