from functools import lru_cache


def countPlacements(board, k):
    n = len(board)
    # A pattern is a row of kings: bit c is set if column c holds one. No two
    # may be side by side.
    patterns = [kings for kings in range(1 << n) if not kings & (kings << 1)]
    size = {kings: bin(kings).count("1") for kings in patterns}
    fits_below = {
        above: [
            kings
            for kings in patterns
            if not kings & (above | above << 1 | above >> 1)
        ]
        for above in patterns
    }
    blocked = [
        sum(1 << col for col in range(n) if line[col] == "#")
        for line in board
    ]

    @lru_cache(maxsize=None)
    def count(row, above, left):
        """Ways to place `left` more kings in the rows from `row` on, below
        the pattern `above`."""
        if left == 0:
            return 1
        if row == n:
            return 0
        total = 0
        for kings in fits_below[above]:
            if size[kings] <= left and not kings & blocked[row]:
                total += count(row + 1, kings, left - size[kings])
        return total

    return count(0, 0, k)
