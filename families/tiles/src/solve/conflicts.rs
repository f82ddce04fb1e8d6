//! The search tree under a bound that needs no table, for easy positions and large boards.
//!
//! The bound is the tiles' distances from home, plus two moves for each tile that must leave its
//! home row or column to let others of that line pass (Hansson, Mayer and Yung's linear
//! conflicts). A move changes the conflicts of at most one line, the moved tile's own.

use std::ops::ControlFlow;

use super::ida::{Tree, Visitor};
use super::position::{DOWN, Position, UP, reverse};
use super::repeats::Repeats;

const NODES_PER_REPORT: u64 = 2048;

pub(super) struct Conflicts<'a> {
    repeats: &'a Repeats,
    exits: Vec<u8>,
    places: Vec<[u16; 2]>,
    start: Position,
    /// For each column, then each row, the number of tiles that must step aside.
    aside: Vec<u16>,
}

/// A node on the current path.
#[derive(Clone, Copy)]
struct Frame {
    bound: usize,
    history: u32,
    untried: u8,
    /// A line, and its count before the move that led here.
    undo: (usize, u16),
}

impl<'a> Conflicts<'a> {
    pub fn new(start: &Position, repeats: &'a Repeats) -> Self {
        let grid = start.grid;
        let mut tree = Self {
            repeats,
            exits: grid.exits(),
            places: grid.places(),
            start: start.clone(),
            aside: Vec::new(),
        };
        let lines = 0..grid.width + grid.height;
        tree.aside = lines.map(|line| tree.count_aside(start, line, &mut Vec::new())).collect();
        tree
    }

    /// Of the tiles at home in a line, all but a longest rising sequence must step aside.
    fn count_aside(&self, position: &Position, line: usize, tails: &mut Vec<u16>) -> u16 {
        let (width, height) = (position.grid.width, position.grid.height);
        let (axis, index, first, stride, cells) = match line.checked_sub(width) {
            None => (0, line, line, width, height),
            Some(row) => (1, row, row * width, 1, width),
        };
        tails.clear();
        let mut aside = 0;
        for cell in (0..cells).map(|at| first + at * stride) {
            let home = position.homes[cell];
            if usize::from(self.places[usize::from(home)][axis]) != index || cell == position.blank
            {
                continue;
            }
            if tails.last().is_none_or(|&last| last < home) {
                tails.push(home);
            } else {
                let at = tails.partition_point(|&tail| tail < home);
                tails[at] = home;
                aside += 1;
            }
        }
        aside
    }
}

impl Tree for Conflicts<'_> {
    fn lower_bound(&self) -> usize {
        self.start.manhattan()
            + 2 * self.aside.iter().map(|&tiles| usize::from(tiles)).sum::<usize>()
    }

    fn walk(
        &self,
        prefix: &[u8],
        depth: usize,
        length: usize,
        visitor: &mut dyn Visitor,
    ) -> ControlFlow<()> {
        if depth == 0 {
            return visitor.path(&[]);
        }
        let open = |blank: usize, history, moves: usize| {
            let wanted = prefix.get(moves).map_or(0b1111, |step| 1 << step);
            if moves == depth {
                0
            } else {
                self.exits[blank] & self.repeats.allowed(history) & wanted
            }
        };
        let (mut position, mut aside) = (self.start.clone(), self.aside.clone());
        let (mut path, mut stack, mut tails) = (Vec::new(), Vec::new(), Vec::new());
        let untried = open(position.blank, Repeats::START, 0);
        let mut frame =
            Frame { bound: self.lower_bound(), history: Repeats::START, untried, undo: (0, 0) };
        let mut unreported = 0;
        loop {
            if frame.untried == 0 {
                let (Some(step), Some(parent)) = (path.pop(), stack.pop()) else {
                    return visitor.worked(unreported);
                };
                position.play(reverse(step));
                aside[frame.undo.0] = frame.undo.1;
                frame = parent;
                continue;
            }
            let step = frame.untried.trailing_zeros() as u8;
            frame.untried &= frame.untried - 1;
            unreported += 1;
            if unreported == NODES_PER_REPORT {
                visitor.worked(std::mem::take(&mut unreported))?;
            }

            let axis = usize::from(step == UP || step == DOWN);
            let entered = position.blank;
            position.play(step);
            let [from, to, home] = [position.blank, entered, position.home(entered)]
                .map(|cell| self.places[cell][axis]);
            let line = axis * position.grid.width + usize::from(home);
            // A tile that crosses a line with no conflicts can only add to them by entering it.
            let changes = to == home || (from == home && aside[line] > 0);
            let count =
                if changes { self.count_aside(&position, line, &mut tails) } else { aside[line] };
            let bound = frame.bound + usize::from(to.abs_diff(home) + 2 * count)
                - usize::from(from.abs_diff(home) + 2 * aside[line]);
            if path.len() + 1 + bound > length {
                position.play(reverse(step));
                continue;
            }
            path.push(step);
            stack.push(frame);
            let history = self.repeats.after(frame.history, step);
            let untried = open(position.blank, history, path.len());
            frame = Frame { bound, history, untried, undo: (line, aside[line]) };
            aside[line] = count;
            if path.len() == depth {
                visitor.path(&path)?;
            }
        }
    }
}
