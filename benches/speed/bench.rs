//! A scratch folder, and the timing of whole processes in it.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;

pub struct Bench(TempDir);

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub mib: i64,
}

pub enum Target {
    Faster(f64),
    AtMost(f64),
    None,
}

impl Bench {
    pub fn new() -> Bench {
        Bench(TempDir::new().unwrap())
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// `line` is split at spaces, and may start with `NAME=VALUE` settings. `judge` is the binary being measured.
    fn command(&self, line: &str) -> Command {
        let (settings, words): (Vec<&str>, Vec<&str>) =
            line.split_whitespace().partition(|word| word.starts_with("JUDGE_"));
        let mut command = Command::new(if words[0] == "judge" { env!("CARGO_BIN_EXE_judge") } else { words[0] });
        command.args(&words[1..]).current_dir(self.0.path()).stdin(Stdio::null()).stderr(Stdio::null());
        // Cargo's library path would slow the start of every program.
        command.env("JUDGE_CACHE", self.0.path().join("cache")).env_remove("CI").env_remove("LD_LIBRARY_PATH");
        command.envs(settings.iter().filter_map(|setting| setting.split_once('=')));
        command
    }

    pub fn has(&self, line: &str) -> bool {
        self.command(line).stdout(Stdio::null()).status().is_ok_and(|status| status.success())
    }

    /// Runs a command that must exit with `code`; what it prints is kept in the file `out`.
    #[expect(clippy::zombie_processes, reason = "wait4 reaps it")]
    pub fn once(&self, line: &str, code: i32) -> Cost {
        let mut command = self.command(line);
        command.stdout(File::create(self.0.path().join("out")).unwrap());
        let started = Instant::now();
        let child = command.spawn().unwrap_or_else(|cause| panic!("{line}: {cause}"));
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, and the call writes only to the two places given.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::wait4(child.id() as i32, &mut status, 0, &mut usage);
            usage
        };
        let seconds = started.elapsed().as_secs_f64();
        assert_eq!(status, code << 8, "{line}\n{}", self.read("out"));
        Cost { seconds, mib: usage.ru_maxrss / 1024 }
    }

    pub fn output(&self, line: &str) -> String {
        self.once(line, 0);
        self.read("out")
    }

    pub fn time(&self, line: &str, code: i32) -> Cost {
        median(|| self.once(line, code))
    }

    /// Runs a line of shell.
    pub fn shell(&self, line: &str) -> Cost {
        self.write("script", line);
        self.once("sh script", 0)
    }

    /// The program that the judge uses for a language.
    pub fn toolchain(&self, language: &str) -> Option<String> {
        let found: serde_json::Value = serde_json::from_str(&self.output("judge doctor --json")).unwrap();
        let path = found["toolchains"].as_array()?.iter().find(|found| found["language"] == language)?["path"].as_str();
        path.map(str::to_owned).or_else(|| {
            println!("  skipped: there is no {language} toolchain");
            None
        })
    }
}

/// Of as many runs as fit in about two seconds, and at least one.
pub fn median(mut run: impl FnMut() -> Cost) -> Cost {
    let started = Instant::now();
    let mut costs = vec![run()];
    while started.elapsed().as_secs_f64() < if costs.len() < 3 { 6.0 } else { 2.0 } && costs.len() < 301 {
        costs.push(run());
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[(costs.len() - 1) / 2]
}

pub fn row(work: &str, ours: Cost, baseline: Cost, target: Target) {
    let ratio = ours.seconds / baseline.seconds;
    let outcome = |is_met| if is_met { "met" } else { "MISSED" };
    let verdict = match target {
        Target::Faster(times) => {
            format!("{:.1}x faster; target {times}x: {}", 1.0 / ratio, outcome(1.0 / ratio >= times))
        }
        Target::AtMost(times) => format!("{ratio:.2}x the time; target at most {times}x: {}", outcome(ratio <= times)),
        Target::None if ratio < 1.0 => format!("{:.1}x faster", 1.0 / ratio),
        Target::None => format!("{ratio:.1}x the time"),
    };
    let cost = |cost: Cost| format!("{:9.1} ms {:4} MiB", cost.seconds * 1000.0, cost.mib);
    println!("  {work:46} {} against {}  {verdict}", cost(ours), cost(baseline));
}
