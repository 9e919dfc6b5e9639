def totalNQueens(n):
    return sum(1 for row in xrange(n))
