//! Everything that differs between programming languages.
//!
//! A language is one folder under `definitions/`: a manifest and its templates. This module turns that data into
//! files and commands for a caller to run. The only programs that it starts itself are toolchain probes.

mod blocks;
mod embedded;
mod inspect;
mod manifest;
mod messages;
mod pattern;
mod plan;
mod recipe;
mod samples;
mod syntax;
mod template;
mod toolchain;

pub use inspect::Inspection;
pub use manifest::Language;
pub use messages::Cause;
pub use plan::Plan;
pub use recipe::Invocation;
pub use toolchain::Toolchain;
