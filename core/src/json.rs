//! Writing and finding JSON, whatever it holds.

use std::fmt::Write;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::text::is_unfit;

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

/// With escapes for what a terminal should not see. Windows PowerShell reads a program's output in an
/// old code page before its `>` saves it, so there all that is not ASCII has one.
pub fn fit_to_save(json: String) -> String {
    if json.is_ascii() {
        json
    } else {
        escaped(&json, |sign| is_unfit(sign) || (cfg!(windows) && !sign.is_ascii()))
    }
}

fn escaped(json: &str, needs_escape: fn(char) -> bool) -> String {
    let mut fit = String::with_capacity(json.len());
    for sign in json.chars() {
        if needs_escape(sign) {
            sign.encode_utf16(&mut [0; 2]).iter().for_each(|unit| _ = write!(fit, "\\u{unit:04x}"));
        } else {
            fit.push(sign);
        }
    }
    fit
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn escapes_keep_the_meaning() {
        let data = json!({ "Я": ["L'Âne \\é", "𝄞\n"] });
        let ascii = super::escaped(&data.to_string(), |sign| !sign.is_ascii());
        assert!(ascii.is_ascii());
        assert_eq!(serde_json::from_str::<Value>(&ascii).unwrap(), data);
    }
}
