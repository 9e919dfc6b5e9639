//! The parts of a manifest that say how a source is saved, built and run.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::template::{render, render_file};
use crate::model::Kind;

/// One command, to run with no shell in the folder that holds its files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Invocation {
    /// The first item is an absolute path, or a file that the build made, relative to its folder.
    pub argv: Vec<String>,
    /// What a build runs instead if that fails.
    pub fallback: Option<Vec<String>>,
    pub env: Vec<(String, String)>,
    /// The file in that folder that receives its standard output.
    pub stdout: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SourceRules {
    pub name: String,
    pub template: Option<String>,
    #[serde(default)]
    pub edits: Vec<Edit>,
    #[serde(default)]
    pub facts: BTreeMap<String, Pattern>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Edit {
    pub find: Pattern,
    pub replace: String,
    pub only: Option<Kind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BuildRules {
    pub files: BTreeMap<String, String>,
    pub steps: Vec<CommandRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PreparationRules {
    pub after_builds: Option<u32>,
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    pub steps: Vec<CommandRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CommandRule {
    pub command: Vec<String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    pub stdout: Option<String>,
}

impl Edit {
    /// Replaces in `source` what matches in `code`, its blanked twin, and keeps every later line's number.
    pub fn apply(&self, source: &str, code: &str) -> String {
        let mut edited = String::with_capacity(source.len());
        let mut copied = 0;
        for found in self.find.captures_iter(code) {
            let Some(whole) = found.get(0) else { continue };
            // A match that ends inside a blanked character has no counterpart in the source.
            let (Some(before), Some(old)) = (source.get(copied..whole.start()), source.get(whole.range())) else {
                continue;
            };
            let mut new = String::new();
            found.expand(&self.replace, &mut new);
            let lost_lines = old.matches('\n').count().saturating_sub(new.matches('\n').count());
            edited.extend([before, &new, &"\n".repeat(lost_lines)]);
            copied = whole.end();
        }
        edited + &source[copied..]
    }
}

impl CommandRule {
    /// An argument that renders as nothing is left out, so that a template can make it conditional. A command that
    /// comes out differently with `second_try` set has that as its fallback.
    pub fn render(&self, variables: &Value) -> Invocation {
        let command = |second_try: bool| -> Vec<String> {
            let variables = context! { second_try, ..variables.clone() };
            let arguments = self.command.iter().map(|argument| render(argument, &variables));
            arguments.filter(|argument| !argument.is_empty()).collect()
        };
        let argv = command(false);
        Invocation {
            fallback: Some(command(true)).filter(|second| *second != argv),
            argv,
            env: self.env.iter().map(|(name, value)| (name.clone(), render(value, variables))).collect(),
            stdout: self.stdout.clone(),
        }
    }
}

pub(super) fn render_files(templates: &BTreeMap<String, String>, variables: &Value) -> Vec<(String, String)> {
    templates.iter().map(|(name, path)| (name.clone(), render_file(path, variables))).collect()
}
