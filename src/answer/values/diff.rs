//! Diffs of numbers, strings and lists.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, capture_diff_slices_deadline, group_diff_ops};

use crate::answer::difference::Difference;
use crate::answer::tally::Tally;
use crate::model::{DiffLine, Exhibit, Mismatch, Side, Span, Value};
use crate::text::{clip, counted, visible_line};

/// Characters shown of one value.
const WINDOW: usize = 48;
const MAX_NEAR_SEARCHES: usize = 32;
/// After this a diff of long lists is coarser, but still true.
const DIFF_TIME: Duration = Duration::from_millis(100);

/// For two scalars.
pub fn scalars(expected: &Value, given: &Value) -> Difference {
    let message = match (expected, given) {
        (Value::Int(expected), Value::Int(given)) => {
            let direction = if given > expected { "high" } else { "low" };
            format!("{expected} expected, {given} given: {} too {direction}", given.abs_diff(*expected))
        }
        (Value::Text(expected), Value::Text(given)) => {
            let same = expected.chars().zip(given.chars()).take_while(|(a, b)| a == b).count();
            format!("the strings first differ at character {}", same + 1)
        }
        _ => format!("{expected} expected, {given} given"),
    };
    let lines = pair(("yours", given), ("expected", expected)).into();
    let exhibits = vec![Exhibit::Lines { lines, note: None }];
    Difference { message, mismatch: Mismatch { missing: 1, extra: 1, exhibits, ..Mismatch::default() } }
}

/// For two lists whose order counts.
pub fn ordered(expected: &[Value], given: &[Value], few: usize) -> Difference {
    let tally = Tally::of(expected.iter(), given.iter());
    let first = expected.iter().zip(given).take_while(|(a, b)| a == b).count();
    let what = if tally.agrees() { "the right items in the wrong order" } else { "the lists differ" };
    let message =
        format!("{} expected, {} given: {what}, first at index {first}", counted(expected.len(), "item"), given.len());
    let operations = capture_diff_slices_deadline(Algorithm::Myers, given, expected, Some(Instant::now() + DIFF_TIME));
    let hunks = group_diff_ops(operations, 1);
    let mut cut = hunks.len() > few;
    let most = few.saturating_mul(2);
    let mut exhibits = Vec::new();
    for hunk in hunks.iter().take(few) {
        let mut lines = Vec::new();
        for (tag, in_given, in_expected) in hunk.iter().take(most).map(DiffOp::as_tag_tuple) {
            cut |= hunk.len() > most || in_given.len().max(in_expected.len()) > most;
            for offset in 0..in_given.len().max(in_expected.len()).min(most) {
                let item = |range: &std::ops::Range<usize>| {
                    range.clone().nth(offset).map(|index| (format!("[{index}]"), index))
                };
                match (item(&in_given), item(&in_expected)) {
                    (Some((label, index)), _) if tag == DiffTag::Equal => {
                        lines.push(single(Side::Both, &label, &given[index]))
                    }
                    (Some(yours), Some(right)) => {
                        lines.extend(pair((&yours.0, &given[yours.1]), (&right.0, &expected[right.1])))
                    }
                    (Some((label, index)), None) => lines.push(single(Side::Given, &label, &given[index])),
                    (None, Some((label, index))) => lines.push(single(Side::Expected, &label, &expected[index])),
                    (None, None) => {}
                }
            }
        }
        exhibits.push(Exhibit::Lines { lines, note: None });
    }
    let omitted = cut.then(|| "more differences".to_owned());
    Difference { message, mismatch: Mismatch { omitted, ..tally.mismatch(exhibits, [0; 3]) } }
}

/// The diff for two lists whose order is free.
pub fn unordered(expected: &[Value], given: &[Value], tally: &Tally, few: usize) -> Mismatch {
    let mut missing = tally.missing.clone();
    let mut lines = Vec::new();
    for (rank, &position) in tally.extra.iter().take(few).enumerate() {
        let extra = &given[position];
        let near = (rank < MAX_NEAR_SEARCHES)
            .then(|| (0..missing.len()).rev().max_by_key(|&at| shared_start(extra, &expected[missing[at]])));
        match near.flatten() {
            Some(at) => lines.extend(pair(("extra", extra), ("missing", &expected[missing.remove(at)]))),
            None => lines.push(single(Side::Given, "extra", extra)),
        }
    }
    let paired = tally.missing.len() - missing.len();
    missing.truncate(few.saturating_sub(paired));
    lines.extend(missing.iter().map(|&position| single(Side::Expected, "missing", &expected[position])));
    for repeat in tally.repeats.iter().take(few) {
        lines.push(single(Side::Given, &format!("{} too many", repeat.surplus), &given[repeat.again]));
    }
    let shown = [paired + missing.len(), tally.extra.len().min(few), tally.repeats.len().min(few)];
    tally.mismatch(vec![Exhibit::Lines { lines, note: None }], shown)
}

fn shared_start(a: &Value, b: &Value) -> usize {
    match (a, b) {
        (Value::Text(a), Value::Text(b)) => a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count(),
        _ => a.items().iter().zip(b.items()).take_while(|(a, b)| a == b).count(),
    }
}

fn single(side: Side, label: &str, value: &Value) -> DiffLine {
    DiffLine::plain(side, label, visible_line(&clip(&value.to_string(), WINDOW)))
}

/// Two values one above the other, cut to the place where they first differ, with the differences marked.
fn pair(given: (&str, &Value), expected: (&str, &Value)) -> [DiffLine; 2] {
    let texts: [Vec<char>; 2] = [given.1, expected.1].map(|value| value.to_string().chars().collect());
    let same = texts[0].iter().zip(&texts[1]).take_while(|(a, b)| a == b).count();
    let start = if same < WINDOW * 3 / 4 { 0 } else { same - WINDOW / 3 };
    let windows = texts.each_ref().map(|text| &text[start..text.len().min(start + WINDOW)]);
    let operations = match given.1 {
        Value::Int(_) | Value::Bool(_) => {
            vec![DiffOp::Replace { old_index: 0, old_len: windows[0].len(), new_index: 0, new_len: windows[1].len() }]
        }
        _ => capture_diff_slices(Algorithm::Myers, windows[0], windows[1]),
    };
    [(0, Side::Given, given.0), (1, Side::Expected, expected.0)].map(|(index, side, label)| {
        let cut = |text: &str| Span { text: text.to_owned(), changed: false };
        let span = |operation: &DiffOp| {
            let range = if index == 0 { operation.old_range() } else { operation.new_range() };
            let changed = operation.tag() != DiffTag::Equal;
            // Different letters can look alike, so a changed one outside ASCII is shown by its number.
            let spell =
                |&c: &char| if changed && !c.is_ascii() { c.escape_unicode().to_string() } else { c.to_string() };
            Span { text: visible_line(&windows[index][range].iter().map(spell).collect::<String>()), changed }
        };
        let before = (start > 0).then(|| cut("<cut> "));
        let after = (start + WINDOW < texts[index].len()).then(|| cut(" <cut>"));
        let spans =
            before.into_iter().chain(operations.iter().map(span)).chain(after).filter(|span| !span.text.is_empty());
        DiffLine { side, label: label.to_owned(), spans: spans.collect() }
    })
}
