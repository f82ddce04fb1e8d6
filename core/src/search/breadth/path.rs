//! Shortest paths from a search that stores no parents and few layers.
//!
//! A state at depth `d` is exactly `g` moves from some state of layer `d - g`, and no nearer to
//! any. So a small search from the state, `g` moves deep, meets that layer in its last layer.
//! Hopping so from waypoint to waypoint costs a few small searches and one pass over each.

use super::{Keep, Layer, Search, Space};
use crate::run::Stop;

const HAS_A_PARENT: &str = "every state of a layer is one move from the layer before";

impl<S: Space> Search<'_, S> {
    /// A shortest path from a start to `end`, both included. `end` is in the frontier, and the
    /// search keeps waypoints or everything.
    pub fn path_to(&self, end: S::State) -> Result<Vec<S::State>, Stop> {
        assert!(self.keep != Keep::Nothing, "a path needs waypoints");
        let mut backwards = vec![end];
        let mut here = end;
        for (depth, layer) in self.layers_behind() {
            let gap = self.depth + 1 - backwards.len() - depth;
            if gap == 1 {
                backwards.push(self.parent_in(layer, here)?);
            } else {
                let mut around = Search::new(self.space, vec![here], Keep::Everything, self.run)?;
                for _ in 0..gap {
                    around.advance()?;
                }
                let waypoint = around.frontier.least_shared(layer).expect(HAS_A_PARENT);
                backwards.extend(&around.path_to(waypoint)?[1..]);
            }
            here = backwards[backwards.len() - 1];
        }
        backwards.reverse();
        Ok(backwards)
    }

    fn parent_in(&self, layer: &Layer<S::State>, child: S::State) -> Result<S::State, Stop> {
        self.run.check()?;
        let parent = if S::REVERSIBLE {
            let mut neighbours = Vec::new();
            self.space.expand(&[child], |state| neighbours.push(state));
            layer.least_shared(&Layer::new(vec![neighbours], self.run)?)
        } else {
            layer.least(|state| {
                let mut leads_there = false;
                self.space.expand(&[*state], |next| leads_there |= next == child);
                leads_there
            })
        };
        Ok(parent.expect(HAS_A_PARENT))
    }

    /// For a search from both ends: a path from a start of `self` to a start of `other`, if the
    /// frontiers share a state. Moves must be reversible.
    ///
    /// While they share none, no path is as short as the two depths together. So if this is
    /// asked after each advance of either side, the first path is a shortest.
    pub fn path_through(&self, other: &Self) -> Result<Option<Vec<S::State>>, Stop> {
        assert!(S::REVERSIBLE, "a search from the far end needs reversible moves");
        let Some(middle) = self.frontier.least_shared(&other.frontier) else { return Ok(None) };
        let mut path = self.path_to(middle)?;
        path.extend(other.path_to(middle)?.iter().rev().skip(1));
        Ok(Some(path))
    }

    /// Of two searches, the one that is cheaper to advance.
    pub fn narrower<'s>(&'s mut self, other: &'s mut Self) -> &'s mut Self {
        if self.frontier.len() <= other.frontier.len() { self } else { other }
    }
}
