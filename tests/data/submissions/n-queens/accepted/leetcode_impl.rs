use std::collections::HashSet;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        Self::complete(n, &[])
    }

    fn complete(n: i32, placed: &[i32]) -> Vec<Vec<String>> {
        let row = placed.len() as i32;
        if row == n {
            let draw = |&q: &i32| (0..n).map(|c| if c == q { 'Q' } else { '.' }).collect();
            return vec![placed.iter().map(draw).collect()];
        }
        let attacked: HashSet<i32> = (0..).zip(placed).flat_map(|(r, &q)| [q, q + row - r, q - row + r]).collect();
        (0..n).filter(|c| !attacked.contains(c)).flat_map(|c| Self::complete(n, &[placed, &[c]].concat())).collect()
    }
}
