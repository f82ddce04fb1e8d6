//! The modules of `core` and of the command import one another in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The code of a file or of a folder, less its comments and tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let is_source = path.extension().unwrap() == "rs" && !path.ends_with("tests.rs");
    let text = if is_source { fs::read_to_string(path).unwrap() } else { String::new() };
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn modules(folder: &str) -> BTreeMap<String, String> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("lib.rs"));
    paths.map(|path| (path.file_stem().unwrap().to_string_lossy().into(), code(&path))).collect()
}

/// The names that follow `crate::`, as modules.
fn imports(code: &str) -> BTreeSet<String> {
    let opening = |path: &str| {
        path.trim().split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap().to_lowercase()
    };
    let names = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').map(opening).collect(),
        None => vec![opening(rest)],
    });
    names.map(|name| name.replace("verdict", "claim")).collect()
}

#[test]
fn there_is_no_circle_of_imports() {
    for folder in ["core/src", "cli/src"] {
        let mut left = BTreeMap::from_iter(
            modules(folder).into_iter().map(|(name, code)| (name, imports(&code))),
        );
        assert!(left.len() > 10 && left.values().any(|imports| imports.len() > 3));
        while !left.is_empty() {
            let is_lowest = |(name, imports): &(&String, &BTreeSet<String>)| {
                imports.iter().all(|other| other == *name || !left.contains_key(other))
            };
            let lowest =
                left.iter().find(is_lowest).unwrap_or_else(|| panic!("{left:#?}")).0.clone();
            left.remove(&lowest);
        }
    }
}
