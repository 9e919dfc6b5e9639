def totalNQueens(n):
    full = (1 << n) - 1

    def count(columns, diagonals, anti_diagonals):
        if columns == full:
            return 1
        total = 0
        free = full & ~(columns | diagonals | anti_diagonals)
        while free:
            bit = free & -free
            free ^= bit
            total += count(
                columns | bit,
                (diagonals | bit) << 1,
                (anti_diagonals | bit) >> 1,
            )
        return total

    def starting_at(col):
        bit = 1 << col
        return count(bit, bit << 1, bit >> 1)

    left = sum(starting_at(col) for col in range(n // 2))
    middle = starting_at(n // 2) if n % 2 == 1 else 0
    return 2 * left + middle
