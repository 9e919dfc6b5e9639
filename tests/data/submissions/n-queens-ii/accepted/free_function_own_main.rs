fn count(free: u32, left: u32, right: u32) -> i32 {
    let open = (0..16).map(|column| 1 << column).filter(|bit| bit & free & !(left | right) != 0);
    i32::from(free == 0) + open.map(|bit| count(free ^ bit, (left | bit) << 1, (right | bit) >> 1)).sum::<i32>()
}

fn total_n_queens(n: usize) -> usize {
    count((1 << n) - 1, 0, 0) as usize
}

fn main() {
    println!("{}", total_n_queens(8));
}
