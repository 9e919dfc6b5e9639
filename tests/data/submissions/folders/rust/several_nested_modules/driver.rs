pub mod table;

pub struct Solution;
