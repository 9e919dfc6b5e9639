//! Makes compiler messages and crashes speak of the learner's code only.

use serde::Deserialize;

use super::pattern::Pattern;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BuildLogRules {
    /// Matches each error, with the group `driver` if it lies in our call of the learner's function.
    error: Option<Pattern>,
    #[serde(default)]
    rewrites: Vec<Rewrite>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CrashRules {
    out_of_memory: Pattern,
    stack_overflow: Pattern,
    /// Finds the group `summary` in the rewritten text.
    exception: Pattern,
    /// Shows that a thread crashed, in the stderr of a run that still ended well.
    in_thread: Option<Pattern>,
    #[serde(default)]
    rewrites: Vec<Rewrite>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rewrite {
    find: Pattern,
    #[serde(default)]
    replace: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    /// All of stderr, without the frames of the driver and the runtime.
    pub trace: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    OutOfMemory,
    StackOverflow,
    /// With one line that says which.
    Exception(String),
    Unknown,
}

impl CrashRules {
    pub fn shows_crashed_thread(&self, stderr: &str) -> bool {
        self.in_thread.as_ref().is_some_and(|pattern| pattern.is_match(stderr))
    }

    /// Reads the stderr of a run that failed.
    pub fn explain(&self, stderr: &str) -> Crash {
        let trace = fold_repeated_lines(&rewrite(stderr, &self.rewrites));
        let cause = if self.stack_overflow.is_match(stderr) {
            Cause::StackOverflow
        } else if self.out_of_memory.is_match(stderr) {
            Cause::OutOfMemory
        } else {
            // The last one, because a solution's own prints come before its crash.
            let summary = self.exception.captures_iter(&trace).filter_map(|found| found.name("summary")).last();
            summary.map_or(Cause::Unknown, |summary| Cause::Exception(summary.as_str().trim().to_owned()))
        };
        Crash { cause, trace }
    }
}

impl BuildLogRules {
    /// Reads the stdout and stderr of a build step that failed.
    pub(super) fn clean(&self, log: &str, starter: &str) -> String {
        let cleaned = rewrite(log, &self.rewrites);
        let mut errors = self.error.iter().flat_map(|pattern| pattern.captures_iter(log)).peekable();
        if errors.peek().is_some() && errors.all(|error| error.name("driver").is_some()) {
            format!(
                "The judge cannot call the function as it is declared. It should look like this:\n\n{starter}\n{cleaned}"
            )
        } else {
            cleaned
        }
    }
}

fn rewrite(text: &str, rewrites: &[Rewrite]) -> String {
    let apply = |text: String, rule: &Rewrite| rule.find.replace_all(&text, rule.replace.as_str()).into_owned();
    rewrites.iter().fold(text.replace("\r\n", "\n"), apply).trim_start_matches('\n').trim_end().to_owned()
}

/// Shortens the trace of a deep recursion.
fn fold_repeated_lines(text: &str) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let fold = |run: &[&str]| match run {
        [line, repeats @ ..] if repeats.len() > 2 => format!("{line}\n    (and {} more like it)", repeats.len()),
        _ => run.join("\n"),
    };
    lines.chunk_by(|first, second| first == second).map(fold).collect::<Vec<_>>().join("\n")
}
