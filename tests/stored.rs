//! Answers saved by a release must open in every later one. Never regenerate these files.

use munchhausen::{Answer, Run, Standing, check};

#[test]
fn answers_of_format_1_still_open_whole_and_are_confirmed() {
    let lines = include_str!("fixtures/answers-format-1.jsonl").lines();
    let mut families = Vec::new();
    for line in lines {
        let answer = Answer::from_json(line).unwrap();
        let check = check(&answer, &Run::new());
        assert_eq!(check.standing(), Standing::Confirmed, "{}", check.text());
        let read = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
        assert_eq!(read(&answer.json()), read(line));
        families.push(answer.family().to_owned());
    }
    assert!(munchhausen::families().all(|family| families.iter().any(|stored| stored == family)));
}
