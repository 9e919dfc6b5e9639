def totalNQueens(n:
