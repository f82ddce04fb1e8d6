//! A network as shapes, laid out so that distance on the page follows the number of edges between.

use munchhausen_core::picture::{Ink, Point, Shape};
use munchhausen_core::run::Rng;
use munchhausen_core::sort::ThinSort;
use munchhausen_core::text::printable;
use rustc_hash::FxHashMap;

use super::super::labyrinth::{Ends, Passages};
use super::super::network::{Edge, Network};
use super::{BOW, Backdrop, beside, dots, lines};

/// Of a larger network, only the route is drawn.
const MOST_NODES: usize = 150;
const MOST_EDGES: usize = 1000;
const MARGIN: f64 = 50.0;
const EDGE_LENGTH: f64 = 130.0;
const UNIT: f64 = 26.0;

pub(super) fn sheet<'a>(network: &Network, ends: &Ends, route: &[u32]) -> Option<Backdrop<'a>> {
    let is_whole = network.names.len() <= MOST_NODES && network.edges.len() <= MOST_EDGES;
    let (points, edges) = if is_whole {
        ((0..).zip(layout(network, ends)).collect(), network.edges.clone())
    } else if (1..=MOST_EDGES).contains(&route.len()) {
        route_alone(network, route)
    } else {
        return None;
    };
    let points = on_page(points);
    let at: FxHashMap<u32, Point> = points.iter().copied().collect();

    let mut shapes = Vec::new();
    let mut labels = Vec::new();
    for (edge, bow) in with_bows(&edges) {
        let (from, to) = (at[&edge.from], at[&edge.to]);
        shapes.push(lines([(from, to, bow)]).stroke(Ink::Grey, 1.2));
        if edge.is_one_way {
            shapes.push(arrow_head(from, to, bow));
        }
        let beside_line = 14.0 / distance(from, to).max(1.0) * if bow < 0.0 { -1.0 } else { 1.0 };
        let label = beside(from, to, 0.45, bow / 2.0 + beside_line);
        labels.push(Shape::text(label, 11.0, network.written(&edge.length)).fill(Ink::Grey));
    }
    for (places, tint) in [(&ends.starts, 2), (&ends.goals, 0)] {
        shapes.push(dots(
            places.iter().filter_map(|node| at.get(node)).copied(),
            Ink::Tint(tint),
            UNIT,
        ));
    }
    shapes.push(dots(points.iter().map(|&(_, point)| point), Ink::Dark, 8.0));
    // A page finds the node under a click from these.
    let target = |&(node, point): &(u32, Point)| {
        Shape::circle(point, UNIT)
            .fill(Ink::None)
            .with("data-place", printable(&network.name(node)))
    };
    shapes.extend(points.iter().map(target));
    labels.extend(points.iter().map(|&(node, point)| name_tag(point, &network.name(node))));
    let extent = |side: fn(&Point) -> f64| at.values().map(side).fold(0.0, f64::max) + MARGIN;
    Some(Backdrop {
        width: extent(|point| point.0),
        height: extent(|point| point.1),
        unit: UNIT,
        shapes,
        letters: labels,
        at: Box::new(move |node| at[&node]),
        floor: Box::new(|_| 0),
        abridged: (!is_whole).then_some("of a network this large, only the route is drawn"),
    })
}

pub(super) fn name_tag((x, y): Point, name: &str) -> Shape {
    let name = match name.char_indices().nth(20) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    };
    Shape::text((x, y - 21.0), 13.0, name)
        .bold()
        .stroke(Ink::Paper, 4.0)
        .with("paint-order", "stroke")
}

/// Each edge between two different nodes, bowed to clear the others between the same two.
/// The shortest of them is the straight one.
pub(super) fn with_bows(edges: &[Edge]) -> Vec<(&Edge, f64)> {
    let pair = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
    let mut edges: Vec<&Edge> = edges.iter().filter(|edge| edge.from != edge.to).collect();
    edges.thin_sort_by_key(|edge| (pair(edge), &edge.length));
    let twins = edges.chunk_by(|a, b| pair(a) == pair(b));
    let bowed = twins.flat_map(|twins| twins.iter().zip(0_u32..)).map(|(&edge, index)| {
        let to_the_left = (index % 2 == 1) == (edge.from < edge.to);
        let bow = 2.0 * BOW * f64::from(index.div_ceil(2)).sqrt();
        (edge, if to_the_left { bow } else { 0.0 - bow })
    });
    bowed.collect()
}

fn arrow_head(from: Point, to: Point, bow: f64) -> Shape {
    let pixel = 1.0 / distance(from, to).max(1.0);
    // A quadratic curve stands 2t(1 - t) of its bow from its chord.
    let on_curve = |share: f64, aside: f64| {
        beside(from, to, share, 2.0 * share * (1.0 - share) * bow + aside * pixel)
    };
    let base = 0.75 - 11.0 * pixel;
    let corners = [on_curve(0.75, 0.0), on_curve(base, 4.5), on_curve(base, -4.5)];
    Shape::polygon([corners]).fill(Ink::Grey).stroke(Ink::None, 0.0)
}

/// The route, winding down the page.
fn route_alone(network: &Network, route: &[u32]) -> (Vec<(u32, Point)>, Vec<Edge>) {
    let columns = route.len().isqrt() + 2;
    let point = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let column = if row.is_multiple_of(2) { column } else { columns - 1 - column };
        (column as f64, 0.7 * row as f64)
    };
    let edge = |pair: &[u32]| {
        let length = network.passage(pair[0], pair[1])?.clone();
        let is_one_way = network.passage(pair[1], pair[0]).is_none();
        Some(Edge { from: pair[0], to: pair[1], length, is_one_way })
    };
    let points = route.iter().enumerate().map(|(index, &node)| (node, point(index)));
    (points.collect(), route.windows(2).filter_map(edge).collect())
}

fn on_page(mut points: Vec<(u32, Point)>) -> Vec<(u32, Point)> {
    let least = |side: fn(&(u32, Point)) -> f64| points.iter().map(side).fold(f64::MAX, f64::min);
    let (left, top) = (least(|(_, point)| point.0), least(|(_, point)| point.1));
    for (_, (x, y)) in &mut points {
        (*x, *y) = (MARGIN + (*x - left) * EDGE_LENGTH, MARGIN + (*y - top) * EDGE_LENGTH);
    }
    points
}

fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)).sqrt()
}

/// Stress majorization from a few fixed beginnings, turned so that the goal is right of the start.
fn layout(network: &Network, ends: &Ends) -> Vec<Point> {
    let hops = hops(network);
    let tries = (0..4).map(|attempt| relaxed(&hops, Rng::new(0, attempt)));
    let (_, points) = tries.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let (start, goal) = (points[ends.starts[0] as usize], points[ends.goals[0] as usize]);
    let (cos, sin) = match distance(start, goal) {
        0.0 => (1.0, 0.0),
        span => ((goal.0 - start.0) / span, (goal.1 - start.1) / span),
    };
    points.iter().map(|(x, y)| (x * cos + y * sin, y * cos - x * sin)).collect()
}

/// The fewest edges between each two nodes; one more than the most, if none join them.
fn hops(network: &Network) -> Vec<Vec<f64>> {
    let nodes = network.names.len();
    let mut hops = vec![vec![f64::INFINITY; nodes]; nodes];
    for &Edge { from, to, .. } in &network.edges {
        hops[from as usize][to as usize] = 1.0;
        hops[to as usize][from as usize] = 1.0;
    }
    for via in 0..nodes {
        hops[via][via] = 0.0;
        let onward = hops[via].clone();
        for row in &mut hops {
            let first_leg = row[via];
            row.iter_mut().zip(&onward).for_each(|(hops, rest)| *hops = hops.min(first_leg + rest));
        }
    }
    let most = hops.iter().flatten().copied().filter(|hops| hops.is_finite()).fold(1.0, f64::max);
    hops.iter_mut().flatten().for_each(|hops| *hops = hops.min(most + 1.0));
    hops
}

/// The stress that is left, and the points. Each node in turn moves to where the others want it.
fn relaxed(hops: &[Vec<f64>], mut rng: Rng) -> (f64, Vec<Point>) {
    const ROUNDS: usize = 150;
    let mut points: Vec<Point> = hops.iter().map(|_| (rng.fraction(), rng.fraction())).collect();
    let mut stress = 0.0;
    for round in 0..ROUNDS {
        stress = 0.0;
        for (node, wanted) in hops.iter().enumerate() {
            let here = points[node];
            let (mut x, mut y, mut weights) = (0.0, 0.0, 0.0);
            for (&other, &wanted) in points.iter().zip(wanted).filter(|(_, wanted)| **wanted > 0.0)
            {
                // Equal weights unfold the whole; then near nodes count for more.
                let weight = if round < ROUNDS / 3 { 1.0 } else { 1.0 / (wanted * wanted) };
                let actual = distance(here, other).max(1e-9);
                x += weight * (other.0 + wanted * (here.0 - other.0) / actual);
                y += weight * (other.1 + wanted * (here.1 - other.1) / actual);
                weights += weight;
                stress += weight * (actual - wanted) * (actual - wanted);
            }
            if weights > 0.0 {
                points[node] = (x / weights, y / weights);
            }
        }
    }
    (stress, points)
}
