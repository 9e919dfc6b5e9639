fn total_n_queens(n: i32) -> i32 {
    std::hint::black_box(total_n_queens(n + 1))
}
