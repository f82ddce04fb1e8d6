//! What `munchhausen::maze` offers, and documents.

use munchhausen_core::math::Big;
use munchhausen_core::{Answer, Error, Puzzle, Run};

use super::make::Recipe;
use super::puzzle::{self, Rules};
use super::{Maze, Outcome};

pub fn from_text(text: &str) -> Result<Puzzle, Error> {
    Puzzle::of::<Maze>(puzzle::Puzzle::read(text, Rules::default(), None, &Run::new())?)
}

pub fn make(size: [u32; 3], loops: u32, seed: u64) -> Result<Puzzle, Error> {
    let [width, height, floors] = size;
    let recipe = Recipe { width, height, floors, loops, seed: Big::of(seed) };
    Puzzle::of::<Maze>(puzzle::Puzzle::made(recipe, Rules::default(), &Run::new())?)
}

pub fn route(answer: &Answer) -> Option<Vec<String>> {
    let case = answer.case::<Maze>()?;
    let Outcome::Shortest { route, .. } = &case.outcome else { return None };
    let labyrinth = case.puzzle.in_full().loaded()?;
    let walk = route.follow(labyrinth).ok()?;
    Some(walk.places.iter().map(|&place| labyrinth.plan.name(place)).collect())
}
