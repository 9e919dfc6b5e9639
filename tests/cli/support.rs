//! Runs the binary in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");

pub fn data(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(path)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(51), failure_persistence: None, ..Config::default() }
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { code: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:#?}"))
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Outcome {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Outcome {
        assert!(
            self.stdout.contains(words) || self.stderr.contains(words),
            "no {words:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }
}

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    /// A desk that is a catalogue with the one problem `p`.
    pub fn with_problem(definition: &str, cases: &str) -> Desk {
        let desk = Desk::new();
        desk.write("problems/p/problem.toml", definition);
        desk.write("testcases/p.toml", cases);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `words` are split at spaces.
    pub fn process(&self, words: &str) -> std::process::Command {
        let mut command = self.program(JUDGE);
        command.args(words.split_whitespace());
        command
    }

    /// Runs a line of shell, with `judge` on its PATH.
    pub fn shell(&self, line: &str) -> Outcome {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path = std::env::join_paths(
            Path::new(JUDGE).parent().map(PathBuf::from).into_iter().chain(std::env::split_paths(&inherited)),
        );
        Outcome::of(Command::from_std(self.program("sh")).args(["-c", line]).env("PATH", path.unwrap()))
    }

    fn program(&self, program: &str) -> std::process::Command {
        let mut command = std::process::Command::new(program);
        command.current_dir(self.0.path());
        for name in ["CI", "GITHUB_ACTIONS", "JUDGE_ROOT", "JUDGE_NO_SANDBOX", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"]
        {
            command.env_remove(name);
        }
        command.env("JUDGE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-cache"));
        command
    }

    pub fn command(&self, words: &str) -> Command {
        Command::from_std(self.process(words))
    }

    pub fn judge(&self, words: &str) -> Outcome {
        self.piped(words, "")
    }

    pub fn piped(&self, words: &str, stdin: impl AsRef<[u8]>) -> Outcome {
        Outcome::of(self.command(words).write_stdin(stdin.as_ref()))
    }
}

/// Says that a test is skipped. With `JUDGE_TEST_NO_SKIP` set, as in CI, that is a failure.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("JUDGE_TEST_NO_SKIP").is_none(), "a test would be skipped: {reason}");
    // Written to the stream itself, which the test harness does not hold back.
    let line = format!("skipped {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// Whether solutions in `language` can run in the sandbox here; if not, the test is skipped.
pub fn can_run(language: &str) -> bool {
    static DOCTOR: LazyLock<Value> = LazyLock::new(|| Desk::new().judge("doctor --json").exits(0).json());
    let found = DOCTOR["toolchains"].as_array().unwrap().iter().find(|found| found["language"] == language).unwrap();
    match (DOCTOR["sandbox"]["available"] == true, found["advice"].as_str()) {
        (false, _) => skip("there is no sandbox here"),
        (true, Some(advice)) => skip(advice),
        (true, None) => return true,
    }
    false
}

/// Leaves the test unless all these languages can run.
#[macro_export]
macro_rules! needs {
    ($($language:expr),+) => {
        if $(!$crate::support::can_run($language))||+ {
            return;
        }
    };
}

/// Waits up to half a minute for `ready`.
#[track_caller]
pub fn wait_until(what: &str, mut ready: impl FnMut() -> bool) {
    let started = Instant::now();
    while !ready() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The one case's result of checking `output` against a built-in problem.
pub fn check(problem: &str, input: &str, output: impl AsRef<[u8]>) -> Value {
    let outcome = Desk::new().piped(&format!("check {problem} -i {input} --json"), output);
    let case = outcome.json()["cases"][0].clone();
    outcome.exits(i32::from(case["verdict"] != "accepted"));
    case
}

pub fn check_queens(n: usize, output: impl AsRef<[u8]>) -> Value {
    check("n-queens", &format!("n={n}"), output)
}

/// A problem with the input `n` and no reference.
pub fn stored_problem(returns: &str, compare: &str, expected: &str) -> Desk {
    Desk::with_problem(
        &format!(
            "title = 'P'\nfunction = 'f'\nreturns = '{returns}'\ncompare = '{compare}'\n[[inputs]]\nname = 'n'\ntype = 'int'\n"
        ),
        &format!(
            "[[group]]\nname = 'g'\npoints = 1\n[[case]]\nid = 'c'\ngroup = 'g'\ninput = {{ n = 1 }}\nexpected = {expected}\n"
        ),
    )
}

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
