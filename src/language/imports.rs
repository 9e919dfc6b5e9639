//! How one file of a solution names another.

use std::collections::BTreeSet;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Deserialize;

use super::pattern::Pattern;
use super::template::render_lines;

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ImportRules {
    /// Of files that can be part of a solution, but never its entry.
    pub(super) extensions: Vec<String>,
    paths: Vec<PathRule>,
    /// Finds in a failed build's log each `name` that no file defines.
    undefined: Option<Pattern>,
    /// Finds in a source each `name` that it defines for other files.
    defines: Option<Pattern>,
    /// Finds in a source the code by which it may change other files, though none of them names it.
    joins: Option<Pattern>,
    /// Matches the names of files that the toolchain leaves out.
    ignored: Option<Pattern>,
    /// Finds in a build's log or a crash the `name` of a library that is not there.
    missing_library: Option<Pattern>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct PathRule {
    find: Pattern,
    /// Templates over the groups of `find` and the file's `own_stem`. Each line that they give is a path that the import may mean.
    files: Vec<String>,
}

impl ImportRules {
    /// The paths that the imports in `source` may mean. `code` is `source` with comments and strings blanked.
    pub(super) fn paths(&self, stem: &str, source: &str, code: &str) -> BTreeSet<String> {
        let mut paths = BTreeSet::new();
        for rule in &self.paths {
            for found in rule.find.captures_iter(source) {
                let Some(whole) = found.get(0) else { continue };
                let start = whole.end() - whole.as_str().trim_start().len();
                if code.as_bytes().get(start) == Some(&b' ') {
                    continue;
                }
                let variables = context! { own_stem => stem, ..Value::from(Serde(rule.find.groups(&found))) };
                paths.extend(rule.files.iter().flat_map(|template| render_lines(template, &variables)));
            }
        }
        paths
    }

    pub fn undefined_names(&self, log: &str) -> BTreeSet<String> {
        names(&self.undefined, log)
    }

    pub(super) fn defined_names(&self, code: &str) -> BTreeSet<String> {
        names(&self.defines, code)
    }

    pub(super) fn can_be_joined(&self) -> bool {
        self.joins.is_some()
    }

    /// The words of the code that `joins` finds.
    pub(super) fn joining_words(&self, code: &str) -> BTreeSet<String> {
        let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
        names(&self.joins, code).iter().flat_map(|code| code.split(is_gap)).map(str::to_owned).collect()
    }

    pub(super) fn ignores(&self, file_name: &str) -> bool {
        self.ignored.as_ref().is_some_and(|pattern| pattern.is_match(file_name))
    }

    pub(super) fn missing_library(&self, log: &str) -> Option<String> {
        names(&self.missing_library, log).pop_first()
    }
}

/// Any group of the pattern may hold the name.
fn names(pattern: &Option<Pattern>, text: &str) -> BTreeSet<String> {
    let matches = pattern.iter().flat_map(|pattern| pattern.captures_iter(text));
    matches.filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str().to_owned())).collect()
}
