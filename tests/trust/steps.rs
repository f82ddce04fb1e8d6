//! An oracle for the steps of a proof about coins: the rules of docs/coins.md, written out naively.

use std::collections::BTreeSet;

use serde_json::Value;

use super::tolerance::{items, number};

struct Known {
    /// For each weighing and coin: +1 on the left, -1 on the right.
    sides: Vec<Vec<i64>>,
    is_exact: Vec<bool>,
    /// Each in rising order.
    groups: Vec<Vec<i64>>,
}

/// Whether each step teaches something, and together they prove what the answer says that they do.
pub fn hold(answer: &Value) -> bool {
    let (coins, best) = (number(&answer["puzzle"]["coins"]), &answer["result"]["best"]);
    let holder = if best.is_null() { &answer["puzzle"]["question"] } else { best };
    let weighings = items(&holder["weighings"]);
    let sides = |weighing: &Value| {
        let on = |pan, coin: i64| i64::from(items(&weighing[pan]).contains(&Value::from(coin)));
        Vec::from_iter((0..=coins).map(|coin| on("left", coin) - on("right", coin)))
    };
    let mut known = Known {
        sides: weighings.iter().map(sides).collect(),
        is_exact: weighings.iter().map(|weighing| weighing["balanced"] == true).collect(),
        groups: vec![(1..=coins).collect()],
    };
    let teaches = |step: &Value| match step["rule"].as_str() {
        Some("sort") => known.sort(items(&step["multipliers"])),
        _ => items(&step["weighings"]).iter().all(|index| known.pin(number(index) as usize)),
    };
    let all_teach = items(&answer["proof"]["steps"]).iter().all(teaches);
    let is_asked = |coin: &i64| best["coin"].is_null() || best["coin"] == *coin;
    let is_proved = (1..=coins).filter(is_asked).all(|coin| known.groups.contains(&vec![coin]));
    all_teach && (best["by_search"] != false || is_proved)
}

impl Known {
    fn sort(&mut self, multipliers: &[Value]) -> bool {
        let terms = multipliers.iter().map(|term| (number(&term[0]) as usize, number(&term[1])));
        let terms = Vec::from_iter(terms);
        let is_allowed = |&(index, times): &(usize, i64)| {
            self.is_exact.get(index).is_some_and(|&is_exact| is_exact || times >= 0)
        };
        if !terms.iter().all(is_allowed) {
            return false;
        }
        let sides = &self.sides;
        let score = |coin: i64| -> i64 {
            terms.iter().map(|&(index, times)| times * sides[index][coin as usize]).sum()
        };
        let most = |index: usize| match self.is_exact[index] {
            true => (0..).zip(&sides[index]).map(|(coin, side)| coin * side).sum(),
            false => -1,
        };
        let mut slack: i64 = terms.iter().map(|&(index, times)| times * most(index)).sum();
        let mut ranked = self.groups.clone();
        for (coins, weights) in ranked.iter_mut().zip(&self.groups) {
            coins.sort_by_key(|&coin| -score(coin));
            slack -= coins.iter().zip(weights).map(|(&it, weight)| score(it) * weight).sum::<i64>();
        }
        let mut groups = Vec::new();
        for (coins, weights) in ranked.iter().zip(&self.groups) {
            for at in 0..coins.len() {
                let swap =
                    || (score(coins[at - 1]) - score(coins[at])) * (weights[at] - weights[at - 1]);
                if at == 0 || swap() > slack {
                    groups.push(Vec::new());
                }
                groups.last_mut().unwrap().push(coins[at]);
            }
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
        let before = (std::mem::replace(&mut self.groups, groups).len(), self.is_exact.clone());
        terms.iter().for_each(|&(index, times)| self.is_exact[index] |= times > slack);
        before != (self.groups.len(), self.is_exact.clone())
    }

    fn pin(&mut self, index: usize) -> bool {
        let Some(sides) = self.sides.get(index).filter(|_| self.is_exact[index]) else {
            return false;
        };
        let is_level = |coins: &Vec<i64>| {
            BTreeSet::from_iter(coins.iter().map(|&coin| sides[coin as usize])).len() == 1
        };
        let (mut level, mixed): (Vec<_>, Vec<_>) = self.groups.drain(..).partition(is_level);
        let [group] = &mixed[..] else { return false };
        let without = |coin| Vec::from_iter(group.iter().copied().filter(|&it| it != coin));
        let Some(&coin) = group.iter().find(|&&coin| is_level(&without(coin))) else {
            return false;
        };
        level.extend([without(coin), vec![coin]]);
        self.groups = level;
        true
    }
}
