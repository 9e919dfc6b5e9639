use itertools::Itertools;

pub fn count(n: i32) -> i32 {
    (0..n).permutations(n as usize).count() as i32
}
