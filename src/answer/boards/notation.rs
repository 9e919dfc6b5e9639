//! Says why an output could not be read, and how to print it instead.

use crate::answer::causes::known_cause;
use crate::answer::tokens::{self, Token};
use crate::board::{Boards, Row};
use crate::text::quoted;

/// A longer output is not tried in other notations.
const MAX_REREAD: usize = 8 << 20;

/// Why an output holds no boards.
pub struct Unreadable {
    pub message: String,
    pub(super) instead: Option<Instead>,
}

/// What an unreadable output seems to hold.
pub(super) enum Instead {
    OtherNotation(Boards),
    Count(u64),
}

impl From<String> for Unreadable {
    fn from(message: String) -> Unreadable {
        Unreadable { message, instead: None }
    }
}

/// The best account of an output in which no boards of `size` could be read; `otherwise` if there is no better.
pub fn explain(text: &str, size: usize, otherwise: String) -> Unreadable {
    if let Some(cause) = known_cause(text) {
        return cause.to_owned().into();
    }
    let atoms = if text.len() <= MAX_REREAD { atoms(text, size) } else { Vec::new() };
    match as_squares(&atoms, size).or_else(|| as_numbers(&atoms, size)) {
        Some((notation, rows)) => Unreadable {
            message: format!(
                "the boards are written {notation}; write each row as text, with `Q` for a queen and `.` for an empty square"
            ),
            instead: Some(Instead::OtherNotation(rows.chunks(size).collect::<Boards>())),
        },
        None => otherwise.into(),
    }
}

/// The words of `text` that could spell boards: labels, headings, rules and counts are left out.
fn atoms(text: &str, size: usize) -> Vec<&str> {
    let is_prose = |word: &&str| {
        let letters: std::collections::BTreeSet<char> = word.chars().filter(|c| c.is_alphabetic()).collect();
        letters.len() > 2 && truth(word).is_none()
    };
    let mut atoms = Vec::new();
    for line in text.lines().map(|line| line.rsplit([':', '=']).next().unwrap_or(line).trim()) {
        let words: Vec<&str> = tokens::contents(line)
            .filter(|(token, _)| matches!(token, Token::Word | Token::Quoted))
            .map(|(_, word)| word)
            .collect();
        let is_rule = line.chars().all(|c| "-*_+".contains(c) && line.starts_with(c));
        let is_count = line.len() != size && line.parse::<u64>().is_ok();
        if !is_rule && !is_count && !words.iter().any(is_prose) {
            atoms.extend(words);
        }
    }
    atoms
}

fn truth(word: &str) -> Option<bool> {
    word.to_ascii_lowercase().parse().ok()
}

/// Two symbols, of which the rarer is the queen.
fn as_squares(atoms: &[&str], size: usize) -> Option<(String, Vec<Row>)> {
    let truths: Option<Vec<bool>> = atoms.iter().map(|atom| truth(atom)).collect();
    let (notation, squares) = match truths {
        Some(truths) => ("with true and false for squares".to_owned(), truths),
        None => {
            let symbols: Vec<char> = atoms.iter().flat_map(|atom| atom.chars()).collect();
            let first = *symbols.first()?;
            let second = *symbols.iter().find(|&&symbol| symbol != first)?;
            let count = |symbol| symbols.iter().filter(|&&other| other == symbol).count();
            let (queen, empty) = if count(first) < count(second) { (first, second) } else { (second, first) };
            let shown = |symbol: char| quoted(&symbol.to_string());
            let notation = match (queen, empty) {
                _ if count(first) + count(second) < symbols.len() => return None,
                ('Q', '.') | ('.', 'Q') => return None,
                ('1', '0') => "with 1 and 0 for squares".to_owned(),
                ('Q', _) => format!("with {} for empty squares", shown(empty)),
                _ => format!("with other symbols for squares, {} and {}", shown(queen), shown(empty)),
            };
            (notation, symbols.iter().map(|&symbol| symbol == queen).collect())
        }
    };
    let row =
        |squares: &[bool]| Row::new(size, squares.iter().rev().fold(0, |mask, &queen| mask << 1 | u32::from(queen)));
    (!squares.is_empty() && squares.len().is_multiple_of(size * size))
        .then(|| (notation, squares.chunks(size).map(row).collect()))
}

/// Each row's column, or each queen's row and column.
fn as_numbers(atoms: &[&str], size: usize) -> Option<(String, Vec<Row>)> {
    let numbers: Vec<usize> = atoms.iter().map(|atom| atom.parse().ok()).collect::<Option<_>>()?;
    let base = usize::from(!numbers.contains(&0));
    let numbers: Vec<usize> = numbers.iter().map(|number| number - base).collect();
    if size == 1
        || numbers.is_empty()
        || !numbers.len().is_multiple_of(size)
        || numbers.iter().any(|&number| number >= size)
    {
        return None;
    }
    let counts_up =
        |place: usize| numbers.iter().skip(place).step_by(2).enumerate().all(|(index, &number)| number == index % size);
    if !numbers.len().is_multiple_of(2 * size) || !(counts_up(0) || counts_up(1)) {
        let rows = numbers.iter().map(|column| Row::new(size, 1 << column)).collect();
        return Some((format!("as column numbers, from {base}"), rows));
    }
    let mut masks = vec![0; numbers.len() / 2];
    for (index, pair) in numbers.chunks(2).enumerate() {
        masks[index / size * size + pair[0]] |= 1 << pair[1];
    }
    Some(("as (row, column) pairs".to_owned(), masks.into_iter().map(|mask| Row::new(size, mask)).collect()))
}
