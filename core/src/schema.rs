//! The JSON Schema of an answer.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::Verdict;
use crate::answer::FORMAT;
use crate::catalog::Catalog;
use crate::claim::Claim;

pub fn schema(catalog: &Catalog) -> String {
    let mut generator = SchemaSettings::draft2020_12().into_generator();
    let families: Vec<Value> = catalog
        .families()
        .map(|family| {
            let parts = family.schemas(&mut generator);
            json!({ "properties": {
                "family": { "const": family.name() },
                "puzzle": parts.puzzle,
                "result": parts.result,
                "proof": parts.proof,
            }})
        })
        .collect();
    let verdicts = [Verdict::Solved, Verdict::Impossible, Verdict::GaveUp, Verdict::Partial];
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Answer",
        "description": "An answer from baron. Readers ignore fields that they do not know.",
        "type": "object",
        "required": ["format", "family", "puzzle", "verdict", "value", "claims", "result", "proof"],
        "properties": {
            "format": { "const": FORMAT },
            "family": { "type": "string" },
            "verdict": { "enum": verdicts },
            "value": { "type": "string", "description": "What -q prints." },
            "claims": {
                "type": "array",
                "items": { "type": "string", "examples": Claim::ALL.map(Claim::name) },
            },
            "stats": { "type": "object", "description": "The only part that may differ between runs." },
        },
        "oneOf": families,
        "$defs": generator.take_definitions(true),
    });
    format!("{schema:#}")
}
