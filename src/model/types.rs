//! The types that a problem's inputs and answer can have.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Lists may nest this deep in a declared type.
const MAX_TYPE_DEPTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Bool,
    String,
}

impl Scalar {
    const ALL: [Scalar; 4] = [Scalar::Int, Scalar::Long, Scalar::Bool, Scalar::String];

    pub fn name(self) -> &'static str {
        match self {
            Scalar::Int => "int",
            Scalar::Long => "long",
            Scalar::Bool => "bool",
            Scalar::String => "string",
        }
    }

    pub fn is_number(self) -> bool {
        matches!(self, Scalar::Int | Scalar::Long)
    }
}

/// A scalar inside `depth` levels of lists: `string[][]` has depth 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: usize,
}

impl Type {
    pub const fn new(scalar: Scalar, depth: usize) -> Type {
        Type { scalar, depth }
    }

    /// The type of a list's items, or `None` for a scalar.
    pub fn item(self) -> Option<Type> {
        Some(Type::new(self.scalar, self.depth.checked_sub(1)?))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.scalar.name(), "[]".repeat(self.depth))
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
        match Scalar::ALL.into_iter().find(|scalar| scalar.name() == name) {
            Some(scalar) => Ok(Type::new(scalar, depth)),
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
        let names =
            Scalar::ALL.iter().flat_map(|&scalar| (0..=MAX_TYPE_DEPTH).map(move |depth| Type::new(scalar, depth)));
        schemars::json_schema!({"type": "string", "enum": names.collect::<Vec<_>>()})
    }
}
