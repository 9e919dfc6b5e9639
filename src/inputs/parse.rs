//! Values as people and generators write them.

use serde::Deserialize;
use toml::de::ValueDeserializer;

use crate::error::{Error, Result};
use crate::model::{NamedInput, Problem, Type, Value};
use crate::text;

/// Reads `NAME=VALUE` words into the problem's inputs, in their declared order. Bounds are the caller's to enforce.
pub fn parse_inputs(problem: &Problem, words: &[impl AsRef<str>]) -> Result<Vec<Value>> {
    parse_inputs_with(problem, words, parse_value)
}

/// Like [`parse_inputs`], with the caller's own reader of each value.
pub fn parse_inputs_with(
    problem: &Problem,
    words: &[impl AsRef<str>],
    parse_value: impl Fn(&str, &Type) -> Result<Value, String>,
) -> Result<Vec<Value>> {
    let mut values = vec![None; problem.interface.inputs.len()];
    let names = || problem.interface.inputs.iter().map(|input| input.name.as_str());
    for word in words.iter().map(AsRef::as_ref) {
        let Some((name, typed)) = word.split_once('=') else {
            return Err(Error::Usage(format!("-i takes NAME=VALUE, not {}; {}", text::quoted(word), example(problem))));
        };
        let name = name.trim();
        let position = names().position(|known| known == name);
        let position = position.ok_or_else(|| Error::Usage(text::unknown("input", name, names())))?;
        let input = &problem.interface.inputs[position];
        let value = parse_value(typed, &input.ty)
            .map_err(|cause| Error::Usage(format!("`{name}` must be {}: {cause}; {}", input.ty, example(problem))))?;
        if let Some(broken) =
            input.constraints.violations(name, &value).into_iter().find(|broken| broken.bound.is_none())
        {
            return Err(Error::Usage(broken.message));
        }
        if values[position].replace(value).is_some() {
            return Err(Error::Usage(format!("the input `{name}` is given twice")));
        }
    }
    let missing = |name| Error::Usage(format!("the input `{name}` is missing; {}", example(problem)));
    names().zip(values).map(|(name, value)| value.ok_or_else(|| missing(name))).collect()
}

/// A TOML value, or a form without the quotes that shells mangle.
pub fn parse_value(typed: &str, ty: &Type) -> Result<Value, String> {
    let typed = typed.trim();
    let is_text = *ty.innermost() == Type::String;
    let toml = |text: &str| -> Result<Value, String> {
        let value = ValueDeserializer::parse(text).and_then(Value::deserialize);
        let detail = |error: toml::de::Error| {
            if is_text || ty.depth() > 1 { format!(" ({})", error.message()) } else { String::new() }
        };
        value.map_err(|error| format!("{} is not one{}", text::quoted(typed), detail(error)))
    };
    let value = match ty.depth() {
        0 if is_text && !typed.starts_with(['"', '\'']) => Value::text(typed),
        1 if !typed.starts_with('[') || (is_text && !typed.contains(['"', '\''])) => {
            let inner = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(typed);
            let items = inner.split([',', '\n', '\r']).map(str::trim).filter(|item| !item.is_empty());
            items.map(|item| if is_text { Ok(Value::text(item)) } else { toml(item) }).collect::<Result<_, _>>()?
        }
        _ => toml(typed)?,
    };
    value.check_type(ty).map(|()| value)
}

/// `input` as `-i` options that a shell can take.
pub fn input_options(input: &NamedInput) -> String {
    let option = |(name, value): (&String, &Value)| format!("-i {}", text::shell_word(&format!("{name}={value}")));
    input.iter().map(option).collect::<Vec<_>>().join(" ")
}

fn example(problem: &Problem) -> String {
    match problem.examples().first() {
        Some(case) => {
            format!("for example, {}", text::clip(&input_options(&problem.interface.named(case.input.values())), 200))
        }
        None => format!("the signature is {}", problem.interface.signature()),
    }
}
