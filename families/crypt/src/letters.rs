//! Letters of any script, in one spelling whatever their case and Unicode normal form.

use unicode_normalization::UnicodeNormalization;

use super::statement::{is_accent, places};

/// `word` in capitals, composed. A letter never becomes two, so `ß` stays as it is. So does
/// the Turkish `ı`, which Unicode's case folding keeps apart from `i` and `I`.
pub fn capitals(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_uppercase();
    }
    fn single(mut characters: impl Iterator<Item = char>) -> Option<char> {
        characters.next().filter(|_| characters.next().is_none())
    }
    let capital = |character: char| {
        let small = single(character.to_lowercase()).unwrap_or(character);
        single(small.to_uppercase())
            .filter(|_| !is_accent(character) && small != 'ı')
            .unwrap_or(small)
    };
    word.nfkd().map(capital).nfc().collect()
}

/// Whether `place` is one letter, with any accents, as `capitals` spells it.
pub fn is_letter(place: &str) -> bool {
    match place.as_bytes() {
        [byte] => byte.is_ascii_uppercase(),
        _ => {
            place.starts_with(|first: char| first.is_alphabetic() && !is_accent(first))
                && places(place).count() == 1
                && capitals(place) == place
        }
    }
}
