//! The solutions that a language brings along: its starter and its self-test.

use minijinja::{Value, context};

use super::manifest::Language;
use super::template::render_file;
use crate::model::{Signature, Type};

/// A small function that shows whether a toolchain can build and run anything.
#[derive(Clone, Debug)]
pub struct SelfTest {
    pub signature: Signature,
    pub source: String,
    pub stdin: &'static str,
    pub expected_json: &'static str,
}

impl Language {
    /// A solution that builds and returns an empty value.
    pub fn starter(&self, signature: &Signature) -> String {
        render_file(&format!("{}/starter.jinja", self.name), &self.signature_variables(signature))
    }

    pub(super) fn signature_variables(&self, signature: &Signature) -> Value {
        let parameters = signature.parameters.iter().map(|(name, ty)| {
            let name = if self.syntax.is_keyword(name) { format!("{name}_") } else { name.clone() };
            context! { name, ..type_variables(ty) }
        });
        context! {
            function => signature.function.as_str(),
            parameters => parameters.collect::<Vec<_>>(),
            returns => type_variables(&signature.returns),
        }
    }

    pub fn self_test(&self) -> SelfTest {
        SelfTest {
            signature: Signature {
                function: "repeatWord".into(),
                parameters: vec![("word".into(), Type::String), ("times".into(), Type::Int)],
                returns: Type::String.list(),
            },
            source: render_file(&format!("{}/self_test.jinja", self.name), &context! {}),
            stdin: "échec\n2\n",
            expected_json: r#"["échec","échec"]"#,
        }
    }
}

fn type_variables(ty: &Type) -> Value {
    context! { scalar => ty.innermost().to_string(), depth => ty.depth() }
}
