//! Draws errors, with the line of the file where there is one.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use colored::Colorize;

use crate::error::{Error, Fault};
use crate::text::{counted, visible, visible_line};

const MAX_SHOWN: usize = 20;
/// A longer line is not quoted.
const MAX_LINE: usize = 4000;

pub fn error(error: &Error) -> String {
    let Error::Load(faults) = error else {
        return format!("{} {}\n", "error:".red().bold(), visible(&error.to_string()));
    };
    let mut text: String = faults.iter().take(MAX_SHOWN).map(fault).collect();
    if faults.len() > MAX_SHOWN {
        text += &format!("and {}\n", counted(faults.len() - MAX_SHOWN, "more error"));
    }
    text
}

fn fault(fault: &Fault) -> String {
    let start = fault.text.floor_char_boundary(fault.span.start);
    let line_start = fault.text[..start].rfind('\n').map_or(0, |at| at + 1);
    let line_end = fault.text[start..].find(['\r', '\n']).map_or(fault.text.len(), |at| start + at);
    if line_end - line_start > MAX_LINE {
        return error(&Error::Usage(fault.to_string()));
    }
    let end = fault.text.floor_char_boundary(fault.span.end).clamp(start, line_end);
    let [before, marked, after] =
        [line_start..start, start..end, end..line_end].map(|part| visible_line(&fault.text[part].replace('\t', " ")));
    let line = format!("{before}{marked}{after}");
    let snippet = Snippet::source(&line)
        .line_start(fault.position().0)
        .path(visible_line(&fault.path))
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    Renderer::styled().render(&[Level::ERROR.primary_title(visible_line(&fault.message)).element(snippet)]) + "\n"
}
