//! The public API, signature by signature. It has been released: add to this file, and change
//! nothing that is in it.

// The types are spelled out on purpose.
#![allow(clippy::type_complexity)]

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use munchhausen::{
    Answer, Check, Error, Event, Files, Finding, Judgement, Puzzle, Run, Standing, Verdict,
    billiards, blocks, chain, change, check, chess, clock, coins, crypt, fold, hexagon, jugs, maze,
    mobius, odds, place, socks, solve, tiles, words,
};

type Made = Result<Puzzle, Error>;
type Results<T> = fn(&Answer) -> Option<T>;
type Borrowed<T> = fn(&Answer) -> Option<&T>;

const fn is_shared<T: Clone + Send + Sync + 'static>() {}
const fn is_data<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
const fn is_error<T: std::error::Error>() {}

const _: () = {
    is_shared::<(Puzzle, Answer, Check, Finding, Error, Run)>();
    is_data::<(Verdict, Judgement, Standing, blocks::Metric, fold::Kind)>();
    is_data::<(coins::Weighing, billiards::Path)>();
    is_error::<Error>();

    let _: fn(&Puzzle, &Run) -> Result<Answer, Error> = solve;
    let _: fn(&Answer, &Run) -> Check = check;
    let _: fn(&Puzzle) -> &str = Puzzle::family;
    let _: [fn(&Puzzle) -> String; 2] = [Puzzle::text, Puzzle::html];
    let _: fn(&Puzzle) -> Option<String> = Puzzle::svg;
    let _: [fn(&Answer) -> &str; 2] = [Answer::family, Answer::value];
    let _: [fn(&Answer) -> String; 3] = [Answer::text, Answer::html, Answer::json];
    let _: Results<String> = Answer::svg;
    let _: fn(&str) -> Result<Answer, Error> = Answer::from_json;
    let _: fn(&Check) -> &[Finding] = Check::findings;
    let _: [fn(&Check) -> String; 2] = [Check::text, Check::json];
    let _: fn(&Error) -> Option<&str> = Error::help;
    let _ = [Verdict::Solved, Verdict::Impossible, Verdict::GaveUp, Verdict::Partial];
    let _ = Judgement::ByTheorem;
    let _ = [Judgement::Verified, Judgement::Recomputed, Judgement::Refuted, Judgement::NotChecked];
    let _: fn(Standing) -> u8 = |standing| match standing {
        Standing::Confirmed => 0,
        Standing::Refuted => 1,
        Standing::NotChecked => 3,
    };
};

const _: () = {
    let _: fn(u32) -> Made = coins::prove;
    let _: fn(u32, &str) -> Made = coins::verify;
    let _: Results<Vec<coins::Weighing>> = coins::weighings;
    let _: Results<RangeInclusive<u32>> = coins::bounds;
    let _: Borrowed<[(u32, u32)]> = coins::rival;
    let _: fn(coins::Weighing) -> (Vec<u32>, Vec<u32>, bool) = |w| (w.left, w.right, w.balanced);

    let _ = [blocks::Metric::Piece, blocks::Metric::Straight, blocks::Metric::Step];
    let _: fn(&str, &str, blocks::Metric) -> Made = blocks::puzzle;
    let _: fn(&str, blocks::Metric) -> Made = blocks::rush;
    let _: Borrowed<[String]> = blocks::moves;

    let _: [fn(u32, &[u16], Option<&[u16]>) -> Made; 2] = [tiles::shortest, tiles::quick];
    let _: Borrowed<[u16]> = tiles::moved;
    let _: Borrowed<str> = tiles::directions;

    use fold::Kind::{Blank, Labelled, Meanders, OneSided, SemiMeanders, Symmetric};
    let _ = [Labelled, Blank, OneSided, Symmetric, SemiMeanders, Meanders];
    let _: fn(&[u32], fold::Kind) -> Made = fold::count;
    let _: fn(&[u32], &[u32]) -> Made = fold::order;
    let _: Results<u128> = fold::foldings;
    let _: Results<[[u32; 2]; 2]> = fold::crossing;

    let _: fn(&str) -> Made = crypt::puzzle;
    let _: Results<BTreeMap<String, u8>> = crypt::letters;
    let _: Results<bool> = crypt::is_unique;

    let _: fn(&[&str]) -> Made = words::square;
    let _: Borrowed<[String]> = words::rows;

    let _: fn(&str) -> Made = maze::from_text;
    let _: fn([u32; 3], u32, u64) -> Made = maze::make;
    let _: Results<Vec<String>> = maze::route;

    let _: fn(&[u64], u64) -> Made = jugs::measure;
    let _: fn(&[u64], &[u64]) -> Made = jugs::share;
    let _: Results<Vec<(u64, Vec<u64>)>> = jugs::states;

    let _: fn(&str, bool) -> Made = billiards::closed_paths;
    let _: fn(&str, &str, &str, u32) -> Made = billiards::shoot;
    let _: Results<Vec<billiards::Path>> = billiards::paths;
    let _: Results<u32> = billiards::period;
    let _: fn(billiards::Path) -> (Vec<u32>, Vec<Vec<String>>, String) =
        |path| (path.faces, path.points, path.length);

    let _: [fn(u32, i64, Option<&[i64]>, &[Option<i64>]) -> Made; 2] =
        [hexagon::find, hexagon::count];
    let _: fn(&Answer) -> Option<Vec<&[i64]>> = hexagon::rows;
    let _: Results<u128> = hexagon::raw_count;

    let _: fn(u32, &[u32]) -> Made = place::best;
    let _: Borrowed<[u32]> = place::board;

    let _: [fn(&str, u32, u32) -> Made; 2] = [chess::most, chess::fewest];
    let _: Borrowed<str> = chess::fen;

    let _: [fn(u128) -> Made; 2] = [chain::open, chain::closed];
    let _: Results<Vec<u128>> = chain::cut_links;

    let _: fn(&[i64]) -> Made = clock::meetings;
    let _: fn([i64; 3]) -> Made = clock::closest;
    let _: fn([i64; 2]) -> Made = clock::swaps;
    let _: Results<Vec<String>> = clock::seconds;

    let _: fn(u32, u32, (u64, u64)) -> Made = odds::coins;
    let _: fn((u32, u32), (u32, u32)) -> Made = odds::dice;
    let _: Results<[String; 3]> = odds::chances;

    let _: [fn(&[u64], u64) -> Made; 2] = [socks::pairs, socks::alike];
    let _: Results<Vec<u64>> = socks::unluckiest_draw;

    let _: [fn(u128, &[u64]) -> Made; 2] = [change::count, change::fewest];
    let _: fn(&[u64]) -> Made = change::frobenius;
    let _: Results<Vec<(u64, u128)>> = change::payment;

    let _: fn(u64, u64) -> Made = mobius::band;
    let _: Results<Vec<[String; 2]>> = mobius::folds;
};

/// Has only the methods that a caller must write.
struct OneList;

impl Files for OneList {
    fn open(&self, _: &str) -> io::Result<Box<dyn Read + '_>> {
        Ok(Box::new(&b"at\nto\n"[..]))
    }

    fn is_file(&self, name: &str) -> bool {
        name == "list"
    }
}

#[test]
fn a_program_written_for_the_first_release_runs() -> Result<(), Error> {
    let (flag, work) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicU64::new(0)));
    let heard = work.clone();
    let run = Run::default()
        .with_time_limit(Duration::from_secs(60))
        .with_memory_limit(1_u64 << 30)
        .with_cancel_flag(flag.clone())
        .with_threads(2_usize)
        .with_seed(7_u64)
        .with_files(OneList)
        .with_input("list")
        .with_listener(move |event: Event<'_>| match event {
            Event::Progress { task, done, total, .. } if !task.is_empty() => {
                heard.fetch_max(total.unwrap_or(done), Relaxed);
            }
            Event::Notice(text) => assert!(!text.is_empty()),
            _ => {}
        });

    let answer = solve(&Puzzle::from_words(["words", "AT", "--list", "list"], &run)?, &run)?;
    assert_eq!((answer.verdict(), answer.value()), (Verdict::Solved, "AT TO"));
    assert_eq!(Vec::from_iter(answer.claims()), ["valid"]);
    let report = check(&Answer::from_json(&answer.json())?, &run);
    assert_eq!(report.standing().to_string(), "confirmed");
    let Finding { claim, judgement, reason, .. } = &report.findings()[1];
    assert_eq!(
        (claim.as_str(), *judgement, reason.is_empty()),
        ("valid", Judgement::Verified, false)
    );

    let error = crypt::puzzle("A+B=$").unwrap_err();
    assert_eq!((error.position(), error.is_fault()), (Some((1, 5)), false));

    let puzzle = blocks::puzzle("AB./CD.", "..A/...", blocks::Metric::default())?;
    assert_eq!(solve(&puzzle, &run)?.verdict(), Verdict::Solved);
    assert!(work.load(Relaxed) > 0);
    flag.store(true, Relaxed);
    assert_eq!(solve(&puzzle, &run)?.verdict(), Verdict::GaveUp);
    Ok(())
}
