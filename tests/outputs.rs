//! Writing files destroys no work.

use std::fs;

use crate::common::baron_in;

#[test]
fn files_are_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| baron_in(folder.path(), line, b"");
    assert_eq!(run("coins prove 6 --svg a.svg --html a.html").code, 0);
    let picture = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(picture.trim_end().ends_with("</svg>"));

    assert_eq!(run("coins prove 0 --svg a.svg").code, 2);
    let refused = run("coins prove 7 --svg a.svg --html nowhere/b.html");
    assert!(refused.code == 2 && refused.stdout.is_empty() && refused.stderr.contains("nowhere"));
    assert_eq!(std::fs::read_to_string(folder.path().join("a.svg")).unwrap(), picture);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let run = |line: &str| baron_in(folder.path(), line, b"");
    let (proof, shard) = (run("coins prove 6 --json").stdout, run("fold 3x3 --shard 1/1").stdout);
    let inputs = [("m.txt", "S.G"), ("w.txt", "a"), ("p.json", &proof), ("s.json", &shard)];
    inputs.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());
    fs::create_dir(path("d")).unwrap();
    fs::hard_link(path("m.txt"), path("link")).unwrap();
    for line in [
        "maze m.txt --svg m.txt",
        "maze ./m.txt --png d/../m.txt",
        "maze m.txt --html link",
        "words --size 1 --list w.txt --svg w.txt",
        "coins bounds 6 --using p.json --svg p.json",
        "merge s.json --svg s.json",
        "maze 3x3 --make --save new --svg ./new",
    ] {
        let output = run(line);
        assert!(output.code == 2 && output.stderr.contains("overwritten"), "{line}: {output:?}");
    }
    for (name, text) in inputs {
        assert_eq!(fs::read_to_string(path(name)).unwrap(), text);
    }
}

#[test]
fn a_run_that_gives_up_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kept"), "mine").unwrap();
    for option in ["--save", "--svg"] {
        let line = format!("blocks ane-rouge --make --time-limit 0s {option} kept");
        let output = baron_in(folder.path(), &line, b"");
        assert!(output.code == 3 && output.stderr.contains("not written"), "{output:?}");
        assert_eq!(fs::read_to_string(folder.path().join("kept")).unwrap(), "mine");
    }
}

#[test]
fn a_gallery_replaces_only_a_gallery() {
    let folder = tempfile::tempdir().unwrap();
    let write = || baron_in(folder.path(), "book socks --html .", b"").code;
    assert_eq!([write(), write()], [0, 0]);
    fs::write(folder.path().join("index.html"), "mine").unwrap();
    assert_eq!(write(), 2);
    assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "mine");
}
