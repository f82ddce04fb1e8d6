//! Characters as people type them.

use munchhausen_core::input::plain_sign;

use crate::statement::is_accent;

/// The plain character that a typeset one stands for. `×` and `·` stay, since in a drawing
/// the first is always a sign and the second may be a hidden digit.
pub fn plain(character: char) -> char {
    match character {
        '×' | '✕' | '✖' | '⨯' => '×',
        '·' | '⋅' | '∙' | '•' => '·',
        '□' | '☐' | '▢' => '?',
        '‒' | '―' => '-',
        _ => plain_sign(character),
    }
}

/// Whether it can be part of a word, in an equation or in a drawing.
pub fn is_in_word(character: char) -> bool {
    character.is_ascii_digit()
        || matches!(character, '.' | '?')
        || character.is_alphabetic()
        || is_accent(character)
}

/// Marks of direction, joiners and the like, which pasted text often carries.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}'
    )
}

/// The lines that say something, each with the byte at which it starts. `#` opens a comment line.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    text.split('\n').filter_map(move |line| {
        let at = start;
        start += line.len() + 1;
        let first = line.chars().find(|&first| !first.is_whitespace() && !is_invisible(first))?;
        (first != '#').then_some((at, line.trim_end()))
    })
}
