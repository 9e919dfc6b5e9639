use clap::Args;
use colored::Colorize;
use serde::Serialize;

use super::{Exit, Global, console};
use crate::error::Result;
use crate::execution::{Confinement, Runner};
use crate::grading::parallel;
use crate::language::Language;
use crate::sandbox;

const ENFORCED: &str = "A solution can read only its toolchain and its own build. It cannot write files, use the network, start or \
    signal processes, or see the environment. CPU time, wall time, memory, output and threads are limited.";
const UNCONFINED: &str = "With --no-sandbox, code runs with your full rights under time and output limits. For other people's code, \
    use Linux 5.13 or later; a virtual machine or a container on such a kernel will do.";

/// Show the toolchains and the sandbox found here
#[derive(Args)]
#[command(after_help = "Example:\n  judge doctor")]
pub struct Doctor {}

#[derive(Serialize)]
struct Finding {
    language: &'static str,
    path: Option<String>,
    version: Option<String>,
    self_test: bool,
    advice: Option<String>,
}

impl Doctor {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let sandbox = sandbox::available();
        // Only the judge's own self-tests run here, so they need no consent.
        let runner = Runner::new(
            if global.no_sandbox { Confinement::Off } else { Confinement::Sandboxed(|_| true) },
            Vec::new(),
        );
        runner.isolation()?;
        let examine = |language: &&'static Language| {
            let found = runner.find_toolchain(language);
            Finding {
                language: &language.name,
                path: found.as_ref().ok().map(|toolchain| toolchain.program.display().to_string()),
                version: found.as_ref().ok().map(|toolchain| toolchain.version.clone()),
                self_test: found.is_ok(),
                advice: found.err().map(|error| error.to_string()),
            }
        };
        let findings = parallel::map(&Language::all().collect::<Vec<_>>(), global.jobs(), examine);
        let (state, meaning) = match &sandbox {
            Ok(isolation) => (isolation.to_string(), ENFORCED),
            Err(reason) => (format!("none, as {reason}"), UNCONFINED),
        };
        if global.json {
            let sandbox = serde_json::json!({"available": sandbox.is_ok(), "isolation": state, "meaning": meaning});
            console::print_json(&serde_json::json!({"sandbox": sandbox, "toolchains": findings}))?;
            return Ok(Exit::Done);
        }
        let mut page = console::page();
        page.labelled(0, "Sandbox:".bold(), &state);
        page.say(2, meaning);
        page.gap();
        page.styled(0, "Toolchains", |text| text.bold());
        let row = |finding: &Finding| {
            let mark = if finding.self_test { "✓ self-test passed".green() } else { "✗ not usable".red() };
            let [version, detail] = [finding.version.clone(), finding.path.clone().or(finding.advice.clone())]
                .map(Option::unwrap_or_default);
            vec![finding.language.normal(), mark, version.normal(), detail.replace('\n', " ").normal()]
        };
        page.table(2, &findings.iter().map(row).collect::<Vec<_>>());
        console::print(page)?;
        Ok(Exit::Done)
    }
}
