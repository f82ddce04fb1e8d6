//! The name of a unit, for one of it and for several.

/// These are the same for any amount.
fn is_symbol(unit: &str) -> bool {
    let last = unit.rsplit(' ').next().unwrap_or(unit);
    last.chars().count() <= 2
        || last.ends_with('.')
        || last.eq_ignore_ascii_case("gal")
        || !last.is_ascii()
}

pub(super) fn singular(unit: &str) -> &str {
    match unit.strip_suffix("es").filter(|stem| stem.ends_with("ss")) {
        Some(stem) => stem,
        None if is_symbol(unit) || unit.ends_with("ss") => unit,
        None => unit.strip_suffix('s').unwrap_or(unit),
    }
}

/// "1 pint", "5 pints", "5 ml", or just "5".
pub(super) fn amount(amount: u64, unit: Option<&str>) -> String {
    match unit {
        None => amount.to_string(),
        Some(unit) if amount == 1 || is_symbol(unit) => format!("{amount} {unit}"),
        Some(unit) if unit.ends_with('s') => format!("{amount} {unit}es"),
        Some(unit) => format!("{amount} {unit}s"),
    }
}
