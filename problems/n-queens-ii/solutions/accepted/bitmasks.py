def totalNQueens(n):
    full = (1 << n) - 1

    def count(columns, diagonals, anti_diagonals):
        if columns == full:
            return 1
        total = 0
        free = full & ~(columns | diagonals | anti_diagonals)
        while free:
            bit = free & -free  # the lowest bit that is set
            free ^= bit
            total += count(
                columns | bit,
                (diagonals | bit) << 1,
                (anti_diagonals | bit) >> 1,
            )
        return total

    return count(0, 0, 0)
