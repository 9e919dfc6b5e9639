def solveNQueens(n):
    full = (1 << n) - 1
    drawing = {
        1 << col: "." * col + "Q" + "." * (n - col - 1) for col in range(n)
    }

    def finish(rows, columns, diagonals, anti_diagonals):
        if columns == full:
            yield rows
        free = full & ~(columns | diagonals | anti_diagonals)
        while free:
            bit = free & -free
            free ^= bit
            yield from finish(
                rows + [drawing[bit]],
                columns | bit,
                (diagonals | bit) << 1,
                (anti_diagonals | bit) >> 1,
            )

    def starting_at(col):
        bit = 1 << col
        return list(finish([drawing[bit]], bit, bit << 1, bit >> 1))

    left = [board for col in range(n // 2) for board in starting_at(col)]
    right = [[row[::-1] for row in board] for board in left]
    middle = starting_at(n // 2) if n % 2 == 1 else []
    return left + middle + right
