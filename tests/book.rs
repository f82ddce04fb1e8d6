//! Every book entry is stated, solved, drawn and checked; and `baron book` shows them.

use std::fs;

use munchhausen::Judgement::{ByTheorem, NotChecked, Recomputed, Verified};
use munchhausen::{Answer, CATALOG, Puzzle, Run, Verdict, check, solve};

use crate::common::{baron, baron_in, refusal};

fn entries() -> Vec<(&'static str, &'static str)> {
    munchhausen::book::entries().map(|entry| (entry.family, &*entry.name)).collect()
}

/// Entries whose answer happens to be one of the numbers that state the puzzle.
const ARE_ALSO_GIVEN: &[&str] = &[
    "adams",
    "all-russian-2000",
    "four-coins",
    "four-cushions",
    "three-coins",
    "three-cushions",
    "three-sums",
    "two-coins",
    "vessels-15-16-31",
];

/// Whether the value stands in the text, as it is printed or as a number in words.
fn gives_away(text: &str, value: &str) -> bool {
    let spelt = [("2", "twice"), ("100", "hundred")];
    let spelt = spelt.iter().filter(|(digits, _)| *digits == value).map(|(_, word)| *word);
    let words = |text: &str| -> String {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
    };
    spelt.chain([value]).any(|form| words(text).contains(&words(form)))
}

#[test]
fn every_entry_is_answered_and_stands_up_to_the_checker() {
    let run = Run::new();
    for (family, name) in entries() {
        let entry = CATALOG.family(family).unwrap().entry(name).unwrap();
        assert!(
            ![&entry.title, &entry.credit, &entry.statement].contains(&&String::new()),
            "{name}"
        );
        let puzzle = Puzzle::from_words([family, name], &run).unwrap();
        assert!(puzzle.html().contains("</html>") && !puzzle.text().is_empty(), "{name}");
        let answer = solve(&puzzle, &run).unwrap();
        assert_ne!(answer.verdict(), Verdict::GaveUp, "{name}");
        let shown = format!("{} {}", entry.title, entry.statement);
        assert_eq!(gives_away(&shown, answer.value()), ARE_ALSO_GIVEN.contains(&name), "{name}");
        let saved = Answer::from_json(&answer.json()).unwrap();
        assert_eq!(saved.svg(), answer.svg(), "{name}");
        let check = check(&saved, &run.clone().with_looks(2000));
        for finding in check.findings() {
            let out_of_time = finding.judgement == NotChecked && finding.reason.contains("time");
            let stands = matches!(finding.judgement, Verified | Recomputed | ByTheorem);
            assert!(stands || out_of_time, "{name}: {}", check.text());
        }
    }
}

#[test]
fn a_slip_in_a_name_gets_a_suggestion() {
    for (family, name) in entries() {
        let slip = format!("{name}q");
        // In some families a word is a puzzle in its own right.
        if let Err(error) = Puzzle::from_words([family, &slip], &Run::new()) {
            assert!(error.help().unwrap().contains(name), "{slip}: {error}");
        }
    }
}

#[test]
fn the_released_names_still_name_a_puzzle() {
    let released = "\
        billiards carroll conway fagnano; blocks ane-rouge bickford century climb-12 dads \
        dirty-dozen-12 mas maxi-ma quzzle super-century tzer; chain gold-links; \
        change dollar nuggets; chess bezzel gridlock; clock near-miss three-hands; \
        coins all-russian-2000 moscow-1991; crypt barr berwick dudeney lonely-eight more-money \
        schuh; fold five-stamps printed-stamps road-map; hexagon adams three-sums; \
        jugs gardner loyd tartaglia; maze tower villages; mobius barr; odds pennies; \
        place dudeney knuth; socks dark-drawer; tiles loyd; words cubing-the-cube \
        hypercube-for-pet squaring-the-circle squaring-the-square";
    for (family, names) in released.split("; ").map(|line| line.split_once(' ').unwrap()) {
        for name in names.split(' ') {
            assert!(CATALOG.family(family).unwrap().entry(name).is_some(), "{family} {name}");
        }
    }
}

#[test]
fn no_name_hides_a_family_or_a_word_square() {
    for (family, name) in entries() {
        assert!(munchhausen::families().all(|family| family != name), "{name}");
        assert!(family != "words" || name.contains('-'), "{name}");
    }
}

#[test]
fn the_list_has_every_entry_under_its_family() {
    let list = baron("book").stdout;
    let mut rest = list.as_str();
    for (family, name) in entries() {
        let chapter = rest.find(&format!("{family}: ")).expect(family);
        rest = &rest[chapter..];
        assert!(rest.split("\n\n").next().unwrap().contains(&format!("\n  {name} ")), "{name}");
    }
    assert_eq!(baron("book -q").stdout.lines().count(), entries().len());
    assert_eq!(baron("book hexagon -q").stdout, "hexagon adams\nhexagon three-sums\n");
    let fields: serde_json::Value =
        serde_json::from_str(&baron("book dads --json").stdout).unwrap();
    assert_eq!(fields["command"], "baron blocks dads");
}

#[test]
fn a_name_gives_the_statement_the_credit_and_the_command() {
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for entry in munchhausen::book::entries() {
        let page = one_line(&baron(&format!("book {}", entry.name)).stdout);
        for part in [&entry.title, &entry.credit, &entry.statement, &entry.command()] {
            assert!(page.contains(part), "{part}: {page}");
        }
    }
    let one = baron("book jugs loyd").stdout;
    assert!(one.contains("baron jugs loyd") && !one.contains("baron tiles loyd"));
    assert!(refusal("book nothing-like-it").contains("no puzzle called"));
    assert!(refusal("book --time-limit 1s").contains("--html"));
}

#[test]
fn a_changed_entry_loses_its_statement() {
    assert!(baron("jugs gardner --question").stdout.contains("two pints"));
    assert!(!baron("jugs gardner --want 3 --question").stdout.contains("two pints"));
}

#[test]
fn the_gallery_shows_every_puzzle_and_hides_every_answer() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(baron_in(folder.path(), "book --html new/gallery", b"").code, 0);
    let gallery = folder.path().join("new/gallery");
    let index = fs::read_to_string(gallery.join("index.html")).unwrap();
    let articles: Vec<&str> = index.split("<article ").skip(1).collect();
    assert_eq!(articles.len(), entries().len());
    for (article, entry) in articles.iter().zip(munchhausen::book::entries()) {
        let (question, answer) = article.split_once("<details>").unwrap();
        assert!(question.contains(&entry.command()) && question.contains("<svg"), "{}", entry.name);
        assert!(answer.contains("class=\"headline\"") && !question.contains("-answer"));
    }
    let (question, answer) =
        index.split_once("id=\"change-dollar\"").unwrap().1.split_once("<details>").unwrap();
    assert!(!question.contains("292") && answer.contains("292 ways"));

    let links = index.split(" href=\"").skip(1).chain(index.split(" src=\"").skip(1));
    for link in links.map(|rest| rest.split('"').next().unwrap()) {
        let is_there = match link.strip_prefix('#') {
            Some(id) => index.contains(&format!("id=\"{id}\"")),
            None => link.starts_with("data:") || gallery.join(link).is_file(),
        };
        assert!(is_there, "{link}");
    }
}

#[test]
fn a_gallery_that_cannot_be_finished_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| baron_in(folder.path(), line, b"");
    let index = || fs::read_to_string(folder.path().join("index.html")).unwrap();
    assert_eq!(run("book socks --html .").code, 0);
    let before = index();
    assert_eq!(run("book tzer --html . --time-limit 0s").code, 3);
    let refused = run("book socks --html index.html");
    assert!(refused.code == 2 && refused.stderr.contains("not a directory"), "{refused:?}");
    assert_eq!(index(), before);
}
