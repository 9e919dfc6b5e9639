//! Outputs that are known to hold no answer, and why.

/// Traces of a known cause are looked for in this much of each end.
const SAMPLE: usize = 64 << 10;

/// Traces that printing leaves, and what they mean.
const CAUSES: [(&[&str], &str); 9] = [
    (
        &[
            "Traceback (most recent call last)",
            "Exception in thread",
            "panicked at",
            "Segmentation fault",
            "Error:",
            "error:",
            "Exception:",
            "\n    at ",
        ],
        "this is an error message, not an answer: the program crashed or did not start",
    ),
    (
        &[
            "def ",
            "#include",
            "function ",
            "class Solution",
            "public static",
            "fn main",
            "impl Solution",
            "func ",
            ") => {",
        ],
        "this looks like source code; `check` judges what a program prints, and `judge run PROBLEM FILE` runs one",
    ),
    (
        &["[Ljava.", "[C@", "[I@", "[J@", "[Z@"],
        "Java printed the addresses of arrays, not what they hold; print with Arrays.deepToString",
    ),
    (
        &["<generator object", "<map object", "<filter object", "<zip object", "<itertools."],
        "a generator was printed, not its items; wrap it in list()",
    ),
    (
        &[" more items", " more item\n"],
        "console.log stops at 100 items, so the rest of the list is lost; print with console.log(JSON.stringify(answer))",
    ),
    (&["[Array]", "[object "], "console.log left out the inner lists; print with console.log(JSON.stringify(answer))"),
    (&["…"], "an editor turned three dots into one character (…); save the output straight to a file, or pipe it in"),
    (&["Q\0.\0", ".\0Q\0", "[\0[\0", "[\0]\0"], "the text is UTF-16 without a byte-order mark; save it as UTF-8"),
    (
        &["\0", "\\u0000", "\\x00"],
        "it holds NUL characters: the empty squares were never filled with dots. Fill each row with '.' first",
    ),
];

pub fn known_cause(text: &str) -> Option<&'static str> {
    let ends = [
        &text[..text.floor_char_boundary(SAMPLE)],
        &text[text.floor_char_boundary(text.len().saturating_sub(SAMPLE))..],
    ];
    let is_present = |trace: &&str| ends.iter().any(|end| end.contains(trace));
    CAUSES.iter().find(|(traces, _)| traces.iter().any(is_present)).map(|(_, cause)| *cause)
}
