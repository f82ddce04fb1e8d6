//! `baron jobs`: a folder of scripts with which Slurm or GNU parallel runs the shards of a search.

mod folder;
mod inputs;
mod plan;
mod scripts;

use std::path::PathBuf;

use clap::{ArgGroup, Args, Command};
use munchhausen_core::Error;
use munchhausen_core::input::number::integer;

use crate::exit::Exit;
use crate::host::Host;
use folder::Folder;
use plan::Plan;
use scripts::Engine;

/// Slurm's queue holds 10,000 jobs by default, and one of them is the merge.
const MOST_SHARDS: u32 = 9_999;

const NOTES: &str = "\
Examples:
  baron jobs --slurm --shards 64 -- fold 6x6               # then: jobs-fold-6x6/submit.sh
  baron jobs --parallel --shards 8 --dir 5x5 -- fold 5x5   # then: 5x5/run.sh

It writes a folder of scripts and starts nothing. submit.sh hands its options to sbatch, such as
--time=4:00:00; run.sh hands its own to parallel, such as --sshlogin HOST. Run again, either one
does only what is missing. The answer goes to answer.txt and answer.json.

After --, the options --threads, --memory-limit, --time-limit and --checkpoint-every hold for each
shard.";

#[derive(Args)]
#[command(group(ArgGroup::new("engine").required(true)))]
pub struct Jobs {
    /// Write a job array for Slurm, and a merge job that depends on it
    #[arg(long, group = "engine")]
    slurm: bool,
    /// Write a job list for GNU parallel
    #[arg(long, group = "engine")]
    parallel: bool,
    /// Cut the work into this many shards
    #[arg(long, value_name = "N", value_parser = shards)]
    shards: u32,
    /// The folder to write [default: jobs-FAMILY-PUZZLE]
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// The family, the puzzle and its options, as for one run
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    words: Vec<String>,
}

pub fn command() -> Command {
    Jobs::augment_args(Command::new("jobs"))
        .about("Write the jobs that spread a search over Slurm or GNU parallel")
        .after_help(NOTES)
}

pub fn run(jobs: &Jobs, host: &Host) -> Result<Exit, Error> {
    let engine = if jobs.slurm { Engine::Slurm } else { Engine::Parallel };
    let plan = Plan::of(&jobs.words, jobs.shards, host)?;
    let path = jobs.dir.clone().unwrap_or_else(|| plan.folder_name().into());
    let folder = Folder::take(&host.disk, &path, &plan)?;
    for (name, bytes) in &plan.inputs {
        folder.write(name, bytes)?;
    }
    for (name, text) in
        scripts::all(engine, &plan, host.program.as_deref().unwrap_or("baron".as_ref()))?
    {
        folder.write(name, text.as_bytes())?;
    }
    if let Engine::Slurm = engine {
        // Slurm fails a job whose log has no folder, and has nowhere to say so.
        host.disk.make_folder(&path.join("logs").to_string_lossy())?;
    }

    let (shards, place) = (plan.shards, path.display());
    let progress = match folder.finished(&plan) {
        0 => String::new(),
        finished => format!(" Shards finished so far: {finished}."),
    };
    let (written, verb, script, example) = match engine {
        Engine::Slurm => ("a job array", "Submit", "submit.sh", "--time=4:00:00"),
        Engine::Parallel => ("a job list", "Run", "run.sh", "--sshlogin HOST"),
    };
    let script = PathBuf::from(".").join(&path).join(script);
    let script = scripts::quoted(&script.to_string_lossy())?;
    host.terminal.print(&format!(
        "Wrote {written} for shards 1 to {shards}, and their merge, in {place}.{progress}\n\
         {verb} what is missing with this, adding options such as {example}:\n\n  {script}"
    ));
    Ok(Exit::Answered)
}

fn shards(word: &str) -> Result<u32, String> {
    match integer(word)? {
        0 => Err("there must be at least one shard".into()),
        shards @ ..=MOST_SHARDS => Ok(shards),
        _ => Err(format!("it is past the limit of {MOST_SHARDS}")),
    }
}
