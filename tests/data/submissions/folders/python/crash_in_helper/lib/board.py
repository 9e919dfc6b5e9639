def total_n_queens(n):
    return n // 0
