//! Finds the functions of a source by a manifest's patterns, without compiling it.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::blocks::{BlockId, BlockStyle, Blocks, TOP_LEVEL};
use super::pattern::Pattern;

/// A function inside more classes than this counts as out of reach, which keeps the search linear.
const MAX_NESTING: usize = 8;

const NO_BREAK_SPACE: char = '\u{a0}';

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SyntaxRules {
    /// A match may start with the group `code`, which only shows where it is, and is not blanked.
    comments_and_strings: Pattern,
    blocks: BlockStyle,
    functions: Vec<Pattern>,
    /// Gives the free function `target` a second `name`.
    alias: Option<Pattern>,
    /// Whether the function's name may start with a capital, as an exported one does in Go.
    #[serde(default)]
    pub capitalises: bool,
    owner: Option<Pattern>,
    uncounted_parameter: Option<Pattern>,
    pub reads_stdin: Pattern,
    pub main: Option<String>,
    pub keywords: String,
}

/// Where a driver finds a function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Callable {
    pub name: String,
    /// The classes around it, outermost first; none for a free function.
    pub owners: Vec<String>,
}

pub(super) struct Definition {
    pub entry: Callable,
    pub required_parameters: usize,
}

impl SyntaxRules {
    /// Drops a byte order mark, and turns a web page's no-break spaces into plain ones, except in strings.
    pub(super) fn without_stray_characters(&self, source: &str) -> String {
        let source = source.strip_prefix('\u{feff}').unwrap_or(source);
        if !source.contains(NO_BREAK_SPACE) {
            return source.to_owned();
        }
        let in_code: HashSet<usize> = self.blank(source).match_indices(NO_BREAK_SPACE).map(|(at, _)| at).collect();
        source.char_indices().map(|(at, character)| if in_code.contains(&at) { ' ' } else { character }).collect()
    }

    pub(super) fn is_keyword(&self, word: &str) -> bool {
        self.keywords.split_whitespace().any(|keyword| keyword == word)
    }

    /// Turns comments and strings into spaces, keeping every line break and byte offset.
    pub(super) fn blank(&self, source: &str) -> String {
        let to_spaces = |found: &regex_lite::Captures| -> String {
            let code = found.name("code").map_or("", |code| code.as_str());
            let spaces = found[0].bytes().skip(code.len()).map(|byte| if byte == b'\n' { '\n' } else { ' ' });
            code.chars().chain(spaces).collect()
        };
        self.comments_and_strings.replace_all(source, to_spaces).into_owned()
    }

    pub(super) fn definitions(&self, code: &str) -> Vec<Definition> {
        let blocks = Blocks::find(code, self.blocks);
        let owner_names = self.owner_names(code, &blocks);
        let define = |found: regex_lite::Captures| {
            let name = found.name("name").filter(|name| !self.is_keyword(name.as_str()))?;
            let mut owners = owners_of(blocks.at(name.start()), &blocks, &owner_names)?;
            owners.extend(found.name("owner").map(|owner| owner.as_str().to_owned()));
            Some(Definition {
                entry: Callable { name: name.as_str().to_owned(), owners },
                required_parameters: self.count_required(found.name("parameters")?.as_str()),
            })
        };
        let mut definitions: Vec<_> =
            self.functions.iter().flat_map(|pattern| pattern.captures_iter(code)).filter_map(define).collect();
        definitions.extend(self.aliases(code, &blocks, &definitions));
        definitions
    }

    fn aliases(&self, code: &str, blocks: &Blocks, definitions: &[Definition]) -> Vec<Definition> {
        let free = definitions.iter().filter(|definition| definition.entry.owners.is_empty());
        let counts: HashMap<&str, usize> = free.map(|own| (own.entry.name.as_str(), own.required_parameters)).collect();
        let define = |found: regex_lite::Captures| {
            let name = found.name("name").filter(|name| blocks.at(name.start()) == TOP_LEVEL)?;
            Some(Definition {
                entry: Callable { name: name.as_str().to_owned(), owners: Vec::new() },
                required_parameters: *counts.get(found.name("target")?.as_str())?,
            })
        };
        self.alias.iter().flat_map(|pattern| pattern.captures_iter(code)).filter_map(define).collect()
    }

    /// The blocks whose functions can be called from outside. One with no name adds nothing to a function's path.
    fn owner_names<'a>(&self, code: &'a str, blocks: &Blocks) -> HashMap<BlockId, Option<&'a str>> {
        let headers = self.owner.iter().flat_map(|pattern| pattern.captures_iter(code));
        headers
            .filter_map(|header| Some((blocks.at(header.get(0)?.end()), header.name("name").map(|name| name.as_str()))))
            .collect()
    }

    fn count_required(&self, parameters: &str) -> usize {
        let is_uncounted = |text: &str| self.uncounted_parameter.as_ref().is_some_and(|rule| rule.is_match(text));
        let outline = without_bracket_contents(parameters);
        outline.split(',').map(str::trim).filter(|text| !text.is_empty() && !is_uncounted(text)).count()
    }
}

/// The names around a block, or `None` if it lies inside something other than classes.
fn owners_of(mut block: BlockId, blocks: &Blocks, names: &HashMap<BlockId, Option<&str>>) -> Option<Vec<String>> {
    let mut owners = Vec::new();
    for _ in 0..=MAX_NESTING {
        if block == TOP_LEVEL {
            owners.reverse();
            return Some(owners);
        }
        owners.extend(names.get(&block)?.map(str::to_owned));
        block = blocks.parent(block);
    }
    None
}

/// Drops the commas that do not separate parameters, as in `Map<K, V>` and `seen=(1, 2)`.
fn without_bracket_contents(parameters: &str) -> String {
    let mut outline = String::new();
    let mut depth = 0_usize;
    // Shifts and arrows are not brackets.
    for character in parameters.replace("<<", " ").replace("=>", " ").replace("->", " ").chars() {
        if depth == 0 {
            outline.push(character);
        }
        match character {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    outline
}
