//! Finds the functions of a source by a manifest's patterns, without compiling it.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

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
    /// One with no group `name` finds a function that is the file's only export.
    functions: Vec<Pattern>,
    /// Each binds a `name`, or a list of them, at the top level to what may be a function: to `target`, if it has that group.
    #[serde(default)]
    aliases: Vec<Pattern>,
    /// Whether the function's name may start with a capital, as an exported one does in Go.
    #[serde(default)]
    pub capitalises: bool,
    owner: Option<Pattern>,
    /// A parameter that takes no argument, such as `self`.
    uncounted_parameter: Option<Pattern>,
    optional_parameter: Option<Pattern>,
    /// A parameter that takes any number of arguments.
    rest_parameter: Option<Pattern>,
    pub reads_stdin: Pattern,
    pub main: Option<String>,
    /// Finds the `name` of a class whose `main` is likelier to be the program's than another's.
    pub main_owner: Option<Pattern>,
    pub keywords: String,
}

/// Where a driver finds a function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Callable {
    /// Empty for a function with no name.
    pub name: String,
    /// The classes around it, outermost first; none for a free function.
    pub owners: Vec<String>,
}

pub(super) struct Definition {
    pub entry: Callable,
    /// How many arguments it can be called with; `None` where only running the source would tell.
    pub arguments: Option<RangeInclusive<usize>>,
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
            let name = found.name("name").map_or("", |name| name.as_str());
            let start = found.name("name").or(found.get(0))?.start();
            let mut owners = owners_of(blocks.at(start), &blocks, &owner_names)?;
            owners.extend(found.name("owner").map(|owner| owner.as_str().to_owned()));
            let arguments = Some(self.count_arguments(found.name("parameters")?.as_str()));
            (!self.is_keyword(name))
                .then(|| Definition { entry: Callable { name: name.to_owned(), owners }, arguments })
        };
        let mut definitions: Vec<_> =
            self.functions.iter().flat_map(|pattern| pattern.captures_iter(code)).filter_map(define).collect();
        definitions.extend(self.aliases(code, &blocks, &definitions));
        definitions
    }

    fn aliases(&self, code: &str, blocks: &Blocks, definitions: &[Definition]) -> Vec<Definition> {
        let free = definitions.iter().filter(|definition| definition.entry.owners.is_empty());
        let known: HashMap<&str, _> = free.map(|own| (own.entry.name.as_str(), &own.arguments)).collect();
        let mut aliases = Vec::new();
        for found in self.aliases.iter().flat_map(|pattern| pattern.captures_iter(code)) {
            if found.get(0).is_none_or(|whole| blocks.at(whole.start()) != TOP_LEVEL) {
                continue;
            }
            let arguments =
                found.name("target").and_then(|target| known.get(target.as_str())).and_then(|&known| known.clone());
            // An item of a list is `name`, `other as name` or `name: other`.
            for item in found.name("name").map_or("", |names| names.as_str()).split(',') {
                let name = item.split(':').next().and_then(|bound| bound.split_whitespace().last()).unwrap_or_default();
                if !name.is_empty() || found.name("name").is_none() {
                    aliases.push(Definition {
                        entry: Callable { name: name.to_owned(), owners: Vec::new() },
                        arguments: arguments.clone(),
                    });
                }
            }
        }
        aliases
    }

    /// The blocks whose functions can be called from outside. One with no name adds nothing to a function's path.
    fn owner_names<'a>(&self, code: &'a str, blocks: &Blocks) -> HashMap<BlockId, Option<&'a str>> {
        let headers = self.owner.iter().flat_map(|pattern| pattern.captures_iter(code));
        headers
            .filter_map(|header| Some((blocks.at(header.get(0)?.end()), header.name("name").map(|name| name.as_str()))))
            .collect()
    }

    fn count_arguments(&self, parameters: &str) -> RangeInclusive<usize> {
        let (mut least, mut most) = (0, 0_usize);
        for parameter in without_bracket_contents(parameters).split(',').map(str::trim) {
            let is = |rule: &Option<Pattern>| rule.as_ref().is_some_and(|rule| rule.is_match(parameter));
            if is(&self.rest_parameter) {
                most = usize::MAX;
            } else if !parameter.is_empty() && !is(&self.uncounted_parameter) {
                most = most.saturating_add(1);
                least += usize::from(!is(&self.optional_parameter));
            }
        }
        least..=most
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
