import java.util.ArrayList;
import java.util.List;

class Solution {
    private List<List<String>> boards;
    private int[] queens; // queens[row] is the column of that row's queen
    private boolean[] columns;
    private boolean[] diagonals; // row - col + n - 1
    private boolean[] antiDiagonals; // row + col

    public List<List<String>> solveNQueens(int n) {
        boards = new ArrayList<>();
        queens = new int[n];
        columns = new boolean[n];
        diagonals = new boolean[2 * n - 1];
        antiDiagonals = new boolean[2 * n - 1];
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            boards.add(draw(n));
            return;
        }
        for (int col = 0; col < n; col++) {
            int diagonal = row - col + n - 1;
            if (columns[col] || diagonals[diagonal] || antiDiagonals[row + col]) continue;
            queens[row] = col;
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = true;
            place(row + 1, n);
            columns[col] = diagonals[diagonal] = antiDiagonals[row + col] = false;
        }
    }

    private List<String> draw(int n) {
        List<String> board = new ArrayList<>();
        for (int col : queens) {
            board.add(".".repeat(col) + "Q" + ".".repeat(n - col - 1));
        }
        return board;
    }
}
