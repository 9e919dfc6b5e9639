# Builds every permutation before testing it, so an early clash saves no work.
from itertools import permutations


def countBlockedQueens(board):
    n = len(board)

    def is_solution(queens):
        for row, col in enumerate(queens):
            if board[row][col] == "#":
                return False
        return len({r - c for r, c in enumerate(queens)}) == len({r + c for r, c in enumerate(queens)}) == n

    return sum(map(is_solution, permutations(range(n))))
