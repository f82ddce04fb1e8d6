//! `baron book --html DIR`: pages without scripts, which also print as worksheets.

use std::path::Path;

use askama::Template;
use munchhausen_core::book::Entry;
use munchhausen_core::puzzle::solve;
use munchhausen_core::run::Event;
use munchhausen_core::sheet::{self, Exercise};
use munchhausen_core::text::printable;
use munchhausen_core::{Answer, Error, Verdict};

use super::about;
use crate::exit::Exit;
use crate::host::Host;
use crate::options::Limits;

const STYLE: &str = include_str!("gallery.css");
const INDEX: &str = "index.html";
/// As the template writes it. A folder with such an index is a gallery, and may be written again.
const INDEX_TITLE: &str = "<title>The Baron&#39;s book</title>";
const ENDINGS: [&str; 3] = [".html", "-answer.svg", "-answer.html"];

#[derive(Template)]
#[template(path = "gallery.html")]
struct Page<'a> {
    title: &'a str,
    is_index: bool,
    chapters: Vec<Chapter<'a>>,
}

struct Chapter<'a> {
    family: &'a str,
    about: String,
    exhibits: &'a [Exhibit<'a>],
}

struct Exhibit<'a> {
    entry: &'a Entry,
    /// Its anchor in the index, and the stem of its files' names.
    id: String,
    /// The puzzle as a page of a worksheet, which its template has escaped.
    page: String,
    answer: Answer,
    answer_picture: Option<String>,
}

impl Exhibit<'_> {
    /// The answer's opening sentence, and the rest of its words.
    fn answer_words(&self) -> (String, String) {
        let words = self.answer.text();
        let (headline, rest) = words.split_once('\n').unwrap_or((&words, ""));
        (headline.to_owned(), rest.trim_matches('\n').to_owned())
    }
}

/// Solves every puzzle before it writes any, so that a limit leaves an earlier gallery as it was.
pub fn write(
    entries: &[&Entry],
    folder: &str,
    limits: &Limits,
    host: &Host,
) -> Result<Exit, Error> {
    let path = |name: &str| Path::new(folder).join(name).display().to_string();
    host.disk.make_folder(folder)?;
    host.disk.admit(&[&path(INDEX)], &[])?;
    let ids = entries.iter().map(|entry| id(entry));
    let names = ids.flat_map(|id| ENDINGS.map(|ending| format!("{id}{ending}")));
    let taken =
        [INDEX.into()].into_iter().chain(names).find(|it| host.disk.path(path(it)).exists());
    let index = std::fs::read_to_string(host.disk.path(path(INDEX))).unwrap_or_default();
    if let Some(name) = taken.filter(|_| !index.contains(INDEX_TITLE)) {
        return Err(Error::new(format!(
            "{} is no part of a gallery, and would be overwritten",
            path(&name)
        ))
        .with_help("name a new folder for the gallery"));
    }

    let run = host.catch_interrupts(host.run(limits));
    let mut exhibits = Vec::new();
    for entry in entries {
        let puzzle = super::puzzle(host.catalog, entry)?;
        let answer = solve(&puzzle, &run)?;
        if answer.verdict() == Verdict::GaveUp {
            let notice = format!("No gallery was written: `{}` gave up.", entry.command());
            host.terminal.tell(Event::Notice(&notice));
            return Ok(Exit::GaveUp);
        }
        let (page, answer_picture) = (Exercise::of(&puzzle, Some(entry)).page(), answer.svg());
        exhibits.push(Exhibit { entry, id: id(entry), page, answer, answer_picture });
    }

    let save = |name: &str, contents: &str| host.disk.write(&path(name), contents.as_bytes());
    let chapters = exhibits.chunk_by(|one, other| one.entry.family == other.entry.family);
    let chapters = chapters.map(|exhibits| chapter(host, exhibits)).collect();
    save(INDEX, &Page { title: "The Baron's book", is_index: true, chapters }.to_string())?;
    for exhibit in &exhibits {
        let Exhibit { entry, id, answer, answer_picture, .. } = exhibit;
        let chapters = vec![chapter(host, std::slice::from_ref(exhibit))];
        let worksheet = Page { title: &entry.title, is_index: false, chapters };
        save(&format!("{id}.html"), &worksheet.to_string())?;
        if let Some(picture) = answer_picture {
            save(&format!("{id}-answer.svg"), picture)?;
            save(&format!("{id}-answer.html"), &answer.html())?;
        }
    }
    host.terminal.print(&format!("The gallery is written: open {}", printable(&path(INDEX))));
    Ok(Exit::Answered)
}

fn id(entry: &Entry) -> String {
    format!("{}-{}", entry.family, entry.name)
}

fn chapter<'a>(host: &Host, exhibits: &'a [Exhibit<'a>]) -> Chapter<'a> {
    let family = exhibits[0].entry.family;
    Chapter { family, about: about(host.catalog, family), exhibits }
}
