//! Everything that differs between programming languages.
//!
//! A language is one folder under `definitions/`: a manifest and its templates. This module turns that data into
//! files and commands for a caller to run. The only programs that it starts itself are toolchain probes.

mod blocks;
mod embedded;
mod imports;
mod inspect;
mod manifest;
mod messages;
mod neighbours;
mod pattern;
mod plan;
mod recipe;
mod samples;
mod source;
mod sources;
mod syntax;
mod template;
mod toolchain;

pub use inspect::{Function, Inspection, Start};
pub use manifest::Language;
pub use messages::Cause;
pub use neighbours::{Neighbour, Neighbours};
pub use plan::{Order, Plan};
pub use recipe::{Invocation, Recipe};
pub use source::{MAX_SOURCE, SourceFile};
pub use sources::Sources;
pub use toolchain::Toolchain;
