//! How far a check got before its time ran out, and how long it would need.

use std::sync::{Arc, Mutex};

use web_time::Instant;

use crate::claim::{Judged, Unconfirmed};
use crate::run::{Event, Run, Stop, lock};

pub(crate) struct Pace {
    start: Instant,
    latest: Arc<Mutex<Option<Task>>>,
}

struct Task {
    name: String,
    done: u64,
    total: Option<u64>,
    /// When it was first heard of, and how much was done then.
    first: (Instant, u64),
}

impl Pace {
    /// The same run, with its progress noted.
    pub fn of(run: &Run) -> (Run, Self) {
        let pace = Self { start: Instant::now(), latest: Arc::default() };
        let (outer, latest) = (run.clone(), pace.latest.clone());
        let listener = move |event: Event<'_>| match event {
            Event::Progress { task, done, total } => {
                match &mut *lock(&latest) {
                    Some(same) if same.name == task && same.total == total => same.done = done,
                    other => {
                        let first = (Instant::now(), done);
                        *other = Some(Task { name: task.into(), done, total, first });
                    }
                }
                outer.progress(task, done, total);
            }
            Event::Notice(text) => outer.notice(text),
        };
        (run.clone().with_listener(listener), pace)
    }

    pub fn explained(&self, judged: Judged) -> Judged {
        let (Some(task), true) = (lock(&self.latest).take(), judged == Err(Stop::Time.into()))
        else {
            return judged;
        };
        let Task { name, done, total, first: (since, done_then) } = task;
        let how_far = match total.filter(|&total| done_then < done && done < total) {
            Some(total) => {
                let each = since.elapsed().as_secs_f64() / (done - done_then) as f64;
                let needed = self.start.elapsed().as_secs_f64() + each * (total - done) as f64;
                let share = u128::from(done) * 100 / u128::from(total);
                format!("{share}% done; at that pace the check needs about {}", roughly(needed))
            }
            None => format!("at {done}, with no end in sight"),
        };
        Err(Unconfirmed::NotChecked(format!("{} while {name}, {how_far}", Stop::Time)))
    }
}

/// In the form that `--time-limit` takes.
fn roughly(seconds: f64) -> String {
    let units = [(86_400.0, "d"), (3600.0, "h"), (60.0, "m")];
    let (size, unit) = units.into_iter().find(|unit| seconds >= 2.0 * unit.0).unwrap_or((1.0, "s"));
    format!("{}{unit}", (seconds / size).ceil())
}
