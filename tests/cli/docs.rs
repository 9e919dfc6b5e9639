//! Runs the commands that the README, the guides and the help show.

use std::fs;

use crate::needs;
use crate::support::{Desk, data};

/// Runs each line of the page's `sh` blocks in one empty folder. A line must exit with 0, or as its comment
/// `# exits N` says. A block whose first line is the comment `# file: PATH` is written there first.
fn follow(page: &str) {
    let text = fs::read_to_string(format!("{}/{page}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let desk = Desk::new();
    desk.write("tests/data/outputs/near_miss_n4.txt", fs::read(data("outputs/near_miss_n4.txt")).unwrap());
    let mut ran = 0;
    for (language, block) in text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        if let Some((path, contents)) = block.strip_prefix("# file: ").and_then(|rest| rest.split_once('\n')) {
            desk.write(path, contents);
        }
        for line in block.replace("\\\n", "").lines().filter(|_| language == "sh") {
            // The README's first command judges a wrong sample.
            let line = line
                .strip_prefix("cargo run --release --")
                .map_or(line.to_owned(), |words| format!("judge{words} # exits 1"));
            let code = line.split_once("# exits ").map_or(0, |(_, rest)| rest[..1].parse().unwrap());
            if !line.starts_with("cargo ") {
                let outcome = desk.shell(&line);
                assert_eq!(outcome.code, code, "{page}: {line}\n{}{}", outcome.stdout, outcome.stderr);
                ran += 1;
            }
        }
    }
    assert!(ran >= 3, "{page}");
}

#[test]
fn the_readme_and_the_guides_work_as_written() {
    needs!("python");
    ["README.md", "docs/learning.md", "docs/authoring.md", "docs/grading.md"].into_iter().for_each(follow);
}

#[test]
fn every_command_is_in_the_help_and_its_example_works() {
    needs!("python");
    let desk = Desk::new();
    let prepare = "judge init --with n-queens && mkdir submissions && judge show n-queens --solution py > submissions/a.py && \
        for i in 1 2; do judge grade submissions --shard $i/2 --report json=shard-$i.json; done";
    desk.shell(prepare).exits(0);
    let help = desk.judge("--help").stdout;
    let commands: Vec<&str> = help
        .split("Options:")
        .next()
        .unwrap()
        .lines()
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .collect();
    assert_eq!(commands.len(), 21, "{help}");
    // The server runs until it is stopped, and has tests of its own. `add` comes last, as it changes the problem.
    for command in commands.into_iter().filter(|command| !["serve", "add"].contains(command)).chain(["add"]) {
        let help = desk.judge(&format!("{command} --help")).stdout;
        let example = help.split("Example:").nth(1).unwrap().trim();
        // The starter is not accepted.
        let outcome = desk.shell(example);
        assert_eq!(outcome.code, i32::from(["run", "stress"].contains(&command)), "{example}: {outcome:#?}");
    }
}
