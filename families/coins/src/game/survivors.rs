//! Counting the labellings that give the outcomes seen so far.
//!
//! Coins that lay alike in every weighing form a *class*, and can trade weights freely. The weights
//! are dealt to the classes, heaviest first. A deal is dropped once a weighing cannot come out right
//! with the weights that are left, and counted by arithmetic once every weighing must.

use std::collections::BTreeMap;

use munchhausen_core::run::{Run, Stop};

use super::super::weighing::Weighing;

/// A weighing, part of the way through a deal.
struct Row {
    balanced: bool,
    /// Left minus right, so far.
    sum: i64,
    /// How many coins of each pan have no weight yet.
    left: i64,
    right: i64,
}

struct Deal {
    /// For each class, its side in each weighing.
    patterns: Vec<Vec<i64>>,
    /// For each class, how many of its coins have no weight yet.
    waiting: Vec<u64>,
    rows: Vec<Row>,
    /// For each class and weight, the labellings in which some coin of the class has it.
    tally: Vec<Vec<u64>>,
}

/// For each coin and weight, both from 1, how many surviving labellings give the coin that weight.
pub fn chances(coins: u32, weighings: &[Weighing], run: &Run) -> Result<Vec<Vec<u64>>, Stop> {
    let pattern = |coin| Vec::from_iter(weighings.iter().map(|weighing| weighing.side(coin)));
    let mut classes = BTreeMap::<_, Vec<u32>>::new();
    (1..=coins).for_each(|coin| classes.entry(pattern(coin)).or_default().push(coin));
    let row = |Weighing { left, right, balanced }: &Weighing| Row {
        balanced: *balanced,
        sum: 0,
        left: left.len() as i64,
        right: right.len() as i64,
    };
    let mut deal = Deal {
        patterns: classes.keys().cloned().collect(),
        waiting: classes.values().map(|class| class.len() as u64).collect(),
        rows: weighings.iter().map(row).collect(),
        tally: vec![vec![0; coins as usize]; classes.len()],
    };
    deal.count(coins as usize, 1, run)?;
    let mut chances = vec![Vec::new(); coins as usize];
    for (class, tally) in classes.values().zip(&deal.tally) {
        for &coin in class {
            chances[coin as usize - 1] = tally.iter().map(|all| all / class.len() as u64).collect();
        }
    }
    Ok(chances)
}

impl Row {
    /// The least and the most that the sum can end as, with the weights up to `heaviest`.
    fn reach(&self, heaviest: i64) -> (i64, i64) {
        let light = |coins: i64| coins * (coins + 1) / 2;
        let heavy = |coins: i64| coins * (heaviest + 1) - light(coins);
        let (left, right) = (self.left, self.right);
        (self.sum + light(left) - heavy(right), self.sum + heavy(left) - light(right))
    }
}

impl Deal {
    /// The labellings that finish this deal, which itself stands for so many `ways`.
    fn count(&mut self, heaviest: usize, ways: u64, run: &Run) -> Result<u64, Stop> {
        let mut certain = true;
        for row in &self.rows {
            let (least, most) = row.reach(heaviest as i64);
            if if row.balanced { least > 0 || most < 0 } else { least >= 0 } {
                return Ok(0);
            }
            certain &= if row.balanced { least == most } else { most < 0 };
        }
        if certain {
            let all = ways * (1..=heaviest as u64).product::<u64>();
            for (tally, waiting) in self.tally.iter_mut().zip(&self.waiting) {
                tally[..heaviest].iter_mut().for_each(|n| *n += all / heaviest as u64 * waiting);
            }
            return Ok(all);
        }
        if heaviest == 7 {
            run.check()?;
        }
        let mut all = 0;
        for class in 0..self.waiting.len() {
            let choices = self.waiting[class];
            if choices > 0 {
                self.give(class, heaviest, 1);
                let found = self.count(heaviest - 1, ways * choices, run)?;
                self.give(class, heaviest, -1);
                self.tally[class][heaviest - 1] += found;
                all += found;
            }
        }
        Ok(all)
    }

    /// Gives a class a weight or, -1 times, takes it back.
    fn give(&mut self, class: usize, weight: usize, times: i64) {
        self.waiting[class] = self.waiting[class].wrapping_add_signed(-times);
        for (row, &side) in self.rows.iter_mut().zip(&self.patterns[class]) {
            row.sum += times * side * weight as i64;
            row.left -= times * i64::from(side > 0);
            row.right -= times * i64::from(side < 0);
        }
    }
}
