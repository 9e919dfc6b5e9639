mod known;

pub fn count(n: usize) -> i32 {
    known::COUNTS[n]
}
