//! The search tree under the bound of the pattern tables, walked a batch of nodes at a time.
//!
//! Taken one by one, nodes wait for a table entry and then for a branch that cannot be
//! predicted. So a few hundred siblings and cousins go through each stage together: list the
//! moves, find the entries, read them, keep what the bound allows. No stage branches on the
//! data, and the reads overlap. Batches are taken depth first and keep their order, so paths
//! still come in the order of their moves. Memory is one batch for each move of the path.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::ida::{Tree, Visitor};
use super::patterns::{MOST_GROUPS, Patterns};
use super::position::{MOVES, Position};
use super::repeats::Repeats;
use super::table::{Pending, Placement, Table};

const BATCH: usize = 128;
const NODES_PER_REPORT: u64 = 2048;

/// The tree with the smallest nodes that hold the groups.
pub(super) fn tree<'a>(
    start: &Position,
    patterns: &'a Patterns,
    repeats: &'a Repeats,
) -> Box<dyn Tree + 'a> {
    match patterns.views[0].tables.len() {
        ..=3 => Box::new(Batches::<3>::new(start, patterns, repeats)),
        4 => Box::new(Batches::<4>::new(start, patterns, repeats)),
        5..=7 => Box::new(Batches::<7>::new(start, patterns, repeats)),
        _ => Box::new(Batches::<MOST_GROUPS>::new(start, patterns, repeats)),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const GROUPS: usize> {
    /// By view, where each group is, and the sum of their distances.
    pub placements: [[Placement; GROUPS]; 2],
    pub bounds: [u16; 2],
    history: u32,
    blank: u8,
    /// The move that led here, from this node of the batch before.
    pub step: u8,
    pub parent: u32,
}

impl<const GROUPS: usize> Node<GROUPS> {
    pub fn bound(&self) -> usize {
        usize::from(self.bounds[0].max(self.bounds[1]))
    }
}

/// A move on its way through the stages.
#[derive(Clone, Copy, Default)]
pub(super) struct Candidate {
    pending: Pending,
    placements: [Placement; 2],
    bounds: [u16; 2],
    groups: [u8; 2],
    side: u8,
    parent: u8,
    step: u8,
}

/// Room for the moves of one batch.
pub(super) struct Stage {
    candidates: [Candidate; 4 * BATCH],
}

impl Stage {
    pub fn new() -> Self {
        Self { candidates: [Candidate::default(); 4 * BATCH] }
    }
}

pub(super) struct Batches<'a, const GROUPS: usize> {
    patterns: &'a Patterns,
    repeats: &'a Repeats,
    exits: Vec<u8>,
    offsets: [usize; 4],
    pub root: Node<GROUPS>,
}

impl<'a, const GROUPS: usize> Batches<'a, GROUPS> {
    pub fn new(start: &Position, patterns: &'a Patterns, repeats: &'a Repeats) -> Self {
        let mut root = Node {
            placements: [[Placement::default(); GROUPS]; 2],
            bounds: [0; 2],
            history: Repeats::START,
            blank: start.blank as u8,
            step: 0,
            parent: 0,
        };
        for (side, view) in patterns.views.iter().enumerate() {
            for (group, (placement, distance)) in view.locate(start).enumerate() {
                root.placements[side][group] = placement;
                root.bounds[side] += distance as u16;
            }
        }
        Self { patterns, repeats, exits: start.grid.exits(), offsets: start.grid.offsets(), root }
    }

    /// Appends the children of the next batch of `nodes` whose bound is at most `limit`, and moves
    /// `done` past the batch. Returns the number of moves tried.
    pub fn expand(
        &self,
        nodes: &[Node<GROUPS>],
        done: &mut usize,
        limit: usize,
        stage: &mut Stage,
        children: &mut Vec<Node<GROUPS>>,
    ) -> u64 {
        let first = *done;
        *done = nodes.len().min(first + BATCH);
        expand(self, &nodes[first..*done], first as u32, limit, stage, children)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<const GROUPS: usize>(
    tree: &Batches<'_, GROUPS>,
    parents: &[Node<GROUPS>],
    first: u32,
    limit: usize,
    stage: &mut Stage,
    children: &mut Vec<Node<GROUPS>>,
) -> u64 {
    let candidates = &mut stage.candidates;
    let target = |node: &Node<GROUPS>, step: u8| {
        usize::from(node.blank).wrapping_add(tree.offsets[usize::from(step & 3)])
    };
    let mut count = 0;
    for (parent, node) in parents.iter().enumerate() {
        let open = tree.exits[usize::from(node.blank)] & tree.repeats.allowed(node.history);
        for step in MOVES {
            let candidate = &mut candidates[count % (4 * BATCH)];
            (candidate.parent, candidate.step) = (parent as u8, step);
            count += usize::from(open >> step & 1);
        }
    }
    let tried = count as u64;

    let views = &tree.patterns.views;
    let tables = views.each_ref().map(|view| -> [&Table; GROUPS] {
        std::array::from_fn(|group| &view.tables[group.min(view.tables.len() - 1)])
    });
    // The view with the higher bound goes first: it is the likelier to rule a move out.
    for turn in [false, true] {
        for candidate in &mut candidates[..count] {
            let node = &parents[usize::from(candidate.parent)];
            let side = usize::from(turn ^ (node.bounds[1] > node.bounds[0]));
            let [from, to] = [target(node, candidate.step), usize::from(node.blank)]
                .map(|cell| views[side].cell(cell));
            let placements = &node.placements[side];
            let holder = |group: usize| group * usize::from(placements[group].holds(from));
            let group = (1..GROUPS).map(holder).sum::<usize>();
            candidate.pending = tables[side][group].slide(placements[group], from, to);
            candidate.side = side as u8;
            candidate.groups[side] = group as u8;
            candidate.bounds[side] = node.bounds[side];
        }
        for candidate in &mut candidates[..count] {
            let side = usize::from(candidate.side & 1);
            let table = tables[side][usize::from(candidate.groups[side])];
            let (placement, farther) = table.read(candidate.pending);
            candidate.placements[side] = placement;
            candidate.bounds[side] = candidate.bounds[side] + 2 * u16::from(farther) - 1;
        }
        let mut kept = 0;
        for at in 0..count {
            let candidate = &candidates[at % (4 * BATCH)];
            let allowed = usize::from(candidate.bounds[usize::from(candidate.side & 1)]) <= limit;
            candidates[kept % (4 * BATCH)] = *candidate;
            kept += usize::from(allowed);
        }
        count = kept;
    }

    let old = children.len();
    children
        .extend(candidates[..count].iter().map(|candidate| parents[usize::from(candidate.parent)]));
    for (child, candidate) in children[old..].iter_mut().zip(&candidates[..count]) {
        for side in 0..2 {
            child.placements[side][usize::from(candidate.groups[side])] =
                candidate.placements[side];
        }
        child.bounds = candidate.bounds;
        child.history = tree.repeats.after(child.history, candidate.step);
        child.blank = target(child, candidate.step) as u8;
        child.step = candidate.step;
        child.parent = first + u32::from(candidate.parent);
    }
    tried
}

impl<const GROUPS: usize> Tree for Batches<'_, GROUPS> {
    fn lower_bound(&self) -> usize {
        self.root.bound()
    }

    fn walk(
        &self,
        prefix: &[u8],
        depth: usize,
        length: usize,
        visitor: &mut dyn Visitor,
    ) -> ControlFlow<()> {
        let mut stage = Stage::new();
        // For each number of moves: the nodes in hand, and how many of them are expanded.
        let mut levels = vec![(Vec::new(), 0); depth + 1];
        levels[0].0.push(self.root);
        let mut path = vec![0; depth];
        let (mut moves, mut unreported) = (0, 0);
        loop {
            if moves == depth {
                for mut at in 0..levels[depth].0.len() {
                    for (step, (nodes, _)) in path.iter_mut().zip(&levels[1..]).rev() {
                        (*step, at) = (nodes[at].step, nodes[at].parent as usize);
                    }
                    visitor.path(&path)?;
                }
            } else if let [(nodes, done), (children, children_done), ..] = &mut levels[moves..]
                && *done < nodes.len()
            {
                children.clear();
                *children_done = 0;
                unreported += self.expand(nodes, done, length - moves - 1, &mut stage, children);
                if let Some(&step) = prefix.get(moves) {
                    children.retain(|child| child.step == step);
                }
                if unreported >= NODES_PER_REPORT {
                    visitor.worked(std::mem::take(&mut unreported))?;
                }
                moves += 1;
                continue;
            }
            if moves == 0 {
                return visitor.worked(unreported);
            }
            moves -= 1;
        }
    }
}
