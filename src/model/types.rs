//! The types that a problem's inputs and answer can have.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Lists may nest this deep in a declared type.
const MAX_TYPE_DEPTH: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Int,
    Long,
    Bool,
    String,
    List(Box<Type>),
}

impl Type {
    const NAMED: [Type; 4] = [Type::Int, Type::Long, Type::Bool, Type::String];

    /// A list of this type.
    pub fn list(self) -> Type {
        Type::List(Box::new(self))
    }

    fn nested(self, depth: usize) -> Type {
        (0..depth).fold(self, |item, _| item.list())
    }

    /// The type of a list's items, or `None` for any other type.
    pub fn item(&self) -> Option<&Type> {
        if let Type::List(item) = self { Some(item) } else { None }
    }

    /// How many levels of lists: 2 for `string[][]`.
    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| item.depth() + 1)
    }

    /// What lies inside all the lists: `string` for `string[][]`.
    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Type::innermost)
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Type::Int | Type::Long)
    }

    pub fn has_length(&self) -> bool {
        matches!(self, Type::String | Type::List(_))
    }

    /// The same with `long` for `int`.
    pub fn widened(&self) -> Type {
        match self {
            Type::Int => Type::Long,
            Type::List(item) => item.widened().list(),
            other => other.clone(),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Int => f.write_str("int"),
            Type::Long => f.write_str("long"),
            Type::Bool => f.write_str("bool"),
            Type::String => f.write_str("string"),
            Type::List(item) => write!(f, "{item}[]"),
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Type, String> {
        let name = text.trim().trim_end_matches("[]");
        let depth = (text.trim().len() - name.len()) / 2;
        if depth > MAX_TYPE_DEPTH {
            return Err(format!("lists may nest at most {MAX_TYPE_DEPTH} deep"));
        }
        match Type::NAMED.into_iter().find(|named| named.to_string() == name) {
            Some(named) => Ok(named.nested(depth)),
            None => Err(format!(
                "unknown type `{name}`, expected one of `int`, `long`, `bool`, `string`, with [] after it for a list"
            )),
        }
    }
}

/// What a solution's function looks like from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    /// In camelCase, as the problem declares it.
    pub function: String,
    pub parameters: Vec<(String, Type)>,
    pub returns: Type,
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parameters: Vec<String> = self.parameters.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        write!(f, "{}({}) -> {}", self.function, parameters.join(", "), self.returns)
    }
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Type, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl JsonSchema for Type {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Type".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names = Type::NAMED
            .into_iter()
            .flat_map(|named| (0..=MAX_TYPE_DEPTH).map(move |depth| named.clone().nested(depth)));
        schemars::json_schema!({"type": "string", "enum": names.collect::<Vec<_>>()})
    }
}
