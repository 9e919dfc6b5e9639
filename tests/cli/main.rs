//! Tests of the real binary. They share one test program, so that it is linked once.

#[cfg(confinable)]
mod authoring;
mod catalogue;
#[cfg(confinable)]
mod checkers;
mod ci;
mod diffs;
#[cfg(confinable)]
mod docs;
#[cfg(confinable)]
mod gradebooks;
#[cfg(confinable)]
mod grading;
#[cfg(confinable)]
mod guards;
mod guessing;
#[cfg(confinable)]
mod handins;
mod hints;
#[cfg(confinable)]
mod languages;
mod layers;
#[cfg(confinable)]
mod learning;
#[cfg(confinable)]
mod marks;
mod oracle;
#[cfg(confinable)]
mod programs;
mod reading;
#[cfg(confinable)]
mod running;
mod scoring;
#[cfg(confinable)]
mod serving;
mod solving;
mod support;
mod variants;
