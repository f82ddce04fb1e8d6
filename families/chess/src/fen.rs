//! Positions as the first field of a FEN: ranks from the top, parted by `/`, with a letter for a
//! piece and a number for a run of empty squares.

use munchhausen_core::Error;
use munchhausen_core::input::{Source, plain_sign, spreadsheet};
use munchhausen_core::text::counted;

use super::MOST_SIDE;
use super::rules::{Kind, Position};

const SIDE: usize = MOST_SIDE as usize;

pub(super) fn write(position: &Position) -> String {
    let run = |run: &[Option<Kind>]| match run[0] {
        Some(kind) => kind.letter().to_string(),
        None => run.len().to_string(),
    };
    let rank = |rank: &[Option<Kind>]| -> String {
        rank.chunk_by(|one, next| one.is_none() && next.is_none()).map(run).collect()
    };
    position.squares.chunks(position.width).map(rank).collect::<Vec<_>>().join("/")
}

/// A position in an answer, which is the field alone.
pub(super) fn stored(field: &str) -> Result<Position, Error> {
    let source = Source::typed("the position", field);
    parse(&source, source.text())
}

/// The position of a whole FEN, or of its first field.
pub(super) fn read(source: &Source) -> Result<Position, Error> {
    let mut lines =
        source.text().lines().map(spreadsheet::unpadded).filter(|line| !line.is_empty());
    let line = lines.next().unwrap_or_default();
    if let Some(second) = lines.next() {
        return Err(source.error_in(second, "expected one position, on one line"));
    }
    let mut words = line.split(|c: char| c.is_whitespace() || c == '"').filter(|w| !w.is_empty());
    let field = words.next().ok_or_else(|| Error::new("the position is empty"))?;
    match words.next() {
        Some(next) if !matches!(next, "w" | "b" | "W" | "B") => Err(source
            .error_in(next, "expected `w` or `b` after the first field of a FEN")
            .with_help("write the ranks without spaces, as in 8/8/8/8/3Q4/8/8/8")),
        _ => parse(source, field),
    }
}

/// `field` is a slice of `source`.
fn parse(source: &Source, field: &str) -> Result<Position, Error> {
    let mut position = Position { width: 0, height: 0, squares: Vec::new() };
    for text in field.split(|c| plain_sign(c) == '/') {
        let rank = parse_rank(source, text)?;
        if position.height == SIDE {
            return Err(source.claim(Error::past_limit("the number of ranks", SIDE)));
        }
        if position.height > 0 && rank.len() != position.width {
            let (length, width) = (counted(rank.len(), "square"), position.width);
            let message = format!("this rank has {length}, and the first has {width}");
            return Err(source.error_in(text, message));
        }
        (position.width, position.height) = (rank.len(), position.height + 1);
        position.squares.extend(rank);
    }
    Ok(position)
}

fn parse_rank(source: &Source, text: &str) -> Result<Vec<Option<Kind>>, Error> {
    let (mut rank, mut empty) = (Vec::new(), 0);
    for (offset, typed) in text.char_indices() {
        let here = || &text[offset..offset + typed.len_utf8()];
        let sign = plain_sign(typed);
        if let Some(digit) = sign.to_digit(10).filter(|&digit| digit > 0 || empty > 0) {
            empty = empty * 10 + digit as usize;
        } else {
            let kind = Kind::of(sign).ok_or_else(|| not_a_piece(source, here(), sign))?;
            rank.extend(std::iter::repeat_n(None, std::mem::take(&mut empty)));
            rank.push(Some(kind));
        }
        if rank.len() + empty > SIDE {
            let limit = Error::past_limit("the length of this rank", format!("{SIDE} squares"));
            return Err(source.error_in(text, limit.to_string()));
        }
    }
    rank.extend(std::iter::repeat_n(None, empty));
    if rank.is_empty() { Err(source.error_in(text, "this rank has no squares")) } else { Ok(rank) }
}

pub(super) fn not_a_piece(source: &Source, typed: &str, letter: char) -> Error {
    let what = match letter {
        'P' | 'p' => "is a pawn, and pawns are not allowed",
        'k' | 'q' | 'r' | 'b' | 'n' => "is a black piece, and only White's are allowed",
        _ => "is not a piece",
    };
    source
        .error_in(typed, format!("`{typed}` {what}"))
        .with_help("the pieces are K, Q, R, B and N, which is the knight")
}
