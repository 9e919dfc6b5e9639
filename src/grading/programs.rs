//! A problem together with the programs that it brings: its reference, checker and generator.
//! They run in the sandbox too, and their failure is the judge's own.

use std::fs;
use std::sync::OnceLock;

use super::Detail;
use super::input::Target;
use super::kind;
use super::run::Run;
use crate::answer::Wording;
use crate::answer::values::{self, Certainty};
use crate::error::{Error, Result};
use crate::execution::{Allowance, Program, Runner, could_not_run};
use crate::language::{SourceFile, Sources};
use crate::model::{CaseResult, Kind, Limits, Problem, ProgramFile, Reference, Value, Verdict};
use crate::sandbox::End;
use crate::scratch::PrivateFolder;
use crate::{files, text};

const MAX_SHOWN: usize = 2000;
const CHECKER_ACCEPTS: i32 = 42;
const CHECKER_REJECTS: i32 = 43;

pub struct Examiner<'a> {
    pub problem: &'a Problem,
    pub runner: &'a Runner,
    reference: OnceLock<Result<Program>>,
    checker: OnceLock<Result<Program>>,
    generator: OnceLock<Result<Program>>,
}

impl<'a> Examiner<'a> {
    pub fn new(problem: &'a Problem, runner: &'a Runner) -> Examiner<'a> {
        Examiner { problem, runner, reference: OnceLock::new(), checker: OnceLock::new(), generator: OnceLock::new() }
    }

    pub(super) fn reference_answer(&self, target: &Target) -> Result<Value> {
        let Reference::Program(file) = &self.problem.reference else {
            return Err(Error::Usage(format!(
                "{} has no reference, so it knows only the answers that its cases store",
                self.problem.id
            )));
        };
        let program = self.reference.get_or_init(|| self.build(file, None)).as_ref().map_err(Error::clone)?;
        self.run_reference(program, target.input()).map_err(|error| match target {
            // A stored case may be hidden. Any other input is to be found nowhere else.
            Target::Stored(_) => error,
            Target::Typed(input) => {
                let mut message = format!("{error}\nIts input was:");
                for (name, value) in self.problem.interface.named(input.values()) {
                    message += &format!("\n  {name} = {}", text::clip(&value.to_string(), MAX_SHOWN));
                }
                Error::Judge(message)
            }
        })
    }

    fn run_reference(&self, program: &Program, input: &[Value]) -> Result<Value> {
        let name = &program.sources.entry.name;
        let interface = &self.problem.interface;
        let run = Run::of(program, &interface.stdin_text(input), self.allowance(program))?;
        let output = run.output().map_err(|_| failure(program, &run))?;
        let unfit = |cause: String| Error::Judge(format!("the reference {name} gave no answer: {cause}"));
        let reading = values::read(output, &interface.returns, &Wording::new(self.problem, input)).map_err(unfit)?;
        // An author's program that prints a single number or bool means it.
        if let Certainty::InDoubt(doubt) = reading.certainty
            && interface.returns.has_length()
        {
            return Err(unfit(doubt));
        }
        let value = reading.value;
        value.check_type(&interface.returns).map_err(unfit)?;
        Ok(value)
    }

    /// `CHECKER input_file answer_file feedback_dir/`, with the output on stdin.
    pub(super) fn ask_checker(
        &self,
        file: &ProgramFile,
        input: &str,
        answer: &Value,
        output: &str,
        detail: Detail,
    ) -> Result<CaseResult> {
        let program =
            self.checker.get_or_init(|| self.build(file, Some(Kind::Program))).as_ref().map_err(Error::clone)?;
        let folder = PrivateFolder::new()?;
        let paths = ["input.txt", "answer.txt", "feedback/"].map(|name| folder.path().join(name));
        fs::write(&paths[0], input)
            .and_then(|()| fs::write(&paths[1], format!("{answer}\n")))
            .and_then(|()| fs::create_dir(&paths[2]))
            .map_err(could_not_run)?;
        let arguments = paths.each_ref().map(|path| path.display().to_string());
        let finished =
            program.run_helper(&arguments, output.as_bytes(), self.allowance(program), Some(folder.path()))?;
        let verdict = match (finished.facts.end, finished.facts.stopped_for) {
            (End::Exited(CHECKER_ACCEPTS), None) => Verdict::Accepted,
            (End::Exited(CHECKER_REJECTS), None) => Verdict::WrongAnswer,
            (End::Exited(code), None) if finished.stderr.size() == 0 => {
                let rule = format!("{CHECKER_ACCEPTS} to accept or {CHECKER_REJECTS} to reject");
                return Err(Error::Judge(format!(
                    "the checker {} exited with code {code}; it must exit with {rule}",
                    file.path
                )));
            }
            _ => return Err(failure(program, &Run::read(program, &finished, &self.allowance(program))?)),
        };
        let written = |name: &str| {
            files::read_text(&paths[2].join(name), files::MIB)
                .ok()
                .map(|message| text::clip(message.trim(), MAX_SHOWN).into_owned())
        };
        let mut messages = Vec::from_iter(written("teammessage.txt"));
        if detail.reveal {
            messages.extend(written("judgemessage.txt").map(|message| format!("for staff: {message}")));
        }
        Ok(match verdict {
            _ if !messages.is_empty() => CaseResult::with_message(verdict, messages.join("\n")),
            Verdict::Accepted => CaseResult::accepted(),
            _ => CaseResult::with_message(verdict, "the problem's checker rejects this answer"),
        })
    }

    /// What `GENERATOR SEED SIZE` prints. Both numbers are on its stdin too.
    pub fn generate(&self, file: &ProgramFile, seed: u32, size: u32) -> Result<String> {
        let program =
            self.generator.get_or_init(|| self.build(file, Some(Kind::Program))).as_ref().map_err(Error::clone)?;
        let numbers = [seed, size].map(|number| number.to_string());
        let finished =
            program.run_helper(&numbers, (numbers.join("\n") + "\n").as_bytes(), self.allowance(program), None)?;
        let run = Run::read(program, &finished, &self.allowance(program))?;
        let output = run.output().map_err(|_| failure(program, &run))?;
        Ok(text::decode(output.bytes).into_owned())
    }

    fn build(&self, file: &ProgramFile, kind: Option<Kind>) -> Result<Program> {
        let sources = Sources::alone(SourceFile::named(&file.path, file.text.clone())?);
        let signature = self.problem.interface.signature();
        let starts = kind::starts(&sources.entry.inspect(&signature), kind);
        let built = self.runner.build(&sources, &signature, &starts[0])?;
        built.map_err(|log| Error::Judge(format!("the problem's own {} does not build:\n{log}", file.path)))
    }

    /// Generous, since these programs are not the ones on trial.
    fn allowance(&self, program: &Program) -> Allowance {
        let Limits { time, memory } = self.problem.limits;
        Allowance::new(Limits { time: (5.0 * time).max(10.0), memory: memory.max(1024) }, program.language)
    }
}

fn failure(program: &Program, run: &Run) -> Error {
    let cause = run.output().err().map_or("it exited with code 0", |failure| &failure.message);
    let errors = run.errors.as_deref().unwrap_or_default();
    Error::Judge(
        format!("the problem's own {} failed: {cause}\n{errors}", program.sources.entry.name).trim_end().to_owned(),
    )
}
