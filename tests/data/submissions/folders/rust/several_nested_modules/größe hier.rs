pub fn rows(n: i32) -> usize {
    n as usize
}
