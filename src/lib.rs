//! A judge for graded practice problems that explains wrong answers.

mod answer;
mod board;
mod catalog;
pub mod cli;
mod error;
mod files;
mod grading;
mod model;
mod report;
mod solver;
mod text;
