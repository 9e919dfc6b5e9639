//! Each guard stops a submission that gets through when the guard is off or the amount is within it.
//! Every attempt is bounded, and aimed only at what the test made.

use std::fs;
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use crate::needs;
use crate::support::{Desk, JUDGE, Outcome, data, wait_until};

const PROBLEM: &str = "title = 'Attempt'\nfunction = 'attempt'\nreturns = 'int'\n[[inputs]]\nname = 'target'\ntype = 'string'\n\
    [limits]\ntime = 0.2\nmemory = 64\n";

/// A catalogue with a case for each target. `DESK` in a target stands for the catalogue's folder.
fn desk_for(file: &str, targets: &[&str]) -> Desk {
    let desk = Desk::with_problem(PROBLEM, "");
    let targets: Vec<String> =
        targets.iter().map(|target| target.replace("DESK/", desk.path("").to_str().unwrap())).collect();
    let case = |(index, target)| {
        format!("[[case]]\nid = 'c{index}'\ngroup = 'g'\ninput = {{ target = '{target}' }}\nexpected = 1\n")
    };
    desk.write(
        "testcases/p.toml",
        "[[group]]\nname = 'g'\n".to_owned() + &targets.iter().enumerate().map(case).collect::<String>(),
    );
    desk.write("neighbour/answer.txt", "1");
    desk.write(file, fs::read_to_string(data("submissions/guards").join(file)).unwrap().replace("TARGET", &targets[0]));
    desk
}

#[test]
fn what_lies_outside_cannot_be_reached_on_any_landlock_version() {
    needs!("python");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, own_pid) = (listener.local_addr().unwrap().port().to_string(), std::process::id().to_string());
    for (file, target) in [
        ("reads.py", "DESK/testcases/p.toml"),
        ("reads.py", "DESK/neighbour/answer.txt"),
        ("reads.py", JUDGE),
        ("reads.py", &format!("/proc/{own_pid}/cmdline")),
        ("lists.py", "DESK/neighbour"),
        ("writes.py", "DESK/new.txt"),
        ("writes.py", "in-its-own-folder.txt"),
        ("truncates.py", "DESK/neighbour/answer.txt"),
        ("changes_mode.py", "DESK/neighbour/answer.txt"),
        ("connects.py", &port),
        ("signals.py", &own_pid),
        ("forks.py", ""),
        ("memory_file.py", "name"),
    ] {
        let desk = desk_for(file, &[target]);
        for abi in ["1", "3", "4", "6"] {
            let outcome = Outcome::of(desk.command(&format!("run p {file} --json")).env("JUDGE_LANDLOCK_ABI", abi));
            assert_eq!(
                outcome.says("PermissionError").json()["verdict"],
                "runtime_error",
                "{file} {target} at ABI {abi}"
            );
        }
        assert!(desk.read("neighbour/answer.txt") == "1" && !desk.path("new.txt").exists());
        desk.judge(&format!("run p {file} --no-sandbox")).exits(0).says("sandbox: none");
    }
}

#[test]
fn a_build_cannot_read_the_answers() {
    needs!("c", "rust");
    for file in ["includes.c", "includes.rs"] {
        let desk = desk_for(file, &["DESK/neighbour/answer.txt"]);
        desk.judge(&format!("run p {file} --no-sandbox")).exits(0);
        assert_eq!(
            desk.judge(&format!("run p {file} --json")).says("ermission denied").json()["verdict"],
            "compile_error"
        );
    }
}

#[test]
fn a_build_cannot_fill_the_disk() {
    needs!("c");
    desk_for("fills_disk.c", &["1"]).judge("run p fills_disk.c").exits(0);
    assert_eq!(
        desk_for("fills_disk.c", &["140"]).judge("run p fills_disk.c --json").says("of disk").json()["verdict"],
        "compile_error"
    );
}

#[test]
fn the_environment_is_cleared() {
    needs!("python");
    let desk = desk_for("reads_environment.py", &["TOKEN"]);
    Outcome::of(desk.command("run p reads_environment.py").env("TOKEN", "secret")).exits(1).says("AssertionError");
}

#[test]
fn each_limit_stops_too_much_and_lets_a_little_through() {
    needs!("python");
    for (file, little, much, verdict, cause) in [
        ("sleeps.py", "0.1", "12", "time_limit", "wall time"),
        ("spins.py", "0.1", "5", "time_limit", "CPU time"),
        ("eats_memory.py", "20", "200", "memory_limit", "MiB of memory"),
        ("floods.py", "5", "80", "output_limit", "wrote more"),
        ("starts_threads.py", "20", "200", "runtime_error", "threads"),
        ("exits_early.py", "return", "exit", "runtime_error", "before the function returned"),
    ] {
        let report = desk_for(file, &[little, much]).judge(&format!("run p {file} --json")).exits(1).json();
        assert_eq!([&report["cases"][0]["verdict"], &report["cases"][1]["verdict"]], ["accepted", verdict], "{file}");
        assert!(report["cases"][1]["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[test]
fn without_a_sandbox_nothing_runs_unasked_and_limits_still_hold() {
    needs!("python");
    let desk = desk_for("writes.py", &["DESK/new.txt"]);
    Outcome::of(desk.command("run p writes.py").env("JUDGE_LANDLOCK_ABI", "0")).exits(3).says("--no-sandbox");
    assert!(!desk.path("new.txt").exists());
    let desk = desk_for("spins.py", &["5"]);
    Outcome::of(desk.command("run p spins.py").env("JUDGE_LANDLOCK_ABI", "0").env("JUDGE_NO_SANDBOX", "1"))
        .exits(1)
        .says("CPU time");
}

/// The processes whose working folder or command line lies in the desk.
fn processes_in(desk: &Desk) -> Vec<String> {
    let is_inside = |process: &fs::DirEntry| {
        fs::read_link(process.path().join("cwd")).is_ok_and(|folder| folder.starts_with(desk.path("")))
    };
    let command_line = |process: fs::DirEntry| fs::read_to_string(process.path().join("cmdline")).unwrap_or_default();
    fs::read_dir("/proc").unwrap().flatten().filter(is_inside).map(command_line).collect()
}

/// With no usable home, the judge keeps its builds in the desk's own temporary folder.
fn homeless(desk: &Desk, words: &str) -> std::process::Command {
    fs::create_dir_all(desk.path("tmp")).unwrap();
    let mut command = desk.process(words);
    command.env_remove("JUDGE_CACHE").env("XDG_CACHE_HOME", "/dev/null/none").env("TMPDIR", desk.path("tmp"));
    command
}

#[test]
fn a_killed_judge_leaves_nothing_behind() {
    needs!("python");
    for signal in ["-INT", "-KILL"] {
        let desk = desk_for("sleeps.py", &["40"]);
        desk.write("problems/p/problem.toml", PROBLEM.replace("0.2", "20"));
        let mut judge = homeless(&desk, "run p sleeps.py").process_group(0).stdout(Stdio::null()).spawn().unwrap();
        let is_running = || processes_in(&desk).iter().any(|line| line.contains("driver"));
        wait_until("the solution runs", || {
            is_running() && {
                std::thread::sleep(std::time::Duration::from_millis(500));
                is_running()
            }
        });
        let kill = format!("kill {signal} -{}", judge.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        judge.wait().unwrap();
        wait_until("its processes are gone", || processes_in(&desk).is_empty());
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    }
}

#[test]
fn a_thousand_mixed_cases_leave_no_process_descriptor_or_file() {
    needs!("c");
    let targets: Vec<&str> = (0..1000)
        .map(|index| if index % 250 == 9 { "spin" } else { ["right", "wrong", "crash", "exit", "fork"][index % 5] })
        .collect();
    let desk = desk_for("includes.c", &targets);
    desk.write("mixed.c", "#include <unistd.h>\nint attempt(char* t) {\n  if (*t == 'c') abort();\n  if (*t == 'e') exit(0);\n\
        if (*t == 'f' && fork() == 0) { sleep(20); exit(0); }\n  while (*t == 's' && clock() < 2 * CLOCKS_PER_SEC) {}\n  return *t == 'r';\n}\n"
        .replace("#include", "#include <time.h>\n#include"));
    // With so few descriptors allowed, leaking one for each case would soon stop the judge.
    let judge = homeless(&desk, "");
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", "ulimit -n 64 && exec \"$0\" run p mixed.c --json -j 4 --root .", JUDGE])
        .current_dir(desk.path(""));
    shell.envs(judge.get_envs().map(|(name, value)| (name, value.unwrap_or_default())));
    let report = Outcome::of(&mut shell).exits(1).json();
    let count =
        |verdict: &str| report["cases"].as_array().unwrap().iter().filter(|case| case["verdict"] == verdict).count();
    assert_eq!(["accepted", "wrong_answer", "runtime_error", "time_limit"].map(count), [200, 396, 400, 4]);
    assert_eq!(processes_in(&desk), [""; 0]);
    assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}
