//! The editor, with its choice of language and its ways to run.

use std::env;

use maud::{Markup, html};
use serde_json::json;

use super::input_fields;
use crate::language::Language;
use crate::model::Problem;

pub fn workbench(problem: &Problem) -> Markup {
    let languages: Vec<_> = Language::all()
        .map(|language| {
            json!({
                "name": language.name,
                "title": language.title,
                "extensions": language.extensions,
                "keywords": language.keywords(),
                "hashComments": language.has_hash_comments(),
                "file": language.file_name(&problem.id),
                "found": !language.toolchain.candidates().is_empty(),
            })
        })
        .collect();
    let settings = json!({
        "languages": languages,
        "lastWritten": Language::last_written(&problem.id).map(|language| &language.name),
        "folder": env::current_dir().unwrap_or_default().to_string_lossy(),
    });
    html! {
        div #workbench .pane data-settings=(settings) {
            div.bar {
                select #language aria-label="Language" {}
                code #file .quiet {}
                span #saving .quiet.small {}
            }
            div #conflict .bar role="alert" hidden {
                span { "This file was changed in another editor. Your text here is not saved." }
                button #take-theirs { "Load the file" }
                button #keep-mine { "Overwrite it" }
            }
            div #editor {
                div.sheet {
                    pre.gutter aria-hidden="true" {}
                    div.layers {
                        pre.coloured aria-hidden="true" {}
                        textarea aria-label="Your solution" aria-describedby="keys" wrap="off" spellcheck="false"
                            autocapitalize="off" autocomplete="off" readonly {}
                    }
                }
            }
            form #own-input .bar { (input_fields(problem)) button { "Run this input" } }
            div.bar {
                span #keys .quiet.small { "Ctrl-Enter runs; add Shift to submit." br; "Esc, then Tab, leaves the editor." }
                button #run { "Run examples" }
                button #submit .primary { "Submit" }
            }
        }
    }
}
