//! `--explain`, held against the solver.

use munchhausen_core::run::Rng;

use super::baron;

fn explained(puzzle: &str) -> String {
    baron(&format!("crypt {puzzle} --explain")).stdout
}

#[test]
fn reasons_from_carries_and_guesses_only_when_it_must() {
    let text = explained("SEND+MORE=MONEY");
    assert!(text.contains("M is a carry, so M = 1"), "{text}");
    let before_a_guess = text.split("suppose").next().unwrap();
    assert!(["S = 9", "O = 0", "R = 8"].iter().all(|fact| before_a_guess.contains(fact)), "{text}");
    assert!(explained("TO+GO=OUT").contains("No guess was needed."));
}

/// A step that failed its verification, or lost the solution, would end in a note.
#[test]
fn every_small_puzzle_is_explained_to_its_end() {
    let (mut rng, mut endings) = (Rng::new(3, 0), [0; 3]);
    for round in 0..400 {
        let mut word =
            |length| String::from_iter((0..length).map(|_| *rng.pick(b"ABCDEABCDE.2") as char));
        let puzzle = match round % 5 {
            0 => format!("{}*{}={}", word(2), word(1), word(3)),
            1 => format!("{}-{}={}", word(3), word(2), word(2)),
            2 => format!("{}+{}+{}={};{}<{}", word(2), word(2), word(1), word(3), word(1), word(1)),
            _ => format!("{}+{}={}", word(3), word(2 + round % 2), word(3 + round % 2)),
        };
        let text = explained(&format!("'{puzzle}' --base {}", [10, 10, 7][round % 3]));
        assert!(
            !text.contains("not explained") || text.contains("over 60 guesses"),
            "{puzzle}: {text}"
        );
        let ending =
            ["Impossible", "is unique", "not unique"].iter().position(|it| text.contains(it));
        endings[ending.unwrap()] += 1;
        assert_eq!(
            text.contains("solutions with other digits"),
            ending == Some(2) && !text.contains("over 60"),
            "{puzzle}: {text}"
        );
    }
    assert!(endings.iter().all(|&count| count > 20), "{endings:?}");
}

#[test]
fn a_drawing_may_be_typed_on_one_line() {
    let drawing = "'  2./ x.1/ ---/  2./ .9/ ---/ ...'";
    assert_eq!(baron(&format!("crypt {drawing} --count -q")).stdout, "2\n");
}
