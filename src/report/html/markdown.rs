//! An author's Markdown. It can neither run a script nor load anything.

use maud::{Markup, PreEscaped};
use pulldown_cmark::{Alignment, Event, Options, Parser, Tag, TagEnd};

/// Raw HTML is shown as text. An image, and a link that is not to the web, leave only their words.
pub fn markdown(source: &str) -> Markup {
    let mut is_link_kept = false;
    let events = Parser::new_ext(source, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) => {
            is_link_kept = dest_url.starts_with("https://") || dest_url.starts_with("http://");
            is_link_kept.then_some(event)
        }
        Event::End(TagEnd::Link) => is_link_kept.then_some(event),
        // Alignment would be an inline style, which the page's policy forbids.
        Event::Start(Tag::Table(columns)) => Some(Event::Start(Tag::Table(vec![Alignment::None; columns.len()]))),
        _ => Some(event),
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}
