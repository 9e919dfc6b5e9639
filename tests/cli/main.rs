//! Tests of the real binary. They share one test program, so that it is linked once.

mod catalogue;
mod diffs;
mod hints;
mod oracle;
mod reading;
mod scoring;
mod solving;
mod support;
