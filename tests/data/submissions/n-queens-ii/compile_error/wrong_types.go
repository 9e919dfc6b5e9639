func totalNQueens(n string) int { return 0 }
