fn total_n_queens(n: usize) -> u8 {
    std::hint::black_box(vec![0; 3 << 30])[n]
}
