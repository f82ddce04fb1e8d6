//! Moves as people type them: `A right 2, down; B up`, numbered or not, and Gardner's bare
//! pieces with their hints, `5, 4 (up and right), 7 (halfway)`. A car's move may be `B+1`.

use munchhausen_core::Error;
use munchhausen_core::input::{Source, plain_signs, spreadsheet};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::super::moves::{Leg, Move};
use super::super::rules::{Board, Direction};
use super::super::{MOST_CELLS, MOST_TYPED_MOVES};
use super::draft::uncommented;

/// A longer journey would have to cross its own track.
const MOST_LEGS: usize = MOST_CELLS;
const HOW_TO_WRITE: &str =
    "write a piece, then up, down, left or right, as in `A right 2, down; B up`";

/// A move as an answer stores it.
pub(in super::super) fn one_move(text: &str) -> Result<Move, Error> {
    let source = Source::typed("a move", text);
    match <[_; 1]>::try_from(moves(&source, None)?) {
        // A stored move is shown as it is written, so a comment in it could pass for more of it.
        Ok([(only, _)]) if uncommented(text).trim() == text.trim() => Ok(only),
        _ => Err(source.claim(Error::new("this is not one move"))),
    }
}

/// The moves, each with the text that it was read from.
pub(super) fn moves<'a>(
    source: &'a Source,
    board: Option<&Board>,
) -> Result<Vec<(Move, &'a str)>, Error> {
    let mut moves = Vec::new();
    let lines = source.text().lines().map(spreadsheet::unpadded);
    let entries = lines.flat_map(|line| uncommented(line).split([';', '；']));
    for entry in entries {
        let entry = unnumbered(entry.trim()).trim_end_matches(['.', '。']);
        read_entry(entry, board, &mut moves)
            .map_err(|(word, message)| source.error_in(word, message).with_help(HOW_TO_WRITE))?;
        if moves.len() > MOST_TYPED_MOVES {
            return Err(
                Error::past_limit("the number of moves", MOST_TYPED_MOVES).in_field("moves")
            );
        }
    }
    Ok(moves)
}

/// An entry without its `12.`, `12)` or `12:`.
fn unnumbered(entry: &str) -> &str {
    let rest = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let after = rest.strip_prefix(['.', ')', ':']).filter(|_| rest.len() < entry.len());
    after.map(str::trim_start).filter(|after| !after.is_empty()).unwrap_or(entry)
}

/// Runs of letters and digits, and single signs, each with its offset.
fn tokens(entry: &str) -> impl Iterator<Item = (usize, &str)> {
    let in_word = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    let mut rest = entry;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = match in_word(first) {
            true => rest.find(|c| !in_word(c)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        let token = (entry.len() - rest.len(), &rest[..length]);
        rest = &rest[length..];
        Some(token)
    })
}

fn read_entry<'a>(
    entry: &'a str,
    board: Option<&Board>,
    moves: &mut Vec<(Move, &'a str)>,
) -> Result<(), (&'a str, &'static str)> {
    let first_move = moves.len();
    let (mut move_start, mut open_bracket, mut after_direction) = (0, None, false);
    for (offset, token) in tokens(entry) {
        let word = plain_signs(token).to_lowercase();
        let direction = match (word.as_str(), moves[first_move..].last()) {
            (sign @ ("+" | "-"), Some((wish, _))) => {
                let unlocked = (token, "+ and - are for a car, which has one lane");
                Some(lane(board, wish.piece).ok_or(unlocked)?[usize::from(sign == "+")])
            }
            _ => Direction::ALL.into_iter().find(|direction| direction.word() == word),
        };
        let is_distance = after_direction && word.bytes().all(|byte| byte.is_ascii_digit());
        let legs = moves[first_move..].last_mut().map(|(wish, _)| &mut wish.legs);
        match (word.as_str(), direction, legs) {
            (",", ..) | ("and" | "then", ..) => {}
            ("(", _, Some(_)) if open_bracket.is_none() => open_bracket = Some(token),
            (")", ..) if open_bracket.is_some() => open_bracket = None,
            (_, Some(_), None) => return Err((token, "this direction has no piece before it")),
            (_, Some(_), Some(legs)) if legs.len() == MOST_LEGS => {
                return Err((token, "the turns of this move are past the limit"));
            }
            // In brackets a direction is a hint, and says nothing of the distance.
            (_, Some(direction), Some(legs)) => {
                legs.push(Leg { direction, cells: open_bracket.is_none().then_some(1) });
            }
            ("halfway", _, Some(legs)) => {
                legs.last_mut().into_iter().for_each(|leg| leg.cells = None)
            }
            (_, _, Some(legs)) if is_distance => {
                let cells = word.parse().ok().filter(|&cells| cells > 0);
                let cells = cells.ok_or((token, "no piece can go this distance"))?;
                legs.last_mut().into_iter().for_each(|leg| leg.cells = Some(cells));
            }
            _ => {
                let name = piece_name(token).filter(|_| open_bracket.is_none());
                let name = name.ok_or((token, "this is neither a piece nor a direction"))?;
                moves.push((Move::bare(name), token));
                move_start = offset;
            }
        }
        after_direction = direction.is_some();
        if let Some((_, text)) = moves[first_move..].last_mut().filter(|_| word != ",") {
            *text = &entry[move_start..offset + token.len()];
        }
    }
    open_bracket.map_or(Ok(()), |bracket| Err((bracket, "this bracket is never closed")))
}

/// Backwards and forwards, for a piece that can go only those ways.
fn lane(board: Option<&Board>, name: char) -> Option<[Direction; 2]> {
    let (_, shape) = board?.piece(name)?;
    match (shape.locked_x, shape.locked_y) {
        (true, false) => Some([Direction::Up, Direction::Down]),
        (false, true) => Some([Direction::Left, Direction::Right]),
        _ => None,
    }
}

fn piece_name(token: &str) -> Option<char> {
    let only = |word: &str| word.parse().ok().filter(|name: &char| name.is_alphanumeric());
    only(&token.nfc().collect::<String>()).or_else(|| only(token))
}
