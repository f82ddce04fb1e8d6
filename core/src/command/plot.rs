//! The values of a table, plotted against the number that varies.

use crate::Answer;
use crate::math::evaluate;
use crate::picture::{Ink, Plot, Scene, Series};

/// Values that pass this power of ten are plotted by their logarithms.
const MOST_LINEAR: f64 = 5.0;

/// `None` if no value is a number. The first answer is that for `first`.
pub(super) fn plot(
    title: &str,
    x_label: &str,
    first: f64,
    y_label: &str,
    answers: &[Answer],
) -> Option<Scene> {
    let is_steep = answers.iter().any(|answer| logarithm(answer.value()) > Some(MOST_LINEAR));
    let height = |value: &str| match logarithm(value) {
        logarithm if is_steep => logarithm.filter(|it| it.is_finite()),
        Some(logarithm) => Some(10_f64.powf(logarithm)),
        None => evaluate(value.trim_start_matches('~')).map(|number| number.to_f64()),
    };
    let point =
        |(row, answer): (usize, &Answer)| Some((first + row as f64, height(answer.value())?));
    let points = Vec::from_iter(answers.iter().enumerate().filter_map(point));
    let series = Series { label: "", ink: Ink::Accent, dashed: false, points };
    let plot = |series| Plot { title, x_label, y_label, is_logarithmic: is_steep, series };
    (!series.points.is_empty()).then(|| plot(vec![series]).scene())
}

/// Of a whole number or a fraction, however long, that is not negative.
fn logarithm(value: &str) -> Option<f64> {
    let of = |digits: &str| {
        digits.bytes().all(|digit| digit.is_ascii_digit()).then_some(())?;
        let (lead, rest) = digits.split_at(digits.len().min(15));
        Some(lead.parse::<f64>().ok()?.log10() + rest.len() as f64)
    };
    let (above, below) = value.split_once('/').unwrap_or((value, "1"));
    Some(of(above)? - of(below)?)
}
