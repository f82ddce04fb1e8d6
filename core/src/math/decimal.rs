//! A number in decimal notation, exactly.

use dashu_int::UBig;

/// `digits` × 10^`power`.
pub struct Decimal {
    /// With no 0 at either end, so zero has none.
    pub digits: String,
    pub power: i64,
}

impl Decimal {
    /// `12`, `1.5`, `.5`, `2.5e-3` or `1_000`, in ASCII and without a sign.
    pub fn read(text: &str) -> Option<Self> {
        let text = text.replace('_', "");
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = [whole, places].concat();
        let is_number = !digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit());
        let exponent: i64 = exponent.parse().ok().filter(|_| is_number)?;
        let kept = digits.trim_end_matches('0');
        let power = exponent.saturating_add(whole.len() as i64 - kept.len() as i64);
        let digits = kept.trim_start_matches('0').to_owned();
        Some(Self { power: if digits.is_empty() { 0 } else { power }, digits })
    }

    /// The number in units of its last decimal place, and how many places it has. The caller has
    /// set a limit to the power.
    pub fn scaled(&self) -> (UBig, usize) {
        let scale = UBig::from(10_u8).pow(self.power.max(0) as usize);
        (self.digits.parse().unwrap_or(UBig::ZERO) * scale, (-self.power).max(0) as usize)
    }
}
