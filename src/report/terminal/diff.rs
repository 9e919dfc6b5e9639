//! Draws a mismatch.

use colored::{ColoredString, Colorize};
use textwrap::core::display_width;

use super::page::{Page, pad};
use crate::board::Square;
use crate::model::{DiffLine, Exhibit, Mismatch, Panel, Side};
use crate::text::visible_line;

const MARGIN: &str = "  ";
const GUTTER: usize = 4;

impl Page {
    pub fn mismatch(&mut self, mismatch: &Mismatch) {
        for exhibit in &mismatch.exhibits {
            self.gap();
            match exhibit {
                Exhibit::Boards { panels, .. } => self.panels(panels),
                Exhibit::Lines { lines, .. } => self.diff_lines(lines),
            }
            if let Some(note) = exhibit.note() {
                self.styled(MARGIN.len(), note, |text| text.yellow());
            }
        }
        if let Some(omitted) = &mismatch.omitted {
            self.gap();
            self.styled(MARGIN.len(), &format!("not shown: {omitted} (--all shows them)"), |text| text.dimmed());
        }
    }

    /// Side by side as far as they fit, then below.
    fn panels(&mut self, panels: &[Panel]) {
        let room = self.width() - MARGIN.len();
        let width = |block: &Vec<String>| block.iter().map(|line| display_width(line)).max().unwrap_or(0);
        let draw = |panel| {
            Some(panel_lines(panel, false))
                .filter(|wide| width(wide) <= room)
                .unwrap_or_else(|| panel_lines(panel, true))
        };
        let blocks: Vec<Vec<String>> = panels.iter().map(draw).collect();
        let column = blocks.iter().map(width).max().unwrap_or(0) + GUTTER;
        for (index, shelf) in blocks.chunks(((room + GUTTER) / column).max(1)).enumerate() {
            if index > 0 {
                self.gap();
            }
            for line in 0..shelf.iter().map(Vec::len).max().unwrap_or(0) {
                let cells = shelf.iter().map(|block| pad(block.get(line).map_or("", String::as_str), column));
                self.drawn(&format!("{MARGIN}{}", cells.collect::<String>()));
            }
        }
    }

    fn diff_lines(&mut self, lines: &[DiffLine]) {
        let label_width = lines.iter().map(|line| line.label.len()).max().unwrap_or(0);
        for line in lines {
            let start = format!("{} {:label_width$}  ", line.side.sign(), visible_line(&line.label));
            let spans = line.spans.iter().map(|span| {
                let painted = paint(&visible_line(&span.text), line.side);
                if span.changed { painted.bold().underline() } else { painted }.to_string()
            });
            self.wrapped(&format!("{MARGIN}{}", paint(&start, line.side)), "      ", &spans.collect::<String>());
        }
    }
}

fn paint(text: &str, side: Side) -> ColoredString {
    match side {
        Side::Given => text.red(),
        Side::Expected => text.green(),
        Side::Both => text.normal(),
    }
}

/// A narrow board has one character for each square, and `X` for a marked one.
fn panel_lines(panel: &Panel, narrow: bool) -> Vec<String> {
    let columns = panel.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let number = |column: usize| if narrow { (column % 10).to_string() } else { format!("{column:>2} ") };
    let digits = panel.rows.len().saturating_sub(1).to_string().len();
    let header = format!("  {:digits$} {}", "", (0..columns).map(number).collect::<String>());
    let mut lines =
        vec![paint(&visible_line(&panel.title), panel.side).bold().to_string(), header.trim_end().dimmed().to_string()];
    for (row, text) in panel.rows.iter().enumerate() {
        let side = if panel.changed_rows.contains(&row) { panel.side } else { Side::Both };
        let square = |(column, symbol): (usize, char)| {
            let symbol = visible_line(&symbol.to_string());
            match (panel.marked.contains(&Square { row, column }), narrow) {
                (true, true) => "X".yellow().bold().reversed().to_string(),
                (true, false) => format!("[{symbol}]").yellow().bold().reversed().to_string(),
                (false, _) => {
                    let painted =
                        if symbol == "." { paint(&symbol, side).dimmed() } else { paint(&symbol, side).bold() };
                    if narrow { painted.to_string() } else { format!(" {painted} ") }
                }
            }
        };
        let squares: String = text.chars().enumerate().map(square).collect();
        lines.push(format!(
            "{} {} {squares}",
            paint(&side.sign().to_string(), side),
            format!("{row:>digits$}").dimmed()
        ));
    }
    lines
}
