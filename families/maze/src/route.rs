//! A route as an answer stores it, and following it under the rules.

use dashu_int::UBig;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::grid::Grid;
use super::labyrinth::{Labyrinth, Passages, Plan};
use super::network::Network;
use super::octile::Octile;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[schemars(rename = "MazeRoute")]
pub(crate) enum Route {
    Cells {
        /// `X,Y` or `X,Y,FLOOR`.
        start: String,
        /// Runs of steps, such as `E2 S1 NE3 U1`. North is up the page; U and D change floors.
        moves: String,
    },
    Nodes {
        /// From the start to the goal, each time by the shortest passage.
        nodes: Vec<String>,
    },
}

/// A route that obeys the rules.
pub(super) struct Walk {
    pub places: Vec<u32>,
    pub length: String,
}

impl Route {
    /// The walk, or the reason why this is no route.
    pub(super) fn follow(&self, labyrinth: &Labyrinth) -> Result<Walk, String> {
        let Labyrinth { plan, ends } = labyrinth;
        let walk = match (self, plan) {
            (Self::Cells { start, moves }, Plan::Grid(grid)) => follow_moves(grid, start, moves)?,
            (Self::Nodes { nodes }, Plan::Network(network)) => follow_nodes(network, nodes)?,
            _ => return Err("the route is for another kind of maze".into()),
        };
        if !walk.places.first().is_some_and(|&first| ends.is_start(first)) {
            return Err("the route does not begin at the start".into());
        }
        match walk.places.iter().position(|&place| ends.is_goal(place)) {
            Some(index) if index + 1 == walk.places.len() => Ok(walk),
            Some(_) => Err("the route goes on past a goal".into()),
            None => Err("the route does not reach a goal".into()),
        }
    }
}

fn follow_moves(grid: &Grid, start: &str, moves: &str) -> Result<Walk, String> {
    let mut here = grid.find(start).map_err(|error| error.to_string())?;
    let (mut places, mut length) = (vec![here], Octile::default());
    let mut visited = Bits::empty(grid.places());
    visited.insert(here);
    for (index, run) in moves.split_whitespace().enumerate() {
        let name = run.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let step = grid.steps().iter().find(|&&step| grid.step_name(step) == name);
        let (Some(&step), Ok(times @ 1..)) = (step, run[name.len()..].parse::<u32>()) else {
            return Err(format!("move {} is not a move in this maze", index + 1));
        };
        for _ in 0..times {
            let blocked = || format!("a wall blocks the step {name} from {}", grid.name(here));
            here = grid.after(here, step).ok_or_else(blocked)?;
            if !visited.insert(here) {
                return Err(format!("the route visits {} twice", grid.name(here)));
            }
            places.push(here);
            length += &step.length();
        }
    }
    Ok(Walk { places, length: length.to_string() })
}

fn follow_nodes(network: &Network, nodes: &[String]) -> Result<Walk, String> {
    let mut order = FxHashMap::default();
    for (index, name) in nodes.iter().enumerate() {
        if order.insert(name, index).is_some() {
            return Err(format!("the route visits {name} twice"));
        }
    }
    let mut found = vec![None; nodes.len()];
    for (name, node) in network.names.iter().zip(0..) {
        if let Some(&index) = order.get(name) {
            found[index] = Some(node);
        }
    }
    let known = |(node, name): (Option<u32>, _)| node.ok_or_else(|| format!("{name} is no node"));
    let places: Vec<u32> = found.into_iter().zip(nodes).map(known).collect::<Result<_, _>>()?;
    let mut length = UBig::ZERO;
    for (pair, names) in places.windows(2).zip(nodes.windows(2)) {
        let missing = || format!("no passage leads from {} to {}", names[0], names[1]);
        length += network.passage(pair[0], pair[1]).ok_or_else(missing)?;
    }
    Ok(Walk { places, length: network.written(&length) })
}
