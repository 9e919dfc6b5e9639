//! Draws Markdown: statements, hints and editorials.

use colored::{ColoredString, Colorize};
use pulldown_cmark::{Event, Tag, TagEnd};

use super::Page;
use super::inline::as_words;
use crate::prose;
use crate::text::visible_line;

#[derive(Default)]
struct Writer {
    /// The paragraph or cell so far, coloured.
    words: String,
    bold: bool,
    italic: bool,
    code: Option<String>,
    /// The next number of each open list, if it is numbered.
    lists: Vec<Option<u64>>,
    bullet: Option<String>,
    table: Option<Vec<Vec<ColoredString>>>,
}

impl Page {
    /// `folder` is where its pictures are.
    pub fn markdown(&mut self, source: &str, folder: &str) {
        let mut writer = Writer::default();
        for event in as_words(prose::events(source), folder) {
            writer.event(self, event);
        }
        writer.flush(self);
    }
}

impl Writer {
    fn event(&mut self, page: &mut Page, event: Event) {
        match event {
            Event::Text(text) if self.code.is_some() => self.code.get_or_insert_default().push_str(&text),
            Event::Text(text) | Event::Code(text) if self.table.is_some() => self.words += &text,
            Event::Text(text) => self.add(&text, |word| word.normal()),
            Event::Code(text) => self.add(&text, |word| word.cyan()),
            Event::SoftBreak => self.words.push(' '),
            Event::HardBreak if self.table.is_some() => self.words.push(' '),
            Event::HardBreak => self.flush(page),
            Event::Start(Tag::Heading { .. } | Tag::Strong) => self.bold = true,
            Event::End(TagEnd::Strong) => self.bold = false,
            Event::Start(Tag::Emphasis) => self.italic = true,
            Event::End(TagEnd::Emphasis) => self.italic = false,
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph) => {
                self.bold = false;
                self.flush(page);
                page.gap();
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.flush(page);
                self.code = Some(String::new());
            }
            Event::End(TagEnd::CodeBlock) => {
                page.verbatim(2, &self.code.take().unwrap_or_default());
                page.gap();
            }
            Event::Start(Tag::List(first)) => {
                self.flush(page);
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let number =
                    self.lists.last_mut().and_then(Option::as_mut).map(|next| std::mem::replace(next, *next + 1));
                self.bullet = Some(number.map_or("• ".to_owned(), |number| format!("{number}. ")));
            }
            Event::End(TagEnd::Item) => self.flush(page),
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                page.gap();
            }
            Event::Start(Tag::Table(_)) => self.table = Some(Vec::new()),
            Event::Start(Tag::TableHead | Tag::TableRow) => self.table.get_or_insert_default().push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                let cell = std::mem::take(&mut self.words);
                match self.table.as_deref_mut() {
                    Some([head]) => head.push(cell.bold()),
                    Some([.., row]) => row.push(cell.normal()),
                    _ => {}
                }
            }
            Event::End(TagEnd::Table) => {
                page.table(2, &self.table.take().unwrap_or_default());
                page.gap();
            }
            _ => {}
        }
    }

    /// Each word carries its own colour, so that none runs on into the margin when a line wraps.
    fn add(&mut self, text: &str, style: super::page::Style) {
        let paint = |word: &str| {
            let word = if self.bold { style(word).bold() } else { style(word) };
            if word.is_empty() {
                String::new()
            } else if self.italic {
                word.italic().to_string()
            } else {
                word.to_string()
            }
        };
        self.words +=
            &visible_line(&text.replace(['\n', '\t'], " ")).split(' ').map(paint).collect::<Vec<_>>().join(" ");
    }

    fn flush(&mut self, page: &mut Page) {
        if self.words.trim().is_empty() {
            return;
        }
        let margin = "  ".repeat(self.lists.len().min(8));
        let bullet = self.bullet.take().unwrap_or_default();
        let hang = format!("{margin}{}", " ".repeat(bullet.chars().count()));
        page.wrapped(&format!("{margin}{bullet}"), &hang, std::mem::take(&mut self.words).trim());
    }
}
