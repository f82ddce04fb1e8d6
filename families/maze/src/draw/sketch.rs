//! A small maze as spots joined by lines, which is all that the methods by hand need of it.

use munchhausen_core::picture::{Point, Shape};
use rustc_hash::FxHashMap;

use super::super::flood::Flood;
use super::super::labyrinth::{Ends, Labyrinth, Passages, Plan, sum};
use super::super::show;
use super::{BOW, Backdrop, lines, nodes};

pub(super) struct Spot {
    pub place: u32,
    pub at: Point,
    /// A node's name; cells have none.
    pub name: Option<String>,
    pub is_start: bool,
    pub is_goal: bool,
    /// The links that touch it.
    pub links: Vec<usize>,
}

pub(super) struct Link {
    pub ends: [usize; 2],
    pub length: f64,
    pub bow: f64,
    pub is_one_way: bool,
    /// Whether it lies on a shortest route.
    pub is_taut: bool,
}

/// The spots at one distance from the start.
pub(super) struct Ring {
    pub label: String,
    pub spots: Vec<usize>,
}

pub(super) struct Sketch {
    pub spots: Vec<Spot>,
    pub links: Vec<Link>,
    pub rings: Vec<Ring>,
    /// The answer's route; empty if there is none.
    pub route: Vec<usize>,
}

/// A passage's two places, its length, its bow, and whether it is one-way.
type Passage<Length> = ([u32; 2], Length, f64, bool);

impl Sketch {
    pub fn of(labyrinth: &Labyrinth, sheet: &Backdrop<'_>, route: &[u32]) -> Self {
        let ends = &labyrinth.ends;
        match &labyrinth.plan {
            Plan::Grid(grid) => {
                let mut passages = Vec::new();
                for cell in grid.open_cells() {
                    grid.leaving(cell, |next, &length| {
                        let is_level = (sheet.floor)(cell) == (sheet.floor)(next);
                        if cell < next {
                            passages.push((
                                [cell, next],
                                length,
                                if is_level { 0.0 } else { BOW },
                                false,
                            ));
                        }
                    });
                }
                let spots = grid.open_cells().map(|cell| Spot::new(cell, None, ends, sheet));
                Self::new(grid, spots.collect(), &passages, ends, route)
            }
            Plan::Network(network) => {
                let edges = nodes::with_bows(&network.edges).into_iter();
                let passages = edges.map(|(edge, bow)| {
                    ([edge.from, edge.to], edge.length.clone(), bow, edge.is_one_way)
                });
                let passages: Vec<_> = passages.collect();
                let spot = |node| Spot::new(node, Some(network.name(node)), ends, sheet);
                let spots = (0..network.places()).map(spot).collect();
                Self::new(network, spots, &passages, ends, route)
            }
        }
    }

    fn new<P: Passages>(
        maze: &P,
        mut spots: Vec<Spot>,
        passages: &[Passage<P::Length>],
        ends: &Ends,
        route: &[u32],
    ) -> Self {
        let index: FxHashMap<u32, usize> = spots.iter().map(|spot| spot.place).zip(0..).collect();
        let mut distances = vec![None; spots.len()];
        let mut rings = Vec::new();
        for ring in Flood::new(maze, &ends.starts) {
            let spots: Vec<usize> = ring.places.iter().map(|place| index[place]).collect();
            spots.iter().for_each(|&spot| distances[spot] = Some(ring.distance.clone()));
            rings.push(Ring { label: show::short(maze, &ring.distance), spots });
        }
        let mut links = Vec::new();
        for &(places, ref length, bow, is_one_way) in passages {
            let ends = places.map(|place| index[&place]);
            ends.iter().for_each(|&spot| spots[spot].links.push(links.len()));
            links.push(Link {
                ends,
                length: maze.roughly(length),
                bow,
                is_one_way,
                is_taut: false,
            });
        }
        let route: Vec<usize> = route.iter().map(|place| index[place]).collect();

        // Back from the nearest goals, along the links that add their whole length.
        let nearest = route.last().map(|&goal| &distances[goal]);
        let is_nearest = |&spot: &usize| spots[spot].is_goal && Some(&distances[spot]) == nearest;
        let mut waiting: Vec<usize> = (0..spots.len()).filter(is_nearest).collect();
        while let Some(spot) = waiting.pop() {
            for &number in &spots[spot].links {
                let link = &mut links[number];
                let before = link.other_end(spot);
                let length = &passages[number].1;
                let is_tight =
                    distances[before].as_ref().map(|d| sum(d, length)) == distances[spot];
                if is_tight && !link.is_taut && (!link.is_one_way || link.ends[1] == spot) {
                    link.is_taut = true;
                    waiting.push(before);
                }
            }
        }
        Self { spots, links, rings, route }
    }

    pub fn lines(&self, links: impl IntoIterator<Item = usize>) -> Shape {
        let links = links.into_iter().map(|link| &self.links[link]);
        lines(
            links
                .map(|Link { ends: [a, b], bow, .. }| (self.spots[*a].at, self.spots[*b].at, *bow)),
        )
    }

    pub fn route_places(&self) -> Vec<u32> {
        self.route.iter().map(|&spot| self.spots[spot].place).collect()
    }
}

impl Spot {
    fn new(place: u32, name: Option<String>, ends: &Ends, sheet: &Backdrop<'_>) -> Self {
        let (is_start, is_goal) = (ends.is_start(place), ends.is_goal(place));
        Self { place, at: (sheet.at)(place), name, is_start, is_goal, links: Vec::new() }
    }
}

impl Link {
    pub fn other_end(&self, spot: usize) -> usize {
        self.ends[0] + self.ends[1] - spot
    }
}
