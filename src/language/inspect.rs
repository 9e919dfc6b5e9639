//! Finds out, without compiling it, what a source defines.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::manifest::Language;
use super::syntax::{Callable, Definition};
use crate::model::Signature;

/// The class that wins when several define the problem's function.
const USUAL_OWNER: &str = "Solution";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    /// The problem's function, if the source defines it with the right number of parameters.
    pub entry: Option<Callable>,
    /// How many parameters that is, in this language.
    pub expected_parameters: usize,
    /// Every free function and method. Local functions are left out, since no driver could call them.
    pub functions: Vec<Function>,
    pub reads_stdin: bool,
    /// Whether it can start as a program: always, in a language that needs no `main`.
    pub has_main: bool,
    pub(super) main: Option<Callable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    pub name: String,
    pub required_parameters: usize,
}

impl Language {
    pub fn keywords(&self) -> Vec<&str> {
        self.syntax.keywords.split_whitespace().collect()
    }

    /// Whether `#` starts a comment, as in Python, and not `//`.
    pub fn has_hash_comments(&self) -> bool {
        !self.syntax.blank("# comment").contains("comment")
    }

    pub fn inspect(&self, source: &str, signature: &Signature) -> Inspection {
        let syntax = &self.syntax;
        let mut spellings = vec![signature.function.clone(), signature.function.to_snake_case()];
        spellings.extend(syntax.capitalises.then(|| signature.function.to_upper_camel_case()));
        let is_named_right = |definition: &&Definition| spellings.contains(&definition.entry.name);

        // Some languages pass a list as several parameters, so the starter decides how many there are.
        let in_starter = syntax.definitions(&syntax.blank(&self.starter(signature)));
        let expected_parameters =
            in_starter.iter().find(is_named_right).map_or(signature.parameters.len(), |own| own.required_parameters);

        let code = syntax.blank(&syntax.without_stray_characters(source));
        let definitions = syntax.definitions(&code);
        let entry = definitions
            .iter()
            .filter(is_named_right)
            .filter(|definition| definition.required_parameters == expected_parameters)
            .min_by_key(|definition| definition.entry.owners != [USUAL_OWNER]);
        let main = definitions.iter().find(|definition| Some(&definition.entry.name) == syntax.main.as_ref());
        Inspection {
            entry: entry.map(|definition| definition.entry.clone()),
            expected_parameters,
            reads_stdin: syntax.reads_stdin.is_match(&code),
            has_main: main.is_some() || syntax.main.is_none(),
            main: main.map(|definition| definition.entry.clone()),
            functions: definitions
                .into_iter()
                .map(|Definition { entry, required_parameters }| Function { name: entry.name, required_parameters })
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests;
