def totalNQueens(n)
    return 0
