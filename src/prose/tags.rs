//! Turns harmless HTML into the Markdown that means the same. Any other tag is shown as text.

use std::sync::LazyLock;

use pulldown_cmark::{CowStr, Event, LinkType, Parser, Tag, TagEnd};
use regex_lite::Regex;

static ATTRIBUTE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))"#).expect("a valid pattern"));

#[derive(Default)]
struct Converter<'a> {
    events: Vec<Event<'a>>,
    /// What is open, innermost last.
    open: Vec<Open>,
    /// The text since `<code>`.
    code: Option<String>,
}

struct Open {
    end: TagEnd,
    is_html: bool,
}

/// Whatever the HTML leaves open is closed with the Markdown around it.
pub fn as_markdown<'a>(parser: Parser<'a>) -> Vec<Event<'a>> {
    let mut converter = Converter::default();
    let mut block = String::new();
    for event in parser {
        match event {
            Event::Start(Tag::HtmlBlock) => block.clear(),
            Event::Html(line) => block += &line,
            Event::End(TagEnd::HtmlBlock) => {
                // After an escaped space and on one line, the block is a paragraph with inline tags.
                let paragraph = format!("&#32;{}", block.replace('\n', " "));
                for event in Parser::new_ext(&paragraph, super::OPTIONS) {
                    converter.add(event.into_static());
                }
            }
            _ => converter.add(event),
        }
    }
    converter.events
}

impl<'a> Converter<'a> {
    fn add(&mut self, event: Event<'a>) {
        match event {
            Event::InlineHtml(html) => self.add_html(html),
            Event::Text(text) if self.code.is_some() => self.code.get_or_insert_default().push_str(&text),
            Event::Start(tag) => self.start(tag, false),
            Event::End(end) => {
                self.end_code();
                while self.open.last().is_some_and(|open| open.is_html) {
                    self.end();
                }
                self.open.pop();
                self.events.push(Event::End(end));
            }
            _ => self.events.push(event),
        }
    }

    fn add_html(&mut self, html: CowStr<'a>) {
        let is_closing = html.starts_with("</");
        let name = html.trim_start_matches(['<', '/']).split([' ', '\t', '\n', '/', '>']).next().unwrap_or_default();
        let (link_type, title, id) = (LinkType::Inline, CowStr::from(""), CowStr::from(""));
        let tag = match (name.to_ascii_lowercase().as_str(), is_closing) {
            ("sup", _) => Tag::Superscript,
            ("sub", _) => Tag::Subscript,
            ("b" | "strong", _) => Tag::Strong,
            ("i" | "em" | "var" | "u", _) => Tag::Emphasis,
            ("a", _) => Tag::Link { link_type, dest_url: attribute(&html, "href"), title, id },
            ("img", false) => {
                self.start(Tag::Image { link_type, dest_url: attribute(&html, "src"), title, id }, true);
                self.events.push(Event::Text(attribute(&html, "alt")));
                return self.end();
            }
            ("code" | "kbd" | "tt", false) => return self.code = Some(self.code.take().unwrap_or_default()),
            ("code" | "kbd" | "tt", true) => return self.end_code(),
            ("br", _) | ("p" | "div" | "center" | "li", true) => return self.events.push(Event::HardBreak),
            ("li", false) => return self.events.push(Event::Text("• ".into())),
            ("p" | "div" | "center" | "span" | "ul" | "ol", _) => return,
            _ => return self.add(Event::Text(html)),
        };
        if !is_closing {
            self.start(tag, true);
        } else if self.open.last().is_some_and(|open| open.is_html && open.end == tag.to_end()) {
            self.end();
        }
    }

    fn start(&mut self, tag: Tag<'a>, is_html: bool) {
        self.flush_code();
        self.open.push(Open { end: tag.to_end(), is_html });
        self.events.push(Event::Start(tag));
    }

    fn end(&mut self) {
        self.flush_code();
        self.events.extend(self.open.pop().map(|open| Event::End(open.end)));
    }

    /// Code goes on after a tag inside it, as in `<code>10<sup>5</sup></code>`.
    fn flush_code(&mut self) {
        let text = self.code.as_mut().map(std::mem::take).filter(|text| !text.is_empty());
        self.events.extend(text.map(|text| Event::Code(text.into())));
    }

    fn end_code(&mut self) {
        self.flush_code();
        self.code = None;
    }
}

fn attribute(html: &str, name: &str) -> CowStr<'static> {
    let found = ATTRIBUTE.captures_iter(html).find(|found| found[1].eq_ignore_ascii_case(name));
    let value = found.and_then(|found| found.iter().skip(2).flatten().next());
    value.map_or(String::new(), |value| value.as_str().replace("&amp;", "&")).into()
}
