//! A maze ready to be walked: its places and passages, its starts and its goals.

use std::ops::AddAssign;

use munchhausen_core::Error;

use super::grid::Grid;
use super::network::Network;

/// What grids and networks have in common. Places are numbered from 0.
pub(super) trait Passages {
    type Length: Clone + Default + Ord + for<'a> AddAssign<&'a Self::Length>;
    /// What a place is called.
    const PLACE: &'static str;

    fn places(&self) -> u32;
    /// Visits the far end and the length of each passage that can be taken from a place.
    fn leaving(&self, place: u32, visit: impl FnMut(u32, &Self::Length));
    fn name(&self, place: u32) -> String;
    fn find(&self, name: &str) -> Result<u32, Error>;
    fn written(&self, length: &Self::Length) -> String;
    /// A number in proportion to the length, for pictures.
    fn roughly(&self, length: &Self::Length) -> f64;
}

#[derive(Clone, Debug)]
pub(super) enum Plan {
    Grid(Grid),
    Network(Network),
}

/// Each list is sorted. Only the opening of a picture gives several starts.
#[derive(Clone, Debug, Default)]
pub(super) struct Ends {
    pub starts: Vec<u32>,
    pub goals: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Labyrinth {
    pub plan: Plan,
    pub ends: Ends,
}

impl Ends {
    pub fn is_start(&self, place: u32) -> bool {
        self.starts.binary_search(&place).is_ok()
    }

    pub fn is_goal(&self, place: u32) -> bool {
        self.goals.binary_search(&place).is_ok()
    }
}

impl Labyrinth {
    pub fn as_grid(&self) -> Option<(&Grid, &Ends)> {
        match &self.plan {
            Plan::Grid(grid) => Some((grid, &self.ends)),
            Plan::Network(_) => None,
        }
    }
}

impl Plan {
    pub fn find(&self, name: &str) -> Result<u32, Error> {
        match self {
            Self::Grid(grid) => grid.find(name),
            Self::Network(network) => network.find(name),
        }
    }

    pub fn name(&self, place: u32) -> String {
        match self {
            Self::Grid(grid) => grid.name(place),
            Self::Network(network) => network.name(place),
        }
    }
}

pub(super) fn sum<Length: Clone + for<'a> AddAssign<&'a Length>>(a: &Length, b: &Length) -> Length {
    let mut total = a.clone();
    total += b;
    total
}
