//! What a game shows. A view lists the moves that are open, so whoever draws it needs to know no rule.

use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct View {
    pub task: String,
    /// What a move is called.
    pub noun: &'static str,
    /// The moves so far, as the puzzle counts them.
    pub made: usize,
    /// The same in words.
    pub log: Vec<String>,
    pub won: bool,
    /// Whether advice follows a method that the puzzle prescribes, and claims no fewest moves.
    pub by_method: bool,
    /// If the start was dealt, the words that give it again, after the family's name.
    pub dealt: Option<Vec<String>>,
    /// The options with which `baron deal` gives more puzzles of this sort.
    pub sort: Vec<String>,
    pub props: Props,
}

/// What lies on the table.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Props {
    Tray(Tray),
    Vessels(Vessels),
    Balance(Balance),
}

/// A cell as x and y, from 0 at the top left.
pub type Square = (i32, i32);

#[derive(Debug, Serialize)]
pub struct Tray {
    pub width: i32,
    pub height: i32,
    pub walls: Vec<Square>,
    pub pieces: Vec<Piece>,
    pub targets: Vec<Target>,
    /// The row that has a gap in the right rim.
    pub exit: Option<i32>,
    /// The goal wants these empty.
    pub vacant: Vec<Square>,
    /// The options that give the same rules to a board that is drawn like this one.
    pub options: Vec<String>,
    /// Whether it has a rule that no option can give.
    pub has_other_rules: bool,
}

#[derive(Debug, Serialize)]
pub struct Piece {
    pub name: String,
    /// Its first cell, from which the others are counted.
    pub at: Square,
    pub cells: Vec<Square>,
    /// Pieces that belong together share it.
    pub kind: usize,
    /// Each place that it can slide to, with the move.
    pub ways: Vec<(Square, String)>,
}

/// Where the goal wants a piece.
#[derive(Debug, Serialize)]
pub struct Target {
    pub name: String,
    pub at: Square,
}

#[derive(Debug, Serialize)]
pub struct Vessels {
    pub vessels: Vec<Vessel>,
    pub flows: Vec<Flow>,
    pub tap: bool,
    pub drain: bool,
}

/// The amounts are text, since they can pass 2^53.
#[derive(Debug, Serialize)]
pub struct Vessel {
    pub name: String,
    pub capacity: String,
    pub held: String,
}

/// A move between vessels, numbered from 0. It comes from the tap, or goes down the drain, if not.
#[derive(Debug, Serialize)]
pub struct Flow {
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub text: String,
}

/// A move names the coins on the two pans: `1+2 against 4`.
#[derive(Debug, Serialize)]
pub struct Balance {
    pub coins: u32,
    pub last: Option<Pans>,
    /// How many labellings give the outcomes that were seen.
    pub survivors: u64,
    /// For each coin and each weight, how many of those give the coin that weight.
    pub chances: Vec<Vec<u64>>,
    /// A few of them other than the true one, as each coin's weight.
    pub rivals: Vec<Vec<i64>>,
}

#[derive(Debug, Serialize)]
pub struct Pans {
    pub left: Vec<u32>,
    pub right: Vec<u32>,
    /// The sign of left minus right.
    pub tilt: i64,
}
