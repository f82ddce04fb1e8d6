//! A hash of stored data that survives reformatting its JSON, and moving its input files.

use serde::Serialize;
use serde_json::Value;

use crate::json::to_json;

pub(super) fn fingerprint(data: &impl Serialize) -> String {
    let mut hasher = blake3::Hasher::new();
    // By way of text, since that is all that a later reader has.
    match serde_json::from_str(&to_json(data)) {
        Ok(value) => feed(&value, &mut hasher),
        Err(_) => _ = hasher.update(b"nested too deeply"),
    }
    hasher.finalize().to_string()
}

fn feed(value: &Value, hasher: &mut blake3::Hasher) {
    match value {
        Value::Array(items) => {
            hasher.update(b"[");
            items.iter().for_each(|item| feed(item, hasher));
            hasher.update(b"]");
        }
        Value::Object(fields) => {
            let is_file_name = |key: &str| key == "name" && fields.contains_key("blake3");
            let mut keys = Vec::from_iter(fields.keys().filter(|key| !is_file_name(key)));
            keys.sort_unstable();
            hasher.update(b"{");
            for key in keys {
                hasher.update(to_json(key).as_bytes());
                feed(&fields[key], hasher);
            }
            hasher.update(b"}");
        }
        // `Display` writes 1.0 as 1, and so do some programs that reformat JSON.
        Value::Number(number) if number.is_f64() => {
            hasher.update(format!("{},", number.as_f64().unwrap_or_default()).as_bytes());
        }
        plain => _ = hasher.update(format!("{plain},").as_bytes()),
    }
}
