use std::time::Instant;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::Folder;

const SEARCHES: [&str; 5] = [
    "fold 2x12",
    "fold 36",
    "words ..... --count",
    "blocks ane-rouge --make --top 3",
    "crypt words.txt --make",
];

/// The runs spend half their time saving, so that many kills strike in the middle of a save.
#[test]
fn a_hundred_kills_at_random_moments_each_resume_to_the_right_count() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[8; 32]);
    let folder = Folder::new();
    for search in SEARCHES {
        let start = Instant::now();
        let right = folder.run(&format!("{search} -q")).stdout;
        let mut length = start.elapsed();
        let line = format!("{search} -q --checkpoint saved");
        let (mut kills, mut with_work_saved) = (0, 0);
        while kills < 100 / SEARCHES.len() {
            let mut child = folder.start(&format!("{line} --checkpoint-every 0s"));
            std::thread::sleep(length.mul_f64(rng.random()));
            let was_running = child.try_wait().unwrap().is_none();
            child.kill().unwrap();
            child.wait().unwrap();
            kills += usize::from(was_running);
            if folder.done("saved") > 0 {
                with_work_saved += 1;
            } else {
                // Too early to have saved anything, as on a slow disk.
                length = length.mul_f64(1.2);
            }
            let resumed = folder.run(&format!("{line} --threads {}", 1 + kills % 3));
            assert_eq!(
                (resumed.code, &resumed.stdout),
                (0, &right),
                "{search}: {}",
                resumed.stderr
            );
            std::fs::remove_file(folder.path("saved")).unwrap();
        }
        assert!(with_work_saved > 0, "{search}");
    }
}
