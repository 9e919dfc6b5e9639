//! Work at its usual size and at about ten times that: cost should grow no faster than the job.

use crate::bench::{Bench, Target, row};

const LANGUAGES: [&str; 8] = ["python", "javascript", "typescript", "c", "cpp", "java", "rust", "go"];

/// Each language sends back a large answer that it was given, so that only the driver and the checker work.
pub fn drivers(bench: &Bench) {
    let edits: std::collections::HashMap<String, Vec<[String; 2]>> =
        toml::from_str(include_str!("../../tests/data/submissions/conformance/identity.toml")).unwrap();
    let inputs = "[{ name = 'before', type = 'string[]' }, { name = 'value', type = 'int[][]' }, { name = 'after', type = 'int' }]";
    for lists in [4_000, 40_000] {
        let value = format!(
            "[{}]",
            (0..lists).map(|list| format!("[{list}, 1, 2, 3, 4, 5, 6, 7]")).collect::<Vec<_>>().join(",\n")
        );
        bench.write(
            &format!("problems/echo{lists}/problem.toml"),
            format!("title = 'Echo'\nfunction = 'echo'\nreturns = 'int[][]'\ninputs = {inputs}"),
        );
        let case = format!(
            "[[case]]\nid = 'c'\ngroup = 'g'\ninput.before = ['x y']\ninput.after = 7\ninput.value = {value}\nexpected = {value}"
        );
        bench.write(&format!("testcases/echo{lists}.toml"), format!("[[group]]\nname = 'g'\n{case}"));
    }
    for language in
        LANGUAGES.into_iter().filter(|language| bench.has(&format!("judge start echo4000 --lang {language} --json")))
    {
        bench.shell("ls -t echo4000.* | head -n 1");
        let file = bench.read("out").trim().to_owned();
        let edit = |source: String, [find, replace]: &[String; 2]| {
            regex_lite::Regex::new(find).unwrap().replace_all(&source, replace).into_owned()
        };
        bench.write(&file, edits[language].iter().fold(bench.read(&file), edit));
        if bench.has(&format!("judge run echo4000 {file}")) {
            let [small, large] = [4_000, 40_000].map(|lists| bench.time(&format!("judge run echo{lists} {file}"), 0));
            row(&format!("{language}: 40,000 lists / 4,000"), large, small, Target::None);
        }
    }
}

pub fn commands(bench: &Bench) {
    let pair =
        |work: &str, large: &str, small: &str| row(work, bench.time(large, 0), bench.time(small, 0), Target::None);
    pair("solve: list n = 14 / 13 (5x the boards)", "judge solve n-queens -i n=14", "judge solve n-queens -i n=13");
    pair("trace: n = 9 / 8 (5x the steps)", "judge trace n-queens -i n=9", "judge trace n-queens -i n=8");

    let wrong = include_str!("../../tests/data/outputs/mistakes/no_diagonals_n4.txt");
    for students in [300, 3000] {
        (0..students).for_each(|student| bench.write(&format!("class{students}/s{student}/n-queens/n4.txt"), wrong));
    }
    let grade = |students, format: &str| {
        format!("judge grade class{students} --problem n-queens --outputs --report {format}=report")
    };
    for format in ["json", "junit", "csv", "gradescope", "markdown", "html"] {
        pair(&format!("grade to {format}: 3,000 students / 300"), &grade(3000, format), &grade(300, format));
    }

    let add = |cases: usize| {
        bench.shell("rm -rf course");
        bench.once("judge init course --with blocked-queens", 0);
        bench.once(&format!("judge add blocked-queens --root course --group small --random {cases}"), 0)
    };
    row("add --random: 1,000 / 100", add(1000), add(100), Target::None);

    let board = |size: usize| format!("-i board={}", vec![".".repeat(size); size].join(","));
    let start = bench.time("/bin/true", 0);
    for (problem, largest) in [
        ("blocked-queens", board(14)),
        ("queens-completion", board(13)),
        ("n-rooks", board(9)),
        ("toroidal-queens", board(13)),
        ("super-queens", board(14)),
        ("k-queens", board(9) + " -i k=6"),
        ("k-knights", board(6) + " -i k=9"),
        ("k-kings", board(10) + " -i k=15"),
        ("first-queens", "-i n=19".to_owned()),
        ("any-queens", "-i n=1000".to_owned()),
        ("distinct-queens", "-i n=9".to_owned()),
    ] {
        row(
            &format!("solve: largest {problem} / true"),
            bench.time(&format!("judge solve {problem} {largest}"), 0),
            start,
            Target::None,
        );
    }
}
