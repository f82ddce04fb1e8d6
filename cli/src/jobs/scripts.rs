//! The text of the scripts. What the user typed goes into `puzzle.sh` alone, quoted.

use std::path::Path;

use std::fmt::Display;

use munchhausen_core::Error;
use munchhausen_core::layout::Style;

use super::plan::Plan;

#[derive(Clone, Copy)]
pub enum Engine {
    Slurm,
    Parallel,
}

/// Each file's name and text.
pub fn all(
    engine: Engine,
    plan: &Plan,
    baron: &Path,
) -> Result<Vec<(&'static str, String)>, Error> {
    let mut files = vec![
        (
            "puzzle.sh",
            include_str!("scripts/puzzle.sh").replace("#{settings}", &settings(plan, baron)?),
        ),
        ("shard.sh", include_str!("scripts/shard.sh").into()),
        ("merge.sh", include_str!("scripts/merge.sh").into()),
    ];
    match engine {
        Engine::Slurm => {
            let array = include_str!("scripts/array.sbatch");
            files.push(("array.sbatch", array.replace("#{directives}", &directives(plan))));
            files.push(("merge.sbatch", include_str!("scripts/merge.sbatch").into()));
            files.push(("submit.sh", include_str!("scripts/submit.sh").into()));
        }
        Engine::Parallel => {
            let list = (1..=plan.shards).map(|shard| format!("bash shard.sh {shard}\n"));
            files.push(("jobs.txt", list.collect()));
            files.push(("run.sh", include_str!("scripts/run.sh").into()));
        }
    }
    Ok(files)
}

pub fn quoted(word: &str) -> Result<String, Error> {
    shlex::try_quote(word).map(String::from).map_err(|cause| Error::new(cause.to_string()))
}

fn settings(plan: &Plan, baron: &Path) -> Result<String, Error> {
    let style = match plan.style {
        Style::Words => "",
        Style::Quiet => "--quiet",
        Style::Json => "--json",
    };
    let puzzle: Result<Vec<_>, _> = plan.words[1..].iter().map(|word| quoted(word)).collect();
    let limits = &plan.limits;
    // The shell counts in 64 bits, with a sign.
    let milliseconds = limits.time_limit.map(|limit| limit.as_millis().min(i64::MAX as u128));
    let settings = [
        ("family", quoted(&plan.words[0])?),
        ("puzzle", format!("({})", puzzle?.join(" "))),
        ("seed", plan.seed.to_string()),
        ("shards", plan.shards.to_string()),
        ("store", plan.store()),
        ("threads", or_empty(limits.threads)),
        ("memory_limit", or_empty(limits.memory_limit)),
        ("time_limit_ms", or_empty(milliseconds)),
        ("checkpoint_every", or_empty(plan.checkpoint_every.as_deref().map(quoted).transpose()?)),
        ("style", style.into()),
        ("baron", quoted(&baron.to_string_lossy())?),
    ];
    Ok(settings.map(|(name, value)| format!("{name}={value}")).join("\n"))
}

fn or_empty(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn directives(plan: &Plan) -> String {
    let directives = [
        Some(format!("--array=1-{}", plan.shards)),
        plan.limits.threads.map(|threads| format!("--cpus-per-task={threads}")),
    ];
    Vec::from_iter(directives.iter().flatten().map(|option| format!("#SBATCH {option}"))).join("\n")
}
