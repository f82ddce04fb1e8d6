//! `check` replays what `--all` lists, in every family that lists.

use serde_json::Value;

use crate::common::{baron, baron_fed};

const LISTS: [&str; 21] = [
    "billiards cube --all",
    "billiards box 1 2 3 4 5 6 --all",
    "blocks AB./... --goal .../BA. --all",
    "change 20 --all",
    "chess --most --size 4 --pieces KR --all",
    "clock --hands 1,12 --all",
    "coins prove 5 --all",
    "crypt TWO+TWO=FOUR --all",
    "crypt tests/trust/inputs/words.txt --make --all",
    "fold 5 --all",
    "fold 6 --blank --all",
    "fold 3 --meanders --all",
    "fold 2x2 --all",
    "hexagon 3 --from -4 --all",
    "jugs 3 5 7 --want 1 --all",
    "jugs 5 3 --reach --all",
    "jugs 500000 300000 --reach --all",
    "place 3 --all",
    "tiles 867254301 --all",
    "words SET --all",
    "words --size 2 --double --all",
];

fn judged(lines: &[Value]) -> String {
    let text = String::from_iter(lines.iter().map(|line| format!("{line}\n")));
    baron_fed("check - -q", text.as_bytes()).stdout.trim().into()
}

#[test]
fn a_list_is_confirmed_only_as_it_was_printed() {
    let mut faults = Vec::new();
    for line in LISTS {
        let output = baron(&format!("{line} --json"));
        let lines =
            Vec::from_iter(output.stdout.lines().map(|it| serde_json::from_str(it).unwrap()));
        if lines.len() < 3 {
            faults.push(format!("{line} lists too few: {}", output.stderr));
            continue;
        }
        let changed = |change: fn(&mut Vec<Value>)| {
            let mut lines = lines.clone();
            change(&mut lines);
            judged(&lines)
        };
        let judgements = [
            judged(&lines),
            changed(|lines| drop(lines.remove(0))),
            changed(|lines| lines[0] = lines[1].clone()),
            changed(|lines| lines[0]["value"] = "1".into()),
            changed(|lines| lines[0]["solution"] = lines[1]["solution"].clone()),
            changed(|lines| miscopy(&mut lines[0])),
        ];
        if judgements[0] != "confirmed" || judgements[1..].iter().any(|it| it != "refuted") {
            faults.push(format!("{line}: {judgements:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Changes a solution and its line of text alike, so that only a replay can tell.
fn miscopy(line: &mut Value) {
    let other = |sign| match sign {
        '1'..='3' | 'A'..='D' => char::from(sign as u8 + 1),
        '5'..='9' | 'E'..='T' => char::from(sign as u8 - 1),
        _ => sign,
    };
    *line = serde_json::from_str(&String::from_iter(line.to_string().chars().map(other))).unwrap();
}
