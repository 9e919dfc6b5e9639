pub fn at(n: usize) -> i32 {
    vec![1, 1].get(n).copied().expect("the table is too short")
}
