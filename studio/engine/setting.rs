//! Dealing puzzles, and preparing each for a worksheet.

use munchhausen_core::catalog::Catalog;
use munchhausen_core::text::shell_line;
use serde_json::{Value, json};

use crate::host;
use crate::line::Problem;

pub fn deal(catalog: &'static Catalog, words: &[String]) -> Result<Value, Problem> {
    let deal = catalog.deal_words(words, &host::run())?;
    Ok(json!({ "puzzles": deal.puzzles, "shortfall": deal.shortfall }))
}

pub fn set(catalog: &'static Catalog, words: &[String]) -> Result<Value, Problem> {
    let run = host::run();
    let line = catalog.line(&shell_line(words), &run)?;
    Ok(json!({ "exercise": line.exercise(), "solved": line.solved(&run)? }))
}
