//! Counting the shortest routes of a network, along its tight arcs: those that add their whole
//! length to the distance.
//!
//! Tight arcs form cycles only where lengths are 0. Kosaraju's two searches find the strong
//! components in order, and a route passes through each at most once. So ways add up from one
//! component to the next in linear time. Inside a component, the paths that repeat no node are
//! walked one by one, which can take exponential time: counting them is #P-complete.

use dashu_base::BitTest;
use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

use super::Pace;

/// Arcs sorted by the node that they leave.
struct Arcs {
    first: Vec<u32>,
    heads: Vec<u32>,
}

impl Arcs {
    fn new(nodes: u32, arcs: impl Iterator<Item = (u32, u32)>) -> Self {
        let mut arcs: Vec<(u32, u32)> = arcs.collect();
        arcs.sort_unstable();
        let first = (0..=nodes).map(|node| arcs.partition_point(|arc| arc.0 < node) as u32);
        Self { first: first.collect(), heads: arcs.iter().map(|arc| arc.1).collect() }
    }

    fn from(&self, node: u32) -> &[u32] {
        &self.heads[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    /// The nodes not yet `seen` that can be reached from `root`, in the order they are finished.
    fn explore(&self, root: u32, seen: &mut [bool]) -> Vec<u32> {
        let (mut finished, mut trail) = (Vec::new(), Vec::new());
        if !std::mem::replace(&mut seen[root as usize], true) {
            trail.push((root, self.from(root).iter()));
        }
        while let Some((node, untried)) = trail.last_mut() {
            match untried.find(|&&next| !seen[next as usize]) {
                Some(&next) => {
                    seen[next as usize] = true;
                    trail.push((next, self.from(next).iter()));
                }
                None => {
                    finished.push(*node);
                    trail.pop();
                }
            }
        }
        finished
    }
}

/// `goals` are the nearest ones, and no arc leaves them.
pub(super) fn routes(
    nodes: u32,
    tight: &[(u32, u32)],
    start: u32,
    goals: &[u32],
    run: &Run,
) -> Result<UBig, Stop> {
    let backward = Arcs::new(nodes, tight.iter().map(|&(from, to)| (to, from)));
    let mut leads_to_goal = vec![false; nodes as usize];
    for &goal in goals {
        backward.explore(goal, &mut leads_to_goal);
    }
    let useful = tight.iter().copied().filter(|&(_, to)| leads_to_goal[to as usize]);
    let forward = Arcs::new(nodes, useful);
    let order = forward.explore(start, &mut vec![false; nodes as usize]);

    let mut ways = vec![UBig::ZERO; nodes as usize];
    ways[start as usize] = UBig::ONE;
    let (mut placed, mut free) = (vec![false; nodes as usize], vec![false; nodes as usize]);
    let mut pace = Pace::new(run, "counting routes");
    let mut total = UBig::ZERO;
    for &root in order.iter().rev() {
        let component = backward.explore(root, &mut placed);
        if component.len() > 1 {
            walk_within(&component, &forward, &mut ways, &mut free, &mut pace)?;
        }
        for node in component {
            let here = std::mem::take(&mut ways[node as usize]);
            pace.advance(1 + here.bit_len() / 1024)?;
            for &next in forward.from(node).iter().filter(|&&next| !placed[next as usize]) {
                ways[next as usize] += &here;
            }
            if forward.from(node).is_empty() {
                total += here;
            }
        }
    }
    Ok(total)
}

/// Adds the ways that enter a component at one node and go on to another. `free` is all false.
fn walk_within(
    component: &[u32],
    arcs: &Arcs,
    ways: &mut [UBig],
    free: &mut [bool],
    pace: &mut Pace<'_>,
) -> Result<(), Stop> {
    component.iter().for_each(|&node| free[node as usize] = true);
    let entries = component.iter().map(|&node| (node, ways[node as usize].clone()));
    let entries: Vec<_> = entries.filter(|(_, entering)| !entering.is_zero()).collect();
    for (entry, entering) in entries {
        free[entry as usize] = false;
        let mut trail = vec![(entry, arcs.from(entry).iter())];
        while let Some((node, untried)) = trail.last_mut() {
            if let Some(&next) = untried.find(|&&next| free[next as usize]) {
                pace.advance(1)?;
                free[next as usize] = false;
                ways[next as usize] += &entering;
                trail.push((next, arcs.from(next).iter()));
            } else {
                free[*node as usize] = true;
                trail.pop();
            }
        }
    }
    component.iter().for_each(|&node| free[node as usize] = false);
    Ok(())
}
