use std::fs;
use std::process::Stdio;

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

#[test]
fn an_export_holds_nothing_secret_and_still_judges() {
    needs!("python");
    let desk = course("subsets blocked-queens");
    desk.write("testcases/subsets.toml", desk.read("testcases/subsets.toml") + "# SECRET\n");
    desk.judge("export handout").exits(0);
    fs::remove_file(desk.path("handout/testcases/subsets.toml")).unwrap();
    desk.judge("export handout").exits(0);
    desk.judge("export handout --problem subsets").exits(2).says("not empty");
    desk.judge("export one --problem subsets").exits(0);
    assert!(
        !desk.path("one/problems/blocked-queens").exists()
            && !desk.read("one/problems/subsets/problem.toml").contains("next")
    );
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

#[test]
fn verify_says_when_every_legal_input_is_a_case() {
    let desk = course("n-queens-ii");
    fs::remove_dir_all(desk.path("problems/n-queens-ii/solutions")).unwrap();
    desk.judge("verify").says("a table of constants would pass");
    desk.judge("add n-queens-ii -i n=11 --group large --widen").exits(0);
    assert!(!desk.judge("verify").stdout.contains("a table of constants"));
}

#[test]
fn an_authors_comments_reach_no_student() {
    let desk = Desk::with_problem(&format!("hints = ['Think. <!-- SECRET -->']\n{PROBLEM}"), CASES);
    for file in ["statement.md", "editorial.md"] {
        desk.write(&format!("problems/p/{file}"), "Think. <!-- SECRET\r\n\r\nSECRET -->\r\n\r\n[//]: # (SECRET)\r\n");
    }
    desk.judge("export handout").exits(0);
    let mut texts =
        ["problem.toml", "statement.md"].map(|file| desk.read(&format!("handout/problems/p/{file}"))).to_vec();
    texts.extend(
        ["", "--json", "--hint 1", "--editorial"].map(|option| desk.judge(&format!("show p {option}")).exits(0).stdout),
    );
    for text in texts {
        assert!(text.contains("Think.") && !text.contains("SECRET"), "{text}");
    }
}

const LISTS: &str = "title = 'P'\nfunction = 'f'\nreturns = 'int'\n[reference]\nprogram = 'reference.py'\n\
    [[inputs]]\nname = 'nums'\ntype = 'int[]'\nsorted = true\n\
    [[inputs]]\nname = 'grid'\ntype = 'int[][]'\nrectangular = true\nmin_length = 2\nmin_item_length = 1\n";

#[test]
fn sorted_and_rectangular_inputs_are_checked_drawn_and_shrunk() {
    needs!("python");
    let desk = Desk::with_problem(LISTS, "[[group]]\nname = 'g'\n");
    let reference = "def f(nums, grid):\n    assert nums == sorted(nums) and len(set(map(len, grid))) == 1\n    return len(grid[0])";
    desk.write("problems/p/reference.py", reference);
    desk.judge("add p -i nums=2,1 -i grid=[[1],[2]]").exits(2).says("item 1 is less than item 0");
    desk.judge("add p -i nums=1,1 -i grid=[[1],[2,3]]").exits(2).says("row 1 has length 2");
    desk.judge("add p --random 8").exits(0);
    desk.judge("show p").says("nums is sorted").says("all rows of grid have the same length");
    desk.write("mine.py", "def f(nums, grid):\n    return min(len(grid[0]), 2)");
    let smallest = desk.judge("stress p mine.py --json").exits(1).json()["input"].clone();
    assert_eq!(smallest, serde_json::json!({"nums": [], "grid": [[0, 0, 0], [0, 0, 0]]}));

    desk.write("problems/p/reference.py", "def f(nums, grid):\n    return 1 // 0");
    for words in ["add p --random 1 --seed 9", "stress p mine.py"] {
        desk.judge(words).exits(3).says("ZeroDivisionError").says("grid = [[");
    }
}

#[test]
fn an_edit_saved_while_answers_are_updated_is_kept() {
    needs!("python");
    let cases = "[[group]]\nname = 'g'\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = { nums = [], grid = [[1], [2]] }\nexpected = 7\n";
    let desk = Desk::with_problem(LISTS, cases);
    desk.write("problems/p/reference.py", "import time\ndef f(nums, grid):\n    time.sleep(0.5)\n    return 1");
    let mut judge = desk.process("verify --update").stderr(Stdio::null()).stdout(Stdio::null()).spawn().unwrap();
    // Each save is another text, so one of them falls between the judge's reading and its writing.
    let mut saves = 0;
    let status = loop {
        if let Some(status) = judge.try_wait().unwrap() {
            break status;
        }
        saves += 1;
        desk.write("saved", format!("{cases}# {saves}\n"));
        fs::rename(desk.path("saved"), desk.path("testcases/p.toml")).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    };
    assert_eq!((status.code(), desk.read("testcases/p.toml")), (Some(2), format!("{cases}# {saves}\n")));
    desk.judge("verify --update").exits(0);
    assert!(desk.read("testcases/p.toml").ends_with(&format!("expected = 1\n# {saves}\n")));
}

#[test]
fn a_student_with_a_handout_sees_their_own_limits_and_what_their_code_returns() {
    needs!("python");
    let desk = course("subsets");
    desk.judge("export handout").exits(0);
    desk.judge("show subsets --root handout").says("6.1 s of CPU time and 272 MiB for each case, in Python");
    desk.write("subsets.c", "");
    desk.judge("show subsets --root handout").says("for each case, in C\n");
    desk.judge("show subsets --root handout --lang py").says("in Python");
    desk.write("mine.py", "def subsets(nums):\n    return [[10 // nums[0]]]");
    desk.judge("run subsets mine.py --root handout -i nums=5,7,-3")
        .exits(0)
        .says("it returned [[2]]")
        .says("not checked");
    desk.judge("run subsets mine.py --root handout -i nums=0,7,-3").exits(1).says("ZeroDivisionError");
}

#[test]
fn a_case_that_no_run_could_pass_is_refused() {
    let desk = course("n-queens");
    let before = desk.read("problems/n-queens/problem.toml") + &desk.read("testcases/n-queens.toml");
    desk.judge("add n-queens -i n=14 --group large --widen").exits(2).says("no solution could pass");
    assert_eq!(desk.read("problems/n-queens/problem.toml") + &desk.read("testcases/n-queens.toml"), before);
}
