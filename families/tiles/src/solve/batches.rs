//! The search tree under the bound of the pattern tables, walked a batch of nodes at a time.
//!
//! Taken one by one, nodes wait for a table entry and then for a branch that cannot be
//! predicted. So many go through each stage together: list the moves, find the entries, read them,
//! keep what the bound allows. No stage branches on the data, and the reads overlap. The nodes wait
//! on one stack in the order of their moves, and a batch is its top, whatever their depths. So batches
//! stay full, and paths still come in order. Memory is a few batches for each move of the path.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::ida::{Tree, Visitor};
use super::patterns::{Located, MOST_GROUPS, Patterns};
use super::position::MOVES;
use super::repeats::Repeats;
use super::table::{Pending, Placement, Table};

pub(super) const BATCH: usize = 64;
/// So many moves fit a node's trail.
const LEG: usize = 64;
const NODES_PER_REPORT: u64 = 2048;

/// The tree with the smallest nodes that hold the groups.
pub(super) fn tree<'a>(start: &'a Located, repeats: &'a Repeats) -> Box<dyn Tree + 'a> {
    match start.patterns.views[0].tables.len() {
        ..=2 => Box::new(Batches::<2>::new(start, repeats)),
        3 => Box::new(Batches::<3>::new(start, repeats)),
        4 => Box::new(Batches::<4>::new(start, repeats)),
        5..=7 => Box::new(Batches::<7>::new(start, repeats)),
        _ => Box::new(Batches::<MOST_GROUPS>::new(start, repeats)),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node<const GROUPS: usize> {
    /// By view, where each group is, and the sum of their distances.
    pub placements: [[Placement; GROUPS]; 2],
    pub bounds: [u16; 2],
    history: u32,
    blank: u8,
    /// How many more moves a solution may take.
    pub left: u16,
    /// The latest moves, two bits each, the last lowest.
    pub trail: u128,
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
    left: u16,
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
    pub fn new(
        Located { position: start, patterns, groups }: &'a Located,
        repeats: &'a Repeats,
    ) -> Self {
        let mut root = Node {
            placements: [[Placement::default(); GROUPS]; 2],
            bounds: [0; 2],
            history: Repeats::START,
            blank: start.blank as u8,
            left: u16::MAX,
            trail: 0,
        };
        for (side, groups) in groups.iter().enumerate() {
            for (group, &(placement, distance)) in groups.iter().enumerate() {
                root.placements[side][group] = placement;
                root.bounds[side] += distance as u16;
            }
        }
        Self { patterns, repeats, exits: start.grid.exits(), offsets: start.grid.offsets(), root }
    }

    /// Appends the children of a batch that may still reach a goal in time, each node's with the
    /// last move first. Returns the number of moves tried.
    pub fn expand(
        &self,
        batch: &[Node<GROUPS>],
        stage: &mut Stage,
        children: &mut Vec<Node<GROUPS>>,
    ) -> u64 {
        expand(self, batch, stage, children)
    }

    /// Visits the paths that go on from `path`, whose node is `start`, until `end` moves are left.
    fn leg(
        &self,
        start: Node<GROUPS>,
        path: &mut Vec<u8>,
        end: u16,
        stage: &mut Stage,
        visitor: &mut dyn Visitor,
    ) -> ControlFlow<()> {
        let (laid, moves) = (path.len(), usize::from(start.left - end).min(LEG));
        let is_through = |node: &Node<GROUPS>| usize::from(start.left - node.left) == moves;
        let (mut stack, mut batch, mut unreported) = (vec![start], Vec::new(), 0);
        while !stack.is_empty() {
            if let Some(node) = stack.pop_if(|node| is_through(node)) {
                path.truncate(laid);
                path.extend((0..moves).rev().map(|back| (node.trail >> (2 * back)) as u8 & 3));
                if node.left == end {
                    visitor.path(path)?
                } else {
                    self.leg(node, path, end, stage, visitor)?
                }
                continue;
            }
            let size = stack.iter().rev().take(BATCH).take_while(|node| !is_through(node)).count();
            batch.clear();
            batch.extend(stack.drain(stack.len() - size..));
            unreported += self.expand(&batch, stage, &mut stack);
            if unreported >= NODES_PER_REPORT {
                visitor.worked(std::mem::take(&mut unreported))?;
            }
        }
        visitor.worked(unreported)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<const GROUPS: usize>(
    tree: &Batches<'_, GROUPS>,
    parents: &[Node<GROUPS>],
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
        for step in MOVES.into_iter().rev() {
            let candidate = &mut candidates[count % (4 * BATCH)];
            (candidate.parent, candidate.step, candidate.left) = (parent as u8, step, node.left);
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
            candidate.pending =
                tables[side][usize::from(candidate.groups[side])].find(candidate.pending);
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
            let allowed = candidate.bounds[usize::from(candidate.side & 1)] < candidate.left;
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
        child.left -= 1;
        child.trail = child.trail << 2 | u128::from(candidate.step);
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
        let (mut stage, mut node) = (Stage::new(), Node { left: length as u16, ..self.root });
        let mut children = Vec::new();
        for &step in prefix {
            self.expand(&[node], &mut stage, &mut children);
            let child = children.drain(..).find(|child| child.trail as u8 & 3 == step);
            node = child.expect("a prefix comes from an earlier walk");
        }
        self.leg(node, &mut prefix.to_vec(), (length - depth) as u16, &mut stage, visitor)
    }
}
