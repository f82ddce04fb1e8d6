//! Arithmetic that knows no puzzle.

mod big;
mod decimal;
mod expression;
pub mod linear;
mod machine;
mod prime;
mod real;
mod real_text;
mod rotation;
mod surd;
pub mod vector;

pub use big::Big;
pub use decimal::Decimal;
pub use expression::{evaluate, objection};
pub use machine::{dot, gcd};
pub use prime::Prime;
pub use real::Real;
pub use rotation::Rotation;
pub use surd::Surd;
