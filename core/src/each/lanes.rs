//! Solving the lines side by side, and telling of them in their order.
//!
//! The first line is solved alone, on all the threads, since it builds the tables that the others
//! share. The rest are dealt to lanes of one thread each. A line that finds its lane too small, for
//! want of memory or because it lists too much to hold back, is solved again alone in its turn.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

use super::Each;
use crate::family::{Sink, Solution};
use crate::input::Source;
use crate::layout::Style;
use crate::run::{InOrder, Stop, lock};
use crate::text::printable;
use crate::{Answer, Error, Run};

/// How many lines, and how many bytes of one line's list, may wait for their turn.
const MOST_WAITING_LINES: u64 = 4096;
const MOST_WAITING_BYTES: usize = 1 << 16;

/// News of one line.
pub enum Told<'a> {
    /// One of the solutions that it lists.
    Solution(&'a str),
    Answer {
        answer: Result<Answer, Error>,
        is_listing: bool,
    },
}

/// It is given the line's text.
type Tell<'a> = &'a mut (dyn FnMut(&str, Told<'_>) + Send);

struct Held {
    line: Source,
    /// `None` if the line must be solved alone.
    solved: Option<(Vec<String>, Told<'static>)>,
}

struct Queue<'a, L> {
    lines: L,
    dealt: u64,
    total: u64,
    held: InOrder<Held>,
    is_paused: bool,
    tell: Tell<'a>,
}

impl Each {
    /// False if the run was cancelled before the last line.
    pub fn solve(&self, run: &Run, style: Style, tell: Tell<'_>) -> bool {
        let total = self.lines().count() as u64;
        let lines = self.lines().map(|line| self.file.typed_line(line));
        let held = InOrder::from(0);
        let mut queue = Queue { lines, dealt: 0, total, held, is_paused: false, tell };
        let count = run.threads().min(total as usize - 1).max(1);
        let quiet = run.clone().with_listener(|_| {});
        let lanes = match count {
            1 => vec![quiet],
            _ => Vec::from_iter(
                (0..count).map(|_| quiet.clone().with_threads(run.threads() / count)),
            ),
        };
        if let Some((number, line)) = queue.deal() {
            queue.held.insert(number, Held { line, solved: None });
        }
        loop {
            while let Some(held) = queue.held.pop_if(|_| !run.is_cancelled()) {
                match held.solved {
                    Some(_) => queue.tell_of(held),
                    None => self.solve_alone(&held.line, run, style, queue.tell),
                }
            }
            if queue.held.next() == total || run.is_cancelled() {
                return queue.held.next() == total;
            }
            let shared = Mutex::new(Queue { is_paused: false, ..queue });
            let work = |lane: &Run| lane.on_threads(|| self.work(&shared, lane, run, style));
            std::thread::scope(|scope| {
                lanes[1..].iter().for_each(|lane| _ = scope.spawn(|| work(lane)));
                work(&lanes[0]);
            });
            queue = shared.into_inner().expect("no lane has panicked");
        }
    }

    fn work(
        &self,
        queue: &Mutex<Queue<'_, impl Iterator<Item = Source>>>,
        lane: &Run,
        run: &Run,
        style: Style,
    ) {
        let deal = || (!run.is_cancelled()).then(|| lock(queue).deal()).flatten();
        while let Some((number, line)) = deal() {
            let solved = self.solve_in_lane(&line, lane, style);
            let mut queue = lock(queue);
            queue.is_paused |= solved.is_none();
            queue.held.insert(number, Held { line, solved });
            while let Some(held) = queue.held.pop_if(|held| held.solved.is_some()) {
                queue.tell_of(held);
            }
            run.progress("puzzles", queue.held.next(), Some(queue.total));
        }
    }

    fn solve_in_lane(
        &self,
        line: &Source,
        lane: &Run,
        style: Style,
    ) -> Option<(Vec<String>, Told<'static>)> {
        let (lane, abandoned) = lane.abandonable();
        let (mut solutions, mut bytes) = (Vec::new(), 0);
        let told = self.solve_line(line, &lane, &mut |solution| {
            if bytes > MOST_WAITING_BYTES {
                return abandoned.store(true, Relaxed);
            }
            let text = written(solution, style);
            bytes += text.len() + size_of::<String>();
            solutions.push(text);
        });
        // Its neighbours may have held the memory that it needed.
        let is_cramped = matches!(&told, Told::Answer { answer: Ok(answer), .. }
            if answer.stop() == Some(Stop::Memory));
        (!is_cramped && !abandoned.load(Relaxed)).then_some((solutions, told))
    }

    fn solve_alone(&self, line: &Source, run: &Run, style: Style, tell: Tell<'_>) {
        let text = printable(line.text());
        let told = self.solve_line(line, run, &mut |solution| {
            tell(&text, Told::Solution(&written(solution, style)));
        });
        tell(&text, told);
    }

    fn solve_line(
        &self,
        line: &Source,
        run: &Run,
        take: &mut (dyn FnMut(Solution<'_>) + Send),
    ) -> Told<'static> {
        let mut sink = Sink::new(take);
        let answer = self.puzzle_in(line).and_then(|(puzzle, seed)| match seed {
            Some(seed) => puzzle.solve_into(&run.clone().with_seed(seed), &mut sink),
            None => puzzle.solve_into(run, &mut sink),
        });
        let answer = answer.map_err(|error| line.claim(error));
        Told::Answer { answer, is_listing: sink.is_listing() }
    }
}

impl<L: Iterator<Item = Source>> Queue<'_, L> {
    fn deal(&mut self) -> Option<(u64, Source)> {
        self.is_paused |= self.dealt - self.held.next() >= MOST_WAITING_LINES;
        let line = (!self.is_paused).then(|| self.lines.next())??;
        self.dealt += 1;
        Some((self.dealt - 1, line))
    }

    fn tell_of(&mut self, Held { line, solved }: Held) {
        let (text, Some((solutions, answer))) = (printable(line.text()), solved) else { return };
        solutions.iter().for_each(|solution| (self.tell)(&text, Told::Solution(solution)));
        (self.tell)(&text, answer);
    }
}

fn written(solution: Solution<'_>, style: Style) -> String {
    if style == Style::Json { solution.json() } else { solution.value().into() }
}
