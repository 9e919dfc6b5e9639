use proptest::prelude::*;
use serde_json::json;

use crate::support::{Desk, Outcome, seeded};

pub const PROBLEM: &str = "title = 'P'\nfunction = 'f'\nreturns = 'int'\n\n[[inputs]]\nname = 'n'\ntype = 'int'\nmax = 9\n\n[reference]\ngoal = 'count'\n";
pub const CASES: &str =
    "[[group]]\nname = 'small'\npoints = 10\n\n[[case]]\nid = 'n4'\ngroup = 'small'\ninput = { n = 4 }\nexpected = 2\n";

#[test]
fn a_fault_points_at_its_place_and_offers_the_near_name() {
    let repeated = "expected = 2\n[[case]]\nid = 'n4'\ngroup = 'small'\ninput = { n = 5 }";
    for (from, to, place, words) in [
        ("title = 'P'", "title = 'P", "problem.toml:1:11", "string"),
        ("title = 'P'", "title = “P”", "problem.toml:1:9", "curly"),
        ("function", "fuction", "problem.toml:2:1", "did you mean `function`?"),
        ("returns = 'int'", "returns = 'strng[]'", "problem.toml:3:11", "did you mean `string`?"),
        ("max = 9", "max = 'nine'", "problem.toml:8:7", "expected a whole number"),
        ("'count'", "'cuont'", "problem.toml:11:8", "did you mean `count`?"),
        ("'count'", "'list'", "problem.toml:3:11", "gives string[][]"),
        ("title", "format = 2\nnovelty = 1\ntitle", "problem.toml:1:10", "upgrade the judge"),
        ("n = 4", "n = 10", "p.toml:8:15", "n must be at most 9"),
        ("n = 4", "n = '4'", "p.toml:8:15", "must be int"),
        ("n = 4", "m = 4", "p.toml:8:11", "unknown input `m`"),
        ("group = 'small'", "group = 'smal'", "p.toml:7:9", "did you mean `small`?"),
        ("points = 10", "points = -1", "p.toml:3:10", "points must be"),
        ("points = 10", "requires = ['small']", "p.toml:3:13", "come before"),
        ("expected = 2", "expected = [2]", "p.toml:9:12", "must be int"),
        ("expected = 2", repeated, "p.toml:11:6", "already a case `n4`"),
    ] {
        Desk::with_problem(&PROBLEM.replace(from, to), &CASES.replace(from, to))
            .judge("show p")
            .exits(2)
            .says(place)
            .says(words);
    }
}

#[test]
fn files_saved_on_windows_give_the_same_problem() {
    let digest = |desk: Desk| desk.piped("check p --case n4 --json", "2").exits(0).json()["digest"].clone();
    let windows = |text: &str| format!("\u{feff}# saved again\n{text}").replace('\n', "\r\n");
    assert_eq!(
        digest(Desk::with_problem(&windows(PROBLEM), &windows(CASES))),
        digest(Desk::with_problem(PROBLEM, CASES))
    );
    assert_ne!(
        digest(Desk::with_problem(PROBLEM, &CASES.replace("10", "11"))),
        digest(Desk::with_problem(PROBLEM, CASES))
    );
}

#[test]
fn a_wrong_call_says_what_to_do() {
    for (words, advice) in [
        ("show n-quens", "did you mean `n-queens`?"),
        ("show ../n-queens", "unknown problem"),
        ("solve n-queens", "for example, -i n=4"),
        ("solve n-queens -i 4", "NAME=VALUE"),
        ("solve n-queens -i n=four", "must be int"),
        ("solve n-queens -i n=4 -i n=5", "twice"),
        ("solve n-queens -i n=0", "at least one row"),
        ("solve n-queens -i n=21", "at most 20"),
        ("solve blocked-queens -i board=..,.", "must be square"),
        ("solve blocked-queens -i board=..,.Q", "may hold only"),
        ("solve blocked-queens --case big-1", "--reveal"),
        ("check n-queens nowhere.txt -i n=4", "cannot read nowhere.txt"),
        ("list --root nowhere", "not a catalogue"),
    ] {
        Desk::new().judge(words).exits(2).says(advice);
    }
}

#[test]
fn a_board_can_be_typed_in_several_ways() {
    let desk = Desk::new();
    desk.write("board.txt", "\u{feff}.#..\r\n....\r\n....\r\n....\r\n\r\n");
    for board in [r#"[".#..","....","....","...."]"#, ".#..,....,....,....", "[.#..,....,....,....]", "@board.txt"] {
        assert_eq!(desk.judge(&format!("solve blocked-queens -i board={board}")).json(), 1);
    }
}

#[test]
fn the_current_folder_comes_before_the_built_in_copy_and_only_needed_problems_load() {
    let desk = Desk::with_problem(PROBLEM, CASES);
    assert_eq!(
        desk.judge("list --json").json(),
        json!([{"id": "p", "title": "P", "difficulty": null, "tags": [], "cases": 1}])
    );
    desk.judge("show n-queens").exits(2).says("--root builtin");
    desk.judge("show n-queens --root builtin").exits(0).says("solveNQueens(n: int) -> string[][]");
    desk.write("problems/broken/problem.toml", "?");
    desk.judge("show p").exits(0);
    desk.judge("list").exits(2).says("broken/problem.toml:1:").says("P");
}

#[test]
fn in_ci_an_edited_copy_of_a_built_in_problem_must_be_named() {
    let desk = Desk::new();
    desk.write("problems/n-queens-ii/problem.toml", PROBLEM);
    desk.write("testcases/n-queens-ii.toml", CASES);
    let in_ci = |words| Outcome::of(desk.command(words).env("CI", "true").write_stdin("2"));
    in_ci("check n-queens-ii -i n=4").exits(2).says("--root");
    in_ci("check n-queens-ii -i n=4 --root .").exits(0);
    desk.piped("check n-queens-ii -i n=4", "2").exits(0);
}

#[test]
fn list_searches_and_filters() {
    let first = |words| Desk::new().judge(words).json()[0]["id"].clone();
    assert_eq!(first("list --json leetcode 52"), "n-queens-ii");
    assert_eq!(first("list --json shield --difficulty medium --tag grid"), "blocked-queens");
    assert!(first("list --json shield --tag no-such-tag").is_null());
}

#[test]
fn cases_writes_visible_inputs_and_overwrites_nothing() {
    let desk = Desk::new();
    assert!(!desk.judge("cases blocked-queens --out in --json").exits(0).stdout.contains("big-1"));
    assert_eq!(desk.read("in/one-block.in"), "4\n.#..\n....\n....\n....\n");
    assert!(!desk.path("in/big-1.in").exists());
    desk.write("in/single.in", "mine");
    desk.judge("cases blocked-queens --out in").exits(2).says("already exists");
    assert_eq!(desk.read("in/single.in"), "mine");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_typed_value_is_solved_or_refused(value in r#"[\[\]{},'"\\.#Q=1é\n -]{0,16}"#) {
        let outcome = Outcome::of(Desk::new().command("solve blocked-queens -i").arg(format!("board={value}")));
        prop_assert!([0, 2].contains(&outcome.code), "{:?}", outcome);
    }
}
