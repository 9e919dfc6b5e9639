//! Words for what a terminal cannot draw: pictures, links, and raised or lowered text.

use pulldown_cmark::{Event, Tag, TagEnd};

const RAISED: [&str; 2] = ["0123456789+-−=()nikm", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱᵏᵐ"];
const LOWERED: [&str; 2] = ["0123456789+-−=()nijkm", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙᵢⱼₖₘ"];

/// `folder` is where the pictures are.
pub fn as_words<'a>(events: Vec<Event<'a>>, folder: &str) -> Vec<Event<'a>> {
    let mut drawn: Vec<Event> = Vec::new();
    // Each open tag, and where its contents start.
    let mut open: Vec<(Tag, usize)> = Vec::new();
    for event in events {
        match event {
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. } | Tag::Superscript | Tag::Subscript)) => {
                open.push((tag, drawn.len()));
            }
            Event::End(TagEnd::Link | TagEnd::Image | TagEnd::Superscript | TagEnd::Subscript) => {
                let Some((tag, start)) = open.pop() else { continue };
                let mut inside = String::new();
                for event in drawn.drain(start..) {
                    match event {
                        Event::Text(text) | Event::Code(text) => inside += &text,
                        Event::SoftBreak | Event::HardBreak => inside.push(' '),
                        _ => {}
                    }
                }
                drawn.push(Event::Text(words_for(&tag, &inside, folder).into()));
            }
            _ => drawn.push(event),
        }
    }
    drawn
}

fn words_for(tag: &Tag, inside: &str, folder: &str) -> String {
    match tag {
        Tag::Image { dest_url, .. } if inside.is_empty() => format!("[picture: {folder}/{dest_url}]"),
        Tag::Image { dest_url, .. } => format!("[picture of {inside}: {folder}/{dest_url}]"),
        Tag::Link { dest_url, .. } if inside.is_empty() || **dest_url == *inside => dest_url.to_string(),
        Tag::Link { dest_url, .. } => format!("{inside} ({dest_url})"),
        Tag::Superscript => shifted(inside, RAISED, '^'),
        _ => shifted(inside, LOWERED, '_'),
    }
}

/// In small characters if there are such, or else after `sign`.
fn shifted(text: &str, [plain, small]: [&str; 2], sign: char) -> String {
    let small: Option<String> =
        text.chars().map(|c| small.chars().nth(plain.chars().position(|own| own == c)?)).collect();
    small.unwrap_or_else(|| if text.chars().count() == 1 { format!("{sign}{text}") } else { format!("{sign}({text})") })
}
