//! The values of the options that every family shares.

use std::time::Duration;

use munchhausen_core::input::number::integer;
use munchhausen_core::input::plain_sign;
use munchhausen_core::run::long::Shard;
use munchhausen_core::sheet::MOST_PER_PAGE;

const MOST_THREADS: usize = 1024;

/// A bare number is seconds.
pub fn duration(word: &str) -> Result<Duration, String> {
    let seconds = word.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let duration = seconds.or_else(|| humantime::parse_duration(word).ok());
    duration.ok_or_else(|| "expected a time, such as 500ms, 10s or 2h".into())
}

pub fn shard(word: &str) -> Result<Shard, String> {
    let (number, of) = word
        .split_once(|sign| plain_sign(sign) == '/')
        .ok_or("expected a shard's number and how many there are, such as 3/16")?;
    Shard::new(integer(number)?, integer(of)?)
}

pub fn bytes(word: &str) -> Result<u64, String> {
    let size = word.parse::<bytesize::ByteSize>();
    size.map(|size| size.as_u64()).map_err(|_| "expected a size, such as 500M or 2G".into())
}

pub fn threads(word: &str) -> Result<usize, String> {
    match integer(word)? {
        0 => Err("at least one thread is needed".into()),
        threads @ ..=MOST_THREADS => Ok(threads),
        _ => Err(format!("it is past the limit of {MOST_THREADS}")),
    }
}

pub fn per_page(word: &str) -> Result<usize, String> {
    let is_allowed = |count: &usize| (1..=MOST_PER_PAGE).contains(count);
    Some(integer(word)?).filter(is_allowed).ok_or(format!("it must be from 1 to {MOST_PER_PAGE}"))
}
