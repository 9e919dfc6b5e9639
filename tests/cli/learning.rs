use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::running::COUNT;
use crate::support::{Desk, JUDGE, data, skip, wait_until};
use crate::{needs, oracle};

#[test]
fn every_starter_builds_and_is_not_accepted() {
    let desk = Desk::new();
    let shape = |id: &str| {
        let signature = desk.judge(&format!("show {id} --json")).json()["signature"].as_str().unwrap().to_owned();
        signature
            .split([':', '>'])
            .skip(1)
            .map(|part| part.split([',', ')']).next().unwrap().to_owned())
            .collect::<String>()
    };
    let ids = desk
        .judge("list --json")
        .json()
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["id"].as_str().unwrap().to_owned())
        .collect::<Vec<_>>();
    let one_for_each_signature: BTreeMap<String, String> = ids.into_iter().map(|id| (shape(&id), id)).collect();
    for language in ["python", "javascript", "typescript", "c", "cpp", "java", "rust", "go"] {
        if !crate::support::can_run(language) {
            continue;
        }
        for id in one_for_each_signature.values() {
            let next = desk.judge(&format!("start {id} --lang {language} --json")).exits(0).json()["next"]
                .as_str()
                .unwrap()
                .replace("judge ", "");
            let report = desk.judge(&format!("{next} --json")).exits(1).json();
            assert!(report["verdict"] == "wrong_answer" && report["score"] == 0, "{next}: {report}");
        }
    }
}

#[test]
fn start_never_overwrites_and_nothing_is_given_away_unasked() {
    let desk = Desk::new();
    desk.write("n-queens.py", "mine");
    desk.judge("start n-queens --lang py").exits(2).says("already exists");
    assert_eq!(desk.read("n-queens.py"), "mine");
    let [first, second] = [1, 2]
        .map(|k| desk.judge(&format!("show n-queens --hint {k} --json")).json()["hint"].as_str().unwrap().to_owned());
    assert!(
        !desk.judge("show n-queens --json").stdout.contains(&first[..30])
            && !desk.judge("show n-queens --hint 1").stdout.contains(&second[..30])
    );
    desk.judge("show n-queens --hint 4").exits(2).says("3 hints");
    desk.judge("show subsets --solution go").exits(2).says("there is one in python");
}

#[test]
fn a_pass_suggests_the_next_problem_until_the_one_with_no_chess() {
    let (mut id, mut seen) = ("n-queens".to_owned(), 1);
    let next = |id: &str| {
        let definition =
            fs::read_to_string(format!("{}/problems/{id}/problem.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        definition.parse::<toml::Table>().unwrap().get("next").map(|next| next.as_str().unwrap().to_owned())
    };
    while let Some(following) = next(&id).filter(|_| seen < 99) {
        (id, seen) = (following, seen + 1);
    }
    assert_eq!((id.as_str(), seen), ("exam-timetable", 22));
    needs!("python");
    let desk = Desk::new();
    desk.write("mine.py", COUNT);
    desk.judge("run n-queens-ii mine.py").exits(0).says("judge show valid-queens");
}

#[test]
fn stress_finds_the_smallest_failing_size_for_each_mistake() {
    needs!("python");
    let template = fs::read_to_string(data("submissions/mistakes.py")).unwrap();
    let mistakes: Vec<&str> =
        template.split("MISTAKE == \"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(mistakes.len() >= 18);
    for mistake in mistakes {
        let desk = Desk::new();
        desk.write("mine.py", format!("MISTAKE = '{mistake}'\n{template}"));
        let smallest = (1..=9).find(|n| desk.judge(&format!("run n-queens mine.py -i n={n}")).code == 1).unwrap();
        assert_eq!(
            desk.judge("stress n-queens mine.py --json").exits(1).json()["input"],
            json!({"n": smallest}),
            "{mistake}"
        );
    }
    let desk = Desk::new();
    desk.write("mine.py", format!("MISTAKE = None\n{template}"));
    let right = desk.judge("stress n-queens mine.py --json --time 60").exits(0).json();
    assert_eq!([&right["input"], &right["tried"]], [&Value::Null, &json!(9)]);
}

#[test]
fn stress_shrinks_a_board_until_no_block_can_go() {
    needs!("python");
    let desk = Desk::new();
    let source = desk.judge("show blocked-queens --solution python").stdout.replace("countBlockedQueens", "right");
    desk.write("mine.py", source + "def countBlockedQueens(board):\n    return right(board) + (len(board) > 4 and ''.join(board).count('#') > 2)");
    let found = desk.judge("stress blocked-queens mine.py --seed 3 --time 60 --json").exits(1).json();
    let board: Vec<String> = serde_json::from_value(found["input"]["board"].clone()).unwrap();
    assert_eq!((board.len(), board.concat().matches('#').count()), (5, 3));
    let shown = desk.judge("stress blocked-queens mine.py --seed 3 --time 60").stdout;
    let commands: Vec<&str> = shown.lines().filter_map(|line| line.strip_prefix("  judge ")).collect();
    let codes = commands.iter().map(|words| desk.shell(&format!("judge {words}")).code);
    assert_eq!(codes.collect::<Vec<_>>(), [1, 0, 0], "{shown}");
    assert!(desk.read("testcases/blocked-queens.toml").contains(&board.join("\", \"")));
}

#[test]
fn the_trace_tries_the_published_number_of_squares_and_finds_every_solution() {
    let steps = |words: String| Desk::new().judge(&words).exits(0).json().as_array().unwrap().clone();
    // OEIS A140450.
    for (n, tried) in (1..).zip([1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365]) {
        let steps = steps(format!("trace first-queens -i n={n} --json"));
        assert_eq!(
            steps.iter().take_while(|step| step["event"] != "solution").filter(|step| step["event"] == "try").count(),
            tried,
            "n = {n}"
        );
    }
    for (problem, board) in [
        ("blocked-queens", [".#...", ".....", "...#.", ".....", "....."]),
        ("queens-completion", [".....", ".....", ".....", "Q....", "....."]),
    ] {
        let steps = steps(format!("trace {problem} -i board={} --json", board.join(",")));
        let found: Vec<&Value> =
            steps.iter().filter(|step| step["event"] == "solution").map(|step| &step["placed"]).collect();
        assert_eq!(json!(found), json!(oracle::brute_force(&board.map(String::from))));
    }
    Desk::new().judge("trace k-kings -i board=. -i k=1").exits(2).says("row by row");
    Desk::new().shell("judge trace n-queens -i n=30 | head -n 4").exits(0).says("share a column");
}

#[test]
fn watch_judges_a_save_by_renaming_and_a_save_during_a_run() {
    needs!("python");
    let desk = Desk::new();
    let save = |source: &str| {
        desk.write("draft", source);
        fs::rename(desk.path("draft"), desk.path("mine.py")).unwrap();
    };
    save("def totalNQueens(n):\n    return 70");
    let log = fs::File::create(desk.path("log")).unwrap();
    let mut watcher = desk
        .process("run n-queens-ii mine.py --case n4 --watch")
        .stderr(log.try_clone().unwrap())
        .stdout(log)
        .spawn()
        .unwrap();
    let watched = std::panic::catch_unwind(|| {
        wait_until("the first version is judged", || desk.read("log").contains("70 given"));
        save("import time\ndef totalNQueens(n):\n    time.sleep(2)\n    return 71");
        std::thread::sleep(std::time::Duration::from_secs(1));
        save(COUNT);
        wait_until("the last version is judged", || desk.read("log").contains("accepted"));
    });
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert!(watched.is_ok(), "{}", desk.read("log"));
}

/// A shell in a terminal of its own, which ends with this value.
struct Terminal(Desk);

impl Terminal {
    fn open() -> Option<Terminal> {
        let terminal = Terminal(Desk::new());
        let shell = "env -u CI -u GITHUB_ACTIONS PS1='ready> ' XDG_CONFIG_HOME=$PWD/config JUDGE_CACHE=$PWD/cache sh";
        let opened = terminal.tmux(&["new-session", "-d", "-x", "100", "-y", "40", shell]).map(|_| terminal);
        opened.or_else(|| {
            skip("tmux is needed");
            None
        })
    }

    fn tmux(&self, words: &[&str]) -> Option<String> {
        let output = std::process::Command::new("tmux")
            .current_dir(self.0.path(""))
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(words)
            .output();
        Some(String::from_utf8_lossy(&output.ok()?.stdout).into_owned())
    }

    #[track_caller]
    fn after(&self, keys: &[&str], shown: &str) {
        self.tmux(&[&["send-keys"], keys].concat());
        wait_until(shown, || self.tmux(&["capture-pane", "-p", "-J"]).unwrap().contains(shown));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn the_animation_steps_both_ways_and_gives_the_terminal_back() {
    let Some(terminal) = Terminal::open() else { return };
    terminal.after(&[&format!("{JUDGE} trace n-queens -i n=4"), "Enter"], "row + column");
    terminal.after(&["n"], "solution 1: columns [1, 3, 0, 2]");
    terminal.after(&["Left", "Left"], "try row 3, column 2");
    terminal.after(&["Right"], "place a queen at row 3, column 2");
    terminal.after(&["C-c"], "ready>");
    terminal.after(&["stty -a | grep -c -- -icanon | sed 's/^/raw: /'", "Enter"], "raw: 0");
}

#[test]
fn with_no_sandbox_a_terminal_is_asked_once_but_never_for_a_class() {
    needs!("python");
    let Some(terminal) = Terminal::open() else { return };
    terminal.0.write("class/mine.py", COUNT);
    let judge = |words: &str| format!("clear; JUDGE_LANDLOCK_ABI=0 {JUDGE} {words}; echo exit=$?");
    terminal.after(&[&judge("run n-queens-ii class/mine.py --case n4"), "Enter"], "[y/N]");
    terminal.after(&["y", "Enter"], "exit=0");
    terminal.after(&[&judge("grade class --problem n-queens-ii"), "Enter"], "exit=3");
    terminal.after(&[&judge("run n-queens-ii class/mine.py --case n5"), "Enter"], "case n5, n = 5");
}
