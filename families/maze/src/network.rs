//! The rules of a maze of named nodes, whose passages have exact decimal lengths.

use dashu_int::UBig;
use munchhausen_core::Error;
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::labyrinth::Passages;

/// Hints about misspelt names look no further.
const MOST_NAMES_COMPARED: usize = 20_000;

/// One line of an edge list.
#[derive(Clone, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    /// In units of the network's last decimal place.
    pub length: UBig,
    pub is_one_way: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Network {
    pub names: Vec<String>,
    pub edges: Vec<Edge>,
    /// Whether the list gave any.
    pub has_lengths: bool,
    decimals: usize,
    /// The exits of node `n` are `exits[first_exit[n]..first_exit[n + 1]]`.
    first_exit: Vec<u32>,
    exits: Vec<Exit>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exit {
    pub to: u32,
    pub edge: u32,
}

impl Network {
    pub fn new(names: Vec<String>, edges: Vec<Edge>, decimals: usize, has_lengths: bool) -> Self {
        // No route can use an edge from a node to itself.
        let all_exits = || {
            let useful = edges.iter().zip(0..).filter(|(edge, _)| edge.from != edge.to);
            useful.flat_map(|(&Edge { from, to, is_one_way, .. }, edge)| {
                let both = [(from, Exit { to, edge }), (to, Exit { to: from, edge })];
                both.into_iter().take(if is_one_way { 1 } else { 2 })
            })
        };
        let mut first_exit = vec![0_u32; names.len() + 1];
        all_exits().for_each(|(from, _)| first_exit[from as usize + 1] += 1);
        for node in 0..names.len() {
            first_exit[node + 1] += first_exit[node];
        }
        let mut exits = vec![Exit::default(); first_exit[names.len()] as usize];
        let mut free = first_exit.clone();
        for (from, exit) in all_exits() {
            exits[free[from as usize] as usize] = exit;
            free[from as usize] += 1;
        }
        Self { names, edges, has_lengths, decimals, first_exit, exits }
    }

    pub fn exits(&self, node: u32) -> &[Exit] {
        let node = node as usize;
        &self.exits[self.first_exit[node] as usize..self.first_exit[node + 1] as usize]
    }

    /// The length of the shortest passage that leads straight from one node to the other.
    pub fn passage(&self, from: u32, to: u32) -> Option<&UBig> {
        let exits = self.exits(from).iter().filter(|exit| exit.to == to);
        exits.map(|exit| &self.edges[exit.edge as usize].length).min()
    }

    /// Two of the first names that differ only in case, letter width or a final full stop.
    pub fn look_alikes(&self) -> Option<[&str; 2]> {
        let mut seen = FxHashMap::default();
        self.names.iter().take(MOST_NAMES_COMPARED).find_map(|name| {
            let key: String =
                name.trim_end_matches('.').nfkc().flat_map(char::to_lowercase).collect();
            seen.insert(key, name).map(|earlier| [earlier.as_str(), name.as_str()])
        })
    }

    /// Whether two lines of the list give the same passage.
    pub fn has_twins(&self) -> bool {
        let mut seen = FxHashSet::default();
        self.edges.iter().any(|Edge { from, to, length, is_one_way }| {
            let ends = if *is_one_way { (from, to) } else { (from.min(to), from.max(to)) };
            from != to && !seen.insert((ends, length))
        })
    }
}

/// The one spelling of a name, however its accents were typed.
pub(super) fn plain_name(name: &str) -> String {
    name.trim().nfc().map(|letter| if letter == '\u{a0}' { ' ' } else { letter }).collect()
}

impl Passages for Network {
    type Length = UBig;
    const PLACE: &'static str = "node";

    fn places(&self) -> u32 {
        self.names.len() as u32
    }

    fn leaving(&self, node: u32, mut visit: impl FnMut(u32, &UBig)) {
        for exit in self.exits(node) {
            visit(exit.to, &self.edges[exit.edge as usize].length);
        }
    }

    fn name(&self, node: u32) -> String {
        self.names[node as usize].clone()
    }

    fn find(&self, name: &str) -> Result<u32, Error> {
        let name = plain_name(name);
        if let Some(node) = self.names.iter().position(|known| *known == name) {
            return Ok(node as u32);
        }
        let error = Error::new(format!("the edge list has no node called `{name}`"));
        let lower = name.to_lowercase();
        let is_near = |known: &&String| {
            let most_slips = usize::from(name.len() > 3);
            known.len().abs_diff(name.len()) <= 2
                && known.len() <= 64
                && strsim::osa_distance(&known.to_lowercase(), &lower) <= most_slips
        };
        Err(match self.names.iter().take(MOST_NAMES_COMPARED).find(is_near) {
            Some(near) => error.with_help(format!("did you mean `{near}`?")),
            None => error,
        })
    }

    fn written(&self, length: &UBig) -> String {
        let digits = format!("{:0>1$}", length.to_string(), self.decimals + 1);
        let (whole, fraction) = digits.split_at(digits.len() - self.decimals);
        match fraction.trim_end_matches('0') {
            "" => whole.into(),
            fraction => format!("{whole}.{fraction}"),
        }
    }

    fn roughly(&self, length: &UBig) -> f64 {
        length.to_f64().value()
    }
}
