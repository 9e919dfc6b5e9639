//! The solutions that a language brings along: its starter and its self-test.

use minijinja::context;

use super::Language;
use super::template::render_file;
use crate::model::{Scalar, Signature, Type};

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

    pub fn self_test(&self) -> SelfTest {
        SelfTest {
            signature: Signature {
                function: "repeatWord".into(),
                parameters: vec![
                    ("word".into(), Type::new(Scalar::String, 0)),
                    ("times".into(), Type::new(Scalar::Int, 0)),
                ],
                returns: Type::new(Scalar::String, 1),
            },
            source: render_file(&format!("{}/self_test.jinja", self.name), &context! {}),
            stdin: "échec\n2\n",
            expected_json: r#"["échec","échec"]"#,
        }
    }
}
