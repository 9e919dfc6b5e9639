int totalNQueens(int n) { return n; }
