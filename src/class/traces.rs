//! Signs that a problem was answered, though no solution to it was found.

use std::collections::HashMap;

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
    let mut others: Vec<&str> = problems.iter().map(|problem| problem.interface.function.as_str()).collect();
    others.remove(position);
    // A name that two problems share is no sign of either.
    let due = Some(due.as_str()).filter(|due| !others.contains(due));
    let in_code = due.and_then(|due| in_sources(sources, position, due, &others));
    in_code.or_else(|| in_other_files(work, due, is_anything_graded))
}

/// `others` are the functions of the other problems.
fn in_sources(sources: &[Examined], position: usize, due: &str, others: &[&str]) -> Option<String> {
    let written: Vec<&Examined> = sources.iter().filter(|source| !source.is_starter).collect();
    let mut uses: HashMap<&str, Uses> = HashMap::new();
    for source in &written {
        note_uses(&source.file.text, &mut uses);
    }
    for source in written {
        let (inspection, file) = (&source.inspections[position], &source.file.name);
        for Function { name, required_parameters } in &inspection.functions {
            let extends = others.iter().find_map(|other| Some(plain(name).strip_prefix(&plain(other))?.to_owned()));
            if extends.as_deref() == Some("") || name == "main" || name.starts_with("__") {
                continue;
            }
            let is_mistyped = strsim::levenshtein(&plain(name), &plain(due)) <= MAX_SLIPS.min(due.len() / 4);
            let is_named_alike = extends.is_none() && share_a_word(name, due);
            let is_no_helper = uses.get(name.as_str()).is_some_and(|uses| uses.count == 1 || uses.is_demonstrated);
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

#[derive(Default)]
struct Uses {
    /// With its definition.
    count: usize,
    /// Whether it is called with a number such as 8, where a helper would start from 0 or 1.
    is_demonstrated: bool,
}

fn note_uses<'a>(code: &'a str, uses: &mut HashMap<&'a str, Uses>) {
    for word in words_of(code) {
        uses.entry(word).or_default().count += 1;
    }
    for (at, _) in code.match_indices('(') {
        let argument = words_of(&code[at + 1..]).next().and_then(|first| first.parse::<u64>().ok());
        if let (Some(name), Some(2..)) = (words_of(&code[..at]).next_back(), argument) {
            uses.entry(name).or_default().is_demonstrated = true;
        }
    }
}

fn words_of(code: &str) -> impl DoubleEndedIterator<Item = &str> {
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
