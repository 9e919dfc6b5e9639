//! A judge for graded practice problems that explains wrong answers.

mod answer;
mod authoring;
mod board;
mod catalog;
mod class;
pub mod cli;
mod error;
mod execution;
mod files;
mod grading;
mod language;
mod model;
mod report;
mod sandbox;
mod solver;
mod text;
