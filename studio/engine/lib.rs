//! The library as a worker of the studio calls it: a request in JSON, news on the way, and a reply.
//! `page/engine/protocol.ts` has the same shapes.

mod form;
mod host;
mod line;
mod play;
mod setting;
mod solve;

use munchhausen_core::catalog::Catalog;
use munchhausen_core::sheet::{Exercise, Layout, Solved};
use serde::Deserialize;
use serde_json::{Value, json};

use line::Problem;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    Catalogue,
    Form,
    Read { words: Vec<String> },
    Solve { words: Vec<String> },
    Save { words: Vec<String> },
    Check { answers: Vec<String>, inputs: Vec<String>, patient: bool },
    Deal { words: Vec<String> },
    Set { words: Vec<String> },
    Print { layout: Layout, exercises: Vec<Exercise>, key: Vec<Solved> },
    View { words: Vec<String>, moves: Vec<String> },
    Advise { words: Vec<String>, moves: Vec<String> },
}

/// Replies `{"ok": ...}` or `{"problem": ...}`. The catalog has one family.
pub fn call(catalog: &'static Catalog, request: &str) -> String {
    std::panic::set_hook(Box::new(|panic| host::panicked(&panic.to_string())));
    let request = serde_json::from_str(request).expect("the page keeps to the protocol");
    match reply(catalog, request) {
        Ok(reply) => json!({ "ok": reply }),
        Err(problem) => json!({ "problem": problem }),
    }
    .to_string()
}

fn reply(catalog: &'static Catalog, request: Request) -> Result<Value, Problem> {
    match request {
        Request::Catalogue => form::catalogue(catalog),
        Request::Form => Ok(form::of(catalog)),
        Request::Read { words } => solve::read(catalog, &words),
        Request::Solve { words } => solve::solve(catalog, &words),
        Request::Save { words } => solve::save(catalog, &words),
        Request::Check { answers, inputs, patient } => {
            solve::check(catalog, &answers, &inputs, patient)
        }
        Request::Deal { words } => setting::deal(catalog, &words),
        Request::Set { words } => setting::set(catalog, &words),
        Request::Print { layout, exercises, key } => {
            Ok(json!({ "sheet": layout.sheet(&exercises), "key": layout.key(&key) }))
        }
        Request::View { words, moves } => play::view(catalog, &words, &moves),
        Request::Advise { words, moves } => play::advise(catalog, &words, &moves),
    }
}
