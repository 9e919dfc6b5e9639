//! For systems with no sandbox: time and output limits only. Elapsed time stands in for CPU time.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::{Access, Command, End, Facts, Finished, Isolation, Limit};

const TICK: Duration = Duration::from_millis(2);

pub struct Sandbox;
pub struct Grant;

pub fn available() -> Result<Isolation, String> {
    Err("the sandbox needs Linux on x86-64 or 64-bit Arm".to_owned())
}

pub fn serve_if_launcher() {}

pub fn inherited_shortage(_: &super::Limits) -> Option<String> {
    None
}

pub fn signal_name(signal: i32) -> String {
    format!("signal {signal}")
}

impl Sandbox {
    pub fn new(_: Isolation, _secrets: Vec<PathBuf>, _scratch: Vec<PathBuf>) -> Sandbox {
        Sandbox
    }

    pub fn grant(&self, _: &Access) -> io::Result<Grant> {
        Ok(Grant)
    }

    pub fn run(&self, command: &Command, _: &Grant, input: &[u8]) -> io::Result<Finished> {
        let mut stdin = tempfile::Builder::new().append(true).tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let streams = [stdin.as_file().try_clone()?, tempfile::tempfile()?, tempfile::tempfile()?];
        let (program, arguments) = command.argv.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut child = std::process::Command::new(command.folder.join(program))
            .args(arguments)
            .current_dir(&command.folder)
            .env_clear()
            // Windows programs do not start without it.
            .envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)))
            .envs(command.env.iter().cloned())
            .stdin(streams[0].try_clone()?)
            .stdout(streams[1].try_clone()?)
            .stderr(streams[2].try_clone()?)
            .spawn()?;
        let started = Instant::now();
        let is_flooded = |stream: &File| stream.metadata().is_ok_and(|file| file.len() >= command.limits.output);
        let mut stopped_for = None;
        while stopped_for.is_none() && child.try_wait()?.is_none() {
            std::thread::sleep(TICK);
            stopped_for = (started.elapsed() > command.limits.cpu).then_some(Limit::Cpu);
            stopped_for = stopped_for.or(streams.iter().any(is_flooded).then_some(Limit::Output));
        }
        child.kill()?;
        let status = child.wait()?;
        #[cfg(unix)]
        let signal = std::os::unix::process::ExitStatusExt::signal(&status);
        #[cfg(not(unix))]
        let signal = None;
        let end = signal.map_or(End::Exited(status.code().unwrap_or(-1)), End::Signalled);
        Finished::new(Facts { end, stopped_for, cpu: started.elapsed(), memory: None }, streams, input, &command.limits)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::sandbox::Limits;

    fn shell(script: &str) -> Finished {
        let second = Duration::from_secs(1);
        let limits = Limits { cpu: second, wall: second, memory: 0, stack: 0, output: 1000, disk: 0, threads: 0 };
        assert_eq!(inherited_shortage(&limits), None);
        let argv = ["/bin/sh", "-c", script].map(String::from).into();
        let command = Command { argv, env: Vec::new(), folder: "/".into(), may_spawn: false, writes: None, limits };
        let sandbox = Sandbox::new(Isolation::None, Vec::new(), Vec::new());
        sandbox.run(&command, &sandbox.grant(&Access { reads: Vec::new(), writes: None }).unwrap(), b"4\n").unwrap()
    }

    #[test]
    fn streams_and_limits_work_without_a_sandbox() {
        serve_if_launcher();
        assert!(available().is_err());
        let finished = shell("read n; echo got $n; echo result >&0; exit 3");
        assert_eq!(finished.facts.end, End::Exited(3));
        assert_eq!(
            [finished.stdout.bytes().unwrap(), finished.appended.bytes().unwrap()],
            [&b"got 4\n"[..], b"result\n"]
        );
        assert_eq!(shell("printf %2000s x").facts.stopped_for, Some(Limit::Output));
        let sleeper = shell("exec /bin/sleep 20").facts;
        assert_eq!((sleeper.stopped_for, sleeper.end), (Some(Limit::Cpu), End::Signalled(9)));
        assert_eq!(signal_name(9), "signal 9");
    }
}
