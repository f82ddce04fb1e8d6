//! The small changes that can be made to a JSON document, one field at a time.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::schema::Vocabulary;

/// Of a longer list or text, only this many places are changed, from the first to the last.
const MOST_PLACES: usize = 6;
/// How many other answers' values are tried in a field that lies deep.
const MOST_GRAFTS: usize = 3;

pub struct Field<'a> {
    /// As in `/result/moves/3`.
    pub pointer: String,
    /// The same for all items of a list: `result.moves`.
    pub path: String,
    /// The last part of the path.
    pub name: String,
    pub value: &'a Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum How {
    /// Another number, truth value, kind or letter.
    Alter,
    /// A field, an item or a letter is left out.
    Drop,
    /// An item or a letter comes twice.
    Repeat,
    /// Two neighbours change places.
    Swap,
    /// What another answer of the family has there.
    Graft,
}

pub struct Change {
    pub path: String,
    pub how: How,
    pub pointer: String,
    /// `None` leaves the field out.
    pub value: Option<Value>,
}

impl Change {
    pub fn made_to(&self, document: &Value) -> Value {
        let mut changed = document.clone();
        let (parent, key) = self.pointer.rsplit_once('/').unwrap();
        match (changed.pointer_mut(parent).unwrap(), self.value.clone()) {
            (Value::Array(items), Some(value)) => items[key.parse::<usize>().unwrap()] = value,
            (fields, Some(value)) => fields[key] = value,
            (fields, None) => _ = fields.as_object_mut().unwrap().remove(key),
        }
        changed
    }
}

fn places(length: usize) -> impl Iterator<Item = usize> {
    let count = length.min(MOST_PLACES);
    (0..count).map(move |nth| nth * (length - 1) / (count - 1).max(1))
}

/// Every field, and some items of every list.
pub fn walk(document: &Value) -> Vec<Field<'_>> {
    let [pointer, path, name] = Default::default();
    let mut fields = vec![Field { pointer, path, name, value: document }];
    let mut next = 0;
    while let Some(field) = fields.get(next) {
        let items = field.value.as_array().into_iter().flat_map(|items| {
            places(items.len()).map(|index| Field {
                pointer: format!("{}/{index}", field.pointer),
                path: field.path.clone(),
                name: field.name.clone(),
                value: &items[index],
            })
        });
        let members = field.value.as_object().into_iter().flatten();
        let parts: Vec<_> =
            items.chain(members.map(|(key, value)| field.member(key, value))).collect();
        fields.extend(parts);
        next += 1;
    }
    fields.split_off(1)
}

impl Field<'_> {
    fn member<'a>(&self, key: &str, value: &'a Value) -> Field<'a> {
        let path = format!("{}.{key}", self.path).trim_start_matches('.').into();
        Field { pointer: format!("{}/{key}", self.pointer), path, name: key.into(), value }
    }

    /// Tells a list from its items, which have the same path.
    fn place(&self) -> (String, usize) {
        (self.path.clone(), self.pointer.matches('/').count())
    }

    fn change(&self, how: How, value: Option<Value>) -> Change {
        Change { path: self.path.clone(), how, pointer: self.pointer.clone(), value }
    }
}

/// The changes for one family's answers.
pub struct Forger {
    pub vocabulary: Vocabulary,
    /// What its answers have in each place.
    seen: BTreeMap<(String, usize), Vec<Value>>,
}

impl Forger {
    pub fn new<'a>(family: &str, answers: impl Iterator<Item = &'a Value>) -> Self {
        let mut seen = BTreeMap::<_, Vec<Value>>::new();
        for field in answers.flat_map(walk) {
            let values = seen.entry(field.place()).or_default();
            if !values.contains(field.value) {
                values.push(field.value.clone());
            }
        }
        Self { vocabulary: Vocabulary::of(family), seen }
    }

    pub fn changes(&self, answer: &Value) -> Vec<Change> {
        let mut changes = Vec::new();
        for field in walk(answer) {
            let seen = self.seen.get(&field.place()).map_or(&[][..], Vec::as_slice);
            let is_deep = field.place().1 > 1 && field.path != "puzzle.question";
            // A far number makes a puzzle that is no longer small.
            let grafts = seen.iter().filter(|value| *value != field.value && !value.is_number());
            let grafts = grafts.take(if is_deep { MOST_GRAFTS } else { usize::MAX });
            let values = grafts.map(|value| (How::Graft, value.clone())).chain(self.near(&field));
            let values = values.filter(|(_, value)| value != field.value);
            changes.extend(values.map(|(how, value)| field.change(how, Some(value))));

            let Some(own) = field.value.as_object() else { continue };
            changes.extend(
                own.iter().map(|(key, value)| field.member(key, value).change(How::Drop, None)),
            );
            let others = seen.iter().filter_map(Value::as_object).flatten();
            for (key, value) in
                BTreeMap::from_iter(others.filter(|(key, _)| !own.contains_key(*key)))
            {
                changes.push(field.member(key, value).change(How::Graft, Some(value.clone())));
            }
        }
        changes
    }

    fn near(&self, field: &Field<'_>) -> Vec<(How, Value)> {
        let altered =
            |values: Vec<Value>| values.into_iter().map(|value| (How::Alter, value)).collect();
        let kinds: Vec<&str> = self.vocabulary.kinds_of(&field.name).collect();
        match field.value {
            Value::Bool(truth) => altered(vec![json!(!truth)]),
            Value::Number(number) => altered(match number.as_i64() {
                Some(number) if field.path.starts_with("puzzle") => {
                    [number + 1, number - 1, 0].map(Value::from).into()
                }
                // A bound may have room to spare.
                Some(number) => [number + 1, number - 1, 0, number + 100].map(Value::from).into(),
                None => vec![json!(number.as_f64().unwrap() / 2.0)],
            }),
            Value::String(word) if kinds.contains(&word.as_str()) => {
                altered(kinds.into_iter().map(Value::from).collect())
            }
            Value::String(text) => rewritten(text),
            Value::Array(items) => {
                rearranged(items).into_iter().map(|(how, items)| (how, items.into())).collect()
            }
            Value::Null | Value::Object(_) => Vec::new(),
        }
    }
}

fn rearranged<T: Clone>(items: &[T]) -> Vec<(How, Vec<T>)> {
    let mut lists = vec![(How::Drop, Vec::new())];
    for at in places(items.len()) {
        lists.push((How::Drop, [&items[..at], &items[at + 1..]].concat()));
        lists.push((How::Repeat, [&items[..=at], &items[at..]].concat()));
        let mut swapped = items.to_vec();
        swapped.swap(at, (at + 1) % items.len());
        lists.push((How::Swap, swapped));
    }
    lists
}

/// A number is made one more and one less. In any other text, so is each character.
fn rewritten(text: &str) -> Vec<(How, Value)> {
    if let Ok(number) = text.parse::<i128>() {
        let near = [number + 1, number - 1, 0, -number];
        return near.map(|number| (How::Alter, number.to_string().into())).into();
    }
    let signs: Vec<char> = text.chars().collect();
    let mut texts = rearranged(&signs);
    for (at, step) in places(signs.len()).flat_map(|at| [(at, 1), (at, -1)]) {
        let mut altered = signs.clone();
        altered[at] = char::from_u32((signs[at] as u32).wrapping_add_signed(step)).unwrap();
        texts.push((How::Alter, altered));
    }
    texts.into_iter().map(|(how, signs)| (how, String::from_iter(signs).into())).collect()
}
