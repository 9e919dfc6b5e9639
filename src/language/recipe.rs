//! The parts of a manifest that say how a source is saved, built and run.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::template::{holds, render, render_file, render_lines};

/// One command, to run with no shell in the folder that holds its files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Invocation {
    /// The first item is an absolute path, or a file that the build made, relative to its folder.
    pub argv: Vec<String>,
    pub env: Vec<(String, String)>,
    /// The file in that folder that receives its standard output.
    pub stdout: Option<String>,
}

/// Files to write into an empty folder, and the commands to run there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Recipe {
    pub files: Vec<BuildFile>,
    pub steps: Vec<Invocation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BuildFile {
    pub path: String,
    pub(super) text: String,
    pub(super) is_utf8: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SourceRules {
    pub name: String,
    /// Whether the toolchain can take a file that is not UTF-8.
    #[serde(default)]
    pub keeps_bytes: bool,
    pub template: Option<String>,
    #[serde(default)]
    pub edits: Vec<Edit>,
    #[serde(default)]
    pub facts: BTreeMap<String, Pattern>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Edit {
    find: Pattern,
    replace: String,
    /// A template's condition, which also sees the groups of `find` as `found`.
    when: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BuildRules {
    #[serde(default)]
    files: BTreeMap<String, String>,
    steps: Vec<CommandRule>,
}

#[derive(Debug, Deserialize)]
pub(super) struct PreparationRules {
    pub after_builds: Option<u32>,
    #[serde(flatten)]
    pub build: BuildRules,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CommandRule {
    command: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
    stdout: Option<String>,
    /// A template. The step runs once for each line that it gives, with that line as `item`.
    each: Option<String>,
}

impl BuildFile {
    pub fn bytes(&self) -> std::borrow::Cow<'_, [u8]> {
        crate::text::encode(&self.text, self.is_utf8)
    }
}

impl Edit {
    /// Replaces in `source` what matches in `code`, its blanked twin, and keeps every later line's number.
    pub fn apply(&self, source: &str, code: &str, variables: &Value) -> String {
        let mut edited = String::with_capacity(source.len());
        let mut copied = 0;
        for found in self.find.captures_iter(code) {
            let Some(whole) = found.get(0) else { continue };
            // A match that ends inside a blanked character has no counterpart in the source.
            let (Some(before), Some(old)) = (source.get(copied..whole.start()), source.get(whole.range())) else {
                continue;
            };
            if let Some(condition) = &self.when
                && !holds(condition, &context! { found => Serde(self.find.groups(&found)), ..variables.clone() })
            {
                continue;
            }
            let mut new = String::new();
            found.expand(&self.replace, &mut new);
            let lost_lines = old.matches('\n').count().saturating_sub(new.matches('\n').count());
            edited.extend([before, &new, &"\n".repeat(lost_lines)]);
            copied = whole.end();
        }
        edited + &source[copied..]
    }
}

impl BuildRules {
    pub fn render(&self, variables: &Value) -> Recipe {
        let file = |(path, template): (&String, &String)| BuildFile {
            path: path.clone(),
            text: render_file(template, variables),
            is_utf8: true,
        };
        let mut steps = Vec::new();
        for step in &self.steps {
            let items = step.each.as_ref().map_or(vec![String::new()], |each| render_lines(each, variables));
            steps.extend(items.into_iter().map(|item| step.render(&context! { item, ..variables.clone() })));
        }
        Recipe { files: self.files.iter().map(file).collect(), steps }
    }
}

impl CommandRule {
    /// Each line that a template gives is one argument, so that it can give none, or several.
    pub fn render(&self, variables: &Value) -> Invocation {
        Invocation {
            argv: self.command.iter().flat_map(|argument| render_lines(argument, variables)).collect(),
            env: self.env.iter().map(|(name, value)| (name.clone(), render(value, variables))).collect(),
            stdout: self.stdout.clone(),
        }
    }
}
