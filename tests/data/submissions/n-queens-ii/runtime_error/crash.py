def totalNQueens(n):
    print("before the crash")
    return [][n]
