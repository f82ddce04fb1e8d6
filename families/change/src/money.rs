//! Sums of money as people write them, and the coins that a currency brings.

use munchhausen_core::input::big_number::natural;
use munchhausen_core::input::plain_signs;
use munchhausen_core::math::Big;

pub(super) const AMERICAN: &[u64] = &[1, 5, 10, 25, 50];
const BRITISH_AND_EUROPEAN: &[u64] = &[1, 2, 5, 10, 20, 50, 100, 200];

#[derive(Clone)]
pub(super) struct Money {
    pub cents: Big,
    /// The coins of its currency, or American ones if it names none.
    pub coins: &'static [u64],
}

/// A number of cents or pence, or of dollars, pounds or euros with their sign.
pub(super) fn money(word: &str) -> Result<Money, String> {
    const SIGNS: [char; 3] = ['$', '£', '€'];
    let plain = plain_signs(word.trim().trim_matches(['\'', '"']));
    let major = plain.strip_prefix(SIGNS).or_else(|| plain.strip_suffix(SIGNS));
    let cents = major.map_or_else(|| minor_units(&plain), |major| major_units(major.trim()))?;
    let coins =
        if plain.contains(['£', '€', 'p', 'P']) { BRITISH_AND_EUROPEAN } else { AMERICAN };
    Ok(Money { cents, coins })
}

fn minor_units(text: &str) -> Result<Big, String> {
    const EXPECTED: &str = "expected whole cents, as in 150, or dollars, as in $1.50";
    if text.is_empty() || text.starts_with('.') {
        return Err(format!(
            "{EXPECTED} (a shell takes the $1 away unless it is in single quotes)"
        ));
    } else if text.contains('.') {
        return Err(EXPECTED.into());
    }
    natural(text.strip_suffix(['¢', 'c', 'p', 'P']).unwrap_or(text))
}

fn major_units(text: &str) -> Result<Big, String> {
    let (whole, cents) = text.split_once('.').unwrap_or((text, "0"));
    // A comma is taken only between thousands: in "€1,50" it is a decimal point.
    let has_stray_comma = whole.split(',').skip(1).any(|group| group.len() != 3);
    let has_cents = matches!(cents.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']);
    if text.is_empty() || whole.starts_with('-') || has_stray_comma || !has_cents {
        return Err("expected a sum such as $1, $0.25 or $1,000.00, in whole cents".into());
    }
    let whole = if whole.is_empty() { Big::default() } else { natural(&whole.replace(',', ""))? };
    Ok(Big(whole.0 * 100 + natural(&format!("{cents:0<2}"))?.0))
}
