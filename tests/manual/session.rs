//! Trying examples as a reader would: by a shell, in a folder that starts with the docs alone.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use munchhausen_testing::Output;
use tempfile::TempDir;

use super::example::{Example, Excuse, Kind, fits};
use super::{ROOT, files_under, help};

/// All that is on the path beside `baron`, so that no example can install, fetch or submit anything.
const TOOLS: [&str; 18] = [
    "bash", "cat", "cmp", "cp", "cut", "diff", "grep", "head", "ls", "mkdir", "mv", "rm", "sed",
    "seq", "sh", "sort", "tail", "wc",
];

const PLACEHOLDERS: [&str; 9] =
    ["FILE", "DIR", "NAME", "FAMILY", "PUZZLE", "COMMAND", "SHELL", "N", "K"];

/// A command that would never end is killed by its use of the processor, not by the clock.
const PRELUDE: &str = "set -e -o pipefail; ulimit -t 300";

/// Gives a search a short time limit in place of its own, and lets it give up.
const CUT_SHORT: &str = r#"
baron() {
    local words=("$1")
    [[ " $SEARCHES " == *" $1 "* || $* == book*--html* ]] && words+=(--time-limit 200ms)
    while shift && (($#)); do
        case $1 in --time-limit) shift ;; --time-limit=*) ;; *) words+=("$1") ;; esac
    done
    command baron "${words[@]}" || { local code=$?; ((code == 3)) || return $code; }
}"#;

pub struct Session(TempDir);

impl Session {
    pub fn new() -> Self {
        let session = Self(tempfile::tempdir().unwrap());
        fs::create_dir(session.tools()).unwrap();
        symlink(env!("CARGO_BIN_EXE_baron"), session.tools().join("baron")).unwrap();
        let path = std::env::var_os("PATH").unwrap();
        for tool in TOOLS {
            let mut places = std::env::split_paths(&path).map(|folder| folder.join(tool));
            symlink(places.find(|place| place.is_file()).expect(tool), session.tools().join(tool))
                .unwrap();
        }
        for file in files_under(&Path::new(ROOT).join("docs")) {
            session.write(file.strip_prefix(ROOT).unwrap(), &fs::read(&file).unwrap());
        }
        session
    }

    pub fn try_out(&self, example: &Example) -> Result<(), String> {
        match &example.kind {
            Kind::Malformed(reason) => Err((*reason).into()),
            Kind::File { name } => {
                self.write(Path::new(name), example.text.as_bytes());
                Ok(())
            }
            Kind::Inline => self.inline(example),
            Kind::Command { excuse: Some(excuse), .. } if !calls_baron(example) => {
                excused(example, excuse)
            }
            Kind::Command { output, .. } => self.command(example, output),
        }
    }

    fn command(&self, example: &Example, shown: &[String]) -> Result<(), String> {
        let Output { code, stdout, stderr } = self.shell(&example.text, example.is_long());
        let printed = stdout + &stderr;
        if code == 127 {
            Err(format!("{printed}(say where it is run, with `<!-- run by FILE -->`)"))
        } else if code != example.exit_code() && !(example.is_long() && code == 0) {
            Err(format!("exits {code}, not {}:\n{printed}", example.exit_code()))
        } else if shown.is_empty()
            || example.is_long()
            || fits(shown, &printed.lines().collect::<Vec<_>>())
        {
            Ok(())
        } else {
            Err(format!("prints, unlike what is shown:\n{printed}"))
        }
    }

    fn inline(&self, example: &Example) -> Result<(), String> {
        let words = example.words();
        let words = words.get(1..).ok_or("its quotes are not closed")?;
        let helps = help::all().iter();
        let named = helps.rev().find(|help| words.starts_with(&help.path)).expect("the top help");
        let rest = &words[named.path.len()..];
        let is_placeholder = |word: &String| {
            word.split(|c: char| !c.is_alphanumeric()).any(|part| PLACEHOLDERS.contains(&part))
        };
        if !rest.iter().any(is_placeholder) {
            let Output { code, stderr, .. } = self.shell(&example.text, true);
            let is_only_a_name = rest.iter().all(|word| word.starts_with('-'));
            match code {
                0 | 1 => return Ok(()),
                2 if is_only_a_name => {}
                _ => return Err(format!("exits {code}:\n{stderr}")),
            }
        }
        let is_command = |word: &&String| !is_placeholder(word) && !word.starts_with('-');
        if let (true, Some(word)) = (named.path.is_empty(), rest.first().filter(is_command)) {
            return Err(format!("there is no command `{word}`"));
        }
        // What follows `--` is another command's.
        let own = rest.iter().take_while(|word| *word != "--");
        let mut options = own.filter(|word| word.len() > 1 && word.starts_with('-'));
        let within = || help::all().iter().filter(|help| help.path.starts_with(&named.path));
        match options.find(|option| !within().any(|help| help.has_option(option))) {
            Some(option) => Err(format!("`{}` has no option {option}", named.name())),
            None => Ok(()),
        }
    }

    fn shell(&self, command: &str, is_cut_short: bool) -> Output {
        let wrapper = if is_cut_short { CUT_SHORT } else { "" };
        let searches: Vec<&str> = munchhausen::families().chain(["check"]).collect();
        let output = Command::new(self.tools().join("bash"))
            .args(["-c", &format!("{PRELUDE}\n{wrapper}\n{command}")])
            .current_dir(self.home())
            .env_clear()
            .envs([("PATH", self.tools()), ("HOME", self.home())])
            .env("SEARCHES", searches.join(" "))
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Output { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    fn write(&self, name: &Path, contents: &[u8]) {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn tools(&self) -> PathBuf {
        self.0.path().join("tools")
    }

    fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }
}

fn calls_baron(example: &Example) -> bool {
    let mut commands = example.text.split(['|', ';', '&', '(', '\n']);
    commands.any(|command| command.trim_start().trim_start_matches("do ").starts_with("baron "))
}

fn excused(example: &Example, excuse: &Excuse) -> Result<(), String> {
    match excuse {
        Excuse::NotRun(reason) => println!("not run: {} ({reason})", example.text),
        Excuse::RunBy(script) => {
            let words = example.words();
            let path = words.iter().find(|word| !word.contains('='));
            let program = path.and_then(|path| path.rsplit('/').next()).ok_or("no program")?;
            let text = fs::read_to_string(Path::new(ROOT).join(script));
            if !text.map_err(|cause| format!("{script}: {cause}"))?.contains(program) {
                return Err(format!("{script} does not run `{program}`"));
            }
            println!("left to {script}: {}", example.text);
        }
    }
    Ok(())
}
