// Reads a file at compile time. The test fills in the path.
fn attempt(_target: String) -> i32 {
    include!("TARGET")
}
