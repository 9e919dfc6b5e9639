//! Counts with bit masks.
#![allow(dead_code)]

struct Solution;

fn count(free: u32, left: u32, right: u32) -> i32 {
    let open = (0..16).map(|column| 1 << column).filter(|bit| bit & free & !(left | right) != 0);
    i32::from(free == 0) + open.map(|bit| count(free ^ bit, (left | bit) << 1, (right | bit) >> 1)).sum::<i32>()
}

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        count((1 << n) - 1, 0, 0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn total_n_queens() {
        assert_eq!(super::Solution::total_n_queens(4), 2);
    }
}
