from functools import lru_cache


def countPlacements(board, k):
    n = len(board)
    # For each diagonal row + col, the crossing diagonals row - col on which
    # it has a free square.
    crossings = [[] for _ in range(2 * n - 1)]
    for row in range(n):
        for col in range(n):
            if board[row][col] == ".":
                crossings[row + col].append(row - col)

    @lru_cache(maxsize=None)
    def count(diagonal, taken, left):
        """Ways to place `left` more bishops on `diagonal` and the later
        diagonals of its colour."""
        if left == 0:
            return 1
        if diagonal >= len(crossings):
            return 0
        total = count(diagonal + 2, taken, left)  # this diagonal stays empty
        for crossing in crossings[diagonal]:
            if crossing not in taken:
                total += count(diagonal + 2, taken | {crossing}, left - 1)
        return total

    none = frozenset()
    return sum(
        count(0, none, light) * count(1, none, k - light)
        for light in range(k + 1)
    )
