//! `baron FAMILY ...`: solves what was asked, plainly or as a long run.

use munchhausen_core::bfile::BFile;
use munchhausen_core::command::CommandLine;
use munchhausen_core::long::{LongOptions, LongRun};
use munchhausen_core::request::{Job, Request};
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

    let run = match request.job {
        _ if !options.explain => run,
        Job::One(_) => run.with_explanations(),
        _ => return Err(Error::new("--explain explains one puzzle, not several")),
    };
    let run = host.catch_interrupts(run);
    let presenter = Presenter { style, pictures: &options.pictures, against, host };
    let Long { checkpoint, checkpoint_every: every, shard } = &options.long;
    let long = LongOptions { checkpoint: checkpoint.clone(), every: *every, shard: *shard };
    if let Some(long) = long.open(&request, line.family()?, &outputs, &host.disk, &run)? {
        let exit = run_long(&long, shard.is_some(), &request, &run, &presenter);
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
