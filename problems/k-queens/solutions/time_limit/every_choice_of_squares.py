# Builds every choice of k free squares, and only then looks for an attack.
from itertools import combinations


def countPlacements(board, k):
    n = len(board)
    free = [(row, col) for row in range(n) for col in range(n) if board[row][col] == "."]
    return sum(
        all(r != s and c != d and abs(r - s) != abs(c - d) for (r, c), (s, d) in combinations(queens, 2))
        for queens in combinations(free, k)
    )
