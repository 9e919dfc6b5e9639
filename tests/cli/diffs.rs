use std::fs;

use insta::assert_snapshot;

use crate::oracle;
use crate::support::{Desk, Outcome, data, stored_problem};

/// What a terminal of that width shows, less the line that changes with every edit of a problem.
fn drawn(desk: &Desk, columns: usize, words: &str, output: impl AsRef<[u8]>) -> String {
    let outcome =
        Outcome::of(desk.command(words).env("COLUMNS", columns.to_string()).write_stdin(output.as_ref())).exits(1);
    outcome.stdout.lines().filter(|line| !line.contains("digest")).collect::<Vec<_>>().join("\n")
}

fn queens(columns: usize, options: &str, sample: &str) -> String {
    drawn(&Desk::new(), columns, &format!("check n-queens {options}"), fs::read(data("outputs").join(sample)).unwrap())
}

#[test]
fn boards() {
    assert_snapshot!("near_miss", queens(80, "-i n=4", "near_miss_n4.txt"));
    assert_snapshot!("near_miss_narrow", queens(40, "-i n=4", "near_miss_n4.txt"));
    assert_snapshot!("near_miss_colour", queens(80, "-i n=4 --color always", "near_miss_n4.txt").replace('\x1b', "␛"));
    assert_snapshot!("repeats", queens(80, "-i n=5", "mistakes/mirror_middle_twice_n5.txt"));
    assert_snapshot!(
        "misshapen",
        drawn(&Desk::new(), 80, "check n-queens -i n=4", ".Q..\n...Q\nQ....\n..Q.\n\n..Q.\nQ...\n...Q")
    );
    assert_snapshot!(
        "given_queen_gone",
        drawn(&Desk::new(), 80, "check queens-completion --case one-given", "..Q.\nQ...\n...Q\n.Q..")
    );
}

#[test]
fn only_the_first_few_of_thousands_are_drawn() {
    let two = oracle::as_json(11, &oracle::queens(11)[..2]);
    assert_snapshot!("thousands", drawn(&Desk::new(), 80, "check n-queens -i n=11", &two));
    assert_eq!(drawn(&Desk::new(), 80, "check n-queens -i n=11 --all", &two).matches("missing board").count(), 2678);
}

#[test]
fn every_line_fits_the_terminal() {
    let mut answer = oracle::queens(9);
    answer[0].swap(0, 1);
    answer.truncate(100);
    for columns in [30, 44, 80, 132] {
        let text = drawn(&Desk::new(), columns, "check n-queens -i n=9", oracle::as_json(9, &answer));
        assert!(text.contains("your board 1") && text.contains("missing board"), "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= columns), "{text}");
    }
}

#[test]
fn values() {
    let diff = |returns, compare, expected: &str, output: &str| {
        drawn(&stored_problem(returns, compare, expected), 80, "check p --case c", output)
    };
    let long = "ab".repeat(200);
    assert_snapshot!("number", diff("int", "exact", "92", "89"));
    assert_snapshot!("invisible", diff("string", "exact", "'a b'", "a\u{200b} b\t"));
    assert_snapshot!("look_alike", diff("string", "exact", "'cat'", "c\u{430}t"));
    assert_snapshot!("long_string", diff("string", "exact", &format!("'{long}x{long}'"), &format!("{long}y{long}")));
    assert_snapshot!("ordered", diff("int[]", "exact", "[1, 2, 3, 4, 5, 6, 7, 8]", "1 2 4 5 6 7 9"));
    assert_snapshot!("unordered", diff("int[][]", "unordered", "[[], [1], [2], [1, 2]]", "[[1], [1], [1, 3]]"));
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let desk = Desk::new();
    let has_colour = |variables: &[(&str, &str)]| {
        let outcome = Outcome::of(desk.command("check n-queens -i n=4").envs(variables.iter().copied()));
        outcome.exits(1).says("missing board").stdout.contains('\x1b')
    };
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[]) && !has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}
