use std::io;

fn main() {
    let n = io::read_to_string(io::stdin()).unwrap().trim().parse::<usize>().unwrap();
    println!("{}", n_queens::count(n));
}
