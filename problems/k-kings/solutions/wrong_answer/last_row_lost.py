# Stops at the end of the board before it asks whether all the kings are placed.
from functools import lru_cache


def countPlacements(board, k):
    n = len(board)
    patterns = [kings for kings in range(1 << n) if not kings & (kings << 1)]
    size = {kings: bin(kings).count("1") for kings in patterns}
    fits_below = {
        above: [kings for kings in patterns if not kings & (above | above << 1 | above >> 1)] for above in patterns
    }
    blocked = [sum(1 << col for col in range(n) if line[col] == "#") for line in board]

    @lru_cache(maxsize=None)
    def count(row, above, left):
        if row == n:
            return 0
        if left == 0:
            return 1
        total = 0
        for kings in fits_below[above]:
            if size[kings] <= left and not kings & blocked[row]:
                total += count(row + 1, kings, left - size[kings])
        return total

    return count(0, 0, k)
