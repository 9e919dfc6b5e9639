//! The command line. Each command parses its options, calls the engine and prints.

mod add;
mod cases;
mod check;
mod ci;
mod class_reports;
mod completions;
mod consent;
mod console;
mod doctor;
mod export;
mod grade;
mod init;
mod list;
mod merge;
mod new;
mod options;
mod player;
mod progress;
mod reports;
mod run;
mod saves;
mod schema;
mod serve;
mod show;
mod solve;
mod source;
mod start;
mod stress;
mod trace;
mod typed;
mod verify;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::error::{Error, Result};
use crate::model::Verdict;
use crate::report::terminal;
use options::Global;

/// The commands of each kind of user, as `--help` groups them.
const USERS: [(&str, &[&str]); 4] = [
    ("Learners", &["list", "show", "cases", "solve", "check", "start", "run", "stress", "trace", "serve"]),
    ("Authors", &["init", "new", "add", "verify", "export", "schema"]),
    ("Graders", &["grade", "merge", "ci"]),
    ("Everyone", &["doctor", "completions"]),
];

/// Judges practice problems, and explains what is wrong with an answer.
#[derive(Parser)]
#[command(name = "judge", version, after_help = "Example:\n  judge show n-queens")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

/// Declares each command's variant and passes it to its own module.
macro_rules! commands {
    ($($module:ident::$name:ident),* $(,)?) => {
        #[derive(Subcommand)]
        enum Command {
            $($name($module::$name)),*
        }

        impl Command {
            fn run(self, global: &Global) -> Result<Exit> {
                match self {
                    $(Command::$name(command) => command.run(global)),*
                }
            }
        }
    };
}

commands! {
    list::List,
    show::Show,
    cases::Cases,
    solve::Solve,
    check::Check,
    start::Start,
    run::Run,
    stress::Stress,
    trace::Trace,
    serve::Serve,
    init::Init,
    new::New,
    add::Add,
    verify::Verify,
    export::Export,
    schema::Schema,
    grade::Grade,
    merge::Merge,
    ci::Ci,
    doctor::Doctor,
    completions::Completions,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Done = 0,
    NotAccepted = 1,
    BadCall = 2,
    CouldNotJudge = 3,
}

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Exit {
        match verdict {
            Verdict::Accepted | Verdict::Skipped => Exit::Done,
            Verdict::JudgeError => Exit::CouldNotJudge,
            _ => Exit::NotAccepted,
        }
    }
}

/// Runs the `judge` command with this process's arguments.
pub fn main() -> ExitCode {
    crate::sandbox::serve_if_launcher();
    let matches = grouped_by_user(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.global.apply();
    let exit = cli.command.run(&cli.global).unwrap_or_else(|error| {
        console::eprint(&terminal::error(&error));
        if matches!(error, Error::Judge(_)) { Exit::CouldNotJudge } else { Exit::BadCall }
    });
    ExitCode::from(exit as u8)
}

/// Clap has one heading for all commands, so the list is written into the help's template.
fn grouped_by_user(command: clap::Command) -> clap::Command {
    let header = command.get_styles().get_header();
    let mut list = String::new();
    for (user, names) in USERS {
        list += &format!("{header}{user}:{header:#}\n");
        for found in names.iter().filter_map(|name| command.find_subcommand(name)) {
            list += &format!("  {:12} {}\n", found.get_name(), found.get_about().unwrap_or_default());
        }
        list.push('\n');
    }
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}{header}Options:{header:#}\n{{options}}{{after-help}}"
    );
    command.help_template(template)
}
