//! What a line of text around the boards means.

use crate::answer::tokens::{self, Token};

const PLURALS: [&str; 9] =
    ["solutions", "boards", "ways", "arrangements", "placements", "configurations", "results", "answers", "solns"];
const TOTALS: [&str; 3] = ["total", "count", "found"];
const REQUESTS: [&str; 8] = ["enter", "input", "type", "give", "choose", "please", "what", "how"];
const SIZES: [&str; 7] = ["n", "size", "queen", "queens", "number", "board", "dimension"];
/// Words that may stand in the label of a count. Any other, as in "total attempts", counts something else.
const FILLERS: &str = ": a an the of for to on with is are was were there no place problem puzzle chessboard x by distinct \
    unique valid possible different n-queens n-queen";
/// A number of boards beside one of these is about the search, or about part of the list.
const EFFORTS: [&str; 9] =
    ["checked", "tried", "tested", "explored", "visited", "examined", "rejected", "first", "showing"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A run of one symbol, such as `-`.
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
    /// A board as column numbers, or the numbers above its columns.
    Columns,
    Heading,
}

pub fn classify(line: &str, size: usize) -> Line {
    let symbols: Vec<char> = line.chars().filter(|c| !c.is_whitespace()).collect();
    if symbols.iter().all(|&c| c == symbols[0] && "-=*_#~─━═".contains(c)) {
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
    let about_boards = words.iter().any(|word| names_boards(word) && *word != "board");
    let is_complaint =
        words.iter().any(|word| word.ends_with("error") || word.ends_with("exception")) || has(&["invalid", "todo"]);
    if could_be_a_row(line, size) {
        Line::Damaged
    } else if is_column_numbers(line, size) {
        Line::Columns
    } else if is_complaint {
        Line::Heading
    } else if let Some(count) =
        stated_count(&words, size).filter(|_| !line.starts_with("1.") && !line.starts_with("1)"))
    {
        Line::Count(count)
    } else if says_there_are_none(&words) {
        Line::Count(0)
    } else if !about_boards && (is_request(&words) || asks_for_the_size(line, &words)) {
        Line::Prompt
    } else {
        Line::Heading
    }
}

fn is_request(words: &[&str]) -> bool {
    words.iter().take(2).any(|word| REQUESTS.contains(word))
}

fn names_boards(word: &str) -> bool {
    PLURALS.contains(&word) || is_singular(word)
}

fn is_filler(word: &str) -> bool {
    FILLERS.split(' ').any(|filler| filler == word)
        || SIZES.contains(&word)
        || word.starts_with(|c: char| c.is_ascii_digit())
}

fn says_there_are_none(words: &[&str]) -> bool {
    (0..words.len()).any(|at| match &words[at..] {
        ["no" | "zero", rest @ ..] => {
            let noun = rest.iter().find(|word| !["valid", "possible", "such"].contains(word));
            noun.is_some_and(|noun| names_boards(noun))
        }
        ["not" | "t", "exist" | "possible" | "found" | "solvable", ..] | ["cannot" | "t", "place" | "be", ..] => true,
        [noun, ":", "none", ..] => names_boards(noun),
        [word, ..] => ["impossible", "unsolvable"].contains(word),
        [] => false,
    })
}

fn is_column_numbers(line: &str, size: usize) -> bool {
    let after_label = line.rsplit([':', '=']).next().unwrap_or(line);
    let mut words = tokens::contents(after_label).filter(|(token, _)| !matches!(token, Token::Open | Token::Close));
    let count = words
        .try_fold(0, |count, (_, word)| word.parse::<usize>().is_ok_and(|column| column <= size).then_some(count + 1));
    size > 1 && count == Some(size)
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
    let is_total = |word: &&str| PLURALS.contains(word) || TOTALS.contains(word);
    (0..words.len()).find_map(|at| {
        let number: u64 = words[at].replace(',', "").parse().ok()?;
        let (before, after) = (&words[..at], &words[at + 1..]);
        let is_labelled = matches!(before.last(), Some(&(":" | "is" | "are")));
        let label = before.iter().rfind(|word| !matches!(**word, ":" | "is" | "are")).copied().unwrap_or_default();
        if matches!(after.first(), Some(&("queen" | "queens" | "x" | "by")))
            || words.iter().any(|word| EFFORTS.contains(word))
        {
            return None;
        }
        // A piped program's count lands on the line of its prompt; a terminal puts the input there.
        if is_request(before) && is_labelled && after.is_empty() && !before.iter().any(is_total) {
            return (number != size as u64).then_some(number);
        }
        let size_came_earlier = before.iter().any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        let is_size = SIZES.contains(&label) && !(is_labelled && size_came_earlier && label != "n")
            || ["for", "of", "no", "x", "by"].contains(&label);
        if is_size || is_singular(label) && label != "board" {
            return None;
        }
        let nouns = after.iter().take(3).take_while(|word| word.chars().all(char::is_alphabetic));
        let noun_follows = nouns.into_iter().any(|word| PLURALS.contains(word) || (number == 1 && is_singular(word)));
        let from_label = before.iter().position(is_total).map_or(&[][..], |start| &before[start..]);
        let follows_label = !from_label.is_empty()
            && from_label.iter().all(|word| is_total(word) || is_filler(word))
            && (is_labelled || is_total(&label));
        (noun_follows || follows_label).then_some(number)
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
        if text.starts_with(|c: char| c.is_ascii_digit()) && text.parse::<f64>().is_ok() {
            return false;
        }
        let mostly_squares = squares >= 2 && squares * 2 >= length && (text.contains('Q') || length == size);
        mostly_squares || (length == size && size >= 4 && foreign.len() <= 2)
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
            ("Total solutions for 8 queens: 8", count(8)),
            ("Solutions for n=8: 8", count(8)),
            ("Number of solutions is 7, time 3ms", count(7)),
            ("Total solutions 7 in 3 ms", count(7)),
            ("No. of solutions: 92", count(92)),
            ("Solutions (0):", count(0)),
            ("Solution No. 1", Line::Heading),
            ("Solution No: 1", Line::Heading),
            ("No more solutions.", Line::Heading),
            ("Place 8 queens so that no two attack; all solutions:", Line::Heading),
            ("Total iterations: 876", Line::Heading),
            ("Total queens placed: 2056", Line::Heading),
            ("Placements tried: 876", Line::Heading),
            ("Checked 40320 boards", Line::Heading),
            ("8 Queen solutions:", Line::Heading),
            ("Size 8 solutions:", Line::Heading),
            ("Solutions for board size: 8", Line::Heading),
            ("1. solution", Line::Heading),
            ("TypeError: bad type", Line::Heading),
            ("Solution not implemented", Line::Heading),
            ("0.012345", Line::Heading),
            ("Solution 1: [0, 4, 7, 5, 2, 6, 1, 3]", Line::Columns),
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
