//! A finished run prints the same on any number of threads, its list of solutions too.

use super::samples::{BOOK, SMALL, Sample, ask_all, questions};

#[test]
fn one_thread_and_four_give_the_same_answer() {
    let shared = ask_all(&questions(include_str!("larger.txt")));
    let samples = || SMALL.iter().chain(&*BOOK).chain(&shared);
    for on_one in samples() {
        let on_four = Sample::ask(&on_one.origin, 4);
        assert!(on_one.lines == on_four.lines, "{}: {}", on_one.origin, on_four.answer());
    }
    for family in munchhausen::families() {
        assert!(samples().any(|sample| sample.family() == family), "{family} has no sample");
    }
}
