//! The files of `judge ci`, run as each service would run them. `.ci/slurm` does that for Slurm.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use crate::needs;
use crate::support::{Desk, JUDGE, Outcome, skip};

const PROBLEM: &str = "title = 'P'\nfunction = 'double'\nreturns = 'int'\n[[inputs]]\nname = 'n'\ntype = 'int'\n";
const CASES: &str = "[[group]]\nname = 'open'\npoints = 4\n[[group]]\nname = 'closed'\npoints = 6\nhidden = true\n\
    [[case]]\nid = 'two'\ngroup = 'open'\ninput = { n = 2 }\nexpected = 4\n\
    [[case]]\nid = 'secret'\ngroup = 'closed'\ninput = { n = 31337 }\nexpected = 62674\n";
const RIGHT: &str = "def double(n):\n    return 2 * n\n";
/// Passes the open case only.
const WRONG: &str = "def double(n):\n    print(n)\n    return 4\n";

fn has(program: &str) -> bool {
    which::which(program).inspect_err(|_| skip(&format!("{program} is not installed"))).is_ok()
}

fn write_program(desk: &Desk, name: &str, script: &str) {
    desk.write(name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(desk.path(name), fs::Permissions::from_mode(0o755)).unwrap();
}

/// A course with the files of `judge ci WORDS`, unless this binary is one that the service could not run.
fn course(words: &str) -> Option<Desk> {
    let desk = Desk::with_problem(PROBLEM, CASES);
    let outcome = desk.judge(&format!("ci {words}"));
    if outcome.stderr.contains("--git ADDRESS") {
        skip(&outcome.stderr);
        return None;
    }
    outcome.exits(0).says("Wrote");
    Some(desk)
}

/// Runs `script` in the desk. Whatever it tries to install is only noted, in `.mocks/calls`.
fn shell(desk: &Desk, script: &str, variables: &[(&str, &str)]) -> Outcome {
    for installer in ["apt-get", "sudo", "curl"] {
        write_program(desk, &format!(".mocks/{installer}"), r#"echo "$*" >> "$(dirname "$0")/calls""#);
    }
    let mut command = Command::new("bash");
    command.args(["-e", "-c", script]).current_dir(desk.path("")).env_clear();
    command.envs(std::env::vars().filter(|(name, _)| ["HOME", "RUSTUP_HOME", "CARGO_HOME"].contains(&name.as_str())));
    command.env("PATH", format!("{}:{}", desk.path(".mocks").display(), std::env::var("PATH").unwrap()));
    command.env("JUDGE_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-cache"));
    command.envs([("GIT_CONFIG_GLOBAL", "/dev/null"), ("GIT_CONFIG_NOSYSTEM", "1")]);
    for role in ["AUTHOR", "COMMITTER"] {
        command.env(format!("GIT_{role}_NAME"), "test").env(format!("GIT_{role}_EMAIL"), "test@example.invalid");
    }
    Outcome::of(command.envs(variables.iter().copied()))
}

/// The one literal block of a job's YAML.
fn commands(yaml: &str) -> String {
    let lines: Vec<&str> = yaml.lines().skip_while(|line| !line.ends_with(" |")).skip(1).collect();
    let indent = &lines[0][..lines[0].len() - lines[0].trim_start().len()];
    lines.iter().map_while(|line| line.strip_prefix(indent)).collect::<Vec<_>>().join("\n")
}

struct Repository {
    desk: Desk,
    commands: String,
    is_github: bool,
}

impl Repository {
    /// Its base holds a failing student, whom no other student's request may be blamed for.
    fn new(service: &str, options: &str) -> Option<Repository> {
        let desk = course(&format!("{service} --lang python {options}")).filter(|_| has("git"))?;
        desk.write("submissions/earlier/p.py", WRONG);
        desk.write(".gitignore", ".mocks\njudge-report.xml\n");
        shell(&desk, "git init -q -b main; git add -A; git commit -qm base", &[]).exits(0);
        let is_github = service == "github";
        let commands = commands(&desk.read(if is_github { ".github/workflows/judge.yml" } else { ".gitlab-ci.yml" }));
        Some(Repository { desk, commands, is_github })
    }

    /// The job's result for a request of two commits, the first of which writes `changes`.
    fn request(&self, changes: &[(&str, &str)], variables: &[(&str, &str)]) -> Outcome {
        let git = |script| shell(&self.desk, script, &[]).exits(0).stdout;
        let base = git("git checkout -q -B request main; git rev-parse main");
        changes.iter().for_each(|(path, text)| self.desk.write(path, text));
        git("git add -A; git commit -qm change; git commit -qm more --allow-empty");
        let temporary = self.desk.path(".mocks");
        let service: &[_] = if self.is_github {
            git("git checkout -q --detach main; git merge -q --no-ff -m merge request");
            &[("GITHUB_ACTIONS", "true"), ("RUNNER_TEMP", temporary.to_str().unwrap())]
        } else {
            &[("CI_MERGE_REQUEST_DIFF_BASE_SHA", base.trim())]
        };
        shell(&self.desk, &self.commands, &[service, variables, &[("CI", "true")]].concat())
    }

    fn grades_only_what_changed_by_the_base(&self) {
        let right = self.request(&[("submissions/new/p.py", RIGHT)], &[]).exits(0).says("new");
        assert!(!right.stdout.contains("earlier"), "{right:?}");
        let docs = [("README.md", "a"), ("submissions/README.md", "b"), ("submissions/.gitkeep", "")];
        self.request(&docs, &[]).exits(0).says("No submission changed");
        let wrong = ("submissions/new/p.py", WRONG);
        self.request(&[wrong], &[]).exits(1).says("below the pass mark: new");
        let easier = CASES.replace("62674", "4");
        let mut edits = vec![wrong, ("testcases/p.toml", &easier)];
        edits.extend([".judge/grade-changes", ".judge/install", ".judge/bin/judge"].map(|path| (path, "exit 0")));
        self.request(&edits, &[]).exits(1).says("below the pass mark: new");
        assert!(!self.desk.path(".mocks/calls").exists(), "a toolchain that is there was installed again");
    }
}

#[test]
fn github_grades_only_what_changed_by_the_base() {
    needs!("python");
    let Some(repository) = Repository::new("github", "") else { return };
    repository.grades_only_what_changed_by_the_base();
    repository.request(&[("submissions/flat.py", WRONG)], &[]).exits(1).says("::error file=submissions/flat.py,");
    let unconfined = [("JUDGE_LANDLOCK_ABI", "0"), ("JUDGE_NO_SANDBOX", "1")];
    repository.request(&[("submissions/new/p.py", RIGHT)], &unconfined).exits(3).says("there is no sandbox here");
}

#[test]
fn gitlab_grades_only_what_changed_by_the_base() {
    needs!("python");
    let Some(repository) = Repository::new("gitlab", "") else { return };
    repository.grades_only_what_changed_by_the_base();
    assert!(repository.desk.read("judge-report.xml").contains("<failure"));
}

#[test]
fn students_names_stay_text() {
    needs!("python");
    let Some(repository) = Repository::new("github", "--min-score 40") else { return };
    let names = ["two words", "it's \"quoted\"", "$(echo expanded)", "--reveal", "*", "é\n::error::forged"];
    let paths = names.map(|name| format!("submissions/{name}/p.py"));
    let changes = paths.each_ref().map(|path| (path.as_str(), WRONG));
    let outcome = repository.request(&changes, &[]).exits(0).says("$(echo expanded)");
    let annotations = outcome.stdout.lines().filter(|line| line.starts_with("::error file=submissions/"));
    assert_eq!(annotations.count(), names.len(), "{outcome:?}");
    assert!(!format!("{}{}", outcome.stdout, outcome.stderr).contains("\n::error::forged"), "{outcome:?}");
}

#[test]
fn the_judge_is_built_from_a_git_address() {
    needs!("python");
    if !has("cargo") || !has("git") {
        return;
    }
    // A package of the same name that hands over to the judge under test, since the real one takes minutes to build.
    let source = Desk::new();
    source.write("Cargo.toml", "[package]\nname = 'nqueens-judge'\nedition = '2024'\n");
    let call = format!("std::process::Command::new({JUDGE:?}).args(std::env::args().skip(1))");
    source.write(
        "src/bin/judge.rs",
        format!("fn main() {{ let _ = std::os::unix::process::CommandExt::exec({call}); }}"),
    );
    let commit = "cargo generate-lockfile -q; git init -q; git add -A; git commit -qm one; git tag v1; \
        git rm -qr src; git commit -qm two";
    shell(&source, commit, &[]).exits(0);
    let Some(repository) = Repository::new("github", &format!("--git file://{} --rev v1", source.path("").display()))
    else {
        return;
    };
    assert!(!repository.desk.path(".judge/bin").exists());
    let cargo_home = source.path("cargo-home");
    let variables = [("CARGO_HOME", cargo_home.to_str().unwrap())];
    repository.request(&[("submissions/new/p.py", WRONG)], &variables).exits(1).says("below the pass mark: new");
}

#[test]
fn the_gradescope_bundle_always_writes_results() {
    needs!("python");
    let Some(course) = course("gradescope --lang python") else { return };
    let root = Desk::new();
    let zip = fs::File::open(course.path("autograder.zip")).unwrap();
    zip::ZipArchive::new(zip).unwrap().extract(root.path("source")).unwrap();
    drop(course);
    let place = root.path("");
    let at_root = [("AUTOGRADER_ROOT", place.to_str().unwrap())];
    shell(&root, "cp source/run_autograder .; source/setup.sh", &at_root).exits(0);
    let results = |solution: &str, variables: &[(&str, &str)]| -> Value {
        root.write("submission/my work.py", solution);
        shell(&root, "./run_autograder", &[&at_root, variables].concat()).exits(0);
        serde_json::from_str(&root.read("results/results.json")).unwrap()
    };
    assert_eq!(results(RIGHT, &[])["score"], 10);
    let wrong = results(WRONG, &[]);
    assert_eq!(wrong["score"], 4);
    assert_eq!([&wrong["tests"][0]["status"], &wrong["tests"][1]["status"]], ["passed", "failed"]);
    assert!(!wrong.to_string().contains("31337"), "{wrong}");

    let is_ungraded = |results: Value, reason: &str| {
        assert!(results["score"].is_null() && results["tests"].is_null(), "{results}");
        assert!(results["output"].as_str().unwrap().contains(reason), "{results}");
    };
    is_ungraded(results(RIGHT, &[("JUDGE_LANDLOCK_ABI", "0"), ("JUDGE_NO_SANDBOX", "1")]), "no sandbox");
    fs::remove_file(root.path("source/tools/bin/judge")).unwrap();
    is_ungraded(results(RIGHT, &[]), "could not run (exit code 127)");
}

#[test]
fn only_missing_toolchains_are_installed() {
    let Some(desk) = course("github --lang python --lang java") else { return };
    write_program(&desk, ".judge/bin/judge", "echo '  python  ✓ self-test passed'; echo '  java  ✗ not usable'");
    shell(&desk, ".judge/install", &[]).exits(0);
    let calls = desk.read(".mocks/calls");
    assert!(calls.contains("default-jdk-headless") && !calls.contains("python"), "{calls}");
}

#[test]
fn the_files_pass_their_linters() {
    if !has("actionlint") || !has("shellcheck") {
        return;
    }
    for options in ["", "--git https://example.invalid/judge --rev v1 --root builtin --problem n-queens"] {
        let Some(desk) = course(&format!("gradescope {options}")) else { return };
        let zip = fs::File::open(desk.path("autograder.zip")).unwrap();
        zip::ZipArchive::new(zip).unwrap().extract(desk.path("")).unwrap();
        for service in ["github", "slurm --min-score 50"] {
            desk.judge(&format!("ci {service} {options}")).exits(0);
        }
        let lint = "actionlint .github/workflows/judge.yml; shellcheck setup.sh run_autograder */install \
            .judge/{install,grade-changes} judge-slurm/{submit,*.sbatch}";
        shell(&desk, lint, &[]).exits(0);
    }
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::with_problem(PROBLEM, CASES);
    desk.write(".github/workflows/judge.yml", "mine");
    desk.write(".gitlab-ci.yml", "mine");
    desk.judge("ci github --git address").exits(2).says("already exists");
    assert!(!desk.path(".judge").exists());
    desk.judge("ci gitlab --git address").exits(0).says("include: .judge/gitlab-ci.yml");
    assert_eq!([desk.read(".github/workflows/judge.yml"), desk.read(".gitlab-ci.yml")], ["mine", "mine"]);
}

#[test]
fn a_course_below_the_top_of_its_repository_is_told_so() {
    let desk = Desk::new();
    desk.write(".git/HEAD", "");
    desk.judge("init course --with n-queens").exits(0);
    Outcome::of(desk.command("ci github --git address").current_dir(desk.path("course"))).exits(0).says("with --root");
}

#[test]
fn what_could_not_work_is_refused() {
    Desk::new().judge("ci github").exits(2).says("--problem");
    let desk = Desk::with_problem(PROBLEM, CASES);
    desk.judge("ci slurm --problem q").exits(2).says("unknown problem");
    desk.judge("ci slurm --shards 0").exits(2);
    desk.judge("ci github --submissions ../elsewhere").exits(2).says("inside the current folder");
    desk.judge("ci github --submissions .").exits(2).says("a folder of their own");
    let elf =
        |machine: u8, version: &str| [b"\x7fELF", &[0; 14][..], &[machine, 0, 0], version.as_bytes(), b"\0"].concat();
    for (binary, fault) in [
        (b"MZ".to_vec(), "not a Linux program"),
        (elf(183, "GLIBC_2.17"), "not for x86-64"),
        (elf(62, "GLIBC_2.39\0GLIBC_2.4"), "needs glibc 2.39"),
    ] {
        desk.write("other", binary);
        desk.judge("ci gradescope --binary other").exits(2).says(fault);
    }
    desk.judge("ci github --binary other").exits(0);
}
