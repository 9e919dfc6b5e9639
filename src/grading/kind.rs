//! Whether a source is a function, a program, or neither.

use crate::language::{Inspection, SourceFile, Start};
use crate::model::{Kind, Signature};
use crate::text;

const MAX_MAINS_TRIED: usize = 4;

/// What to tell the author of a source that lacks the problem's function.
#[derive(Clone)]
pub struct MissingFunction {
    pub message: String,
    /// Whether it defines other functions, one of which may have been meant.
    pub has_near_name: bool,
    /// Whether it has a `main` or reads stdin, and so is a program whatever it prints.
    pub is_meant_as_program: bool,
}

/// The ways in which a source might be run, the likeliest first. There is at least one.
pub fn starts(inspection: &Inspection, chosen: Option<Kind>) -> Vec<Start> {
    let function = Start { kind: Kind::Function, callable: inspection.entry.clone() };
    let program = |callable| Start { kind: Kind::Program, callable };
    let mut programs: Vec<Start> =
        inspection.mains.iter().take(MAX_MAINS_TRIED).cloned().map(Some).map(program).collect();
    if programs.is_empty() {
        programs.push(program(None));
    }
    // Where nothing at all is recognised, the toolchain is best placed to say what is wrong.
    let is_unrecognised = !inspection.can_start && inspection.functions.is_empty();
    match chosen {
        Some(Kind::Function) => vec![function],
        Some(Kind::Program) => programs,
        None if inspection.entry.is_none() && !is_unrecognised => programs,
        None if inspection.can_start && is_meant_as_program(inspection) => [vec![function], programs].concat(),
        None => vec![function],
    }
}

fn is_meant_as_program(inspection: &Inspection) -> bool {
    inspection.reads_stdin || !inspection.mains.is_empty()
}

pub fn missing_function(source: &SourceFile, signature: &Signature, inspection: &Inspection) -> MissingFunction {
    let names = inspection.functions.iter().map(|function| function.name.as_str()).filter(|name| *name != "main");
    let likeness =
        |name: &&str| (strsim::jaro_winkler(&name.to_lowercase(), &signature.function.to_lowercase()) * 1000.0) as u32;
    let nearest =
        names.max_by_key(likeness).and_then(|name| inspection.functions.iter().find(|function| function.name == name));
    let found = nearest.map_or(String::new(), |function| {
        format!(
            " The nearest function is `{}`, with {}.",
            text::clip(&function.name, 60),
            text::counted(function.required_parameters, "parameter")
        )
    });
    let message = format!(
        "{} does not define `{}` with {}.{found}\nDefine {signature}, or write a program that reads stdin and prints the answer.",
        source.name,
        signature.function,
        text::counted(inspection.expected_parameters, "parameter")
    );
    MissingFunction { message, has_near_name: nearest.is_some(), is_meant_as_program: is_meant_as_program(inspection) }
}
