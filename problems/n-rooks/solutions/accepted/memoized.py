from functools import lru_cache


def countRooks(board):
    n = len(board)

    @lru_cache(maxsize=None)
    def count(row, taken):
        """The ways to fill the rows from this one down. Bit col of taken is 1
        if that column has a rook."""
        if row == n:
            return 1
        choices = [
            col
            for col in range(n)
            if board[row][col] == "." and not taken & (1 << col)
        ]
        return sum(count(row + 1, taken | (1 << col)) for col in choices)

    return count(0, 0)
