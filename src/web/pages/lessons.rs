//! Hints, editorial and solutions. Each is `None` where the problem has none.

use maud::{Markup, html};

use crate::catalog::Catalog;
use crate::error::Result;
use crate::files;
use crate::language::Language;
use crate::model::Problem;
use crate::report::html::markdown;

pub fn hints(problem: &Problem) -> Option<Markup> {
    let hints = html! {
        p.quiet { "Each hint gives away more than the one before." }
        @for (index, hint) in problem.hints.iter().enumerate() {
            details.fold { summary { "Hint " (index + 1) } div.prose { (markdown(hint, &problem.id)) } }
        }
    };
    (!problem.hints.is_empty()).then_some(hints)
}

pub fn editorial(catalog: &Catalog, problem: &Problem) -> Option<Markup> {
    Some(match catalog.editorial(&problem.id).transpose()? {
        Ok(text) => html! { div.prose { (markdown(&text, &problem.id)) } },
        Err(error) => html! { pre.bad { (error) } },
    })
}

pub fn solutions(catalog: &Catalog, problem: &Problem) -> Result<Option<Markup>> {
    let accepted = catalog.solutions(&problem.id, "accepted")?;
    let mut known: Vec<_> =
        accepted.iter().filter_map(|file| Some((Language::of_file(file.path.as_ref()).ok()?, file))).collect();
    known.sort_by_key(|(language, _)| &language.title);
    let solutions = html! {
        @for (language, file) in &known {
            details.fold {
                summary { (language.title) " " span.quiet { (files::name_of(file.path.as_ref())) } }
                pre { code class={ "language-" (language.name) } { (file.text) } }
            }
        }
    };
    Ok((!known.is_empty()).then_some(solutions))
}
