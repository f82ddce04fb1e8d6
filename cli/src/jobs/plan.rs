//! What the jobs are to do: the words of one run, tried now so that no job fails on them later.

use std::collections::BTreeMap;

use munchhausen_core::command::{CommandLine, Refusal, misuse};
use munchhausen_core::layout::Style;
use munchhausen_core::long::Splittable;
use munchhausen_core::{Error, Run};
use serde::{Deserialize, Serialize};

use super::inputs;
use crate::host::Host;
use crate::options::{self, Limits, Shared};

const FORMAT: u32 = 1;
const LONGEST_FOLDER_NAME: usize = 60;

/// The scripts give these themselves, so they are taken out of the puzzle's words.
const SETTINGS: [&str; 5] =
    ["--threads", "--memory-limit", "--time-limit", "--checkpoint-every", "--seed"];
const STYLES: [&str; 3] = ["-q", "--quiet", "--json"];
const REFUSED: [(&str, &str); 5] = [
    ("--shard", "each job gets its own"),
    ("--checkpoint", "each job gets its own"),
    ("--question", "it solves nothing"),
    ("--svg", "give it to `baron merge` afterwards"),
    ("--html", "give it to `baron merge` afterwards"),
];

pub struct Plan {
    /// The family and the puzzle, with files named by their copies.
    pub words: Vec<String>,
    pub inputs: BTreeMap<String, Vec<u8>>,
    pub shards: u32,
    pub seed: u64,
    pub limits: Limits,
    pub checkpoint_every: Option<String>,
    pub style: Style,
}

/// All that decides what a shard holds. Limits may change from one run to the next.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub format: u32,
    pub words: Vec<String>,
    pub shards: u32,
    pub seed: String,
    /// BLAKE3 hashes.
    pub inputs: BTreeMap<String, String>,
}

impl Plan {
    pub fn of(typed: &[String], shards: u32, host: &Host) -> Result<Self, Error> {
        let typed = typed.strip_prefix(&["baron".to_owned()]).unwrap_or(typed);
        let mut typed = typed.to_vec();
        for (option, reason) in REFUSED {
            if take_option(&mut typed, option).is_some() {
                return Err(Error::new(format!("jobs cannot take {option}: {reason}")));
            }
        }
        // It is valid only beside --checkpoint.
        let checkpoint_every = take_option(&mut typed, "--checkpoint-every");
        if let Some(Err(cause)) = checkpoint_every.as_deref().map(crate::values::duration) {
            return Err(Error::new(format!("--checkpoint-every: {cause}")));
        }
        let baron = || options::families(host.catalog, &typed);
        let line =
            CommandLine::parse(host.catalog, baron(), &typed).map_err(|refusal| match refusal {
                Refusal::Usage(usage) => misuse(&usage, host.catalog, baron(), &typed),
                Refusal::Input(error) => error,
            })?;
        let mut words = typed;
        let (inputs, run) =
            inputs::gather(&line, &mut words, Run::new().with_files(host.disk.clone()))?;
        let request = line.request(&run)?;
        Splittable::of(&request, line.family()?)?;
        if let Some(save) = request.saves.first() {
            let path = &save.path;
            return Err(Error::new(format!("jobs cannot save {path}: leave that option out")));
        }

        let Shared { limits, seed, printing, .. } = options::from(&line);
        for option in SETTINGS {
            take_option(&mut words, option);
        }
        let end = end_of_options(&words);
        words.extract_if(..end, |word| STYLES.contains(&word.as_str())).for_each(drop);
        let (seed, style) = (seed.unwrap_or(0), printing.style());
        Ok(Self { words, inputs, shards, seed, limits, checkpoint_every, style })
    }

    pub fn identity(&self) -> Identity {
        let hashed = |(name, bytes): (&String, &Vec<u8>)| (name.clone(), hash(bytes));
        Identity {
            format: FORMAT,
            words: self.words.clone(),
            shards: self.shards,
            seed: self.seed.to_string(),
            inputs: self.inputs.iter().map(hashed).collect(),
        }
    }

    /// Where the shards go. It differs from plan to plan, since another machine may still have
    /// the shards of an earlier folder of the same name.
    pub fn store(&self) -> String {
        format!("shards-{}", &hash(self.identity().json().as_bytes())[..8])
    }

    pub fn folder_name(&self) -> String {
        let words = self.words.iter().map(|word| word.trim_start_matches("inputs/"));
        let parts =
            words.flat_map(|word| word.split(|letter: char| !letter.is_ascii_alphanumeric()));
        let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
        let name: String = parts.join("-").chars().take(LONGEST_FOLDER_NAME).collect();
        format!("jobs-{name}")
    }
}

impl Identity {
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("it is plain data") + "\n"
    }
}

fn hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_string()
}

fn end_of_options(words: &[String]) -> usize {
    words.iter().position(|word| word == "--").unwrap_or(words.len())
}

/// Removes an option with its value, and returns that.
fn take_option(words: &mut Vec<String>, option: &str) -> Option<String> {
    let mut options = words[..end_of_options(words)].iter();
    let place = options.position(|word| word.split('=').next() == Some(option))?;
    Some(match words.remove(place).split_once('=') {
        Some((_, value)) => value.into(),
        None if place < words.len() => words.remove(place),
        None => String::new(),
    })
}
