//! What the JSON Schema says that a family's answers can hold.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use munchhausen::CATALOG;
use serde_json::Value;

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&munchhausen_core::schema::schema(&CATALOG)).unwrap());

/// The names of fields, and the words that tell one kind from another, each with its field.
#[derive(Default)]
pub struct Vocabulary {
    pub fields: BTreeSet<String>,
    pub kinds: BTreeSet<(String, String)>,
}

impl Vocabulary {
    pub fn of(family: &str) -> Self {
        let mut families = SCHEMA["oneOf"].as_array().unwrap().iter();
        let own = families.find(|schema| schema["properties"]["family"]["const"] == family);
        let mut vocabulary = Self::default();
        vocabulary.learn("", own.unwrap());
        vocabulary
    }

    fn learn(&mut self, field: &str, schema: &Value) {
        let all = |key: &str| schema[key].as_array().into_iter().flatten();
        for kind in all("enum").chain([&schema["const"]]).filter_map(Value::as_str) {
            self.kinds.insert((field.into(), kind.into()));
        }
        for (name, part) in schema["properties"].as_object().into_iter().flatten() {
            self.fields.insert(name.clone());
            self.learn(name, part);
        }
        // Not every family has a use for every field of this shared type.
        let target = schema["$ref"].as_str().filter(|target| !target.ends_with("/StoredFile"));
        let target = target.and_then(|target| SCHEMA.pointer(&target[1..]));
        let parts = ["oneOf", "anyOf", "allOf", "prefixItems"].into_iter().flat_map(all);
        for part in parts.chain(schema.get("items")).chain(target) {
            self.learn(field, part);
        }
    }

    pub fn kinds_of(&self, field: &str) -> impl Iterator<Item = &str> {
        self.kinds.iter().filter(move |kind| kind.0 == field).map(|kind| kind.1.as_str())
    }
}
