use std::fs;

use proptest::prelude::*;

use crate::needs;
use crate::support::{Desk, Outcome, seeded};

pub const COUNT: &str = "def totalNQueens(n, above=()):\n    if len(above) == n:\n        return 1\n    safe = lambda c: all(abs(c - o) not in (0, len(above) - r) for r, o in enumerate(above))\n    return sum(totalNQueens(n, above + (c,)) for c in range(n) if safe(c))\n";

fn run(source: &str, options: &str) -> Outcome {
    let desk = Desk::new();
    desk.write("mine.py", source);
    desk.judge(&format!("run n-queens-ii mine.py {options}"))
}

#[test]
fn the_kind_of_solution_is_found_out_and_can_be_forced() {
    needs!("python");
    let kind = |source: &str, options| run(source, &format!("--json {options}")).exits(0).json()["kind"].clone();
    let with_main = format!("{COUNT}if __name__ == '__main__':\n    print(totalNQueens(int(input())))\n");
    let prints_only = COUNT.replace("totalNQueens", "count")
        + "def totalNQueens(n):\n    print(count(n))\ntotalNQueens(int(input()))\n";
    assert_eq!(kind(&with_main, ""), "function");
    assert_eq!(kind(&with_main, "--as program"), "program");
    assert_eq!(kind(&prints_only, ""), "program");
}

#[test]
fn a_failure_is_shown_with_its_input_and_the_command_that_repeats_it() {
    needs!("python");
    let wrong = COUNT.replace("return 1", "return 1 + (n == 6)");
    run(&wrong, "")
        .exits(1)
        .says("case n6, n = 6")
        .says("judge run n-queens-ii mine.py --case n6")
        .says("score 86.67 / 100");
    assert!(run(&wrong, "--case n6 --json").exits(1).json()["score"].is_null());
    run(&wrong, "-i n=5").exits(0);
    run(&wrong, "-i n=10").exits(2).says("at most 9");
}

#[test]
fn debug_prints_are_shown_clipped_and_never_judged() {
    needs!("python");
    let chatty = COUNT.replace("    if len", "    print('\\x1b[2Jtrying', above)\n    if len");
    let outcome = run(&chatty, "--case n7").exits(0).says("trying ()").says("cut>");
    assert!(outcome.stdout.len() < 3000 && !outcome.stdout.contains('\x1b'));
}

#[test]
fn a_file_that_is_no_solution_says_what_to_do() {
    needs!("python");
    for (source, advice) in [
        ("\n".to_owned(), "is empty"),
        ("#".repeat(3 << 20), "larger than the limit"),
        (COUNT.replace("totalNQueens", "totalNQuens"), "nearest function is `totalNQuens`"),
        ("def totalNQueens(n, more):\n    pass".to_owned(), "with 2 parameters"),
    ] {
        let report = run(&source, "--json").exits(1).says(advice).json();
        assert!(report["verdict"] == "compile_error" && report["score"] == 0, "{report}");
    }
    run("def totalNQueens(n):\n    print(2)", "").exits(1).says("returned nothing");
    let desk = Desk::new();
    desk.write("mine.txt", COUNT);
    desk.judge("run n-queens-ii mine.txt").exits(2).says(".py");
    desk.judge("run n-queens-ii gone.py").exits(2).says("cannot read");
}

#[test]
fn a_program_may_print_nothing_where_the_answer_is_empty() {
    needs!("python");
    let desk = crate::support::stored_problem("int[]", "exact", "[]");
    desk.write("mine.py", "print(*range(int(input()) - 1))");
    desk.judge("run p mine.py").exits(0);
}

#[test]
fn a_function_must_return_the_declared_type() {
    needs!("python");
    let desk = Desk::new();
    desk.write("squares.py", "def solveNQueens(n):\n    return [[list(row) for row in b.split()] for b in ('.Q.. ...Q Q... ..Q.', '..Q. Q... ...Q .Q..')]");
    desk.judge("run n-queens squares.py --case n4").exits(1).says("must return");
}

#[test]
fn a_missing_toolchain_is_not_the_learners_fault() {
    needs!("python");
    let desk = Desk::new();
    desk.write("mine.py", COUNT);
    Outcome::of(desk.command("run n-queens-ii mine.py").env("PATH", desk.path(""))).exits(3).says("Install Python");
}

#[test]
fn sources_work_however_they_are_saved_and_named() {
    needs!("python");
    let desk = Desk::new();
    let utf16 = format!("\u{feff}{COUNT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in
        [("-ma solution é.py", format!("\u{feff}{COUNT}").replace('\n', "\r\n").into_bytes()), ("WIDE.PY", utf16)]
    {
        desk.write(name, bytes);
        Outcome::of(desk.command("run n-queens-ii").args([name, "--case", "n5"])).exits(0);
    }
}

#[test]
fn a_hidden_case_shows_only_its_verdict() {
    needs!("python");
    let cases = "[[group]]\nname = 'secret'\nhidden = true\n[[case]]\nid = 'n7'\ngroup = 'secret'\ninput = { n = 7 }\n";
    let desk = Desk::with_problem(crate::catalogue::PROBLEM, cases);
    desk.write("p.py", "def f(n):\n    print(n)\n    return n");
    let case = desk.judge("run p p.py --json").exits(1).json()["cases"][0].clone();
    assert_eq!(case, serde_json::json!({"id": "secret-1", "group": "secret", "verdict": "wrong_answer"}));
    desk.judge("run p p.py --case secret-1").exits(2).says("--reveal");
    desk.judge("run p p.py --reveal").exits(1).says("40 expected");
}

#[test]
fn the_cache_is_shared_safely_and_stays_within_its_size() {
    needs!("python");
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for judge in 0..4 {
            let desk = &desk;
            scope.spawn(move || {
                for version in 0..6 {
                    let name = format!("{judge}.py");
                    desk.write(&name, format!("{COUNT}# {version}\n"));
                    let mut command = desk.command(&format!("run n-queens-ii {name} --case n4"));
                    Outcome::of(command.env("JUDGE_CACHE", desk.path("cache")).env("JUDGE_CACHE_MIB", "1")).exits(0);
                }
            });
        }
    });
    let entries = fs::read_dir(desk.path("cache/builds"))
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir())
        .count();
    assert!((1..=6).contains(&entries), "{entries} of 7 builds are kept");
}

proptest! {
    #![proptest_config(seeded(60))]

    /// With no toolchain on PATH, each source is inspected and nothing is built.
    #[test]
    fn any_source_is_inspected_without_a_panic(
        source in r#"(def |class |fn |func |function |totalNQueens|/\*|//|[(){}<>\[\]'"`\\#:=,é\u{a0}\n ]){0,40}"#,
        extension in "py|js|ts|c|cpp|java|rs|go",
    ) {
        let desk = Desk::new();
        desk.write(&format!("a.{extension}"), source);
        let outcome = Outcome::of(desk.command(&format!("run n-queens-ii a.{extension}")).env("PATH", ""));
        prop_assert!([1, 3].contains(&outcome.code), "{:?}", outcome);
    }
}
