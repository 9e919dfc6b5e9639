//! Reads every answer that is not a list of boards.

use super::reading::Reading;
use super::{lists, scalars, strings};
use crate::answer::causes::known_cause;
use crate::answer::output::{Delivery, Output};
use crate::answer::tokens::{self, Token};
use crate::answer::words::Wording;
use crate::model::{Type, Value};
use crate::text::{grouped, quoted};

const MAX_VALUES: usize = 8_000_000;

/// The `Err` says why no value of type `ty` can be found.
pub fn read(output: Output, ty: &Type, wording: &Wording) -> Result<Reading, String> {
    let text = &*output.text()?;
    let is_value = |(token, _): &(Token, &str)| !matches!(token, Token::Close | Token::Newline);
    if text.len() > 2 * MAX_VALUES
        && ty.depth() > 0
        && tokens::contents(text).filter(is_value).nth(MAX_VALUES).is_some()
    {
        return Err(format!(
            "the output holds more than {} values; is a loop adding without end?",
            grouped(MAX_VALUES)
        ));
    }
    let reading = match (output.delivery, ty) {
        (Delivery::Returned, _) => returned(text.trim(), ty),
        (_, Type::String) => Ok(strings::read(text)),
        (_, Type::List(_)) => lists::read(text, ty, wording),
        (_, Type::Int | Type::Long | Type::Bool) => scalars::read(text.trim(), ty, wording),
    };
    reading.map_err(|message| known_cause(text).map_or(message, str::to_owned))
}

/// Drivers send what a function returned as JSON.
fn returned(json: &str, ty: &Type) -> Result<Reading, String> {
    match serde_json::from_str::<Value>(json) {
        // A number too large for an int is a wrong number, not a wrong type.
        Ok(value) if value.check_type(&ty.widened()).is_ok() => Ok(Reading::of(value)),
        _ if json == "null" => Err(format!("the function returned nothing; it must return {ty}, not print it")),
        _ => Err(format!("the function must return {ty}, but it returned {}", quoted(json))),
    }
}
