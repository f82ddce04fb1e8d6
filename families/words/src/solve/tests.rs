//! Holds both methods against the plain one, on random lists and given letters.

use std::collections::{BTreeMap, BTreeSet};

use munchhausen_core::english;
use munchhausen_core::run::Rng;

use super::super::layout::{Layout, Shape};
use super::super::lexicon::{Lexicon, WordId};
use super::super::list::List;
use super::super::plain;
use super::*;

fn square(side: u32, dimensions: u32) -> Shape {
    Shape { width: side, height: side, dimensions, double: false }
}

fn double(width: u32, height: u32) -> Shape {
    Shape { width, height, dimensions: 2, double: true }
}

fn puzzle(shape: Shape, given: Vec<Vec<String>>, distinct: bool) -> Puzzle {
    let (list, question) = (List::Shipped(english::LIST.into()), Question::Count);
    let (also, narrowing, lexicon) = Default::default();
    Puzzle { shape, given, distinct, list, also, narrowing, question, lexicon }
}

/// Random words in `common` letters, a few words that bring in `rare` others, and a planted grid.
fn random_case(
    shape: Shape,
    [common, rare, words]: [usize; 3],
    rng: &mut Rng,
) -> (Puzzle, Lexicon) {
    let letter = |number: usize| char::from_u32(0x4e00 + number as u32).unwrap();
    let mut entries = BTreeMap::<String, u32>::new();
    for length in BTreeSet::from([shape.width(), shape.height()]) {
        for _ in 0..words {
            let word = (0..length).map(|_| letter(rare + rng.below(common))).collect();
            entries.insert(word, rng.below(4) as u32);
        }
    }
    // These come first, so that the common letters get high numbers.
    for first in (0..rare).step_by(shape.width()) {
        entries.insert(
            (first..first + shape.width()).map(|number| letter(number % rare)).collect(),
            0,
        );
    }
    let layout = Layout::of(shape);
    let planted: Vec<_> =
        layout.crossings.iter().map(|_| letter(rng.below(common + rare))).collect();
    for slot in &layout.slots {
        entries.insert(slot.iter().map(|&cell| planted[cell]).collect(), 3);
    }
    let shown = [0, 0, 1, 3][rng.below(4)];
    let mut row = |&slot: &usize| {
        layout.slots[slot]
            .iter()
            .map(|&cell| if rng.below(12) < shown { planted[cell] } else { '.' })
            .collect()
    };
    let given = vec![layout.rows[..shape.height()].iter().map(&mut row).collect()];
    let lexicon = Lexicon::new(entries.into_iter().map(|(word, rank)| (rank, word)).collect(), 0);
    (puzzle(shape, given, rng.below(3) == 0), lexicon)
}

/// Returns the number of grids.
fn agrees_with_the_plain_method(puzzle: &Puzzle, lexicon: &Lexicon) -> u64 {
    let (run, given) = (Run::new(), Given::new(puzzle));
    let expected = plain::count(&given, lexicon, puzzle.distinct, u64::MAX, &run).unwrap();
    let problem = Problem::new(&given, lexicon, puzzle.distinct);
    let case = format!("{} from {:?}", puzzle.shape, puzzle.given);

    let mut counted = dashu_int::IBig::ZERO;
    count::count(&problem, &run, &mut counted).unwrap();
    assert_eq!(counted, expected.into(), "{case}");

    let mut grids: Vec<Vec<WordId>> = Vec::new();
    count::list(&problem, &run, &mut |words| grids.push(words.to_vec())).unwrap();
    assert_eq!(grids.len() as u64, expected, "{case}");
    assert_eq!(BTreeSet::from_iter(&grids).len(), grids.len(), "{case}");
    for words in &grids {
        for crossings in &given.layout.crossings {
            let letter =
                |&(slot, position): &(usize, usize)| lexicon.letters(words[slot])[position];
            assert!(
                crossings.iter().all(|crossing| letter(crossing) == letter(&crossings[0])),
                "{case}"
            );
        }
    }
    let rarest = |words: &Vec<WordId>| problem.ranks(words).max();
    assert_eq!(grids.first().map(rarest), grids.iter().map(rarest).min(), "{case}");
    expected
}

fn agree(shapes: &[(Shape, usize, usize)], rounds: u64) {
    for (number, &(shape, common, words)) in (0..).zip(shapes) {
        let mut grids = 0;
        for round in 0..rounds {
            // Past 40 letters a cell takes two steps, and past 64 a double grid changes method.
            let rare = [0, 100, 38, 0, 55, 0][round as usize % 6];
            let (puzzle, lexicon) =
                random_case(shape, [common, rare, words], &mut Rng::new(number, round));
            grids += agrees_with_the_plain_method(&puzzle, &lexicon);
        }
        assert!(grids > 0, "{shape} was tested on nothing");
    }
}

#[test]
fn symmetric_grids_agree_with_the_plain_method() {
    let squares = [(1, 3, 2), (2, 4, 9), (3, 4, 25), (4, 5, 90), (6, 3, 70), (9, 4, 50)];
    agree(&squares.map(|(side, common, words)| (square(side, 2), common, words)), 12);
    let cubes = [(1, 2, 2), (2, 3, 6), (3, 4, 25), (5, 4, 35), (7, 9, 20)];
    agree(&cubes.map(|(side, common, words)| (square(side, 3), common, words)), 6);
    let hypercubes = [(1, 2, 2), (2, 3, 6), (3, 4, 8), (4, 6, 20)];
    agree(&hypercubes.map(|(side, common, words)| (square(side, 4), common, words)), 6);
}

#[test]
fn the_largest_shapes_agree_with_the_plain_method() {
    agree(&[square(32, 2), double(32, 32)].map(|shape| (shape, 60, 3)), 2);
    agree(&[square(20, 3), square(10, 4)].map(|shape| (shape, 1500, 3)), 1);
}

#[test]
fn double_grids_agree_with_the_plain_method() {
    let shapes = [
        (double(1, 1), 3, 2),
        (double(1, 4), 4, 30),
        (double(5, 1), 4, 30),
        (double(2, 2), 6, 20),
        (double(3, 3), 5, 35),
        (double(3, 2), 9, 60),
        (double(4, 4), 4, 32),
        (double(3, 5), 4, 30),
        (double(5, 5), 4, 40),
        (double(6, 6), 5, 40),
        (double(7, 7), 7, 30),
        (double(11, 3), 3, 12),
    ];
    agree(&shapes, 12);
}

#[test]
fn searches_of_many_units_and_long_lists_agree_with_the_plain_method() {
    for (shape, letters) in
        [(double(3, 3), [26, 0, 700]), (double(4, 3), [30, 0, 500]), (square(5, 2), [14, 0, 1000])]
    {
        let (_, lexicon) = random_case(shape, letters, &mut Rng::new(1, 1));
        let puzzle = puzzle(shape, Vec::new(), false);
        let given = Given::new(&puzzle);
        let problem = Problem::new(&given, &lexicon, false);
        assert!(method(&problem, Goal::Every, &Run::new()).unwrap().units() > 1, "{shape}");
        assert!(agrees_with_the_plain_method(&puzzle, &lexicon) > 0);
    }
}
