//! The grammar of printed boards.
//!
//! A line is optional prose, then data. In data, single squares gather into a row, rows into a board, and boards
//! into a list, each ended by its closing bracket. Outside brackets a line ends a row, and a board ends after `size`
//! rows or at a heading.

use logos::Logos;

use super::claims::{Claims, Position};
use super::notation::{self, Instead, Unreadable};
use super::prose::{self, Line};
use super::rows::{MAX_HEADING_LENGTH, plain_row, quoted_row, spaced_row, split_prose};
use crate::answer::causes::known_cause;
use crate::answer::output::Delivery;
use crate::answer::tokens::{self, Lexer, MAX_NESTING, Token};
use crate::answer::words::{MARKS, Wording};
use crate::board::{Boards, MAX_ROW_LENGTH, Row};
use crate::text::quoted;

/// Bytes of text that are passed over: this much, and a heading's worth for each of a long listing's boards.
const MAX_TEXT: usize = 4 << 20;
const TEXT_FOR_A_BOARD: usize = 100;
const MAX_HEADED_BOARDS: usize = 400_000;

/// What a pair of brackets has held so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Nothing,
    Squares(Row),
    Rows,
    Boards,
}

#[derive(Default)]
struct Reader<'a> {
    size: usize,
    boards: Boards,
    open: Vec<(&'a str, Holds)>,
    /// The rows inside the innermost board's brackets.
    bracketed: Vec<Row>,
    /// Outside brackets: the squares on this line, the rows since the last blank line, and earlier rows that are
    /// still short of a board.
    squares: Option<Row>,
    run: Vec<Row>,
    unfinished: Vec<Row>,
    empty_lists: usize,
    claims: Claims<'a>,
    text_bytes: usize,
    /// Whether anything was read but one list of lists of rows.
    lenient: bool,
}

/// The boards found in an output.
pub struct Reading {
    pub boards: Boards,
    /// Another size than was asked for, if every board has that one.
    pub size: usize,
    /// What is unclear about the text around them, and how it could be read.
    pub doubt: Option<String>,
    /// A number of boards that the output states and does not give.
    pub wrong_count: Option<u64>,
    pub passed_over: Option<String>,
    pub is_blank: bool,
}

pub fn read_at(size: usize, text: &str, delivery: Delivery, wording: &Wording) -> Result<Reading, Unreadable> {
    let mut reader = Reader { size, ..Reader::default() };
    let mut lexer = Token::lexer(text);
    while !lexer.remainder().is_empty() {
        if let Err(cause) = reader.line(&mut lexer, wording) {
            let place = tokens::line_at(text, lexer.span().end - 1);
            return Err(notation::explain(text, size, format!("{place}: {cause}")));
        }
    }
    reader.end_board();
    if delivery == Delivery::Returned && reader.lenient {
        let wanted = "the function must return a list of boards, each a list of rows, each a string";
        return Err(reader.without_boards(text, format!("{wanted}, but it returned {}", quoted(text.trim()))));
    }
    reader.finish(text)
}

impl<'a> Reader<'a> {
    /// Reads to the end of a line, or of the first brackets that open on it.
    fn line(&mut self, lexer: &mut Lexer<'a>, wording: &Wording) -> Result<(), String> {
        // Nearly all of a large output is plain rows, which need no lexer.
        while let Some((row, length)) = plain_row(lexer.remainder(), self.size, b'\n') {
            self.add_row(row)?;
            lexer.bump(length);
        }
        let mut is_blank = lexer.slice().is_empty() || lexer.slice().ends_with(['\n', '\r']);
        let (prose, data) = split_prose(lexer.remainder());
        lexer.bump(prose.len());
        if !prose.trim().is_empty() {
            is_blank = false;
            self.prose(prose.trim(), data, wording)?;
        }
        let rows_before = self.run.len();
        while let Some(token) = tokens::next(lexer) {
            match token {
                Token::Newline if self.open.is_empty() => break,
                Token::Newline => {}
                Token::Open if self.open.len() == MAX_NESTING => return Err(tokens::too_deep()),
                Token::Open => self.open.push((lexer.slice(), Holds::Nothing)),
                Token::Close => self.close(lexer.slice())?,
                _ => match self.row_in(token, lexer.slice()) {
                    Some(row) if row.length() == 1 && self.size > 1 => self.add_square(row)?,
                    Some(row) => self.add_row(row)?,
                    None => return Err(not_a_row(token, lexer)),
                },
            }
            while !self.open.is_empty()
                && let Some((row, length)) = quoted_row(lexer.remainder(), self.size)
            {
                self.add_row(row)?;
                lexer.bump(length);
            }
            is_blank = false;
            if token == Token::Close && self.open.is_empty() && self.squares.is_none() {
                break;
            }
        }
        if !self.open.is_empty() {
            return Err(tokens::cut_off());
        }
        self.run.extend(self.squares.take());
        if is_blank || self.run.len() > rows_before + 1 {
            self.end_run();
        }
        Ok(())
    }

    fn row_in(&mut self, token: Token, slice: &str) -> Option<Row> {
        let content = tokens::content(token, slice);
        Row::parse(content).or_else(|| {
            self.lenient = true;
            spaced_row(content)
        })
    }

    fn prose(&mut self, prose: &'a str, data: Option<Token>, wording: &Wording) -> Result<(), String> {
        self.lenient = true;
        self.text_bytes += prose.len().max(16);
        if prose.len() > MAX_HEADING_LENGTH
            || self.text_bytes > MAX_TEXT + TEXT_FOR_A_BOARD * self.boards.len().min(MAX_HEADED_BOARDS)
        {
            return Err(format!(
                "{} is not part of a board, and there is too much such text to pass over",
                quoted(prose)
            ));
        }
        let line = prose::classify(prose, self.size, wording);
        let is_label = data == Some(Token::Open)
            || line == Line::Prompt
            || prose.ends_with(MARKS)
            || prose.ends_with([')', ']', '.']);
        let inside_a_board = !(self.run.len() + self.unfinished.len()).is_multiple_of(self.size);
        let is_unclosed = prose.matches(['[', '(', '{']).count() > prose.matches([']', ')', '}']).count();
        if line == Line::Damaged
            || (data.is_some() && (!is_label || is_unclosed))
            || (line == Line::Rule && inside_a_board)
        {
            return Err(format!("{} looks like part of a board, but a row holds only `Q` and `.`", quoted(prose)));
        }
        if data.is_none() && line != Line::Border {
            self.end_board();
        }
        let boards_before = self.boards.len() + (self.run.len() + self.unfinished.len()) / self.size;
        self.claims.add(prose, line, Position { size: self.size, boards_before, labels_data: data.is_some() });
        Ok(())
    }

    fn add_square(&mut self, square: Row) -> Result<(), String> {
        self.lenient = true;
        let longer = |row: Row| row.join(square).ok_or_else(too_long);
        match self.open.last_mut() {
            None => self.squares = Some(longer(self.squares.unwrap_or(Row::EMPTY))?),
            Some((_, holds @ Holds::Nothing)) => *holds = Holds::Squares(square),
            Some((_, Holds::Squares(row))) => *row = longer(*row)?,
            Some(_) => self.add_row(square)?,
        }
        Ok(())
    }

    fn add_row(&mut self, row: Row) -> Result<(), String> {
        match self.open.last_mut() {
            None => {
                self.lenient = true;
                self.run.extend(self.squares.take().into_iter().chain([row]));
            }
            Some((_, holds @ (Holds::Nothing | Holds::Rows))) => {
                *holds = Holds::Rows;
                self.bracketed.push(row);
            }
            Some(_) => return Err(mixed()),
        }
        Ok(())
    }

    fn close(&mut self, bracket: &str) -> Result<(), String> {
        let Some((_, held)) = self.open.pop().filter(|(open, _)| tokens::brackets_match(open, bracket)) else {
            return Err(format!("`{bracket}` closes no bracket; the start of the output may be missing"));
        };
        let around = self.open.last().map(|(_, holds)| *holds);
        match (held, around) {
            (Holds::Squares(square), None) if square.length() == 1 => self.add_square(square)?,
            (Holds::Squares(row), _) => self.add_row(row)?,
            (Holds::Nothing, Some(Holds::Rows)) => self.add_row(Row::EMPTY)?,
            (Holds::Nothing, None) => self.empty_lists += 1,
            (Holds::Boards, None) => {}
            (Holds::Boards, Some(_)) => {
                return Err("the boards lie inside more than one list; print a single list of boards".to_owned());
            }
            (Holds::Nothing | Holds::Rows, None | Some(Holds::Nothing | Holds::Boards)) => {
                // The one square of the smallest board may have brackets of its own.
                if self.size == 1 && self.open.len() == 2 && self.bracketed.len() == 1 {
                    self.lenient = true;
                    self.open[1].1 = Holds::Rows;
                    return Ok(());
                }
                self.end_board();
                self.boards.push(&self.bracketed);
                self.bracketed.clear();
                match self.open.last_mut() {
                    Some((_, holds)) => *holds = Holds::Boards,
                    None => self.lenient = true,
                }
            }
            _ => return Err(mixed()),
        }
        Ok(())
    }

    /// At a blank line. Short runs join up while they fit one board, so that double spacing does no harm.
    fn end_run(&mut self) {
        if self.unfinished.len() + self.run.len() > self.size {
            self.push_unfinished();
        }
        if self.run.len() >= 2 * self.size {
            for board in self.run.chunks(self.size) {
                self.boards.push(board);
            }
            self.run.clear();
        }
        self.unfinished.append(&mut self.run);
        if self.unfinished.len() >= self.size {
            self.push_unfinished();
        }
    }

    fn end_board(&mut self) {
        self.end_run();
        self.push_unfinished();
    }

    fn push_unfinished(&mut self) {
        if !self.unfinished.is_empty() {
            self.boards.push(&self.unfinished);
            self.unfinished.clear();
        }
    }

    fn finish(mut self, text: &str) -> Result<Reading, Unreadable> {
        if self.claims.column_lines > 0 && self.claims.column_lines != self.boards.len() {
            let message = "some lines look like boards written as numbers; print every board in `Q` and `.`".to_owned();
            return Err(notation::explain(text, self.size, message));
        }
        let counts = self.claims.stated_counts(self.boards.len());
        let mut doubt = self.claims.stray_number(self.boards.len(), self.size);
        if self.boards.is_empty() {
            let shown = quoted(text.trim());
            let not_found =
                format!("no board was found in {shown}; print each row in `Q` and `.`, or [] if there is none");
            let is_no_answer = self.claims.first_text.is_some() && known_cause(text).is_some();
            if is_no_answer || counts.iter().any(|&count| count > 0) {
                return Err(self.without_boards(text, not_found));
            }
            if self.empty_lists == 0 && !self.claims.says_none() {
                let unreadable = self.without_boards(text, not_found);
                if matches!(unreadable.instead, Some(Instead::OtherNotation(_))) {
                    return Err(unreadable);
                }
                doubt = Some(format!("{}. This text may mean that there is none", unreadable.message));
            }
        }
        if !self.boards.is_empty() || self.empty_lists > 1 {
            for _ in 0..self.empty_lists {
                self.boards.push(&[]);
            }
        }
        Ok(Reading {
            size: self.size,
            wrong_count: counts.into_iter().find(|&count| count != self.boards.len() as u64),
            doubt,
            passed_over: self.claims.passed_over(),
            is_blank: self.boards.is_empty() && text.trim().is_empty(),
            boards: self.boards,
        })
    }

    fn without_boards(&self, text: &str, message: String) -> Unreadable {
        let mut unreadable = notation::explain(text, self.size, message);
        if let [count] = self.claims.stated_counts(0)[..]
            && self.claims.text_lines == 1
            && self.boards.is_empty()
        {
            unreadable.instead.get_or_insert(Instead::Count(count));
        }
        unreadable
    }
}

fn not_a_row(token: Token, lexer: &Lexer) -> String {
    let content = tokens::content(token, lexer.slice());
    match token {
        Token::LoneQuote => "a quote is never closed; the output may have been cut off".to_owned(),
        _ if content.bytes().all(|symbol| matches!(symbol, b'Q' | b'.')) => too_long(),
        _ => format!("{} is not a row; a row holds only `Q` and `.`", quoted(content)),
    }
}

fn too_long() -> String {
    format!(
        "a row has more than {MAX_ROW_LENGTH} squares; end each row with a line break, or make it a string of its own"
    )
}

fn mixed() -> String {
    "one list mixes squares, rows and boards; give each board brackets of its own".to_owned()
}
