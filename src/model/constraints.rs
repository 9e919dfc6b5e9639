//! What an input may hold. Stated once, then used to check, describe and generate inputs.

use std::collections::HashSet;

use serde::Serialize;

use super::{Type, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Constraints {
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub min_item_length: Option<usize>,
    pub max_item_length: Option<usize>,
    pub square: bool,
    pub alphabet: Option<String>,
    pub distinct: bool,
    // Left out where they are off, so that the digests in stored reports still match.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rectangular: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sorted: bool,
}

/// A constraint that a value breaks.
pub struct Violation {
    pub message: String,
    /// For a bound: its key in `problem.toml`, and the value that would admit the input.
    pub bound: Option<(&'static str, i64)>,
}

impl Violation {
    fn of_shape(message: String) -> Violation {
        Violation { message, bound: None }
    }
}

impl Constraints {
    /// Every constraint that `value`, the input called `name`, breaks.
    pub fn violations(&self, name: &str, value: &Value) -> Vec<Violation> {
        let mut scalars = Vec::new();
        collect_scalars(value, &mut scalars);
        let mut found: Vec<Violation> = self.shape_violation(name, value, &scalars).into_iter().collect();
        let mut check =
            |what: String, actual: Vec<i64>, keys: [&'static str; 2], min: Option<i64>, max: Option<i64>| {
                if let (Some(min), Some(&least)) = (min, actual.iter().min())
                    && least < min
                {
                    let message = format!("{what} must be at least {min}, not {least}");
                    found.push(Violation { message, bound: Some((keys[0], least)) });
                }
                if let (Some(max), Some(&most)) = (max, actual.iter().max())
                    && most > max
                {
                    let message = format!("{what} must be at most {max}, not {most}");
                    found.push(Violation { message, bound: Some((keys[1], most)) });
                }
            };
        let signed = |bound: Option<usize>| bound.map(|length| length as i64);
        let numbers = if value.as_int().is_some() { name.to_owned() } else { format!("each number in {name}") };
        check(numbers, scalars.iter().filter_map(|s| s.as_int()).collect(), ["min", "max"], self.min, self.max);
        let (min, max) = (signed(self.min_length), signed(self.max_length));
        check(format!("the length of {name}"), vec![value.length() as i64], ["min_length", "max_length"], min, max);
        let (min, max) = (signed(self.min_item_length), signed(self.max_item_length));
        let lengths = value.items().iter().map(|item| item.length() as i64).collect();
        check(format!("the length of each item of {name}"), lengths, ["min_item_length", "max_item_length"], min, max);
        found
    }

    fn shape_violation(&self, name: &str, value: &Value, scalars: &[&Value]) -> Option<Violation> {
        let items = value.items();
        if self.square
            && let Some(row) = items.iter().position(|row| row.length() != items.len())
        {
            let (rows, columns) = (items.len(), items[row].length());
            return Some(Violation::of_shape(format!(
                "{name} must be square: it has {rows} rows, but row {row} has length {columns}"
            )));
        }
        if self.rectangular
            && let Some(row) = items.iter().position(|row| row.length() != items[0].length())
        {
            let (first, other) = (items[0].length(), items[row].length());
            return Some(Violation::of_shape(format!(
                "{name} must be rectangular: row 0 has length {first}, but row {row} has length {other}"
            )));
        }
        if self.sorted
            && let Some(before) = items.windows(2).position(|pair| pair[0] > pair[1])
        {
            let at = before + 1;
            return Some(Violation::of_shape(format!(
                "{name} must be sorted, but item {at} is less than item {before}"
            )));
        }
        for symbol in scalars.iter().filter_map(|scalar| scalar.as_text()).flat_map(str::chars) {
            if matches!(symbol, '\n' | '\r' | '\0') {
                return Some(Violation::of_shape(format!(
                    "a string in {name} holds {symbol:?}, which cannot be sent as one line"
                )));
            }
            if let Some(alphabet) = self.alphabet.as_ref().filter(|alphabet| !alphabet.contains(symbol)) {
                return Some(Violation::of_shape(format!(
                    "{name} may hold only the characters {alphabet:?}, not {symbol:?}"
                )));
            }
        }
        let mut seen = HashSet::new();
        let twice = items.iter().find(|item| self.distinct && !seen.insert(*item))?;
        Some(Violation::of_shape(format!("the items of {name} must all differ, but {twice} is there twice")))
    }

    /// The constraints in words, for a statement.
    pub fn describe(&self, name: &str, ty: &Type) -> Vec<String> {
        let numbers = if ty.is_number() { name.to_owned() } else { format!("each number in {name}") };
        let unit = match ty {
            _ if self.square || self.rectangular => "rows",
            Type::String => "characters",
            _ => "items",
        };
        [
            range(self.min_length, self.max_length).map(|range| format!("{name} has {range} {unit}")),
            self.square.then(|| format!("{name} is square")),
            self.rectangular.then(|| format!("all rows of {name} have the same length")),
            range(self.min_item_length, self.max_item_length)
                .map(|range| format!("each item of {name} has length {range}")),
            range(self.min, self.max).map(|range| format!("{numbers} is {range}")),
            self.alphabet.as_ref().map(|alphabet| format!("{name} holds only the characters {alphabet:?}")),
            self.distinct.then(|| format!("the items of {name} all differ")),
            self.sorted.then(|| format!("{name} is sorted, with the least item first")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

fn range<T: std::fmt::Display>(min: Option<T>, max: Option<T>) -> Option<String> {
    match (min, max) {
        (Some(min), Some(max)) => Some(format!("{min} to {max}")),
        (Some(min), None) => Some(format!("at least {min}")),
        (None, Some(max)) => Some(format!("at most {max}")),
        (None, None) => None,
    }
}

fn collect_scalars<'a>(value: &'a Value, scalars: &mut Vec<&'a Value>) {
    match value {
        Value::List(items) => {
            for item in items {
                collect_scalars(item, scalars);
            }
        }
        scalar => scalars.push(scalar),
    }
}
