use std::fs;

use crate::catalogue::{CASES, PROBLEM};
use crate::needs;
use crate::support::{Desk, stored_problem};

fn course(with: &str) -> Desk {
    let desk = Desk::new();
    desk.judge(&format!("init --with {with}")).exits(0);
    desk
}

#[test]
fn what_init_and_new_write_verifies_and_nothing_is_overwritten() {
    needs!("python");
    let desk = Desk::new();
    desk.judge("new pair-sums").exits(2).says("judge init");
    ["init", "new pair-sums", "new my-rooks --like n-rooks", "init --with valid-queens"]
        .iter()
        .for_each(|words| drop(desk.judge(words).exits(0)));
    desk.judge("verify").exits(0).says("3 problems").says("0 faults, 0 warnings");
    assert!(desk.read("problems/my-rooks/problem.toml").starts_with("#:schema ../../schemas/problem.json\n# title"));
    assert_eq!(desk.read("schemas/testcases.json").trim(), desk.judge("schema testcases").stdout.trim());
    desk.write("problems/pair-sums/statement.md", "mine");
    desk.judge("new pair-sums").exits(2).says("already exists");
    desk.judge("init --with valid-queens").exits(2).says("already exists");
    assert_eq!(desk.read("problems/pair-sums/statement.md"), "mine");
}

#[test]
fn an_example_whose_toolchain_is_missing_is_skipped_and_named() {
    needs!("python");
    let desk = Desk::with_problem(PROBLEM, CASES);
    desk.write("problems/p/solutions/accepted/a.go", "func f(n int) int { return 2 }");
    let verify = |words| crate::support::Outcome::of(desk.command(words).env("PATH", ""));
    verify("verify").exits(0).says("skipped: solutions/accepted/a.go").says("Install Go");
    verify("verify --no-skip").exits(3);
}

#[test]
fn add_appends_a_readable_case_and_keeps_the_rest() {
    let before = format!("\u{feff}# Mine.\n{CASES}  # Odd   spacing.").replace('\n', "\r\n");
    let desk = Desk::with_problem(PROBLEM, &before);
    desk.judge("add p -i n=6").exits(0).says("2 cases, worth 5 points each");
    let added = "\n\n[[case]]\nid = \"n6\"\ngroup = \"small\"\ninput = { n = 6 }\nexpected = 4\n".replace('\n', "\r\n");
    assert_eq!(desk.read("testcases/p.toml"), before + &added);

    let desk = course("queens-completion");
    desk.judge("add queens-completion -i board=..Q.,....,....,.... --group examples --id mine").exits(0);
    assert!(
        desk.read("testcases/queens-completion.toml")
            .ends_with("expected = [\n  [\"..Q.\", \"Q...\", \"...Q\", \".Q..\"],\n]\n")
    );
}

#[test]
fn each_refusal_of_add_names_the_way_on() {
    let desk = Desk::with_problem(PROBLEM, &format!("{CASES}[[group]]\nname = 'other'\n"));
    let before = desk.read("testcases/p.toml");
    for (words, advice) in [
        ("add p -i n=5", "--group with one of: small, other"),
        ("add p -i n=4 --group small", "`n4` has this input already"),
        ("add p -i n=10 --group small", "--widen"),
        ("add p -i n=25 --group small --widen", "at most 20"),
        ("add p -i n=5 --group small --expected 9", "10 expected, 9 given"),
        ("add p -i n=5 --group small --id N4", "another --id"),
        ("add p --random 20 --group small", "ask for fewer"),
        ("add n-queens -i n=5 --root builtin", "judge init --with n-queens"),
    ] {
        desk.judge(words).exits(2).says(advice);
    }
    assert_eq!([desk.read("testcases/p.toml"), desk.read("problems/p/problem.toml")], [before, PROBLEM.to_owned()]);
    stored_problem("int", "exact", "1").judge("add p -i n=2").exits(2).says("--expected");
}

#[test]
fn widening_changes_the_constraint_and_times_the_accepted_solutions() {
    needs!("python");
    let desk = Desk::with_problem(&PROBLEM.replace("max = 9", "max = 7 # For now."), CASES);
    desk.write("problems/p/solutions/accepted/a.py", crate::running::COUNT.replace("totalNQueens", "f"));
    desk.judge("add p -i n=8 --widen").exits(0).says("Widened n: max = 8").says("accepted/a.py");
    assert_eq!(desk.read("problems/p/problem.toml"), PROBLEM.replace("max = 9", "max = 8 # For now."));
}

#[test]
fn random_cases_are_seeded_varied_and_mostly_not_trivial() {
    needs!("python");
    for problem in [
        "blocked-queens",
        "queens-completion",
        "valid-queens",
        "k-kings",
        "max-sum-queens",
        "combination-sum",
        "region-queens",
    ] {
        let added = |seed| {
            let desk = course(problem);
            let path = format!("testcases/{problem}.toml");
            let before = desk.read(&path).len();
            desk.judge(&format!("add {problem} --random 10 --seed {seed} --group examples")).exits(0);
            desk.read(&path).split_off(before)
        };
        let cases = added(7);
        let trivial: usize = ["0", "-1", "false", "[]"]
            .iter()
            .map(|answer| cases.matches(&format!("expected = {answer}\n")).count())
            .sum();
        assert!(cases.matches("[[case]]").count() == 10 && trivial <= 3, "{problem}: {cases}");
        assert!(cases == added(7) && cases != added(8), "{problem}");
    }
}

#[test]
fn adds_at_the_same_time_lose_nothing() {
    let desk = Desk::with_problem(PROBLEM, CASES);
    let adding: Vec<_> = [1, 2, 3, 5, 6, 7, 8, 9]
        .iter()
        .map(|n| desk.process(&format!("add p -i n={n}")).stdout(std::process::Stdio::null()).spawn().unwrap())
        .collect();
    adding.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    assert_eq!(desk.judge("list --json").json()[0]["cases"], 9);
}

#[test]
fn verify_reports_every_kind_of_fault_in_one_run() {
    needs!("python");
    let count = crate::running::COUNT.replace("totalNQueens", "f");
    let case =
        |n, expected| format!("[[case]]\nid = 'n{n}'\ngroup = 'small'\ninput = {{ n = {n} }}\nexpected = {expected}\n");
    let desk =
        Desk::with_problem(&format!("{PROBLEM}[limits]\ntime = 0.3\n"), &format!("{CASES}[[group]]\nname = 'bare'\n"));
    desk.write("problems/p/editorial.md", "{{solutions/accepted/gone.py}}");
    desk.write("problems/p/solutions/accepted/wrong.py", "def f(n):\n    return 1");
    desk.write(
        "problems/p/solutions/accepted/slow.py",
        format!("import time\nwhile time.process_time() < 0.6:\n    pass\n{count}"),
    );
    desk.write("problems/p/solutions/wrong_answer/right.py", &count);
    desk.write("problems/p/solutions/acepted/right.py", &count);
    desk.write("problems/zeros/problem.toml", PROBLEM);
    desk.write("testcases/zeros.toml", format!("[[group]]\nname = 'small'\npoints = 1\n{}", case(2, 0)));
    desk.write("problems/stale/problem.toml", PROBLEM);
    desk.write("testcases/stale.toml", format!("{CASES}{} # Mine.\n", case(5, 11).trim_end()));
    let faults = [
        "the group `bare` has no case",
        "shows solutions/accepted/gone.py",
        "wrong.py gets `wrong answer`",
        "slow.py needs",
        "right.py gets `accepted`",
        "did you mean `accepted`?",
        "the untouched starter passes",
        "always answering 0",
        "10 expected, 11 given",
    ];
    faults.iter().fold(desk.judge("verify").exits(1), |outcome, fault| outcome.says(fault));
    desk.judge("verify stale --update").exits(0).says("updated: the answer of `n5`");
    assert!(desk.read("testcases/stale.toml").ends_with("expected = 10 # Mine.\n"));
    desk.write("testcases/zeros.toml", format!("{CASES}{}{}", case(10, 0), case(11, 0)));
    desk.write("testcases/orphan.toml", CASES);
    desk.judge("verify zeros orphan stale")
        .exits(2)
        .says("not 10")
        .says("not 11")
        .says("orphan/problem.toml is missing")
        .says("✓ stale");
}

const DIVISOR: &str = "title = 'P'\nfunction = 'f'\nreturns = 'int'\ncompare = 'any'\n[[inputs]]\nname = 'n'\ntype = 'int'\n\
    [reference]\nprogram = 'reference.py'\n[checker]\nprogram = 'checker.py'\n";
const CHECKER: &str = "import sys\nn, given = int(open(sys.argv[1]).read()), int(input())\nassert int(open(sys.argv[2]).read()) == 3\n\
    open(sys.argv[3] + 'teammessage.txt', 'w').write(f'remainder {n % given}')\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('psst')\n\
    sys.exit(43 if n % given else 42)\n";

#[test]
fn reference_and_checker_programs_judge_and_their_failure_is_the_judges() {
    needs!("python");
    let desk =
        Desk::with_problem(DIVISOR, "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { n = 15 }\n");
    desk.write("problems/p/reference.py", "def f(n):\n    return next(d for d in range(2, n + 1) if n % d == 0)");
    desk.write("problems/p/checker.py", CHECKER);
    desk.write("mine.py", "def f(n):\n    return 5");
    desk.judge("run p mine.py").exits(0);
    desk.write("none.py", "def f(n):\n    pass");
    desk.judge("run p none.py").exits(1).says("returned nothing");
    assert!(!desk.piped("check p --case c", "4").exits(1).says("remainder 3").stdout.contains("psst"));
    desk.piped("check p --case c --reveal", "4").says("psst");
    for (file, broken, cause) in [
        ("checker.py", "pass", "it must exit with 42"),
        ("checker.py", "open('/etc/passwd')", "PermissionError"),
        ("reference.py", "def f(n):\n    return 1 // 0", "ZeroDivisionError"),
        ("reference.py", "def f(n)", "does not build"),
    ] {
        desk.write(&format!("problems/p/{file}"), broken);
        assert!(desk.judge("run p mine.py --json").exits(3).says(cause).json()["score"].is_null());
    }
}

#[test]
fn an_export_holds_nothing_secret_and_still_judges() {
    needs!("python");
    let desk = course("subsets blocked-queens");
    desk.write("testcases/subsets.toml", desk.read("testcases/subsets.toml") + "# SECRET\n");
    desk.judge("export handout").exits(0);
    desk.judge("export handout").exits(2).says("not empty");
    for problem in ["subsets", "blocked-queens"] {
        let mut names: Vec<_> = fs::read_dir(desk.path(&format!("handout/problems/{problem}")))
            .unwrap()
            .map(|entry| entry.unwrap().file_name())
            .collect();
        names.sort();
        assert_eq!(names, ["problem.toml", "statement.md"]);
        assert!(!desk.read(&format!("handout/testcases/{problem}.toml")).contains("SECRET"));
        let cases = |words: String| desk.judge(&words).json()["cases"].clone();
        assert_eq!(
            cases(format!("cases {problem} --root handout --reveal --json")),
            cases(format!("cases {problem} --json"))
        );
        desk.write("mine.py", desk.judge(&format!("show {problem} --solution python")).stdout);
        desk.judge(&format!("run {problem} mine.py --root handout")).exits(0);
    }
}

#[test]
fn the_built_in_catalogue_is_whole_and_needs_no_toolchain_to_check() {
    let desk = Desk::new();
    let listed = desk.judge("list --json").json();
    let problems = listed.as_array().unwrap();
    assert!(
        problems.len() == 22 && problems.iter().map(|problem| problem["cases"].as_u64().unwrap()).sum::<u64>() >= 400
    );
    for id in problems.iter().map(|problem| problem["id"].as_str().unwrap()) {
        desk.judge(&format!("show {id} --hint 3 --editorial --solution python")).exits(0).says("Common bugs");
        crate::support::Outcome::of(desk.command(&format!("show {id}")).env("PATH", "")).exits(0);
    }
}
