//! Whether the shards that were handed in are one whole set, and if not, all that is wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::identity;
use super::shard_file::ShardFile;
use crate::catalog::Catalog;
use crate::text::{counted, listed};
use crate::{Error, Run};

const MOST_MEGABYTES: u64 = 1024;
const MOST_NAMED: usize = 20;

struct Found<'a> {
    file: &'a str,
    shard: ShardFile,
}

/// The shards in these files, in the order of their numbers.
pub(super) fn whole_set(
    catalog: &Catalog,
    files: &[String],
    run: &Run,
) -> Result<Vec<ShardFile>, Error> {
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for name in files {
        let file = if name == "-" { "standard input" } else { name };
        match crate::input::read_text(name, MOST_MEGABYTES, run) {
            Ok(source) => {
                for shard in ShardFile::all_in(source.text()) {
                    match shard {
                        Ok(mut shard) => {
                            if let Ok(family) = catalog.family(&shard.family) {
                                identity::migrate(
                                    &mut shard.shard.identity,
                                    &shard.shard.entries,
                                    family,
                                );
                            }
                            found.push(Found { file, shard });
                        }
                        Err(fault) => {
                            faults.push(format!("{file} {fault}"));
                            break;
                        }
                    }
                }
            }
            Err(error) => faults.push(error.to_string()),
        }
    }
    let found = without_foreign(found, &mut faults);
    let of = found.first().map_or(0, |first| first.shard.part().of());
    let mut by_number: BTreeMap<u64, Vec<Found>> = BTreeMap::new();
    for found in found {
        by_number.entry(found.shard.part().number()).or_default().push(found);
    }
    for copies in by_number.values() {
        let Found { file, shard } = &copies[0];
        if copies.len() > 1 {
            let files = listed(copies.iter().take(MOST_NAMED).map(|copy| copy.file));
            faults.push(format!("shard {} is repeated, in {files}", shard.part()));
        } else if !shard.shard.finished && !is_hunting(shard) {
            let part = shard.part();
            faults.push(format!("{file} is cut off: shard {part} gave up, and is unfinished"));
        }
    }
    if faults.len() > MOST_NAMED {
        let more = faults.split_off(MOST_NAMED).len();
        faults.push(format!("and {}", counted(more, "more fault")));
    }
    faults.extend(missing(of, |number| by_number.contains_key(&number)));
    if !faults.is_empty() {
        return Err(refusal(&faults));
    }
    Ok(by_number.into_values().flatten().map(|found| found.shard).collect())
}

/// An endless search ends in all shards but the lucky ones by being stopped.
fn is_hunting(shard: &ShardFile) -> bool {
    let mut searches = shard.shard.entries.iter().filter_map(|entry| entry.search.as_ref());
    searches.any(|search| search.units.is_none())
}

/// The largest group of shards that belong together is taken as the one that is meant.
fn without_foreign<'a>(found: Vec<Found<'a>>, faults: &mut Vec<String>) -> Vec<Found<'a>> {
    let mut groups = BTreeMap::new();
    for (index, Found { shard, .. }) in found.iter().enumerate() {
        let identity = &shard.shard.identity;
        let key = (&identity.puzzles, &identity.seed, shard.part().of());
        groups.entry(key).or_insert((0, Reverse(index))).0 += 1;
    }
    let Some((_, Reverse(index))) = groups.into_values().max() else { return found };
    let (meant, of) = (found[index].shard.shard.identity.clone(), found[index].shard.part().of());
    let belongs = |Found { file, shard }: &Found| {
        let other_cut = (shard.part().of() != of)
            .then(|| format!("is shard {}, and the others are of {of}", shard.part()));
        let difference = shard.shard.identity.difference(&meant).or(other_cut);
        difference.map(|why| faults.push(format!("{file} is foreign: it {why}"))).is_none()
    };
    found.into_iter().filter(belongs).collect()
}

fn missing(of: u64, is_present: impl Fn(u64) -> bool) -> Option<String> {
    let absent = Vec::from_iter((1..=of).filter(|&number| !is_present(number)));
    let mut names = Vec::new();
    for run in absent.chunk_by(|number, next| number + 1 == *next) {
        match run {
            [first, _, _, _, .., last] => names.push(format!("{first} to {last}")),
            _ => names.extend(run.iter().map(u64::to_string)),
        }
    }
    if names.len() > 5 * MOST_NAMED {
        names.splice(5 * MOST_NAMED.., ["more".into()]);
    }
    match absent[..] {
        [] => None,
        [number] => Some(format!("shard {number}/{of} is missing")),
        _ => Some(format!("shards {} of {of} are missing", listed(names))),
    }
}

fn refusal(faults: &[String]) -> Error {
    Error::new(match faults {
        [fault] => format!("cannot merge: {fault}"),
        _ => format!("cannot merge:\n- {}", faults.join("\n- ")),
    })
    .with_help("an answer needs each shard of one run, finished, exactly once")
}
