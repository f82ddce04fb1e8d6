//! The flood by hand: number every place with its distance, then trace back from the goal.

use munchhausen_core::picture::{Ink, Scene, Shape};

use super::Backdrop;
use super::sketch::{Ring, Sketch};

const MOST_NUMBERING_FRAMES: usize = 120;
const MOST_TRACING_FRAMES: usize = 30;

pub(super) fn act(scene: &mut Scene, sheet: &Backdrop<'_>, sketch: &Sketch) {
    scene.add_all(sheet.shapes.iter().cloned());
    let is_network = sketch.spots[0].name.is_some();
    let place = if is_network { "node" } else { "cell" };
    let back: Vec<u32> = sketch.route_places().into_iter().rev().collect();
    let steps = back.len().saturating_sub(1);
    let stride = steps.div_ceil(MOST_TRACING_FRAMES).max(1);

    // These lie under the numbers, so they are named first.
    scene.frame("Write 0 at the start.").draw("newest", Vec::new());
    for first in (0..steps).step_by(stride) {
        scene.draw(format!("route {first}"), Vec::new());
    }
    if is_network {
        scene.draw("letters", sheet.letters.clone());
    }

    let longest = sketch.rings.iter().map(|ring| ring.label.len()).max().unwrap_or(1);
    let size = if is_network { 13.0 } else { sheet.unit * (1.4 / longest as f64).min(0.45) };
    let numbers = |ring: &Ring| {
        let number = |&spot: &usize| {
            let (x, y) = sketch.spots[spot].at;
            Shape::text((x, if is_network { y + 22.0 } else { y }), size, &ring.label)
        };
        ring.spots.iter().map(number).map(|number| number.fill(Ink::Accent)).collect::<Vec<_>>()
    };
    let (start, later) = sketch.rings.split_at(1);
    let groups = later.chunks(later.len().div_ceil(MOST_NUMBERING_FRAMES).max(1));
    for (index, rings) in std::iter::once(start).chain(groups).enumerate() {
        let label = &rings[rings.len() - 1].label;
        match rings {
            _ if index == 0 => {}
            [_] => {
                _ = scene.frame(format!("Write {label} at each nearest {place} with no number."))
            }
            _ => _ = scene.frame(format!("Go on numbering, nearest first, as far as {label}.")),
        }
        let spots = rings.iter().flat_map(|ring| &ring.spots).map(|&spot| sketch.spots[spot].at);
        scene.draw(
            "newest",
            vec![super::dots(spots, Ink::Tint(1), 0.8 * sheet.unit).with("opacity", 0.6)],
        );
        scene.draw(format!("numbers {index}"), rings.iter().flat_map(numbers).collect());
    }

    let ending = match back[..] {
        [] => format!("Every {place} that can be reached has its number, and no goal has one."),
        _ => format!(
            "Every {place} that can be reached has its number: its distance from the start."
        ),
    };
    scene.frame(ending).draw("newest", Vec::new());
    for first in (0..steps).step_by(stride) {
        let stretch = sheet.route(&back[first..=steps.min(first + stride)], Ink::Tint(3));
        scene.frame(
            "Trace back from the goal: at each step the number falls by that step's length.",
        );
        scene.draw(format!("route {first}"), stretch);
    }
}
