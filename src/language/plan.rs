//! The files and commands that build and run one solution.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use super::template::{render, render_file};
use super::{Entry, Inspection, Language, Toolchain};
use crate::model::{Kind, Signature};

/// One command, to run with no shell in the folder that holds its files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// The first item is an absolute path, or a file that the build made, relative to its folder.
    pub argv: Vec<String>,
    /// What a build runs instead if that fails.
    pub fallback: Option<Vec<String>>,
    pub env: Vec<(String, String)>,
    /// The file in that folder that receives its standard output.
    pub stdout: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    /// The name under which the learner's source is among the files, and appears in messages.
    pub source_name: String,
    /// Names and contents, to write into the build folder.
    pub files: Vec<(String, String)>,
    pub build: Vec<Step>,
    run: &'static StepRule,
    variables: Value,
}

/// Work that all builds with one toolchain share. No part of it comes from a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Preparation {
    /// `None` if no build works without it; otherwise it only saves time, and pays off after this many builds.
    pub after_builds: Option<u32>,
    pub files: Vec<(String, String)>,
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SourceRules {
    name: String,
    template: Option<String>,
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    facts: BTreeMap<String, Pattern>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Edit {
    find: Pattern,
    replace: String,
    only: Option<Kind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BuildRules {
    files: BTreeMap<String, String>,
    steps: Vec<StepRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PreparationRules {
    after_builds: Option<u32>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    steps: Vec<StepRule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StepRule {
    command: Vec<String>,
    #[serde(default)]
    env: BTreeMap<String, String>,
    stdout: Option<String>,
}

impl Language {
    /// `prepared` is the folder in which this toolchain's [`Preparation`] has run, if it has.
    pub fn plan(
        &'static self,
        source: &str,
        signature: &Signature,
        inspection: &Inspection,
        kind: Kind,
        toolchain: &Toolchain,
        prepared: Option<&Path>,
    ) -> Plan {
        let source = &self.syntax.without_stray_characters(source);
        let found = match kind {
            Kind::Function => &inspection.entry,
            Kind::Program => &inspection.main,
        };
        // When it was not found, the toolchain gets to say what is missing.
        let entry = found.clone().unwrap_or_else(|| Entry { name: signature.function.clone(), owners: Vec::new() });
        let variables = context! {
            kind => Serde(kind),
            entry => Serde(entry),
            source => self.edited(source, kind),
            source_name => self.source.name.as_str(),
            facts => Serde(self.facts(source)),
            ..merge_maps([self.signature_variables(signature), toolchain_variables(toolchain, prepared)])
        };
        let source = render(self.source.template.as_deref().unwrap_or("{{ source }}"), &variables);
        let mut files = vec![(self.source.name.clone(), source)];
        files.extend(render_files(&self.build.files, &variables));
        Plan {
            source_name: self.source.name.clone(),
            files,
            build: self.build.steps.iter().map(|step| step.render(&variables)).collect(),
            run: &self.run,
            variables,
        }
    }

    /// What to run once in `folder`, an absolute path that must not change afterwards.
    pub fn preparation(&self, toolchain: &Toolchain, folder: &Path) -> Option<Preparation> {
        let rules = self.preparation.as_ref()?;
        let variables = toolchain_variables(toolchain, Some(folder));
        Some(Preparation {
            after_builds: rules.after_builds,
            files: render_files(&rules.files, &variables),
            steps: rules.steps.iter().map(|step| step.render(&variables)).collect(),
        })
    }

    /// For each fact, the distinct texts that its pattern (or that pattern's first group) matches in the code.
    fn facts(&self, source: &str) -> BTreeMap<&str, BTreeSet<String>> {
        let code = self.syntax.blank(source);
        let texts = |pattern: &Pattern| {
            let matches = pattern.captures_iter(&code).filter_map(|found| found.get(1).or(found.get(0)));
            matches.map(|text| text.as_str().to_owned()).collect()
        };
        self.source.facts.iter().map(|(name, pattern)| (name.as_str(), texts(pattern))).collect()
    }

    fn edited(&self, source: &str, kind: Kind) -> String {
        let edits = self.source.edits.iter().filter(|edit| edit.only.is_none_or(|only| only == kind));
        edits.fold(source.to_owned(), |source, edit| edit.apply(&source, &self.syntax.blank(&source)))
    }
}

impl Plan {
    /// The program that the build makes, if it makes one. GNU ld sets the execute permission with `chmod`, so after
    /// a build that was denied that call, the caller has to set it.
    pub fn executable(&self) -> Option<String> {
        render(self.run.command.first()?, &self.variables).strip_prefix("./").map(str::to_owned)
    }

    pub fn run_command(&self, memory_mib: u64, stack_mib: u64) -> Step {
        self.run.render(&context! { memory_mib, stack_mib, ..self.variables.clone() })
    }
}

impl Edit {
    /// Replaces in `source` what matches in `code`, its blanked twin, and keeps every later line's number.
    fn apply(&self, source: &str, code: &str) -> String {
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

impl StepRule {
    /// An argument that renders as nothing is left out, so that a template can make it conditional. A command that
    /// comes out differently with `second_try` set has that as its fallback.
    fn render(&self, variables: &Value) -> Step {
        let command = |second_try: bool| -> Vec<String> {
            let variables = context! { second_try, ..variables.clone() };
            let arguments = self.command.iter().map(|argument| render(argument, &variables));
            arguments.filter(|argument| !argument.is_empty()).collect()
        };
        let argv = command(false);
        Step {
            fallback: Some(command(true)).filter(|second| *second != argv),
            argv,
            env: self.env.iter().map(|(name, value)| (name.clone(), render(value, variables))).collect(),
            stdout: self.stdout.clone(),
        }
    }
}

fn render_files(templates: &BTreeMap<String, String>, variables: &Value) -> Vec<(String, String)> {
    templates.iter().map(|(name, path)| (name.clone(), render_file(path, variables))).collect()
}

fn toolchain_variables(toolchain: &Toolchain, prepared: Option<&Path>) -> Value {
    context! {
        program => toolchain.program.display().to_string(),
        prepared => prepared.map(|folder| folder.display().to_string()).unwrap_or_default(),
        ..Value::from(Serde(&toolchain.variables)),
    }
}
