mod board;

pub use board::count;
