//! Equations as they are typed, to their stored form.

use munchhausen_core::input::spreadsheet;

use super::typed::{is_in_word, is_invisible, lines, plain};
use crate::letters::capitals;
use crate::rules::parse::{Mistake, is_sign, parse};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
/// The stroke through `≠`, where that is decomposed.
const STROKE: char = '\u{338}';

/// The stored text so far, and for each of its bytes the byte that was typed.
#[derive(Default)]
struct Stored {
    text: String,
    origins: Vec<usize>,
}

impl Stored {
    fn push(&mut self, piece: &str, at: usize) {
        self.text += piece;
        self.origins.resize(self.text.len(), at);
    }

    fn ends_operand(&self) -> bool {
        self.text.ends_with(|last| last == ')' || !is_sign(last))
    }
}

pub fn read(typed: &str) -> Result<String, Mistake> {
    let mut stored = Stored {
        text: String::with_capacity(typed.len()),
        origins: Vec::with_capacity(typed.len()),
    };
    let mut end = 0;
    for (start, line) in lines(typed).map(unpadded).filter(|(_, line)| !line.is_empty()) {
        // A line is a new equation unless a sign at the break carries the last one on.
        let starts_operand = line
            .trim_start()
            .starts_with(|first| is_in_word(plain(first)) || "([{".contains(first));
        if stored.ends_operand() && starts_operand {
            stored.push(";", end);
        }
        read_line(line, start, &mut stored)?;
        end = start + line.len();
    }
    stored.text.truncate(stored.text.trim_end_matches(';').len());
    if stored.text.is_empty() {
        return Err(Mistake {
            message: "there is no puzzle here; try SEND+MORE=MONEY".into(),
            at: 0,
        });
    }
    match parse(&stored.text) {
        Ok(_) => Ok(stored.text),
        Err(Mistake { message, at }) => {
            Err(Mistake { message, at: stored.origins.get(at).copied().unwrap_or(end) })
        }
    }
}

/// A line without a spreadsheet's quotes and padding. One `;` at its end is the puzzle's own sign.
fn unpadded((start, line): (usize, &str)) -> (usize, &str) {
    let is_padded = line.contains(['"', ',']) || line.starts_with(';') || line.ends_with(";;");
    let cell = if is_padded { spreadsheet::unpadded(line) } else { line };
    (start + (cell.as_ptr().addr() - line.as_ptr().addr()), cell)
}

fn read_line(line: &str, start: usize, stored: &mut Stored) -> Result<(), Mistake> {
    let visible = line.char_indices().filter(|&(_, character)| !is_invisible(character));
    let mut characters = visible.map(|(at, character)| (start + at, plain(character))).peekable();
    let mut word = String::new();
    while let Some((at, character)) = characters.next() {
        let mut is_next = |wanted| characters.next_if(|&(_, next)| next == wanted).is_some();
        match character {
            '=' if is_next(STROKE) => stored.push("!=", at),
            '=' if is_next('=') => stored.push("=", at),
            '&' if is_next('&') => stored.push(";", at),
            '≠' => stored.push("!=", at),
            '≤' | '⩽' => stored.push("<=", at),
            '≥' | '⩾' => stored.push(">=", at),
            '×' | '·' => stored.push("*", at),
            '[' | '{' => stored.push("(", at),
            ']' | '}' => stored.push(")", at),
            _ if is_sign(character) => stored.push(character.encode_utf8(&mut [0; 4]), at),
            _ if character.is_whitespace() => {}
            _ if SUPERSCRIPTS.contains(&character) => {
                let figure = |raised| SUPERSCRIPTS.iter().position(|&figure| figure == raised);
                stored.push("^", at);
                let mut raised = Some(character);
                while let Some(digit) = raised.and_then(figure) {
                    stored.push(&digit.to_string(), at);
                    raised = characters
                        .next_if(|&(_, next)| figure(next).is_some())
                        .map(|(_, next)| next);
                }
            }
            _ if is_in_word(character) || character == '…' => {
                if stored.ends_operand() {
                    let message = "a sign is missing before this; a word has no spaces, and a product is written with `*`";
                    return Err(Mistake { message: message.into(), at });
                }
                word.clear();
                let mut place = Some(character);
                while let Some(character) = place {
                    word.push(if character == '?' { '.' } else { character });
                    place = characters
                        .next_if(|&(_, next)| is_in_word(next) || next == '…')
                        .map(|(_, next)| next);
                }
                stored.push(&capitals(&word), at);
            }
            _ => {
                let message = format!(
                    "`{character}` has no meaning here; the signs are + - * / % ^ ( ) = < <= > >= != and ;"
                );
                return Err(Mistake { message, at });
            }
        }
    }
    Ok(())
}
