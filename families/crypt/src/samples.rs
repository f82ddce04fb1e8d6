//! Random puzzles for the tests.

use munchhausen_core::run::Rng;

pub fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.below(choices.len())]
}

pub fn word(rng: &mut Rng, places: &[&str], longest: usize) -> String {
    (0..=rng.below(longest)).map(|_| pick(rng, places)).collect()
}

fn expression(rng: &mut Rng, words: &[&str], signs: &[&str], depth: usize) -> String {
    match rng.below(8) {
        _ if depth == 0 => pick(rng, words).into(),
        0..=1 => pick(rng, words).into(),
        2 => format!("(-{})", expression(rng, words, signs, depth - 1)),
        _ => {
            let [left, right] = [(); 2].map(|()| expression(rng, words, signs, depth - 1));
            format!("({left}{}{right})", pick(rng, signs))
        }
    }
}

pub fn relation(rng: &mut Rng, words: &[&str], signs: &[&str]) -> String {
    let [left, right] = [2, 1].map(|depth| expression(rng, words, signs, depth));
    format!("{left}{}{right}", pick(rng, &["=", "=", "=", "=", "=", "<", "<=", ">", ">=", "!="]))
}
