//! A user's list of words: one a line, in any script or letter case, perhaps as `word;score`.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Allowance, StoredFile, plain_signs, spreadsheet};
use crate::{Error, Run};

/// This also keeps a list below 2^24 words, which the tries of a word square rely on.
pub const MOST_MEGABYTES: u64 = 64;
/// What a word costs besides its letters, here and in the tables that are made of the list.
const BYTES_PER_WORD: usize = 120;

/// Its capital is that of `i`, but case folding keeps the two apart, so it stays small.
const DOTLESS_I: &str = "ı";

pub struct WordList {
    /// In capitals, sorted, each once.
    pub words: Vec<String>,
    /// The highest score that each word was given, to the nearest whole number.
    pub scores: Vec<Option<i32>>,
    /// How many entries were left out for holding something other than letters.
    pub skipped: usize,
    /// The line of the first of those, counted from 1.
    pub first_skipped: Option<usize>,
}

/// The one spelling of a word: capitals, composed, accents kept. `None` if it has a non-letter.
pub fn normal_word(entry: &str) -> Option<String> {
    if entry.is_ascii() {
        let all_letters = entry.bytes().all(|byte| byte.is_ascii_alphabetic());
        return (all_letters && !entry.is_empty()).then(|| entry.to_ascii_uppercase());
    }
    // By way of small letters, since some have two capitals: ß has ẞ and SS.
    let small = entry.to_lowercase();
    let parts: Vec<String> = small.split(DOTLESS_I).map(str::to_uppercase).collect();
    let word: String = parts.join(DOTLESS_I).nfc().collect();
    let all_letters = word.chars().all(|c| c.is_alphabetic() || is_combining_mark(c));
    (all_letters && !word.starts_with(is_combining_mark)).then_some(word)
}

/// A word and its score. What follows the score is a comment, in some crossword lists.
fn entry(line: &str) -> Option<(String, Option<i32>)> {
    // A spreadsheet saves the same two columns with a tab or a comma, and perhaps in quotes.
    let Some(separator) = line.chars().find(|c| matches!(c, ';' | '\t' | ',')) else {
        return Some((normal_word(line)?, None));
    };
    let mut fields = line.split(separator).map(|field| trimmed(field).trim_matches('"'));
    let word = normal_word(fields.next()?)?;
    match fields.next()? {
        "" if separator == ';' => Some((word, None)),
        // Without a number it is no score, so a heading such as `word;score` is not a word.
        score => {
            let score = plain_signs(&score.replace(',', "."));
            let score = score.parse::<f64>().ok().filter(|score| score.is_finite())?;
            Some((word, Some(score.round() as i32)))
        }
    }
}

/// Lists that were joined or pasted together keep byte-order marks and zero-width spaces.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

pub fn open(name: &str, run: &Run) -> Result<StoredFile, Error> {
    let mut file = StoredFile::read(name, MOST_MEGABYTES, run)?;
    file.dotless_i = file.text(MOST_MEGABYTES, run)?.text().contains(DOTLESS_I);
    Ok(file)
}

pub fn read(file: &StoredFile, run: &Run) -> Result<WordList, Error> {
    let source = file.text(MOST_MEGABYTES, run)?;
    match source.text() {
        text if file.dotless_i || !text.contains(DOTLESS_I) => entries(text, run),
        text => entries(&text.replace(DOTLESS_I, "i"), run),
    }
}

fn entries(text: &str, run: &Run) -> Result<WordList, Error> {
    let mut allowance = Allowance::new(run);
    allowance.spend(2 * text.len())?;
    let (mut entries, mut skipped, mut is_sheet) = (Vec::new(), Vec::new(), false);
    for (number, line) in (1..).zip(text.lines().map(trimmed)) {
        let in_cell = || entry(spreadsheet::unpadded(line)).inspect(|_| is_sheet = true);
        if let Some((word, score)) = entry(line).or_else(in_cell) {
            allowance.spend(BYTES_PER_WORD + word.len())?;
            entries.push((word, Reverse(score)));
        } else if !line.is_empty() {
            allowance.spend(2 * size_of::<(usize, bool)>())?;
            skipped.push((number, spreadsheet::unpadded(line).is_empty()));
        }
    }
    // A sheet's empty row is no entry, but anywhere else `,,` is a faulty one.
    skipped.retain(|&(_, is_empty_row)| !(is_sheet && is_empty_row));
    let (skipped, first_skipped) = (skipped.len(), skipped.first().map(|first| first.0));
    entries.sort_unstable();
    entries.dedup_by(|later, first| later.0 == first.0);
    let (words, scores) = entries.into_iter().map(|(word, score)| (word, score.0)).unzip();
    Ok(WordList { words, scores, skipped, first_skipped })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_and_normal_form_has_one_spelling() {
        for spellings in
            [["CAFÉ", "café", "Cafe\u{301}"], ["MASS", "maß", "MAẞ"], ["ΦΩΣ", "φως", "φωσ"]]
        {
            for spelling in spellings {
                assert_eq!(normal_word(spelling).as_deref(), Some(spellings[0]));
            }
        }
        assert_eq!(normal_word("kır").as_deref(), Some("KıR"));
        for entry in ["", "it's", "r2", "l’eau", "two words", "\u{301}a"] {
            assert_eq!(normal_word(entry), None, "{entry}");
        }
    }

    #[test]
    fn keeps_the_best_score_and_counts_what_it_skips() {
        let text = "\nword;score\ncat;20\nCAT ; 50;a pet\nCat\n\u{feff}ant;\nx-ray;60\nbee;7,6\n";
        let list = entries(text, &Run::new()).unwrap();
        assert_eq!(list.words, ["ANT", "BEE", "CAT"]);
        assert_eq!(list.scores, [None, Some(8), Some(50)]);
        assert_eq!((list.skipped, list.first_skipped), (2, Some(2)));
    }

    #[test]
    fn reads_scores_as_spreadsheets_save_them() {
        let text = "a\t5\nb,5\n\"c\";\"5\"\nd;５\n\te\t\nf,g\nh,\ni;NaN\n\"j\"";
        let list = entries(text, &Run::new()).unwrap();
        assert_eq!(list.words, ["A", "B", "C", "D", "E", "H", "J"]);
        assert_eq!(list.scores[..5], [Some(5), Some(5), Some(5), Some(5), None]);
        assert_eq!(list.skipped, 2);
    }
}
