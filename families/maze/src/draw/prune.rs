//! Pruning by hand: join the spots by lines, then erase blind alleys and detours in turn until
//! only the shortest routes are left.

use munchhausen_core::picture::{Ink, Scene};
use munchhausen_core::sort::ThinSort;

use super::sketch::Sketch;
use super::{Backdrop, dots};

/// Where there are more detours than this, several go in one frame.
const MOST_DETOUR_FRAMES: usize = 20;

/// The links that one frame erases.
struct Erasure {
    caption: &'static str,
    links: Vec<usize>,
}

struct Eraser<'a> {
    sketch: &'a Sketch,
    is_left: Vec<bool>,
}

pub(super) fn act(scene: &mut Scene, sheet: &Backdrop<'_>, sketch: &Sketch) {
    let mut eraser = Eraser { sketch, is_left: vec![true; sketch.links.len()] };
    let erasures = eraser.erase_all();
    let left: Vec<usize> = eraser.left().collect();
    let look = |links: &[usize], ink| {
        let ends = links.iter().flat_map(|&link| sketch.links[link].ends);
        let width = (0.08 * sheet.unit).clamp(0.8, 3.0);
        let spots = dots(ends.map(|spot| sketch.spots[spot].at), ink, 2.4 * width);
        vec![sketch.lines(links.iter().copied()).stroke(ink, width), spots]
    };

    sheet.add_to(scene);
    scene.frame("Put a spot in every place, and draw a line along every passage.");
    for (index, erasure) in erasures.iter().enumerate() {
        scene.draw(format!("erased {index}"), look(&erasure.links, Ink::Accent));
    }
    scene.draw("left", look(&left, Ink::Accent)).draw("going", Vec::new());
    scene.draw("route", Vec::new()).draw("letters", sheet.letters.clone());
    for (index, erasure) in erasures.iter().enumerate() {
        scene.frame(erasure.caption).draw(format!("erased {index}"), Vec::new());
        scene.draw("going", look(&erasure.links, Ink::Bad));
    }
    if sketch.route.is_empty() {
        scene.frame("No line is left: there is no route.").draw("going", Vec::new());
        return;
    }
    scene.frame("Only the shortest routes are left.").draw("going", Vec::new());
    let caption = if left.len() < sketch.route.len() {
        "One line is left: the shortest route."
    } else {
        "The loops that are left offer ways of equal length. This is one shortest route."
    };
    scene.frame(caption).draw("route", sheet.route(&sketch.route_places(), Ink::Bad));
}

impl Eraser<'_> {
    fn erase_all(&mut self) -> Vec<Erasure> {
        let links = &self.sketch.links;
        let mut order = vec![None; self.sketch.spots.len()];
        for (index, ring) in self.sketch.rings.iter().enumerate() {
            ring.spots.iter().for_each(|&spot| order[spot] = Some(index));
        }
        let cut_off = self.left().filter(|&link| order[links[link].ends[0]].is_none()).collect();
        let mut erasures = vec![self.erase("Erase what the start does not lead to.", cut_off)];
        let mut at_once = None;
        loop {
            let is_dead_end = |&spot: &usize| !self.is_end(spot) && self.left_at(spot).count() == 1;
            let dead_ends = (0..self.sketch.spots.len()).filter(is_dead_end);
            let alleys = self.corridors(dead_ends.flat_map(|spot| self.left_at(spot)));
            if !alleys.is_empty() {
                erasures.push(self.erase("Erase the blind alleys.", alleys.concat()));
                continue;
            }
            // The link into the farthest spot goes first: it is the one that a shorter way beats.
            let mut slack: Vec<usize> = self.left().filter(|&link| !links[link].is_taut).collect();
            slack.thin_sort_by_key(|&link| {
                std::cmp::Reverse(links[link].ends.map(|end| order[end]).into_iter().max())
            });
            let detours = self.corridors(slack);
            if detours.is_empty() {
                erasures.retain(|erasure| !erasure.links.is_empty());
                return erasures;
            }
            let at_once = *at_once.get_or_insert(detours.len().div_ceil(MOST_DETOUR_FRAMES));
            let caption = match (self.sketch.route.is_empty(), at_once) {
                (true, _) => "Erase what leads to no goal.",
                (false, 1) => "Erase a detour: every route that takes it is longer.",
                (false, _) => "Erase some detours: every route that takes one is longer.",
            };
            erasures.push(self.erase(caption, detours[..at_once.min(detours.len())].concat()));
        }
    }

    fn erase(&mut self, caption: &'static str, links: Vec<usize>) -> Erasure {
        links.iter().for_each(|&link| self.is_left[link] = false);
        Erasure { caption, links }
    }

    fn left(&self) -> impl Iterator<Item = usize> {
        (0..self.is_left.len()).filter(|&link| self.is_left[link])
    }

    fn left_at(&self, spot: usize) -> impl Iterator<Item = usize> {
        self.sketch.spots[spot].links.iter().copied().filter(|&link| self.is_left[link])
    }

    fn is_end(&self, spot: usize) -> bool {
        self.sketch.spots[spot].is_start || self.sketch.spots[spot].is_goal
    }

    /// The corridors that these links lie in, each from one junction to the next.
    fn corridors(&self, links: impl IntoIterator<Item = usize>) -> Vec<Vec<usize>> {
        let mut is_taken = vec![false; self.is_left.len()];
        let mut corridors = Vec::new();
        for link in links {
            let (mut corridor, mut waiting) = (Vec::new(), vec![link]);
            while let Some(link) = waiting.pop() {
                if std::mem::replace(&mut is_taken[link], true) {
                    continue;
                }
                corridor.push(link);
                for spot in self.sketch.links[link].ends {
                    if !self.is_end(spot) && self.left_at(spot).count() == 2 {
                        waiting.extend(self.left_at(spot));
                    }
                }
            }
            corridors.extend((!corridor.is_empty()).then_some(corridor));
        }
        corridors
    }
}
