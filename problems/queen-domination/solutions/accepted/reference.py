from itertools import count


def fewestQueens(n):
    """Tries every set of 1, 2, 3, ... squares, with the squares that a queen
    covers as the bits of a number."""
    squares = [divmod(i, n) for i in range(n * n)]
    masks = [
        sum(
            1 << i
            for i, (r, c) in enumerate(squares)
            if r == row or c == col or abs(r - row) == abs(c - col)
        )
        for row, col in squares
    ]
    whole = (1 << n * n) - 1

    def completes(start, covered, left):
        if left == 1:
            return whole in [covered | mask for mask in masks[start:]]
        return any(
            completes(i + 1, covered | masks[i], left - 1)
            for i in range(start, len(masks))
        )

    return next(queens for queens in count(1) if completes(0, 0, queens))
