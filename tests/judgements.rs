//! A judgement says how a claim was confirmed, or how far its check got.

use munchhausen::Judgement::{self, ByTheorem, NotChecked, Recomputed};
use munchhausen::{Answer, Run, Standing, check};

use crate::common::answer;

fn last_finding(line: &str, run: &Run) -> (Standing, Judgement, String) {
    let check = check(&Answer::from_json(&answer(line).to_string()).unwrap(), run);
    let last = check.findings().last().unwrap();
    (check.standing(), last.judgement, last.reason.clone())
}

#[test]
fn a_theorem_or_a_chance_of_error_is_named() {
    for (line, judgement, named) in [
        ("change --coins 1001,1003 --frobenius", ByTheorem, "Sylvester"),
        ("coins prove 20 --any-coin", ByTheorem, "Khovanova"),
        ("tiles 4x4 --positions", ByTheorem, "Johnson"),
        ("tiles 3x2 --positions", Recomputed, ""),
        ("odds 30d6 31d6", Recomputed, "one error in 10^11"),
        ("fold 20", Recomputed, "one error in 10^6"),
    ] {
        let found = last_finding(line, &Run::new());
        assert_eq!((found.0, found.1), (Standing::Confirmed, judgement), "{line}");
        assert!(found.2.contains(named), "{line}: {}", found.2);
    }
}

#[test]
fn a_check_that_runs_out_says_how_far_it_got() {
    let hurried = Run::new().with_threads(1).with_looks(50);
    let (_, judgement, reason) = last_finding("odds 200d6 200d6", &hurried);
    assert_eq!(judgement, NotChecked);
    assert!(reason.contains("% done; at that pace the check needs about"), "{reason}");
}
