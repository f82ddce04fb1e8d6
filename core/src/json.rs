//! Writing and finding JSON, whatever it holds.

use std::fmt::Write;

use serde::Serialize;
use serde_json::value::RawValue;

pub fn to_json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("stored types have only strings as keys")
}

pub fn to_raw_json(data: &impl Serialize) -> Box<RawValue> {
    serde_json::value::to_raw_value(data).expect("stored types have only strings as keys")
}

/// The values of a text one after another, or those of the one array into which `jq --slurp` and
/// PowerShell's `ConvertTo-Json` gather them.
pub fn saved_objects(text: &str) -> impl Iterator<Item = serde_json::Result<&RawValue>> {
    let opening = text.trim_start().strip_prefix('[').map(str::trim_start);
    let is_array = opening.is_some_and(|rest| rest.starts_with('{'));
    let array: Option<Vec<_>> = is_array.then(|| serde_json::from_str(text).ok()).flatten();
    let stream = serde_json::Deserializer::from_str(if array.is_some() { "" } else { text });
    array.into_iter().flatten().map(Ok).chain(stream.into_iter())
}

/// Its line and column count from the start of a slice, so they would mislead.
pub fn without_place(cause: &serde_json::Error) -> String {
    let told = cause.to_string();
    told.rsplit_once(" at line ").map_or(&*told, |(reason, _)| reason).to_owned()
}

/// Windows PowerShell reads a program's output in an old code page before its `>` saves it, which
/// garbles every letter that is not ASCII. So on Windows, those are written as escapes.
pub fn fit_to_save(json: String) -> String {
    if cfg!(windows) && !json.is_ascii() { escaped(&json) } else { json }
}

fn escaped(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => ascii.push(byte.into()),
            None => _ = write!(ascii, "\\u{unit:04x}"),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn escapes_keep_the_meaning() {
        let data = json!({ "Я": ["L'Âne \\é", "𝄞\n"] });
        let ascii = super::escaped(&data.to_string());
        assert!(ascii.is_ascii());
        assert_eq!(serde_json::from_str::<Value>(&ascii).unwrap(), data);
    }
}
