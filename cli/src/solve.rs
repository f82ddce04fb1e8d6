//! `baron FAMILY ...`: solves what was asked, plainly or as a long run.

use munchhausen_core::bfile::BFile;
use munchhausen_core::command::CommandLine;
use munchhausen_core::long::{LongRun, Splittable};
use munchhausen_core::machine::CheckpointFile;
use munchhausen_core::request::{Job, Request};
use munchhausen_core::run::long::Checkpointing;
use munchhausen_core::{Error, Run};

use crate::exit::Exit;
use crate::host::Host;
use crate::options::{Long, Shared};
use crate::present::{Presenter, print_unanswered};

pub fn run(line: &CommandLine, options: &Shared, host: &Host) -> Result<Exit, Error> {
    let run = options.seed.into_iter().fold(host.run(&options.limits), Run::with_seed);
    let style = options.printing.style();
    let request = line.request(&run).inspect_err(|error| {
        if error.is_stop() {
            print_unanswered(host, style, "value", "gave-up", error);
        }
    })?;
    let saves = request.saves.iter().map(|save| &save.path);
    let outputs = Vec::from_iter(options.pictures.names().chain(saves));
    let inputs = Vec::from_iter(line.files_read(&run).into_iter().map(|(_, name)| name));
    host.disk.admit(&outputs, &inputs)?;

    if options.question && !request.saves.is_empty() {
        return Err(Error::new("--question solves nothing, so there is no answer to save"));
    }

    let against = options.against.as_ref().map(|name| match request.job {
        Job::Table(_) => BFile::read(name, &run),
        _ => Err(Error::new("--against compares a table, and there is no range")
            .with_help("put a range such as 1..12 in place of a number")),
    });
    let against = against.transpose()?;

    let run = host.catch_interrupts(run);
    let presenter = Presenter { style, pictures: &options.pictures, against, host };
    if let Some(long) = open_long(&options.long, line, &request, &outputs, &run, host)? {
        let exit = run_long(&long, options.long.shard.is_some(), &request, &run, &presenter);
        long.close(matches!(exit, Ok(Exit::GaveUp)));
        return exit;
    }
    match &request.job {
        Job::One(puzzle) if options.question => presenter.question(puzzle, line),
        _ if options.question => Err(Error::new("--question states one puzzle, not several")),
        Job::One(puzzle) => presenter.one(&request.saves, |sink| puzzle.solve_into(&run, sink)),
        Job::Table(table) => presenter.table(table, &run, &mut table.solver(&run)),
        Job::Each(each) => presenter.each(each, &run),
    }
}

/// `None` if none of its options was given. `outputs` are the files that the run will write.
fn open_long(
    options: &Long,
    line: &CommandLine,
    request: &Request,
    outputs: &[&String],
    run: &Run,
    host: &Host,
) -> Result<Option<LongRun>, Error> {
    if options.checkpoint.is_none() && options.shard.is_none() {
        return Ok(None);
    }
    let work = Splittable::of(request, line.family()?)?;
    if options.shard.is_some() && !outputs.is_empty() {
        return Err(Error::new("a shard has no whole answer to save"));
    }
    let checkpointing = options.checkpoint.as_ref().map(|name| {
        let place = |name| host.disk.resolved(name).ok();
        if name == "-" || outputs.iter().any(|output| place(output) == place(name)) {
            return Err(Error::new("the checkpoint needs a file of its own"));
        }
        let store = Box::new(CheckpointFile::open(&host.disk, name)?);
        if !store.has_locks() {
            run.notice(&format!("The file system cannot lock {name}, so let no other run use it."));
        }
        Ok(Checkpointing { store, every: options.checkpoint_every })
    });
    LongRun::open(work, run, options.shard, checkpointing.transpose()?).map(Some)
}

fn run_long(
    long: &LongRun,
    is_shard: bool,
    request: &Request,
    run: &Run,
    presenter: &Presenter<'_>,
) -> Result<Exit, Error> {
    match &request.job {
        _ if is_shard => {
            let shard = long.shard(presenter.style)?;
            presenter.host.terminal.print(&shard.text);
            Ok(Exit::of_verdict(shard.verdict))
        }
        Job::Table(table) => presenter.table(table, run, &mut |row, sink| long.answer(row, sink)),
        _ => presenter.one(&request.saves, |sink| long.answer(0, sink)),
    }
}
