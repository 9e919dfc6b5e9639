def totalNQueens(n):
    return len(bytes(3 * 10**9))
