//! The files that a puzzle reads, copied so that its jobs need nothing outside their folder.

use std::collections::BTreeMap;
use std::path::Path;

use munchhausen_core::command::CommandLine;
use munchhausen_core::input::read_bytes;
use munchhausen_core::sort::ThinSort;
use munchhausen_core::{Error, Run};

/// No long search reads more.
const MOST_MEGABYTES: u64 = 256;

/// Makes `words`, whose parse is `line`, name copies of their files. Gives the copies, by their
/// places in the folder, and a run that reads the files without emptying a pipe.
pub fn gather(
    line: &CommandLine,
    words: &mut [String],
    mut run: Run,
) -> Result<(BTreeMap<String, Vec<u8>>, Run), Error> {
    let mut files = line.files_read(&run);
    files.thin_sort_by(|one, other| one.1.cmp(&other.1));
    let mut copies = BTreeMap::new();
    for (number, uses) in (1..).zip(files.chunk_by(|one, other| one.1 == other.1)) {
        let name = &uses[0].1;
        let copy = format!("inputs/{number}-{}", plain_name(name, &run));
        for &(place, _) in uses {
            let start = words[place].len() - name.len();
            words[place].replace_range(start.., &copy);
        }
        let bytes = read_bytes(name, MOST_MEGABYTES, &run)?;
        run = run.with_file(name, bytes.clone());
        copies.insert(copy, bytes);
    }
    Ok((copies, run))
}

/// It keeps the extension, which may tell the format. A pipe's name is not the same twice.
fn plain_name(name: &str, run: &Run) -> String {
    let own = Path::new(name).file_name().filter(|_| run.files().is_regular_file(name));
    let own = own.map_or("piped".into(), |own| own.to_string_lossy());
    let plain = own.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.', "-");
    plain[plain.len().saturating_sub(100)..].into()
}
