//! Fills in the scripts under `templates/`.

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};

use crate::text;

/// Templates are part of the binary and the user's text is only ever a value in them, so a failure is a bug.
pub fn render(template: &str, variables: &Value) -> String {
    let syntax = SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build();
    let mut environment = Environment::new();
    environment.set_syntax(syntax.expect("the default delimiters are valid"));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.add_filter("word", |word: &str| text::shell_word(word).into_owned());
    environment.render_str(template, variables.clone()).unwrap_or_else(|error| panic!("{template}: {error}"))
}
