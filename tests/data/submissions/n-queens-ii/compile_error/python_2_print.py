def totalNQueens(n):
    print "solving", n
    return 0
