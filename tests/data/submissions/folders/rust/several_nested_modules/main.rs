mod driver;
#[path = "größe hier.rs"]
mod size;

use driver::Solution;

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        driver::table::at(size::rows(n))
    }
}
