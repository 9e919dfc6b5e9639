//! Signs that a problem was answered, though no solution to it was found.

use heck::ToSnakeCase;

use super::candidates::Examined;
use super::names::plain;
use super::reach::{self, words_of};
use super::work::Work;
use crate::files::{self, MIB};
use crate::language::{Function, Language, Neighbour};
use crate::model::Problem;
use crate::text::listed;

/// Letters by which a mistyped name may differ.
const MAX_SLIPS: usize = 2;

/// Why the problem at `position` is not known to be unanswered. `is_anything_graded` is about the whole hand-in.
pub fn doubt(
    work: &Work,
    sources: &[Examined],
    problems: &[&Problem],
    position: usize,
    is_anything_graded: bool,
) -> Option<String> {
    in_sources(sources, problems, position)
        .or_else(|| in_other_files(work, own_function(problems, position), is_anything_graded))
}

/// A name that two problems share is no sign of either.
fn own_function<'p>(problems: &[&'p Problem], position: usize) -> Option<&'p str> {
    let name = &problems[position].interface.function;
    (problems.iter().filter(|problem| problem.interface.function == *name).count() == 1).then_some(name)
}

/// A function that may be meant as the problem's.
pub fn in_sources(sources: &[Examined], problems: &[&Problem], position: usize) -> Option<String> {
    let due = own_function(problems, position)?;
    let others: Vec<&str> =
        problems.iter().map(|problem| problem.interface.function.as_str()).filter(|name| *name != due).collect();
    let written: Vec<&Examined> = sources.iter().filter(|source| !source.is_starter).collect();
    let helpers = reach::from_functions(written.iter().map(|source| source.file.text.as_str()), &others);
    for source in written {
        let (inspection, file) = (&source.inspections[position], &source.file.name);
        for Function { name, required_parameters } in &inspection.functions {
            let extends = others.iter().find_map(|other| Some(plain(name).strip_prefix(&plain(other))?.to_owned()));
            if extends.as_deref() == Some("") || name == "main" || name.starts_with("__") {
                continue;
            }
            let is_mistyped = strsim::levenshtein(&plain(name), &plain(due)) <= MAX_SLIPS.min(due.len() / 4);
            let is_named_alike = extends.is_none() && share_a_word(name, due);
            let is_no_helper = !helpers.contains(name.as_str());
            if name == due && *required_parameters != inspection.expected_parameters {
                return Some(format!(
                    "`{name}` in {file} has other parameters than the problem's; mend them, or remove it"
                ));
            }
            if is_mistyped
                || (*required_parameters == inspection.expected_parameters && (is_named_alike || is_no_helper))
            {
                return Some(format!(
                    "`{name}` in {file} may be meant as `{due}`; mend its name and parameters, or remove it"
                ));
            }
        }
        if mentions(&source.file.text, due) {
            return Some(format!(
                "{file} has `{due}` in a form that cannot be called; make it a function, or remove it"
            ));
        }
    }
    None
}

fn in_other_files(work: &Work, due: Option<&str>, is_anything_graded: bool) -> Option<String> {
    let may_hold_it = |file: &&Neighbour| {
        !is_anything_graded
            || due.is_some_and(|due| files::read_text(&file.path, MIB).is_ok_and(|text| mentions(&text, due)))
    };
    let is_header = |file: &&Neighbour| {
        Language::of_file(&file.place).is_err() && Language::all().any(|language| language.can_use(&file.place))
    };
    let hidden = work.hidden_code.iter().chain(work.files.iter().filter(is_header)).filter(may_hold_it);
    let mut places: Vec<&String> = hidden.map(|file| &file.name).collect();
    if places.is_empty() && work.files.is_empty() {
        places.extend(&work.clutter);
    }
    (!places.is_empty()).then(|| {
        format!(
            "no solution was found, but there is {}; save the solution as a source file, or remove that",
            listed(places)
        )
    })
}

fn mentions(code: &str, function: &str) -> bool {
    let in_snake_case = function.to_snake_case();
    words_of(code).any(|word| word == function || word == in_snake_case)
}

fn share_a_word(first: &str, second: &str) -> bool {
    let (first, second) = (first.to_snake_case(), second.to_snake_case());
    first.split('_').any(|word| word.len() > 3 && second.split('_').any(|other| other == word))
}
