//! How much memory is free: the least of what the machine, its cgroups and `ulimit` allow.

use std::sync::LazyLock;

use crate::Run;
use crate::run::STACK_BYTES;

/// The address space of the program itself, and that of a thread: its stack, and the heap of 64 MB
/// that glibc sets aside for it.
const PROGRAM_BYTES: u64 = 48 << 20;
const THREAD_BYTES: u64 = STACK_BYTES as u64 + (64 << 20);

static FREE: LazyLock<u64> = LazyLock::new(|| free_in_system().map_or(u64::MAX, |it| it / 5 * 4));
static ULIMIT: LazyLock<Option<u64>> = LazyLock::new(ulimit);

impl Run {
    /// Gives up rather than take more than four fifths of the memory that is free, as the command
    /// does. That is measured once, when a solver first asks for much.
    pub fn with_default_memory_limit(self) -> Self {
        self.within_ulimit().with_lazy_memory_limit(|threads| left_by_ulimit(threads).min(*FREE))
    }

    /// The threads get at most a third of the address space, and the solver most of the rest.
    #[doc(hidden)]
    pub fn within_ulimit(mut self) -> Self {
        let most = ULIMIT.and_then(|bytes| usize::try_from(bytes / 3 / THREAD_BYTES).ok());
        self.most_threads = most.unwrap_or(usize::MAX).max(1);
        self.with_lazy_memory_limit(left_by_ulimit)
    }
}

fn left_by_ulimit(threads: usize) -> u64 {
    let taken = PROGRAM_BYTES + threads as u64 * THREAD_BYTES;
    ULIMIT.map_or(u64::MAX, |bytes| bytes.saturating_sub(taken).max(bytes / 4) / 5 * 4)
}

#[cfg(target_os = "linux")]
fn free_in_system() -> Option<u64> {
    linux::free(std::path::Path::new("/"))
}

#[cfg(not(target_os = "linux"))]
fn free_in_system() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    Some(system.available_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(unix)]
fn ulimit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::Data, Resource::As].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(unix))]
fn ulimit() -> Option<u64> {
    None
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::read_to_string;
    use std::path::Path;

    /// The files of a cgroup, in each version: its limits, its use, and the statistics of the file
    /// cache, which is in that use but can be reclaimed.
    const VERSIONS: [(&[&str], &str, [&str; 2]); 2] = [
        (&["memory.max", "memory.high"], "memory.current", ["active_file", "inactive_file"]),
        (
            &["memory.limit_in_bytes"],
            "memory.usage_in_bytes",
            ["total_active_file", "total_inactive_file"],
        ),
    ];

    /// Every cgroup above the process counts, since its siblings use the same limits.
    pub fn free(root: &Path) -> Option<u64> {
        let machine = entry(&root.join("proc/meminfo"), "MemAvailable:").map(|kb| kb << 10);
        let memberships = read_to_string(root.join("proc/self/cgroup")).unwrap_or_default();
        let cgroups = memberships.lines().filter_map(|line| {
            let (controllers, path) = line.split_once(':')?.1.split_once(":/")?;
            let has_memory =
                controllers.is_empty() || controllers.split(',').any(|it| it == "memory");
            let top = root.join("sys/fs/cgroup").join(controllers);
            let folders = Path::new(path).ancestors().filter(|_| has_memory);
            folders.filter_map(|folder| free_in_cgroup(&top.join(folder))).min()
        });
        cgroups.chain(machine).min()
    }

    fn free_in_cgroup(folder: &Path) -> Option<u64> {
        let number =
            |name: &str| read_to_string(folder.join(name)).ok()?.trim().parse::<u64>().ok();
        VERSIONS.into_iter().find_map(|(limits, used, cache)| {
            let limit = limits.iter().filter_map(|name| number(name)).min()?;
            let cache = cache.iter().filter_map(|key| entry(&folder.join("memory.stat"), key));
            Some(limit.saturating_sub(number(used).unwrap_or(0).saturating_sub(cache.sum())))
        })
    }

    /// The number after `key` in a file of such pairs.
    pub fn entry(file: &Path, key: &str) -> Option<u64> {
        let text = read_to_string(file).ok()?;
        text.split_whitespace().skip_while(|word| *word != key).nth(1)?.parse().ok()
    }

    #[cfg(test)]
    mod tests {
        fn free(files: &[(&str, &str)]) -> Option<u64> {
            let root = tempfile::tempdir().unwrap();
            for (name, text) in
                [("proc/meminfo", "MemTotal: 9 kB\nMemAvailable: 8 kB")].iter().chain(files)
            {
                let path = root.path().join(name.replace("CG", "sys/fs/cgroup"));
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::fs::write(path, text).unwrap();
            }
            super::free(root.path())
        }

        #[test]
        fn the_tightest_cgroup_above_the_process_counts() {
            let member = ("proc/self/cgroup", "0::/job/step\n");
            assert_eq!(free(&[member]), Some(8192));
            let parent =
                [member, ("CG/job/memory.max", "5000\n"), ("CG/job/memory.current", "3000\n")];
            assert_eq!(free(&parent), Some(2000), "a leaf with no controller");
            let with = |more: &[_]| free(&[&parent, more].concat());
            assert_eq!(with(&[("CG/job/step/memory.max", "4000")]), Some(2000), "busy siblings");
            assert_eq!(with(&[("CG/job/memory.high", "3500")]), Some(500));
            assert_eq!(with(&[("CG/job/memory.high", "max")]), Some(2000));
            let cache = ("CG/job/memory.stat", "anon 1\ninactive_file 700\nactive_file 300\n");
            assert_eq!(with(&[cache]), Some(3000));
        }

        #[test]
        fn the_first_version_counts_too() {
            let member = ("proc/self/cgroup", "5:cpu:/a\n4:memory:/job\n");
            let limit = ("CG/memory/job/memory.limit_in_bytes", "5000");
            assert_eq!(
                free(&[member, limit, ("CG/memory/job/memory.usage_in_bytes", "1000")]),
                Some(4000)
            );
        }
    }
}
