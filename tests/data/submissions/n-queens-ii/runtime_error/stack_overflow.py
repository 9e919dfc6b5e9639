def totalNQueens(n):
    return totalNQueens(n + 1) + 1
