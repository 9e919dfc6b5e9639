//! Finding a student's work, however it is named and packed.

use std::io::Write;

use serde_json::{Value, json};

use crate::needs;
use crate::support::{Desk, Outcome, wait_until, zip_of};

pub const DOUBLE: &str = "def double(n):\n    return 2 * n\n";
pub const SQUARE: &str = "def square(n):\n    return n * n\n";
/// Right on one case of two.
pub const HALF_RIGHT: &str = "def double(n):\n    return 6\n";

/// A course with the problems `doubling` and `squaring`, worth 10 points each.
pub fn course() -> Desk {
    let desk = Desk::new();
    for (id, function, answers) in [("doubling", "double", [6, 10]), ("squaring", "square", [9, 25])] {
        desk.write(
            &format!("problems/{id}/problem.toml"),
            format!("title = 'P'\nfunction = '{function}'\nreturns = 'int'\n[[inputs]]\nname = 'n'\ntype = 'int'\n"),
        );
        let case =
            |n, answer| format!("[[case]]\nid = 'n{n}'\ngroup = 'g'\ninput = {{ n = {n} }}\nexpected = {answer}\n");
        desk.write(
            &format!("testcases/{id}.toml"),
            format!("[[group]]\nname = 'g'\npoints = 10\n{}{}", case(3, answers[0]), case(5, answers[1])),
        );
    }
    desk
}

/// Each student's score on each problem.
pub fn marks(outcome: &Outcome) -> Value {
    let entry = |student: &Value| {
        let scores: Vec<Value> =
            student["problems"].as_array().unwrap().iter().map(|report| report["score"].clone()).collect();
        (student["student"].as_str().unwrap().to_owned(), Value::from(scores))
    };
    Value::Object(outcome.json()["students"].as_array().unwrap().iter().map(entry).collect())
}

pub fn tar_gz_of(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(contents.len() as u64);
    tar.append_data(&mut header, name, contents).unwrap();
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(&tar.into_inner().unwrap()).unwrap();
    packed.finish().unwrap()
}

pub fn notebook(code: &str) -> String {
    let cell =
        |kind, source: &str| json!({"cell_type": kind, "source": source.split_inclusive('\n').collect::<Vec<_>>()});
    json!({"cells": [cell("markdown", "# My work"), cell("code", "%matplotlib inline\n!ls"), cell("code", code)]})
        .to_string()
}

#[test]
fn work_is_found_by_what_it_defines() {
    needs!("python");
    let desk = course();
    let both = format!("{DOUBLE}{SQUARE}");
    desk.write("class/numbered/q1.py", SQUARE);
    desk.write("class/numbered/q2.py", DOUBLE);
    desk.write("class/programs/a.py", "print(int(input()) ** 2)");
    desk.write("class/programs/b.py", "print(int(input()) * 2)");
    desk.write("class/swapped/doubling.py", SQUARE);
    desk.write("class/swapped/squaring.py", DOUBLE);
    desk.write("class/notepad/hw.py.txt", &both);
    desk.write("class/notebook/hw.ipynb", notebook(&both));
    desk.write("class/tarred.tar.gz", tar_gz_of("hw/all.py", both.as_bytes()));
    desk.write("class/nested.zip", zip_of(&[("inner.zip", &zip_of(&[("hw.py", both.as_bytes())]))]));
    desk.write("class/project/.idea/misc.xml", "<a/>");
    desk.write("class/project/requirements.txt", "a==1");
    desk.write("class/project/src/main.py", "from tools.twice import twice\ndef double(n): return twice(n)");
    desk.write("class/project/src/tools/twice.py", "def twice(n): return n + n");
    desk.write("class/project/test_main.py", "import pytest\nfrom src.main import double");
    desk.write("class/starter/mine.py", HALF_RIGHT);
    desk.shell("cd class/starter && judge start doubling --lang py --root ../.. && judge start squaring --lang py --root ../..").exits(0);
    desk.write("class/copy/problems/doubling/problem.toml", "");
    desk.write("class/copy/README.md", "Start here.");
    desk.write("class/copy/problems/doubling/solutions/accepted/a.py", DOUBLE);
    let outcome = desk.judge("grade class --json").exits(0).says("squaring.py (the untouched starter)");
    let due = json!({
        "numbered": [10, 10], "programs": [10, 10], "swapped": [10, 10], "notepad": [10, 10], "notebook": [10, 10], "tarred": [10, 10],
        "nested": [10, 10], "project": [10, 0], "starter": [5, 0], "copy": [0, 0],
    });
    assert_eq!(marks(&outcome), due);
}

#[test]
fn what_could_be_the_work_leaves_the_grade_empty_and_is_named() {
    needs!("python");
    for (files, words) in [
        (
            &[("doubling.py", HALF_RIGHT), ("doubling_v2.py", DOUBLE)][..],
            "doubling.py (5 points), class/s/doubling_v2.py (10 points)",
        ),
        (&[("old.py", HALF_RIGHT), ("main.py", "print(2 * int(input()))")], "main.py (10 points)"),
        (
            &[
                ("doubling.py", "from h import *\ndef double(n): return f(n)"),
                ("h.py", "f = int"),
                ("h (1).py", "f = lambda n: 2 * n"),
            ],
            "h (1).py",
        ),
        (&[("work.rar", "Rar!")], "work.rar"),
        (&[("doubling.py", HALF_RIGHT), ("latest.7z", "7z")], "latest.7z"),
        (&[("doubling.py", HALF_RIGHT), ("latest.zip", "cut off")], "latest.zip"),
        (&[("doubling.rb", "puts 2 * gets.to_i")], "doubling.rb"),
        (&[("answer.txt", DOUBLE)], "answer.txt"),
        (&[("scan.pdf", "%PDF")], "scan.pdf"),
        (&[("hw.ipynb", &notebook("import pandas\ndef double(n): return 2 * n"))], "Jupyter"),
        (&[("a.py", "print(2 * int(input()))"), ("b.py", "print(6)\ninput()")], "several files"),
    ] {
        let desk = course();
        for (name, contents) in files {
            desk.write(&format!("class/s/{name}"), contents);
        }
        let outcome = desk.judge("grade class --problem doubling --report csv=g.csv").exits(3).says(words);
        assert!(desk.read("g.csv").ends_with("s,,\n"), "{outcome:?}");
    }
}

#[test]
fn a_program_that_may_be_right_when_read_another_way_gets_no_grade() {
    needs!("python");
    let desk = crate::support::stored_problem("string", "exact", "'a'");
    desk.write("class/spaced.py", "input()\nprint('a ')");
    desk.write("class/wrong.py", "input()\nprint('b ')");
    assert_eq!(
        marks(&desk.judge("grade class --json").exits(3).says("--student")),
        json!({"spaced": [null], "wrong": [0]})
    );
}

#[test]
fn no_solution_reaches_a_classmate_or_the_catalogue() {
    needs!("python");
    let desk = course();
    desk.write("problems/doubling/solutions/accepted/best.py", DOUBLE);
    desk.write("flat/ann.py", DOUBLE);
    desk.write("flat/bob.py", "from ann import double");
    let outcome = desk.judge("grade flat --problem doubling --json").exits(3).says("classmate");
    assert_eq!(marks(&outcome), json!({"ann": [10], "bob": [null]}));
    desk.write("class/ann/mine.py", DOUBLE);
    desk.write("class/bob/b.py", "from ann.mine import double");
    assert_eq!(marks(&desk.judge("grade class --problem doubling --json").exits(0)), json!({"ann": [10], "bob": [0]}));
    desk.write("mine.py", "from problems.doubling.solutions.accepted.best import double");
    desk.judge("run doubling mine.py").exits(1).says("not among the solution's own files");
}

#[test]
fn a_folder_around_the_class_is_looked_through_and_a_students_own_is_not() {
    needs!("python");
    for (files, options, due) in [
        (&["all/ann/a.py", "all/bob/a.py"][..], "", json!({"ann": [10], "bob": [10]})),
        (&["all/ann/a.py", "all/bob/a.py"], "--no-wrapper", json!({"all": [10]})),
        (&["ann/v1/a.py", "ann/v2/a.py"], "", json!({"ann": [10]})),
        (
            &["monday/ann/a.py", "monday/bob/a.py", "friday/cy/a.py", "friday/di.py"],
            "--roster r.csv",
            json!({"ann": [10], "bob": [10], "cy": [10], "di": [10]}),
        ),
        (&["cs1_24_11_ann.py", "cs1_24_11_bob.py"], "", json!({"cs1_24_11_ann": [10], "cs1_24_11_bob": [10]})),
        (&["ann.py", "ann (1).py", "ann-2.py"], "", json!({"ann": [null], "ann (1)": [null], "ann-2": [10]})),
    ] {
        let desk = course();
        desk.write("r.csv", "Username\nann\nbob\ncy\ndi\n");
        for name in files {
            desk.write(&format!("class/{name}"), DOUBLE);
        }
        assert_eq!(marks(&desk.judge(&format!("grade class --problem doubling --json {options}"))), due, "{files:?}");
    }
}

#[test]
fn the_files_that_were_graded_are_written_for_a_similarity_check() {
    needs!("python");
    let desk = course();
    desk.write("class/ann/one/main.py", "from h import f\ndef double(n): return f(n)");
    desk.write("class/ann/one/h.py", "def f(n): return 2 * n");
    desk.write("class/ann/two/main.py", SQUARE);
    desk.write("class/ann/unrelated.py", "x = 1");
    desk.write("class/bob/hw.ipynb", notebook(&format!("{DOUBLE}{SQUARE}")));
    desk.judge("grade class --sources out").exits(0);
    assert_eq!(desk.shell("cd out && ls */*").stdout, "ann/h.py\nann/main.py\nann/main~2.py\nbob/hw.py\n");
    assert_eq!(desk.read("out/ann/main~2.py"), SQUARE);
    desk.judge("grade class --sources class").exits(2).says("would replace");
}

#[test]
fn an_interrupted_grader_leaves_nothing_behind() {
    needs!("python");
    for signal in ["INT", "TERM"] {
        let desk = course();
        desk.write("class/s.zip", zip_of(&[("a.py", b"import time\ndef double(n):\n    time.sleep(15)")]));
        desk.write("out/g.csv", "earlier");
        desk.write("tmp/.keep", "");
        let mut command = desk.process("grade class --problem doubling --report csv=out/g.csv");
        let mut grader = command.env("TMPDIR", desk.path("tmp")).spawn().unwrap();
        let files = |folder| {
            walkdir::WalkDir::new(desk.path(folder))
                .into_iter()
                .flatten()
                .map(|entry| entry.into_path())
                .collect::<Vec<_>>()
        };
        wait_until("the zip is unpacked", || files("tmp").iter().any(|path| path.ends_with("a.py")));
        desk.shell(&format!("kill -{signal} {}", grader.id())).exits(0);
        assert_eq!(grader.wait().unwrap().code(), None);
        assert_eq!((files("tmp").len(), files("out").len(), desk.read("out/g.csv").as_str()), (2, 2, "earlier"));
    }
}

#[test]
fn a_trace_of_a_solution_is_never_a_zero() {
    needs!("python");
    let desk = course();
    desk.judge("start doubling --lang py").exits(0);
    for (file, text) in [
        ("typo/hw.py", format!("{DOUBLE}def sqare(n): return n * n\nprint(sqare(2))")),
        ("extra/hw.py", format!("{DOUBLE}def square(n, verbose): return n * n")),
        ("unnamed/hw.py", format!("{DOUBLE}def part2(n): return n * n")),
        ("shown-off/hw.py", format!("{DOUBLE}def sq(n): return n * n\nprint(sq(1))")),
        ("misnamed/doubling.py", "def twice(n):\n    return 2 * n".to_owned()),
        ("wordy/doubling.py", "n = int(input())\nprint(2 * n, 'is', n, '+', n, 'and not', 3 * n)".to_owned()),
        ("helped/hw.py", "def twice(n): return 2 * n\ndef double(n): return twice(n)".to_owned()),
        ("helped/hw.py~", DOUBLE.to_owned()),
        ("backup/hw.py", DOUBLE.to_owned()),
        ("backup/two.py.bak", SQUARE.to_owned()),
        ("venv/venv/main.py", DOUBLE.to_owned()),
        ("project/Queens.sln", String::new()),
        ("empty/.gitkeep", String::new()),
        ("renamed/hw.py", "from util import f\ndef double(n): return f(n)".to_owned()),
        ("renamed/util (1).py", "def f(n): return 2 * n".to_owned()),
        ("shown/doubling.ipynb", notebook("2 * int(input())")),
        ("signed/doubling.py", format!("# My name\n{}", desk.read("doubling.py"))),
        ("signed/mine.py", DOUBLE.to_owned()),
    ] {
        desk.write(&format!("class/{file}"), text);
    }
    let outcome =
        desk.judge("grade class --feedback fb --json").exits(3).says("`sqare` in").says("util (1).py may be the file");
    let due = json!({
        "typo": [10, null], "extra": [10, null], "unnamed": [10, null], "shown-off": [10, null],
        "misnamed": [null, null], "wordy": [null, 0], "helped": [10, 0], "backup": [10, null], "venv": [null, null],
        "project": [null, null], "empty": [0, 0], "renamed": [null, null], "shown": [null, 0], "signed": [10, 0],
    });
    assert_eq!(marks(&outcome), due);
    assert!(desk.read("fb/typo.txt").contains("left to your teacher"));
}

#[test]
fn a_header_is_part_of_the_file_that_includes_it_in_any_letter_case() {
    needs!("c");
    let desk = course();
    desk.write("class/s/Square.h", "int square(int n) { return n * n; }");
    desk.write("class/s/main.c", "#include \"square.h\"\nint cube(int n) { return n * square(n); }");
    assert_eq!(marks(&desk.judge("grade class --problem squaring --json").exits(0)), json!({"s": [10]}));
}
