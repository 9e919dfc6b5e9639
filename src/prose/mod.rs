//! An author's Markdown, reduced to what the page and the terminal can both draw safely.

mod comments;
mod formulas;
mod tags;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub use comments::without_comments;

const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);

/// With no raw HTML and no formula left. Every link is to the web, and every image is a path in the problem's folder.
pub fn events(markdown: &str) -> Vec<Event<'_>> {
    let mut events = Vec::new();
    let mut ends = Vec::new();
    for event in tags::as_markdown(Parser::new_ext(markdown, OPTIONS)) {
        match event {
            Event::InlineMath(formula) => events.extend(formulas::spelled_out(&formula)),
            Event::DisplayMath(formula) => {
                events.extend(
                    matches!(events.last(), Some(Event::Text(_) | Event::SoftBreak)).then_some(Event::HardBreak),
                );
                events.extend(formulas::spelled_out(&formula));
                events.push(Event::HardBreak);
            }
            Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })) => {
                let kept = safe_reference(tag);
                ends.push(kept.as_ref().map(Tag::to_end));
                events.extend(kept.map(Event::Start));
            }
            Event::End(TagEnd::Link | TagEnd::Image) => events.extend(ends.pop().flatten().map(Event::End)),
            _ => events.push(event),
        }
    }
    events
}

/// The page loads nothing from elsewhere, so a picture on the web becomes a link.
fn safe_reference(tag: Tag) -> Option<Tag> {
    let is_on_web = |address: &str| address.starts_with("https://") || address.starts_with("http://");
    match tag {
        Tag::Link { link_type, dest_url, title, id } | Tag::Image { link_type, dest_url, title, id }
            if is_on_web(&dest_url) =>
        {
            Some(Tag::Link { link_type, dest_url, title, id })
        }
        Tag::Image { link_type, dest_url, title, id } if !dest_url.contains(':') => {
            let path = percent_decode_str(dest_url.trim_start_matches("./")).decode_utf8_lossy().replace('\\', "/");
            Some(Tag::Image { link_type, dest_url: path.into(), title, id })
        }
        _ => None,
    }
}

/// The paths of the pictures that `markdown` shows.
pub fn pictures(markdown: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for event in events(markdown) {
        if let Event::Start(Tag::Image { dest_url, .. }) = event {
            paths.push(dest_url.into_string());
        }
    }
    paths
}

/// The media type of a file that a statement may show.
pub fn picture_type(path: &str) -> Option<&'static str> {
    Some(match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "svg" => "image/svg+xml",
        _ => return None,
    })
}
