//! Judges an answer: solutions are replayed, and the rest is recomputed by the plain method.

use munchhausen_core::Run;
use munchhausen_core::claim::{Claim, Confirmed, Judged, Unconfirmed, require, require_asked};
use munchhausen_core::family::{Case, Listing, Replayed};
use munchhausen_core::math::Big;
use munchhausen_core::text::counted;

use super::moves::Move;
use super::rules::{Board, Position, Shape};
use super::setup::Setup;
use super::symmetry::{PieceSets, sorted};
use super::{Blocks, Bounds, Design, Outcome, Puzzle, Question, plain, read};

struct Checker<'a> {
    puzzle: &'a Puzzle,
    board: Board,
    start: Position,
    run: &'a Run,
}

pub(super) fn check(claim: Claim, case: &Case<Blocks>, run: &Run) -> Judged {
    let (board, start) = case.puzzle.board();
    let checker = Checker { puzzle: &case.puzzle, board, start, run };
    require_asked(answers(&case.outcome, &case.puzzle.question))?;
    match (claim, &case.outcome) {
        (Claim::Valid, Outcome::Solution { played, moves }) => checker.solution(played, moves),
        (Claim::Valid, Outcome::Count { moves, .. }) => checker.solution(&[], moves),
        (Claim::Valid, outcome) => checker.designs(outcome.designs(), &case.proof.approach),
        (_, Outcome::Solution { moves, .. }) => checker.needs(moves.len()),
        (_, Outcome::Count { count, moves }) => checker.count(count, moves.len()),
        (_, Outcome::Positions { by_distance }) => checker.positions(by_distance),
        (_, Outcome::Designs { designs }) => checker.hardest(designs),
        (_, Outcome::Impossible) => checker.impossible(),
        (_, Outcome::GaveUp(bounds)) => checker.bounds(bounds),
    }
}

fn answers(outcome: &Outcome, question: &Question) -> bool {
    use Question::{All, Count, Hardest, Make, Positions, Replay, Solve};
    match (outcome, question) {
        (Outcome::Solution { .. }, Solve | Replay { .. })
        | (Outcome::Count { .. }, Count | All)
        | (Outcome::Positions { .. }, Positions)
        | (Outcome::Impossible, Solve | Replay { .. } | Hardest | Make { .. }) => true,
        (Outcome::Designs { designs }, Hardest) => designs.len() == 1,
        (Outcome::Designs { designs }, Make { top, .. }) => {
            (1..=*top as usize).contains(&designs.len())
        }
        (Outcome::GaveUp(bounds), Make { top, .. }) => bounds.designs.len() <= *top as usize,
        (Outcome::GaveUp(bounds), _) => bounds.designs.is_empty(),
        _ => false,
    }
}

/// Makes the moves, and returns them as they were read.
pub(super) fn play(
    board: &Board,
    position: &mut Position,
    moves: &[String],
) -> Result<Vec<Move>, Unconfirmed> {
    let make = |(text, number): (&String, usize)| {
        let made = read::one_move(text).map_err(|error| error.to_string());
        made.and_then(|made| board.play(position, &made).map(|()| made))
            .map_err(|reason| Unconfirmed::Refuted(format!("move {number} is illegal: {reason}")))
    };
    moves.iter().zip(1..).map(make).collect()
}

/// Requires that `moves` lead to the goal, and that each counts as one.
fn solves(board: &Board, mut position: Position, moves: &[String]) -> Result<(), Unconfirmed> {
    for made in play(board, &mut position, moves)? {
        require(made.cost(board.metric) == 1, || format!("`{made}` is more than one move"))?;
    }
    require(board.is_goal(&position), || "the moves do not reach the goal")
}

/// What no arrangement changes: each piece's shape, as far as it may not turn, and its targets.
fn inventory(board: &Board, turn: bool) -> Vec<(Vec<char>, Shape, Vec<u16>)> {
    sorted(board.groups.iter().flat_map(|group| {
        let ignored = group.targets.is_empty();
        let shape = match turn && ignored {
            true => group.shape.orientations().swap_remove(0),
            false => group.shape.clone(),
        };
        let sets: Vec<Vec<char>> = match ignored {
            true => group.names.iter().map(|&name| vec![name]).collect(),
            false => vec![sorted(group.names.iter().copied())],
        };
        sets.into_iter().map(move |names| (names, shape.clone(), group.targets.clone()))
    }))
}

fn recomputed(what: impl std::fmt::Display) -> Judged {
    Ok(Confirmed::Recomputed(format!("a plain breadth-first search {what}")))
}

impl Checker<'_> {
    /// The start, or wherever a person's own moves can have led.
    fn starts(&self) -> Result<Vec<Position>, Unconfirmed> {
        Ok(self.puzzle.replay(&self.board, &self.start)?.1.ends)
    }

    fn solution(&self, played: &[String], moves: &[String]) -> Judged {
        let (typed, _) = self.puzzle.replay(&self.board, &self.start)?;
        let mut position = self.start.clone();
        let made = play(&self.board, &mut position, played)?;
        let fits = |(made, wish): (&Move, &Move)| made.fits(wish);
        let same = made.len() == typed.len() && made.iter().zip(&typed).all(fits);
        require(same, || "the moves played are not those that were given")?;
        solves(&self.board, position, moves)?;
        Ok(Confirmed::Verified(format!("{} replayed, to the goal", counted(moves.len(), "move"))))
    }

    fn nothing_below(
        &self,
        board: &Board,
        starts: &[Position],
        moves: usize,
    ) -> Result<(), Unconfirmed> {
        match plain::shortest(board, starts, moves, self.run)? {
            Some((fewer, _)) => {
                Err(Unconfirmed::Refuted(format!("a solution has {}", counted(fewer, "move"))))
            }
            None => Ok(()),
        }
    }

    fn needs(&self, moves: usize) -> Judged {
        self.nothing_below(&self.board, &self.starts()?, moves)?;
        recomputed("finds no shorter solution")
    }

    fn impossible(&self) -> Judged {
        if let Question::Make { turn, .. } = self.puzzle.question {
            let found = plain::summits(&PieceSets::new(&self.board, turn), 1, self.run)?;
            require(found.is_empty(), || "an arrangement meets the goal")?;
            return Ok(Confirmed::Recomputed("no arrangement of the pieces meets the goal".into()));
        }
        if let Some(name) = self.board.stranded(&self.start) {
            return Ok(Confirmed::Verified(format!("{name} cannot reach the goal even alone")));
        }
        self.nothing_below(&self.board, std::slice::from_ref(&self.start), usize::MAX)?;
        recomputed("meets no goal among all that the start can reach")
    }

    fn count(&self, count: &Big, moves: usize) -> Judged {
        if *count == Big::of(0) {
            require(moves == 0, || "it shows a solution, and counts none")?;
            return self.impossible();
        }
        let found = plain::shortest(&self.board, &self.starts()?, moves + 1, self.run)?;
        let (fewest, ways) = found.unwrap_or_default();
        require(fewest == moves, || format!("a solution has {}", counted(fewest, "move")))?;
        require(Big::of(ways.clone()) == *count, || format!("the count is {ways}"))?;
        recomputed("counts as many")
    }

    fn positions(&self, by_distance: &[u64]) -> Judged {
        let sizes = plain::census(&self.board, &self.starts()?, by_distance.len(), self.run)?;
        require(sizes == by_distance, || {
            let distance = sizes.iter().zip(by_distance).take_while(|(a, b)| a == b).count();
            let size = counted(sizes.get(distance).unwrap_or(&0), "position");
            format!("the start has {size} at distance {distance}")
        })?;
        recomputed("counts as many at each distance")
    }

    /// A design's own board and start, if it has this puzzle's tray, pieces and goal.
    fn arrangement(&self, setup: &Setup) -> Result<(Board, Position), Unconfirmed> {
        let (board, start) =
            setup.board(self.puzzle.metric).map_err(|flaw| Unconfirmed::Refuted(flaw.message))?;
        let turn = matches!(self.puzzle.question, Question::Make { turn: true, .. });
        let tray = |b: &Board| (b.width, b.walls.clone(), sorted(b.vacant.iter().copied()));
        let same = tray(&board) == tray(&self.board)
            && inventory(&board, turn) == inventory(&self.board, turn)
            && setup.goal.is_some();
        require(same, || "a start has another tray, other pieces or another goal")?;
        Ok(board.merged(&start))
    }

    fn designs(&self, designs: &[Design], approach: &[String]) -> Judged {
        for design in designs {
            let (board, start) = self.arrangement(&design.setup)?;
            solves(&board, start, &design.moves)?;
            if self.puzzle.question == Question::Hardest {
                let mut position = self.start.clone();
                play(&self.board, &mut position, approach)?;
                let arrives = self.board.rows(&position) == design.setup.start;
                require(arrives, || "the approach does not lead from the start to that position")?;
            }
        }
        Ok(Confirmed::Verified("each start has the puzzle's pieces, and its moves solve it".into()))
    }

    /// Requires that each is the hardest start of a connected set of its own, the hardest first.
    fn each_tops_its_set(&self, designs: &[Design]) -> Result<(), Unconfirmed> {
        let is_in_order = designs.is_sorted_by(|a, b| a.moves.len() >= b.moves.len());
        require(is_in_order, || "a harder start follows an easier one")?;
        let mut summits = Vec::new();
        for design in designs {
            let (board, start) = self.arrangement(&design.setup)?;
            let (summit, is_hardest) = plain::summit(&board, &start, self.run)?.unzip();
            require(is_hardest == Some(true), || "a start can reach a position that is harder")?;
            let hardest = summit.as_ref().map_or(0, |summit| summit.moves);
            require(hardest == design.moves.len(), || {
                format!("a start needs only {}", counted(hardest, "move"))
            })?;
            require(!summits.contains(&summit), || "two starts are connected or mirror images")?;
            summits.push(summit);
        }
        Ok(())
    }

    fn hardest(&self, designs: &[Design]) -> Judged {
        self.each_tops_its_set(designs)?;
        if let Question::Make { turn, top } = self.puzzle.question {
            let best = plain::summits(&PieceSets::new(&self.board, turn), top as usize, self.run)?;
            let best: Vec<usize> = best.iter().map(|summit| summit.moves).collect();
            let same = best.iter().copied().eq(designs.iter().map(|design| design.moves.len()));
            require(same, || format!("the hardest starts need {best:?} moves"))?;
        }
        recomputed("finds no shorter solution and no harder start")
    }

    fn bounds(&self, bounds: &Bounds) -> Judged {
        let (at_least, depth) = (bounds.at_least as usize, bounds.depth as usize);
        let designs = &bounds.designs;
        let starts = self.starts()?;
        let hardest = match self.puzzle.question {
            _ if at_least == 0 && designs.is_empty() => None,
            Question::Positions => Some(0),
            Question::Hardest => {
                Some(plain::summit(&self.board, &self.start, self.run)?.map_or(0, |s| s.0.moves))
            }
            Question::Make { .. } => {
                let so_far = designs.first().map_or(0, |design| design.moves.len());
                require(so_far == at_least, || {
                    format!("the hardest start shown needs {}", counted(so_far, "move"))
                })?;
                self.each_tops_its_set(designs).map(|()| None)?
            }
            _ => self.nothing_below(&self.board, &starts, at_least).map(|()| None)?,
        };
        require(hardest.is_none_or(|hardest| hardest >= at_least), || "no start is that hard")?;
        let layers = plain::census(&self.board, &starts, depth, self.run)?.len();
        require(layers > depth, || format!("no position is {depth} moves from the start"))?;
        recomputed("agrees with the bounds")
    }
}

pub(super) fn listing(case: &Case<Blocks>) -> Option<Listing<'_>> {
    let (board, start) = case.puzzle.board();
    let shown = match &case.outcome {
        Outcome::Count { count, moves } => Some((count.clone(), moves.len())),
        _ => None,
    };
    let (count, length) = shown.unzip();
    let replay = move |moves: Vec<String>| {
        require(
            length.is_none_or(|length| moves.len() == length),
            || "the moves are not the fewest",
        )?;
        solves(&board, start.clone(), &moves)?;
        // Two ways for a piece to reach one place are one move.
        let (mut position, mut positions) = (start.clone(), Vec::new());
        for made in moves.chunks(1) {
            play(&board, &mut position, made)?;
            positions.push(position.clone());
        }
        Ok(Replayed::known_by(moves.join("; "), positions))
    };
    (case.puzzle.question == Question::All).then(|| Listing::of(count, replay))
}
