use std::process::Child;
use std::time::Duration;

use super::{Folder, assert_says, without_stats};

const ENDLESS: &str = "fold 2x19 -q --checkpoint saved --threads 1";

fn wait_until(child: &mut Child, holds: impl Fn() -> bool) {
    while !holds() {
        assert_eq!(child.try_wait().unwrap(), None, "the run ended first");
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn names_in(folder: &Folder) -> Vec<String> {
    let files = std::fs::read_dir(folder.path("")).unwrap();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_run_that_is_stopped_again_and_again_ends_with_the_same_answer() {
    for line in [
        "fold 2x13",
        "fold 40 --blank",
        "fold 19 --meanders --shard 2/3",
        "fold 30..37 --bfile",
        "fold 2x9..12 --shard 1/2",
        "words --double --size 3x4 --count",
        "hexagon 4 --from 3 --given '14 33 30 34/39 6 24 20' --count",
        "crypt words.txt --make --terms 3",
        "blocks ane-rouge --make --turn --top 3",
        "coins table 28..50",
        "coins prove 58 --weighings 4",
    ] {
        let folder = Folder::new();
        let (mut limit, mut stops) = (0.0, 0);
        let last = loop {
            let options = format!("--time-limit {limit} --threads {}", 1 + stops % 3);
            let output = folder.run(&format!("{line} --json --checkpoint saved {options}"));
            if output.code != 3 {
                break output;
            }
            assert_says(&output.stderr, "The same command resumes it");
            (limit, stops) = (limit * 1.5 + 0.01, stops + 1);
        };
        assert!(stops > 0, "{line}");
        let whole = without_stats(&folder.run(&format!("{line} --json")));
        assert_eq!(without_stats(&last), whole, "{line}");
        let again = folder.run(&format!("{line} --json --checkpoint saved"));
        assert_eq!(without_stats(&again), whole, "{line}");
        assert_eq!(names_in(&folder), ["saved", "words.txt"]);
    }
}

#[test]
fn a_strip_that_ran_out_of_memory_goes_on_with_more() {
    let folder = Folder::new();
    assert_eq!(folder.run("fold 40 --checkpoint saved --memory-limit 4M").code, 3);
    let (saved, done) = (folder.read("saved"), folder.done("saved"));
    assert!(done > 0);
    assert_eq!(folder.run("fold 40 --checkpoint saved --memory-limit 100K").code, 3);
    assert!(folder.read("saved") == saved, "a run that could not load the tables changed them");
    let resumed = folder.run("fold 40 --checkpoint saved -q");
    assert_says(&resumed.stderr, &format!("Resuming from saved: {done} of"));
    assert_eq!(resumed.stdout, folder.run("fold 40 -q").stdout);
}

#[test]
fn a_damaged_checkpoint_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("fold 30 --checkpoint saved --memory-limit 200K");
    let good = folder.read("saved");
    let refusal = |bytes: &[u8]| {
        folder.write("saved", bytes);
        let refusal = folder.refusal("fold 30 --checkpoint saved");
        assert!(folder.read("saved") == bytes);
        refusal
    };
    let in_heading = (0..400).step_by(23);
    for place in in_heading.chain((0..good.len()).rev().step_by(good.len() / 10)) {
        assert_says(&refusal(&good[..place]), "is damaged");
        let mut changed = good.clone();
        changed[place] ^= 1;
        assert_says(&refusal(&changed), "is damaged");
    }
    assert_says(&refusal(&[&good[..], b"\n"].concat()), "is damaged");
    assert_says(&refusal(b"my thesis"), "no checkpoint");
    assert_says(&refusal(b"{\"baron\":\"checkpoint\",\"format\":2,\"new\":0}\n"), "has format 2");
}

#[test]
fn a_checkpoint_of_other_work_is_refused_and_left_alone() {
    let folder = Folder::new();
    folder.run("crypt words.txt --make --checkpoint saved");
    let saved = folder.read("saved");
    folder.write("fewer.txt", "send\nmore\nmoney\n");
    for (other, cause) in [
        ("fold 4x4", "is from another puzzle"),
        ("crypt words.txt --make --base 12", "is from another puzzle"),
        ("crypt fewer.txt --make", "is from another puzzle"),
        ("crypt words.txt --make --seed 3", "--seed 0, not 3"),
        ("crypt words.txt --make --shard 1/2", "a whole run, not shard 1/2"),
        ("crypt words.txt --make --svg ./saved", "a file of its own"),
    ] {
        assert_says(&folder.refusal(&format!("{other} --checkpoint saved")), cause);
        assert!(folder.read("saved") == saved);
    }
    assert_says(&folder.refusal("fold 4x4 --checkpoint no/such/folder"), "cannot write");
    assert_says(&folder.refusal("fold 4x4 --checkpoint ."), "not a regular file");
}

#[test]
fn a_checkpoint_is_in_use_just_as_long_as_its_run_lives() {
    let folder = Folder::new();
    let mut first = folder.start(&format!("{ENDLESS} --checkpoint-every 0s"));
    wait_until(&mut first, || folder.path("saved").exists());
    let refusals =
        Vec::from_iter((0..20).map(|_| folder.run(&format!("{ENDLESS} --time-limit 0s"))));
    first.kill().unwrap();
    first.wait().unwrap();
    for refusal in refusals {
        assert_eq!(refusal.code, 2);
        assert_says(&refusal.stderr, "in use by another run");
    }
    assert_eq!(folder.run(&format!("{ENDLESS} --time-limit 0s")).code, 3);
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_save_the_work() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        let mut child = folder.start("fold 2x17 -q --checkpoint saved --threads 1");
        // The estimate comes just before the search starts.
        std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();
        std::thread::sleep(Duration::from_millis(400));
        assert_eq!(folder.done("saved"), 0);
        let kill = format!("kill -{signal} {}", child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(3), &b"gave-up\n"[..]));
        assert!(folder.done("saved") > 0);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_good_checkpoint_and_the_run_goes_on() {
    let folder = Folder::new();
    // A limit on the size of files fails a write just as a full disk does.
    let cramped = |options: &str| {
        let script =
            format!("trap '' XFSZ; ulimit -f 1; \"$0\" fold 36 -q --checkpoint saved {options}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_baron")]).current_dir(folder.path(""));
        let output = shell.output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    folder.run("fold 36 --checkpoint saved --memory-limit 200K");
    let good = folder.read("saved");
    let [stdout, stderr] = cramped("--checkpoint-every 0s --memory-limit 2M");
    assert_eq!(stdout, "gave-up\n");
    assert_eq!(stderr.matches("Cannot save").count(), 1, "{stderr}");
    assert!(!stderr.contains("The work so far"), "{stderr}");
    assert!(folder.done("saved") > 0 && folder.read("saved") == good);
    assert_eq!(names_in(&folder), ["saved", "words.txt"]);
    assert_eq!(cramped("--checkpoint-every 10ms")[0], folder.run("fold 36 -q").stdout);
}
