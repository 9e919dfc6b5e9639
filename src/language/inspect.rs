//! Finds out, without compiling it, what a source defines.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::manifest::Language;
use super::source::SourceFile;
use super::syntax::{Callable, Definition};
use crate::model::{Kind, Signature};

/// The class that wins when several define the problem's function.
const USUAL_OWNER: &str = "Solution";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    /// The problem's function, if the source defines it so that it can be called with the problem's inputs.
    pub entry: Option<Callable>,
    /// How many parameters those take, in this language.
    pub expected_parameters: usize,
    /// Every free function and method. Local functions are left out, since no driver could call them.
    pub functions: Vec<Function>,
    pub reads_stdin: bool,
    /// Each `main`, the likeliest first.
    pub mains: Vec<Callable>,
    /// Whether it can start as a program: always, in a language that needs no `main`.
    pub can_start: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    pub required_parameters: usize,
}

/// One way to run a source.
#[derive(Clone)]
pub struct Start {
    pub kind: Kind,
    /// The problem's function or a `main`, if it was found.
    pub callable: Option<Callable>,
}

impl Language {
    pub fn keywords(&self) -> Vec<&str> {
        self.syntax.keywords.split_whitespace().collect()
    }

    /// Whether `#` starts a comment, as in Python, and not `//`.
    pub fn has_hash_comments(&self) -> bool {
        !self.syntax.blank("# comment").contains("comment")
    }
}

impl SourceFile {
    pub fn inspect(&self, signature: &Signature) -> Inspection {
        let syntax = &self.language.syntax;
        let mut spellings = vec![signature.function.clone(), signature.function.to_snake_case()];
        spellings.extend(syntax.capitalises.then(|| signature.function.to_upper_camel_case()));
        let is_named_right = |definition: &Definition| spellings.contains(&definition.entry.name);
        let required = |definition: &Definition| definition.arguments.as_ref().map(|arguments| *arguments.start());

        // Some languages pass a list as several parameters, so the starter decides how many there are.
        let in_starter = syntax.definitions(&syntax.blank(&self.language.starter(signature)));
        let expected_parameters =
            in_starter.iter().find(|own| is_named_right(own)).and_then(required).unwrap_or(signature.parameters.len());

        let text = if self.is_too_large() { "" } else { &self.text };
        let code = syntax.blank(&syntax.without_stray_characters(text));
        let definitions = syntax.definitions(&code);
        let fits = |definition: &&Definition| {
            (is_named_right(definition) || definition.entry.name.is_empty())
                && definition.arguments.as_ref().is_none_or(|arguments| arguments.contains(&expected_parameters))
        };
        let entry = definitions.iter().filter(fits).min_by_key(|definition| {
            let is_exact = required(definition) == Some(expected_parameters);
            (!is_named_right(definition), !is_exact, definition.entry.owners != [USUAL_OWNER])
        });
        let mains = self.mains(&code, &definitions);
        let listed = |definition: &Definition| {
            Some(Function { name: definition.entry.name.clone(), required_parameters: required(definition)? })
        };
        Inspection {
            entry: entry.map(|definition| definition.entry.clone()),
            expected_parameters,
            functions: definitions.iter().filter_map(listed).filter(|function| !function.name.is_empty()).collect(),
            reads_stdin: syntax.reads_stdin.is_match(&code),
            can_start: !mains.is_empty() || syntax.main.is_none(),
            mains,
        }
    }

    /// Whether it is the starter, with nothing added but lines of comment.
    pub fn is_starter(&self, signature: &Signature) -> bool {
        let code_of = |text: &str| {
            let blanked = self.language.syntax.blank(text);
            let lines = text.lines().zip(blanked.lines()).filter(|(_, code)| !code.trim().is_empty());
            lines.flat_map(|(line, _)| line.split_whitespace()).collect::<Vec<_>>().join(" ")
        };
        code_of(&self.language.starter(signature)) == code_of(&self.text)
    }

    pub(super) fn has_main(&self) -> bool {
        let code = self.language.syntax.blank(&self.text);
        !self.mains(&code, &self.language.syntax.definitions(&code)).is_empty()
    }

    fn mains(&self, code: &str, definitions: &[Definition]) -> Vec<Callable> {
        let syntax = &self.language.syntax;
        let headers = syntax.main_owner.iter().flat_map(|pattern| pattern.captures_iter(code));
        let mut likely: Vec<&str> = headers.filter_map(|header| Some(header.name("name")?.as_str())).collect();
        likely.extend(self.place.file_stem().and_then(|stem| stem.to_str()));
        let is_main = |definition: &&Definition| Some(&definition.entry.name) == syntax.main.as_ref();
        let mut mains: Vec<Callable> = definitions.iter().filter(is_main).map(|main| main.entry.clone()).collect();
        mains.sort_by_key(|main| (!likely.iter().any(|owner| main.owners == [*owner]), main.owners.len()));
        mains.dedup();
        // Where a free `main` is there, a method of that name is only a method.
        if mains.iter().any(|main| main.owners.is_empty()) {
            mains.retain(|main| main.owners.is_empty());
        }
        mains
    }
}

#[cfg(test)]
mod tests;
