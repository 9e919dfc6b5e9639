//! The words around an answer, and what each is known to mean.
//!
//! The lists here only ever let text pass. A word that is on none of them is unknown, and leaves the reader in doubt
//! wherever its meaning would matter.

use std::iter::Peekable;
use std::str::CharIndices;

use heck::ToSnakeCase;

use crate::model::{Problem, Value};

const VOCABULARY: [(Sense, &str); 7] = [
    (
        Sense::Tally,
        "solutions boards ways arrangements placements configurations results answers solns total count found",
    ),
    (Sense::Single, "solution way arrangement placement configuration result answer output"),
    (Sense::Request, "enter input type give choose please what how"),
    (Sense::Size, "size queen queens number board chessboard dimension"),
    (Sense::Effort, "checked tried tested explored visited examined rejected placed iterations steps calls time taken"),
    (Sense::Denial, "no zero not none never cannot impossible unsolvable error exception"),
    (
        Sense::Filler,
        "a an the of for to on in with is are was were be does there it this has have many place problem puzzle x by \
         distinct unique valid possible different such value exist exists solvable s",
    ),
];
/// What ends a prompt or a label.
pub const MARKS: [char; 6] = [':', '=', '>', '?', '：', '？'];
const SIGNS: [char; 4] = ['-', '−', '–', '+'];
const TIME_UNITS: [&str; 9] = ["s", "sec", "second", "seconds", "ms", "milliseconds", "us", "µs", "ns"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Number(i64),
    /// A number that cannot be read as whole: a fraction, one of over 64 bits, or one in other digits.
    OddNumber,
    /// A number with a unit of time.
    Duration,
    Bool(bool),
    /// Ends a prompt or a label.
    Mark,
    /// Names the answers, or how many there are.
    Tally,
    /// Names one answer.
    Single,
    Request,
    /// The name of an input.
    Input,
    /// Speaks of the size of a board.
    Size,
    /// Speaks of the search, not of what it found.
    Effort,
    Denial,
    Filler,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    pub sense: Sense,
}

/// What a problem and one of its inputs add to the words that are known.
#[derive(Default)]
pub struct Wording {
    /// In lower case, each with its value if that is a number.
    inputs: Vec<(String, Option<i64>)>,
    /// From the title and the function's name.
    own: Vec<String>,
}

impl Sense {
    pub fn is_number(self) -> bool {
        matches!(self, Sense::Number(_) | Sense::OddNumber | Sense::Duration)
    }

    pub fn is_value(self) -> bool {
        self.is_number() || matches!(self, Sense::Bool(_))
    }

    pub fn is_word(self) -> bool {
        !self.is_value() && self != Sense::Mark
    }

    pub fn names_answer(self) -> bool {
        matches!(self, Sense::Tally | Sense::Single)
    }
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// Whether it is a time or a fraction, which differs from run to run.
    pub fn is_measure(&self) -> bool {
        self.sense == Sense::Duration || (self.sense == Sense::OddNumber && self.text.contains(['.', 'e', 'E']))
    }

    pub fn is_one_of(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }
}

impl Wording {
    pub fn new(problem: &Problem, input: &[Value]) -> Wording {
        let interface = &problem.interface;
        let inputs = interface.inputs.iter().zip(input);
        let own = format!("{} {}", problem.title, interface.function).to_snake_case();
        Wording {
            inputs: inputs.map(|(declared, value)| (declared.name.to_lowercase(), value.as_int())).collect(),
            own: own.split('_').chain([&*interface.function.to_lowercase()]).map(str::to_owned).collect(),
        }
    }

    /// Whether `number` is the value of the input called `name`, or of any input if none is named.
    pub fn is_input(&self, name: Option<&str>, number: i64) -> bool {
        let is_named = |own: &str| name.is_none_or(|name| name.eq_ignore_ascii_case(own));
        self.inputs.iter().any(|(own, value)| *value == Some(number) && is_named(own))
    }

    /// The words, numbers and marks of `text`. Other punctuation is left out.
    pub fn words<'a>(&self, text: &'a str) -> Vec<Word<'a>> {
        let mut words: Vec<Word> = Vec::new();
        for (start, piece) in pieces(text) {
            let negates = piece == "!" && text[start + 1..].starts_with(char::is_alphanumeric);
            let Some(sense) = self.sense(piece).or(negates.then_some(Sense::Denial)) else { continue };
            let makes_a_time = |last: &Word| {
                let is_of_a_clock = match piece {
                    ":" => text[start + 1..].bytes().take(3).take_while(u8::is_ascii_digit).count() == 2,
                    _ => last.text.ends_with(':'),
                };
                match &text[last.end()..start] {
                    " " => TIME_UNITS.contains(&piece),
                    "" => is_of_a_clock && (last.sense == Sense::Duration || last.sense == Sense::Number(0)),
                    _ => false,
                }
            };
            match words.last_mut() {
                Some(last) if last.sense.is_number() && makes_a_time(last) => {
                    (last.text, last.sense) = (&text[last.start..start + piece.len()], Sense::Duration);
                }
                _ => words.push(Word { text: piece, start, sense }),
            }
        }
        for at in 0..words.len() {
            if words[at].is_one_of(&["no", "zero"]) && !denies_an_answer(&words[at + 1..]) {
                words[at].sense = Sense::Filler;
            }
        }
        words
    }

    fn sense(&self, piece: &str) -> Option<Sense> {
        if let Some(number) = number_sense(piece) {
            return Some(number);
        }
        if !piece.starts_with(is_letter) && !piece.starts_with(|c: char| c.is_ascii_digit()) {
            return match piece {
                _ if piece.starts_with(MARKS) => Some(Sense::Mark),
                "!=" | "≠" | "<" | "¬" | "~" => Some(Sense::Denial),
                "%" | "/" | "\\" | "$" | "@" | "^" | "&" => Some(Sense::Unknown),
                _ => None,
            };
        }
        let word = piece.to_lowercase();
        let listed = VOCABULARY.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
        Some(if let Ok(truth) = word.parse() {
            Sense::Bool(truth)
        } else if word == "n" || self.inputs.iter().any(|(name, _)| *name == word) {
            Sense::Input
        } else if let Some(&(sense, _)) =
            listed.filter(|(sense, _)| *sense != Sense::Effort || !self.own.contains(&word))
        {
            sense
        } else if word.ends_with("n't") || word.ends_with("n’t") || word.ends_with("error") {
            Sense::Denial
        } else if self.own.contains(&word) || self.is_known_compound(&word) {
            Sense::Filler
        } else {
            Sense::Unknown
        })
    }

    /// Such as `8-queens`, `4x4` and `1-9`.
    fn is_known_compound(&self, word: &str) -> bool {
        let is_harmless = |part: &str| {
            matches!(self.sense(part), Some(Sense::Number(_) | Sense::Input | Sense::Size | Sense::Filler))
        };
        ['-', 'x'].into_iter().any(|joint| word.contains(joint) && word.split(joint).all(is_harmless))
    }
}

/// "No" denies nothing in "No. of solutions", "Solution No. 1" or "no two queens".
fn denies_an_answer(after: &[Word]) -> bool {
    let next = after.iter().find(|word| word.sense != Sense::Filler || word.is_one_of(&["of"]));
    next.is_none_or(|word| word.sense.names_answer() || word.is_one_of(&["board"]))
}

fn number_sense(piece: &str) -> Option<Sense> {
    let digits = piece.trim_start_matches(SIGNS);
    if !digits.trim_start_matches('.').starts_with(char::is_numeric) {
        return None;
    }
    let mut unit = digits.trim_start_matches(|c: char| c.is_numeric() || matches!(c, '.' | ','));
    if let Some(exponent) = unit.strip_prefix("e-").or(unit.strip_prefix("E-")) {
        unit = exponent.trim_start_matches(|c: char| c.is_ascii_digit());
    }
    // JavaScript prints a BigInt with an `n`.
    if !["", "n"].contains(&unit) {
        return TIME_UNITS.contains(&unit).then_some(Sense::Duration);
    }
    Some(
        piece
            .trim_end_matches('n')
            .replace(['−', '–'], "-")
            .replace(',', "")
            .parse()
            .map_or(Sense::OddNumber, Sense::Number),
    )
}

/// Any script's letters with their marks, and bytes that are not UTF-8.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{1fff}' | char::REPLACEMENT_CHARACTER) && !c.is_numeric()
}

/// `text` cut into words, numbers and single other characters, each with its offset. Nothing is left out.
pub fn pieces(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = chars.next()?;
        let after = &text[start + first.len_utf8()..];
        let follows_word = text[..start].ends_with(|c: char| c.is_alphanumeric() || c == first);
        let starts_number =
            (SIGNS.contains(&first) || first == '.') && after.starts_with(char::is_numeric) && !follows_word;
        if first == '!' && after.starts_with('=') {
            chars.next();
        } else if is_letter(first) || first.is_numeric() || starts_number {
            skip_rest_of_word(text, first, &mut chars);
        }
        Some((start, &text[start..chars.peek().map_or(text.len(), |&(end, _)| end)]))
    })
}

fn skip_rest_of_word(text: &str, mut last: char, chars: &mut Peekable<CharIndices>) {
    let is_foreign = |c: char| is_letter(c) && !c.is_ascii() && c != 'µ';
    while let Some(&(at, c)) = chars.peek() {
        let after = &text[at + c.len_utf8()..];
        let joins = match c {
            '.' | '-' | '_' | '\'' | '’' => after.starts_with(char::is_alphanumeric),
            ',' => last.is_ascii_digit() && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3,
            // Many scripts put no space between a word and a number.
            _ if c.is_numeric() => !is_foreign(last),
            _ => is_letter(c) && !(last.is_numeric() && is_foreign(c)),
        };
        if !joins {
            return;
        }
        last = c;
        chars.next();
    }
}
