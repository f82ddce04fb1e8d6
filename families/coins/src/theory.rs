//! The two lower bounds that need no search.

/// ⌈log3 n⌉: in fewer weighings, two coins lie together every time, and can change places.
pub fn counting_bound(coins: u32) -> u32 {
    if coins <= 1 { 0 } else { (coins - 1).ilog(3) + 1 }
}

/// The weight of the `count` lightest coins.
pub fn triangular(count: u32) -> i64 {
    i64::from(count) * (i64::from(count) + 1) / 2
}

/// b(n), by the theorem of Khovanova, Knop and Radul: one weighing proves some coin exactly when
/// n is triangular or one more, or the n-th triangular number is a square or one more.
pub fn some_coin_bound(coins: u32) -> u32 {
    let is_square = |number: i64| number.isqrt().pow(2) == number;
    let is_triangular = |number: u32| is_square(8 * i64::from(number) + 1);
    let total = triangular(coins);
    match coins {
        ..=1 => 0,
        _ if is_triangular(coins) || is_triangular(coins - 1) => 1,
        _ if is_square(total) || is_square(total - 1) => 1,
        _ => 2,
    }
}

pub const PATTERNS_OF_FOUR: u32 = 81;

/// Whether so many coins leave at most five of the patterns of four weighings free.
pub fn crowds_four_weighings(coins: u32) -> bool {
    (PATTERNS_OF_FOUR - 5..=PATTERNS_OF_FOUR).contains(&coins)
}
