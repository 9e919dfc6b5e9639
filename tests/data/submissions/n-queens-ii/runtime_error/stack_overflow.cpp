int totalNQueens(int n) {
    volatile int row = n;
    return totalNQueens(n + 1) + row;
}
