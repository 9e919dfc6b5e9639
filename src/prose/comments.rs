//! Takes an author's comments out of Markdown, so that no student reads them.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

/// Drops `<!-- … -->` and lines such as `[//]: # (…)`, except in code. More is dropped than Markdown itself would hide:
/// a comment may be indented, span paragraphs, or lack its end.
pub fn without_comments(markdown: &str) -> String {
    let is_code =
        |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))));
    let mut code =
        Parser::new(markdown).into_offset_iter().filter(|(event, _)| is_code(event)).map(|(_, span)| span).peekable();
    let mut kept = String::new();
    let mut at = 0;
    while let Some(symbol) = markdown[at..].chars().next() {
        // Code that began inside a comment protects nothing.
        while code.next_if(|span| span.start < at).is_some() {}
        let rest = &markdown[at..];
        let starts_line = kept.is_empty() || kept.ends_with('\n');
        if let Some(span) = code.next_if(|span| span.start == at) {
            kept += &markdown[span.clone()];
            at = span.end;
        } else if rest.starts_with("<!--") {
            at += rest[2..].find("-->").map_or(rest.len(), |end| 2 + end + "-->".len());
            // A line that held nothing else goes too, or it would split a paragraph or a table.
            let before = kept.trim_end_matches([' ', '\t']);
            if (before.is_empty() || before.ends_with('\n')) && markdown[at..].starts_with('\n') {
                kept.truncate(before.len());
                at += 1;
            }
        } else if starts_line && let Some(line) = rest.split_inclusive('\n').next().filter(|line| is_remark(line)) {
            at += line.len();
        } else {
            kept.push(symbol);
            at += symbol.len_utf8();
        }
    }
    kept
}

/// A link definition that leads nowhere.
fn is_remark(line: &str) -> bool {
    let target = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once("]:"));
    target.is_some_and(|(_, rest)| matches!(rest.split_whitespace().next(), Some("#" | "<>")))
}

#[cfg(test)]
mod tests {
    use super::without_comments;

    #[test]
    fn comments_go_and_code_stays() {
        for (written, shown) in [
            ("a <!-- x --> b", "a  b"),
            ("a\n    <!-- x -->\nb", "a\nb"),
            ("a <!-- x\n\n```\ny\n```\n--> b", "a  b"),
            ("a <!--> b <!-- never closed\nx", "a  b "),
            ("[//]: # (x)\n[comment]: <> (y)\n[a]: #top\n", "[a]: #top\n"),
            ("`<!-- é -->`\n```\n<!-- b -->\n```\n<!-- x -->", "`<!-- é -->`\n```\n<!-- b -->\n```\n"),
        ] {
            assert_eq!(without_comments(written), shown);
        }
    }
}
