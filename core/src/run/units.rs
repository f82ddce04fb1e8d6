//! Parallel work as a numbered list of units. Threads take units in order and the results are
//! combined in order, so the outcome never depends on how many threads there are.

use std::any::Any;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;

use super::{InOrder, Run, Stop, lock};

/// How far, for each thread, work may run ahead of the oldest unfinished unit.
const LEAD_PER_THREAD: u64 = 256;

/// Does `work` for each unit and hands the results to `combine` in unit order, until that breaks.
/// After a [`Stop`], `combine` has seen exactly the units before the first that was stopped.
pub fn in_order<T: Send + 'static>(
    run: &Run,
    task: &str,
    units: Range<u64>,
    work: impl Fn(u64) -> Result<T, Stop> + Sync,
    mut combine: impl FnMut(u64, T) -> ControlFlow<()> + Send,
) -> Result<(), Stop> {
    // Erased, so that the threads and the queue are compiled once and not for each search.
    let work = |unit| work(unit).map(|result| Box::new(result) as Outcome);
    combine_in_order(run, task, units, &work, &mut |unit, result| {
        combine(unit, *result.downcast().expect("it was boxed as this type"))
    })
}

type Outcome = Box<dyn Any + Send>;
type Combine<'a> = &'a mut (dyn FnMut(u64, Outcome) -> ControlFlow<()> + Send);

fn combine_in_order(
    run: &Run,
    task: &str,
    units: Range<u64>,
    work: &(dyn Fn(u64) -> Result<Outcome, Stop> + Sync),
    combine: Combine<'_>,
) -> Result<(), Stop> {
    let threads = rayon::current_num_threads() as u64;
    let total = (units.end != u64::MAX).then(|| units.end.saturating_sub(units.start));
    let results = InOrder::from(units.start);
    let queue = Mutex::new(Queue { undealt: units.clone(), results, combine, ending: None });
    let worker = || {
        let take = || lock(&queue).deal(threads * LEAD_PER_THREAD);
        while let Some(unit) = take() {
            let result = run.check().and_then(|()| work(unit));
            let done = lock(&queue).receive(unit, result) - units.start;
            run.progress(task, done, total);
        }
    };
    // A worker too far ahead leaves rather than waits, since rayon's threads must not block.
    loop {
        rayon::scope(|scope| {
            (1..threads).for_each(|_| scope.spawn(|_| worker()));
            worker();
        });
        let queue = lock(&queue);
        if queue.ending.is_some() || queue.undealt.is_empty() {
            return queue.ending.unwrap_or(Ok(()));
        }
    }
}

/// The success of the lowest-numbered unit that has one. An end of `u64::MAX` means no end.
pub fn first_success<T: Send + 'static>(
    run: &Run,
    task: &str,
    units: Range<u64>,
    attempt: impl Fn(u64) -> Result<Option<T>, Stop> + Sync,
) -> Result<Option<(u64, T)>, Stop> {
    let mut first = None;
    in_order(run, task, units, attempt, |unit, success| {
        first = success.map(|found| (unit, found));
        if first.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    Ok(first)
}

struct Queue<'a> {
    undealt: Range<u64>,
    results: InOrder<Result<Outcome, Stop>>,
    combine: Combine<'a>,
    ending: Option<Result<(), Stop>>,
}

impl Queue<'_> {
    fn deal(&mut self, most_lead: u64) -> Option<u64> {
        let open = self.ending.is_none() && self.undealt.start - self.results.next() < most_lead;
        open.then(|| self.undealt.next()).flatten()
    }

    /// Returns the first unit that is not yet combined.
    fn receive(&mut self, unit: u64, result: Result<Outcome, Stop>) -> u64 {
        if result.is_err() {
            self.undealt.end = self.undealt.start;
        }
        self.results.insert(unit, result);
        while self.ending.is_none()
            && let unit = self.results.next()
            && let Some(result) = self.results.pop_if(|_| true)
        {
            self.ending = match result.map(|value| (self.combine)(unit, value)) {
                Ok(ControlFlow::Continue(())) => None,
                Ok(ControlFlow::Break(())) => Some(Ok(())),
                Err(stop) => Some(Err(stop)),
            };
        }
        self.results.next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_unit_order_up_to_a_stop() {
        let run = Run::new().with_threads(4);
        let mut seen = Vec::new();
        let work = |unit| if unit == 5000 { Err(Stop::Memory) } else { Ok(unit) };
        let ending = run.on_threads(|| {
            in_order(&run, "", 0..9000, work, |_, value| {
                seen.push(value);
                ControlFlow::Continue(())
            })
        });
        assert_eq!(ending, Err(Stop::Memory));
        assert_eq!(seen, (0..5000).collect::<Vec<_>>());
    }

    #[test]
    fn the_lowest_success_wins_though_it_finishes_last() {
        let run = Run::new().with_threads(4);
        let attempt = |unit| {
            if unit == 3 {
                std::thread::sleep(std::time::Duration::from_millis(30));
            }
            Ok((unit >= 3).then_some(unit))
        };
        let first = run.on_threads(|| first_success(&run, "", 0..u64::MAX, attempt));
        assert_eq!(first, Ok(Some((3, 3))));
    }
}
