fn total_n_queens(n: i32) -> i32 {
    println!("before the crash");
    Vec::<i32>::new()[n as usize]
}
