//! The commands that write for other programs: `jobs`, `completions` and `man`. The scripts meet
//! the real engines in `.ci/slurm` and `.ci/parallel`.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use crate::common::{baron, baron_in, refusal};

const LIST: &str = "bat\nare\nten\nbit\nice\ntea\nate\ntab\neat\nart\nbar\nrat\n";

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

#[track_caller]
fn write_jobs(place: &Path, line: &str, stdin: &str) -> String {
    let output = baron_in(place, &format!("jobs {line}"), stdin.as_bytes());
    assert_eq!(output.code, 0, "{line}: {}", output.stderr);
    output.stdout
}

#[cfg(unix)]
mod scripts {
    use super::*;
    use std::process::Command;

    /// Does what an engine would, and returns the exit code and all the output of the merge.
    fn work(folder: &Path, lines: &str) -> (i32, String) {
        let script = format!("sed -n '{lines}p' jobs.txt | bash 2>/dev/null; ./merge.sh 2>&1");
        let output =
            Command::new("bash").args(["-c", &script]).current_dir(folder).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    #[test]
    fn the_jobs_give_the_answer_of_one_run() {
        for (line, code) in
            [("fold 4x4", 0), ("coins table 1..12 -q", 0), ("coins prove 7 --weighings 2 -q", 1)]
        {
            let place = tempdir().unwrap();
            write_jobs(place.path(), &format!("--parallel --shards 3 --dir d -- {line}"), "");
            assert_eq!(work(&place.path().join("d"), "1,3"), (code, baron(line).stdout), "{line}");
        }
    }

    #[test]
    fn only_what_is_missing_or_cut_off_is_done_again() {
        let place = tempdir().unwrap();
        let line = "--parallel --shards 3 -- fold 4x4 -q";
        write_jobs(place.path(), line, "");
        let folder = place.path().join("jobs-fold-4x4");
        let (code, message) = work(&folder, "1,2");
        assert!(code == 2 && message.contains("3/3 is missing"), "{message}");
        assert!(!folder.join("answer.txt").exists());
        assert!(write_jobs(place.path(), line, "").contains("so far: 2"));

        let mut entries = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
        let store = entries.find(|path| path.is_dir()).unwrap();
        let [first, second] = [1, 2].map(|shard| store.join(format!("{shard}/finished.json")));
        let with_its_seconds = read(&first);
        fs::write(&second, &read(&second)[..100]).unwrap();
        assert_eq!(work(&folder, "1,3"), (0, "300608\n".into()));
        assert_eq!(read(&first), with_its_seconds);
        assert_eq!(baron_in(&folder, "check answer.json -q", b"").stdout, "confirmed\n");
    }

    #[test]
    fn inputs_are_copied_whatever_their_names() {
        let count = baron_in(Path::new("."), "words --size 3 --count --list - -q", LIST.as_bytes());
        // The last is also the size, which must stay as it is.
        for name in ["-", "a b/it's \"$(touch x)\" `y` \\ *\n.txt", "--list=é", "3"] {
            let place = tempdir().unwrap();
            let file = place.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, LIST).unwrap();
            let list = shlex::try_quote(name).unwrap();
            let words = format!("words --size 3 --count --list={list} -q");
            write_jobs(place.path(), &format!("--parallel --shards 2 --dir d -- {words}"), LIST);
            fs::remove_file(file).unwrap();
            let moved = place.path().join("it's $moved\n%j");
            fs::rename(place.path().join("d"), &moved).unwrap();
            assert_eq!(work(&moved, "1,2"), (0, count.stdout.clone()), "{name}");
        }
    }

    #[test]
    fn arguments_reach_baron_as_they_were_typed() {
        let place = tempdir().unwrap();
        let words = "blocks --make -q --goal '.../..A' -- 'AB#\n... '";
        let alone = baron(words);
        assert_eq!(alone.code, 0, "{}", alone.stderr);
        write_jobs(place.path(), &format!("--parallel --shards 2 --dir d -- {words}"), "");
        assert_eq!(work(&place.path().join("d"), "1,2"), (0, alone.stdout));
    }
}

#[test]
fn a_folder_keeps_to_one_search() {
    let place = tempdir().unwrap();
    let words = "words --size 3 --count --list -";
    write_jobs(place.path(), &format!("--slurm --shards 4 --dir d -- {words}"), LIST);
    let before = read(place.path().join("d/puzzle.sh"));
    for (line, list, cause) in [
        ("--shards 4 --dir d -- fold 4x4".into(), "", "the jobs of `words"),
        (format!("--shards 5 --dir d -- {words}"), LIST, "--shards 4"),
        (format!("--shards 4 --dir d -- {words} --seed 1"), LIST, "--seed 0"),
        (format!("--shards 4 --dir d -- {words}"), "bat\n", "changed"),
        ("--shards 4 --dir . -- fold 4x4".into(), "", "other files"),
        ("--shards 4 --dir d/jobs.json -- fold 4x4".into(), "", "as a folder"),
    ] {
        let output = baron_in(place.path(), &format!("jobs --slurm {line}"), list.as_bytes());
        assert!(output.code == 2 && output.stderr.contains(cause), "{line}: {output:?}");
    }
    assert_eq!(read(place.path().join("d/puzzle.sh")), before);

    let limits = "--threads 8 --memory-limit=4GiB";
    write_jobs(place.path(), &format!("--slurm --shards 4 --dir d -- {words} {limits}"), LIST);
    let array = read(place.path().join("d/array.sbatch"));
    assert!(array.contains("\n#SBATCH --cpus-per-task=8\n"), "{array}");
}

#[test]
fn what_no_job_could_do_is_refused_and_nothing_is_written() {
    let place = tempdir().unwrap();
    for (line, cause) in [
        ("--shards 4 -- fold 4x4", "--slurm"),
        ("--slurm --parallel --shards 4 -- fold 4x4", "cannot be used"),
        ("--slurm --shards 0 -- fold 4x4", "at least one"),
        ("--slurm --shards 10000 -- fold 4x4", "9999"),
        ("--slurm --shards 4 -- jugs tartaglia", "no shards"),
        ("--slurm --shards 4 -- schema", "not a family"),
        ("--slurm --shards 4 -- fold 4x4 --shard 1/2", "--shard"),
        ("--slurm --shards 4 -- fold 4x4 --checkpoint=x", "--checkpoint"),
        ("--slurm --shards 4 -- fold 4x4 --checkpoint-every soon", "a time"),
        ("--slurm --shards 4 -- fold 4x4 --svg x.svg", "--svg"),
        ("--slurm --shards 4 -- fold 4x4 --thraeds 2", "--threads"),
        ("--slurm --shards 4 -- words --size 3 --count --list gone.txt", "gone.txt"),
    ] {
        let output = baron_in(place.path(), &format!("jobs {line}"), b"");
        assert!(output.code == 2 && output.stderr.contains(cause), "{line}: {output:?}");
    }
    assert_eq!(fs::read_dir(place.path()).unwrap().count(), 0);
}

#[test]
fn every_shell_learns_every_family() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = baron(&format!("completions {shell}")).stdout;
        for word in munchhausen::families().chain(["weighings", "time-limit"]) {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    assert!(refusal("completions csh").contains("bash"));
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_options_and_the_book() {
    let script = baron("completions bash").stdout;
    for (line, offer) in [
        ("bil", "billiards"),
        ("coins prove --weig", "--weighings"),
        ("blocks --metric str", "straight"),
        ("blocks ane", "ane-rouge"),
        ("coins mos", "moscow-1991"),
    ] {
        let words: Vec<&str> = line.split(' ').collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        let (place, word) = (words.len(), words[words.len() - 1]);
        let ask = format!(
            "COMP_WORDS=(baron {line}) COMP_CWORD={place}
            _baron baron {word} ${{COMP_WORDS[-2]}}
            echo ${{COMPREPLY[*]}}"
        );
        fs::write(&file, format!("{script}\n{ask}")).unwrap();
        let output = std::process::Command::new("bash").arg(file.path()).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), offer, "{line}");
    }
}

#[test]
fn every_command_has_a_manual_page() {
    let place = tempdir().unwrap();
    assert_eq!(baron_in(place.path(), "man --dir man/man1", b"").code, 0);
    let page = |name: &str| read(place.path().join(format!("man/man1/{name}.1")));
    for name in munchhausen::families().chain(["check", "jobs"]) {
        assert!(page("baron").contains(&format!("baron\\-{name}(1)")), "{name}");
        assert!(page(&format!("baron-{name}")).contains(".SH EXAMPLES\n.nf\nbaron "), "{name}");
    }
    assert!(page("baron-coins-prove").contains("\\-\\-weighings"));
    assert_eq!(baron("man coins prove").stdout, page("baron-coins-prove"));
    assert!(refusal("man coins proof").contains("`proof`"));
}
