//! Whether a source is a function, a program, or neither.

use crate::execution::Source;
use crate::language::Inspection;
use crate::model::{Kind, Signature};
use crate::text;

/// What to tell the author of a source that lacks the problem's function.
#[derive(Clone)]
pub struct MissingFunction {
    pub message: String,
    /// Whether it defines other functions, one of which may have been meant.
    pub has_near_name: bool,
}

pub fn likely(inspection: &Inspection) -> Kind {
    // Where nothing at all is recognised, the toolchain is best placed to say what is wrong.
    let is_unrecognised = !inspection.has_main && inspection.functions.is_empty();
    if inspection.entry.is_some() || is_unrecognised { Kind::Function } else { Kind::Program }
}

pub fn could_be_either(inspection: &Inspection) -> bool {
    inspection.entry.is_some() && inspection.reads_stdin && inspection.has_main
}

pub fn missing_function(source: &Source, signature: &Signature, inspection: &Inspection) -> MissingFunction {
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
    MissingFunction { message, has_near_name: nearest.is_some() }
}
