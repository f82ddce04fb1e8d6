//! From what is typed to a puzzle.

use munchhausen_core::input::plain_signs;
use munchhausen_core::math::{Real, evaluate, objection};
use munchhausen_core::{Error, field};

use super::Puzzle;

/// Each unit in tenths of a millimetre.
const UNITS: [(&str, usize); 3] = [("mm", 10), ("cm", 100), ("in", 254)];
const SHEETS: [(&str, &str); 5] = [
    ("a3", "297x420"),
    ("a4", "210x297"),
    ("a5", "148x210"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
];
/// What a printer may leave blank on the two sides of a sheet, in millimetres.
const MARGINS: u32 = 30;

/// Fold any rectangle into a Möbius band, by either pair of edges
#[derive(clap::Args)]
#[command(after_help = "Examples:
  baron mobius 1/3                                   # where to fold a sheet 1 wide and 3 tall
  baron mobius 0.01                                  # the narrower, the more layers
  baron mobius --paper 100x300mm --svg template.svg  # a template to print at true size")]
pub(crate) struct Args {
    /// A/B, as 1/3, 1:3 or 0.1, where the edges of length B are to be joined
    #[arg(value_parser = ratio, required_unless_present = "paper", add = field::fraction("Ratio", "1/3"))]
    ratio: Option<Real>,
    /// The rectangle's true size, as 100x300mm; also in cm or in. Or a sheet: a3, a4, a5, letter or
    /// legal. With a ratio, the rectangle is then the largest that prints on that sheet
    #[arg(long, value_name = "AxB", value_parser = paper)]
    #[arg(add = field::text("Paper", "100x300mm").default("a longer side of 180 mm"))]
    paper: Option<Paper>,
}

/// In millimetres.
#[derive(Clone)]
struct Paper {
    sides: (Real, Real),
    is_sheet: bool,
}

fn paper(word: &str) -> Result<Paper, String> {
    let sheet = SHEETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    let sides = millimetres(sheet.map_or(word, |(_, size)| size))?;
    Ok(Paper { sides, is_sheet: sheet.is_some() })
}

fn ratio(word: &str) -> Result<Real, String> {
    let word = plain_signs(word);
    let word = word.split_once(':').map_or(word.clone(), |(a, b)| format!("({a})/({b})"));
    evaluate(&word).ok_or_else(|| objection(&word, "expected a number, such as 1/3 or 0.1"))
}

fn millimetres(word: &str) -> Result<(Real, Real), String> {
    let word = plain_signs(word).to_lowercase();
    let (a, b) = word.split_once(['x', '*']).unwrap_or((&word, &word));
    let length = |text: &str, usual: usize| {
        let text = text.trim();
        let named = UNITS.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)));
        let (amount, unit) = named.unwrap_or((text, usual));
        let amount = evaluate(amount).ok_or_else(|| {
            objection(amount, "expected a size, such as 100x300mm, 8.5x11in or a4")
        })?;
        match amount.is_positive() {
            true => Ok((amount * Real::ratio(unit, 10), unit)),
            false => Err("each side must be more than 0".to_owned()),
        }
    };
    let (b, unit) = length(b, UNITS[0].1)?;
    Ok((length(a, unit)?.0, b))
}

pub(super) fn puzzle(Args { ratio, paper }: Args) -> Result<Puzzle, Error> {
    let Some(Paper { sides: (a, b), is_sheet }) = paper else {
        return Ok(Puzzle { ratio: ratio.unwrap_or(Real::ZERO), b_millimetres: None });
    };
    if let Some(ratio) = ratio.clone().filter(|ratio| is_sheet && ratio.is_positive()) {
        let [short, long] = [a, b].map(|side| side - Real::of(MARGINS));
        let (across, down) = if ratio > Real::ONE { (long, short) } else { (short, long) };
        return Ok(Puzzle { b_millimetres: Some(down.min(across / &ratio)), ratio });
    }
    let shape = a / &b;
    match ratio.filter(|ratio| *ratio != shape) {
        Some(ratio) => Err(Error::new(format!("the paper has A/B = {shape}, not {ratio}"))
            .in_field("paper")
            .with_help("--paper is the rectangle itself, A by B; with it, leave out the ratio")),
        None => Ok(Puzzle { ratio: shape, b_millimetres: Some(b) }),
    }
}
