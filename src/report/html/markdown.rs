//! An author's Markdown. It can neither run a script nor load anything but its problem's pictures.

use maud::{Markup, PreEscaped};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pulldown_cmark::{Alignment, Event, Tag};

use crate::prose;

/// For the page of the problem `id`, beside which its pictures are served.
pub fn markdown(source: &str, id: &str) -> Markup {
    let events = prose::events(source).into_iter().map(|event| match event {
        Event::Start(Tag::Image { link_type, dest_url, title, id: label }) => {
            let address = format!("{id}/pictures/{}", utf8_percent_encode(&dest_url, NON_ALPHANUMERIC));
            Event::Start(Tag::Image { link_type, dest_url: address.into(), title, id: label })
        }
        // Alignment would be an inline style, which the page's policy forbids.
        Event::Start(Tag::Table(columns)) => Event::Start(Tag::Table(vec![Alignment::None; columns.len()])),
        _ => event,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    PreEscaped(html)
}
