impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let n = n as usize;
        Self::count(0, &mut vec![false; n], &mut vec![false; 2 * n - 1], &mut vec![false; 2 * n - 1])
    }

    /// The number of ways to fill this row and all the rows below it.
    fn count(row: usize, columns: &mut [bool], diagonals: &mut [bool], anti_diagonals: &mut [bool]) -> i32 {
        let n = columns.len();
        if row == n {
            return 1;
        }
        let mut total = 0;
        for col in 0..n {
            let diagonal = row + n - 1 - col; // add first: a usize cannot go below 0
            if columns[col] || diagonals[diagonal] || anti_diagonals[row + col] {
                continue;
            }
            (columns[col], diagonals[diagonal], anti_diagonals[row + col]) = (true, true, true);
            total += Self::count(row + 1, columns, diagonals, anti_diagonals);
            (columns[col], diagonals[diagonal], anti_diagonals[row + col]) = (false, false, false);
        }
        total
    }
}
