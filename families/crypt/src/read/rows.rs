//! The lines of a drawing, as rows of characters that know their columns.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::typed::{is_in_word, is_invisible, plain};
use crate::letters::capitals;
use crate::rules::parse::Mistake;
use crate::statement::is_accent;

const TAB: usize = 8;

/// A character with its accents.
#[derive(Clone)]
pub struct Mark {
    pub character: char,
    accents: String,
    /// The last column that it covers.
    pub column: usize,
    pub follows_space: bool,
}

#[derive(Clone)]
pub struct Row {
    pub marks: Vec<Mark>,
    /// The byte at which it starts, for messages.
    at: usize,
}

/// Whether `line` is a horizontal rule.
pub fn is_rule(line: &str) -> bool {
    let is_stroke =
        |character| matches!(plain(character), '-' | '_' | '=' | '─' | '━' | '═' | '‾' | '¯' | '┌');
    line.trim() != "="
        && line.chars().all(|character| is_stroke(character) || character.is_whitespace())
}

impl Row {
    pub fn new(start: usize, line: &str) -> Row {
        let mut marks: Vec<Mark> = Vec::new();
        let (mut column, mut follows_space) = (0, false);
        // An editor may have turned three dots into one character.
        for character in
            line.replace('…', "...").nfc().filter(|&character| !is_invisible(character))
        {
            column +=
                if character == '\t' { TAB - column % TAB } else { character.width().unwrap_or(1) };
            match marks.last_mut() {
                _ if character.is_whitespace() => {}
                Some(last) if is_accent(character) => {
                    last.accents.push(character);
                    last.column = column;
                }
                _ => marks.push(Mark {
                    character: plain(character),
                    accents: String::new(),
                    column,
                    follows_space,
                }),
            }
            follows_space = character.is_whitespace();
        }
        Row { marks, at: start + line.len() - line.trim_start().len() }
    }

    /// Removes one of `signs` from either end, and returns it.
    pub fn take_sign(&mut self, signs: &[char]) -> Option<char> {
        let ends = [0, self.marks.len().checked_sub(1)?];
        let end = ends.into_iter().find(|&end| signs.contains(&self.marks[end].character))?;
        Some(self.marks.remove(end).character)
    }

    /// Cuts at the first of `signs`, and returns what follows it.
    pub fn split_off(&mut self, signs: &[char]) -> Option<Row> {
        let cut = self.marks.iter().position(|mark| signs.contains(&mark.character))?;
        Some(Row { marks: self.marks.drain(cut..).skip(1).collect(), at: self.at })
    }

    /// Whether there are spaces between its places, if it has several and they agree.
    pub fn is_spaced(&self, from: usize) -> Option<bool> {
        let (second, others) = self.marks.get(from + 1..)?.split_first()?;
        others
            .iter()
            .all(|mark| mark.follows_space == second.follows_space)
            .then_some(second.follows_space)
    }

    /// The place of `ruler`, from the units, under or over which this row ends.
    pub fn place_in(&self, ruler: &Row) -> Option<usize> {
        let end = self.marks.last()?.column;
        let index = ruler.marks.binary_search_by_key(&end, |mark| mark.column).ok()?;
        Some(ruler.marks.len() - 1 - index)
    }

    pub fn word(&self) -> Result<String, Mistake> {
        let mut word = String::new();
        for mark in &self.marks {
            match mark.character {
                '?' | '*' | '·' => word.push('.'),
                character if is_in_word(character) => word.push(character),
                character => {
                    return Err(self.mistake(format!(
                        "`{character}` has no meaning in this row; hide a digit with . ? or *"
                    )));
                }
            }
            word += &mark.accents;
        }
        if word.is_empty() {
            return Err(self.mistake("a number is missing in this row"));
        }
        if self.marks.len() > 1 && self.is_spaced(0).is_none() {
            return Err(self.mistake("this row is not one number: put spaces between all its digits or none, and # before a title"));
        }
        Ok(capitals(&word))
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { message: message.into(), at: self.at }
    }
}
