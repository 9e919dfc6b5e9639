//! An output is accepted only if it has one reading, and nothing passed over could be or contradict an answer.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::oracle::{as_json, draw, queens};
use crate::support::{Desk, check, check_queens, seeded, stored_problem};

const BOARDS: &str = ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n";

fn checked(desk: &Desk, output: &str) -> Value {
    desk.piped("check p --case c --json", output).json()["cases"][0].clone()
}

/// `accepted`, `wrong_answer`, `wrong_format`, or `doubt` for a wrong format that would be right when read some way.
#[track_caller]
fn outcome(case: &Value) -> &str {
    let message = case["message"].as_str().unwrap_or_default();
    if message.contains("Read that way, it") {
        assert!(case["mismatch"].is_null() && case["hint"].is_null(), "{case}");
    }
    if message.ends_with("it would be right") { "doubt" } else { case["verdict"].as_str().unwrap() }
}

#[test]
fn a_value_that_could_be_chance_needs_words_that_are_known() {
    for (problem, input, output, due) in [
        ("n-queens-ii", "n=3", "Time taken: 0 ms", "doubt"),
        ("n-queens-ii", "n=4", "Done in 2 ms", "doubt"),
        ("n-queens-ii", "n=3", "Process finished with exit code 0", "doubt"),
        ("n-queens-ii", "n=3", "Number of errors: 0", "doubt"),
        ("n-queens-ii", "n=3", "Welcome!\n0", "doubt"),
        ("n-queens-ii", "n=1", "No solution for n = 1", "doubt"),
        ("n-queens-ii", "n=1", "n = 1", "doubt"),
        ("n-queens-ii", "n=4", "sh: 2: ./a.out: Permission denied", "doubt"),
        ("n-queens-ii", "n=8", "it isn't 92", "doubt"),
        ("n-queens-ii", "n=8", "count != 92", "doubt"),
        ("n-queens-ii", "n=4", "Time taken: 0 ms", "wrong_format"),
        ("n-queens-ii", "n=8", "92 or ٩٣", "wrong_format"),
        ("n-queens-ii", "n=8", "−92", "wrong_answer"),
        ("n-queens-ii", "n=8", "–92", "wrong_answer"),
        ("n-queens-ii", "n=8", "92%", "doubt"),
        ("n-queens-ii", "n=8", "Time: 92", "doubt"),
        ("n-queens-ii", "n=3", "Enter n (0 to quit): ", "doubt"),
        ("n-queens-ii", "n=1", "Solution #1", "doubt"),
        ("n-queens-ii", "n=1", "1)", "doubt"),
        ("n-queens-ii", "n=3", "Total: 0", "accepted"),
        ("n-queens-ii", "n=3", "My own solver\nTotal solutions: 0", "accepted"),
        ("n-queens-ii", "n=1", "There is 1 solution.", "accepted"),
        ("n-queens-ii", "n=1", "Enter n (1-9): 1", "accepted"),
        ("n-queens-ii", "n=3", "totalNQueens = 0", "accepted"),
        ("n-queens-ii", "n=8", "Es gibt 92 Lösungen", "accepted"),
        ("n-queens-ii", "n=8", "共有92种解法", "accepted"),
        ("n-queens-ii", "n=8", "92 ways in which no two queens attack!", "accepted"),
        ("valid-queens", "board=Q", "Valid: true", "accepted"),
        ("valid-queens", "board=Q", "isn't true", "doubt"),
        ("valid-queens", "board=Q", "!true", "doubt"),
        ("valid-queens", "board=Q", "Invalid: true", "doubt"),
        ("valid-queens", "board=Q", "debug = True", "doubt"),
        ("first-queens", "n=4", "2 0 3 1 = 1 3 0 2", "wrong_format"),
        ("first-queens", "n=3", "0 -> 1 -> 2 ->", "wrong_format"),
        ("first-queens", "n=4", "Solution for n = 4: 1 3 0 2", "accepted"),
        ("first-queens", "n=3", "No solution for n = 3", "accepted"),
        ("first-queens", "n=3", "Enter n: ", "accepted"),
        ("first-queens", "n=3", "Usage:", "doubt"),
    ] {
        let case = check(problem, input, output);
        assert_eq!(outcome(&case), due, "{problem} {output:?}: {case}");
    }
}

#[test]
fn no_text_around_boards_may_be_another_count() {
    for (n, output, due) in [
        (3, "bash: ./a.out: not found", "doubt"),
        (3, "Type your code here", "doubt"),
        (3, "Solutions:", "doubt"),
        (3, "Lösungen: 0", "doubt"),
        (3, "Errors\n0", "doubt"),
        (3, "Sorry, no solution exists for n = 3", "accepted"),
        (3, "Not possible", "accepted"),
        (3, "Введите n: ", "accepted"),
        (4, "<>Answer: 7", "doubt"),
        (4, "<>Anzahl: 4", "doubt"),
        (4, "Answer: 1\n<>", "doubt"),
        (4, "<>Number of ways to place queens = 7", "wrong_answer"),
        (4, "<>Found 7 solutions in 60 steps", "wrong_answer"),
        (4, "Brett der Größe 4\n<>Anzahl: 2", "accepted"),
    ] {
        let case = check_queens(n, output.replace("<>", BOARDS));
        assert_eq!(outcome(&case), due, "{output:?}: {case}");
    }
}

#[test]
fn boards_of_another_size_or_with_blanks_get_no_diff() {
    let grids = |n| queens(n).iter().map(|columns| draw(n, columns).join("\n") + "\n").collect::<Vec<_>>();
    let spaced = grids(5).join("\n").replace('.', ". ").replace('Q', "Q ");
    for (n, output, words) in [
        (4, grids(8).join("\n"), "8 by 8"),
        (4, grids(8).concat(), "8 by 8"),
        (1, spaced, "5 by 5"),
        (6, as_json(4, &queens(4)), "4 by 4"),
        (4, BOARDS.replace('.', " "), "blanks"),
        (4, BOARDS.replace('.', "|   ").replace('Q', "| Q "), "blanks"),
    ] {
        let case = check_queens(n, output);
        assert!(case["message"].as_str().unwrap().contains(words), "{case}");
        assert!(case["verdict"] != "accepted" && case["mismatch"].is_null() && case["hint"].is_null(), "{case}");
    }
}

#[test]
fn lists_and_strings_are_read_in_one_way_or_not_at_all() {
    for (returns, expected, outputs) in [
        (
            "int[]",
            "[3]",
            &[("1 -> 2 -> 3", "wrong_format"), ("Path: 1 -> 3", "doubt"), ("not: 3", "doubt"), ("Path: 3", "accepted")]
                [..],
        ),
        ("int[]", "[0]", &[("Exit code: 0", "doubt"), ("Result: 0", "accepted"), ("Total: 0", "doubt")]),
        ("int[]", "[]", &[("Total: 0", "accepted"), ("No solution", "accepted"), ("0", "doubt")]),
        ("int[][]", "[[]]", &[("\n", "doubt")]),
        ("bool", "true", &[("No, true", "doubt"), ("true = 0", "doubt")]),
        ("string", "'abc'", &[("The answer is abc", "doubt"), ("abc\nTime: 0.1 s", "doubt")]),
        ("string", "\"a\\nb\"", &[("a\r\nb\r\n", "accepted")]),
        ("string[]", "['ab', 'cd']", &[("\"ab\" \"cd\"", "doubt"), ("2\nab\ncd", "doubt")]),
        ("string[]", "[]", &[("Total: 0", "doubt")]),
        ("int[]", "[5, 6]", &[("2\n5 6", "doubt"), ("[7] = [5, 6]", "wrong_format"), ("3 solutions: 5 6", "doubt")]),
        (
            "int[][]",
            "[[1, 2], [2, 1]]",
            &[
                ("[1, 2]\n[2, 1]\n", "accepted"),
                ("1 2\r\n2 1\r\n", "accepted"),
                ("1 2\n2 1\n\n", "doubt"),
                ("[1, 2, 2, 1]", "wrong_format"),
                ("1 2; 2 1", "wrong_format"),
                ("1 2\n2 2", "wrong_answer"),
            ],
        ),
        ("int[][]", "[[], [1]]", &[("\n1\n", "accepted"), ("[]\n[1]", "accepted"), ("1\n", "wrong_format")]),
        ("int[][]", "[[]]", &[("[]", "doubt")]),
        ("string[]", "['()']", &[("()\n", "accepted"), ("[()]", "accepted"), ("[]", "wrong_answer")]),
        ("string[]", "[]", &[("()", "doubt"), ("[]", "accepted")]),
        ("string[]", "['(())', '()()']", &[("(()) ()()", "accepted"), ("[(()), ()()]", "accepted")]),
        (
            "string[]",
            "['a b', 'c d']",
            &[
                ("a b\nc d\n", "accepted"),
                ("[a b, c d]", "accepted"),
                ("a b, c d", "doubt"),
                ("a b\nc e", "wrong_answer"),
            ],
        ),
        ("string[]", "['a b']", &[("a b", "doubt"), ("a c", "wrong_format")]),
        (
            "string[]",
            "['a', 'b', 'c']",
            &[("a b\nc", "doubt"), ("[a b, c]", "wrong_answer"), ("Words: a b c", "doubt")],
        ),
        (
            "string[][]",
            "[['a', 'b', 'c']]",
            &[("[[a b, c]]", "wrong_format"), ("[[a, b, c]]", "accepted"), ("[[a b c]]", "accepted")],
        ),
        (
            "string",
            "'cba'",
            &[
                ("cba \n", "doubt"),
                ("Enter s: cba", "doubt"),
                ("'cba'", "doubt"),
                ("Enter s: abc", "wrong_format"),
                ("abc", "wrong_answer"),
            ],
        ),
        ("string", "'a: b '", &[("a: b \n", "accepted"), ("a: b", "wrong_answer")]),
    ] {
        let desk = stored_problem(returns, "exact", expected);
        for (output, due) in outputs {
            let case = checked(&desk, output);
            assert_eq!(outcome(&case), *due, "{returns} {expected} {output:?}: {case}");
        }
    }
}

/// A type, and two different values of it.
fn right_and_wrong() -> impl Strategy<Value = (&'static str, Value, Value)> {
    use prop::collection::vec;
    let int = || (-1..4i64).prop_map(Value::from);
    let word = || "[ab()]{1,2}".prop_map(Value::from);
    let list = |items: BoxedStrategy<Value>| vec(items, 0..3).prop_map(Value::from).boxed();
    let pair = |ty, values: BoxedStrategy<Value>| (Just(ty), values.clone(), values);
    let types = prop_oneof![
        pair("int", int().boxed()),
        pair("long", int().boxed()),
        pair("bool", any::<bool>().prop_map(Value::from).boxed()),
        pair("string", "[ab :]{0,4}".prop_map(Value::from).boxed()),
        pair("int[]", list(int().boxed())),
        pair("bool[]", list(any::<bool>().prop_map(Value::from).boxed())),
        pair("string[]", list(word().boxed())),
        pair("int[][]", list(list(int().boxed()))),
        pair("string[][]", list(list(word().boxed()))),
    ];
    types.prop_filter("the values differ", |(_, right, wrong)| right != wrong)
}

/// As JSON, or a flat list as its items with `gap` between.
fn printed(value: &Value, gap: Option<&str>) -> String {
    let bare = |item: &Value| item.as_str().map_or(item.to_string(), str::to_owned);
    match (value.as_array(), gap) {
        (Some(items), Some(gap)) if !items.is_empty() && !items[0].is_array() => {
            items.iter().map(bare).collect::<Vec<_>>().join(gap)
        }
        _ => value.to_string(),
    }
}

/// Words of every kind that the reader knows and some that it does not, with `<>` where the right answer is mentioned.
const PROSE: &str = "((Total|Answer|solutions|is|not|no|Enter|n|Valid|Time|ms|Größe|解|foo|<>|[:=?]|->)[ \n]){0,5}";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_wrong_value_passes_whatever_stands_around_it(
        (ty, right, wrong) in right_and_wrong(),
        gap in prop::option::of(prop::sample::select(vec![" ", "\n", " -> "])),
        before in PROSE,
        after in PROSE,
    ) {
        let desk = stored_problem(ty, "exact", &right.to_string());
        prop_assert_eq!(&checked(&desk, &right.to_string())["verdict"], "accepted");
        let [before, after] = [before, after].map(|prose| prose.replace("<>", &printed(&right, gap)));
        let output = format!("{before}{}\n{after}", printed(&wrong, gap));
        // Written without brackets, 0 after a word such as "Total" is a count.
        prop_assume!(!(right == json!([]) && wrong == json!([0]) && gap.is_some()));
        prop_assert_ne!(&checked(&desk, &output)["verdict"], "accepted", "{:?}", output);
    }

    #[test]
    fn no_wrong_listing_passes_whatever_stands_around_it(n in 3..=5usize, change in 0..3, before in PROSE, after in PROSE) {
        let mut boards = queens(n);
        let count = boards.len().to_string();
        match change {
            0 if n > 3 => drop(boards.pop()),
            1 if n > 3 => boards[0].swap(0, 1),
            _ => boards.push((0..n).collect()),
        }
        let grids: String = boards.iter().map(|columns| draw(n, columns).join("\n") + "\n\n").collect();
        let output = format!("{before}{grids}{after}").replace("<>", &count);
        prop_assert_ne!(&check_queens(n, &output)["verdict"], "accepted", "{:?}", output);
    }
}
