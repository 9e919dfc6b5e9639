def totalNQueens(n):
    return factorial(n)
