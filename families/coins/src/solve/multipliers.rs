//! Multipliers by linear programming.
//!
//! Within a group, a coin's score must not be below the next coin's. Each such pair is one linear
//! constraint on the multipliers, and few of them differ. The programme works in floating point,
//! so its solution is rounded and then confirmed in integers.

use microlp::{ComparisonOp, OptimizationDirection, Problem, Variable};
use munchhausen_core::run::Rng;
use rustc_hash::FxHashSet;

use crate::knowledge::{Knowledge, MOST_SCORE};
use crate::weighing::Weighing;

/// The programme cannot be interrupted, so it is kept to this many constraints times weighings.
const MOST_CELLS: usize = 2_000_000;

/// A sum of multipliers, as (index, coefficient), that must not be negative.
type Constraint = Vec<(usize, i64)>;

struct Programme {
    /// The weighings that get a multiplier.
    rows: Vec<u32>,
    /// Between neighbouring coins of a group.
    falls: Vec<Constraint>,
    /// The rows whose multiplier cannot be negative.
    signed: Vec<usize>,
}

/// Multipliers that split the groups as finely as any can.
pub fn splitting(knowledge: &Knowledge<'_>, weighings: &[Weighing]) -> Option<Vec<(u32, i64)>> {
    let programme = Programme::new(knowledge, weighings)?;
    let multipliers = programme.all_strict().or_else(|| programme.most_strict())?;
    Some(programme.rows.into_iter().zip(multipliers).filter(|term| term.1 != 0).collect())
}

/// Small positive multipliers for weighings that some positive ones are known to sort.
pub fn smallest(coins: u32, weighings: &[Weighing]) -> Option<Vec<i64>> {
    let programme = Programme::new(&Knowledge::new(coins, weighings), weighings)?;
    Programme { signed: (0..weighings.len()).collect(), ..programme }.all_strict()
}

impl Programme {
    fn new(knowledge: &Knowledge<'_>, weighings: &[Weighing]) -> Option<Self> {
        let rows: Vec<u32> =
            (0..weighings.len() as u32).filter(|&row| knowledge.is_tight(row as usize)).collect();
        // Equal differences are recognised by their scores under random multipliers.
        let mut rng = Rng::new(0, 0);
        let most = MOST_SCORE as u64 / (rows.len() as u64 + 1);
        let random: Vec<(u32, i64)> =
            rows.iter().map(|&row| (row, (rng.next() % most) as i64)).collect();
        let scores = knowledge.scores(&random)?;
        let mut seen = FxHashSet::default();
        let mut falls = Vec::new();
        for pair in knowledge.open_coins().windows(2) {
            let (light, heavy) = (pair[0], pair[1]);
            if knowledge.group_of(light) == knowledge.group_of(heavy)
                && seen.insert(scores[light as usize] - scores[heavy as usize])
            {
                let fall = |&row: &u32| {
                    weighings[row as usize].side(light) - weighings[row as usize].side(heavy)
                };
                falls.push(rows.iter().map(fall).enumerate().filter(|term| term.1 != 0).collect());
                if falls.len() * rows.len() > MOST_CELLS {
                    return None;
                }
            }
        }
        let signed =
            (0..rows.len()).filter(|&index| !knowledge.is_exact(rows[index] as usize)).collect();
        (!rows.is_empty()).then_some(Self { rows, falls, signed })
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.falls.iter().cloned().chain(self.signed.iter().map(|&row| vec![(row, 1)])).collect()
    }

    /// The least multipliers that meet every constraint with room to spare.
    fn all_strict(&self) -> Option<Vec<i64>> {
        let constraints = self.constraints();
        if constraints.iter().any(Vec::is_empty) {
            return None;
        }
        let mut problem = Problem::new(OptimizationDirection::Minimize);
        let mut part = || problem.add_var(1.0, (0.0, f64::INFINITY));
        let parts: Vec<[Variable; 2]> = self.rows.iter().map(|_| [part(), part()]).collect();
        for constraint in &constraints {
            let term = |&(row, times): &(usize, i64)| {
                [(parts[row][0], times as f64), (parts[row][1], -times as f64)]
            };
            problem.add_constraint(
                constraint.iter().flat_map(term).collect::<Vec<_>>(),
                ComparisonOp::Ge,
                1.0,
            );
        }
        let solution = problem.solve().ok()?.into_solution().ok()?;
        let values: Vec<f64> =
            parts.iter().map(|&[plus, minus]| solution[plus] - solution[minus]).collect();
        in_integers(&values, &constraints)
    }

    /// Multipliers that meet as many constraints with room to spare as any can.
    fn most_strict(&self) -> Option<Vec<i64>> {
        let constraints = self.constraints();
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let free = (f64::NEG_INFINITY, f64::INFINITY);
        let variables: Vec<Variable> =
            self.rows.iter().map(|_| problem.add_var(0.0, free)).collect();
        for constraint in constraints.iter().filter(|constraint| !constraint.is_empty()) {
            let room = (problem.add_var(1.0, (0.0, 1.0)), -1.0);
            let terms = constraint.iter().map(|&(row, times)| (variables[row], times as f64));
            problem.add_constraint(terms.chain([room]).collect::<Vec<_>>(), ComparisonOp::Ge, 0.0);
        }
        let solution = problem.solve().ok()?.into_solution().ok()?;
        in_integers(
            &Vec::from_iter(variables.iter().map(|&variable| solution[variable])),
            &constraints,
        )
    }
}

/// The first multiple of `values` that, rounded, meets the constraints as they do.
fn in_integers(values: &[f64], constraints: &[Constraint]) -> Option<Vec<i64>> {
    let is_strict = |constraint: &Constraint| {
        constraint.iter().map(|&(row, times)| values[row] * times as f64).sum::<f64>() > 0.5
    };
    let least: Vec<i64> =
        constraints.iter().map(|constraint| is_strict(constraint).into()).collect();
    let size: f64 = values.iter().map(|value| value.abs()).sum();
    let scales =
        (1..=5000).map(f64::from).take_while(|scale| scale * size < MOST_SCORE as f64 / 2.0);
    let rounded =
        |scale: f64| values.iter().map(|value| (value * scale).round() as i64).collect::<Vec<_>>();
    scales.map(rounded).find(|multipliers| {
        let total = |constraint: &Constraint| {
            constraint.iter().map(|&(row, times)| multipliers[row] * times).sum::<i64>()
        };
        constraints.iter().zip(&least).all(|(constraint, &least)| total(constraint) >= least)
    })
}
