class Solution {
    private final List<List<String>> boards = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        place(new int[n], 0);
        return boards;
    }

    private void place(int[] columns, int row) {
        int n = columns.length;
        if (row == n) {
            List<String> board = new ArrayList<>();
            for (int c : columns) board.add(".".repeat(c) + "Q" + ".".repeat(n - c - 1));
            boards.add(board);
            return;
        }
        for (int c = 0; c < n; c++) {
            boolean safe = true;
            for (int r = 0; r < row; r++) safe &= columns[r] != c && Math.abs(columns[r] - c) != row - r;
            columns[row] = c;
            if (safe) place(columns, row + 1);
        }
    }
}
