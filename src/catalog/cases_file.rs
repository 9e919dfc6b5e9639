//! `testcases/<id>.toml`. The comments on the fields are also the help that editors show.

use std::collections::{BTreeMap, HashMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::spanned::Spanned;
use super::toml_file::TomlFile;
use super::{ID_RULE, is_id};
use crate::error::Result;
use crate::model::{Answer, Case, Goal, Group, Points, Problem, Reference, Scoring, Value};
use crate::solver::Task;
use crate::text;

/// The groups and cases of a problem.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CasesFile {
    /// The version of this file's format.
    format: Option<Spanned<u32>>,
    #[serde(default)]
    group: Vec<GroupEntry>,
    #[serde(default)]
    case: Vec<CaseEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct GroupEntry {
    name: Spanned<String>,
    /// What the whole group is worth.
    #[serde(default)]
    points: Points,
    #[serde(default)]
    scoring: Scoring,
    /// Whether reports show only the verdicts of its cases.
    #[serde(default)]
    hidden: bool,
    /// Earlier groups that must pass, or this one is skipped.
    #[serde(default)]
    requires: Vec<Spanned<String>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table")]
struct CaseEntry {
    id: Spanned<String>,
    group: Spanned<String>,
    /// A value for each of the problem's inputs.
    input: Spanned<BTreeMap<Spanned<String>, Spanned<Value>>>,
    /// The right answer. Without it, the reference computes one.
    expected: Option<Spanned<Value>>,
}

/// Adds the groups and cases to `problem`.
pub fn load(problem: &mut Problem, source: &TomlFile) -> Result<()> {
    let file: CasesFile = source.parse()?;
    source.check_format(&file.format);
    if file.group.is_empty() {
        source.fault(0..0, "this file needs at least one [[group]] and one [[case]]");
        return source.finish(());
    }
    let names = || file.group.iter().map(|group| group.name.get_ref().as_str());
    check_ids(source, "group", file.group.iter().map(|group| &group.name));
    check_ids(source, "case", file.case.iter().map(|case| &case.id));
    let positions: HashMap<&str, usize> = names().zip(0..).collect();
    let find_group = |name: &Spanned<String>| {
        let position = positions.get(name.get_ref().as_str()).copied();
        if position.is_none() {
            source.fault(name.span(), text::unknown("group", name.get_ref(), names()));
        }
        position
    };
    for (position, entry) in file.group.iter().enumerate() {
        let earlier = |name: &Spanned<String>| {
            let required = find_group(name)?;
            if required >= position {
                source.fault(name.span(), "a group can require only groups that come before it");
            }
            Some(required)
        };
        let GroupEntry { points, scoring, hidden, .. } = *entry;
        let requires = entry.requires.iter().filter_map(earlier).collect();
        problem.groups.push(Group { name: entry.name.to_string(), points, scoring, hidden, requires });
    }
    for entry in file.case {
        let group = find_group(&entry.group).unwrap_or(0);
        if let Some(input) = input(problem, source, &entry) {
            check_expected(problem, source, &entry, &input);
            let expected = entry.expected.map(Spanned::into_inner);
            problem.cases.push(Case { id: entry.id.into_inner(), group, input: input.into(), expected });
        }
    }
    problem.cases.sort_by_key(|case| case.group);
    source.finish(())
}

/// Ids that differ only in letter case would be one file on macOS and Windows.
fn check_ids<'a>(source: &TomlFile, what: &str, ids: impl Iterator<Item = &'a Spanned<String>>) {
    let mut seen = HashSet::new();
    for id in ids {
        if what == "case" && !is_id(id.get_ref()) {
            source.fault(id.span(), ID_RULE);
        } else if !seen.insert(id.get_ref().to_lowercase()) {
            source.fault(id.span(), format!("there is already a {what} `{id}`; give this one another name"));
        }
    }
}

fn input(problem: &Problem, source: &TomlFile, entry: &CaseEntry) -> Option<Vec<Value>> {
    let table = entry.input.get_ref();
    let names = || problem.interface.inputs.iter().map(|input| input.name.as_str());
    let unknown: Vec<_> = table.keys().filter(|key| names().all(|name| name != key.get_ref())).collect();
    for key in &unknown {
        source.fault(key.span(), text::unknown("input", key.get_ref(), names()));
    }
    let mut values = Vec::new();
    for input in &problem.interface.inputs {
        let name = input.name.as_str();
        let Some(value) = table.iter().find_map(|(key, value)| (key.get_ref() == name).then_some(value)) else {
            if unknown.is_empty() {
                source.fault(entry.input.span(), format!("the input `{name}` is missing"));
            }
            continue;
        };
        let fault = match value.get_ref().check_type(&input.ty) {
            Err(cause) => Some(format!("`{name}` must be {}: {cause}", input.ty)),
            Ok(()) => input
                .constraints
                .violations(name, value.get_ref())
                .into_iter()
                .next()
                .map(|broken| format!("{}; change the case, or the constraint in problem.toml", broken.message)),
        };
        match fault {
            Some(fault) => source.fault(value.span(), fault),
            None => values.push(value.get_ref().clone()),
        }
    }
    (values.len() == problem.interface.inputs.len()).then_some(values)
}

fn check_expected(problem: &Problem, source: &TomlFile, entry: &CaseEntry, input: &[Value]) {
    let mut board_size = None;
    if let Some(spec) = problem.solver() {
        match Task::new(spec, input) {
            Ok(task) => board_size = (spec.goal == Goal::List).then_some(task.puzzle.size),
            Err(cause) => source.fault(entry.input.span(), cause),
        }
    }
    let Some(expected) = &entry.expected else {
        if matches!(problem.reference, Reference::Stored) {
            source.fault(
                entry.id.span(),
                "this case needs `expected`, since problem.toml has no [reference] to compute it",
            );
        }
        return;
    };
    if let Err(cause) = expected.get_ref().check_type(&problem.interface.returns) {
        source.fault(expected.span(), format!("`expected` must be {}: {cause}", problem.interface.returns));
    } else if let Some(size) = board_size.filter(|&size| Answer::packed(expected.get_ref(), size).is_none()) {
        source.fault(expected.span(), format!("each board must have {size} rows of {size} squares, in `Q` and `.`"));
    }
}
