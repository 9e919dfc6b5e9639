//! Inputs and answers.

use std::borrow::Cow;
use std::fmt::{self, Write};

use schemars::JsonSchema;
use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::Type;
use crate::board::{Boards, Row};
use crate::text::clip;

/// An input or an answer of any type.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Value {
    Int(i64),
    Bool(bool),
    Text(Box<str>),
    List(Box<[Value]>),
}

/// The inputs of a case by name, in their declared order.
pub type NamedInput = indexmap::IndexMap<String, Value>;

/// An answer as it is compared. Lists of boards are packed, since they can be very long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Value(Value),
    Boards { size: usize, boards: Boards },
}

impl Value {
    pub fn text(text: impl Into<Box<str>>) -> Value {
        Value::Text(text.into())
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Value::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }

    /// The items of a list; a scalar has none.
    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    /// The number of a list's items or of a string's characters.
    pub fn length(&self) -> usize {
        self.as_text().map_or(self.items().len(), |text| text.chars().count())
    }

    /// In bytes, with no spaces.
    fn json_length(&self) -> usize {
        match self {
            Value::List(items) => 1 + items.iter().map(|item| item.json_length() + 1).sum::<usize>().max(1),
            scalar => scalar.to_string().len(),
        }
    }

    /// Says which part of this value does not fit `ty`, if one does not.
    pub fn check_type(&self, ty: &Type) -> Result<(), String> {
        match (self, ty) {
            (Value::List(items), Type::List(item_type)) => items.iter().try_for_each(|item| item.check_type(item_type)),
            (Value::Int(number), Type::Int) if i32::try_from(*number).is_err() => {
                Err(format!("{number} does not fit an int, which has 32 bits"))
            }
            (Value::Int(_), Type::Int | Type::Long) | (Value::Bool(_), Type::Bool) | (Value::Text(_), Type::String) => {
                Ok(())
            }
            _ => Err(format!("{} is not of type {ty}", clip(&self.to_string(), 60))),
        }
    }

    /// Appends this value as a program reads it from stdin.
    pub fn write_stdin(&self, ty: &Type, out: &mut String) {
        let _ = match (self, ty.item()) {
            (Value::List(items), Some(item_type)) => {
                let _ = writeln!(out, "{}", items.len());
                if item_type.has_length() {
                    for item in items {
                        item.write_stdin(item_type, out);
                    }
                    return;
                }
                writeln!(out, "{}", items.iter().map(Value::to_string).collect::<Vec<_>>().join(" "))
            }
            (Value::Text(text), _) => writeln!(out, "{text}"),
            _ => writeln!(out, "{self}"),
        };
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Value {
        Value::List(items.into_iter().collect())
    }
}

/// One line that is both JSON and TOML.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Int(number) => write!(f, "{number}"),
            Value::Bool(truth) => write!(f, "{truth}"),
            // TOML, unlike JSON, forbids a bare DEL.
            Value::Text(text) => f.write_str(&serde_json::Value::from(&**text).to_string().replace('\x7f', "\\u007f")),
            Value::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
                }
                f.write_char(']')
            }
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        struct AnyValue;
        impl<'de> Visitor<'de> for AnyValue {
            type Value = Value;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number, true or false, a string, or a list of them")
            }

            fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
                Ok(Value::Int(number))
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Value, E> {
                number.try_into().map(Value::Int).map_err(|_| E::custom("the number does not fit 64 bits"))
            }

            fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
                Ok(Value::Bool(truth))
            }

            fn visit_str<E>(self, text: &str) -> Result<Value, E> {
                Ok(Value::text(text))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
                std::iter::from_fn(|| items.next_element().transpose()).collect()
            }
        }
        deserializer.deserialize_any(AnyValue)
    }
}

impl Answer {
    /// Packs `value` if it lists boards of `size` rows and columns in `Q` and `.`.
    pub fn packed(value: &Value, size: usize) -> Option<Answer> {
        let pack = |board: &Value| -> Option<Vec<Row>> {
            let row = |row: &Value| Row::parse(row.as_text()?).filter(|row| row.length() == size);
            (board.items().len() == size).then(|| board.items().iter().map(row).collect())?
        };
        Some(Answer::Boards { size, boards: value.items().iter().map(pack).collect::<Option<_>>()? })
    }

    /// How many items, if it is a list.
    pub fn length(&self) -> Option<usize> {
        match self {
            Answer::Boards { boards, .. } => Some(boards.len()),
            Answer::Value(Value::List(items)) => Some(items.len()),
            Answer::Value(_) => None,
        }
    }

    /// In bytes, with no spaces.
    pub fn json_length(&self) -> usize {
        match self {
            Answer::Value(value) => value.json_length(),
            Answer::Boards { size, boards } => 1 + boards.len() * (size * (size + 3) + 2),
        }
    }

    pub fn to_value(&self) -> Value {
        self.as_value().into_owned()
    }

    pub fn as_value(&self) -> Cow<'_, Value> {
        match self {
            Answer::Value(value) => Cow::Borrowed(value),
            Answer::Boards { boards, .. } => Cow::Owned(
                boards.iter().map(|board| board.iter().map(|row| Value::text(row.to_string())).collect()).collect(),
            ),
        }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}
