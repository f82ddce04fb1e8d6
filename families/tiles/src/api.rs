//! What `munchhausen::tiles` offers, and documents.

use munchhausen_core::{Answer, Error, Puzzle};

use super::{Question, Solution, Tiles, rules};

pub fn shortest(width: u32, start: &[u16], goal: Option<&[u16]>) -> Result<Puzzle, Error> {
    puzzle(width, start, goal, Question::Shortest)
}

pub fn quick(width: u32, start: &[u16], goal: Option<&[u16]>) -> Result<Puzzle, Error> {
    puzzle(width, start, goal, Question::Quick)
}

pub fn moved(answer: &Answer) -> Option<&[u16]> {
    Some(&solution(answer)?.tiles)
}

pub fn directions(answer: &Answer) -> Option<&str> {
    Some(&solution(answer)?.directions)
}

fn solution(answer: &Answer) -> Option<&Solution> {
    answer.case::<Tiles>()?.outcome.solution()
}

fn puzzle(
    width: u32,
    start: &[u16],
    goal: Option<&[u16]>,
    question: Question,
) -> Result<Puzzle, Error> {
    let cells = u32::try_from(start.len()).map_err(|_| rules::too_many_cells())?;
    if width == 0 || !cells.is_multiple_of(width) {
        return Err(Error::new(format!("{cells} cells do not make rows of {width}")));
    }
    let height = cells / width;
    let cells = rules::count_cells(width, height)?;
    let goal = goal.map_or_else(|| rules::usual_goal(cells), <[u16]>::to_vec);
    Puzzle::of::<Tiles>(super::Puzzle { width, height, start: start.to_vec(), goal, question })
}
