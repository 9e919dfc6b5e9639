fn total_n_queens(n: String) -> i32 {
    0
}
