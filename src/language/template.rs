//! Renders the templates of a language, and the strings of its manifest.

use std::path::Path;
use std::sync::LazyLock;

use heck::ToSnakeCase;
use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value};

use super::embedded;

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let syntax = SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true).build();
    let mut environment = Environment::new();
    environment.set_syntax(syntax.expect("the default delimiters are valid"));
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_auto_escape_callback(|_| AutoEscape::None);
    environment.set_loader(|path| Ok(embedded::text(path).map(str::to_owned)));
    environment.add_global("exe_suffix", std::env::consts::EXE_SUFFIX);
    environment.add_filter("snake_case", |name: &str| name.to_snake_case());
    environment.add_filter("folder", |path: &str| {
        Path::new(path).parent().map(|folder| folder.display().to_string()).unwrap_or_default()
    });
    environment
});

/// Templates are part of the binary and a learner's text is only ever a value in them, so a failure is a bug.
pub(super) fn render(template: &str, variables: &Value) -> String {
    ENVIRONMENT.render_str(template, variables.clone()).unwrap_or_else(|error| panic!("{template}: {error}"))
}

/// Each line of the rendered text that is not empty.
pub(super) fn render_lines(template: &str, variables: &Value) -> Vec<String> {
    render(template, variables).lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

pub(super) fn holds(condition: &str, variables: &Value) -> bool {
    !render(&format!("{{% if {condition} %}}yes{{% endif %}}"), variables).is_empty()
}

/// Renders the template at `path` under `definitions/`.
pub(super) fn render_file(path: &str, variables: &Value) -> String {
    let rendered = ENVIRONMENT.get_template(path).and_then(|template| template.render(variables.clone()));
    rendered.unwrap_or_else(|error| panic!("{path}: {error}"))
}
