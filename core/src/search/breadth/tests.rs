//! The engine against a textbook search, on random graphs. In tests the thresholds are tiny, so
//! these small graphs are sharded, sifted in several rounds and crossed by waypoints.

use std::collections::VecDeque;

use dashu_int::UBig;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

struct Graph<const REVERSIBLE: bool>(Vec<Vec<u32>>);

impl<const REVERSIBLE: bool> Space for Graph<REVERSIBLE> {
    type State = u32;
    const REVERSIBLE: bool = REVERSIBLE;

    fn most_moves(&self) -> usize {
        // Far too high on purpose, to make the chunks short.
        1 << 14
    }

    fn expand(&self, states: &[u32], reach: impl FnMut(u32)) {
        states.iter().flat_map(|&state| self.0[state as usize].iter().copied()).for_each(reach);
    }
}

const NODES: u32 = 1500;

impl<const REVERSIBLE: bool> Graph<REVERSIBLE> {
    /// Edges are short, so that the graph is both deep and wide.
    fn new(edges: &[(u32, u32)], reach: u32) -> Self {
        let mut next = vec![Vec::new(); NODES as usize];
        for &(from, leap) in edges {
            let to = (from + NODES + leap % (2 * reach) - reach) % NODES;
            next[from as usize].push(to);
            if REVERSIBLE {
                next[to as usize].push(from);
            }
        }
        Self(next)
    }

    /// The distance of each node from node 0, and its number of shortest paths.
    fn textbook(&self) -> Vec<Option<(usize, UBig)>> {
        let mut known = vec![None; NODES as usize];
        known[0] = Some((0, UBig::ONE));
        let mut queue = VecDeque::from([0]);
        while let Some(node) = queue.pop_front() {
            let (distance, ways) = known[node].clone().unwrap();
            for &next in &self.0[node] {
                let (its_distance, its_ways) = known[next as usize].get_or_insert_with(|| {
                    queue.push_back(next as usize);
                    (distance + 1, UBig::ZERO)
                });
                if *its_distance == distance + 1 {
                    *its_ways += &ways;
                }
            }
        }
        known
    }

    fn assert_path(&self, path: &[u32], end: u32, moves: usize) {
        assert_eq!((path[0], path[path.len() - 1], path.len()), (0, end, moves + 1));
        assert!(path.windows(2).all(|pair| self.0[pair[0] as usize].contains(&pair[1])));
    }

    fn agrees_with_the_textbook(&self, run: &Run) {
        let known = self.textbook();
        for keep in [Keep::Waypoints, Keep::Everything] {
            let mut search = Search::new(self, vec![0, 0], keep, run).unwrap();
            loop {
                let mut layer: Vec<u32> = search.frontier().iter().copied().collect();
                layer.sort_unstable();
                let is_here =
                    |n: &u32| known[*n as usize].as_ref().is_some_and(|k| k.0 == search.depth());
                assert_eq!(layer, (0..NODES).filter(is_here).collect::<Vec<_>>());
                if !search.advance().unwrap() {
                    break;
                }
            }
            assert_eq!(search.visited(), known.iter().flatten().count() as u64);
            let end = search.frontier().least(|_| true).unwrap();
            let (moves, ways) = known[end as usize].clone().unwrap();
            self.assert_path(&search.path_to(end).unwrap(), end, moves);
            if keep == Keep::Everything {
                assert_eq!(Routes::new(&search, |node| *node == end).unwrap().count(), ways);
            }
        }
    }
}

fn edges() -> impl Strategy<Value = Vec<(u32, u32)>> {
    prop::collection::vec((0..NODES, any::<u16>().prop_map(u32::from)), 2000..5000)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn layers_paths_and_counts_are_right(edges in edges(), reach in 10..200u32, threads in 1..4usize) {
        let run = Run::new().with_threads(threads);
        run.on_threads(|| {
            Graph::<true>::new(&edges, reach).agrees_with_the_textbook(&run);
            Graph::<false>::new(&edges, reach).agrees_with_the_textbook(&run);
        });
    }

    #[test]
    fn two_searches_meet_on_a_shortest_path(edges in edges(), reach in 10..200u32, end in 0..NODES) {
        let (graph, run) = (Graph::<true>::new(&edges, reach), Run::new());
        let from = |start| Search::new(&graph, vec![start], Keep::Waypoints, &run).unwrap();
        let (mut forward, mut backward) = (from(0), from(end));
        let path = loop {
            let path = forward.path_through(&backward).unwrap();
            if path.is_some() || !forward.narrower(&mut backward).advance().unwrap() {
                break path;
            }
        };
        match graph.textbook()[end as usize] {
            Some((moves, _)) => graph.assert_path(&path.unwrap(), end, moves),
            None => prop_assert_eq!(path, None),
        }
    }
}

#[test]
fn stops_at_the_memory_limit_and_gives_the_memory_back() {
    let edges: Vec<_> = (0..4 * NODES).map(|n| (n % NODES, n * n % 9973)).collect();
    let (graph, run) = (Graph::<true>::new(&edges, 700), Run::new().with_memory_limit(4000));
    let mut search = Search::new(&graph, vec![0], Keep::Everything, &run).unwrap();
    let ending = std::iter::repeat_with(|| search.advance()).find(|step| *step != Ok(true));
    assert_eq!(ending, Some(Err(Stop::Memory)));
    drop(search);
    assert!(run.reserve(4000).is_ok());
}
