fn main() { not finished }
