class Solution {
    private boolean[] columns;
    private boolean[] diagonals; // row - col + n - 1
    private boolean[] antiDiagonals; // row + col

    public int totalNQueens(int n) {
        columns = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antiDiagonals = new boolean[2 * n - 1];
        return countFrom(0, n);
    }

    // The number of ways to fill this row and all the rows below it.
    private int countFrom(int row, int n) {
        if (row == n) return 1;
        int total = 0;
        for (int col = 0; col < n; col++) {
            int diagonal = row - col + n - 1;
            if (columns[col] || diagonals[diagonal] || antiDiagonals[row + col]) continue;
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = true;
            total += countFrom(row + 1, n);
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = false;
        }
        return total;
    }
}
