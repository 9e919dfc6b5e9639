def solveNQueens(n):
    full = (1 << n) - 1
    drawing = {
        1 << col: "." * col + "Q" + "." * (n - col - 1) for col in range(n)
    }
    boards = []

    def place(rows, columns, diagonals, anti_diagonals):
        if columns == full:
            boards.append(rows)
            return
        free = full & ~(columns | diagonals | anti_diagonals)
        while free:
            bit = free & -free  # the lowest bit that is set
            free ^= bit
            place(
                rows + [drawing[bit]],
                columns | bit,
                (diagonals | bit) << 1,
                (anti_diagonals | bit) >> 1,
            )

    place([], 0, 0, 0)
    return boards
