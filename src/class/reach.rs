//! Which names some functions use, directly or through each other. It goes by indentation, so it fits every language, and
//! code that is not indented only makes it find less.

use std::collections::{HashMap, HashSet};

use heck::{ToSnakeCase, ToUpperCamelCase};

pub fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Where none of `functions` is there, the sources are programs, which use all that they name twice.
pub fn from_functions<'a>(sources: impl Iterator<Item = &'a str>, functions: &[&str]) -> HashSet<&'a str> {
    let lines: Vec<&str> = sources.flat_map(str::lines).filter(|line| !matches!(line.trim(), "" | "{")).collect();
    let mut mentions: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, line) in lines.iter().enumerate() {
        for word in words_of(line) {
            mentions.entry(word).or_default().push(at);
        }
    }
    let spellings =
        functions.iter().flat_map(|name| [name.to_string(), name.to_snake_case(), name.to_upper_camel_case()]);
    let mut waiting: Vec<&str> = spellings.filter_map(|name| Some(*mentions.get_key_value(name.as_str())?.0)).collect();
    if waiting.is_empty() {
        return mentions.into_iter().filter(|(_, lines)| lines.len() > 1).map(|(word, _)| word).collect();
    }
    let (mut reached, mut was_read) = (HashSet::new(), vec![false; lines.len()]);
    while let Some(name) = waiting.pop() {
        for &start in mentions[name].iter().filter(|&&at| defines(lines[at], name)) {
            let is_inside = |&at: &usize| at == start || indent(lines[at]) > indent(lines[start]);
            for at in (start..lines.len()).take_while(is_inside) {
                if std::mem::replace(&mut was_read[at], true) {
                    break;
                }
                waiting.extend(words_of(lines[at]).filter(|word| reached.insert(*word)));
            }
        }
    }
    reached
}

/// The name is the last word before the line's first bracket or sign, after a keyword or a type.
fn defines(line: &str, name: &str) -> bool {
    let head = line.split(['(', '=', '{']).next().unwrap_or_default();
    let is_statement = words_of(head).next().is_some_and(|first| ["return", "for", "if", "while"].contains(&first));
    !is_statement
        && words_of(head).last() == Some(name)
        && (words_of(head).count() > 1 || line.trim_end().ends_with('{'))
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
