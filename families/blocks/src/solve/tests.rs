//! The solver against the plain method, on random boards of every kind.

use munchhausen_core::check::{Standing, check};
use munchhausen_core::puzzle::solve;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::setup::{Setup, pieces_of};
use super::super::{Metric, plain};
use super::tray::Tray;
use super::*;

/// A stream of small choices.
struct Dice(std::vec::IntoIter<u8>);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) % sides
    }

    /// Walls and pieces of up to three cells, in a pattern that is often its own mirror image.
    fn grid(&mut self, width: usize, height: usize) -> Vec<Vec<char>> {
        let mut grid = vec![vec!['.'; width]; height];
        let mirrored = self.roll(2) == 0;
        let span = if mirrored { width / 2 } else { width };
        for name in ('A'..='Z').take(if mirrored { 3 } else { 5 }) {
            let sign = if name > 'A' && self.roll(6) == 0 { '#' } else { name };
            let (mut x, mut y) = (self.roll(span), self.roll(height));
            for _ in 0..=self.roll(3) {
                if x >= span || y >= height || grid[y][x] != '.' {
                    break;
                }
                if mirrored {
                    grid[y][width - 1 - x] = sign.to_ascii_lowercase();
                }
                grid[y][x] = sign;
                (x, y) = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)][self.roll(3)];
            }
        }
        grid
    }

    /// A puzzle with some pieces locked, some alike, and a goal that may be out of reach.
    fn puzzle(&mut self, question: Question) -> Puzzle {
        let (width, height) = [(3, 3), (4, 3), (4, 2), (2, 5), (3, 4)][self.roll(5)];
        let start = self.grid(width, height).iter().map(String::from_iter).collect();
        let mut setup = Setup { start, ..Setup::default() };
        let pieces = pieces_of(&setup.start);
        for &name in pieces.keys() {
            match self.roll(12) {
                0 => setup.locked_x.push(name),
                1 => setup.locked_y.push(name),
                _ => {}
            }
        }
        let mut by_shape = std::collections::BTreeMap::<_, String>::new();
        for (&name, points) in &pieces {
            by_shape.entry(setup.shape(name, points)).or_default().push(name);
        }
        setup.alike = by_shape.into_values().filter(|_| self.roll(3) > 0).collect();

        let metric = [Metric::Piece, Metric::Straight, Metric::Step][self.roll(3)];
        let (mut board, mut position) = setup.board(metric).unwrap();
        for _ in 0..30 {
            let piece = self.roll(position.len());
            let shape = board.pieces().nth(piece).unwrap().1;
            let obstacles = board.obstacles(&position, piece, shape);
            let anywhere = self.roll(width * height) as u16;
            let near = board.destinations(shape, position[piece], &obstacles, Metric::Piece);
            if self.roll(8) == 0 && board.fits(shape, board.point(anywhere), &obstacles) {
                position[piece] = anywhere;
            } else if !near.is_empty() {
                position[piece] = near[self.roll(near.len())];
            }
        }
        let one_in = 1 + self.roll(4);
        let mut anchors = position.iter().copied();
        for group in &mut board.groups {
            let own: Vec<_> = anchors.by_ref().take(group.names.len()).collect();
            group.targets = own.into_iter().filter(|_| self.roll(one_in) == 0).collect();
        }
        let taken = board.taken(&position);
        let free = (0..taken.len()).filter(|&cell| !taken[cell] && !board.walls[cell]);
        board.vacant = free.filter(|_| self.roll(10) == 0).map(|cell| cell as u16).collect();
        let Setup { goal, vacant, .. } = Setup::of(&board, &position);
        Puzzle { title: None, setup: Setup { goal, vacant, ..setup }, metric, question }
    }
}

fn dice() -> impl Strategy<Value = Vec<u8>> {
    prop::collection::vec(any::<u8>(), 300).no_shrink()
}

/// The checker confirms the answer, and one thread gives the same as three.
fn assert_confirmed(puzzle: Puzzle) {
    let puzzle = munchhausen_core::Puzzle::of::<Blocks>(puzzle).unwrap();
    let answers = [1, 3].map(|n| solve(&puzzle, &Run::new().with_threads(n)).unwrap());
    let report = check(&answers[0], &Run::new());
    assert_eq!(report.standing(), Standing::Confirmed, "{}{}", answers[0].text(), report.text());
    assert_eq!(answers[0].text(), answers[1].text());
    assert!(answers[0].svg().is_some());
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn every_question_about_one_start_is_answered_rightly(rolls in dice()) {
        for question in [Question::Solve, Question::Count, Question::Positions, Question::Hardest] {
            assert_confirmed(Dice(rolls.clone().into_iter()).puzzle(question));
        }
    }

    #[test]
    fn a_dive_finds_a_shortest_solution(rolls in dice()) {
        let (board, start) = Dice(rolls.into_iter()).puzzle(Question::Solve).board();
        let run = Run::new();
        if let Some((fewest, _)) = plain::shortest(&board, std::slice::from_ref(&start), 7, &run).unwrap() {
            let plan = Plan::towards_goal(&board, &start);
            let tray = Tray::<7, 4>::new(&plan, &run).unwrap();
            let path = deepening::deepen(&tray, &[tray.key(&start)], 0, &run).unwrap().unwrap();
            let mut end = start.clone();
            prop_assert_eq!(tray.walk(&mut end, &path, &run).unwrap().len(), fewest);
            prop_assert!(board.is_goal(&end));
        }
    }
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn the_hardest_starts_are_found(rolls in dice(), turn: bool, top in 1..6u32) {
        assert_confirmed(Dice(rolls.into_iter()).puzzle(Question::Make { turn, top }));
    }
}
