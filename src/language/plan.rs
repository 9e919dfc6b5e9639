//! The files and commands that build and run one solution.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};
use serde::Serialize;

use super::inspect::Inspection;
use super::manifest::Language;
use super::pattern::Pattern;
use super::recipe::{CommandRule, Invocation, render_files};
use super::syntax::Callable;
use super::template::render;
use super::toolchain::Toolchain;
use crate::model::{Kind, Signature};

#[derive(Clone, Debug)]
pub struct Plan {
    /// The name under which the learner's source is among the files, and appears in messages.
    pub source_name: String,
    /// Names and contents, to write into the build folder.
    pub files: Vec<(String, String)>,
    pub build: Vec<Invocation>,
    run: &'static CommandRule,
    variables: Value,
}

/// Work that all builds with one toolchain share. No part of it comes from a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Preparation {
    /// `None` if no build works without it; otherwise it only saves time, and pays off after this many builds.
    pub after_builds: Option<u32>,
    pub files: Vec<(String, String)>,
    pub steps: Vec<Invocation>,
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
        let entry = found.clone().unwrap_or_else(|| Callable { name: signature.function.clone(), owners: Vec::new() });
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

    /// Reads the stdout and stderr of a build step that failed.
    pub fn clean_build_log(&self, log: &str, signature: &Signature) -> String {
        self.build_log.clean(log, &self.starter(signature))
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

    pub fn run_command(&self, memory_mib: u64, stack_mib: u64) -> Invocation {
        self.run.render(&context! { memory_mib, stack_mib, ..self.variables.clone() })
    }
}

fn toolchain_variables(toolchain: &Toolchain, prepared: Option<&Path>) -> Value {
    context! {
        program => toolchain.program.display().to_string(),
        prepared => prepared.map(|folder| folder.display().to_string()).unwrap_or_default(),
        ..Value::from(Serde(&toolchain.variables)),
    }
}
