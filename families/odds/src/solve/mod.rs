//! Counts the ways without setting one score against another.
//!
//! Let F be the polynomial whose coefficient `F[j]` counts the ways in which the first player's
//! lead is j above its least. One coefficient is the ties, and those below it add up to the losses.
//! F is a product of powers, so F'/F is simple, and gives each coefficient from earlier ones. The
//! players change places if that makes the way to the ties shorter.

mod fair;

use dashu_int::{IBig, UBig};
use munchhausen_core::Run;
use munchhausen_core::math::Big;
use munchhausen_core::run::Stop;

use super::{Dice, Outcome, Proof, Puzzle, Spread, heads_and_tails};

const TASK: &str = "counting the ways";
/// How many numbers of the full length are alive during the last product of matrices.
const LONG_NUMBERS: u64 = 32;

pub(super) fn count(puzzle: &Puzzle, proof: &mut Proof, run: &Run) -> Result<Outcome, Stop> {
    let (swapped, (ties, behind)) = match *puzzle {
        Puzzle::Throw { ref throw } => return Spread::of(throw, run).map(Outcome::Spread),
        Puzzle::Throws { ref first, ref second, .. } => {
            proof.spreads = vec![Spread::of(first, run)?, Spread::of(second, run)?];
            // The second player's wins are the first's losses.
            (false, proof.spreads[1].ties_and_wins(&proof.spreads[0]))
        }
        Puzzle::Coins { first, second, ref bias } => {
            let (heads, tails) = heads_and_tails(bias);
            let coins = Coins { more: first.max(second), fewer: first.min(second), heads, tails };
            (first < second, coins.ties_and_losses(puzzle.bits(), run)?)
        }
        Puzzle::Dice { first, second } => {
            let swapped = worst_deficit(second, first) < worst_deficit(first, second);
            let (first, second) = if swapped { (second, first) } else { (first, second) };
            (swapped, dice_ties_and_losses(first, second, puzzle.bits(), run)?)
        }
    };
    let out_of = IBig::from(puzzle.ways());
    let ahead = &out_of - &ties - &behind;
    let (wins, losses) = if swapped { (behind, ahead) } else { (ahead, behind) };
    let [wins, ties, losses, out_of] = [wins, ties, losses, out_of].map(Big);
    Ok(Outcome::Solved { wins, ties, losses, out_of })
}

/// For n coins against m, with h ways of heads and t of tails, F = (t + hx)^n (h + tx)^m, and
///
/// `ht(j+1) F[j+1] = (nh² + mt² − (h² + t²)j) F[j] + ht(n + m − j + 1) F[j−1]`.
///
/// Each step is a matrix of small integers. Multiplied in a balanced tree, the m steps cost a few
/// long products on each level, where one at a time they would cost the square of the length.
struct Coins {
    more: u32,
    fewer: u32,
    heads: UBig,
    tails: UBig,
}

/// Acts on `F[j]`, `F[j−1]` and the sum of all before `F[j]`. It is scaled to clear the fractions,
/// and the scale is its last entry.
type Matrix = [[IBig; 3]; 3];

impl Coins {
    fn ties_and_losses(&self, bits: u64, run: &Run) -> Result<(IBig, IBig), Stop> {
        if self.heads == self.tails {
            return fair::ties_and_losses(self.more, self.fewer, run);
        }
        let factorial_bits = u64::from(self.fewer) * u64::from(self.more.max(1).ilog2() + 1);
        let _memory = run.reserve((bits + factorial_bits) / 8 * LONG_NUMBERS)?;
        let start = IBig::from(self.tails.pow((self.more - self.fewer) as usize));
        if self.fewer == 0 {
            return Ok((start, IBig::ZERO));
        }
        // F[0] = t^n h^m cancels the (ht)^m of the scale, so that neither h nor t is a divisor.
        let ([[ties, ..], _, [losses, ..]], factorial) = self.steps(0, self.fewer, run)?;
        let (ties, losses) = rayon::join(|| ties / &factorial, || losses / &factorial);
        Ok((ties * &start, losses * start))
    }

    /// The steps from `F[from]` to `F[to]`, and the product of their j + 1.
    fn steps(&self, from: u32, to: u32, run: &Run) -> Result<(Matrix, IBig), Stop> {
        if to - from == 1 {
            return Ok((self.step(from), to.into()));
        }
        if to - from > 64 {
            run.check()?;
        }
        let middle = from.midpoint(to);
        let (early, late) =
            rayon::join(|| self.steps(from, middle, run), || self.steps(middle, to, run));
        let ((early, early_factors), (late, late_factors)) = (early?, late?);
        let mut product = Matrix::default();
        for (row, column) in (0..9).map(|entry| (entry / 3, entry % 3)) {
            if to - from > 64 {
                run.check()?;
            }
            product[row][column] = (0..3).map(|k| &late[row][k] * &early[k][column]).sum();
        }
        if from == 0 {
            run.progress(TASK, to.into(), Some(self.fewer.into()));
        }
        Ok((product, early_factors * late_factors))
    }

    fn step(&self, j: u32) -> Matrix {
        let both = IBig::from(&self.heads * &self.tails);
        let scale = &both * (j + 1);
        let last = self.heads.sqr() * (self.more - j) + self.tails.sqr() * (self.fewer - j);
        [
            [last.into(), both * (self.more + self.fewer - j + 1), IBig::ZERO],
            [scale.clone(), IBig::ZERO, IBig::ZERO],
            [scale.clone(), IBig::ZERO, scale],
        ]
    }
}

/// How far `first` can fall behind, which is the place of the ties in F.
fn worst_deficit(first: Dice, second: Dice) -> i64 {
    second.highest() as i64 - i64::from(first.count)
}

/// For n dice of s sides against m of t, F = (1 − x^s)^n (1 − x^t)^m / (1 − x)^(n+m). A factor
/// (1 − x^k)^e adds `−ek (F[j−k] + F[j−2k] + …)` to `j F[j]`, so a running sum for each remainder
/// modulo k makes a coefficient cost a few additions.
fn dice_ties_and_losses(
    first: Dice,
    second: Dice,
    bits: u64,
    run: &Run,
) -> Result<(IBig, IBig), Stop> {
    let Ok(tie) = usize::try_from(worst_deficit(first, second)) else {
        return Ok((IBig::ZERO, IBig::ZERO));
    };
    let factors = [first, second].map(|dice| (dice.sides as usize, dice.highest()));
    let factors: Vec<_> = factors.into_iter().filter(|&(sides, _)| sides <= tie).collect();
    let kept: u64 = factors.iter().map(|&(sides, _)| sides as u64).sum();
    let _memory = run.reserve(kept * (bits / 8 + size_of::<IBig>() as u64))?;
    let mut sums: Vec<_> = factors.iter().map(|&(sides, _)| vec![IBig::ZERO; sides]).collect();
    let (mut coefficient, mut below) = (IBig::ONE, IBig::ZERO);
    for j in 1..=tie {
        if j % 256 == 1 {
            run.check()?;
            run.progress(TASK, j as u64, Some(tie as u64));
        }
        below += &coefficient;
        let mut next = &below * (first.count + second.count);
        for (sums, &(sides, weight)) in sums.iter_mut().zip(&factors) {
            sums[(j - 1) % sides] += &coefficient;
            next -= &sums[j % sides] * weight;
        }
        coefficient = next / j;
    }
    Ok((coefficient, below))
}
