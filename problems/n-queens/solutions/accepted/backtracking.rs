impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut boards = Vec::new();
        let mut columns = vec![false; n];
        let mut diagonals = vec![false; 2 * n - 1];
        let mut anti_diagonals = vec![false; 2 * n - 1];
        Self::place(&mut Vec::new(), &mut columns, &mut diagonals, &mut anti_diagonals, &mut boards);
        boards
    }

    /// `queens[row]` is the column of that row's queen, for the rows filled so far.
    fn place(
        queens: &mut Vec<usize>,
        columns: &mut [bool],
        diagonals: &mut [bool],
        anti_diagonals: &mut [bool],
        boards: &mut Vec<Vec<String>>,
    ) {
        let (row, n) = (queens.len(), columns.len());
        if row == n {
            boards.push(queens.iter().map(|&col| ".".repeat(col) + "Q" + &".".repeat(n - col - 1)).collect());
            return;
        }
        for col in 0..n {
            let diagonal = row + n - 1 - col; // add first: a usize cannot go below 0
            if columns[col] || diagonals[diagonal] || anti_diagonals[row + col] {
                continue;
            }
            queens.push(col);
            (columns[col], diagonals[diagonal], anti_diagonals[row + col]) = (true, true, true);
            Self::place(queens, columns, diagonals, anti_diagonals, boards);
            queens.pop();
            (columns[col], diagonals[diagonal], anti_diagonals[row + col]) = (false, false, false);
        }
    }
}
