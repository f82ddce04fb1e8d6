//! Replaying the solutions that `--all` lists before an answer.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::claim::Unconfirmed;
use crate::json::{to_json, without_place};
use crate::math::Big;

/// What an answer says of its list, and how to replay one solution from its JSON.
pub struct Listing<'a> {
    pub(crate) count: Option<Big>,
    pub(crate) replay: Box<Replay<'a>>,
}

type Replay<'a> = dyn FnMut(&str) -> Result<Replayed, Unconfirmed> + 'a;

/// A true solution.
pub struct Replayed {
    pub(crate) value: String,
    pub(crate) identity: blake3::Hash,
}

impl<'a> Listing<'a> {
    /// `count` is `None` after giving up. `replay` refutes all but what the count counts.
    pub fn of<T: DeserializeOwned>(
        count: Option<Big>,
        mut replay: impl FnMut(T) -> Result<Replayed, Unconfirmed> + 'a,
    ) -> Self {
        let malformed = |cause| Unconfirmed::Refuted(without_place(&cause));
        let replay = move |json: &str| replay(serde_json::from_str(json).map_err(malformed)?);
        Self { count, replay: Box::new(replay) }
    }
}

impl Replayed {
    /// One that its line of text tells from all others.
    pub fn new(value: String) -> Self {
        Self { identity: blake3::hash(value.as_bytes()), value }
    }

    /// One that counts as the same as any other with this `form`, such as its least mirror image.
    pub fn known_by(value: String, form: impl Serialize) -> Self {
        Self { value, identity: blake3::hash(to_json(&form).as_bytes()) }
    }
}
