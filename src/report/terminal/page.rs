//! Collects lines. Users' text passes through here, so that no terminal obeys it.

use colored::{ColoredString, Colorize};
use textwrap::core::display_width;

use crate::text::{visible, visible_line};

/// Boards are laid out for this width when there is no terminal to measure.
const USUAL_WIDTH: usize = 80;

pub type Style = fn(&str) -> ColoredString;

pub struct Page {
    /// Prose is wrapped only when this is known.
    columns: Option<usize>,
    text: String,
}

impl Page {
    pub fn new(columns: Option<usize>) -> Page {
        Page { columns: columns.map(|columns| columns.max(20)), text: String::new() }
    }

    /// What `draw` draws, with no colour, for a file.
    pub fn plain(draw: impl FnOnce(&mut Page)) -> String {
        let mut page = Page::new(None);
        draw(&mut page);
        anstream::adapter::strip_str(&page.text).to_string()
    }

    pub fn width(&self) -> usize {
        self.columns.unwrap_or(USUAL_WIDTH)
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Ends a block with one empty line.
    pub fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    pub fn section(&mut self, heading: &str) {
        self.gap();
        self.styled(0, heading, |text| text.bold());
    }

    pub fn say(&mut self, indent: usize, text: &str) {
        self.styled(indent, text, |text| text.normal());
    }

    pub fn styled(&mut self, indent: usize, text: &str, style: Style) {
        let margin = " ".repeat(indent);
        for line in visible(text).lines() {
            self.wrapped(&margin, &margin, &style(line).to_string());
        }
    }

    pub fn labelled(&mut self, indent: usize, label: ColoredString, text: &str) {
        let margin = " ".repeat(indent);
        self.wrapped(&margin, &format!("{margin}  "), &format!("{label} {}", visible_line(text)));
    }

    /// Text whose lines must stay as they are, such as code.
    pub fn verbatim(&mut self, indent: usize, text: &str) {
        for line in visible(&text.replace('\t', "    ").replace("\r\n", "\n")).lines() {
            self.drawn(&format!("{:indent$}{line}", ""));
        }
    }

    /// Columns lined up. The last column wraps.
    pub fn table(&mut self, indent: usize, rows: &[Vec<ColoredString>]) {
        let safe = |cell: &ColoredString| {
            let mut safe = cell.clone();
            safe.input = visible_line(&cell.input);
            safe.to_string()
        };
        let rows: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(safe).collect()).collect();
        let column_width =
            |column| rows.iter().filter_map(|row| row.get(column)).map(|cell: &String| display_width(cell)).max();
        let widths: Vec<usize> = (0..).map_while(column_width).collect();
        for row in &rows {
            let Some((last, cells)) = row.split_last() else { continue };
            let start: String = cells.iter().zip(&widths).map(|(cell, width)| pad(cell, width + 2)).collect();
            let start = format!("{:indent$}{start}", "");
            let hang = display_width(&start);
            if hang + 16 <= self.width() {
                self.wrapped(&start, &" ".repeat(hang), last);
            } else {
                self.drawn(&(start + last));
            }
        }
    }

    /// Wraps text that is safe already, and may hold colour.
    pub(super) fn wrapped(&mut self, first: &str, rest: &str, safe: &str) {
        let options = textwrap::Options::new(self.columns.unwrap_or(usize::MAX))
            .initial_indent(first)
            .subsequent_indent(rest)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(safe, options) {
            self.drawn(&line);
        }
    }

    /// A line that is safe already.
    pub(super) fn drawn(&mut self, safe: &str) {
        self.text.push_str(safe.trim_end_matches(' '));
        self.text.push('\n');
    }
}

pub(super) fn pad(safe: &str, width: usize) -> String {
    format!("{safe}{}", " ".repeat(width.saturating_sub(display_width(safe))))
}
