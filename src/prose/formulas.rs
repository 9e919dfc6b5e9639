//! Spells a LaTeX formula out as one line of symbols, with raised and lowered parts.

use pulldown_cmark::{Event, Tag};
use pulldown_latex::event::{Content, Event as Latex, Grouping, ScriptType, Visual};
use pulldown_latex::{Parser, Storage};

const MAX_LENGTH: usize = 2000;
const MAX_DEPTH: usize = 30;

type Line = Vec<Event<'static>>;

/// A formula that is broken, or needs more than a line, is shown as it was written.
pub fn spelled_out(formula: &str) -> Line {
    let storage = Storage::new();
    let spell = || {
        let parts: Vec<Latex> = Parser::new(formula, &storage).collect::<Result<_, _>>().ok()?;
        let (mut parts, mut line) = (parts.into_iter(), Line::new());
        while let Some(first) = parts.next() {
            line.extend(element(first, &mut parts, &line, 0)?);
        }
        Some(line)
    };
    let line = if formula.len() <= MAX_LENGTH { spell() } else { None };
    line.unwrap_or_else(|| vec![Event::Code(formula.trim().to_owned().into())])
}

fn text(text: impl ToString) -> Line {
    vec![Event::Text(text.to_string().into())]
}

/// The element that starts with `first`, and follows `before`.
fn element<'a>(
    first: Latex<'a>,
    rest: &mut impl Iterator<Item = Latex<'a>>,
    before: &Line,
    depth: usize,
) -> Option<Line> {
    let mut next = || element(rest.next().filter(|_| depth < MAX_DEPTH)?, rest, &Line::new(), depth + 1);
    Some(match first {
        Latex::Content(content) => text(symbols(content, before)),
        Latex::Space { .. } => text(' '),
        Latex::StateChange(_) => Line::new(),
        Latex::Visual(Visual::SquareRoot) => [text('√'), bracketed(next()?)].concat(),
        Latex::Visual(Visual::Fraction(None)) => [bracketed(next()?), text('/'), bracketed(next()?)].concat(),
        Latex::Visual(Visual::Negation) => match &next()?[..] {
            [Event::Text(symbol)] => text(format!(" {}\u{338} ", symbol.trim())),
            _ => return None,
        },
        Latex::Script { ty, .. } => match ty {
            ScriptType::Subscript => [next()?, script(Tag::Subscript, next()?)].concat(),
            ScriptType::Superscript => [next()?, script(Tag::Superscript, next()?)].concat(),
            ScriptType::SubSuperscript => {
                [next()?, script(Tag::Subscript, next()?), script(Tag::Superscript, next()?)].concat()
            }
        },
        Latex::Begin(Grouping::Normal) => group(rest, depth)?,
        Latex::Begin(Grouping::LeftRight(left, right)) => {
            [text(String::from_iter(left)), group(rest, depth)?, text(String::from_iter(right))].concat()
        }
        Latex::Begin(_) | Latex::End | Latex::Visual(_) | Latex::EnvironmentFlow(_) => return None,
    })
}

fn group<'a>(rest: &mut impl Iterator<Item = Latex<'a>>, depth: usize) -> Option<Line> {
    let mut line = Line::new();
    loop {
        match rest.next().filter(|_| depth < MAX_DEPTH)? {
            Latex::End => return Some(line),
            first => line.extend(element(first, rest, &line, depth + 1)?),
        }
    }
}

fn symbols(content: Content, before: &Line) -> String {
    let follows_operand = match before.last() {
        Some(Event::Text(last)) => !last.ends_with([' ', '(', '[', '{']),
        last => last.is_some(),
    };
    match content {
        Content::Text(text) | Content::Number(text) => text.to_owned(),
        Content::Function(name) => format!("{}{name} ", if follows_operand { " " } else { "" }),
        Content::BinaryOp { content, .. } if follows_operand => format!(" {content} "),
        Content::Relation { content, .. } => {
            format!(" {} ", String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])))
        }
        Content::Punctuation(mark @ (',' | ';')) => format!("{mark} "),
        Content::Ordinary { content, .. }
        | Content::LargeOp { content, .. }
        | Content::BinaryOp { content, .. }
        | Content::Delimiter { content, .. }
        | Content::Punctuation(content) => content.to_string(),
    }
}

fn bracketed(line: Line) -> Line {
    if line.len() > 1 { [text('('), line, text(')')].concat() } else { line }
}

/// Small type has no room for spaces.
fn script(tag: Tag<'static>, line: Line) -> Line {
    let end = tag.to_end();
    let tight = line.into_iter().map(|event| match event {
        Event::Text(text) => Event::Text(text.trim().to_owned().into()),
        other => other,
    });
    [Event::Start(tag)].into_iter().chain(tight).chain([Event::End(end)]).collect()
}
