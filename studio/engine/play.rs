//! A game is its puzzle's words and the moves so far, so nothing is kept between calls.

use std::time::Duration;

use munchhausen_core::catalog::Catalog;
use munchhausen_core::game::{Advice, Game};
use munchhausen_core::request::Job;
use munchhausen_core::{Error, Run};
use serde_json::{Value, json};

use crate::line::{self, Problem};

const THINKING_TIME: Duration = Duration::from_secs(5);

pub fn view(
    catalog: &'static Catalog,
    words: &[String],
    moves: &[String],
) -> Result<Value, Problem> {
    after(catalog, words, moves, |game, run| Ok(json!(game.view(&run)?)))
}

pub fn advise(
    catalog: &'static Catalog,
    words: &[String],
    moves: &[String],
) -> Result<Value, Problem> {
    after(catalog, words, moves, |game, run| {
        let written = |Advice { least, most, line }| json!({ "least": least.to_string(), "most": most.map(|n| n.to_string()), "line": line });
        Ok(json!(game.advise(&run.with_time_limit(THINKING_TIME))?.map(written)))
    })
}

fn after(
    catalog: &'static Catalog,
    words: &[String],
    moves: &[String],
    ask: impl FnOnce(&dyn Game, Run) -> Result<Value, Error>,
) -> Result<Value, Problem> {
    let (request, run) = line::request(catalog, words)?;
    let Job::One(puzzle) = request.job else {
        return Err(Error::new("only one puzzle can be played at a time").into());
    };
    let unplayable = || Err(Error::new("the puzzles of this family cannot be played"));
    let mut game = puzzle.game(&run).unwrap_or_else(unplayable)?;
    moves.iter().try_for_each(|text| game.play(text))?;
    Ok(ask(&*game, run)?)
}
