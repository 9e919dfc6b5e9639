use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Subcommand};

use super::class_reports::percent;
use super::{Exit, Global, console};
use crate::ci::{self, Assignment, Forge, JudgeSource, Setup, SlurmOptions};
use crate::class::ProblemChoice;
use crate::error::{Error, Result};
use crate::language::Language;

/// Write the files that GitHub, GitLab, Gradescope or Slurm needs
#[derive(Args)]
#[command(after_help = "Example:\n  judge ci github --problem n-queens")]
pub struct Ci {
    #[command(subcommand)]
    service: Service,
}

#[derive(Subcommand)]
enum Service {
    /// A workflow that grades the submissions changed by a pull request
    #[command(after_help = "Example:\n  judge ci github --problem n-queens --min-score 60")]
    Github(Repository),
    /// A job that grades the submissions changed by a merge request
    #[command(after_help = "Example:\n  judge ci gitlab --problem n-queens --min-score 60")]
    Gitlab(Repository),
    /// The zip to upload as an autograder
    #[command(after_help = "Example:\n  judge ci gradescope --problem n-queens --lang python")]
    Gradescope(Gradescope),
    /// A job array that grades a class, and the job that merges its shards
    #[command(after_help = "Example:\n  judge ci slurm --problem n-queens --shards 8")]
    Slurm(Slurm),
}

#[derive(Args)]
struct AssignmentOptions {
    /// A problem to grade, scaled to POINTS if given [default: all of a course's catalogue]
    #[arg(long = "problem", value_name = "ID[=POINTS]")]
    problems: Vec<ProblemChoice>,
    /// Build the judge from this git repository, instead of carrying a binary
    #[arg(long, value_name = "ADDRESS", value_parser = NonEmptyStringValueParser::new())]
    git: Option<String>,
    /// The commit or tag to build [default: the newest commit]
    #[arg(long, value_name = "REV", requires = "git")]
    rev: Option<String>,
    /// The Linux binary to carry [default: this one]
    #[arg(long, value_name = "FILE", conflicts_with = "git")]
    binary: Option<PathBuf>,
}

#[derive(Args)]
struct Toolchains {
    /// A language whose toolchain is installed if it is missing [default: all]
    #[arg(long = "lang", value_name = "LANG", value_parser = Language::parse)]
    languages: Vec<&'static Language>,
}

#[derive(Args)]
struct Repository {
    #[command(flatten)]
    assignment: AssignmentOptions,
    /// The folder in the repository that holds the students' work
    #[arg(long, value_name = "DIR", default_value = "submissions")]
    submissions: PathBuf,
    /// Fail the job if a changed submission scores below this
    #[arg(long, value_name = "PERCENT", value_parser = percent, default_value = "100")]
    min_score: f64,
    #[command(flatten)]
    toolchains: Toolchains,
}

#[derive(Args)]
struct Gradescope {
    #[command(flatten)]
    assignment: AssignmentOptions,
    /// Where the zip goes
    #[arg(long, value_name = "FILE", default_value = "autograder.zip", value_parser = NonEmptyStringValueParser::new())]
    out: String,
    #[command(flatten)]
    toolchains: Toolchains,
}

#[derive(Args)]
struct Slurm {
    #[command(flatten)]
    assignment: AssignmentOptions,
    /// The folder or zip of submissions, where every node can read it
    #[arg(long, value_name = "DIR", default_value = "submissions")]
    submissions: PathBuf,
    /// How many tasks share the class
    #[arg(long, value_name = "N", default_value = "4", value_parser = clap::value_parser!(u16).range(1..=1000))]
    shards: u16,
    /// The gradebook's export, whose id columns go into the CSV report
    #[arg(long, value_name = "CSV")]
    roster: Option<PathBuf>,
    /// Fail the merge job if anyone scores below this
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    min_score: Option<f64>,
}

impl Ci {
    pub(super) fn run(self, global: &Global) -> Result<Exit> {
        let setup = match self.service {
            Service::Github(options) => options.setup(Forge::GitHub, global),
            Service::Gitlab(options) => options.setup(Forge::GitLab, global),
            Service::Gradescope(Gradescope { assignment, out, toolchains }) => {
                ci::gradescope(&assignment.load(global)?, &toolchains.names(), &out)
            }
            Service::Slurm(Slurm { assignment, submissions, shards, roster, min_score }) => {
                let options = SlurmOptions { submissions: &submissions, roster: roster.as_deref(), min_score, shards };
                ci::slurm(&assignment.load(global)?, &options)
            }
        }?;
        console::wrote(&setup.write()?, &setup.next, global.json)?;
        Ok(Exit::Done)
    }
}

impl Repository {
    fn setup(self, forge: Forge, global: &Global) -> Result<Setup> {
        let assignment = self.assignment.load(global)?;
        ci::repository(forge, &assignment, &self.submissions, self.min_score, &self.toolchains.names())
    }
}

impl AssignmentOptions {
    fn load(self, global: &Global) -> Result<Assignment> {
        let lost = |cause| Error::Usage(format!("cannot find this binary ({cause}); name it with --binary"));
        let judge = match self.git {
            Some(address) => JudgeSource::Git { address, rev: self.rev },
            None => JudgeSource::Binary(self.binary.map_or_else(std::env::current_exe, Ok).map_err(lost)?),
        };
        Assignment::new(global.catalog()?, self.problems, judge)
    }
}

impl Toolchains {
    fn names(&self) -> Vec<&'static str> {
        if self.languages.is_empty() {
            return Language::names().collect();
        }
        self.languages.iter().map(|language| language.name.as_str()).collect()
    }
}
