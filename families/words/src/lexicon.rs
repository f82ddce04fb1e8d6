//! The words of a list that have the right lengths, with their letters numbered.

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

/// A letter's number in the lexicon's alphabet.
pub(super) type Letter = u32;
/// A word's number. The commonest words come first.
pub(super) type WordId = u32;

/// In a pattern, any letter.
pub(super) const BLANK: &str = ".";

/// What goes in each cell: a character, with any marks that have no composed form.
pub(super) fn letters_of(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut later = word.char_indices().skip(1);
        let end = later
            .find(|&(_, c)| c.is_ascii() || !is_combining_mark(c))
            .map_or(word.len(), |(end, _)| end);
        let letter;
        (letter, word) = word.split_at(end);
        (!letter.is_empty()).then_some(letter)
    })
}

pub(super) struct Lexicon {
    alphabet: FxHashMap<String, Letter>,
    /// Every word's letters, end to end.
    letters: Vec<Letter>,
    /// Where each word starts in `letters`, and then where the last one ends.
    starts: Vec<u32>,
    /// Each word as text, with its rank: the lower, the commoner.
    #[cfg_attr(not(feature = "solve"), expect(dead_code))]
    entries: Vec<(u32, String)>,
    /// How many entries of the list held a non-letter.
    pub skipped: u64,
}

impl Lexicon {
    /// Takes each word once, with its rank.
    pub fn new(mut entries: Vec<(u32, String)>, skipped: u64) -> Self {
        entries.sort();
        let mut alphabet = FxHashMap::default();
        let (mut letters, mut starts) = (Vec::new(), vec![0]);
        for (_, word) in &entries {
            for letter in letters_of(word) {
                let next = alphabet.len() as Letter;
                letters.push(*alphabet.entry(letter).or_insert(next));
            }
            starts.push(letters.len() as u32);
        }
        let alphabet =
            alphabet.into_iter().map(|(letter, number)| (letter.to_owned(), number)).collect();
        Self { alphabet, letters, starts, entries, skipped }
    }

    pub fn words(&self) -> std::ops::Range<WordId> {
        0..self.starts.len() as WordId - 1
    }

    pub fn letters(&self, word: WordId) -> &[Letter] {
        &self.letters[self.starts[word as usize] as usize..self.starts[word as usize + 1] as usize]
    }

    /// The words that fit a pattern, the commonest first.
    pub fn matching(&self, pattern: &str) -> impl Iterator<Item = WordId> + use<'_> {
        let length = letters_of(pattern).count();
        let fixed = letters_of(pattern).enumerate().filter(|&(_, letter)| letter != BLANK);
        let fixed: Vec<_> =
            fixed.map(|(position, letter)| (position, self.alphabet.get(letter))).collect();
        self.words().filter(move |&word| {
            let letters = self.letters(word);
            letters.len() == length
                && fixed.iter().all(|&(position, letter)| letter == Some(&letters[position]))
        })
    }

    pub fn has(&self, pattern: &str) -> bool {
        self.matching(pattern).next().is_some()
    }
}

#[cfg(feature = "solve")]
impl Lexicon {
    pub fn alphabet_size(&self) -> usize {
        self.alphabet.len()
    }

    pub fn rank(&self, word: WordId) -> u32 {
        self.entries[word as usize].0
    }

    pub fn text(&self, word: WordId) -> &str {
        &self.entries[word as usize].1
    }
}
