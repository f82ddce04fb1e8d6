//! Where every value up to the amount is a coin, the payments are its partitions. By Euler's
//! pentagonal theorem each count is then a signed sum of about 1.6·√amount earlier ones.

use dashu_int::UBig;
use munchhausen_core::Run;
use munchhausen_core::run::Stop;

/// A count is held in digits of this many bits, so that hundreds can be added before any carry.
const DIGIT_BITS: usize = 48;
/// The partitions of 10,000 take 354 bits.
type Count = [i64; 8];
const _: () = assert!(crate::MOST_COINS <= 10_000);

pub(super) fn count(amount: usize, run: &Run) -> Result<UBig, Stop> {
    let pentagonal = (1..).flat_map(|k: usize| [k * (3 * k - 1) / 2, k * (3 * k + 1) / 2]);
    let steps_back = Vec::from_iter(pentagonal.take_while(|&step| step <= amount));
    let mut counts: Vec<Count> = vec![[1, 0, 0, 0, 0, 0, 0, 0]];
    for next in 1..=amount {
        run.poll_costly(next as u64, steps_back.len())?;
        // Two are added and two taken away, and so on: each pair takes away all that follow it.
        let mut sum = Count::default();
        for pair in steps_back[..steps_back.partition_point(|&step| step <= next)].chunks(2).rev() {
            sum = pair.iter().fold(sum.map(|digit| -digit), |sum, step| {
                std::array::from_fn(|at| sum[at] + counts[next - step][at])
            });
        }
        let mut carry = 0;
        counts.push(sum.map(|digit| {
            let total = digit + carry;
            carry = total >> DIGIT_BITS;
            total - (carry << DIGIT_BITS)
        }));
    }
    Ok(counts[amount]
        .iter()
        .rev()
        .fold(UBig::ZERO, |count, &digit| (count << DIGIT_BITS) + digit as u64))
}
