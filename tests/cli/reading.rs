use std::fs;

use proptest::prelude::*;

use crate::support::{Desk, check, check_queens, data, seeded, stored_problem};

const A: &str = ".Q..\n...Q\nQ...\n..Q.\n";
const B: &str = "..Q.\nQ...\n...Q\n.Q..\n";
const LIST: &str = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;

#[track_caller]
fn all_get(verdict: &str, n: usize, outputs: &[&str]) {
    for output in outputs {
        let case = check_queens(n, output.replace("<A>", A).replace("<B>", B).replace("<LIST>", LIST));
        assert_eq!(case["verdict"], verdict, "{output:?}: {case}");
    }
}

#[test]
fn every_sample_form_gets_its_listed_verdict() {
    let table = fs::read_to_string(data("outputs/forms/expected.tsv")).unwrap();
    for line in table.lines().skip(1) {
        let [file, n, verdict, cause] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let case = check_queens(n.parse().unwrap(), fs::read(data("outputs/forms").join(file)).unwrap());
        assert_eq!(case["verdict"], verdict, "{file}: {case}");
        let message = case["message"].as_str().unwrap_or_default().replace('`', "");
        let key_words = cause
            .split(": ")
            .map(|part| part.trim_start_matches("use ").replace("printed addresses", "printed the addresses"));
        key_words.for_each(|words| assert!(message.contains(&words), "{file}: {message}"));
    }
}

#[test]
fn text_around_boards_is_passed_over() {
    all_get(
        "accepted",
        4,
        &[
            "Enter n: <A>\n<B>",
            "Enter the value of N (1-9): Solution #1\n<A>=====\nSolution #2\n<B>Found 2 solution(s) in 0.01 s.\n",
            "N-Queens solver\n\n\n1\n<A>2\n<B>None\n",
            "Here's the answer for n=4: <LIST> (2 solutions)",
            "Solving ...\n<LIST>\nDone",
            "Enter n:\n4\nQ = queen, . = empty\n<A>####\n<B>0.01\nPress any key to continue . . .\n",
            "Solution count: 1\n<A>Solution count: 2\n<B>Total iterations: 60",
            "Solution 1: [1, 3, 0, 2]\n<A>Solution 2: [2, 0, 3, 1]\n<B>",
            "[.][Q][.][.]\n[.][.][.][Q]\n[Q][.][.][.]\n[.][.][Q][.]\n\n<B>",
            ".Q..\n\n...Q\n\nQ...\n\n..Q.\n\n\n<B>",
            ".Q..\r...Q\rQ...\r..Q.\r\r<B>",
            "['. Q . .', '. . . Q', 'Q . . .', '. . Q .']\n<B>",
            "+---+\n| . | Q | . | . |\n+---+\n| . | . | . | Q |\n| Q | . | . | . |\n| . | . | Q | . |\n+---+\n<B>",
        ],
    );
    all_get("accepted", 1, &["Q", "[['Q']]", "[[['Q']]]", "['Q']", "1\nQ\n", "0 ['Q']"]);
    assert_eq!(check_queens(4, format!("Enter n: {LIST}"))["passed_over"], "`Enter n:`");
}

#[test]
fn leniency_never_passes_a_wrong_answer() {
    all_get(
        "wrong_answer",
        4,
        &[
            "3\n<A><B>",
            "<A><B>Total solutions: 3",
            "<A><B>No solution",
            "<A><B><A>",
            "<A><B>....\n",
            ".Q..\n...Q\nQ...\n\n..Q.\n<B>",
            "<LIST>\n[]",
            r#"[[".Q..","...Q","Q...","..Q.","..Q.","Q...","...Q",".Q.."]]"#,
            r#"[[".Q..","...Q","","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
            r#"[["...Q",".Q..","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        ],
    );
    all_get(
        "wrong_format",
        4,
        &[
            "<A><B>.Qx.\n",
            "<A><B>xQxx\n",
            "<A><B>Solution 3:\n[0, 1, 2, 3]\n",
            "<A><B>0 1 0 0\n",
            "<A>x ..Q.\nQ...\n...Q\n.Q..",
            ".Q..\n...Q\n----\nQ...\n..Q.\n<B>",
            "<A><B>['abcd', 'efgh']",
            "[<LIST>]",
            "<LIST>]",
        ],
    );
    all_get("wrong_answer", 1, &["[['Q'], ['Q']]", "[['Q', 'Q']]", "."]);
}

#[test]
fn no_boards_must_be_said_plainly() {
    all_get(
        "accepted",
        3,
        &[
            "",
            "\n",
            "[]",
            "0",
            "Enter n: ",
            "Enter n: 0",
            "No solutions exist.",
            "set()",
            "Set(0) {}",
            "Total: 0",
            "[] 0",
            "Solutions: 0, time: 3 ms",
        ],
    );
    all_get(
        "wrong_format",
        3,
        &[
            "hello",
            "None",
            "1",
            "Solution 1:",
            "def f(n):\n    found = []\n",
            "Error: call f()",
            "NameError: name 'Solution' is not defined",
            "TODO: type your code here",
            "No solution\n1 0 0\n0 0 1\n0 1 0\n",
        ],
    );
    all_get("wrong_answer", 3, &["[[]]"]);
    assert!(check_queens(4, "")["message"].as_str().unwrap().contains("nothing was printed"));
    assert!(check_queens(4, "def solve(n):\n    return []")["message"].as_str().unwrap().contains("judge run"));
}

#[test]
fn another_notation_is_told_whether_its_boards_are_right() {
    let message = |output| check_queens(4, output)["message"].as_str().unwrap().to_owned();
    assert!(message("[[1, 3, 0, 2], [2, 0, 3, 1]]").ends_with("the boards are right"));
    assert!(message("[[1, 3, 0, 2], [2, 0, 1, 3]]").ends_with("1 right, 1 missing, 1 extra"));
}

#[test]
fn a_count_is_one_integer() {
    for (output, verdict) in [
        ("92\r\n", "accepted"),
        ("Enter n: 92", "accepted"),
        ("There are 92 solutions.", "accepted"),
        ("91", "wrong_answer"),
        ("-92", "wrong_answer"),
        ("", "wrong_answer"),
        ("n = 8: 92", "wrong_format"),
        ("92.5", "wrong_format"),
        ("[92]", "wrong_format"),
        ("Error: exit status 92", "wrong_format"),
        ("99999999999999999999", "wrong_format"),
        ("Traceback (most recent call last):\n  File a, line 92", "wrong_format"),
    ] {
        assert_eq!(check("n-queens-ii", "n=8", output)["verdict"], verdict, "{output:?}");
    }
}

#[test]
fn other_types_are_read_as_programs_print_them() {
    for (returns, compare, expected, right, wrong) in [
        ("bool", "exact", "true", &["True", "TRUE\n"][..], &["false", "1", "true false", "not true"][..]),
        ("string", "exact", "'a b'", &["a b\r\n", "\"a b\""], &["a  b", "a b "]),
        (
            "int[]",
            "exact",
            "[1, -2]",
            &["1 -2", "[1, -2]", "(1, -2,)", "n? 1\n-2"],
            &["-2 1", "2\n1 -2", "[[1, -2]]", "[1, -2"],
        ),
        ("int[]", "exact", "[]", &["", "[]"], &["0", "[] []"]),
        ("int[]", "unordered", "[1, 1, 2]", &["2 1 1"], &["1 2", "1 2 2", "1 1 1 2"]),
        (
            "string[]",
            "exact",
            r#"["it's", "\\"]"#,
            &[r#"["it's", '\\']"#, r"['it\'s', '\\']", r"it's \"],
            &["[its, x]"],
        ),
        ("int[][]", "unordered", "[[1, 2], []]", &["[[], [1, 2]]"], &["[[], [2, 1]]", "[[1, 2]]"]),
        ("int[][]", "unordered-nested", "[[1, 2], []]", &["[[], [2, 1]]"], &["[[], [2, 1], [1, 2]]"]),
    ] {
        let desk = stored_problem(returns, compare, expected);
        for (outputs, code) in [(right, 0), (wrong, 1)] {
            outputs.iter().for_each(|output| {
                assert_eq!(desk.piped("check p --case c", output).code, code, "{returns} {output:?}")
            });
        }
    }
}

#[test]
fn broken_outputs_get_a_clear_answer() {
    let desk = Desk::new();
    let says = |output: &[u8], words| desk.piped("check n-queens -i n=4", output).exits(1).says(words);
    says(&(0..=255).cycle().take(100_000).collect::<Vec<u8>>(), "binary");
    says(&LIST.as_bytes()[..30], "cut off");
    says(&LIST.as_bytes()[..35], "cut off");
    says("[".repeat(1_000_000).as_bytes(), "nest");
    assert!(!says(b"\x1b]0;title\x07\x1b[2J.Q..", r"\u{1b}").stdout.contains(['\x1b', '\x07']));
    fs::File::create(desk.path("huge")).unwrap().set_len(257 << 20).unwrap();
    desk.judge("check n-queens huge -i n=4").exits(1).says("256 MiB");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_square_never_passes(at: prop::sample::Index, damage in "[Q.x0#_*-]?", plain: bool) {
        let mut output = if plain { format!("{A}\n{B}") } else { LIST.to_owned() };
        let squares: Vec<usize> = output.match_indices(['Q', '.']).map(|(at, _)| at).collect();
        let at = *at.get(&squares);
        prop_assume!(output[at..=at] != damage);
        output.replace_range(at..=at, &damage);
        prop_assert_ne!(&check_queens(4, output)["verdict"], "accepted");
    }

    #[test]
    fn any_text_gets_a_verdict(n in 1..=4usize, output in r#"([\[\]({)},'":Q.… \n\r\x00\x1b1-4é-]|\.Q\.\.|Total|solutions){0,40}"#) {
        prop_assert!(check_queens(n, &output)["verdict"].is_string());
        prop_assert!(check("n-queens-ii", "n=4", &output)["verdict"].is_string());
    }
}
