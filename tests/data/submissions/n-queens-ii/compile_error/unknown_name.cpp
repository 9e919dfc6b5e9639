int totalNQueens(int n) {
    return total;
}
