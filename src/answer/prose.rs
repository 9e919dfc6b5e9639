//! What a line of text around the boards means.

use super::tokens::{self, Token};

const PLURALS: [&str; 9] =
    ["solutions", "boards", "ways", "arrangements", "placements", "configurations", "results", "answers", "solns"];
const TOTALS: [&str; 3] = ["total", "count", "found"];
const REQUESTS: [&str; 8] = ["enter", "input", "type", "give", "choose", "please", "what", "how"];
const SIZES: [&str; 6] = ["n", "size", "queens", "number", "board", "dimension"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A run of one of `-=*_`.
    Rule,
    /// Part of a table drawn around the squares.
    Border,
    /// Could be a row with something wrong in it.
    Damaged,
    Prompt,
    /// A number alone: a count, or the label of the next board.
    Number(u64),
    /// States how many boards there are.
    Count(u64),
    Heading,
}

pub fn classify(line: &str, size: usize) -> Line {
    let symbols: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
    if symbols.iter().all(|&c| c == symbols[0] && "-=*_".contains(c)) {
        return Line::Rule;
    }
    if symbols.contains(&'+') && symbols.iter().all(|c| "+-=".contains(*c)) {
        return Line::Border;
    }
    if let Ok(number) = line.parse::<u64>()
        && number.to_string() == line
    {
        return Line::Number(number);
    }
    let lowered = line.to_lowercase().replace("(s)", "s");
    let words = words(&lowered);
    let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
    let about_boards = words.iter().any(|word| is_singular(word) && *word != "board") || has(&PLURALS);
    if could_be_a_row(line, size) {
        Line::Damaged
    } else if let Some(count) = stated_count(&words, size) {
        Line::Count(count)
    } else if (about_boards && has(&["no", "not", "none", "zero", "t"]))
        || has(&["impossible", "unsolvable"])
        || lowered.contains("not possible")
    {
        Line::Count(0)
    } else if !about_boards && !has(&["error", "invalid"]) && (has(&REQUESTS) || asks_for_the_size(line, &words)) {
        Line::Prompt
    } else {
        Line::Heading
    }
}

fn asks_for_the_size(line: &str, words: &[&str]) -> bool {
    line.ends_with([':', '=', '?', '>']) && (words.is_empty() || words.iter().any(|word| SIZES.contains(word)))
}

fn is_singular(word: &str) -> bool {
    PLURALS.iter().any(|plural| plural.strip_suffix('s') == Some(word))
}

/// Words and numbers, with `:` and `=` as words of their own. `0.5` and `8-queens` stay whole, so are no count.
fn words(line: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for piece in line.split_inclusive([':', '=']) {
        let parts = piece.split(|c: char| !c.is_alphanumeric() && !".-,".contains(c));
        words.extend(parts.map(|word| word.trim_matches(['.', '-', ','])).filter(|word| !word.is_empty()));
        if piece.ends_with([':', '=']) {
            words.push(":");
        }
    }
    words
}

fn stated_count(words: &[&str], size: usize) -> Option<u64> {
    let word = |index: Option<usize>| index.and_then(|index| words.get(index)).copied().unwrap_or_default();
    let is_total = |word: &str| PLURALS.contains(&word) || TOTALS.contains(&word);
    (0..words.len()).find_map(|at| {
        let number: u64 = words[at].replace(',', "").parse().ok()?;
        let before = word(at.checked_sub(1));
        let labelled = matches!(before, ":" | "is" | "are");
        let label = if labelled { word(at.checked_sub(2)) } else { before };
        let after = &words[at + 1..];
        let after_prompt = labelled && words[..at].iter().any(|word| REQUESTS.contains(word));
        if (label == "n" && !after_prompt)
            || is_singular(label)
            || matches!(after.first(), Some(&("queens" | "x" | "by")))
        {
            return None;
        }
        let names_boards = |word: &&str| PLURALS.contains(word) || (number == 1 && is_singular(word));
        let noun_follows =
            after.iter().take(3).take_while(|word| word.chars().all(char::is_alphabetic)).any(names_boards);
        // "Solutions for size: 8" and "Enter n: 8" may only repeat the input.
        let ends_a_sentence = labelled && after.is_empty() && number != size as u64;
        let about_time = words.iter().any(|word| matches!(*word, "time" | "calls" | "steps" | "nodes" | "backtracks"));
        let about_count = after_prompt || words[..at].iter().any(|word| is_total(word));
        let follows_its_label = is_total(label) && (after.is_empty() || labelled);
        (noun_follows || (!about_time && (follows_its_label || (ends_a_sentence && about_count)))).then_some(number)
    })
}

/// Leniency must never make a wrong answer pass, so anything like a row is not passed over.
fn could_be_a_row(line: &str, size: usize) -> bool {
    let resembles = |text: &str| {
        let length = text.chars().count();
        let mut foreign: Vec<char> = text.chars().filter(|c| !matches!(c, 'Q' | '.')).collect();
        let squares = length - foreign.len();
        foreign.sort_unstable();
        foreign.dedup();
        let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
        let mostly_squares = squares >= 2 && squares * 2 >= length && (text.contains('Q') || length == size);
        mostly_squares || (length == size && size >= 4 && foreign.len() <= 2 && (squares > 0 || !is_number))
    };
    let tokens: Vec<(Token, &str)> = tokens::contents(line).collect();
    let pieces =
        || tokens.iter().filter(|(token, _)| !matches!(token, Token::Open | Token::Close)).map(|(_, text)| *text);
    let joined: String = pieces().collect();
    let is_list = matches!(
        tokens[..],
        [(Token::Open, _), (Token::Quoted, _), ..] | [(Token::Open, _), (Token::Open, _), (Token::Quoted, _), ..]
    );
    let is_binary_row = joined.len() == size && size >= 4 && joined.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    is_list || is_binary_row || resembles(&joined) || pieces().any(|piece| piece.contains('Q') && resembles(piece))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_told_from_other_numbers() {
        let count = Line::Count;
        for (line, meaning) in [
            ("Found 92 distinct solutions for n = 8.", count(92)),
            ("8-Queens has 1 solution", count(1)),
            ("Total solutions for 8 queens: 92", count(92)),
            ("Number of solutions = 8", count(8)),
            ("Total: 73,712", count(73712)),
            ("Enter n: 92", count(92)),
            ("Solution does not exist", count(0)),
            ("No solutions for n = 3", count(0)),
            ("Enter n: 8", Line::Prompt),
            ("N =", Line::Prompt),
            ("Solution 3 of 92:", Line::Heading),
            ("Solution: 3", Line::Heading),
            ("--- Board #3 ---", Line::Heading),
            ("Solutions for n = 8:", Line::Heading),
            ("All 8 queens solutions", Line::Heading),
            ("Total time: 3", Line::Heading),
            ("Found solutions in 0.25 s", Line::Heading),
            ("N-Queens", Line::Heading),
            ("Solving...", Line::Heading),
            (".Q..x...", Line::Damaged),
            ("x Q x x x x x x", Line::Damaged),
            ("0 1 0 0 0 0 0 0", Line::Damaged),
        ] {
            assert_eq!(classify(line, 8), meaning, "{line}");
        }
    }
}
