func totalNQueens(n int) int { return n }
