//! Guessing what a mistyped name was meant to be.

/// The one of `names` that `word` is most likely a slip for, or a shortening or lengthening of.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = (word.len() <= 64).then(|| word.to_lowercase())?;
    let rank = |name: &'a str| {
        let distance = strsim::osa_distance(&word, name);
        let opens_alike =
            word.len().min(name.len()) >= 3 && (name.starts_with(&word) || word.starts_with(name));
        let is_near = opens_alike || distance <= (name.len() / 4).max(1);
        is_near.then_some((distance, !opens_alike, name))
    };
    names.into_iter().filter_map(rank).min().map(|(.., name)| name)
}
