//! What a count is likely to cost, from the growth measured in docs/performance.md.

use munchhausen_core::Run;
use munchhausen_core::text::counted;

use crate::api::Kind;

/// A shorter run is not announced.
const LONG_SECONDS: f64 = 3.0;

pub(super) struct Estimate {
    pub core_seconds: f64,
    pub bytes: f64,
    pub threads: usize,
}

pub(super) fn of_strip(stamps: usize, kind: Kind, shards: u64, run: &Run) -> Estimate {
    // A measured size, then its time and its memory, each with the factor for one more stamp.
    let (measured, (core_seconds, slower), (bytes, larger)) = match kind {
        Kind::Meanders => (24, (6.0, 2.4), (5.2e8, 2.45)),
        Kind::Symmetric if stamps % 2 == 1 => (59, (2.8, 1.36), (2.1e8, 1.3)),
        // These are the semi-meanders of at most 33 stamps.
        Kind::Symmetric => (64, (0.03, 1.25), (1e7, 1.25)),
        _ => (50, (16.0, 1.56), (1.1e9, 1.59)),
    };
    let grown = |factor: f64| factor.powi(stamps as i32 - measured);
    // A shard repeats much of the work of the others.
    let in_a_shard = |power: f64| (shards as f64).powf(-power);
    Estimate {
        core_seconds: core_seconds * grown(slower) * in_a_shard(0.3),
        bytes: bytes * grown(larger) * in_a_shard(0.25),
        threads: if kind == Kind::Symmetric { 1 } else { run.threads() },
    }
}

impl Estimate {
    /// Tells the user of a long run, which goes ahead whatever the figures.
    pub fn announce(&self, run: &Run) {
        let seconds = self.core_seconds / self.threads as f64;
        if seconds < LONG_SECONDS {
            return;
        }
        let time = [
            ("seconds", 1.0),
            ("minutes", 60.0),
            ("hours", 3600.0),
            ("days", 86_400.0),
            ("years", 31_557_600.0),
        ];
        let memory = [("kB", 1e3), ("MB", 1e6), ("GB", 1e9), ("TB", 1e12), ("PB", 1e15)];
        run.notice(&format!(
            "Estimate: about {} on {}, and {} of memory.",
            roughly(seconds, time),
            counted(self.threads, "thread"),
            roughly(self.bytes, memory),
        ));
    }
}

/// To two figures, in the largest unit of which there are at least two.
fn roughly(amount: f64, units: [(&str, f64); 5]) -> String {
    let (name, unit) =
        units.into_iter().rfind(|(_, unit)| amount >= 2.0 * unit).unwrap_or(units[0]);
    let rounded = format!("{:.1e}", amount / unit);
    match rounded.parse::<f64>() {
        Ok(plain) if plain < 1e6 => format!("{plain} {name}"),
        _ => format!("{rounded} {name}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_to_two_figures_in_a_fitting_unit() {
        let units = [("a", 1.0), ("b", 10.0), ("c", 100.0), ("d", 1e3), ("e", 1e4)];
        let shown = [1.26, 19.4, 347.0, 1.234e7, 5.67e20].map(|amount| roughly(amount, units));
        assert_eq!(shown, ["1.3 a", "19 a", "3.5 c", "1200 e", "5.7e16 e"]);
    }
}
