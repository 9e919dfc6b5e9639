use proptest::prelude::*;
use serde_json::{Value, json};

use crate::catalogue::{CASES, PROBLEM};
use crate::needs;
use crate::running::COUNT;
use crate::support::{Desk, Outcome, seeded, skip, wait_until, zip_of};

const GRADE: &str = "grade class --problem n-queens-ii";
const ALL_REPORTS: &str = "--report json=r/json --report junit=r/junit --report csv=r/csv --report gradescope=r/gradescope \
    --report markdown=r/markdown --report html=r/html --feedback r";

fn wrong_at_six() -> String {
    COUNT.replace("return 1", "return 1 + (n == 6)")
}

/// Each student's total and first verdict.
fn scores(outcome: &Outcome) -> Value {
    let entry = |student: &Value| {
        (student["student"].as_str().unwrap().to_owned(), json!([student["score"], student["problems"][0]["verdict"]]))
    };
    Value::Object(outcome.json()["students"].as_array().unwrap().iter().map(entry).collect())
}

fn small_class() -> Desk {
    let desk = Desk::new();
    (1..=5).for_each(|student| {
        desk.write(&format!("class/s{student}.py"), if student % 2 == 1 { COUNT.to_owned() } else { wrong_at_six() })
    });
    desk
}

#[test]
fn each_students_file_is_found_and_doubt_leaves_the_grade_empty() {
    needs!("python");
    let desk = Desk::new();
    desk.write("class/nested/week 1/N_Queens_II.py", COUNT);
    desk.write("class/nested/__MACOSX/._N_Queens_II.py", "junk");
    desk.write("class/nested/n-queens-ii.py~", "junk");
    desk.write("class/any-name/homework.py", wrong_at_six());
    desk.write("class/helper/n-queens-ii.py", COUNT);
    desk.write("class/helper/old/NQueensII.py", "print(1)");
    desk.write("class/twice/n-queens-ii.py", COUNT);
    desk.write("class/twice/n-queens-ii (1).py", wrong_at_six());
    desk.write("class/nothing/notes.txt", "sorry");
    desk.write("class/crash/a.py", "def totalNQueens(n):\n    return 1 // 0");
    [(4, 2), (1, 1), (3, 0), (2, 0)]
        .iter()
        .for_each(|(n, count)| desk.write(&format!("class/outputs/n-queens-ii/n{n}.txt"), count.to_string()));
    desk.write("class/link/readme.md", "");
    std::os::unix::fs::symlink("../helper/n-queens-ii.py", desk.path("class/link/n-queens-ii.py")).unwrap();
    let outcome = desk
        .judge(&format!("{GRADE} --outputs --json --report csv=grades.csv"))
        .exits(3)
        .says("n-queens-ii (1).py")
        .says("links out");
    let expected = json!({
        "any-name": [86.67, "wrong_answer"], "crash": [0, "runtime_error"], "helper": [100, "accepted"], "link": [null, "judge_error"],
        "nested": [100, "accepted"], "nothing": [0, "not_submitted"], "outputs": [13.33, "not_submitted"], "twice": [null, "judge_error"],
    });
    assert_eq!(scores(&outcome), expected);
    assert!(desk.read("grades.csv").ends_with("outputs,13.33,13.33\ntwice,,\n"));
    let without_flag = desk.judge(&format!("{GRADE} --json --student outputs")).exits(3).says("add --outputs");
    assert_eq!(scores(&without_flag)["outputs"], json!([null, "judge_error"]));
    desk.judge("grade class").exits(2).says("--problem n-queens-ii");
}

#[test]
fn a_missing_sandbox_or_toolchain_is_no_ones_zero() {
    needs!("python");
    for (name, value, advice) in [("JUDGE_LANDLOCK_ABI", "0", "--no-sandbox"), ("PATH", "/nowhere", "Install Python")] {
        let desk = small_class();
        let outcome = Outcome::of(desk.command(&format!("{GRADE} --json --report gradescope=g.json")).env(name, value))
            .exits(3)
            .says(advice);
        assert_eq!(scores(&outcome)["s1"], json!([null, "judge_error"]));
        assert!(!desk.read("g.json").contains("\"score\""));
    }
}

#[test]
fn with_unclaimed_work_in_a_canvas_zip_no_one_is_absent() {
    needs!("python");
    let desk = Desk::new();
    let own_zip = zip_of(&[("src/n-queens-ii.py", wrong_at_six().as_bytes())]);
    desk.write(
        "class.zip",
        zip_of(&[
            ("onestudent_LATE_11_901_n-queens-ii-1.py", COUNT.as_bytes()),
            ("twostudent_12_902_my_work.zip", &own_zip),
            ("visitor_99_903_n-queens-ii.py", COUNT.as_bytes()),
            ("../escape.py", b""),
        ]),
    );
    desk.write(
        "roster.csv",
        "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\r\n    Points Possible,,,,,10\r\n\
        \"One, Student\",11,007,s1,A,9\r\n\"Two, Student\",12,008,s2,A,8\r\n\"Three, Student\",13,009,s3,B,\r\n",
    );
    desk.judge("grade class.zip --problem n-queens-ii --roster roster.csv --report csv=g.csv")
        .exits(3)
        .says("../escape.py")
        .says("roster, and are left out of the CSV: visitor");
    assert_eq!(
        desk.read("g.csv"),
        "Student,ID,SIS User ID,SIS Login ID,Section,n-queens-ii\nPoints Possible,,,,,100\n\
        \"One, Student\",11,007,s1,A,100\n\"Three, Student\",13,009,s3,B,\n\"Two, Student\",12,008,s2,A,86.67\n"
    );
}

#[test]
fn a_moodle_zip_is_matched_by_name_and_namesakes_are_not_guessed() {
    needs!("python");
    let desk = Desk::new();
    desk.write(
        "class.zip",
        zip_of(&[
            ("Élève Un_5_assignsubmission_file/n-queens-ii.py", COUNT.as_bytes()),
            ("Student Two_6_assignsubmission_file_answer.py", COUNT.as_bytes()),
        ]),
    );
    desk.write("roster.csv", "Course export\n\nFirst name;Last name;Email address\nEleve;Un;a@example.org\nStudent;Two;b@example.org\nStudent;Two;c@example.org\n");
    desk.judge("grade class.zip --problem n-queens-ii --roster roster.csv --report csv=g.csv")
        .exits(3)
        .says("not clear whose");
    assert_eq!(
        desk.read("g.csv"),
        "First name,Last name,Email address,n-queens-ii\nEleve,Un,a@example.org,100\nStudent,Two,b@example.org,\nStudent,Two,c@example.org,\n"
    );
}

#[test]
fn a_students_oversized_zip_affects_no_one_else() {
    needs!("python");
    let desk = small_class();
    desk.write("class/bomb.zip", zip_of(&[("big", &vec![0; 65 << 20])]));
    let outcome = desk.judge(&format!("{GRADE} --json")).exits(3).says("more than 64 MiB");
    assert_eq!([&scores(&outcome)["bomb"][0], &scores(&outcome)["s1"][0]], [&json!(null), &json!(100)]);
}

#[test]
fn the_pass_mark_and_the_comparison() {
    needs!("python");
    let desk = small_class();
    desk.judge(&format!("{GRADE} --min-score 86.67 --report json=old.json"))
        .exits(0)
        .says("2 students  n-queens-ii, case n6");
    desk.judge(&format!("{GRADE} --min-score 87")).exits(1).says("pass mark: s2, s4");
    desk.judge(&format!("{GRADE} --min-score 87 --student s1")).exits(0);
    desk.write("class/s2.py", COUNT);
    desk.write("class/s5.py", wrong_at_six());
    let changes =
        desk.judge(&format!("{GRADE} --compare old.json --report json=old.json --json")).json()["changes"].clone();
    assert_eq!(
        changes,
        json!([
            {"student": "s5", "problem": "n-queens-ii", "before": 100, "after": 86.67},
            {"student": "s2", "problem": "n-queens-ii", "before": 86.67, "after": 100},
        ])
    );
}

#[test]
fn shards_merge_into_the_unsharded_run_and_doubtful_ones_are_refused() {
    needs!("python");
    let desk = small_class();
    (1..=3)
        .for_each(|index| drop(desk.judge(&format!("{GRADE} --shard {index}/3 --report json={index}.json")).exits(0)));
    let without_usage = |outcome: Outcome| {
        outcome
            .exits(0)
            .stdout
            .lines()
            .filter(|line| !line.contains("\"time\"") && !line.contains("\"memory\""))
            .collect::<String>()
    };
    assert_eq!(
        without_usage(desk.judge("merge 3.json 1.json 2.json --json")),
        without_usage(desk.judge(&format!("{GRADE} --json")))
    );
    desk.judge("merge 1.json 3.json").exits(2).says("run again: --shard 2/3");
    desk.judge("merge 1.json 2.json 2.json 3.json").exits(2).says("given twice");
    desk.write("class/s6.py", COUNT);
    desk.judge(&format!("{GRADE} --shard 3/3 --report json=3.json")).exits(0);
    desk.judge("merge 1.json 2.json 3.json").exits(2).says("3.json is from another run").says("--shard 3/3");
}

fn every_report(desk: &Desk, words: &str) -> Vec<(String, String)> {
    desk.write("r/summary", "");
    let mut command = desk.command(&format!("{words} {ALL_REPORTS}"));
    let outcome =
        Outcome::of(command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", desk.path("r/summary"))).exits(0);
    let names =
        std::fs::read_dir(desk.path("r")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .map(|name| (name.clone(), desk.read(&format!("r/{name}"))))
        .chain([("log".to_owned(), outcome.stdout + &outcome.stderr)])
        .collect()
}

#[test]
fn nothing_of_a_hidden_case_reaches_any_report_unless_revealed() {
    needs!("python");
    let desk = Desk::with_problem(
        "title = 'P'\nfunction = 'f'\nreturns = 'string'\n[[inputs]]\nname = 's'\ntype = 'string'\n",
        "[[group]]\nname = 'g'\npoints = 1\nhidden = true\n[[case]]\nid = 'SECRET-id'\ngroup = 'g'\ninput = { s = 'SECRET in' }\nexpected = 'SECRET out'\n",
    );
    desk.write("class/prints.py", "import sys\ndef f(s):\n    print(s)\n    print(s, file=sys.stderr)\n    return s");
    desk.write("class/raises.py", "def f(s):\n    raise Exception(s)");
    let reports = every_report(&desk, "grade class");
    assert_eq!(reports.len(), 10);
    reports
        .iter()
        .for_each(|(name, text)| assert!(!text.contains("SECRET") && !text.contains("\"time\""), "{name}: {text}"));
    for (name, text) in every_report(&desk, "grade class --reveal") {
        let is_for_staff = !name.ends_with(".txt") && !["csv", "gradescope"].contains(&&*name);
        assert_eq!(text.contains("SECRET"), is_for_staff, "{name}");
    }
    for (name, text) in every_report(&desk, "grade class --reveal-to-students") {
        assert_eq!(text.contains("SECRET"), name != "csv", "{name}");
    }
}

#[test]
fn hostile_names_and_output_stay_text_in_every_format() {
    needs!("python");
    let desk = Desk::new();
    let source = r#"def totalNQueens(n):
    print("=cmd()\n<script>x</script>\n::error::x\n##[error]x\n\0\x1b[2J\x9b\uffff]]>\n```\n[[ATTACHMENT|x]]")
    return -1"#;
    for name in ["=cmd()", "<script>", "::error::x", "##[error]x", "a\x1b[2Jb\nc|d"] {
        desk.write(&format!("class/{name}/a.py"), source);
    }
    let reports: std::collections::HashMap<_, _> = every_report(&desk, GRADE).into_iter().collect();
    reports.iter().for_each(|(name, text)| assert!(!text.contains(['\0', '\x1b', '\u{9b}']), "{name}"));
    assert!(reports["csv"].contains("\n'=cmd(),0,0\n") && reports["csv"].lines().count() == 6, "{}", reports["csv"]);
    assert!(reports["html"].matches("<script").count() == 1 && reports["html"].contains("&lt;script&gt;x"));
    assert!(reports["markdown"].contains("| &lt;script&gt; |") && reports["markdown"].contains("````text"));
    let gradescope: Value = serde_json::from_str(&reports["gradescope"]).unwrap();
    assert!(gradescope["output_format"] == "ansi" && !gradescope["output"].as_str().unwrap().contains("\x1b[2J"));

    let mut token = None;
    let mut annotations = 0;
    for line in reports["log"].lines() {
        match (&token, line.strip_prefix("::stop-commands::")) {
            (Some(end), _) => token = token.clone().filter(|_| line != end),
            (None, Some(new)) => token = Some(format!("::{new}::")),
            (None, None) if line.starts_with("::error file=class/") && !line.contains("##[") => annotations += 1,
            (None, None) => assert!(!line.trim_start().starts_with("::") && !line.contains("##["), "{line}"),
        }
    }
    assert_eq!((token, annotations), (None, 5));

    let count = "import sys, xml.etree.ElementTree as T; r = T.parse(sys.argv[1]).getroot(); \
        print(r.get('failures'), len(r.findall('*/*/failure')), len({c.get('name') for c in r.iter('testcase')}))";
    match std::process::Command::new("python3").args(["-c", count]).arg(desk.path("r/junit")).output() {
        Ok(parsed) => assert_eq!(String::from_utf8_lossy(&parsed.stdout), "15 15 45\n", "{parsed:?}"),
        Err(_) => skip("python3 is needed to read the XML"),
    }
}

#[test]
fn a_report_that_cannot_be_written_is_the_judges_failure() {
    let desk = Desk::new();
    desk.write("file", "");
    desk.piped("check n-queens-ii -i n=4 --report html=file/r.html --report junit=/dev/full --report json=r.json", "2")
        .exits(3)
        .says("cannot write file/r.html");
    assert!(desk.read("r.json").contains("accepted"));
}

#[test]
fn a_limit_on_the_judge_itself_is_no_ones_zero() {
    needs!("python");
    let desk = small_class();
    desk.write("class/s2.py", "def totalNQueens(n):\n    return len(bytes(1 << 40))");
    let outcome = desk.shell(&format!("ulimit -v 4000000 && judge {GRADE} --json")).exits(3).says("ulimit -v");
    assert_eq!([&scores(&outcome)["s1"][0], &scores(&outcome)["s2"][0]], [&json!(100), &json!(null)]);
}

#[test]
fn work_is_not_lost_to_an_odd_name_or_a_stray_file() {
    needs!("python");
    let desk = Desk::new();
    let long_name = format!("hw/s_2023_001/{}.txt", "x".repeat(300));
    desk.write(
        "class.zip",
        zip_of(&[
            ("README.txt", b""),
            (&long_name, b""),
            ("hw/s_2023_001/n_queens.py", COUNT.as_bytes()),
            ("hw/s_2023_001/test.py", b"pass"),
            ("hw/s_2023_2_hw.py", COUNT.as_bytes()),
            ("hw/hw1-login3/n-queens-ii.py", COUNT.as_bytes()),
            ("hw/hw1-login3/old.zip", b"broken"),
        ]),
    );
    desk.write("roster.csv", "Username\ns_2023_001\ns_2023_2_hw\nlogin3\n");
    let grade = "grade class.zip --problem n-queens-ii --roster roster.csv";
    desk.judge(&format!("{grade} --report csv=roster.csv")).exits(2).says("would replace the roster");
    assert_eq!(scores(&desk.judge(&format!("{grade} --report csv=g.csv --json")).exits(3))["hw1-login3"][0], 100);
    assert_eq!(desk.read("g.csv"), "Username,n-queens-ii\nlogin3,\ns_2023_001,100\ns_2023_2_hw,100\n");
}

#[test]
fn a_folder_of_outputs_cannot_pass_by_leaving_out_the_hidden_groups() {
    let cases = format!(
        "{CASES}[[group]]\nname = 'secret'\npoints = 90\nhidden = true\n[[case]]\nid = 'n5'\ngroup = 'secret'\ninput = {{ n = 5 }}"
    );
    let desk = Desk::with_problem(PROBLEM, &cases);
    desk.write("class/s1/p/n4.txt", "2");
    desk.judge("grade class --outputs --min-score 50 --feedback class/feedback").exits(1).says("10 / 10");
    desk.judge("grade class --outputs --min-score 10 --feedback class/feedback").exits(0).says("1 student;");
}

#[test]
fn a_killed_grader_leaves_the_earlier_report_whole_and_no_unpacked_work() {
    needs!("python");
    let desk = Desk::new();
    desk.write("class.zip", zip_of(&[("s1.py", b"import time\ndef totalNQueens(n):\n    time.sleep(15)")]));
    desk.write("grades.csv", "earlier");
    desk.write("tmp/.keep", "");
    let mut command = desk.process("grade class.zip --problem n-queens-ii --report csv=grades.csv");
    let mut grader = command.env("TMPDIR", desk.path("tmp")).spawn().unwrap();
    let unpacked = || std::fs::read_dir(desk.path("tmp")).unwrap().count() - 1;
    let children = format!("/proc/{0}/task/{0}/children", grader.id());
    let has_launcher = || {
        let is_launcher =
            |pid| std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| line.starts_with(b"judge-launcher"));
        std::fs::read_to_string(&children).unwrap().split_whitespace().any(is_launcher)
    };
    wait_until("the grader runs code", has_launcher);
    assert_eq!(unpacked(), 1);
    grader.kill().unwrap();
    grader.wait().unwrap();
    wait_until("the unpacked zip is gone", || unpacked() == 0);
    assert_eq!(desk.read("grades.csv"), "earlier");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_roster_and_file_name_gets_an_answer_not_a_panic(
        roster in "(Student|ID|SIS User ID|Email|Identifier|[,;\t\"\n@ a1é]){0,30}",
        name in "(_LATE|anon_|_assignsubmission_|file|text[.]html|[_()a12é -]){1,12}",
    ) {
        let desk = Desk::new();
        desk.write("roster.csv", roster);
        desk.write(&format!("class/{name}/n-queens-ii/n4.txt"), "2");
        let outcome = desk.judge(&format!("{GRADE} --roster roster.csv"));
        prop_assert!([0, 2, 3].contains(&outcome.code), "{:?}", outcome);
    }
}
