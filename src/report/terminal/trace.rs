//! Draws one frame of the search.

use colored::Colorize;

use super::Page;
use crate::board::Square;
use crate::solver::{Event, Step, View};

impl Page {
    /// Only `height` rows of the board are drawn, around the row being filled.
    pub fn frame(&mut self, step: &Step, view: &View, height: usize) {
        let size = view.rows.len();
        let is_narrow = 3 * size + 5 > self.width();
        let number = |column: usize| if is_narrow { format!(" {}", column % 10) } else { format!("{column:>2} ") };
        self.drawn(&format!("     {}", (0..size).map(number).collect::<String>()).dimmed().to_string());
        let first = (step.placed.len() + 2).saturating_sub(height).min(size.saturating_sub(height));
        for (row, symbols) in view.rows.iter().enumerate().skip(first).take(height) {
            let cells: String = symbols
                .chars()
                .enumerate()
                .map(|(column, symbol)| cell(step, Square { row, column }, symbol, is_narrow))
                .collect();
            self.drawn(&format!("  {} {cells}", format!("{row:>2}").dimmed()));
        }
        self.gap();
        let row = |(name, keys): &(&str, Vec<isize>)| {
            vec![name.dimmed(), keys.iter().map(|key| format!("{key:>4}")).collect::<String>().normal()]
        };
        self.table(2, &view.sets.iter().map(row).collect::<Vec<_>>());
        self.gap();
        self.styled(
            2,
            &step.message,
            match step.event {
                Event::Reject => |text| text.red(),
                Event::Place | Event::Solution => |text| text.green(),
                Event::Undo => |text| text.yellow(),
                _ => |text| text.normal(),
            },
        );
    }
}

fn cell(step: &Step, square: Square, symbol: char, is_narrow: bool) -> String {
    let (left, right) = match step.event {
        _ if step.attacker == Some(square) => ('(', ')'),
        _ if step.square == Some(square) => ('[', ']'),
        _ => (' ', ' '),
    };
    let text = if is_narrow { format!("{left}{symbol}") } else { format!("{left}{symbol}{right}") };
    match (left, symbol, step.event) {
        ('[' | '(', _, Event::Reject) => text.red().bold().reversed(),
        ('[', _, Event::Place) => text.green().bold().reversed(),
        ('[', ..) => text.yellow().bold().reversed(),
        (_, 'Q', Event::Solution) => text.green().bold(),
        (_, 'Q' | 'q', _) => text.cyan().bold(),
        (_, 'x', _) => text.red().dimmed(),
        _ => text.normal(),
    }
    .to_string()
}
