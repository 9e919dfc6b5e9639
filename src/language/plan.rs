//! The files and commands that build and run one solution.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use minijinja::value::{Serde, merge_maps};
use minijinja::{Value, context};

use super::inspect::Start;
use super::manifest::Language;
use super::pattern::Pattern;
use super::recipe::{BuildFile, Invocation, Recipe};
use super::source::SourceFile;
use super::sources::Sources;
use super::syntax::Callable;
use super::template::render;
use super::toolchain::Toolchain;
use crate::files;
use crate::model::Signature;

/// A solution of several files is saved in this folder, where no name of theirs can meet one of ours.
const OWN_FOLDER: &str = "judge_sources";

/// All that decides how a solution is built.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub sources: &'a Sources,
    pub signature: &'a Signature,
    pub start: &'a Start,
    pub toolchain: &'a Toolchain,
}

pub struct Plan {
    pub build: Recipe,
    /// The path in the build's folder and the name in messages of each of the learner's files.
    names: Vec<(String, String)>,
    language: &'static Language,
    variables: Value,
}

/// Work that all builds with one toolchain share. No part of it comes from a solution.
pub struct Preparation {
    /// `None` if no build works without it; otherwise it only saves time, and pays off after this many builds.
    pub after_builds: Option<u32>,
    pub build: Recipe,
}

/// For each fact, the distinct texts that its pattern (or that pattern's first group) matches in the code.
type Facts = BTreeMap<&'static str, BTreeSet<String>>;

impl Order<'_> {
    /// `prepared` is the folder in which this toolchain's [`Preparation`] has run, if it has. A `second_try` adds as
    /// little as it can to the source, in case what the first one added clashed with it.
    pub fn plan(&self, prepared: Option<&Path>, second_try: bool) -> Plan {
        let language = self.sources.entry.language;
        let files: Vec<&SourceFile> = self.sources.files().collect();
        let paths = saved_paths(self.sources);
        let texts: Vec<String> =
            files.iter().map(|file| language.syntax.without_stray_characters(&file.text)).collect();
        let facts: Vec<Facts> = texts.iter().map(|text| language.facts(text)).collect();
        // When it was not found, the toolchain gets to say what is missing.
        let expected = || Callable { name: self.signature.function.clone(), owners: Vec::new() };
        let variables = context! {
            kind => Serde(self.start.kind),
            entry => Serde(self.start.callable.clone().unwrap_or_else(expected)),
            source_name => paths[0].as_str(),
            others => Serde(&paths[1..]),
            facts => Serde(&facts[0]),
            facts_of => Serde(BTreeMap::from_iter(paths.iter().zip(&facts))),
            is_utf8 => files.iter().all(|file| file.is_utf8),
            second_try,
            ..merge_maps([language.signature_variables(self.signature), toolchain_variables(self.toolchain, prepared)])
        };
        let mut build = language.build.render(&variables);
        for (index, path) in paths.iter().enumerate() {
            let own = context! { path, is_entry => index == 0, facts => Serde(&facts[index]), ..variables.clone() };
            let text = language.saved_text(&texts[index], &own);
            build.files.push(BuildFile { path: path.clone(), text, is_utf8: files[index].is_utf8 });
        }
        let names = paths.into_iter().zip(files.iter().map(|file| file.name.clone())).collect();
        Plan { build, names, language, variables }
    }
}

impl Language {
    /// What to run once in `folder`, an absolute path that must not change afterwards.
    pub fn preparation(&self, toolchain: &Toolchain, folder: &Path) -> Option<Preparation> {
        let rules = self.preparation.as_ref()?;
        let build = rules.build.render(&toolchain_variables(toolchain, Some(folder)));
        Some(Preparation { after_builds: rules.after_builds, build })
    }

    /// Reads the stdout and stderr of a build step that failed.
    pub fn clean_build_log(&self, log: &str, signature: &Signature) -> String {
        let cleaned = self.build_log.clean(log, &self.starter(signature));
        match self.missing_library(log) {
            Some(cause) => format!("{cause}\n\n{cleaned}"),
            None => cleaned,
        }
    }

    /// The name of a library that a build's log or a crash shows to be missing.
    pub fn missing_import(&self, log: &str) -> Option<String> {
        self.imports.missing_library(log)
    }

    /// What to say if a build's log or a crash shows that a library is missing.
    pub fn missing_library(&self, log: &str) -> Option<String> {
        let name = crate::text::quoted(&self.missing_import(log)?);
        Some(format!(
            "{name} is not among the solution's own files, and the judge offers no third-party library, only {}'s standard one",
            self.title
        ))
    }

    fn facts(&'static self, source: &str) -> Facts {
        let code = self.syntax.blank(source);
        let texts = |pattern: &Pattern| {
            let matches = pattern.captures_iter(&code).filter_map(|found| found.get(1).or(found.get(0)));
            matches.map(|text| text.as_str().to_owned()).collect()
        };
        self.source.facts.iter().map(|(name, pattern)| (name.as_str(), texts(pattern))).collect()
    }

    fn saved_text(&self, source: &str, variables: &Value) -> String {
        let mut source = source.to_owned();
        for edit in &self.source.edits {
            source = edit.apply(&source, &self.syntax.blank(&source), variables);
        }
        match &self.source.template {
            Some(template) => render(template, &context! { source, ..variables.clone() }),
            None => source,
        }
    }
}

impl Plan {
    /// The program that the build makes, if it makes one. GNU ld sets the execute permission with `chmod`, so after
    /// a build that was denied that call, the caller has to set it.
    pub fn executable(&self) -> Option<String> {
        self.run_command(0, 0).argv.first()?.strip_prefix("./").map(str::to_owned)
    }

    pub fn run_command(&self, memory_mib: u64, stack_mib: u64) -> Invocation {
        self.language.run.render(&context! { memory_mib, stack_mib, ..self.variables.clone() })
    }

    /// A log or a traceback with the learner's own names for the files.
    pub fn with_own_names(&self, log: &str) -> String {
        let mut log = log.to_owned();
        let mut names: Vec<_> = self.names.iter().collect();
        names.sort_by_key(|(saved, _)| std::cmp::Reverse(saved.len()));
        for (saved, own) in names {
            log = log.replace(&format!("./{saved}"), saved).replace(saved, own);
        }
        log.replace(&format!("{OWN_FOLDER}/"), "")
    }
}

/// A lone file is saved under a fixed name, so that equal ones share a build. Several keep their places.
fn saved_paths(sources: &Sources) -> Vec<String> {
    if sources.others.is_empty() {
        return vec![sources.entry.language.source.name.clone()];
    }
    // Folders that hold all the files are left out, unless a path in the code names them.
    let is_needless = |folder: &&Path| {
        let mention = format!("{}/", files::name_of(folder));
        sources.files().all(|file| file.place.starts_with(folder) && !file.text.contains(&mention))
    };
    let top = sources.entry.place.ancestors().skip(1).find(is_needless).unwrap_or(Path::new(""));
    let saved = |file: &SourceFile| {
        let parts = file.place.strip_prefix(top).unwrap_or(&file.place).iter();
        // The templates put these paths inside quotes.
        let plain = |part: &std::ffi::OsStr| {
            part.to_string_lossy().replace(|c: char| c.is_control() || "\"'`\\".contains(c), "_")
        };
        format!("{OWN_FOLDER}/{}", parts.map(plain).collect::<Vec<_>>().join("/"))
    };
    sources.files().map(saved).collect()
}

fn toolchain_variables(toolchain: &Toolchain, prepared: Option<&Path>) -> Value {
    context! {
        program => toolchain.program.display().to_string(),
        prepared => prepared.map(|folder| folder.display().to_string()).unwrap_or_default(),
        ..Value::from(Serde(&toolchain.variables)),
    }
}
