//! Signs that a problem was answered, though no solution to it was found.

use heck::ToSnakeCase;

use super::candidates::Examined;
use super::names::plain;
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
    let due = &problems[position].interface.function;
    let is_shared = problems.iter().filter(|problem| problem.interface.function == *due).count() > 1;
    let written = || sources.iter().filter(|source| !source.is_starter);
    let calls =
        |name: &str| written().map(|source| words_of(&source.file.text).filter(|word| *word == name).count()).sum();
    for source in written().filter(|_| !is_shared) {
        let inspection = &source.inspections[position];
        let is_meant = |function: &&Function| {
            let is_for_another = |problem: &&Problem| {
                problem.interface.function != *due
                    && plain(&function.name).starts_with(&plain(&problem.interface.function))
            };
            let has_fitting_parameters = function.required_parameters == inspection.expected_parameters;
            !problems.iter().any(is_for_another)
                && (strsim::levenshtein(&plain(&function.name), &plain(due)) <= MAX_SLIPS.min(due.len() / 4)
                    || (has_fitting_parameters
                        && (share_a_word(&function.name, due) || is_idle(function, calls(&function.name)))))
        };
        let name = &source.file.name;
        if let Some(function) = inspection.functions.iter().find(is_meant) {
            let near = &function.name;
            return Some(format!(
                "`{near}` in {name} may be meant as `{due}`; mend its name and parameters, or remove it"
            ));
        }
        if mentions(&source.file.text, due) {
            return Some(format!(
                "{name} has `{due}` in a form that cannot be called; make it a function, or remove it"
            ));
        }
    }
    let may_hold_it = |file: &&Neighbour| {
        !is_anything_graded || (!is_shared && files::read_text(&file.path, MIB).is_ok_and(|text| mentions(&text, due)))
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

fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn mentions(code: &str, function: &str) -> bool {
    let in_snake_case = function.to_snake_case();
    words_of(code).any(|word| word == function || word == in_snake_case)
}

fn share_a_word(first: &str, second: &str) -> bool {
    let (first, second) = (first.to_snake_case(), second.to_snake_case());
    first.split('_').any(|word| word.len() > 3 && second.split('_').any(|other| other == word))
}

/// Nothing calls it, so it is no helper. `mentions` counts its definition.
fn is_idle(function: &Function, mentions: usize) -> bool {
    mentions == 1 && function.name != "main" && !function.name.starts_with("__")
}
