//! What a line of text around the boards means.

use crate::answer::phrases::{self, Denied, after_prompt, are_known, has, is_prompt};
use crate::answer::tokens::{self, Token};
use crate::answer::words::{Sense, Word, Wording};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// A board as column numbers, or the numbers above its columns.
    Columns,
    Text(Remark),
}

/// What a line of words says about how many boards there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remark {
    pub counts: Vec<u64>,
    /// Whether those are stated in words that leave no doubt.
    pub is_plain: bool,
    /// Numbers that its words do not explain. Any of them could be a count.
    pub loose: Vec<u64>,
}

pub fn classify(line: &str, size: usize, wording: &Wording) -> Line {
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
    if could_be_a_row(line, size) {
        return Line::Damaged;
    }
    if is_column_numbers(line, size) {
        return Line::Columns;
    }
    let words = wording.words(line);
    let rest = after_prompt(&words);
    match rest {
        _ if is_prompt(&words) => Line::Prompt,
        // A terminal puts the input on the line of its prompt; a piped program's count lands there.
        [only] if rest.len() < words.len() && only.sense == Sense::Number(size as i64) => Line::Prompt,
        [Word { sense: Sense::Number(count @ 0..), .. }] if rest.len() < words.len() && has(&words, Sense::Request) => {
            Line::Text(Remark { counts: vec![*count as u64], is_plain: true, loose: Vec::new() })
        }
        _ => Line::Text(remark(&words, size)),
    }
}

fn remark(words: &[Word], size: usize) -> Remark {
    let mut remark =
        Remark { is_plain: are_known(after_prompt(words)) && !has(words, Sense::Denial), ..Remark::default() };
    if let Some(denied) = phrases::denial(words) {
        remark.counts.push(0);
        remark.is_plain = denied == Denied::Plainly;
    }
    // A prompt's own numbers, such as its largest n, are no count.
    let prompt = if has(words, Sense::Request) { words.len() - after_prompt(words).len() } else { 0 };
    let mut has_given_size = false;
    for at in prompt..words.len() {
        let (before, after) = (&words[..at], &words[at + 1..]);
        let number = match words[at].sense {
            Sense::Number(number) => number.try_into().unwrap_or(u64::MAX),
            Sense::OddNumber if !words[at].is_measure() => u64::MAX,
            _ => continue,
        };
        let label = before.iter().rfind(|word| !matches!(word.sense, Sense::Mark | Sense::Filler));
        let is_beside = |sense| {
            label.is_some_and(|word| word.sense == sense) || after.first().is_some_and(|word| word.sense == sense)
        };
        let is_side = before.last().into_iter().chain(after.first()).any(|word| word.is_one_of(&["x", "by"]));
        let is_effort = |word: &Word| word.sense == Sense::Effort;
        let follows_for = before.last().is_some_and(|word| word.is_one_of(&["for"]));
        let names_size = is_beside(Sense::Input) || is_beside(Sense::Size) || follows_for;
        if number == size as u64 && (is_side || (names_size && !has_given_size)) {
            has_given_size = true;
        } else if label.is_some_and(is_effort)
            || after.first().is_some_and(|unit| is_effort(unit) && unit.start == words[at].end() + 1)
        {
            continue;
        } else if is_count(number, before, after) {
            remark.counts.push(number);
        } else {
            remark.loose.push(number);
        }
    }
    remark
}

/// As in "92 distinct solutions" and "Total solutions for 8 queens: 92".
fn is_count(number: u64, before: &[Word], after: &[Word]) -> bool {
    let noun = after.iter().find(|word| word.sense != Sense::Filler || word.is_one_of(&["of"])).map(|word| word.sense);
    if noun == Some(Sense::Tally) || (noun == Some(Sense::Single) && number == 1 && !before.is_empty()) {
        return true;
    }
    let Some(label) = before.iter().position(|word| word.sense == Sense::Tally) else { return false };
    let leads_up = |word: &Word| matches!(word.sense, Sense::Mark | Sense::Tally) || word.is_one_of(&["is", "are"]);
    are_known(&before[label..]) && before.last().is_some_and(leads_up)
}

fn is_column_numbers(line: &str, size: usize) -> bool {
    let after_label = line.rsplit([':', '=']).next().unwrap_or(line);
    let mut words = tokens::contents(after_label).filter(|(token, _)| !matches!(token, Token::Open | Token::Close));
    let count = words
        .try_fold(0, |count, (_, word)| word.parse::<usize>().is_ok_and(|column| column <= size).then_some(count + 1));
    size > 1 && count == Some(size)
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
        for (line, counts, loose) in [
            ("Found 92 distinct solutions for n = 8.", &[92][..], &[][..]),
            ("8-Queens has 1 solution", &[1], &[]),
            ("Total solutions for 8 queens: 92", &[92], &[]),
            ("Number of solutions = 8", &[8], &[]),
            ("Number of ways to place queens = 7", &[7], &[]),
            ("Total: 73,712", &[73712], &[]),
            ("Enter n: 92", &[92], &[]),
            ("Solution does not exist", &[0], &[]),
            ("No solutions for n = 8", &[0], &[]),
            ("Total solutions for 8 queens: 8", &[8], &[]),
            ("Solutions for n=8: 8", &[8], &[]),
            ("Number of solutions is 7, time 3ms", &[7], &[]),
            ("Total solutions 7 in 3 ms", &[7], &[]),
            ("Found 7 solutions in 60 steps", &[7], &[]),
            ("No. of solutions: 92", &[92], &[]),
            ("Solutions (0):", &[0], &[]),
            ("Answer: 7", &[], &[7]),
            ("共有7种解法", &[], &[7]),
            ("Solution No. 1", &[], &[1]),
            ("Solution No: 1", &[], &[1]),
            ("1. solution", &[], &[1]),
            ("Solution 3 of 92:", &[], &[3, 92]),
            ("--- Board #3 ---", &[], &[3]),
            ("No more solutions.", &[], &[]),
            ("Place 8 queens so that no two attack; all solutions:", &[], &[]),
            ("Total iterations: 876", &[], &[]),
            ("Total queens placed: 2056", &[], &[]),
            ("Checked 40320 boards", &[], &[]),
            ("Size 8 solutions:", &[], &[]),
            ("Solutions for board size: 8", &[], &[]),
            ("Solutions for an 8 x 8 board", &[], &[]),
            ("Solution not implemented", &[], &[]),
            ("Found solutions in 0.25 s", &[], &[]),
            ("0.012345", &[], &[]),
        ] {
            let Line::Text(remark) = classify(line, 8, &Wording::default()) else { panic!("{line}") };
            assert_eq!((&remark.counts[..], &remark.loose[..]), (counts, loose), "{line}");
        }
    }

    #[test]
    fn prompts_and_damaged_rows_are_told_from_other_text() {
        for (line, meaning) in [
            ("Solution 1: [0, 4, 7, 5, 2, 6, 1, 3]", Line::Columns),
            ("Enter n: 8", Line::Prompt),
            ("Enter n (at most 12):", Line::Prompt),
            ("Введите n:", Line::Prompt),
            ("N =", Line::Prompt),
            (".Q..x...", Line::Damaged),
            ("x Q x x x x x x", Line::Damaged),
            ("0 1 0 0 0 0 0 0", Line::Damaged),
        ] {
            assert_eq!(classify(line, 8, &Wording::default()), meaning, "{line}");
        }
    }
}
