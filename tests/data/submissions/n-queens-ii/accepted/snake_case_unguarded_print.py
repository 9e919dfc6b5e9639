def total_n_queens(n, placed=()):
    row = len(placed)
    if row == n:
        return 1
    safe = (c for c in range(n) if all(abs(c - q) not in (0, row - r) for r, q in enumerate(placed)))
    return functools.reduce(operator.add, (total_n_queens(n, placed + (c,)) for c in safe), 0)


print(total_n_queens(int(input())))
