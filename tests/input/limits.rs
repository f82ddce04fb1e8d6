//! Each limit of docs/limits.md from both sides, under a cap on memory and time.

use std::fs::{self, File};
use std::path::Path;

use munchhausen_testing::Output;
use serde_json::json;

use super::assert_refused;
use crate::common::{answer, baron_fed};

/// On Linux the run has 500 MB and a minute of processor time, and dies past either.
pub fn capped(folder: &Path, line: &str) -> Output {
    let line = format!("{line} --threads 1");
    if !cfg!(target_os = "linux") {
        return crate::common::baron_in(folder, &line, b"");
    }
    let output = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -v 500000 && ulimit -t 60 && exec "$@""#, "sh"])
        .arg(env!("CARGO_BIN_EXE_baron"))
        .args(shlex::split(&line).unwrap())
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let code = output.status.code().unwrap_or(-1);
    Output { code, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// `input` gives a command line and the contents of its `a.txt`. With `most` it must be taken on.
#[track_caller]
fn file_limit(most: u64, input: impl Fn(u64) -> (String, String)) {
    let folder = tempfile::tempdir().unwrap();
    let run = |size| {
        let (line, text) = input(size);
        fs::write(folder.path().join("a.txt"), text).unwrap();
        capped(folder.path(), &format!("{line} -q --time-limit 0s"))
    };
    let within = run(most);
    assert!(
        matches!(within.code, 0 | 1 | 3),
        "at the limit, exit {}: {}",
        within.code,
        within.stderr
    );
    let past = run(most + 1);
    let range = format!(" to {most}");
    assert_refused(&past, if past.stderr.contains(&range) { &range } else { "limit" });
}

#[track_caller]
fn limit(most: u64, line: impl Fn(u64) -> String) {
    file_limit(most, |size| (line(size), String::new()));
}

fn times(text: &str, count: u64) -> String {
    text.repeat(count as usize)
}

fn each(count: u64, word: impl Fn(u64) -> String) -> String {
    (1..=count).map(word).collect()
}

#[test]
fn numbers() {
    const E18: u64 = 10_u64.pow(18);
    for (line, most) in [
        ("billiards regular {} --shoot 0.5,0.5 1,2", 100),
        ("billiards box 1 {}", E18),
        ("billiards box 1 1e-{}", 36),
        ("billiards square --shoot 1/2,0 2,3 --bounces {}", 1_000_000),
        ("billiards circle --shoot 0,0 -{}deg", 360),
        ("blocks dads --make --top {}", 1000),
        ("chain 1e{}", 1999),
        ("chain --cuts {}", 6000),
        ("change 1e{}", 1999),
        ("change {} --all", E18),
        ("change 100 --coins 1..{}", 10_000),
        ("change 100 --coins {}", 10_u64.pow(15)),
        ("change 1e1999 --coins 1..{}", 500),
        ("chess --most --size {}", 26),
        ("clock --hands 1,-{}", E18),
        ("clock --period 1e{}", 34),
        ("coins verify {} 1+2=3 --memory-limit 1M", 30_000_000),
        ("coins prove {} --method chain --memory-limit 1M", 1_000_001),
        ("coins table 1..{}", 10_000),
        ("coins prove 5 --effort {}", 1_000_000),
        ("crypt A+B=C --base {}", 36),
        ("fold {}", 64),
        ("fold 2x{}", 64),
        ("hexagon {}", 1_000_000),
        ("hexagon {} --given 1", 20),
        ("hexagon 3 --from -{}", 10_u64.pow(12)),
        ("hexagon 3 --sums 1,2,{}", 10_u64.pow(15)),
        ("jugs {} 7 --want 1", E18),
        ("jugs 5 7 --want {}", E18),
        ("maze 10000x{} --make", 5000),
        ("maze 1x{} --make", 1_000_000),
        ("maze 1x1x{} --make", 10_000),
        ("maze A,B,1e{} --from A --to B", 99),
        ("maze A,B,1e-{} --from A --to B", 100),
        ("mobius 1e-{}", 99),
        ("mobius --paper {}x10", 100_000),
        ("odds 1500000 {}", 1_500_000),
        ("odds {}d2 1d6", 10_000),
        ("odds 1d{} 1d6", 1_000_000),
        ("odds 1 1 --bias 1e-{}", 99),
        ("place {}", 64),
        ("place {} --count", 16),
        ("place 4 --values 1..{}", 256),
        ("place 4 --values {}", 1_000_000_000),
        ("socks 1e{} 3", 1999),
        ("tiles 100x{} --positions", 100),
        ("words --size {}", 32),
        ("words --size {} --dim 3", 20),
        ("words --size {} --dim 4", 10),
    ] {
        println!("{line}");
        limit(most, |size| line.replace("{}", &size.to_string()));
        for absurd in ["9^9^9", "9^387420489", "4294967297000000000000"] {
            let output =
                capped(Path::new("."), &format!("{} --time-limit 0s", line.replace("{}", absurd)));
            assert_eq!(output.code, 2, "{absurd}: {output:?}");
        }
    }
}

#[test]
fn lists() {
    let parabola = |n| each(n, |i| format!(" {i},{}", i * i));
    limit(100, |n| format!("billiards polygon{}", parabola(n)));
    limit(100, |n| format!("billiards box{}", times(" 1", n)));
    limit(60, |n| {
        format!("billiards polyhedron{}", each(n, |i| format!(" {i},{},{}", i * i, i * i * i)))
    });
    limit(200, |n| format!("billiards box 1 {}1", times("0", n - 1)));
    limit(99, |n| format!("odds 1 1 --bias 0.{}", times("3", n)));
    limit(64, |n| format!("chess --most --size 26 --pieces {}", times("N", n)));
    limit(100, |n| format!("clock --hands '{}'", each(n, |i| format!("{i} "))));
    limit(16, |n| format!("fold 2x2{}", times("x1", n - 2)));
    limit(64, |n| format!("jugs{} --want 1", times(" 5", n)));
    limit(1000, |n| format!("maze S.G{}", times(" --to 1,0", n)));
    limit(12, |n| format!("mobius 1{}", times("/1e99", n)));
    limit(10_000, |n| format!("socks{}", times(" 2", n)));
    limit(10_000, |n| format!("words CUBE{}", times(" --also=A", n)));
}

#[test]
fn texts() {
    let text = |most, line: &str, text: &dyn Fn(u64) -> String| {
        println!("{line}, at {most}");
        file_limit(most, |size| (line.replace("FILE", "a.txt"), text(size)));
    };
    let piece = |i| char::from_u32(0x4e00 + i as u32).unwrap().to_string();
    let nested = |n, inner| format!("{}{inner}{}", times("(", n), times(")", n));
    let tiles = |n| each(n, |i| format!("{} ", i - 1));
    text(1024, "blocks FILE --positions", &|n| format!("A{}", times(".", n - 1)));
    text(128, "blocks FILE --positions", &|n| each(n, piece));
    text(200, "blocks FILE", &|n| format!("title: {}\nA.\n\n.A", times("é", n)));
    text(100_000, "blocks A. --goal .A --moves FILE", &|n| {
        each(n, |i| format!("A {};", ["left", "right"][i as usize % 2]))
    });
    text(26, "chess --position FILE", &|n| vec![n.to_string(); n as usize].join("/"));
    text(50, "coins verify 3 FILE", &|n| format!("{}<2", nested(n, "1")));
    text(100_000, "crypt FILE", &|n| format!("{}=B", times("A", n - 1)));
    text(1000, "crypt FILE", &|n| format!("{}=B", times(".", n - 1)));
    text(200, "crypt FILE", &|n| format!("{}=B", nested(n - 1, "A")));
    text(500, "crypt FILE --make", &|n| times("A", n));
    text(1_000_000, "maze FILE", &|n| format!("S{}G", times(".", n - 2)));
    text(1_000_000, "maze FILE --from A --to B", &|n| format!("A,B{}", times(",", n - 1)));
    text(10_000, "tiles FILE", &tiles);
    file_limit(100, |n| (format!("crypt a.txt --make --terms {n}"), "A".into()));
    file_limit(100, |n| (format!("tiles a.txt --quick --size {n}x2"), tiles(2 * n)));
}

#[test]
fn small_files() {
    for (line, megabytes, text) in [
        ("blocks a.txt", 4, "A.\n\n.A"),
        ("chess --position a.txt", 1, "Q"),
        ("crypt a.txt", 1, "A+A=B"),
        ("hexagon 3 --given a.txt", 1, "3"),
        ("tiles a.txt", 1, "1 0/3 2"),
        ("words a.txt", 1, "CUBE"),
    ] {
        let padded = |size: u64| format!("{text}{}", times("\n", size - text.len() as u64));
        file_limit(megabytes << 20, |size| (line.into(), padded(size)));
    }
}

#[test]
fn large_files_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let file = File::create(folder.path().join("a.txt")).unwrap();
    for (line, megabytes) in [
        ("check a.txt", 1024),
        ("blocks --each a.txt", 256),
        ("coins verify 5 a.txt", 128),
        ("crypt --each a.txt", 256),
        ("crypt a.txt --make", 64),
        ("maze a.txt", 256),
        ("tiles --each a.txt", 256),
        ("words CUBE --list a.txt", 64),
    ] {
        for size in [(megabytes << 20) + 1, 5 << 30] {
            file.set_len(size).unwrap();
            assert_refused(&capped(folder.path(), line), &format!("limit of {megabytes} MB"));
        }
        file.set_len(megabytes << 20).unwrap();
        let at_the_limit = capped(folder.path(), line);
        if line.starts_with("check") && cfg!(target_os = "linux") {
            // Its size is allowed, but is more than the cap leaves room for.
            assert_eq!(at_the_limit.code, 3);
            assert!(at_the_limit.stderr.contains("the memory limit was reached"));
        } else {
            assert_refused(&at_the_limit, "not UTF-8");
        }
    }
}

#[test]
fn a_hundred_thousand_brackets() {
    let folder = tempfile::tempdir().unwrap();
    let nested = |open, close| format!("{}1{}", times(open, 100_000), times(close, 100_000));
    let stored = answer("maze S.G").to_string();
    let in_field = |field: &str| {
        let opening = format!(r#""{field}":{{"#);
        stored.replacen(&opening, &format!(r#"{opening}"deep":{},"#, nested("[", "]")), 1)
    };
    for (line, text, cause) in [
        ("crypt a.txt", nested("(", ")") + "=A", "limit of 200"),
        ("crypt a.txt", times("A^", 40_000) + "A=B", "limit of 200"),
        ("coins verify 5 a.txt", nested("(", ")") + "<2", "limit of 50"),
        ("coins verify 5 a.txt", times("1^", 100_000) + "1<2", "limit of 50"),
        ("blocks dads --moves a.txt", nested("(", ")"), "neither a piece"),
        ("check a.txt", nested("[", "]"), "not an answer"),
        ("check a.txt", in_field("puzzle"), "limit"),
        ("check a.txt", in_field("result"), "limit"),
        ("check a.txt", in_field("stats"), "limit"),
    ] {
        fs::write(folder.path().join("a.txt"), text).unwrap();
        assert_refused(&capped(folder.path(), line), cause);
    }
    // No system lets an argument be much longer.
    for line in ["mobius", "billiards box", "odds 1 1 --bias", "clock --period"] {
        let line = format!("{line} '{}'", times("(", 10_000));
        let output = capped(folder.path(), &line);
        assert!(output.code == 2 && output.stderr.contains("limit of 200"), "{output:?}");
    }
}

#[test]
fn a_picture_that_claims_too_many_pixels() {
    let folder = tempfile::tempdir().unwrap();
    for (width, height, cause) in [
        (100_000, 100_000, "limit of 400000000"),
        (20_001, 20_000, "limit of 400000000"),
        (1_000_001, 1, "limit of 1000000"),
        (20_000, 20_000, "not a whole PNG"),
    ] {
        let file = File::create(folder.path().join("a.png")).unwrap();
        drop(png::Encoder::new(file, width, height).write_header().unwrap());
        assert_refused(&capped(folder.path(), "maze a.png"), cause);
    }
}

#[test]
fn a_tower_of_powers_is_never_written_out() {
    let run = |puzzle: &str| capped(Path::new("."), &format!("crypt '{puzzle}' -q"));
    assert_eq!(run("9^9^9=A").stdout, "impossible\n");
    assert_eq!(run("9^9^9%10=A").stdout, "9^9^9%10=9\n");
    assert_refused(&run("9^9^9+1=9^9^9+A"), "limit");
    assert_refused(&capped(Path::new("."), "coins verify 5 9^9^9<2"), "limit");
}

#[test]
fn a_message_quotes_only_part_of_a_long_word() {
    let list = format!("A,B,{}x", times("1", 100_000));
    let output = baron_fed("maze - --from A --to B", list.as_bytes());
    assert_refused(&output, "is not a decimal number");
    assert!(output.stderr.len() < 2000);
}

#[test]
fn check_holds_a_saved_puzzle_to_the_limits() {
    for (line, field, value) in [
        ("billiards regular 3", "/puzzle/table/sides", json!(101)),
        ("blocks A. --goal .A", "/puzzle/start/0", json!(format!("A{}", times(".", 1024)))),
        ("chain 23", "/puzzle/question/links", json!(times("9", 2001))),
        ("chain 23", "/result/links", json!(times("9", 1_000_001))),
        ("change 5", "/puzzle/question/amount", json!(times("9", 2001))),
        ("chess --most --pieces Q", "/puzzle/width", json!(27)),
        ("clock", "/puzzle/hands/0", json!(times("9", 19))),
        ("coins prove 5", "/puzzle/coins", json!(30_000_001)),
        ("crypt A+A=B", "/puzzle/subject/solve/equations", json!(times("(", 100_000) + "A=B")),
        ("fold 3", "/puzzle/sides/0", json!(65)),
        ("hexagon 2", "/puzzle/order", json!(1_000_001)),
        ("jugs 3 5 --want 4", "/puzzle/capacities/0", json!(times("9", 19))),
        ("maze 2x2 --make", "/puzzle/maze/width", json!(u32::MAX)),
        ("mobius 1/3", "/puzzle/ratio", json!(times("9", 2000))),
        ("odds 3 2", "/puzzle/first", json!(u32::MAX)),
        ("place 2", "/puzzle/size", json!(65)),
        ("socks 3 3", "/puzzle/drawer/0", json!(times("9", 2001))),
        ("tiles 2x2 --positions", "/puzzle/width", json!(u32::MAX)),
        (
            "words --size 2",
            "/puzzle/shape",
            json!({"width": 33, "height": 33, "dimensions": 2, "double": false}),
        ),
    ] {
        println!("{line}");
        let mut saved = answer(line);
        *saved.pointer_mut(field).unwrap() = value;
        assert_refused(&baron_fed("check -", saved.to_string().as_bytes()), "limit");
    }
}
