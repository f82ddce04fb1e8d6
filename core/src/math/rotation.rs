//! Adding one step again and again, modulo a number: where it leads, and how soon.

#[derive(Clone, Copy, Debug)]
pub struct Rotation {
    step: u64,
    modulus: u64,
    divisor: u64,
    /// The number of steps that adds `divisor`.
    inverse: u64,
}

impl Rotation {
    /// `modulus` is not zero.
    pub fn new(step: u64, modulus: u64) -> Self {
        // Euclid's algorithm, with the number of steps that makes each remainder.
        let (mut earlier, mut later) = ((i128::from(modulus), 0), (i128::from(step), 1));
        while later.0 != 0 {
            let times = earlier.0 / later.0;
            (earlier, later) = (later, (earlier.0 - times * later.0, earlier.1 - times * later.1));
        }
        let divisor = earlier.0 as u64;
        let inverse = earlier.1.rem_euclid(i128::from(modulus / divisor)) as u64;
        Self { step, modulus, divisor, inverse }
    }

    /// The number of steps after which everything is back in place.
    pub fn period(&self) -> u64 {
        self.modulus / self.divisor
    }

    /// Where `steps` lead from `start`, and how often they pass the modulus.
    pub fn after(&self, start: u64, steps: u64) -> (u64, u128) {
        let sum = u128::from(start) + u128::from(steps) * u128::from(self.step);
        ((sum % u128::from(self.modulus)) as u64, sum / u128::from(self.modulus))
    }

    /// The fewest steps from one remainder to another.
    pub fn steps(&self, from: u64, to: u64) -> Option<u64> {
        let gap = if to >= from { to - from } else { self.modulus - (from - to) };
        let steps = u128::from(gap / self.divisor) * u128::from(self.inverse);
        gap.is_multiple_of(self.divisor).then(|| (steps % u128::from(self.period())) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_stepping() {
        for modulus in 1..20 {
            for (step, from, to) in (0..8000).map(|n| (n / 400, n / 20 % modulus, n % modulus)) {
                let rotation = Rotation::new(step, modulus);
                let stepped = (0..modulus).find(|steps| (from + steps * step) % modulus == to);
                assert_eq!(rotation.steps(from, to), stepped);
            }
        }
    }

    #[test]
    fn does_not_overflow() {
        let rotation = Rotation::new(u64::MAX - 2, u64::MAX);
        assert_eq!(rotation.after(7, rotation.steps(7, 8).unwrap()).0, 8);
    }
}
