//! All that the text around the boards says, held against the boards themselves.

use super::prose::{Line, Remark};
use crate::text::{counted, quoted};

#[derive(Default)]
pub struct Claims<'a> {
    counts: Vec<u64>,
    /// Numbers on lines of their own.
    numbers: Vec<Placed<'a>>,
    /// Numbers that the words on their line do not explain.
    loose: Vec<Placed<'a>>,
    says_none_plainly: bool,
    has_words: bool,
    follows_prompt: bool,
    pub column_lines: usize,
    pub first_text: Option<&'a str>,
    pub text_lines: usize,
}

struct Placed<'a> {
    number: u64,
    boards_before: u64,
    line: &'a str,
}

/// Where a line of text stands.
pub struct Position {
    pub size: usize,
    pub boards_before: usize,
    /// Whether rows or brackets follow on the same line.
    pub labels_data: bool,
}

impl<'a> Claims<'a> {
    pub fn add(&mut self, line: &'a str, meaning: Line, position: Position) {
        let (size, boards_before) = (position.size as u64, position.boards_before as u64);
        let placed = |number| Placed { number, boards_before, line };
        let is_prompt = meaning == Line::Prompt;
        match meaning {
            // The input, echoed below its prompt.
            Line::Number(number) if number == size && self.follows_prompt => {}
            // The label that `enumerate` gives a first board.
            Line::Number(0) if position.labels_data && size == 1 => {}
            Line::Number(number) => self.numbers.push(placed(number)),
            Line::Prompt => {}
            Line::Text(Remark { counts, is_plain, loose }) => {
                self.says_none_plainly |= is_plain && counts.contains(&0);
                self.counts.extend(counts);
                let labels_a_row = |number| position.labels_data && (number <= size || number <= boards_before + 1);
                self.loose.extend(loose.into_iter().filter(|&number| !labels_a_row(number)).map(placed));
                self.has_words = true;
            }
            Line::Columns => (self.column_lines, self.has_words) = (self.column_lines + 1, true),
            Line::Rule | Line::Border | Line::Damaged => self.has_words = true,
        }
        self.follows_prompt = is_prompt;
        self.first_text.get_or_insert(line);
        self.text_lines += 1;
    }

    /// The counts that the text states. Numbers that go up with the boards only label them.
    pub fn stated_counts(&self, boards: usize) -> Vec<u64> {
        let is_running = boards > 1 && self.counts.iter().copied().take(boards).eq(1..=boards as u64);
        let mut counts = self.counts[if is_running { boards } else { 0 }..].to_vec();
        let are_labels = boards > 1 && self.numbers.len() == boards && numbering(&self.numbers, boards).is_some();
        if !are_labels {
            counts.extend(self.numbers.iter().map(|placed| placed.number));
        }
        counts
    }

    /// Whether text with no board and no brackets says beyond doubt that there is none.
    pub fn says_none(&self) -> bool {
        self.says_none_plainly || !self.has_words
    }

    /// What is unclear about a number that could be another count than `boards`.
    pub fn stray_number(&self, boards: usize, size: usize) -> Option<String> {
        let first = numbering(&self.loose, boards);
        let fits = |placed: &Placed| {
            placed.number == boards as u64 || first.is_some_and(|first| placed.number == placed.boards_before + first)
        };
        for line in self.loose.chunk_by(|a, b| std::ptr::eq(a.line, b.line)) {
            let may_give_size = line[0].boards_before == 0 || line.iter().any(fits);
            if !line.iter().all(|placed| fits(placed) || (may_give_size && placed.number == size as u64)) {
                return Some(format!(
                    "a number in {} may be a count that differs from the {} given, or may mean something else; leave it out",
                    quoted(line[0].line),
                    counted(boards, "board")
                ));
            }
        }
        None
    }

    pub fn passed_over(&self) -> Option<String> {
        let first = quoted(self.first_text?);
        Some(match self.text_lines {
            1 => first,
            lines => format!("{first} and {} of text", counted(lines - 1, "more line")),
        })
    }
}

/// The number of the first board, if `numbers` give one to every board.
fn numbering(numbers: &[Placed], boards: usize) -> Option<u64> {
    [0, 1].into_iter().find(|first| {
        let mut labelled: Vec<u64> = numbers
            .iter()
            .filter(|placed| placed.number == placed.boards_before + first)
            .map(|placed| placed.number)
            .collect();
        labelled.dedup();
        boards > 0 && labelled.len() >= boards
    })
}
