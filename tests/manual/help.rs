//! Every help text, found by following the commands that each one lists.

use std::sync::LazyLock;

use super::example::{Example, commands};
use crate::common::baron;

pub struct Help {
    /// The words between `baron` and `--help`.
    pub path: Vec<String>,
    pub text: String,
}

pub fn all() -> &'static [Help] {
    static ALL: LazyLock<Vec<Help>> = LazyLock::new(|| under(Vec::new()));
    &ALL
}

fn under(path: Vec<String>) -> Vec<Help> {
    let output = baron(&format!("{} --help", path.join(" ")));
    assert_eq!(output.code, 0, "{path:?}: {}", output.stderr);
    let help = Help { path, text: output.stdout };
    let deeper = |name: &str| under([&help.path[..], &[name.to_owned()]].concat());
    let inner: Vec<Help> = help.commands().flat_map(deeper).collect();
    std::iter::once(help).chain(inner).collect()
}

impl Help {
    pub fn name(&self) -> String {
        ["baron"]
            .into_iter()
            .chain(self.path.iter().map(String::as_str))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Each heading, with the indented lines under it.
    pub fn sections(&self) -> impl Iterator<Item = (&str, &str)> {
        self.text.split("\n\n").filter_map(|paragraph| paragraph.split_once(":\n"))
    }

    pub fn commands(&self) -> impl Iterator<Item = &str> {
        let lists_commands = |(heading, _): &(&str, &str)| match self.path[..] {
            [] => !["Examples", "Options"].contains(heading),
            _ => *heading == "Commands",
        };
        let lines = self.sections().filter(lists_commands).flat_map(|(_, lines)| lines.lines());
        lines.filter_map(|line| {
            line.strip_prefix("  ")?.split(' ').next().filter(|it| !it.is_empty())
        })
    }

    pub fn has_option(&self, option: &str) -> bool {
        let options = self.text.lines().filter(|line| line.trim_start().starts_with('-'));
        options.flat_map(|line| line.split([' ', ',', ']'])).any(|word| word == option)
    }

    pub fn examples(&self) -> Vec<Example> {
        let blocks = self.sections().filter(|(heading, _)| *heading == "Examples");
        let lines = blocks.flat_map(|(_, lines)| lines.lines());
        let block: Vec<&str> = lines.map(|line| line.strip_prefix("  ").unwrap_or(line)).collect();
        commands(&block.join("\n"), 1, "", None)
    }
}
